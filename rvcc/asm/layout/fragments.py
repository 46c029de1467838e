"""A section as it is assembled: fragments of known bytes, between which lie the unknowns.

Each fragment ends with a run of zeros that is not stored, or with a *stretch*, whose size depends
on addresses: a branch, padding, or a number that is not known yet. So the text is read only once,
and relaxation works on the stretches alone.
"""

from array import array
from collections.abc import Iterator

from rvcc.asm.text.statements import Statement
from rvcc.elf.model import EXECUTE, Section


class Stretch:
    __slots__ = ("size", "statement")

    def __init__(self, statement: Statement, size: int) -> None:
        self.statement = statement
        self.size = size

    def size_at(self, address: int) -> int:
        return self.size

    def largest_size(self) -> int:
        return self.size

    def is_zeros(self) -> bool:
        return False

    def prepare(self, fragment: "Fragment") -> None:
        """All the text has been read; `fragment` is the one that it ends."""

    def resize(self, address: int) -> bool:
        """Suit its size to the addresses as they now stand, and say whether that changed it."""
        return False

    def emit(self, fragment: "Fragment") -> None:
        """Append its bytes to the fragment that it ends."""
        raise NotImplementedError


class Fragment:
    """`rank` counts the stretches before it: within one rank, distances are known at once."""

    __slots__ = ("address", "contents", "data", "island", "rank", "stretch", "zeros")

    def __init__(
        self, contents: "Contents", address: int, rank: int, island: Stretch | None
    ) -> None:
        self.contents = contents
        self.address = address  # In its section. Until that is placed, stretches count as empty.
        self.rank = rank
        self.island = island  # The last one before it; see `jumps.py`.
        self.data = bytearray()
        self.zeros = 0
        self.stretch: Stretch | None = None

    def end(self) -> int:
        """The address of its stretch."""
        return self.address + len(self.data) + self.zeros


class Contents:
    """The fragments of one section. New bytes go into `last`."""

    __slots__ = (
        "fragments", "is_code", "is_placed", "label_count", "last", "last_island_at", "rows",
        "section",
    )  # fmt: skip

    def __init__(self, section: Section) -> None:
        self.section = section
        self.is_code = bool(section.flags & EXECUTE)
        self.is_placed = False
        self.last = Fragment(self, 0, 0, None)
        self.fragments = [self.last]
        # For each statement of code: its fragment's index, its offset, and its origin, which is
        # negated if it is data.
        self.rows = array("q")
        self.label_count = self.last_island_at = 0

    def add_row(self, origin: int) -> None:
        self.rows.extend((len(self.fragments) - 1, len(self.last.data), origin))

    def placed_rows(self) -> Iterator[tuple[int, int]]:
        """The address and the origin of each."""
        fragments, numbers = self.fragments, iter(self.rows)
        for index, offset, origin in zip(numbers, numbers, numbers, strict=True):
            yield fragments[index].address + offset, origin

    def add_stretch(self, stretch: Stretch) -> None:
        self.last.stretch = stretch
        self._open(self.last.rank + 1)

    def add_zeros(self, count: int) -> None:
        self.last.zeros = count
        self._open(self.last.rank)

    def _open(self, rank: int) -> None:
        self.last = Fragment(self, self.last.end(), rank, self.last.island)
        self.fragments.append(self.last)

    def place(self, for_the_worst: bool = False) -> None:
        self.is_placed = True
        address = 0
        for fragment in self.fragments:
            fragment.address = address
            address += len(fragment.data) + fragment.zeros
            if stretch := fragment.stretch:
                address += stretch.largest_size() if for_the_worst else stretch.size_at(address)
