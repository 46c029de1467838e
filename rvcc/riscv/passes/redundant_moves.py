"""Redundant move elimination (LLVM: machine-cp, riscv-copyelim).

The allocator tracks one location for each value, so it leaves moves, spills, reloads and small
constants whose target already holds the value. This finds them by value numbering of registers and
spill slots, over extended basic blocks.

Legal because: an instruction goes only if its target already holds that value. Nothing is known
after a call or of the scratch registers, and an edge keeps only what is known of caller-saved
registers, which prologues and epilogues leave alone.
Needs: physical registers, and no frame yet.
"""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.mir.function import SPILLS, MachineFunction, is_move
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.registers import (
    FIRST_VIRTUAL,
    FLOAT_SCRATCH,
    FLOAT_TEMPORARIES,
    SCRATCH,
    SP,
    TEMPORARIES,
    ZERO,
)

# A small constant is its own value number. Other values are numbered from here up.
_FIRST_NUMBER: Final = 4096
_TEMPORARIES: Final = frozenset(TEMPORARIES + FLOAT_TEMPORARIES)


def drop_redundant_moves(function: MachineFunction) -> bool:
    numbering = _ValueNumbering()
    inherited: dict[Block, dict[int, int]] = {}
    changed = False
    for block in function.blocks:
        numbering.held = inherited.pop(block, {ZERO: 0})
        code = [instruction for instruction in block.code if numbering.changes(instruction)]
        changed |= len(code) < len(block.code)
        block.code = code
        for succ in block.succs:
            if len(succ.preds) == 1:
                inherited[succ] = numbering.held_on_edge(block, succ)
    return changed


class _ValueNumbering:
    """`held` has value numbers by register, or by FIRST_VIRTUAL plus the offset of a spill slot."""

    __slots__ = ("held", "last_number")

    def __init__(self) -> None:
        self.held: dict[int, int] = {}
        self.last_number = _FIRST_NUMBER

    def changes(self, instruction: Instruction) -> bool:
        op, target, source = instruction.op, instruction.rd, instruction.rs1
        if instruction.relocation == SPILLS:
            slot = FIRST_VIRTUAL + instruction.imm
            return self._copy(target, slot) if target else self._copy(slot, instruction.rs2)
        if op is isa.ADDI and not instruction.relocation:
            if source == ZERO:
                return self._set(target, instruction.imm)
            if instruction.imm == 0:
                return self._copy(target, source)
        elif is_move(instruction):
            return self._copy(target, source)
        elif isinstance(instruction, Call):
            # A longjmp may return here with any location changed, so forget them all.
            self.held = {ZERO: 0}
        if target:
            self.held.pop(target, 0)
        return True

    def _copy(self, target: int, source: int) -> bool:
        number = self.held.get(source)
        if number is None:
            number = self.last_number = self.last_number + 1
            self._set(source, number)
        return self._set(target, number)

    def _set(self, location: int, number: int) -> bool:
        if self.held.get(location) == number:
            return False
        if location != SCRATCH and location != FLOAT_SCRATCH and location != SP:
            self.held[location] = number
        return True

    def held_on_edge(self, block: Block, succ: Block) -> dict[int, int]:
        """An epilogue may be put on the edge, so only caller-saved registers keep their values."""
        held = {place: number for place, number in self.held.items() if place in _TEMPORARIES}
        held[ZERO] = 0
        if len(block.succs) == 2:
            test = block.code[-1]
            is_equal = test.op is (isa.BEQ if succ is block.succs[0] else isa.BNE)
            if is_equal and test.rs2 in held and test.rs1 in _TEMPORARIES:
                held[test.rs1] = held[test.rs2]
        return held
