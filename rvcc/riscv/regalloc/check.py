"""A symbolic check of an allocation, after the one in regalloc2. RVCC_VERIFY turns it on.

It runs the allocated code on names instead of numbers: each register and slot holds the set of
the original operands whose current value it has. Each instruction must find its operands where it
now looks for them, along every path. A copy only renames, so it is applied after the moves.
"""

from typing import Final

from rvcc.diagnostics.locations import line_of
from rvcc.riscv import isa
from rvcc.riscv.mir.function import SPILLS, Copy, MachineFunction, is_move, operands_of
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.regalloc.moves import FIRST_SLOT
from rvcc.riscv.registers import FIRST_VIRTUAL, GP, SCRATCH, SP, TP, ZERO, members, name_of

State = dict[int, frozenset[int]]

_CONSTANT_REGISTERS: Final = (ZERO, SP, GP, TP)
_NOTHING: Final[frozenset[int]] = frozenset()


class AllocationError(Exception):
    """A fault in the compiler, not in the program."""


class _Original:
    """An instruction as it was before allocation."""

    __slots__ = ("instruction", "sources", "targets")

    def __init__(self, instruction: Instruction) -> None:
        self.instruction = instruction
        if isinstance(instruction, Copy):
            self.targets, self.sources = instruction.targets.copy(), instruction.sources.copy()
        else:
            self.targets, self.sources = [instruction.rd], operands_of(instruction)


class Checker:
    """Make one just before allocating, and call `check` just after."""

    def __init__(self, function: MachineFunction) -> None:
        self.function = function
        function.link_blocks()
        self.originals = {
            block: [_Original(each) for each in block.code] for block in function.blocks
        }
        self.unchecked = _maybe_unset(self.originals) if function.source.labels else set()
        # What the steps of remats compute has a negative name, the same for the same steps.
        self.steps: dict[tuple[isa.Opcode, int, str, int, int], int] = {}
        self.made: list[int] = []
        for remat in function.remats:
            code: list[Instruction] = []
            remat.make(FIRST_VIRTUAL, 0, code)
            state: State = {}
            for step in code:
                self._run_added(step, state)
            self.made.append(min(state[FIRST_VIRTUAL]))

    def check(self) -> None:
        """Raise `AllocationError` unless the code still computes what it did."""
        blocks = self.function.blocks
        states = {blocks[0]: {register: frozenset([register]) for register in range(FIRST_SLOT)}}
        stale = {blocks[0]}
        while stale:
            for block in blocks:
                if block in stale:
                    stale.remove(block)
                    state = self._run(block, states[block].copy())
                    for succ in block.succs:
                        met = _meet(states.get(succ, state), state)
                        if met != states.get(succ):
                            states[succ] = met
                            stale.add(succ)

    def _run(self, block: Block, state: State) -> State:
        done = 0
        kept = {each.instruction: index for index, each in enumerate(self.originals[block])}
        for instruction in block.code:
            index = kept.get(instruction)
            if index is None:
                self._run_added(instruction, state)
                continue
            self._rename_all(self.originals[block][done:index], state)
            self._run_original(self.originals[block][index], state)
            done = index + 1
        self._rename_all(self.originals[block][done:], state)
        return state

    def _name(self, operand: int) -> int:
        return self.made[~operand] if operand < 0 else operand

    def _rename_all(self, copies: list[_Original], state: State) -> None:
        for copy in copies:
            if not isinstance(copy.instruction, Copy):
                raise AllocationError(f"@{self.function.name}: a {copy.instruction.op!r} is lost")
            aliases: dict[int, list[int]] = {}
            for target, source in zip(copy.targets, copy.sources, strict=True):
                aliases.setdefault(self._name(source), []).append(target)
            targets = frozenset(copy.targets)
            for location, names in state.items():
                gained = [target for name in names for target in aliases.get(name, [])]
                state[location] = (names - targets).union(gained)

    def _run_added(self, instruction: Instruction, state: State) -> None:
        op, source = instruction.op, instruction.rs1
        if instruction.relocation == SPILLS:
            slot = FIRST_SLOT + instruction.imm
            if op.field == isa.S_FIELD:
                state[slot] = state.get(instruction.rs2, _NOTHING)
            else:
                state[instruction.rd] = state.get(slot, _NOTHING)
        elif is_move(instruction):
            state[instruction.rd] = state.get(source, _NOTHING)
        else:
            is_fixed = source in _CONSTANT_REGISTERS
            base = source if is_fixed else min(state.get(source, _NOTHING), default=1)
            if instruction.symbol:
                base = 0
            key = (op, instruction.imm, instruction.symbol, instruction.relocation, base)
            state[instruction.rd] = frozenset([self.steps.setdefault(key, ~len(self.steps))])

    def _run_original(self, original: _Original, state: State) -> None:
        instruction = original.instruction
        for operand, register in zip(original.sources, operands_of(instruction), strict=True):
            if not 0 <= operand < FIRST_VIRTUAL:
                self._require(self._name(operand), register, instruction, state)
        if instruction.rs1 == SCRATCH:
            state.pop(SCRATCH, None)
        if isinstance(instruction, Call):
            for register in members(instruction.reads):
                self._require(register, register, instruction, state)
            _set(state, {register: register for register in members(instruction.clobbers)})
        elif original.targets[0] >= FIRST_VIRTUAL:
            _set(state, {instruction.rd: original.targets[0]})

    def _require(self, name: int, register: int, reader: Instruction, state: State) -> None:
        if name not in state.get(register, _NOTHING) and name not in self.unchecked:
            wanted = "a constant" if name < 0 else name_of(name)
            where = f"@{self.function.name}, line {line_of(reader.origin)}"
            raise AllocationError(f"{where}: {reader.op!r} misses {wanted} in {name_of(register)}")


def _maybe_unset(originals: dict[Block, list[_Original]]) -> set[int]:
    """The registers that some path reads before it sets them, and their copies.

    Indirect jumps share one block, which adds paths that never run.
    """
    live: dict[Block, set[int]] = {block: set() for block in originals}
    work = list(originals)
    while work:
        block = work.pop()
        names = {name for succ in block.succs for name in live[succ]}
        for each in reversed(originals[block]):
            names.difference_update(each.targets)
            names.update([source for source in each.sources if source >= FIRST_VIRTUAL])
        if names != live[block]:
            live[block] = names
            work += block.preds
    unset = live[next(iter(originals))]
    copies = [
        each for code in originals.values() for each in code if isinstance(each.instruction, Copy)
    ]
    count = 0
    while count < len(unset):
        count = len(unset)
        for copy in copies:
            pairs = zip(copy.targets, copy.sources, strict=True)
            unset.update([target for target, source in pairs if source in unset])
    return unset


def _set(state: State, names: dict[int, int]) -> None:
    """Give registers new values, whose names no longer fit the old ones."""
    new = frozenset(names.values())
    for location, held in state.items():
        if not held.isdisjoint(new):
            state[location] = held - new
    for register, name in names.items():
        state[register] = frozenset([name])


def _meet(one: State, other: State) -> State:
    common = {location: names & other.get(location, _NOTHING) for location, names in one.items()}
    return {location: names for location, names in common.items() if names}
