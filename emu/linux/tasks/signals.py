"""Sending and delivering signals. Each comes from the program, its timers or its faults.

A signal is sent to one thread or to the process. It waits until a thread that does not block it
is running; one for the process goes to the oldest such thread, as Linux prefers the first.
"""

import errno
from contextlib import suppress
from typing import Final

from emu.core.address_space import BadAddressError, Memory
from emu.core.engine import A0, A1, A2, RA, SP, X0
from emu.core.processor import Processor
from emu.linux.abi import PAUSE, Call, require
from emu.linux.tasks.signal_state import (
    FIRST_REAL_TIME,
    INFO_SIZE,
    SA_NODEFER,
    SA_ONSTACK,
    SA_RESETHAND,
    SA_RESTART,
    SI_KERNEL,
    SI_USER,
    SIG_DFL,
    SIG_IGN,
    SS_AUTODISARM,
    SS_DISABLE,
    SS_ONSTACK,
    UNBLOCKABLE,
    Action,
    AlternateStack,
    Pending,
    bit,
    fault_info,
    first_of,
    sender_info,
)
from emu.linux.tasks.threads import Thread, Threads
from emu.stops import SIGABRT, SIGALRM, SIGPIPE, SIGSEGV, Fault

MAX_QUEUED: Final = 1 << 14
_HARMLESS: Final = sum(map(bit, (17, 18, 19, 20, 21, 22, 23, 28)))
"""Ignored by default, or meant for job control, of which there is none."""
_JOB_STOPS, _SIGCONT = sum(map(bit, (19, 20, 21, 22))), bit(18)
_MIN_STACK_SIZE: Final = 2048
_CONTEXTS: Final = {32: "<8xLILQ132x32L32QI268x", 64: "<16xLI4xLQ128x32L32QI268x"}
"""By XLEN, ucontext_t: the alternate stack, the mask, and what `Processor.save` gives."""
_HEADLINES: Final = {
    SIGABRT: "the program called abort",
    SIGPIPE: "the program was ended by SIGPIPE, which a write to a pipe with no reader sends",
    SIGALRM: "the program was ended by SIGALRM, which its own alarm or timer sends",
}


class Signals:
    def __init__(self, memory: Memory, processor: Processor, threads: Threads) -> None:
        self.pending = Pending()
        """Those sent to the process."""
        self._memory = memory
        self._processor = processor
        self._threads = threads
        self._context = memory.width.layout(_CONTEXTS[memory.width.xlen])
        self._actions: dict[int, Action] = {}
        self._ignored = _HARMLESS

    def action(self, signal: int) -> Action:
        return self._actions.get(signal, Action())

    def set_action(self, signal: int, action: Action) -> None:
        self._actions[signal] = action
        self._ignored &= ~bit(signal)
        if action.handler == SIG_IGN or (action.handler == SIG_DFL and _HARMLESS & bit(signal)):
            self._ignored |= bit(signal)
            self._discard(bit(signal))

    def set_alternate_stack(self, stack: AlternateStack, pointer: int) -> None:
        """`pointer` is the thread's sp."""
        thread, mode = self._threads.current, stack.flags & ~SS_AUTODISARM
        require(not thread.alternate_stack.holds(pointer), errno.EPERM)
        require(mode in (0, SS_ONSTACK, SS_DISABLE))
        if mode == SS_DISABLE:
            stack = stack._replace(start=0, size=0)
        else:
            require(stack.size >= _MIN_STACK_SIZE, errno.ENOMEM)
        thread.alternate_stack = stack._replace(flags=stack.flags & SS_AUTODISARM)

    def send(self, signal: int, info: bytes, thread: Thread | None = None) -> None:
        """To one thread, or else to the process."""
        if bit(signal) & (_JOB_STOPS | _SIGCONT):
            self._discard(_JOB_STOPS if bit(signal) == _SIGCONT else _SIGCONT)
        candidates = [thread] if thread else list(self._threads.alive.values())
        if bit(signal) & self._ignored & ~candidates[0].blocked_signals:
            return
        if any(bit(signal) & ~each.blocked_signals for each in candidates):
            self._end_if_fatal(signal)
        pending = thread.pending_signals if thread else self.pending
        require(signal < FIRST_REAL_TIME or len(pending) < MAX_QUEUED, errno.EAGAIN)
        pending.add(signal, info)
        self._threads.must_settle = True

    def send_to_self(self, signal: int) -> None:
        self.send(signal, sender_info(self._memory.width, signal, SI_USER), self._threads.current)

    def take(self, wanted: int) -> tuple[int, bytes] | None:
        """The first of these signals that is pending for the current thread, with its siginfo_t."""
        pending, signal = self._first(wanted)
        return (signal, pending.take(signal)) if signal else None

    def interrupts(self, thread: Thread) -> bool:
        """Whether a signal is due to end the wait of `thread`."""
        return bool(self._due(thread) & ~self._ignored)

    def restarts(self) -> bool:
        """Whether the handler that is about to run has SA_RESTART."""
        _, signal = self._first(self._due(self._threads.current) & ~self._ignored)
        return bool(self.action(signal).flags & SA_RESTART)

    def deliver(self) -> None:
        """Push a handler's frame for each deliverable signal. The last one pushed runs first."""
        thread = self._threads.current
        while taken := self.take(self._due(thread)):
            signal, info = taken
            self._end_if_fatal(signal)
            if not bit(signal) & self._ignored and not self._enter_handler(signal, info):
                headline = f"the stack has no room for the handler of signal {signal}"
                self._force_segmentation_fault(headline, can_be_caught=signal != SIGSEGV)

    def catch_fault(self, signal: int, code: int, address: int) -> bool:
        """Enter the fault's handler, if one can run. A fault cannot stay pending."""
        info = fault_info(self._memory.width, signal, code, address)
        return self._can_catch(signal) and self._enter_handler(signal, info)

    def sigreturn(self) -> Call:
        yield PAUSE
        thread, processor = self._threads.current, self._processor
        try:
            saved = self._memory.read(processor.engine.read(SP) + INFO_SIZE, self._context.size)
        except BadAddressError:
            self._force_segmentation_fault("a signal handler returned with a bad stack pointer")
            return processor.engine.read(A0)
        start, flags, size, mask, pc, *registers = self._context.unpack(saved)
        context: list[int] = [pc & ~1, *registers]
        thread.blocked_signals = mask & ~UNBLOCKABLE
        processor.restore(context)
        with suppress(OSError):
            self.set_alternate_stack(AlternateStack(start, flags, size), context[SP - X0])
        return context[A0 - X0]

    def _due(self, thread: Thread) -> int:
        """The pending signals that `thread` is the one to take."""
        shared = self.pending.mask
        for older in self._threads.alive.values() if shared else ():
            if older is thread:
                break
            shared &= older.blocked_signals
        return (thread.pending_signals.mask | shared) & ~thread.blocked_signals

    def _first(self, wanted: int) -> tuple[Pending, int]:
        own = self._threads.current.pending_signals
        pending = own if own.mask & wanted else self.pending
        return pending, first_of(pending.mask & wanted)

    def _discard(self, mask: int) -> None:
        self.pending.discard(mask)
        for thread in self._threads.alive.values():
            thread.pending_signals.discard(mask)

    def _end_if_fatal(self, signal: int) -> None:
        if self.action(signal).handler == SIG_DFL and not bit(signal) & _HARMLESS:
            raise Fault(signal, _HEADLINES.get(signal, f"the program sent itself signal {signal}"))

    def _can_catch(self, signal: int) -> bool:
        is_blocked = self._threads.current.blocked_signals & bit(signal)
        return self.action(signal).handler > SIG_IGN and not is_blocked

    def _force_segmentation_fault(self, headline: str, can_be_caught: bool = True) -> None:
        if not (can_be_caught and self.catch_fault(SIGSEGV, SI_KERNEL, 0)):
            raise Fault(SIGSEGV, headline)

    def _enter_handler(self, signal: int, info: bytes) -> bool:
        """False if its frame does not fit on the stack."""
        thread, processor, action = self._threads.current, self._processor, self.action(signal)
        stack, top = thread.alternate_stack, processor.engine.read(SP)
        size = INFO_SIZE + self._context.size
        if stack.holds(top):
            if not stack.holds(top - size):
                return False
        elif action.flags & SA_ONSTACK and stack.size:
            top = stack.start + stack.size
        frame = (top - size) & -16
        mask = thread.usual_signal_mask
        mask = thread.blocked_signals if mask is None else mask
        flags = stack.flags if stack.size else SS_DISABLE
        context = self._context.pack(stack.start, flags, stack.size, mask, *processor.save())
        try:
            self._memory.write(frame, info + context)
        except BadAddressError:
            return False
        thread.usual_signal_mask = None
        thread.blocked_signals |= action.mask | (0 if action.flags & SA_NODEFER else bit(signal))
        if stack.flags & SS_AUTODISARM:
            thread.alternate_stack = AlternateStack()
        if action.flags & SA_RESETHAND:
            self._actions[signal] = action._replace(handler=SIG_DFL)
            self._ignored |= bit(signal) & _HARMLESS
        arguments = {A0: signal, A1: frame, A2: frame + INFO_SIZE, SP: frame}
        arguments[RA] = processor.signal_return
        for register, value in arguments.items():
            processor.engine.write(register, value)
        processor.jump(action.handler & ~1)
        return True
