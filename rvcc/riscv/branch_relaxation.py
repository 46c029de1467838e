"""Branch relaxation: choose the size of each branch (LLVM: branch-relaxation).

    bytes   branch                               jump
      2     c.beqz or c.bnez                     c.j
      4     itself                               jal
      8     the opposite branch, over a jal      auipc and jr
     12     the opposite, over auipc and jr

Branches start short and only grow, in whole sweeps, until all reach. A chain in which each pushes
the next out of range could take a sweep apiece, so after a few the rest are sized for the worst.
"""

from bisect import bisect_left
from typing import Final

from rvcc.elf.relocations import (
    BRANCH_REACH,
    JUMP_REACH,
    SHORT_BRANCH_REACH,
    SHORT_JUMP_REACH,
    reaches,
)
from rvcc.riscv import isa
from rvcc.riscv.encoding import has_short_branch
from rvcc.riscv.mir.machine import Block, Branch

INITIAL_SIZE: Final = 2
"""What each branch counts for in a *position*, which is an offset before relaxation."""

_LONGEST: Final = 12
_MAX_SWEEPS: Final = 10


class Relaxation:
    """Tell it each block's and each branch's position in order, then `settle` it."""

    __slots__ = (
        "_block_positions", "_block_ranks", "_compress", "_growth", "branches", "positions",
        "sizes",
    )  # fmt: skip

    def __init__(self, compress: bool) -> None:
        self._compress = compress
        self.branches: list[Branch] = []
        self.positions: list[int] = []
        self.sizes: list[int] = []
        self._block_positions: list[int] = []
        self._block_ranks: list[int] = []  # How many branches come before each block.
        self._growth = [0]  # How much the first n branches have grown, for each n.

    def add_block(self, position: int) -> None:
        self._block_positions.append(position)
        self._block_ranks.append(len(self.branches))

    def add_branch(self, branch: Branch, position: int) -> None:
        self.branches.append(branch)
        self.positions.append(position)
        self.sizes.append(INITIAL_SIZE)

    def settle(self) -> None:
        self._sum_growth(self.sizes)
        for _ in range(_MAX_SWEEPS):
            if not self._sweep():
                return
            self._sum_growth(self.sizes)
        self._sum_growth([_LONGEST] * len(self.sizes))
        self._sweep()
        self._sum_growth(self.sizes)

    def block_offset(self, block: Block) -> int:
        return self._block_positions[block.index] + self._growth[self._block_ranks[block.index]]

    def distance(self, number: int) -> int:
        """From the start of a branch to its target."""
        start = self.positions[number] + self._growth[number]
        return self.block_offset(self.branches[number].target) - start

    def offset(self, position: int) -> int:
        return position + self._growth[bisect_left(self.positions, position)]

    def offsets(self, rising: list[int]) -> list[int]:
        """The same as `offset` for each, in one walk."""
        positions, growth = self.positions, self._growth
        result: list[int] = []
        rank = 0
        for position in rising:
            while rank < len(positions) and positions[rank] < position:
                rank += 1
            result.append(position + growth[rank])
        return result

    def _sum_growth(self, sizes: list[int]) -> None:
        total = 0
        self._growth = [0]
        for size in sizes:
            total += size - INITIAL_SIZE
            self._growth.append(total)

    def _sweep(self) -> bool:
        grew = False
        for number in range(len(self.branches)):
            size = self._size_for(self.branches[number], self.distance(number))
            if size > self.sizes[number]:
                self.sizes[number] = size
                grew = True
        return grew

    def _size_for(self, branch: Branch, distance: int) -> int:
        if branch.op is isa.JAL:
            if self._compress and reaches(distance, SHORT_JUMP_REACH):
                return 2
            return 4 if reaches(distance, JUMP_REACH) else 8
        if not reaches(distance, BRANCH_REACH):
            return 8 if reaches(distance - 4, JUMP_REACH) else _LONGEST
        if self._compress and reaches(distance, SHORT_BRANCH_REACH):
            return 2 if has_short_branch(branch.op, branch.rs1, branch.rs2) else 4
        return 4
