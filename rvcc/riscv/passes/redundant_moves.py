"""Drop moves, reloads, stores to slots and small constants that change nothing.

Allocation leaves them where a value is in two places at once, for it knows of only one. Each
location is given a name for what it holds, along paths without joins.

Legal because: an instruction goes only if its target already holds that value. Nothing is known
after a call or of the scratch registers, and an edge keeps only what is known of caller-saved
registers, which prologues and epilogues leave alone.
Needs: physical registers, and no frame yet.
"""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.mir.function import SPILLS, MachineFunction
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

# A small number is its own name. Other values are named from here up.
_FIRST_NAME: Final = 4096
_LASTING: Final = frozenset(TEMPORARIES + FLOAT_TEMPORARIES)


def drop_redundant_moves(function: MachineFunction) -> bool:
    walk = _Walk()
    inherited: dict[Block, dict[int, int]] = {}
    for block in function.blocks:
        walk.held = inherited.pop(block, {ZERO: 0})
        block.code = [instruction for instruction in block.code if walk.changes(instruction)]
        for succ in block.succs:
            if len(succ.preds) == 1:
                inherited[succ] = walk.held_on_edge(block, succ)
    return True


class _Walk:
    """`held` has names by register, or by FIRST_VIRTUAL plus the offset of a spill slot."""

    __slots__ = ("held", "last_name")

    def __init__(self) -> None:
        self.held: dict[int, int] = {}
        self.last_name = _FIRST_NAME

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
        elif op is isa.FSGNJ_D and source == instruction.rs2:
            return self._copy(target, source)
        elif isinstance(instruction, Call):
            # What is kept here may be found changed after a longjmp, so nothing is.
            self.held = {ZERO: 0}
        if target:
            self.held.pop(target, 0)
        return True

    def _copy(self, target: int, source: int) -> bool:
        name = self.held.get(source)
        if name is None:
            name = self.last_name = self.last_name + 1
            self._set(source, name)
        return self._set(target, name)

    def _set(self, location: int, name: int) -> bool:
        if self.held.get(location) == name:
            return False
        if location != SCRATCH and location != FLOAT_SCRATCH and location != SP:
            self.held[location] = name
        return True

    def held_on_edge(self, block: Block, succ: Block) -> dict[int, int]:
        """The frame may close on an edge, so only the registers that it leaves alone count."""
        held = {place: name for place, name in self.held.items() if place in _LASTING}
        held[ZERO] = 0
        if len(block.succs) == 2:
            test = block.code[-1]
            is_equal = test.op is (isa.BEQ if succ is block.succs[0] else isa.BNE)
            if is_equal and test.rs2 in held and test.rs1 in _LASTING:
                held[test.rs1] = held[test.rs2]
        return held
