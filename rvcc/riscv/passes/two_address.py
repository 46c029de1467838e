"""Tie each `Select` to the register that it may leave alone (LLVM: two-address-instruction).

The value that is kept is first copied to the result's register. The allocator removes that copy if
the value dies there, so of two plain values the select keeps the one that does.

Legal because: the copy and the select together set the result as the select did. An operand is
renamed to the result only where both hold the same value.
Needs: virtual registers, each set once but for phis. Cost: linear.
"""

from rvcc.riscv import isa
from rvcc.riscv.mir.function import (
    Copy,
    MachineFunction,
    Select,
    is_move,
    operands_of,
    phis_by_operand,
    replace_operand,
)
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.registers import FIRST_VIRTUAL, ZERO


def tie_selects(function: MachineFunction) -> bool:
    blocks = [
        block for block in function.blocks if any(isinstance(it, Select) for it in block.code)
    ]
    if blocks:
        tying = _Tying(function)
        for block in blocks:
            tying.run(block)
    return bool(blocks)


class _Tying:
    def __init__(self, function: MachineFunction) -> None:
        self.function = function
        self.phis = phis_by_operand(function)
        self.last_reader: dict[int, Instruction] = {}
        self.homes: dict[int, Block] = {}
        for block in function.blocks:
            for instruction in block.code:
                self.homes[instruction.rd] = block
                for operand in operands_of(instruction):
                    self.last_reader[operand] = instruction
        for block in function.blocks:
            if block.code and isinstance(copy := block.code[-1], Copy) and block.succs:
                self.homes.update(dict.fromkeys(copy.targets, block.succs[0]))

    def run(self, block: Block) -> None:
        code: list[Instruction] = []
        for instruction in block.code:
            if isinstance(instruction, Select):
                self._choose_sides(instruction, block)
                kept, result = instruction.rs3, instruction.rd
                code.append(Copy([result], [kept], instruction.origin))
                if self._merit(kept, instruction, block) > 0:
                    replace_operand(instruction, kept, result)
                instruction.rs3 = result
            code.append(instruction)
        block.code = code

    def _choose_sides(self, select: Select, block: Block) -> None:
        arm = select.arm
        if not is_move(arm):
            return
        if self._merit(arm.rs1, select, block) > self._merit(select.rs3, select, block):
            select.skips = isa.OPPOSITE[select.skips]
            arm.rs1, select.rs3 = select.rs3, arm.rs1
            if arm.op is not isa.ADDI:
                arm.rs2 = arm.rs1
        if arm.rs1 < 0:
            step, *more = self.function.remats[~arm.rs1].steps
            if not more and not step.relocation and step.op is isa.ADDI and step.rs1 == ZERO:
                arm.rs1, arm.imm = ZERO, step.imm

    def _merit(self, operand: int, select: Select, block: Block) -> int:
        """How likely it is that keeping an operand takes no move. A guess is harmless."""
        if operand < FIRST_VIRTUAL:
            return -1
        if self.phis.get(select.rd) == operand:
            return 2
        home = self.homes.get(operand)
        dies = self.last_reader[operand] is select and home is not None and home.loop is block.loop
        return int(dies)
