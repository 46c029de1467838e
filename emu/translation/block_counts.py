"""How often each block has run. Translated code adds to a word of its own for each.

On RV32 such a word would overflow within a minute, so all of them are moved into Python's integers
long before that.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap, zip_longest
from operator import add
from typing import NamedTuple

from emu.core.decode import Instruction
from emu.core.paging import PAGE, Region
from emu.loader import READ, WRITE
from emu.stops import Halt
from emu.translation.layout import Layout
from emu.width import Width


class Block(NamedTuple):
    """Instructions that run one after another."""

    address: int
    instructions: tuple[Instruction, ...]

    @property
    def end(self) -> int:
        return self.address + sum(instruction.size for instruction in self.instructions)

    def located(self) -> Iterator[tuple[int, Instruction]]:
        address = self.address
        for instruction in self.instructions:
            yield address, instruction
            address += instruction.size


class BlockCounts:
    def __init__(self, region: Region, width: Width) -> None:
        self._width = width
        self._layout = Layout(width)
        self._carried: Sequence[int] = ()
        self._carried_at = 0
        self._region = region
        self.blocks: list[Block] = []
        self._numbers: dict[Block, int] = {}

    def counter_of(self, block: Block) -> int:
        """The address of its count."""
        number = self._numbers.setdefault(block, len(self.blocks))
        counter = self._layout.counts + self._width.word * number
        if len(self._numbers) > len(self.blocks):
            if counter == self._layout.slots:
                raise Halt("memory-limit", "the program has run too much code to be profiled")
            if counter % PAGE == 0:
                self._region.map(counter, counter + PAGE, READ | WRITE)
            self.blocks.append(block)
        return counter

    def take_back(self, rest: Block) -> None:
        """Correct for a block that was cut short: the rest of it is one that ran -1 times."""
        counter = self.counter_of(rest)
        self._region.set_word(counter, self._region.word(counter) - 1)

    def carry(self, instructions: int) -> None:
        """Call this between slices, with the number of instructions that have run."""
        if instructions - self._carried_at >= 1 << self._width.xlen - 2:
            self._carried, self._carried_at = self.counts(), instructions
            self._region.store(self._layout.counts, bytes(self._width.word * len(self.blocks)))

    def counts(self) -> Sequence[int]:
        """For each of `blocks`."""
        offset = self._layout.counts - self._region.start
        recent = self._width.layout(f"<{len(self.blocks)}l").unpack_from(
            self._region.storage, offset
        )
        if not self._carried:
            return recent
        return list(starmap(add, zip_longest(recent, self._carried, fillvalue=0)))

    def by_address(self) -> dict[int, int]:
        counts: Counter[int] = Counter()
        for block, times in zip(self.blocks, self.counts(), strict=True):
            for address, _ in block.located() if times else ():
                counts[address] += times
        return dict(sorted((+counts).items()))
