"""Interference: which registers of one class are in use at each position (LLVM: LiveRegMatrix).

A mask for each position answers for all registers at once, and a mask for each block answers for
a segment that runs through it. Masks have a bit for each of the class's 32 registers.
"""

from typing import Final

from rvcc.riscv import registers
from rvcc.riscv.mir.function import Copy
from rvcc.riscv.mir.machine import Block, Call
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.webs import UNPLACED, Bundle, Segment
from rvcc.riscv.registers import FIRST_FLOAT, FIRST_VIRTUAL, FRAME_POINTER, RA, set_of

_ALL: Final = (1 << 32) - 1


class Occupancy:
    """`base` is the number of the class's first register.

    `paid` has, for each register, the share of calls that save and restore it already.
    """

    __slots__ = (
        "allowed", "base", "calling", "costs", "fixed", "fixed_in", "order", "owners", "paid",
        "paid_frame", "points", "taken_in", "temporaries", "through", "wanted_in",
    )  # fmt: skip

    def __init__(self, liveness: Liveness, is_float: bool) -> None:
        function = liveness.function
        self.costs = function.source.target.costs
        self.base = FIRST_FLOAT if is_float else 0
        temporaries = function.registers.float_temporaries if is_float else registers.TEMPORARIES
        saved = function.registers.float_saved if is_float else [RA, *registers.SAVED]
        reserved = FRAME_POINTER if function.moves_stack else 0
        self.order = [each - self.base for each in temporaries + saved if each != reserved]
        self.allowed = set_of(self.order)
        self.temporaries = set_of(self.order[: len(temporaries)])
        self.paid = [float(self.temporaries >> register & 1) for register in range(32)]
        self.paid_frame = 0.0
        self.calling: list[Block] = []
        count = len(function.blocks)
        self.fixed = [0] * liveness.starts[count]  # By calls and their conventions.
        self.fixed_in = [0] * count
        self.wanted_in = [0] * count  # By the webs that a copy ties to a physical register.
        self.taken_in = [0] * count
        self.through = [0] * count  # What `points` leaves out: segments that fill the block.
        self.owners: list[dict[Segment, Bundle]] = [{} for _ in range(count)]
        self._find_fixed(liveness)
        self.points = self.fixed.copy()

    def _find_fixed(self, liveness: Liveness) -> None:
        for block in liveness.function.blocks:
            first = position = liveness.starts[block.index]
            for instruction in block.code:
                position += 2
                if isinstance(instruction, Call):
                    reads = instruction.reads >> self.base & _ALL
                    clobbers = instruction.clobbers >> self.base & _ALL
                    self._fix(block.index, position - 1, position + 1, reads)
                    self._fix(block.index, position + 1, position + 2, clobbers)
                    if instruction.rd:
                        self.calling.append(block)
                        self.paid_frame = max(self.paid_frame, block.reach)
                elif isinstance(instruction, Copy):
                    start = first if position == first + 2 else position - 1
                    for source in instruction.sources:
                        if self.is_physical(source):
                            self._fix(block.index, start, position + 1, 1 << source - self.base)
        if not self.base:
            self.paid[RA] = self.paid_frame

    def is_physical(self, operand: int) -> bool:
        """Whether it is a register of this class."""
        return 0 < operand < FIRST_VIRTUAL and self.base <= operand < self.base + 32

    def _fix(self, block: int, start: int, end: int, mask: int) -> None:
        self.fixed_in[block] |= mask
        for position in range(start, end):
            self.fixed[position] |= mask

    def busy(self, segment: Segment) -> int:
        block = segment.block.index
        if segment.live_in and segment.live_out:
            return self.taken_in[block] | self.fixed_in[block]
        return self.through[block] | union(self.points, segment.start, segment.end)

    def unavailable(self, segment: Segment) -> int:
        """The registers that no eviction can free."""
        mask = self.fixed_in[segment.block.index]
        if not mask or (segment.live_in and segment.live_out):
            return mask
        return union(self.fixed, segment.start, segment.end)

    def price(self, register: int, reach: float) -> float:
        """What it adds to a call of the function, to use `register` in that share of them."""
        if reach <= self.paid[register]:
            return 0.0
        return self.costs.save * (reach - self.paid[register]) + self.frame_price(reach)

    def frame_price(self, reach: float) -> float:
        return self.costs.frame * max(reach - self.paid_frame, 0.0)

    def take(self, bundle: Bundle, register: int) -> None:
        bit = 1 << register
        points = self.points
        for segment in bundle.segments:
            block = segment.block.index
            segment.register = self.base + register
            self.owners[block][segment] = bundle
            self.taken_in[block] |= bit
            if segment.live_in and segment.live_out:
                self.through[block] |= bit
            else:
                for position in range(segment.start, segment.end):
                    points[position] |= bit
            if segment.block.reach > self.paid[register]:
                self.paid[register] = segment.block.reach
                self.paid_frame = max(self.paid_frame, segment.block.reach)
        bundle.web.register = self.base + register

    def release(self, bundle: Bundle) -> None:
        for segment in bundle.segments:
            block, register = segment.block.index, segment.register
            others = ~(1 << register - self.base)
            segment.register = UNPLACED
            del self.owners[block][segment]
            if segment.live_in and segment.live_out:
                self.through[block] &= others
            else:
                for position in range(segment.start, segment.end):
                    self.points[position] &= others
            for other in self.owners[block]:
                if other.register == register:
                    break
            else:
                self.taken_in[block] &= others

    def conflicts(self, bundle: Bundle, choices: int) -> dict[Bundle, None]:
        """The bundles that have one of these registers at some position of this one."""
        conflicts: dict[Bundle, None] = {}
        for segment in bundle.segments:
            if self.taken_in[segment.block.index] & choices:
                for other, owner in self.owners[segment.block.index].items():
                    overlaps = other.start < segment.end and segment.start < other.end
                    if overlaps and choices >> other.register - self.base & 1:
                        conflicts[owner] = None
        return conflicts


def union(masks: list[int], start: int, end: int) -> int:
    mask = 0
    for position in range(start, end):
        mask |= masks[position]
    return mask
