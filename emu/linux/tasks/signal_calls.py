"""The syscalls that set up, send and wait for signals."""

import errno
import struct
from collections.abc import Generator
from typing import Final

from emu.core.address_space import Memory
from emu.core.engine import SP, Engine
from emu.linux.abi import PARENT_ID, PROCESS_ID, Call, Wait, failure, read_deadline, require
from emu.linux.tasks.signal_state import (
    INFO_SIZE,
    LAST_SIGNAL,
    SI_TKILL,
    SI_USER,
    UNBLOCKABLE,
    Action,
    AlternateStack,
    bit,
    sender_info,
)
from emu.linux.tasks.signals import Signals
from emu.linux.tasks.threads import Thread, Threads

_MASK_SIZE: Final = 8
_KNOWN_FLAGS: Final = 0xD800_0807
_ACTION, _STACK = "LLQ", "LIL"
_SENT_INFO_SIZES: Final = {32: 32, 64: 48}
"""By XLEN, how much of a `siginfo_t` the kernel keeps."""


class SignalCalls:
    def __init__(self, memory: Memory, engine: Engine, threads: Threads, signals: Signals) -> None:
        self._memory = memory
        self._engine = engine
        self._threads = threads
        self._signals = signals

    def sigaction(self, signal: int, new: int, old: int, mask_size: int) -> int:
        require(mask_size == _MASK_SIZE and 0 < signal <= LAST_SIGNAL)
        previous = self._signals.action(signal)
        if new:
            handler, flags, mask = self._memory.unpack(_ACTION, new)
            require(not bit(signal) & UNBLOCKABLE)
            action = Action(handler, flags & _KNOWN_FLAGS, mask & ~UNBLOCKABLE)
            self._signals.set_action(signal, action)
        if old:
            self._memory.pack(_ACTION, old, *previous)
        return 0

    def sigaltstack(self, new: int, old: int) -> int:
        pointer = self._engine.read(SP)
        previous = self._threads.current.alternate_stack.seen_from(pointer)
        if new:
            stack = AlternateStack(*self._memory.unpack(_STACK, new))
            self._signals.set_alternate_stack(stack, pointer)
        if old:
            self._memory.pack(_STACK, old, *previous)
        return 0

    def sigprocmask(self, how: int, new: int, old: int, mask_size: int) -> int:
        require(mask_size == _MASK_SIZE)
        thread = self._threads.current
        previous = thread.blocked_signals
        if new:
            mask = self._read_mask(new, mask_size)
            require(how <= 2)
            thread.blocked_signals = (previous | mask, previous & ~mask, mask)[how]
            self._threads.must_settle |= bool(self._all_pending(thread))
        if old:
            self._memory.pack("<Q", old, previous)
        return 0

    def sigpending(self, result: int, mask_size: int) -> int:
        require(mask_size <= _MASK_SIZE)
        thread = self._threads.current
        mask = self._all_pending(thread) & thread.blocked_signals
        self._memory.write(result, mask.to_bytes(_MASK_SIZE, "little")[:mask_size])
        return 0

    def sigsuspend(self, mask: int, mask_size: int) -> Call:
        self._read_mask(mask, mask_size)
        while True:
            yield from self.wait_with_mask(Wait(), mask, mask_size)

    def sigtimedwait(self, mask: int, info: int, timeout: int, mask_size: int) -> Call:
        thread, wanted = self._threads.current, self._read_mask(mask, mask_size)
        deadline = read_deadline(self._memory, timeout)
        yield Wait(lambda: bool(self._all_pending(thread) & wanted), deadline)
        taken = self._signals.take(wanted)
        if taken is None:
            raise failure(errno.EAGAIN)
        if info:
            self._memory.write(info, taken[1])
        return taken[0]

    def wait_with_mask(self, wait: Wait, mask: int, mask_size: int) -> Generator[Wait, None, None]:
        """Wait with the signals at `mask` blocked, unless that is null.

        If a signal ends the wait, its handler still runs under that mask, and returns to the usual.
        """
        thread = self._threads.current
        usual = thread.blocked_signals
        if mask:
            thread.blocked_signals = self._read_mask(mask, mask_size)
            thread.usual_signal_mask = usual
        yield wait
        thread.blocked_signals, thread.usual_signal_mask = usual, None

    def kill(self, process: int, signal: int) -> int:
        require(process != PARENT_ID, errno.EPERM)
        if abs(process) != PROCESS_ID:
            self._threads.find(process)
        return self._send(signal, sender_info(self._memory.width, signal, SI_USER), None)

    def tkill(self, thread: int, signal: int) -> int:
        return self.tgkill(PROCESS_ID, thread, signal)

    def tgkill(self, process: int, thread: int, signal: int) -> int:
        info = sender_info(self._memory.width, signal, SI_TKILL)
        return self._send(signal, info, self._thread(process, thread))

    def sigqueueinfo(self, process: int, signal: int, info: int) -> int:
        given = self._read_info(signal, info, process)
        require(process == PROCESS_ID or process in self._threads.alive, errno.ESRCH)
        return self._send(signal, given, None)

    def tgsigqueueinfo(self, process: int, thread: int, signal: int, info: int) -> int:
        given = self._read_info(signal, info, thread)
        return self._send(signal, given, self._thread(process, thread))

    def _send(self, signal: int, info: bytes, thread: Thread | None) -> int:
        require(0 <= signal <= LAST_SIGNAL)
        if signal:
            self._signals.send(signal, info, thread)
        return 0

    def _thread(self, process: int, thread: int) -> Thread:
        require(process > 0 and thread > 0)
        require(process == PROCESS_ID, errno.ESRCH)
        return self._threads.find(thread)

    def _read_info(self, signal: int, address: int, receiver: int) -> bytes:
        """A thread may forge the si_code of kill or the kernel only in a signal to itself."""
        given = self._memory.read(address, _SENT_INFO_SIZES[self._memory.width.xlen])
        (code,) = struct.unpack_from("<i", given, 8)
        is_pretence = code >= 0 or code == SI_TKILL
        require(not is_pretence or receiver == self._threads.current.identifier, errno.EPERM)
        return (struct.pack("<i", signal) + given[4:]).ljust(INFO_SIZE, b"\0")

    def _read_mask(self, address: int, size: int) -> int:
        require(size == _MASK_SIZE)
        return self._memory.unpack("<Q", address)[0] & ~UNBLOCKABLE

    def _all_pending(self, thread: Thread) -> int:
        return thread.pending_signals.mask | self._signals.pending.mask
