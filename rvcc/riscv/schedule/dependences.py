"""The dependence graph of a run of instructions (LLVM: ScheduleDAGInstrs).

Legal because: an edge joins any two instructions that use one register, unless both only read it,
and any two accesses that may overlap, if one is a store or both are volatile. An access that is
volatile, or of which nothing is known, may overlap anything but a spill slot. Alias tags only let a
load pass an earlier store, since a store may change the type of memory.
"""

from rvcc.analysis.alias import Aliases
from rvcc.ir.nodes import VOLATILE
from rvcc.riscv import isa
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import PRIVATE, MachineFunction, operands_of
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import SCRATCH
from rvcc.riscv.schedule.timing import needs_early
from rvcc.target.costs import Cost


class Node:
    """An instruction, with its place in the original order as `index`."""

    __slots__ = (
        "cost", "early", "early_inputs", "height", "index", "inputs", "instruction", "is_urgent",
        "late", "operands", "pred_count", "ready", "succs", "waiting",
    )  # fmt: skip

    def __init__(self, instruction: Instruction, index: int, cost: Cost) -> None:
        self.instruction = instruction
        self.index = index
        self.cost = cost
        self.operands: list[int] = []  # The registers that it reads, each once.
        self.inputs: list[Node] = []  # Those that set them, if they are in the run.
        self.succs: list[Node] = []  # All that must come after it; one may be there twice.
        self.pred_count = 0
        self.height = 0  # The cycles from its issue to the end of the run, at the least.
        self.is_urgent = False  # An ALU operation that leads to an operand that is needed early.
        # While a schedule is made: the predecessors that are still to come, the cycle from which
        # it can issue, the one from which all its operands are early, and when its result is ready.
        self.waiting = 0
        self.ready = 0
        self.early_inputs = 0
        self.early = 0
        self.late = 0

    def precedes(self, other: "Node") -> None:
        self.succs.append(other)
        other.pred_count += 1

    def needs_early(self, register: int) -> bool:
        return needs_early(self.instruction, self.cost, register)


class GraphBuilder:
    def __init__(self, function: MachineFunction, costs: list[Cost]) -> None:
        self.function = function
        self.costs = costs

    def build(self, code: list[Instruction], phis: dict[int, int]) -> list[Node]:
        """A result that `phis` maps to a phi stays after the readers of that phi, to replace it."""
        nodes: list[Node] = []
        writers: dict[int, Node] = {}
        readers: dict[int, list[Node]] = {}
        accesses: list[Node] = []
        for instruction in code:
            node = Node(instruction, len(nodes), self.costs[instruction.op.number])
            nodes.append(node)
            for operand in operands_of(instruction):
                if operand > 0 and operand not in node.operands:
                    node.operands.append(operand)
                    readers.setdefault(operand, []).append(node)
                    writer = writers.get(operand)
                    if writer is not None:
                        writer.precedes(node)
                        node.inputs.append(writer)
            for register in self._written(instruction):
                if register in writers:
                    writers[register].precedes(node)
                _follow(readers.pop(register, []), node)
                writers[register] = node
            if instruction.rd in phis:
                _follow(readers.get(phis[instruction.rd], []), node)
            if instruction.op.field == isa.B_FIELD:
                _follow([earlier for earlier in nodes if not earlier.succs], node)
            elif instruction.op.traits & isa.EFFECT:
                _follow(
                    [it for it in accesses if self._conflict(it.instruction, instruction)], node
                )
                accesses.append(node)
        return nodes

    def _written(self, instruction: Instruction) -> list[int]:
        written = [instruction.rd] if instruction.rd else []
        relocation = instruction.relocation
        if machine.PC_RELATIVE <= relocation <= machine.THREAD_GOT:
            written.append(instruction.rs1)
        return written if len(written) < 2 else list(dict.fromkeys(written))

    def _conflict(self, earlier: Instruction, later: Instruction) -> bool:
        one, other = earlier.access, later.access
        if earlier.op.field != isa.S_FIELD and later.op.field != isa.S_FIELD:
            return one is not None and other is not None and one.flags & other.flags & VOLATILE != 0
        if one is PRIVATE or other is PRIVATE:
            is_near = earlier.rs1 == later.rs1 != SCRATCH
            return one is other and (earlier.imm == later.imm or not is_near)
        if one is None or other is None:
            return not (_is_literal(earlier) or _is_literal(later))
        if (one.flags | other.flags) & VOLATILE:
            return True
        aliases = self.function.aliases = self.function.aliases or Aliases(self.function.source)
        return aliases.may_overlap(one, other, typed=later.op.field != isa.S_FIELD)


def _follow(earlier: list[Node], node: Node) -> None:
    for each in earlier:
        if each is not node:
            each.precedes(node)


def _is_literal(instruction: Instruction) -> bool:
    """Whether it is a load that rematerialises a constant."""
    is_load = instruction.op.field != isa.S_FIELD
    return is_load and instruction.access is None and instruction.symbol != ""
