"""Round-robin scheduling of threads on one CPU, and the points where signals are delivered.

A turn ends when its thread waits, yields or has run a fixed number of instructions. So threads that
use no clock and no outside input interleave alike in every run.
"""

import errno
import math
import time
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Final

from emu.core.address_space import BadAddressError, Memory
from emu.core.engine import A0, SP, TP, X0
from emu.core.processor import SLICE, Processor
from emu.host import wait_for_input
from emu.linux.abi import PAUSE, PROCESS_ID, SECOND, Call, error_result, failure, require
from emu.linux.fs.streams import POLL_SECONDS
from emu.linux.tasks.futexes import Futexes
from emu.linux.tasks.signals import Signals
from emu.linux.tasks.threads import Thread, Threads
from emu.linux.tasks.timers import Timers
from emu.stops import SIGABRT, Exit, Fault

_LONE_TURN: Final = 8 * SLICE
MAX_THREADS: Final = 1024
CLONE_THREAD: Final = 0x10000
_CLONE_VM, _CLONE_SIGHAND, _CLONE_SETTLS = 0x100, 0x800, 0x80000
_CLONE_PARENT_SETTID, _CLONE_CHILD_CLEARTID, _CLONE_CHILD_SETTID = 0x100000, 0x200000, 0x1000000


class Scheduler:
    def __init__(
        self,
        memory: Memory,
        processor: Processor,
        threads: Threads,
        futexes: Futexes,
        signals: Signals,
        timers: Timers,
        on_idle: Callable[[], None],
    ) -> None:
        """`on_idle` is called often while every thread waits, and may raise a `Stop`."""
        self.allowed: Collection[int] | None = None
        """The threads that may run, while a debugger keeps the others stopped."""
        self._memory = memory
        self._processor = processor
        self._threads = threads
        self._futexes = futexes
        self._signals = signals
        self._timers = timers
        self._on_idle = on_idle
        self._queue: deque[Thread] = deque([threads.current])
        """Every thread, by how long it has waited for a turn."""
        self._last_identifier = PROCESS_ID
        self._turn_ends = SLICE

    @property
    def rest_of_turn(self) -> int:
        """In instructions. A turn that nothing waits for need not end anywhere in particular."""
        return self._turn_ends - self._processor.instructions if self._is_contested else _LONE_TURN

    @property
    def _is_contested(self) -> bool:
        return len(self._threads.alive) > 1 or self._timers.are_armed

    def clone(self, flags: int, stack: int, parent_word: int, tls: int, child_word: int) -> Call:
        """`flags` has CLONE_THREAD."""
        require(flags & _CLONE_SIGHAND and flags & _CLONE_VM)
        yield PAUSE
        require(len(self._queue) < MAX_THREADS, errno.EAGAIN)
        self._last_identifier += 1
        child = Thread(self._last_identifier, self._threads.current.blocked_signals)
        child.context = context = self._processor.save()
        context[A0 - X0], context[SP - X0] = 0, stack or context[SP - X0]
        if flags & _CLONE_SETTLS:
            context[TP - X0] = tls
        if flags & _CLONE_CHILD_CLEARTID:
            child.exit_futex = child_word
        for flag, word in ((_CLONE_PARENT_SETTID, parent_word), (_CLONE_CHILD_SETTID, child_word)):
            if flags & flag:
                with suppress(BadAddressError):
                    self._memory.pack("<I", word, child.identifier)
        if len(self._queue) == 1:  # Until now, instructions may not have been counted.
            self._turn_ends = self._processor.instructions + SLICE
        self._threads.alive[child.identifier] = child
        self._queue.append(child)
        return child.identifier

    def exit(self, status: int) -> int:
        if len(self._queue) == 1:
            raise Exit(status)
        thread = self._threads.current
        del self._threads.alive[thread.identifier]
        self._queue.remove(thread)
        self._futexes.release(thread)
        return self.sched_yield()

    def sched_yield(self) -> int:
        self._turn_ends = 0
        self._threads.must_settle = True
        return 0

    def advance(self, call: Call, is_interrupted: bool = False) -> int | None:
        """Run a syscall of the current thread to its result, or to a wait, which gives None."""
        thread = self._threads.current
        thread.waiting = None
        try:
            wait = call.throw(failure(errno.EINTR)) if is_interrupted else next(call)
        except StopIteration as end:
            return int(end.value)
        except OSError as error:
            return error_result(error)
        thread.waiting = call, wait
        if wait is not PAUSE:  # Even the shortest sleep lets the others run.
            self._turn_ends = 0
        return None

    def settle(self) -> None:
        """Switch to a runnable thread, waiting for one if need be."""
        threads = self._threads
        while True:
            is_over = self._processor.instructions >= self._turn_ends
            if is_over or not self._can_run(threads.current, time.monotonic_ns()):
                self._switch_to(self._choose())
                self._turn_ends = self._processor.instructions + SLICE
            if self._finish_syscall():
                break
        self._signals.deliver()
        threads.must_settle = False
        if self._is_contested:
            self._processor.start_counting()  # Only the end of a slice can preempt a thread.

    def _is_allowed(self, thread: Thread) -> bool:
        return self.allowed is None or thread.identifier in self.allowed

    def _can_run(self, thread: Thread, now: float) -> bool:
        if not self._is_allowed(thread):
            return False
        if thread.waiting is None:
            return True
        wait = thread.waiting[1]
        return wait.deadline <= now or wait.is_over() or self._signals.interrupts(thread)

    def _choose(self) -> Thread:
        """Timers expire only here, so that even the fastest leaves the program whole turns."""
        if self._threads.current in self._queue:
            self._queue.remove(self._threads.current)
            self._queue.append(self._threads.current)
        now: float = time.monotonic_ns()
        while True:
            self._timers.expire(now)
            for thread in self._queue:
                if self._can_run(thread, now):
                    return thread
            now = self._idle()

    def _idle(self) -> float:
        """Wait a little. The result is the time, or the first deadline if the host overslept it."""
        waits = [
            thread.waiting[1]
            for thread in self._queue
            if thread.waiting and self._is_allowed(thread)
        ]
        deadline = min([self._timers.deadline, *(wait.deadline for wait in waits)])
        on_input = any(wait.on_host_input for wait in waits)
        if self._threads.current not in self._queue:
            self._switch_to(self._queue[-1])  # A report has to show a thread that is alive.
        if deadline == math.inf and not on_input and len(waits) == len(self._queue):
            raise Fault(SIGABRT, "deadlock: every thread is waiting, and none can wake another")
        self._on_idle()
        self._threads.charge_time()
        seconds = (deadline - time.monotonic_ns()) / SECOND
        (wait_for_input if on_input else time.sleep)(min(max(seconds, 0), POLL_SECONDS))
        self._threads.charge_time(was_idle=True)
        return min(time.monotonic_ns(), deadline)

    def _switch_to(self, thread: Thread) -> None:
        threads, processor = self._threads, self._processor
        if thread is not threads.current:
            threads.charge_time()
            threads.current.context, threads.current = processor.save(), thread
            processor.restore(thread.context)
            processor.after_ecall = thread.waiting is not None

    def _finish_syscall(self) -> bool:
        """Resume the current thread's blocked syscall, if any. False if it blocks again."""
        thread = self._threads.current
        if thread.waiting is None:
            return True
        call, wait = thread.waiting
        is_interrupted = self._signals.interrupts(thread) and not wait.is_over()
        result = self.advance(call, is_interrupted)
        if result is None:
            return False
        if result == -errno.EINTR and wait.restarts and self._signals.restarts():
            self._processor.jump(self._processor.pc - 4)  # a0 still holds the first argument.
        else:
            self._processor.engine.write(A0, result)
        return True
