"""Threads, futexes and sleep. Threads take turns on the one core, in an order that repeats.

A syscall here only records what should happen. `switch` does it once the core has been left.
"""

import errno
import math
import struct
import time
from collections.abc import Callable
from typing import Final

from emu.engine import A0, SP, TP, X0
from emu.linux.streams import POLL_SECONDS, failure
from emu.memory import Memory
from emu.processor import Processor
from emu.stops import SIGABRT, Exit, Fault

PROCESS_ID: Final = 1000
_MAX_THREADS: Final = 1024
_CLONE_THREAD: Final = 0x10000
_CLONE_SET_TLS: Final = 0x80000
_CLONE_PARENT_SET_ID: Final = 0x100000
_CLONE_CHILD_CLEAR_ID: Final = 0x200000
_WAIT, _WAKE, _REQUEUE, _COMPARE_REQUEUE, _WAIT_UNTIL, _WAKE_SOME = 0, 1, 3, 4, 9, 10
_FUTEX_REAL_TIME: Final = 0x100


class Thread:
    def __init__(self, identifier: int, blocked_signals: int) -> None:
        self.identifier = identifier
        self.blocked_signals = blocked_signals
        self.context: list[int] = []
        self.exit_futex = 0
        """Cleared and woken when the thread ends, which is how pthread_join learns of it."""
        self.futex: int | None = None
        self.wakes_at = 0.0
        """By `time.monotonic`. Zero for a thread that can run."""


class Threads:
    def __init__(
        self,
        memory: Memory,
        processor: Processor,
        defer: Callable[[Callable[[], None]], None],
        check_halt: Callable[[], None],
    ) -> None:
        self.current = Thread(PROCESS_ID, 0)
        self._all = [self.current]
        self._last_identifier = PROCESS_ID
        self._memory = memory
        self._processor = processor
        self._defer = defer
        self._check_halt = check_halt

    def clone(self, flags: int, stack: int, id_out: int, tls: int, exit_futex: int) -> int:
        if not flags & _CLONE_THREAD:
            raise failure(errno.ENOSYS)
        if len(self._all) == _MAX_THREADS:
            raise failure(errno.EAGAIN)
        self._last_identifier += 1
        child = Thread(self._last_identifier, self.current.blocked_signals)
        if flags & _CLONE_PARENT_SET_ID:
            self._memory.write(id_out, struct.pack("<I", child.identifier))
        if flags & _CLONE_CHILD_CLEAR_ID:
            child.exit_futex = exit_futex

        def start() -> None:
            child.context = self._processor.save()
            child.context[A0 - X0], child.context[SP - X0] = 0, stack
            if flags & _CLONE_SET_TLS:
                child.context[TP - X0] = tls
            self._all.append(child)
            self._processor.start_counting()  # The end of a slice is what preempts a thread.

        self._defer(start)
        return child.identifier

    def exit(self, status: int) -> int:
        if len(self._all) == 1:
            raise Exit(status)
        if address := self.current.exit_futex:
            self._memory.write(address, bytes(4))
            self._wake(address, 1)
        self._all.remove(self.current)
        return self.sched_yield()

    def set_tid_address(self, address: int) -> int:
        self.current.exit_futex = address
        return self.current.identifier

    def gettid(self) -> int:
        return self.current.identifier

    def sched_yield(self) -> int:
        self._defer(self.switch)
        return 0

    def futex(self, address: int, operation: int, value: int, timeout: int) -> int:
        kind = operation & 0x7F
        if kind in (_WAKE, _WAKE_SOME):
            return self._wake(address, value)
        if kind in (_REQUEUE, _COMPARE_REQUEUE):
            return self._wake(address, _MAX_THREADS)  # Waking too many is always allowed.
        if kind not in (_WAIT, _WAIT_UNTIL):
            raise failure(errno.ENOSYS)
        if self._memory.read(address, 4) != struct.pack("<I", value & 0xFFFFFFFF):
            raise failure(errno.EAGAIN)
        clock = time.time if operation & _FUTEX_REAL_TIME else time.monotonic
        now = clock() if kind == _WAIT_UNTIL else 0
        self._block(self._seconds(timeout) - now if timeout else math.inf, address)
        return 0

    def nanosleep(self, duration: int) -> int:
        self._block(self._seconds(duration), None)
        return 0

    def clock_nanosleep(self, clock: int, absolute: int, duration: int) -> int:
        now = (time.monotonic() if clock else time.time()) if absolute else 0
        self._block(self._seconds(duration) - now, None)
        return 0

    def switch(self) -> None:
        """Give the core to the thread that has waited longest for it, once one can run."""
        if self._all == [self.current] and not self.current.wakes_at:
            return
        self.current.context = self._processor.save()
        while (soonest := min(thread.wakes_at for thread in self._all)) > time.monotonic():
            if soonest == math.inf:
                raise Fault(SIGABRT, "deadlock: every thread is waiting, and none can wake another")
            time.sleep(max(min(soonest - time.monotonic(), POLL_SECONDS), 0))
            self._check_halt()
        now = time.monotonic()
        self.current = thread = next(thread for thread in self._all if thread.wakes_at <= now)
        self._all.remove(thread)
        self._all.append(thread)
        if thread.futex is not None:
            thread.context[A0 - X0] = -110  # ETIMEDOUT
        thread.futex, thread.wakes_at = None, 0
        self._processor.restore(thread.context)

    def _seconds(self, address: int) -> float:
        seconds, nanoseconds = struct.unpack("<qq", self._memory.read(address, 16))
        return float(seconds + nanoseconds / 1e9)

    def _block(self, seconds: float, futex: int | None) -> None:
        self.current.futex, self.current.wakes_at = futex, time.monotonic() + seconds
        self._defer(self.switch)

    def _wake(self, address: int, most: int) -> int:
        waiting = [thread for thread in self._all if thread.futex == address][:most]
        for thread in waiting:
            thread.futex, thread.wakes_at = None, 0
        return len(waiting)
