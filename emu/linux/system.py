"""Syscalls about memory, time and the machine. Only the clocks tell anything of the host."""

import errno
import struct
import time
from typing import Final

from emu.linux.descriptors import MAX_DESCRIPTORS, Descriptors
from emu.linux.streams import failure
from emu.loader import EXECUTE, READ, WRITE
from emu.memory import Memory

_MAP_FIXED, _MAP_ANONYMOUS, _MAP_SHARED = 0x10, 0x20, 0x01
_DISCARD: Final = 4
_REAL_TIME_CLOCKS: Final = (0, 5)
_PROCESSOR_CLOCKS: Final = (2, 3)
_UNLIMITED: Final = (1 << 64) - 1
_RESOURCE_LIMITS: Final = {3: 8 << 20, 7: MAX_DESCRIPTORS}
"""The stack's is Linux's usual one, because glibc gives that much to every thread."""


def _permissions(protection: int) -> int:
    """mmap numbers the three permissions in the opposite order from ELF."""
    return sum(kind for bit, kind in enumerate((READ, WRITE, EXECUTE)) if protection >> bit & 1)


class System:
    def __init__(self, memory: Memory, descriptors: Descriptors) -> None:
        self._memory = memory
        self._descriptors = descriptors
        self._started = time.monotonic_ns()
        self._random_calls = 0

    def mmap(
        self, address: int, size: int, protection: int, flags: int, descriptor: int, offset: int
    ) -> int:
        if size == 0:
            raise failure(errno.EINVAL)
        memory, permissions = self._memory, _permissions(protection)
        place = address if flags & _MAP_FIXED else None
        if flags & _MAP_ANONYMOUS:
            return memory.allocate(size, permissions, place)
        # A file is mapped as a copy, so stores could never reach it.
        if flags & _MAP_SHARED and permissions & WRITE:
            raise failure(errno.ENODEV)
        address = memory.allocate(size, READ | WRITE, place)
        try:
            self._descriptors.pread(descriptor, address, size, offset)
        except OSError:
            memory.release(address, size)
            raise
        memory.protect(address, size, permissions)
        return address

    def munmap(self, address: int, size: int) -> int:
        self._memory.release(address, size)
        return 0

    def mprotect(self, address: int, size: int, protection: int) -> int:
        self._memory.protect(address, size, _permissions(protection))
        return 0

    def madvise(self, address: int, size: int, advice: int) -> int:
        if advice == _DISCARD and self._memory.allows(address, size, WRITE):
            self._memory.allocate(size, READ | WRITE, address)
        return 0

    def flush_icache(self) -> int:
        self._memory.code_is_stale = True
        return 0

    def clock_gettime(self, clock: int, buffer: int) -> int:
        if clock in _REAL_TIME_CLOCKS:
            now = time.time_ns()
        else:
            now = self._elapsed() if clock in _PROCESSOR_CLOCKS else time.monotonic_ns()
        return self._answer(buffer, "<qq", *divmod(now, 10**9))

    def clock_getres(self, _: int, buffer: int) -> int:
        return self._answer(buffer, "<qq", 0, 1)

    def gettimeofday(self, buffer: int) -> int:
        return self._answer(buffer, "<qq", *divmod(time.time_ns() // 1000, 10**6))

    def times(self, buffer: int) -> int:
        ticks = self._elapsed() // 10**7
        self._answer(buffer, "<q24x", ticks)
        return ticks

    def getrusage(self, _: int, buffer: int) -> int:
        seconds = divmod(self._elapsed() // 1000, 10**6)
        return self._answer(buffer, "<qq16xq104x", *seconds, self._memory.peak >> 10)

    def getrlimit(self, resource: int, buffer: int) -> int:
        return self._answer(buffer, "<QQ", _RESOURCE_LIMITS.get(resource, _UNLIMITED), _UNLIMITED)

    def prlimit(self, _process: int, resource: int, _new: int, old: int) -> int:
        return self.getrlimit(resource, old)

    def sysinfo(self, buffer: int) -> int:
        total = self._memory.limit
        return self._answer(buffer, "<32xQQ56xI4x", total, total - self._memory.used, 1)

    def sched_getaffinity(self, _process: int, _size: int, buffer: int) -> int:
        self._answer(buffer, "<Q", 1)
        return 8

    def uname(self, buffer: int) -> int:
        return self._answer(buffer, "65s" * 6, b"Linux", b"emu", b"6.1.0", b"", b"riscv64", b"")

    def getrandom(self, buffer: int, size: int) -> int:
        """The same bytes in every run, so that a failure can be repeated."""
        state, data = self._random_calls, bytearray()
        self._random_calls += 1
        for _ in range(min(size, 256)):
            state = (state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
            data.append(state >> 56)
        self._memory.write(buffer, bytes(data))
        return len(data)

    def _elapsed(self) -> int:
        return time.monotonic_ns() - self._started

    def _answer(self, buffer: int, layout: str, *fields: int | bytes) -> int:
        if buffer:
            self._memory.write(buffer, struct.pack(layout, *fields))
        return 0
