"""The allocator of -O2: priority-based, with coalescing, splitting and rematerialisation.

Needs: no critical edge, and `divide_long_blocks`.
Cost: linear, since blocks are short and only so many values pass through each.
"""

from typing import Final

from rvcc.regalloc.assign import assign
from rvcc.regalloc.coalesce import coalesce
from rvcc.regalloc.hoisting import offer_registers
from rvcc.regalloc.liveness import Liveness
from rvcc.regalloc.rewrite import rewrite
from rvcc.rv64.draft import Draft
from rvcc.rv64.machine import Block, Call

_LONGEST_BLOCK: Final = 300


def allocate(draft: Draft) -> None:
    liveness = Liveness(draft, offer_registers(draft))
    coalesce(liveness)
    assign(liveness, False)
    assign(liveness, True)
    rewrite(liveness)


def divide_long_blocks(draft: Draft) -> None:
    """This bounds each search through a block. Calls stay with the copies around them."""
    blocks: list[Block] = []
    for block in draft.blocks:
        blocks.append(block)
        code = block.code
        if len(code) <= _LONGEST_BLOCK:
            continue
        succs, chance = block.succs, block.chance
        block.code = []
        for index, instruction in enumerate(code):
            last = blocks[-1]
            beside_call = isinstance(instruction, Call) or isinstance(code[index - 1], Call)
            if len(last.code) >= _LONGEST_BLOCK and not beside_call:
                blocks.append(block.beside(block.frequency))
                last.succs = [blocks[-1]]
            blocks[-1].code.append(instruction)
        blocks[-1].succs, blocks[-1].chance = succs, chance
    if len(blocks) > len(draft.blocks):
        draft.blocks = blocks
        draft.link_blocks()
