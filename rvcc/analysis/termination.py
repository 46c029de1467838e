"""Which cycles of the flow graph must end (LLVM: isFinite and isMustProgress).

Legal because: a counter whose constant step is NSW would overflow in an endless run. One with an
odd step takes every value of its width, so it fails any test that some value fails. A FINITE branch
runs only finitely often, unless the program keeps having observable effects.
"""

from typing import Final

from rvcc.analysis.scev.trip_count import Comparison
from rvcc.ir import ops
from rvcc.ir.bounds import limits_of
from rvcc.ir.module import Function
from rvcc.ir.nodes import FINITE, NSW, Block, Loop, Value

MAX_DOMINATORS: Final = 24  # Searched above a latch for a test.


def endless_latches(blocks: list[Block], loops: list[Loop], trust_progress: bool) -> list[Block]:
    """Those of the blocks whose back edges may be taken for ever.

    With `trust_progress`, a run that has observable effects for ever does not count.
    """
    counted = {loop.header for loop in loops if is_counted(loop)}
    return [
        block
        for block in blocks
        for succ in block.succs
        if succ.order <= block.order
        and not (succ in counted and succ.dominates(block))
        and not (trust_progress and _must_progress(block, succ))
    ]


def _must_progress(latch: Block, header: Block) -> bool:
    passed = _always_passed(latch, header) if header.dominates(latch) else [latch]
    return any(block.exit.flags & FINITE for block in passed)


def _always_passed(latch: Block, header: Block) -> list[Block]:
    blocks = [latch]
    while blocks[-1] is not header and len(blocks) < MAX_DOMINATORS:
        blocks.append(blocks[-1].idom)
    return blocks


def is_counted(loop: Loop) -> bool:
    """Whether a counter bounds how often a loop goes round, whatever its inner loops do."""
    header = loop.header
    ways = [index for index, pred in enumerate(header.preds) if loop.contains(pred)]
    odd_steps: dict[Value, Value] = {}
    for phi in header.phis:
        step = phi.args[ways[0]]
        if (step.op is not ops.ADD and step.op is not ops.ADD32) or step.args[0] is not phi:
            continue
        amount = step.args[1]
        if amount.op is ops.CONST and all(phi.args[way] is step for way in ways):
            if step.flags & NSW and amount.imm:
                return True
            if amount.imm & 1:
                odd_steps[phi] = odd_steps[step] = step
    if not odd_steps:
        return False
    for block in _always_passed(loop.latches[0], header):
        if _can_fail(block, loop, odd_steps) and all(map(block.dominates, loop.latches)):
            return True
    return False


def _can_fail(block: Block, loop: Loop, steps: dict[Value, Value]) -> bool:
    """Whether a block leaves the loop on some value of a counter."""
    staying = [succ for succ in block.succs if loop.contains(succ)]
    if block.exit.op is not ops.BRANCH or len(staying) != 1:
        return False
    holds = Comparison(block, staying[0])
    on_left = holds.left in steps
    tested, bound = (holds.left, holds.right) if on_left else (holds.right, holds.left)
    step = steps.get(tested)
    if step is None or loop.contains(bound.block):
        return False
    least, most = limits_of(step.op, loop.target)
    if holds.op is ops.GE:
        return bound.low > least if on_left else bound.high < most
    if holds.op is ops.GEU:
        return not bound.low <= (0 if on_left else -1) <= bound.high
    return least <= bound.low and bound.high <= most


def unbounded_blocks(function: Function) -> set[Block]:
    """Every block on a cycle that has no FINITE branch, and those between two such cycles."""
    left = {block for block in function.blocks if not block.exit.flags & FINITE}
    for forwards in (True, False):
        ways_in = {
            block: sum(other in left for other in (block.preds if forwards else block.succs))
            for block in left
        }
        work = [block for block, count in ways_in.items() if not count]
        while work:
            block = work.pop()
            left.remove(block)
            for other in block.succs if forwards else block.preds:
                if other in left:
                    ways_in[other] -= 1
                    if not ways_in[other]:
                        work.append(other)
    return left
