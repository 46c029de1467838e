"""Signals that a program sends to itself or earns by a fault. None comes from outside."""

import errno
import struct
from collections.abc import Callable
from typing import Final

from emu.engine import A0, A1, A2, RA, SP
from emu.linux.descriptors import signed
from emu.linux.streams import failure
from emu.linux.threads import PROCESS_ID, Threads
from emu.memory import BadAddressError, Memory
from emu.processor import SIGNAL_RETURN, Processor
from emu.stops import SIGABRT, SIGKILL, SIGSEGV, Fault

_LAST_SIGNAL: Final = 64
_DEFAULT, _IGNORE = 0, 1
_HARMLESS: Final = (17, 18, 19, 20, 21, 22, 23, 28)
"""Ignored by default, or meant for job control, of which there is none."""
_NO_DEFER, _RESET_HANDLER = 0x40000000, 0x80000000
_ACTION: Final = struct.Struct("<QQQ")
_NO_ACTION: Final = (_DEFAULT, 0, 0)
_INFO_SIZE: Final = 128
_FRAME: Final = struct.Struct("<i12xQ104x" + "40xQ128x65Q264x")
"""siginfo_t with the signal and the address, then ucontext_t with the mask and the registers."""


def _bit(signal: int) -> int:
    return 1 << signal - 1


class Signals:
    def __init__(
        self,
        memory: Memory,
        processor: Processor,
        threads: Threads,
        defer: Callable[[Callable[[], None]], None],
    ) -> None:
        self._memory = memory
        self._processor = processor
        self._threads = threads
        self._defer = defer
        self._actions: dict[int, tuple[int, ...]] = {}
        self._pending = 0

    def sigaction(self, signal: int, new: int, old: int) -> int:
        if not 0 < signal <= _LAST_SIGNAL or (new and signal == SIGKILL):
            raise failure(errno.EINVAL)
        previous = self._actions.get(signal, _NO_ACTION)
        if new:
            self._actions[signal] = _ACTION.unpack(self._memory.read(new, _ACTION.size))
        if old:
            self._memory.write(old, _ACTION.pack(*previous))
        return 0

    def sigprocmask(self, how: int, new: int, old: int) -> int:
        thread = self._threads.current
        previous = thread.blocked_signals
        if new:
            mask = self._memory.read_word(new) & ~_bit(SIGKILL)
            if how > 2:
                raise failure(errno.EINVAL)
            thread.blocked_signals = (previous | mask, previous & ~mask, mask)[how]
        if old:
            self._memory.write(old, struct.pack("<Q", previous))
        if self._pending:
            self._defer(self._deliver_pending)
        return 0

    def kill(self, process: int, signal: int) -> int:
        if signed(process, 32) not in (0, PROCESS_ID):
            raise failure(errno.ESRCH)
        if signal > _LAST_SIGNAL:
            raise failure(errno.EINVAL)
        if signal:
            self._pending |= _bit(signal)
            self._defer(self._deliver_pending)
        return 0

    def tkill(self, thread: int, signal: int) -> int:
        return self.tgkill(PROCESS_ID, thread, signal)

    def tgkill(self, process: int, thread: int, signal: int) -> int:
        if thread != self._threads.current.identifier:
            raise failure(errno.ESRCH)
        return self.kill(process, signal)

    def sigreturn(self) -> int:
        frame = self._memory.read(self._processor.engine.read(SP), _FRAME.size)
        _, _, self._threads.current.blocked_signals, *context = _FRAME.unpack(frame)
        self._defer(lambda: self._processor.restore(context))
        self._defer(self._deliver_pending)
        return 0

    def enter_handler(self, signal: int, address: int = 0) -> bool:
        """Go on in the program's handler for `signal`, if it has one that can run now."""
        handler, flags, mask = self._actions.get(signal, _NO_ACTION)
        thread, engine = self._threads.current, self._processor.engine
        if handler in (_DEFAULT, _IGNORE) or thread.blocked_signals & _bit(signal):
            return False
        frame = (engine.read(SP) - _FRAME.size) & -16
        contents = _FRAME.pack(signal, address, thread.blocked_signals, *self._processor.save())
        try:
            self._memory.write(frame, contents)
        except BadAddressError:
            return False
        thread.blocked_signals |= mask if flags & _NO_DEFER else mask | _bit(signal)
        if flags & _RESET_HANDLER:
            del self._actions[signal]
        arguments = {A0: signal, A1: frame, A2: frame + _INFO_SIZE, SP: frame, RA: SIGNAL_RETURN}
        for register, value in arguments.items():
            engine.write(register, value)
        self._processor.pc = handler & ~1
        return True

    def _deliver_pending(self) -> None:
        while ready := self._pending & ~self._threads.current.blocked_signals:
            signal = (ready & -ready).bit_length()
            self._pending &= ~_bit(signal)
            handler = self._actions.get(signal, _NO_ACTION)[0]
            if handler == _DEFAULT and signal == SIGABRT:
                raise Fault(signal, "the program called abort")
            if handler == _DEFAULT and signal not in _HARMLESS:
                raise Fault(signal, f"the program sent itself signal {signal}")
            if handler > _IGNORE and not self.enter_handler(signal):
                raise Fault(SIGSEGV, f"the stack has no room for the handler of signal {signal}")
