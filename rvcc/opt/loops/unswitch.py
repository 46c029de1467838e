"""Loop unswitching (LLVM: simple-loop-unswitch): move an invariant branch out of a small loop.

The loop is copied, the preheader chooses a copy, and each copy keeps one way of the branch.

Legal because: the condition is computed from values that the loop does not change. The IR has no
poison, so to branch on it is safe even if the loop would never have reached the branch.
Changes: the flow graph. Cost: linear in the code it adds, which `room_to_grow` bounds.
"""

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import make_jump
from rvcc.ir.clone import Repair
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Loop
from rvcc.opt.loops.support.canonical import (
    is_copyable,
    preheader_of,
    prepare_loops,
    room_to_grow,
    size_of,
)
from rvcc.opt.loops.support.versioning import version_loop


def unswitch(function: Function) -> bool:
    build = Builder(function, optimise=False)
    repair = Repair(function)
    tuning = function.tuning
    room = room_to_grow(function, tuning.unswitch_growth, tuning.unswitch_share)
    copied: set[Loop] = set()
    for loop in prepare_loops(function, weigh=True):
        size = size_of(loop)
        if size > min(room, tuning.unswitched_size) or not is_copyable(loop):
            continue
        block = _invariant_branch(loop)
        if block is None or (loop.children and not _guards_inner_loop(block, loop, copied)):
            continue
        _split(build, repair, loop, block)
        copied.add(loop)
        room -= size
    if not copied:
        return False
    repair.finish()
    return True


def _invariant_branch(loop: Loop) -> Block | None:
    for block in loop.blocks:
        if block.exit.op is ops.BRANCH and 2 * block.frequency >= loop.header.frequency:
            condition = block.exit.args[0]
            inputs = condition.args if condition.op in ops.INVERSE else [condition]
            if not any(loop.contains(value.block) for value in inputs):
                return block
    return None


def _guards_inner_loop(block: Block, loop: Loop, copied: set[Loop]) -> bool:
    """Then only one copy keeps the inner loop, and the nest may then suit unroll-and-jam."""
    inner = loop.children[0]
    if len(loop.children) > 1 or inner.children or inner in copied:
        return False
    is_guard = any(len(succ.preds) == 1 and succ.dominates(inner.header) for succ in block.succs)
    return is_guard and size_of(loop) - size_of(inner) <= loop.tuning.unswitched_outer_size


def _split(build: Builder, repair: Repair, loop: Loop, block: Block) -> None:
    function = build.function
    build.block, build.origin = preheader_of(loop), block.exit.origin
    condition = block.exit.args[0]
    if loop.contains(condition.block):
        condition = build.binary(condition.op, condition.args[0], condition.args[1])
    twins = version_loop(build, repair, loop, condition, block.exit.imm)
    make_jump(function, block, block.succs[0])
    make_jump(function, twins[block], twins[block].succs[1])
