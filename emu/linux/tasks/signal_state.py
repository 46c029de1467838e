"""The pieces of state behind signals. A set of signals is a mask, with signal 1 at bit 0."""

from collections import deque
from typing import Final, NamedTuple

from emu.linux.abi import PROCESS_ID, USER_ID
from emu.stops import SIGKILL, SIGSTOP
from emu.width import Width

LAST_SIGNAL: Final = 64
FIRST_REAL_TIME: Final = 32
INFO_SIZE: Final = 128
SIG_DFL, SIG_IGN = 0, 1
SA_ONSTACK, SA_RESTART, SA_NODEFER, SA_RESETHAND = 1 << 27, 1 << 28, 1 << 30, 1 << 31
SI_USER, SI_KERNEL, SI_TKILL = 0, 0x80, -6
SS_ONSTACK, SS_DISABLE, SS_AUTODISARM = 1, 2, 1 << 31


def bit(signal: int) -> int:
    return 1 << signal - 1


UNBLOCKABLE: Final = bit(SIGKILL) | bit(SIGSTOP)
_FAULTS: Final = sum(map(bit, (4, 5, 7, 8, 11, 31)))


def first_of(mask: int) -> int:
    """The signal that Linux takes first: a fault's, and otherwise the lowest."""
    mask = mask & _FAULTS or mask
    return (mask & -mask).bit_length()


def sender_info(width: Width, signal: int, code: int) -> bytes:
    """The `siginfo_t` of a signal from the program itself, or from the kernel."""
    sender = (0, 0) if code == SI_KERNEL else (PROCESS_ID, USER_ID)
    return width.layout("i4xi0LiI").pack(signal, code, *sender).ljust(INFO_SIZE, b"\0")


def fault_info(width: Width, signal: int, code: int, address: int) -> bytes:
    return width.layout("i4xiL").pack(signal, code, address).ljust(INFO_SIZE, b"\0")


class Action(NamedTuple):
    """The kernel's `struct sigaction`."""

    handler: int = SIG_DFL
    flags: int = 0
    mask: int = 0


class AlternateStack(NamedTuple):
    """A `stack_t`. Of its flags, only SS_AUTODISARM is kept."""

    start: int = 0
    flags: int = 0
    size: int = 0

    def holds(self, pointer: int) -> bool:
        return not self.flags and self.start < pointer <= self.start + self.size

    def seen_from(self, pointer: int) -> "AlternateStack":
        state = SS_ONSTACK * self.holds(pointer) if self.size else SS_DISABLE
        return self._replace(flags=self.flags | state)


class Pending:
    """Signals that have been sent and not yet taken, each with its `siginfo_t`."""

    def __init__(self) -> None:
        self.mask = 0
        self._queues: dict[int, deque[bytes]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))

    def add(self, signal: int, info: bytes) -> None:
        """Only a real-time signal can be pending more than once."""
        if signal >= FIRST_REAL_TIME or signal not in self._queues:
            self._queues.setdefault(signal, deque()).append(info)
            self.mask |= bit(signal)

    def take(self, signal: int) -> bytes:
        info = self._queues[signal].popleft()
        if not self._queues[signal]:
            self.discard(bit(signal))
        return info

    def discard(self, mask: int) -> None:
        self.mask &= ~mask
        self._queues = {key: queue for key, queue in self._queues.items() if self.mask & bit(key)}
