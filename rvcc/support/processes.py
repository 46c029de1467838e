"""What grading needs from the operating system: to bound processes, and to leave none behind.

All of it is POSIX's or Linux's. Without Linux, memory is not bounded, and a process that leaves
its process group is not found.
"""

import os
import resource
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from glob import glob
from typing import IO, Final

_PR_SET_CHILD_SUBREAPER: Final = 36
# Its input ends when this process does, even by SIGKILL. It then kills its process group.
_GUARD: Final = ("/bin/sh", "-c", "read _; kill -s KILL 0")
_CRASHES: Final = (
    signal.SIGILL, signal.SIGTRAP, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGKILL,
    signal.SIGSEGV,
)  # fmt: skip


def take_orders_from_parent() -> None:
    """In a worker: SIGTERM unwinds the main thread, once. The terminal's signals do nothing."""

    def ignore(*_: object) -> None:
        """Unlike SIG_IGN, this is not inherited."""

    def unwind(*_: object) -> None:
        signal.signal(signal.SIGTERM, ignore)
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, ignore)
    signal.signal(signal.SIGHUP, ignore)
    signal.signal(signal.SIGTERM, unwind)


def unwind_main_thread() -> None:
    """From another thread of a worker. It also ends a system call that is waiting."""
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def fatal_signal(status: int) -> str:
    """The name of the signal that ended a process, or the one that a shell script ran; or ""."""
    number = status - 128 if status - 128 in _CRASHES else -status
    return str(signal.strsignal(number)) if number > 0 else ""


@contextmanager
def memory_allowance(size: int) -> Iterator[None]:
    """`MemoryError` if this process grows by more than `size` bytes. 0 is no limit."""
    before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if size and (usage := _usage(os.getpid())):
        ceiling = sys.maxsize if soft == resource.RLIM_INFINITY else soft
        resource.setrlimit(resource.RLIMIT_DATA, (min(usage[5] + size, ceiling), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


class ProcessTree(ExitStack):
    """A command and all that it starts, none of which outlives the `with` block or this process.

    `streams` are its standard input, output and error. Raises `OSError` if it cannot be started.
    """

    def __init__(self, command: Sequence[str], folder: str, streams: Sequence[IO[bytes]]) -> None:
        super().__init__()
        _adopt_orphans()
        self._others = _children(os.getpid())
        stdin, stdout, stderr = streams
        with ExitStack() as stack:
            stack.callback(self._end_strays)
            guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
            stack.enter_context(guard)
            self._root = subprocess.Popen(
                command,
                cwd=folder,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                process_group=guard.pid,
            )
            stack.enter_context(self._root)
            stack.callback(self._root.kill)
            stack.callback(_kill, -guard.pid)
            self.push(stack.pop_all())

    def wait(self, seconds: float) -> int | None:
        """The command's status, which is negative for a signal; None if it is still running."""
        try:
            return self._root.wait(seconds)
        except subprocess.TimeoutExpired:
            return None

    def memory(self) -> int:
        """Resident bytes, less files. An rlimit would count all that a JVM or ASan reserves."""
        members = list(self._branches())
        for member in members:  # It grows meanwhile.
            members += _children(member)
        return sum(usage[1] - usage[2] for usage in map(_usage, members) if usage)

    def _branches(self) -> set[int]:
        return _children(os.getpid()) - self._others

    def _end_strays(self) -> None:
        """Each that is killed leaves its own children to this process."""
        while strays := self._branches():
            self._others |= strays
            for stray in filter(_kill, strays):
                os.waitpid(stray, 0)


def _kill(target: int) -> bool:
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return False
    return True


def _adopt_orphans() -> None:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def _children(process: int) -> set[int]:
    return {child for it in glob(f"/proc/{process}/task/*/children") for child in _numbers_in(it)}


def _usage(process: int) -> list[int]:
    """In bytes: mapped, resident, resident in files, text, unused, and data with the stack."""
    return [pages * resource.getpagesize() for pages in _numbers_in(f"/proc/{process}/statm")]


def _numbers_in(path: str) -> list[int]:
    with suppress(OSError), open(path, "rb") as file:
        return list(map(int, file.read().split()))
    return []
