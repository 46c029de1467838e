"""The register allocator of -O0: two walks, a block at a time (LLVM: regallocfast).

Registers are a cache that is empty at each block's start and after each call. A value that is
live across blocks has a slot of its own, and is stored as soon as it is set.
mypyc makes a plain loop of `zip` only without `strict`.
"""

from typing import Final

from rvcc.riscv.mir.function import Copy, MachineFunction
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.regalloc.moves import move, move_all, new_slot
from rvcc.riscv.registers import FIRST_VIRTUAL, FLOAT_TEMPORARIES, TEMPORARIES

_SHARED: Final = 1 << 40  # As the last use of a value that is live across blocks.
_RESERVED: Final = -1  # As what a register holds, until the instruction that it is for.
_CACHE: Final = frozenset(TEMPORARIES + FLOAT_TEMPORARIES)


def allocate_locally(function: MachineFunction) -> None:
    allocator = _Allocator(function)
    for block in function.blocks:
        allocator.find_last_uses(block)
    allocator.position = 0
    for block in function.blocks:
        allocator.allocate(block)


class _Allocator:
    """Its lists are indexed by half the number of a virtual register."""

    __slots__ = (
        "code", "contents", "free_slots", "function", "hints", "last_uses", "origin", "position",
        "registers", "slots", "start",
    )  # fmt: skip

    def __init__(self, function: MachineFunction) -> None:
        count = function.register_limit >> 1
        self.function = function
        self.last_uses = [0] * count
        self.hints = [0] * count
        self.registers = [0] * count
        self.slots = [0] * count  # A value that has a slot is in it.
        self.contents: dict[int, int] = {}
        self.free_slots: list[int] = []
        self.code: list[Instruction] = []
        self.position = 0
        self.start = 0
        self.origin = 0

    def find_last_uses(self, block: Block) -> None:
        self.start = self.position
        for instruction in block.code:
            self.position += 1
            if isinstance(instruction, Copy):
                for target, source in zip(instruction.targets, instruction.sources):  # noqa: B905
                    if source >= FIRST_VIRTUAL:
                        self._note_use(source)
                    if target < FIRST_VIRTUAL:
                        if source >= FIRST_VIRTUAL and target in _CACHE:
                            self.hints[source >> 1] = target
                    elif 0 < source < FIRST_VIRTUAL:
                        self.last_uses[target >> 1] = self.position
                    else:
                        self.last_uses[target >> 1] = _SHARED
                continue
            if instruction.rs1 >= FIRST_VIRTUAL:
                self._note_use(instruction.rs1)
            if instruction.rs2 >= FIRST_VIRTUAL:
                self._note_use(instruction.rs2)
            if instruction.rs3 >= FIRST_VIRTUAL:
                self._note_use(instruction.rs3)
            if instruction.rd >= FIRST_VIRTUAL and not self.last_uses[instruction.rd >> 1]:
                self.last_uses[instruction.rd >> 1] = self.position

    def _note_use(self, operand: int) -> None:
        is_local = self.start < self.last_uses[operand >> 1] < _SHARED
        self.last_uses[operand >> 1] = self.position if is_local else _SHARED

    def allocate(self, block: Block) -> None:
        code: list[Instruction] = []
        self.code = code
        for instruction in block.code:
            self.position += 1
            self.origin = instruction.origin
            if isinstance(instruction, Copy):
                if instruction.sources and 0 < instruction.sources[0] < FIRST_VIRTUAL:
                    self.function.receipts[code[-1] if code else block] = instruction
                self._copy(instruction)
                continue
            self._read_operands(instruction)
            result = instruction.rd
            if result >= FIRST_VIRTUAL:
                self._release(result)
                instruction.virtual = result
                instruction.rd = self._take(result, result & 1 == 1, None)
                code.append(instruction)
                self._define(result, instruction.rd)
            else:
                if isinstance(instruction, Call):
                    self._spill_all()
                code.append(instruction)
        self._spill_all()
        block.code = code

    def _read_operands(self, instruction: Instruction) -> None:
        first, second, third = instruction.rs1, instruction.rs2, instruction.rs3
        if not 0 <= first < FIRST_VIRTUAL:
            instruction.rs1 = self._read(first, instruction)
        if not 0 <= second < FIRST_VIRTUAL:
            instruction.rs2 = self._read(second, instruction)
        if third:
            instruction.rs3 = self._read(third, instruction)
            self._finish_read(third, instruction.rs3)
        self._finish_read(first, instruction.rs1)
        self._finish_read(second, instruction.rs2)

    def _read(self, operand: int, reader: Instruction) -> int:
        if operand < 0:
            register = self._take(0, self.function.remats[~operand].is_float, reader)
            move(self.function, register, operand, self.origin, self.code)
            return register
        register = self.registers[operand >> 1]
        if not register:
            register = self._take(operand, operand & 1 == 1, reader)
            move(self.function, register, self._slot(operand), self.origin, self.code)
        return register

    def _finish_read(self, operand: int, register: int) -> None:
        if operand < 0:
            del self.contents[register]
        elif operand >= FIRST_VIRTUAL and self.last_uses[operand >> 1] == self.position:
            self._release(operand)

    def _take(self, value: int, is_float: bool, reader: Instruction | None) -> int:
        """A register for `value` (0 for a constant), but none that `reader` has already."""
        contents = self.contents
        choice = self.hints[value >> 1]
        if not choice or choice in contents:
            candidates = FLOAT_TEMPORARIES if is_float else TEMPORARIES
            for choice in candidates:
                if choice not in contents:
                    break
            else:
                choice = self._victim(candidates, reader)
                self._spill(choice)
        contents[choice] = value or _RESERVED
        self.registers[value >> 1] = choice
        return choice

    def _victim(self, candidates: list[int], reader: Instruction | None) -> int:
        victim = latest = 0
        for register in candidates:
            value = self.contents[register]
            is_read = reader is not None and register in (reader.rs1, reader.rs2)
            if value != _RESERVED and not is_read and self.last_uses[value >> 1] > latest:
                victim, latest = register, self.last_uses[value >> 1]
        return victim

    def _define(self, value: int, register: int) -> None:
        last = self.last_uses[value >> 1]
        if last == _SHARED:
            move(self.function, self._slot(value), register, self.origin, self.code)
        elif last == self.position:
            self._release(value)

    def _slot(self, value: int) -> int:
        slot = self.slots[value >> 1]
        if not slot:
            reuses = self.free_slots and self.last_uses[value >> 1] != _SHARED
            slot = self.free_slots.pop() if reuses else new_slot(self.function)
            self.slots[value >> 1] = slot
            if self.last_uses[value >> 1] == _SHARED:
                self.function.own_slots[value >> 1] = slot
        return slot

    def _release(self, value: int) -> None:
        """Forget a value that is dead, or about to be set."""
        index = value >> 1
        if self.registers[index]:
            del self.contents[self.registers[index]]
            self.registers[index] = 0
        if self.slots[index] and self.last_uses[index] != _SHARED:
            # After a longjmp, code that has run once reads its slots again.
            if not self.function.source.calls_setjmp:
                self.free_slots.append(self.slots[index])
            self.slots[index] = 0

    def _spill(self, register: int) -> None:
        value = self.contents.pop(register, _RESERVED)
        if value != _RESERVED:
            self.registers[value >> 1] = 0
            if not self.slots[value >> 1]:
                move(self.function, self._slot(value), register, self.origin, self.code)

    def _spill_all(self) -> None:
        if self.contents:
            for register in list(self.contents):
                self._spill(register)

    def _copy(self, copy: Copy) -> None:
        moves: dict[int, int] = {}
        kept: list[int] = []
        for target, source in zip(copy.targets, copy.sources):  # noqa: B905
            location = source
            if source >= FIRST_VIRTUAL:
                location = self.registers[source >> 1] or self._slot(source)
            if target < FIRST_VIRTUAL:
                moves[target] = location
            elif source in _CACHE and source not in self.contents:
                self.contents[source] = target
                self.registers[target >> 1] = source
                kept.append(target)
            else:
                moves[self._slot(target)] = location
        for target in copy.targets:
            if target < FIRST_VIRTUAL:
                value = self.contents.get(target, _RESERVED)
                if value != _RESERVED and self.last_uses[value >> 1] == self.position:
                    self.registers[value >> 1] = 0
                else:
                    self._spill(target)
                self.contents[target] = _RESERVED
        move_all(self.function, moves, self.origin, self.code)
        for source in copy.sources:
            if source >= FIRST_VIRTUAL and self.last_uses[source >> 1] == self.position:
                self._release(source)
        for target in kept:
            self._define(target, self.registers[target >> 1])
