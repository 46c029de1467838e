"""Make two versions of a loop, and a branch that chooses between them (LLVM: LoopVersioning)."""

from rvcc.ir.builder import Builder
from rvcc.ir.cfg import split_block
from rvcc.ir.clone import Repair, copy_blocks
from rvcc.ir.nodes import Block, Loop, Value
from rvcc.opt.loops.support.canonical import preheader_of


def version_loop(
    build: Builder, repair: Repair, loop: Loop, condition: Value, chance: int
) -> dict[Block, Block]:
    """The original runs if a condition holds, and keeps its form. Returns the copies of its blocks.

    The condition must be known at the end of the preheader.
    """
    function, header, chooser = build.function, loop.header, preheader_of(loop)
    copies: dict[Value, Value] = {}
    twins = copy_blocks(function, loop.blocks, copies)
    for original, twin in twins.items():
        repair.add_block(original, twin, copies)
    first, second = split_block(function, chooser, []), build.new_block()
    build.block = second
    build.jump(twins[header])
    for phi in header.phis:
        copies[phi].args.append(phi.args[0])
    build.block = chooser
    build.branch(condition, first, second, chance)
    return twins
