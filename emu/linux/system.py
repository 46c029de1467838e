"""Process and system information. None of it comes from the host."""

import errno
import time
from typing import Final

from emu.core.address_space import Memory
from emu.linux.abi import PROCESS_ID, SECOND, require
from emu.linux.fs.descriptors import MAX_DESCRIPTORS, Descriptors
from emu.linux.tasks.scheduler import MAX_THREADS
from emu.linux.tasks.signals import MAX_QUEUED
from emu.linux.tasks.threads import Threads

_UNLIMITED: Final = (1 << 64) - 1
_RLIMIT_STACK, _RLIMIT_CORE, _RLIMIT_NPROC, _RLIMIT_NOFILE, _RLIMIT_SIGPENDING = 3, 4, 6, 7, 11
_RESOURCES: Final = 16
_GRND_NONBLOCK, _GRND_RANDOM, _GRND_INSECURE = 1, 2, 4
_MAX_RANDOM: Final = 1 << 20
"""In one call, which cannot be stopped at a limit."""


class System:
    def __init__(self, memory: Memory, files: Descriptors, threads: Threads) -> None:
        self._memory = memory
        self._files = files
        self._threads = threads
        self._random_calls = 0
        self._limits: dict[int, tuple[int, ...]] = {
            # Linux's usual size, whatever ours is, because glibc gives that much to every thread.
            _RLIMIT_STACK: (8 << 20, _UNLIMITED),
            _RLIMIT_CORE: (0, _UNLIMITED),
            _RLIMIT_NPROC: (MAX_THREADS, MAX_THREADS),
            _RLIMIT_NOFILE: (MAX_DESCRIPTORS, MAX_DESCRIPTORS),
            _RLIMIT_SIGPENDING: (MAX_QUEUED, MAX_QUEUED),
        }

    def getpgid(self, process: int) -> int:
        self._require_process(process)
        return PROCESS_ID

    def getrlimit(self, resource: int, buffer: int) -> int:
        self._memory.pack("<QQ", buffer, *self._limit(resource))
        return 0

    def setrlimit(self, resource: int, buffer: int) -> int:
        """Only the limit on descriptors has any effect."""
        soft, hard = self._memory.unpack("<QQ", buffer)
        require(soft <= hard)
        require(hard <= self._limit(resource)[1], errno.EPERM)
        self._limits[resource] = (soft, hard)
        if resource == _RLIMIT_NOFILE:
            self._files.limit = soft
        return 0

    def prlimit(self, process: int, resource: int, new: int, old: int) -> int:
        self._require_process(process)
        previous = self._limit(resource)
        if new:
            self.setrlimit(resource, new)
        if old:
            self._memory.pack("<QQ", old, *previous)
        return 0

    def sysinfo(self, buffer: int) -> int:
        uptime, total = time.monotonic_ns() // SECOND, self._memory.limit
        free, tasks, unit = total - self._memory.used, len(self._threads.alive), 1
        word = self._memory.width.word
        layout = f"l{3 * word}xLL{4 * word}xH0L{2 * word}xI{16 - 2 * word}x0L"
        self._memory.pack(layout, buffer, uptime, total, free, tasks, unit)
        return 0

    def sched_getaffinity(self, thread: int, size: int, buffer: int) -> int:
        word = self._memory.width.word
        require(size > 0 and size % word == 0)
        self._threads.find(thread)
        self._memory.pack("L", buffer, 1)
        return word

    def sched_setaffinity(self, thread: int, size: int, buffer: int) -> int:
        cores = self._memory.read(buffer, min(size, 1))
        self._threads.find(thread)
        require(cores and cores[0] & 1)
        return 0

    def uname(self, buffer: int) -> int:
        machine = b"riscv%d" % self._memory.width.xlen
        self._memory.pack("65s" * 6, buffer, b"Linux", b"emu", b"6.1.0", b"#1", machine, b"(none)")
        return 0

    def getrandom(self, buffer: int, size: int, flags: int) -> int:
        require(flags & ~_GRND_NONBLOCK in (0, _GRND_RANDOM, _GRND_INSECURE))
        view = self._memory.writable_part(buffer, min(size, _MAX_RANDOM))
        require(len(view) or not size, errno.EFAULT)
        view[:] = self.random_bytes(len(view))
        return len(view)

    def random_bytes(self, size: int) -> bytes:
        """The same in every run, so that a failure can be repeated."""
        state, data = self._random_calls, bytearray()
        self._random_calls += 1
        for _ in range(min(size, _MAX_RANDOM)):
            state = (state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
            data.append(state >> 56)
        return bytes(data)

    def _limit(self, resource: int) -> tuple[int, ...]:
        require(resource < _RESOURCES)
        return self._limits.get(resource, (_UNLIMITED, _UNLIMITED))

    def _require_process(self, identifier: int) -> None:
        if identifier != PROCESS_ID:  # The process outlives its first thread.
            self._threads.find(identifier)
