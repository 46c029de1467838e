"""Register pressure, while a run of instructions on virtual registers is put in a new order.

The counts are estimates, which only guide the scheduler. Index 0 is for integers and 1 for floats.
"""

from rvcc.ir.nodes import Loop
from rvcc.riscv import registers
from rvcc.riscv.mir.function import MachineFunction, operands_of
from rvcc.riscv.mir.machine import Block
from rvcc.riscv.registers import FIRST_VIRTUAL
from rvcc.riscv.schedule.dependences import Node


class Invariants:
    """What a loop reads and no instruction of it sets. Each holds a register."""

    def __init__(self) -> None:
        self.operands: set[int] = set()
        self.counts = [0, 0]


class Usage:
    """How a whole function uses its virtual registers and constants."""

    def __init__(self, function: MachineFunction) -> None:
        self.function = function
        self.reads = [0] * function.register_limit
        self.homes: dict[int, Block] = {}  # Where each is set, but for phis and call results.
        read_in: dict[Loop | None, set[int]] = {}  # In the loop's own blocks.
        for block in function.blocks:
            read = read_in.setdefault(block.loop, set())
            for instruction in block.code:
                self.homes[instruction.rd] = block
                for operand in operands_of(instruction):
                    if operand >= FIRST_VIRTUAL:
                        self.reads[operand] += 1
                        read.add(operand)
                    elif operand < 0:
                        read.add(operand)
        self.invariants = {loop: self._invariants(loop, read) for loop, read in read_in.items()}

    def _invariants(self, loop: Loop | None, read: set[int]) -> Invariants:
        held = Invariants()
        if loop is not None:
            for operand in read:
                if operand not in self.homes or not self.homes[operand].is_in(loop):
                    held.operands.add(operand)
                    held.counts[self.class_of(operand)] += 1
        return held

    def class_of(self, operand: int) -> int:
        return int(self.function.remats[~operand].is_float) if operand < 0 else operand & 1


class Pressure:
    """`live` counts the values that hold registers after the nodes that `take` has been given."""

    def __init__(self, usage: Usage, block: Block, nodes: list[Node]) -> None:
        held = usage.invariants[block.loop].operands
        self.start = usage.invariants[block.loop].counts.copy()
        self.reads: dict[int, int] = {}  # How many nodes read each value that dies in the run.
        occurrences: dict[int, int] = {}
        results = {node.instruction.rd for node in nodes}
        for node in nodes:
            for operand in operands_of(node.instruction):
                if operand >= FIRST_VIRTUAL:
                    occurrences[operand] = occurrences.get(operand, 0) + 1
            for operand in node.operands:
                self.reads[operand] = self.reads.get(operand, 0) + 1
        for operand in occurrences:
            if operand not in results and operand not in held:
                self.start[usage.class_of(operand)] += 1
        for operand in list(self.reads):
            is_phi = operand not in usage.homes
            is_read_later = occurrences.get(operand, -1) != usage.reads[operand]
            if is_read_later or (operand in held and not is_phi):
                del self.reads[operand]
        file = usage.function.registers
        self.available = [len(registers.TEMPORARIES), len(file.float_temporaries)]
        if block.frequency >= usage.function.source.tuning.saved_register_frequency:
            self.available[0] += len(registers.SAVED)
            self.available[1] += len(file.float_saved)
        self.restart()

    def restart(self) -> None:
        self.live = self.start.copy()
        self.peak = self.start.copy()
        self.remaining = self.reads.copy()

    def exceeds(self, node: Node, limits: list[int]) -> bool:
        """Whether the node's result would need a register beyond the limit for its class."""
        result = node.instruction.rd
        if not result or self.live[result & 1] < limits[result & 1]:
            return False
        for operand in node.operands:
            if operand & 1 == result & 1 and self.remaining.get(operand, 0) == 1:
                return False
        return True

    def take(self, node: Node) -> None:
        for operand in node.operands:
            count = self.remaining.get(operand, 0)
            if count:
                self.remaining[operand] = count - 1
                self.live[operand & 1] -= count == 1
        result = node.instruction.rd
        if result:
            kind = result & 1
            self.live[kind] += 1
            self.peak[kind] = max(self.peak[kind], self.live[kind])
