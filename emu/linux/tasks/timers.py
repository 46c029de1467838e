"""The three interval timers, which `alarm` uses too."""

import math
import time
from typing import Final, NamedTuple

from emu.core.address_space import Memory
from emu.linux.abi import read_time, require, write_time
from emu.linux.tasks.signal_state import SI_KERNEL, sender_info
from emu.linux.tasks.signals import Signals
from emu.linux.tasks.threads import Threads
from emu.stops import SIGALRM

_REAL: Final = 0
_SIGNALS: Final = (SIGALRM, 26, 27)
"""By timer: the first counts real time, the other two CPU time."""
_MICROSECOND: Final = 1000


class _Timer(NamedTuple):
    expiry: int
    interval: int


class Timers:
    def __init__(self, memory: Memory, threads: Threads, signals: Signals) -> None:
        self._memory = memory
        self._timeval_size = 2 * memory.width.word
        self._threads = threads
        self._signals = signals
        self._armed: dict[int, _Timer] = {}

    @property
    def are_armed(self) -> bool:
        return bool(self._armed)

    @property
    def deadline(self) -> float:
        """When one expires, if no thread runs meanwhile."""
        return self._armed[_REAL].expiry if _REAL in self._armed else math.inf

    def getitimer(self, which: int, buffer: int) -> int:
        require(which < len(_SIGNALS))
        self.expire(time.monotonic_ns())
        timer = self._armed.get(which)
        left = max(timer.expiry - self._now(which), _MICROSECOND) if timer else 0
        write_time(self._memory, buffer, timer.interval if timer else 0, _MICROSECOND)
        write_time(self._memory, buffer + self._timeval_size, left, _MICROSECOND)
        return 0

    def setitimer(self, which: int, new: int, old: int) -> int:
        interval = read_time(self._memory, new, _MICROSECOND) if new else 0
        left = read_time(self._memory, new + self._timeval_size, _MICROSECOND) if new else 0
        require(which < len(_SIGNALS))
        self.expire(time.monotonic_ns())
        if old:
            self.getitimer(which, old)
        self._armed.pop(which, None)
        if left:
            self._armed[which] = _Timer(self._now(which) + left, interval)
            self._threads.must_settle = True
        return 0

    def expire(self, wall_clock: float) -> None:
        """Send the signal of each timer whose time has come."""
        for which, (expiry, interval) in list(self._armed.items()):
            now = wall_clock if which == _REAL else self._now(which)
            if now >= expiry:
                del self._armed[which]
                if interval:
                    missed = (int(now) - expiry) // interval
                    self._armed[which] = _Timer(expiry + (missed + 1) * interval, interval)
                info = sender_info(self._memory.width, _SIGNALS[which], SI_KERNEL)
                self._signals.send(_SIGNALS[which], info)

    def _now(self, which: int) -> int:
        return time.monotonic_ns() if which == _REAL else self._threads.processor_time()
