"""The cost of each instruction, and a model of when an in-order core issues it."""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir.function import SELECT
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
