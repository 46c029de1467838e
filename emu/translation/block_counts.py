"""How often each block has run. Translated code adds to a word of its own for each."""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from emu.core.decode import Instruction
from emu.core.paging import PAGE, Region
from emu.loader import READ, WRITE
from emu.stops import Halt
from emu.translation.layout import COUNTS, SLOTS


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
    def __init__(self, region: Region) -> None:
        self._region = region
        self.blocks: list[Block] = []
        self._numbers: dict[Block, int] = {}

    def counter_of(self, block: Block) -> int:
        """The address of its count."""
        counter = COUNTS + 8 * self._numbers.setdefault(block, len(self.blocks))
        if len(self._numbers) > len(self.blocks):
            if counter == SLOTS:
                raise Halt("memory-limit", "the program has run too much code to be profiled")
            if counter % PAGE == 0:
                self._region.map(counter, counter + PAGE, READ | WRITE)
            self.blocks.append(block)
        return counter

    def take_back(self, rest: Block) -> None:
        """Correct for a block that was cut short: the rest of it is one that ran -1 times."""
        counter = self.counter_of(rest)
        self._region.set_word(counter, self._region.word(counter) - 1)

    def counts(self) -> Sequence[int]:
        """For each of `blocks`."""
        layout, offset = f"<{len(self.blocks)}q", COUNTS - self._region.start
        return struct.unpack_from(layout, self._region.storage, offset)

    def by_address(self) -> dict[int, int]:
        counts: Counter[int] = Counter()
        for block, times in zip(self.blocks, self.counts(), strict=True):
            for address, _ in block.located() if times else ():
                counts[address] += times
        return dict(sorted((+counts).items()))
