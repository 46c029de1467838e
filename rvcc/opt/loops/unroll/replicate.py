"""Lay copies of a loop's body end to end."""

from rvcc.analysis.scev.trip_count import ExitTest
from rvcc.ir.cfg import make_jump
from rvcc.ir.clone import Repair, copy_blocks, redirect
from rvcc.ir.nodes import Block, Loop, Value
from rvcc.opt.loops.support.canonical import latch_of


class Iteration:
    """One copy of a loop's blocks. Its latch leads to its own header until `lead_to` is called."""

    def __init__(self, repair: Repair, loop: Loop, entering: list[Value]) -> None:
        self.function = repair.function
        self.values = dict(zip(loop.header.phis, entering, strict=True))
        self.blocks = copy_blocks(self.function, loop.blocks, self.values)
        self.header = self.blocks[loop.header]
        self.latch = self.blocks[latch_of(loop)]
        # What the header's phis would take for the next iteration.
        self.leaving = [self.values.get(phi.args[1], phi.args[1]) for phi in loop.header.phis]
        for block, twin in self.blocks.items():
            repair.add_block(block, twin, self.values)

    def lead_to(self, target: Block, operands: list[Value]) -> None:
        redirect(self.latch, self.header, target, operands)

    def decide(self, test: ExitTest, stays: bool) -> None:
        block = self.blocks[test.block]
        inside = test.block.succs.index(test.stay)
        make_jump(self.function, block, block.succs[inside if stays else 1 - inside])


def replicate(repair: Repair, loop: Loop, entering: list[Value], count: int) -> list[Iteration]:
    """A chain of iterations, of which the first starts with `entering` for the header's phis.

    The loop itself is left as it was, so that no copy mistakes a later value for an earlier one.
    """
    trips = [Iteration(repair, loop, entering)]
    while len(trips) < count:
        trip = Iteration(repair, loop, trips[-1].leaving)
        trips[-1].lead_to(trip.header, [])
        trips.append(trip)
    return trips
