"""The stretches that are not jumps: padding, and whatever waits for a value."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from rvcc.asm.layout.fragments import Fragment, Stretch
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.statements import Statement
from rvcc.riscv.encoding import NOP, SHORT_NOP

_NOP: Final = NOP.to_bytes(4, "little")


class Padding(Stretch):
    """Up to a multiple of `alignment`, unless that is over `most` bytes.

    No `pattern` is no-ops. Without C, what is left over follows data, and is zeros.
    """

    __slots__ = ("_alignment", "_has_c", "_most", "_pattern")

    def __init__(
        self, statement: Statement, alignment: int, most: int, pattern: bytes, has_c: bool
    ) -> None:
        super().__init__(statement, 0)
        self._alignment, self._most, self._pattern, self._has_c = alignment, most, pattern, has_c

    def size_at(self, address: int) -> int:
        gap = -address % self._alignment
        self.size = gap if gap <= self._most else 0
        return self.size

    def largest_size(self) -> int:
        return self._alignment

    def is_zeros(self) -> bool:
        return self._pattern == b"\0"

    def emit(self, fragment: Fragment) -> None:
        size, pattern = self.size, self._pattern
        if not pattern:
            half = (SHORT_NOP if self._has_c else 0).to_bytes(2, "little")
            fragment.data += bytes(size % 2) + half * (size % 4 // 2)
            size, pattern = size - size % 4, _NOP
        fragment.data += bytes(size % len(pattern)) + pattern * (size // len(pattern))


class Fill(Stretch):
    """A pattern, as often as `count` says once it can."""

    __slots__ = ("_count", "_pattern")

    def __init__(self, statement: Statement, count: Callable[[], int], pattern: bytes) -> None:
        super().__init__(statement, 0)
        self._count, self._pattern = count, pattern

    def is_zeros(self) -> bool:
        return not any(self._pattern)

    def resize(self, address: int) -> bool:
        before = self.size
        with suppress(AssemblyError):  # It may come right in a later sweep; if not, `emit` raises.
            self.size = self._count() * len(self._pattern)
        return self.size != before

    def emit(self, fragment: Fragment) -> None:
        fragment.data += self._pattern * self._count()


class Computed(Stretch):
    """`encode` is given its size so far, and makes at least so many bytes."""

    __slots__ = ("_encode",)

    def __init__(self, statement: Statement, size: int, encode: Callable[[int], bytes]) -> None:
        super().__init__(statement, size)
        self._encode = encode

    def resize(self, address: int) -> bool:
        before = self.size
        with suppress(AssemblyError):
            self.size = len(self._encode(before))
        return self.size != before

    def emit(self, fragment: Fragment) -> None:
        fragment.data += self._encode(self.size)
