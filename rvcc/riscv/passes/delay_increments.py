"""Delay an increment past the last use of the old value (LLVM: machine-scheduler, CopyConstrain).

In `next = p + 8; x = load p`, both pointers are live at once, and the phi that joins them costs a
move. The addition moves below the load. An access through `next` does not hold it back, since it
can use `p` and add the 8 to its offset.

Legal because: only pure instructions move, down within their block, and never past a reader or past
the phis' copy, which may set their operands again. None lands between a call and the copies around
it, where physical registers are live.
Needs: virtual registers. Cost: linear.
"""

from rvcc.riscv import isa
from rvcc.riscv.mir.function import (
    SELECT,
    MachineFunction,
    is_access,
    is_movable,
    operands_of,
    phis_by_operand,
)
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.target.target import fits_immediate


def delay_increments(function: MachineFunction) -> bool:
    phis = phis_by_operand(function)
    changed = False
    for block in function.blocks:
        for instruction in block.code:
            if instruction.rd in phis and is_movable(instruction):
                changed |= _delay_in(block, phis)
                break
    return changed


def _may_follow(instruction: Instruction) -> bool:
    """Nothing may come after a branch or a phi's copy, or between a call and its registers."""
    op = instruction.op
    return (op is SELECT or not op.traits & isa.PSEUDO) and op.field != isa.B_FIELD


def _delay_in(block: Block, phis: dict[int, int]) -> bool:
    last_reads: dict[int, int] = {}
    callees: set[int] = set()  # Delayed, one would split its call from the argument copies.
    for index, instruction in enumerate(block.code):
        if instruction.op is isa.JALR:
            callees.add(instruction.rs1)
        elif _may_follow(instruction):
            for operand in operands_of(instruction):
                last_reads[operand] = index
    code: list[Instruction] = []
    waiting: dict[int, Instruction] = {}  # By result.
    due: dict[int, list[int]] = {}  # Results, by the place that they are to follow.
    changed = False
    for index, instruction in enumerate(block.code):
        if waiting:
            changed |= _fold_into_offset(instruction, waiting.get(instruction.rs1))
            code += [waiting.pop(each) for each in operands_of(instruction) if each in waiting]
        place = -1
        if instruction.rd in phis and instruction.rd not in callees and is_movable(instruction):
            place = last_reads.get(phis[instruction.rd], -1)
            if not instruction.rs2:
                place = max(place, last_reads.get(instruction.rs1, -1))
        if place > index:
            waiting[instruction.rd] = instruction
            due.setdefault(place, []).append(instruction.rd)
        else:
            code.append(instruction)
        if index in due:
            code += [waiting.pop(each) for each in due[index] if each in waiting]
    changed |= code != block.code
    block.code = code
    return changed


def _fold_into_offset(access: Instruction, update: Instruction | None) -> bool:
    """Let a load or store add what `update` would have added to its base."""
    if update is None or update.op is not isa.ADDI or not is_access(access):
        return False
    if not fits_immediate(access.imm + update.imm):
        return False
    access.rs1 = update.rs1
    access.imm += update.imm
    return True
