"""Processes on Linux and macOS.

Without Linux's /proc, `ps` measures memory, and a process that leaves its group is not found.
"""

import sys

assert sys.platform != "win32"

import os
import resource
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from glob import glob
from typing import Final

from rvcc.support.host.launch import Bounds, Launch

_IS_LINUX: Final = sys.platform == "linux"
CAN_FORK: Final = _IS_LINUX
"""The system libraries of macOS do not survive a fork without an exec."""
MOST_WORKERS: Final = sys.maxsize
IGNORED_BY_WORKERS: Final = (signal.SIGINT, signal.SIGHUP)
"""The terminal's signals, which are the parent's to act on."""

_SECONDS_BETWEEN_PS: Final = 0.25
_PR_SET_CHILD_SUBREAPER: Final = 36
# Its input ends when this process does, even by SIGKILL. It then kills its process group.
_GUARD: Final = ("/bin/sh", "-c", "read _; kill -s KILL 0")
_CRASHES: Final = (
    signal.SIGILL, signal.SIGTRAP, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGKILL,
    signal.SIGSEGV,
)  # fmt: skip


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """A process that is started meanwhile is deaf to Ctrl-C, until it calls `become_worker`."""
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # The first spawn would do this, which unblocks SIGINT.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def become_worker() -> None:
    """Call it once the signals have their handlers."""
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def unwind_main_thread() -> None:
    """Send it SIGTERM, from another thread. That also ends a system call that is waiting."""
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def fatal_signal(status: int) -> str:
    """The name of the signal that ended a process, or the one that a shell script ran; or ""."""
    number = status - 128 if status - 128 in _CRASHES else -status
    return str(signal.strsignal(number)) if number > 0 else ""


def posix_status(status: int) -> int:
    """As it would be on Linux: a byte, or the negated number of a signal."""
    return status


def memory_allowance(size: int) -> AbstractContextManager[None] | None:
    """In it, growing by over `size` bytes is a `MemoryError`. None if the host cannot do that."""
    return _limit_data(size) if _IS_LINUX else None


def memory_of(process: int) -> int:
    """Resident bytes."""
    return _ask_ps("pid", process)


@contextmanager
def _limit_data(size: int) -> Iterator[None]:
    before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if usage := _usage(os.getpid()):
        ceiling = sys.maxsize if soft == resource.RLIM_INFINITY else soft
        resource.setrlimit(resource.RLIMIT_DATA, (min(usage[5] + size, ceiling), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


class Family(ExitStack):
    """A command and all that it starts, none of which outlives the `with` block or this process."""

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        _adopt_orphans()
        self._others = _children(os.getpid())
        with ExitStack() as stack:
            stack.callback(self._end_strays)
            guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
            stack.enter_context(guard)
            self._group, self._next_ps = guard.pid, time.monotonic() + _SECONDS_BETWEEN_PS
            self.root = subprocess.Popen(
                launch.command,
                cwd=launch.folder,
                stdin=launch.streams[0],
                stdout=launch.streams[1],
                stderr=launch.streams[2],
                env=launch.environment,
                process_group=guard.pid,
                preexec_fn=partial(_restrict, launch.bounds) if launch.bounds else None,
            )
            stack.enter_context(self.root)
            stack.callback(self.root.kill)
            stack.callback(_kill, -guard.pid)
            self.push(stack.pop_all())

    def memory(self) -> int:
        """Resident bytes, less files. An rlimit would count all that a JVM or ASan reserves."""
        if not _IS_LINUX:
            if time.monotonic() < self._next_ps:
                return 0
            self._next_ps = time.monotonic() + _SECONDS_BETWEEN_PS
            return _ask_ps("pgid", self._group)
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


def _restrict(bounds: Bounds) -> None:
    amounts = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_STACK: bounds.stack,
        resource.RLIMIT_DATA: bounds.memory or None,
        resource.RLIMIT_FSIZE: bounds.output or None,
    }
    for kind, amount in amounts.items():
        ceiling = resource.getrlimit(kind)[1]
        if amount is not None:
            with suppress(OSError, ValueError, OverflowError):
                allowed = amount if ceiling == resource.RLIM_INFINITY else min(amount, ceiling)
                resource.setrlimit(kind, (allowed, ceiling))


def _ask_ps(column: str, number: int) -> int:
    """The resident bytes of the processes that have this number in that column."""
    table = subprocess.run(["/bin/ps", "-A", "-o", f"{column}=", "-o", "rss="], capture_output=True)
    rows = map(bytes.split, table.stdout.splitlines())
    return sum(int(size) << 10 for key, size in rows if int(key) == number)


def _kill(target: int) -> bool:
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return False
    return True


def _adopt_orphans() -> None:
    if _IS_LINUX:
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
