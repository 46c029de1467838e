"""Futexes, and their clean-up when a thread exits."""

import errno
import math
import operator
import time
from contextlib import suppress
from typing import Final

from emu.core.address_space import Memory
from emu.core.bits import signed
from emu.linux.abi import Call, Wait, failure, read_deadline, read_time, require
from emu.linux.tasks.threads import Thread, Threads

_WAIT, _WAKE, _REQUEUE, _CMP_REQUEUE, _WAKE_OP, _LOCK_PI, _UNLOCK_PI, _TRYLOCK_PI = (
    0,
    1,
    *range(3, 9),
)
_WAIT_BITSET, _WAKE_BITSET, _LOCK_PI2 = 9, 10, 13
_PRIVATE, _REAL_TIME = 0x80, 0x100
_EVERY_BIT: Final = 0xFFFF_FFFF
_HAS_WAITERS, _OWNER_DIED, _OWNER = 1 << 31, 1 << 30, (1 << 30) - 1
"""The fields of a robust or priority-inheriting lock."""
_MAX_ROBUST_LOCKS: Final = 2048
_ROBUST_HEAD: Final = "LlL"
_COMPARISONS: Final = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)


class _Waiter:
    def __init__(self, address: int, bits: int) -> None:
        self.address = address
        self.bits = bits
        self.is_woken = False


class Futexes:
    def __init__(self, memory: Memory, threads: Threads) -> None:
        self._memory = memory
        self._threads = threads
        self._waiters: list[_Waiter] = []
        """Woken first in, first out."""

    def futex(
        self, address: int, operation: int, value: int, fourth: int, other: int, last: int
    ) -> int | Call:
        """`fourth` is the address of a timeout, or else a second count."""
        kind, is_real_time = operation & ~(_PRIVATE | _REAL_TIME), bool(operation & _REAL_TIME)
        require(not is_real_time or kind in (_WAIT_BITSET, _LOCK_PI2), errno.ENOSYS)
        require(address % 4 == 0)
        if kind == _WAIT:
            return self._wait(address, value, read_deadline(self._memory, fourth), _EVERY_BIT)
        if kind == _WAIT_BITSET:
            return self._wait(address, value, self._deadline(fourth, is_real_time), last)
        if kind in (_WAKE, _WAKE_BITSET):
            return self._wake(address, max(value, 1), _EVERY_BIT if kind == _WAKE else last)
        if kind in (_REQUEUE, _CMP_REQUEUE):
            expected = last if kind == _CMP_REQUEUE else None
            return self._requeue(address, value, other, signed(fourth, 32), expected)
        if kind == _WAKE_OP:
            also = self._update(other, last)
            woken = self._wake(address, max(value, 1))
            return woken + (self._wake(other, max(signed(fourth, 32), 1)) if also else 0)
        if kind in (_LOCK_PI, _LOCK_PI2):
            return self._lock(address, self._deadline(fourth, is_real_time or kind == _LOCK_PI))
        if kind == _TRYLOCK_PI:
            return self._lock(address, None)
        require(kind == _UNLOCK_PI, errno.ENOSYS)
        require(self._word(address) & _OWNER == self._threads.current.identifier, errno.EPERM)
        self._memory.pack("<I", address, 0)
        return 0

    def set_tid_address(self, address: int) -> int:
        self._threads.current.exit_futex = address
        return self._threads.current.identifier

    def set_robust_list(self, head: int, size: int) -> int:
        require(size == self._memory.width.layout(_ROBUST_HEAD).size)
        self._threads.current.robust_list = head
        return 0

    def get_robust_list(self, thread: int, head: int, size: int) -> int:
        self._memory.pack("L", head, self._threads.find(thread).robust_list)
        self._memory.pack("L", size, self._memory.width.layout(_ROBUST_HEAD).size)
        return 0

    def release(self, thread: Thread) -> None:
        """`thread` has ended. A bad address there harms nobody but the program."""
        if thread.robust_list:
            with suppress(OSError):
                self._release_robust_locks(thread)
        if thread.exit_futex:
            with suppress(OSError):
                self._memory.pack("<I", thread.exit_futex, 0)
                self._wake(thread.exit_futex, 1)

    def _wait(self, address: int, expected: int, deadline: float, bits: int) -> Call:
        require(bits)
        require(self._word(address) == expected & _EVERY_BIT, errno.EAGAIN)
        waiter = _Waiter(address, bits)
        self._waiters.append(waiter)
        try:
            yield Wait(lambda: waiter.is_woken, deadline, restarts=deadline == math.inf)
        finally:
            self._waiters.remove(waiter)
        require(waiter.is_woken, errno.ETIMEDOUT)
        return 0

    def _wake(self, address: int, most: int, bits: int = _EVERY_BIT) -> int:
        require(bits)
        woken = self._waiting_at(address, bits)[:most]
        for waiter in woken:
            waiter.is_woken = True
        return len(woken)

    def _requeue(
        self, address: int, wakes: int, other: int, most: int, expected: int | None
    ) -> int:
        require(wakes >= 0 and most >= 0 and other % 4 == 0)
        require(expected is None or self._word(address) == expected, errno.EAGAIN)
        woken = self._wake(address, wakes)
        moved = self._waiting_at(address, _EVERY_BIT)[:most]
        for waiter in moved:
            waiter.address = other
        return woken + len(moved)

    def _update(self, address: int, request: int) -> bool:
        """The operation of FUTEX_WAKE_OP, and whether the old value passes its test."""
        operand, bound = signed(request >> 12, 12), signed(request, 12)
        operand = 1 << (operand & 31) if request >> 31 else operand
        operation, comparison = request >> 28 & 7, request >> 24 & 15
        require(address % 4 == 0)
        old = signed(self._word(address), 32)
        results = (operand, old + operand, old | operand, old & ~operand, old ^ operand)
        require(operation < len(results) and comparison < len(_COMPARISONS), errno.ENOSYS)
        self._memory.pack("<I", address, results[operation] & _EVERY_BIT)
        return bool(_COMPARISONS[comparison](old, bound))

    def _lock(self, address: int, deadline: float | None) -> Call:
        """Take a priority-inheriting lock; with no deadline, only if it is free."""

        def is_free() -> bool:
            try:
                return self._word(address) & _OWNER not in self._threads.alive
            except OSError:
                return True  # The caller meets the error itself.

        caller = self._threads.current.identifier
        owner = self._word(address) & _OWNER
        require(owner != caller, errno.EDEADLK)
        require(not owner or owner in self._threads.alive, errno.ESRCH)
        if owner:
            if deadline is None:
                raise failure(errno.EAGAIN)
            yield Wait(is_free, deadline, restarts=True)
            require(is_free(), errno.ETIMEDOUT)
        self._memory.pack("<I", address, self._word(address) & _OWNER_DIED | caller)
        return 0

    def _release_robust_locks(self, thread: Thread) -> None:
        """Mark each lock on the thread's list that it still owns, and wake one waiter of each."""
        head = thread.robust_list
        entry, offset, half_taken = self._memory.unpack(_ROBUST_HEAD, head)
        entries = [half_taken & ~1] if half_taken else []
        while entry & ~1 != head and len(entries) < _MAX_ROBUST_LOCKS:
            entries.append(entry & ~1)  # The low bit marks a lock that inherits priority.
            entry = self._memory.read_word(entry & ~1)
        for entry in entries:
            word = self._word(entry + offset)
            if word & _OWNER == thread.identifier:
                self._memory.pack("<I", entry + offset, word & _HAS_WAITERS | _OWNER_DIED)
                self._wake(entry + offset, 1)

    def _deadline(self, address: int, is_real_time: bool) -> float:
        """From an absolute time."""
        lead = time.time_ns() - time.monotonic_ns() if is_real_time else 0
        return read_time(self._memory, address) - lead if address else math.inf

    def _waiting_at(self, address: int, bits: int) -> list[_Waiter]:
        return [
            waiter
            for waiter in self._waiters
            if waiter.address == address and waiter.bits & bits and not waiter.is_woken
        ]

    def _word(self, address: int) -> int:
        return self._memory.unpack("<I", address)[0]
