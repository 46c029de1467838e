"""The cost of each instruction, and a model of when an in-order core issues it."""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir.function import SELECT, operands_of
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import SP
from rvcc.target.costs import Cost, Costs

_TABLES: Final[dict[Costs, list[Cost]]] = {}


def cost_table(costs: Costs) -> list[Cost]:
    """By `Opcode.number`."""
    if costs not in _TABLES:
        _TABLES[costs] = [_cost_of(op, costs) for op in isa.ROWS]
    return _TABLES[costs]


def _cost_of(op: Opcode, costs: Costs) -> Cost:
    stem = op.name.partition(".")[0]
    is_double = op.name.endswith(".d")
    if op is SELECT:
        return costs.select
    if op.format is isa.BRANCH:
        return costs.branch
    if op.field == isa.S_FIELD:
        return costs.store
    if op.format is isa.LOAD or op.format is isa.FLOAT_LOAD:
        return costs.load if op.format is isa.LOAD else costs.float_load
    if stem == "fdiv" or stem == "fsqrt":
        return costs.double_divide if is_double else costs.single_divide
    if op.format is isa.FUSED or op.format is isa.FLOAT_ROUNDED:
        return costs.double if is_double else costs.single
    if stem.startswith("f"):
        return costs.float_other
    if stem.startswith(("div", "rem")):
        return costs.divide
    return costs.multiply if stem.startswith("mul") else costs.alu


class Pipeline:
    """The present `cycle`, and what has been issued in it."""

    __slots__ = ("busy", "cycle", "issued", "pipes", "width")

    def __init__(self, costs: Costs) -> None:
        self.width = costs.width
        self.cycle = 0
        self.issued = 0
        self.pipes = 0
        self.busy: dict[Cost, int] = {}  # Until when each unit that blocks is in use.

    def first_cycle(self, cost: Cost, ready: int) -> int:
        """When an instruction could issue next, if its operands are there at `ready`."""
        if cost.blocks:
            ready = max(ready, self.busy.get(cost, 0))
        if ready > self.cycle:
            return ready
        has_room = self.issued + cost.size <= self.width and not self.pipes & cost.pipes
        return self.cycle if has_room else self.cycle + 1

    def issue(self, cost: Cost, cycle: int) -> None:
        if cycle > self.cycle:
            self.cycle, self.issued, self.pipes = cycle, 0, 0
        self.issued += cost.size
        self.pipes |= cost.pipes
        if cost.blocks:
            self.busy[cost] = cycle + cost.late


class Timer:
    """Times instructions in the order that they have."""

    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self.table = cost_table(costs)

    def cycles(self, first: list[Instruction], second: list[Instruction]) -> tuple[int, int]:
        """The cycles in which the last of `first` issues, and the last of `second` after it."""
        pipeline = Pipeline(self.costs)
        early: dict[int, int] = {}
        late: dict[int, int] = {}
        ends: list[int] = []
        for code in (first, second):
            for instruction in code:
                cost = self.table[instruction.op.number]
                ready = all_early = 0
                for operand in operands_of(instruction):
                    times = early if needs_early(instruction, cost, operand) else late
                    ready = max(ready, times.get(operand, 0))
                    all_early = max(all_early, early.get(operand, 0))
                cycle = pipeline.first_cycle(cost, ready)
                pipeline.issue(cost, cycle)
                if instruction.rd:
                    early[instruction.rd] = cycle + self.costs.latency(cost, all_early > cycle)
                    late[instruction.rd] = cycle + cost.late
            ends.append(pipeline.cycle)
        return ends[0], ends[1]


def needs_early(instruction: Instruction, cost: Cost, register: int) -> bool:
    """A store takes its address early and its data late."""
    if instruction.op.field == isa.S_FIELD:
        return register == instruction.rs1
    return not cost.late_operands


def is_barrier(instruction: Instruction) -> bool:
    """Whether nothing may be moved past it."""
    op = instruction.op
    if op.traits & isa.EFFECT:
        is_access = op.field == isa.S_FIELD or (op.field == isa.I_FIELD and op is not isa.JALR)
        return not is_access and op.field != isa.B_FIELD
    return (op.traits & isa.PSEUDO != 0 and op is not SELECT) or instruction.rd == SP
