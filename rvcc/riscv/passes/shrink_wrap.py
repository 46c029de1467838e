"""Shrink-wrapping, for each register separately (LLVM: shrink-wrap). `stack_frame` calls it.

Any set of blocks will do that includes those that need the register, for it is saved on each edge
into the set and restored on each edge out. Three sets are compared by how often they are entered:
those blocks alone, those and all between them (which no path enters twice), and all blocks.
Sets are masks in a list by block, so that all the registers are worked out at once.

Legal because: a register is saved wherever it is live or destroyed, and the frame opens at the same
address each time. It stays open from a slot's first use to its last; once an address in it is
taken, any access, call or loop counts as a use. A function that moves sp or calls `setjmp` is not
wrapped.
"""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.mir.function import (
    OUTGOING,
    SELECT,
    SPILLS,
    MachineFunction,
    edge_frequency,
    operands_of,
)
from rvcc.riscv.mir.machine import Block, Call
from rvcc.riscv.registers import FIRST_VIRTUAL, FRAME, members, set_of
from rvcc.target.tuning import Tuning

# More facts about a block, in the bits of registers that are never saved.
_USES_SLOT: Final = 1 << 0
_TAKES_ADDRESS: Final = 1 << 3
_USES_MEMORY: Final = 1 << 4


def wrap(function: MachineFunction) -> int:
    """Set `saved_in` and `saved_out` of each block, and return all that is saved anywhere."""
    blocks, tuning = function.blocks, function.source.tuning
    preserved = function.registers.preserved
    needs = [_needs(block, preserved) for block in blocks]
    wanted = 0
    for need in needs:
        wanted |= need
    if not wanted & (preserved | FRAME):
        return 0
    if wanted & _USES_SLOT:
        _keep_slots(blocks, needs)
    held = _choose(blocks, [need & preserved for need in needs], wanted & preserved, tuning)
    framed = [FRAME if held[index] else needs[index] & FRAME for index in range(len(blocks))]
    framed = _choose(blocks, framed, FRAME, tuning)
    for index, block in enumerate(blocks):
        block.saved_in = block.saved_out = held[index] | framed[index]
    return wanted


def _needs(block: Block, preserved: int) -> int:
    registers = block.needs
    facts = block.needs & FRAME
    for instruction in block.code:
        registers |= 1 << instruction.rd | 1 << instruction.rs1 | 1 << instruction.rs2
        if isinstance(instruction, Call):
            registers |= instruction.destroyed()
            if instruction.clobbers or instruction.op is isa.ASSEMBLY:
                facts |= _USES_MEMORY
        elif instruction.rs3 or instruction.op is SELECT:
            registers |= set_of(operands_of(instruction))
        elif instruction.op.traits & isa.EFFECT and instruction.op.field != isa.B_FIELD:
            facts |= _USES_MEMORY
        area = instruction.relocation
        if area >= OUTGOING:
            facts |= FRAME
            if area != SPILLS and area != OUTGOING:
                facts |= _USES_SLOT
                if not instruction.op.traits & isa.EFFECT:
                    facts |= _TAKES_ADDRESS
    for succ in block.succs:
        # While a loop runs, which may be for ever, a thread or a signal handler may use a slot.
        if succ.index <= block.index:
            facts |= _USES_MEMORY
    return registers & preserved | facts


def _keep_slots(blocks: list[Block], needs: list[int]) -> None:
    """A slot lives from its first access to its last, which may be through any pointer."""
    after = _propagate(blocks, needs, True)
    for index in range(len(blocks)):
        if after[index] & _TAKES_ADDRESS and needs[index] & _USES_MEMORY:
            needs[index] |= _USES_SLOT
    before = _propagate(blocks, needs, False)
    for index in range(len(blocks)):
        if after[index] & before[index] & _USES_SLOT:
            needs[index] |= FRAME


def _propagate(blocks: list[Block], masks: list[int], forwards: bool) -> list[int]:
    """For each block, the union of the masks of all that lead to it, or that it leads to."""
    reached = masks.copy()
    work = blocks[::-1] if forwards else blocks.copy()
    while work:
        block = work.pop()
        mask = reached[block.index]
        for other in block.succs if forwards else block.preds:
            if mask & ~reached[other.index]:
                reached[other.index] |= mask
                work.append(other)
    return reached


def _choose(blocks: list[Block], needs: list[int], registers: int, tuning: Tuning) -> list[int]:
    always = needs[0]
    for index, block in enumerate(blocks):
        if not block.succs:
            always &= needs[index]
    if always == registers:
        return [registers] * len(blocks)
    after, before = _propagate(blocks, needs, True), _propagate(blocks, needs, False)
    between = [after[index] & before[index] for index in range(len(blocks))]
    separate_entries, between_entries = _entries(blocks, needs), _entries(blocks, between)
    separate = 0
    for register in members(registers):
        if separate_entries[register] < tuning.separate_saves * between_entries[register]:
            separate |= 1 << register
        elif between_entries[register] > tuning.nearly_always:
            always |= 1 << register
    held = [always | needs[index] | between[index] & ~separate for index in range(len(blocks))]
    _share_code(blocks, held, registers)
    return held


def _entries(blocks: list[Block], held: list[int]) -> list[float]:
    """How often each register would be saved."""
    by_mask = {held[0]: 1.0}
    for block in blocks:
        for succ in block.succs:
            saved = held[succ.index] & ~held[block.index]
            if saved:
                by_mask[saved] = by_mask.get(saved, 0.0) + edge_frequency(block, succ)
    entries = [0.0] * FIRST_VIRTUAL
    for saved, frequency in by_mask.items():
        for register in members(saved):
            entries[register] += frequency
    return entries


def _share_code(blocks: list[Block], held: list[int], registers: int) -> None:
    """Restore after a join and save before a branch, if every path through it would do so."""
    for block in blocks:
        if block.preds:
            common = registers
            for pred in block.preds:
                common &= held[pred.index]
            held[block.index] |= common
    for block in reversed(blocks):
        if block.succs:
            common = registers
            for succ in block.succs:
                common &= held[succ.index]
            held[block.index] |= common
