"""The host's standard streams, for a run whose output is not captured.

Small writes are buffered, since one to the host for each `putint` would cost more than the program.
Nothing waits long: output goes out before the other stream is written or input is read, and within
`POLL_SECONDS` in any case. No call blocks for longer than that without looking for a limit.
"""

import _thread
import fcntl
import os
import select
import stat
import sys
import termios
from collections.abc import Callable
from typing import Final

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
        if not self._ends_line and os.isatty(self._descriptor) and os.isatty(2):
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
        if not select.select([], [self._descriptor], [], patience)[1]:
            return False
        # A pipe that is ready takes this much without blocking.
        part = self._pending[: select.PIPE_BUF]
        del self._pending[: os.write(self._descriptor, part)]
        self._ends_line = part.endswith(b"\n")
        return True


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
        return os.isatty(self._descriptor)


class InheritedInput(Stream):
    """The first bytes are recorded, so that the run can be replayed."""

    is_host_input = True

    def __init__(self, console: Console) -> None:
        super().__init__(O_RDONLY)
        self.contents = bytearray()
        self._console = console

    def has_input(self) -> bool:
        self._console.flush()  # A prompt has to show before the program waits for its answer.
        try:
            return bool(select.select([0], [], [], 0)[0])
        except OSError:
            return True

    def events(self) -> int:
        try:
            if stat.S_ISFIFO(os.fstat(0).st_mode):
                return self.has_input() * (READABLE if self.unread() else POLLHUP)
            return self.has_input() * READABLE | WRITABLE
        except OSError:
            return POLLERR

    def unread(self) -> int:
        return int.from_bytes(fcntl.ioctl(0, termios.FIONREAD, bytes(4)), sys.byteorder)

    def read(self, size: int) -> bytes:
        data = os.read(0, size)
        self.contents += data[: _KEPT_INPUT - len(self.contents)]
        return data

    def seek(self, offset: int, whence: int) -> int:
        return os.lseek(0, offset, whence)

    def status(self) -> Status:
        return Status.of(os.fstat(0))

    def is_terminal(self) -> bool:
        return os.isatty(0)
