"""Splitting of long blocks (LLVM: none; it bounds the allocator's searches instead).

The allocator searches within a block, so it takes linear time only if blocks are short.

Legal because: a call stays with the copies around it, so no physical register is live across a cut.
"""

from rvcc.riscv.mir.function import Copy, MachineFunction
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.registers import FIRST_VIRTUAL


def split_long_blocks(function: MachineFunction) -> bool:
    longest = function.source.tuning.longest_block
    blocks: list[Block] = []
    for block in function.blocks:
        blocks.append(block)
        code = block.code
        if len(code) <= longest:
            continue
        succs, chance = block.succs, block.chance
        block.code = []
        for instruction in code:
            last = blocks[-1]
            if len(last.code) >= longest and not _awaits_registers(instruction):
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
