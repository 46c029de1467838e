"""Constant hoisting (LLVM: consthoist, machinelicm, machine-cse).

A constant gets a virtual register for a whole loop, or along straight-line code. That is only a
candidate: where no register is free, the allocator rematerialises the constant at each use.
"""

from rvcc.ir.nodes import Loop
from rvcc.riscv.mir.function import (
    Copy,
    MachineFunction,
    Select,
    edge_frequency,
    operands_of,
    replace_operand,
)
from rvcc.riscv.mir.machine import Block, Call


class Candidate:
    """A virtual register for a remat. It is live in all of `loop`, or else from its first use."""

    __slots__ = ("loop", "remat", "register")

    def __init__(self, register: int, remat: int, loop: Loop | None) -> None:
        self.register = register
        self.remat = remat
        self.loop = loop


def hoist_constants(function: MachineFunction) -> list[Candidate]:
    """Replace every remat by a virtual register, unless it is as cheap as a move."""
    return _Hoisting(function).run()


class _Hoisting:
    __slots__ = ("function", "hoisted", "candidates", "recent")

    def __init__(self, function: MachineFunction) -> None:
        self.function = function
        self.candidates: list[Candidate] = []
        self.hoisted: dict[int, int] = {}  # These two give registers by remat, for one block.
        self.recent: dict[int, int] = {}

    def run(self) -> list[Candidate]:
        by_loop = self._hoist()
        remembered: dict[Block, dict[int, int]] = {}
        for block in self.function.blocks:
            self.hoisted = {} if block.loop is None else by_loop[block.loop]
            inherited = remembered.get(block.preds[0]) if len(block.preds) == 1 else None
            self.recent = remembered[block] = inherited.copy() if inherited else {}
            self._replace(block)
        return self.candidates

    def _replace(self, block: Block) -> None:
        for instruction in block.code:
            if instruction.rs1 < 0:
                instruction.rs1 = self._register(instruction.rs1)
            if instruction.rs2 < 0:
                instruction.rs2 = self._register(instruction.rs2)
            if instruction.rs3 < 0:
                instruction.rs3 = self._register(instruction.rs3)
            if isinstance(instruction, Copy):
                for index, source in enumerate(instruction.sources):
                    if source in self.hoisted and self._beats_move(source):
                        instruction.sources[index] = self.hoisted[source]
            elif isinstance(instruction, Select):
                for operand in (instruction.arm.rs1, instruction.arm.rs2):
                    if operand < 0:
                        replace_operand(instruction.arm, operand, self._register(operand))
            elif isinstance(instruction, Call):
                self.recent.clear()

    def _beats_move(self, source: int) -> bool:
        return source < 0 and self.function.remats[~source].cost > 1

    def _register(self, remat: int) -> int:
        register = self.hoisted.get(remat, 0) or self.recent.get(remat, 0)
        if not register:
            if len(self.recent) == self.function.source.tuning.recent_constants:
                del self.recent[next(iter(self.recent))]
            register = self.recent[remat] = self._add_candidate(remat, None)
        return register

    def _add_candidate(self, remat: int, loop: Loop | None) -> int:
        register = self.function.new_register(self.function.remats[~remat].is_float)
        self.candidates.append(Candidate(register, remat, loop))
        return register

    def _hoist(self) -> dict[Loop, dict[int, int]]:
        """Each constant is hoisted from the outermost loop in which it is among the most useful."""
        savings: dict[Loop, dict[int, float]] = {}
        entries: dict[Loop, float] = {}
        for block in self.function.blocks:
            loop = block.loop
            if loop is not None:
                self._add_savings(block, savings.setdefault(loop, {}))
                for pred in block.preds:
                    if not pred.is_in(loop):
                        entries[loop] = entries.get(loop, 0.0) + edge_frequency(pred, block)
        loops = sorted(savings, key=_place)
        best: dict[Loop, list[int]] = {}
        for loop in reversed(loops):
            best[loop] = self._best(savings[loop], entries.get(loop, 1.0), len(loop.blocks))
            if loop.parent is not None and loop.parent in savings:
                outer = savings[loop.parent]
                for remat in best[loop]:
                    outer[remat] = outer.get(remat, 0.0) + savings[loop][remat]
        by_loop: dict[Loop, dict[int, int]] = {}
        for loop in loops:
            around = {} if loop.parent is None else by_loop.get(loop.parent, {})
            hoisted = by_loop[loop] = {
                each: around[each] for each in savings[loop] if each in around
            }
            for remat in best[loop]:
                if remat not in hoisted:
                    hoisted[remat] = self._add_candidate(remat, loop)
        return by_loop

    def _add_savings(self, block: Block, savings: dict[int, float]) -> None:
        remats = self.function.remats
        for instruction in block.code:
            if isinstance(instruction, Copy):
                for source in instruction.sources:
                    if self._beats_move(source):
                        saved = block.frequency * (remats[~source].cost - 1)
                        savings[source] = savings.get(source, 0.0) + saved
            elif instruction.rs1 < 0 or instruction.rs2 < 0 or instruction.rs3:
                for operand in operands_of(instruction):
                    if operand < 0:
                        saved = block.frequency * remats[~operand].cost
                        savings[operand] = savings.get(operand, 0.0) + saved

    def _best(self, savings: dict[int, float], entries: float, size: int) -> list[int]:
        tuning = self.function.source.tuning
        ranked = [
            (-saved, remat)
            for remat, saved in savings.items()
            if saved > entries * self.function.remats[~remat].cost + tuning.segment_saving * size
        ]
        most = min(
            tuning.hoisted_constants,
            tuning.least_hoisted_constants + tuning.constant_blocks // size,
        )
        return [remat for _, remat in sorted(ranked)[:most]]


def _place(loop: Loop) -> int:
    return loop.enter
