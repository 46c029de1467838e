"""Reading the clocks, and sleeping. They are all that a program learns of the host."""

import errno
import time
from typing import Final

from emu.core.address_space import Memory
from emu.linux.abi import PROCESS_ID, Call, Wait, read_time, require, write_time
from emu.linux.tasks.threads import Threads

TICKS_PER_SECOND: Final = 100
_TICK: Final = 10**9 // TICKS_PER_SECOND
_REAL_TIME, _MONOTONIC = (0, 5, 8, 11), (1, 4, 6, 7, 9)
_PROCESS_TIME, _THREAD_TIME = 2, 3
_CANNOT_SLEEP: Final = (_THREAD_TIME, 4, 5, 6)
"""Also the raw clock and the coarse ones."""
_OF_THREAD: Final = 4
"""A negative clock is that of a given process or, with this bit, thread."""
_TIMER_ABSTIME: Final = 1
_RUSAGE_CHILDREN, _RUSAGE_SELF, _RUSAGE_THREAD = -1, 0, 1


class Clocks:
    def __init__(self, memory: Memory, threads: Threads) -> None:
        self._memory = memory
        self._threads = threads

    def clock_gettime(self, clock: int, buffer: int) -> int:
        write_time(self._memory, buffer, self._read(clock))
        return 0

    def clock_getres(self, clock: int, buffer: int) -> int:
        self._read(clock)
        if buffer:
            write_time(self._memory, buffer, 1)
        return 0

    def gettimeofday(self, buffer: int, zone: int) -> int:
        if buffer:
            write_time(self._memory, buffer, time.time_ns(), unit=1000)
        if zone:
            self._memory.pack("8x", zone)
        return 0

    def times(self, buffer: int) -> int:
        if buffer:
            self._memory.pack("4L", buffer, self._threads.processor_time() // _TICK, 0, 0, 0)
        return time.monotonic_ns() // _TICK

    def getrusage(self, who: int, buffer: int) -> int:
        require(who in (_RUSAGE_CHILDREN, _RUSAGE_SELF, _RUSAGE_THREAD))
        word = self._memory.width.word
        self._memory.write(buffer, bytes(18 * word))
        if who != _RUSAGE_CHILDREN:
            used = self._read(_PROCESS_TIME if who == _RUSAGE_SELF else _THREAD_TIME)
            write_time(self._memory, buffer, used, unit=1000)
            self._memory.pack("L", buffer + 4 * word, self._memory.peak >> 10)
        return 0

    def nanosleep(self, duration: int, rest: int) -> Call:
        return self.clock_nanosleep(_MONOTONIC[0], 0, duration, rest)

    def clock_nanosleep(self, clock: int, flags: int, request: int, rest: int) -> Call:
        now = self._read(clock)
        require(clock not in _CANNOT_SLEEP, errno.EOPNOTSUPP)
        require(clock >= 0 or not clock & _OF_THREAD)
        is_absolute = flags & _TIMER_ABSTIME
        end = read_time(self._memory, request) + (0 if is_absolute else now)
        if clock in _REAL_TIME + _MONOTONIC:
            wait = Wait(deadline=time.monotonic_ns() + end - now)
        else:
            wait = Wait(lambda: self._read(clock) >= end)
        try:
            yield wait
        except OSError:
            if rest and not is_absolute:
                write_time(self._memory, rest, max(end - self._read(clock), 0))
            raise
        return 0

    def _read(self, clock: int) -> int:
        threads = self._threads
        if clock in _REAL_TIME:
            return time.time_ns()
        if clock in _MONOTONIC:
            return time.monotonic_ns()
        if clock in (_PROCESS_TIME, _THREAD_TIME):
            return threads.processor_time(threads.current if clock == _THREAD_TIME else None)
        owner = ~(clock >> 3)
        require(clock < 0 and clock & 3 != 3)
        require(owner in (0, *(threads.alive if clock & _OF_THREAD else [PROCESS_ID])))
        return threads.processor_time(threads.find(owner) if clock & _OF_THREAD else None)
