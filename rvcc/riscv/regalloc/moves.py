"""Sequentialisation of parallel moves.

A location is a physical register, a spill slot (FIRST_SLOT plus its offset in the SPILLS area), or,
as a source only, the negative number of a remat.
"""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.mir.function import SPILLS, MachineFunction
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import FIRST_FLOAT, FIRST_VIRTUAL, FLOAT_SCRATCH, SCRATCH, SP

FIRST_SLOT: Final = FIRST_VIRTUAL


def new_slot(function: MachineFunction) -> int:
    size = function.registers.widest
    return FIRST_SLOT + function.reserve(SPILLS, size, size)


def move(
    function: MachineFunction, target: int, source: int, origin: int, code: list[Instruction]
) -> None:
    registers = function.registers
    if target < FIRST_SLOT:
        if source < 0:
            function.remats[~source].make(target, origin, code)
        elif source >= FIRST_SLOT:
            code.append(_access(registers.load_of(target), target, 0, source, origin))
        elif target < FIRST_FLOAT:
            code.append(Instruction(isa.ADDI, target, source, 0, 0, origin))
        else:
            code.append(Instruction(registers.float_move, target, source, source, 0, origin))
    elif 0 <= source < FIRST_SLOT:
        code.append(_access(registers.store_of(source), 0, source, target, origin))
    else:
        # A slot has no type, so it is copied through the wider register.
        as_float = (
            function.remats[~source].is_float if source < 0 else registers.widest > registers.word
        )
        relay = FLOAT_SCRATCH if as_float else SCRATCH
        move(function, relay, source, origin, code)
        move(function, target, relay, origin, code)


def _access(op: isa.Opcode, rd: int, rs2: int, slot: int, origin: int) -> Instruction:
    access = Instruction(op, rd, SP, rs2, slot - FIRST_SLOT, origin)
    access.relocation = SPILLS
    return access


def move_all(
    function: MachineFunction, moves: dict[int, int], origin: int, code: list[Instruction]
) -> None:
    """Give each key of `moves` what its value held before any of them. This empties `moves`."""
    if len(moves) == 1:
        target, source = moves.popitem()
        if target != source:
            move(function, target, source, origin, code)
        return
    readers: dict[int, int] = {}
    for target in list(moves):
        source = moves[target]
        if source == target:
            del moves[target]
        else:
            readers[source] = readers.get(source, 0) + 1
    for target in list(moves):
        while target in moves and not readers.get(target, 0):
            source = moves.pop(target)
            move(function, target, source, origin, code)
            readers[source] -= 1
            target = source
    for target in list(moves):
        if target in moves:
            _rotate(function, target, moves, origin, code)


def _rotate(
    function: MachineFunction,
    first: int,
    moves: dict[int, int],
    origin: int,
    code: list[Instruction],
) -> None:
    """Make the moves of one cycle."""
    cycle = [first]
    while (source := moves.pop(cycle[-1])) != first:
        cycle.append(source)
    if max(cycle) < FIRST_SLOT:
        spare = SCRATCH if first < FIRST_FLOAT else FLOAT_SCRATCH
    else:
        # An access to a slot may need the scratch registers itself.
        spare = function.spare_slot = function.spare_slot or new_slot(function)
    move(function, spare, first, origin, code)
    cycle.append(spare)
    for index in range(len(cycle) - 1):
        move(function, cycle[index], cycle[index + 1], origin, code)
