"""The allocator of -O2: priority-based, with coalescing, splitting and rematerialisation.

Needs: no critical edge, and `split_long_blocks`.
Cost: linear, since blocks are short and only so many values pass through each.
"""

from typing import Final

from rvcc.riscv.mir.function import Copy, MachineFunction
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.regalloc.assign import assign
from rvcc.riscv.regalloc.coalesce import coalesce
from rvcc.riscv.regalloc.constant_hoisting import offer_registers
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.rewrite import rewrite
from rvcc.riscv.registers import FIRST_VIRTUAL

_LONGEST_BLOCK: Final = 300


def allocate(function: MachineFunction) -> None:
    liveness = Liveness(function, offer_registers(function))
    coalesce(liveness)
    assign(liveness, False)
    assign(liveness, True)
    rewrite(liveness)


def split_long_blocks(function: MachineFunction) -> bool:
    """This bounds each search through a block. Calls stay with the copies around them."""
    blocks: list[Block] = []
    for block in function.blocks:
        blocks.append(block)
        code = block.code
        if len(code) <= _LONGEST_BLOCK:
            continue
        succs, chance = block.succs, block.chance
        block.code = []
        for instruction in code:
            last = blocks[-1]
            if len(last.code) >= _LONGEST_BLOCK and not _awaits_registers(instruction):
                blocks.append(block.beside(block.frequency))
                last.succs = [blocks[-1]]
            blocks[-1].code.append(instruction)
        blocks[-1].succs, blocks[-1].chance = succs, chance
    if len(blocks) == len(function.blocks):
        return False
    function.blocks = blocks
    function.link_blocks()
    return True


def _awaits_registers(instruction: Instruction) -> bool:
    """Whether it reads physical registers that the instruction before it has set."""
    if isinstance(instruction, Copy):
        return any(0 < source < FIRST_VIRTUAL for source in instruction.sources)
    return isinstance(instruction, Call) and instruction.reads != 0
