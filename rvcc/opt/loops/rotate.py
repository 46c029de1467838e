"""Loop rotation (LLVM: loop-rotate): move the test of a loop from its top to its bottom.

A copy of the header guards the loop, and the header itself becomes the latch. That saves a jump
in every iteration, and lets later passes assume that the body runs at least once. A loop of one
block is rotated only if that decides its test, which then no longer closes a loop.

Legal because: every path runs the same instructions on the same values; only the first run of the
header is in a copy.
Changes: the flow graph. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.clone import Repair, can_copy, copy_blocks, copy_for, operands_from, redirect
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Loop
from rvcc.opt.loops.support.canonical import latch_of, preheader_of, prepare_loops


def rotate_loops(function: Function) -> bool:
    chosen = [loop for loop in prepare_loops(function) if _tests_at_top(loop)]
    if not chosen:
        return False
    repair = Repair(function)
    for loop in chosen:
        header, preheader = loop.header, preheader_of(loop)
        if header is latch_of(loop):
            copy_for([preheader], header, repair)
            continue
        copies = dict(zip(header.phis, operands_from(preheader, header), strict=True))
        guard = copy_blocks(function, [header], copies)[header]
        redirect(preheader, header, guard, [])
        repair.add_block(header, guard, copies)
    repair.finish()
    return True


def _tests_at_top(loop: Loop) -> bool:
    header = loop.header
    if not _may_leave(header, loop):
        return False
    if _may_leave(latch_of(loop), loop) and not _is_decided_on_repeating(loop):
        return False
    return len(header.body) <= loop.tuning.rotated_size and can_copy(header)


def _is_decided_on_repeating(loop: Loop) -> bool:
    """Whether its only block tests a phi that the back edge makes a constant."""
    header = loop.header
    test = header.exit.args[0]
    if header is not latch_of(loop) or test.op not in ops.INVERSE:
        return False
    again = [arg.args[1] if arg in header.phis else arg for arg in test.args]
    return all(arg.op is ops.CONST for arg in again)


def _may_leave(block: Block, loop: Loop) -> bool:
    if block.exit.op is not ops.BRANCH:
        return False
    return not (loop.contains(block.succs[0]) and loop.contains(block.succs[1]))
