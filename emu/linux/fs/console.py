"""The host's standard streams, for a run whose output is not captured.

Small writes are buffered, since one to the host for each `putint` would cost more than the program.
Nothing waits long: output goes out before the other stream is written or input is read, and within
`POLL_SECONDS` in any case. No call blocks for longer than that without looking for a limit.
"""

import _thread
import stat
from collections.abc import Callable
from typing import Final

from emu import host
from emu.linux.fs.stat import Status
from emu.linux.fs.streams import (
    O_RDONLY,
    O_WRONLY,
    POLL_SECONDS,
    POLLERR,
    POLLHUP,
    READABLE,
    WRITABLE,
    Stream,
)
from emu.results import EmulatorError

_CAPACITY: Final = 1 << 16
_KEPT_INPUT: Final = 16 << 20


class Console:
    """Losing output ends the run, as few programs check."""

    def __init__(self, check_halt: Callable[[], None]) -> None:
        self.gathers = True
        self._check_halt = check_halt
        self._output = host.Output()
        self._descriptor = 1
        self._pending = bytearray()
        self._ends_line = True
        self._lock = _thread.allocate_lock()

    def write(self, descriptor: int, data: bytes) -> None:
        with self._lock:
            if descriptor != self._descriptor:
                self._drain()
                self._descriptor = descriptor
            self._pending += data
            if len(self._pending) >= _CAPACITY or not self.gathers:
                self._drain()

    def flush(self) -> None:
        with self._lock:
            self._drain()

    def end_line(self) -> None:
        """On a terminal, let what is written next start a line of its own."""
        if not self._ends_line and host.is_terminal(self._descriptor) and host.is_terminal(2):
            self.write(2, b"\n")
            self.flush()

    def offer(self) -> None:
        """Flush without blocking. The watchdog thread calls this."""
        if self._pending and self._lock.acquire(blocking=False):
            try:
                while self._pending and self._write_some(0):
                    pass
            except OSError:
                self.gathers = False  # The program's next write will meet the error.
            finally:
                self._lock.release()

    def _drain(self) -> None:
        try:
            while self._pending:
                if not self._write_some(POLL_SECONDS):
                    self._check_halt()
        except BrokenPipeError:
            raise
        except OSError as error:
            raise EmulatorError(f"cannot write the program's output: {error.strerror}") from None

    def _write_some(self, patience: float) -> bool:
        if written := self._output.write(self._descriptor, self._pending, patience):
            self._ends_line = self._pending.endswith(b"\n", 0, written)
            del self._pending[:written]
        return written > 0


class InheritedOutput(Stream):
    """A terminal or else a pipe, even if the host's is a file."""

    is_output = True

    def __init__(self, console: Console, descriptor: int) -> None:
        super().__init__(O_WRONLY)
        self._console = console
        self._descriptor = descriptor

    def write(self, data: bytes) -> None:
        self._console.write(self._descriptor, data)

    def status(self) -> Status:
        return Status((stat.S_IFCHR if self.is_terminal() else stat.S_IFIFO) | 0o600)

    def is_terminal(self) -> bool:
        return host.is_terminal(self._descriptor)


class InheritedInput(Stream):
    """The first bytes are recorded, so that the run can be replayed."""

    is_host_input = True

    def __init__(self, console: Console) -> None:
        super().__init__(O_RDONLY)
        self.contents = bytearray()
        self._console = console

    def has_input(self) -> bool:
        self._console.flush()  # A prompt has to show before the program waits for its answer.
        return host.wait_for_input(0)

    def events(self) -> int:
        try:
            if stat.S_ISFIFO(host.input_status().st_mode):
                return self.has_input() * (READABLE if self.unread() else POLLHUP)
            return self.has_input() * READABLE | WRITABLE
        except OSError:
            return POLLERR

    def unread(self) -> int:
        return host.unread_input()

    def read(self, size: int) -> bytes:
        data = host.read_input(size)
        self.contents += data[: _KEPT_INPUT - len(self.contents)]
        return data

    def seek(self, offset: int, whence: int) -> int:
        return host.seek_input(offset, whence)

    def status(self) -> Status:
        return Status.of(host.input_status())

    def is_terminal(self) -> bool:
        return stat.S_ISCHR(self.status().mode) and host.is_terminal(0)
