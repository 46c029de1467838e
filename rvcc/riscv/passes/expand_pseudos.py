"""Turn each `Select` into a branch over one instruction (LLVM: riscv-expand-pseudo).

Cores such as the U74 run that pair in one cycle and never mispredict it.

Legal because: the branch reads its operands before anything is written. Where the allocator could
not give the result the register of the kept value, the other path moves that value.
Needs: the frame, and the final order of the blocks. Cost: linear.
"""

from rvcc.riscv.mir.function import MachineFunction, Select, move_of
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.registers import is_float


def expand_pseudos(function: MachineFunction) -> bool:
    blocks: list[Block] = []
    for block in function.blocks:
        blocks.append(block)
        if any(isinstance(instruction, Select) for instruction in block.code):
            _expand_in(function, block, blocks)
    changed = len(blocks) > len(function.blocks)
    function.blocks = blocks
    return changed


def _expand_in(function: MachineFunction, block: Block, blocks: list[Block]) -> None:
    code, succs, chance, saved_out = block.code, block.succs, block.chance, block.saved_out
    block.code, block.saved_out = [], block.saved_in
    for instruction in code:
        if isinstance(instruction, Select):
            _expand(function, instruction, blocks)
        else:
            blocks[-1].code.append(instruction)
    blocks[-1].succs, blocks[-1].chance, blocks[-1].saved_out = succs, chance, saved_out


def _expand(function: MachineFunction, select: Select, blocks: list[Block]) -> None:
    fork, arm, result = blocks[-1], select.arm, select.rd
    pieces = [[Instruction(arm.op, result, arm.rs1, arm.rs2, arm.imm, arm.origin)]]
    if result != select.rs3:
        move = move_of(function, select.rs3, is_float(result), select.origin)
        move.rd = result
        if result in (select.rs1, select.rs2, arm.rs1, arm.rs2):
            pieces.append([move])
        else:
            fork.code.append(move)
    fork.code.append(Instruction(select.skips, 0, select.rs1, select.rs2, 0, select.origin))
    join = _block_after(fork, [], fork.frequency)
    sides = [_block_after(fork, code, fork.frequency / 2) for code in pieces]
    for side in sides:
        side.succs = [join]
    blocks += [*sides, join]
    fork.succs, fork.chance = [sides[1] if len(sides) > 1 else join, sides[0]], 0.5


def _block_after(fork: Block, code: list[Instruction], frequency: float) -> Block:
    """Its saved registers are said to be the fork's, so that it needs no unwind notes."""
    block = fork.beside(frequency)
    block.code = code
    block.saved_in = block.saved_out = fork.saved_in
    return block
