"""SSA construction (LLVM: mem2reg and SSAUpdater).

A slot that does not escape, an LLVM phi, a value whose block was copied and a location promoted in
a loop are all variables. A read that its own block cannot answer gets a placeholder. When the flow
graph is complete, each placeholder searches backwards and makes phis on demand, as in Braun et al.
(2013), but up the dominator tree: it stops only at writes and at the joins where they meet, so a
variable pays nothing for the branches that it merely outlives.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.cfg import find_dominators
from rvcc.ir.module import Function
from rvcc.ir.nodes import MAX64, MIN64, Block, Value, resolve, zero

FEW_STOPS: Final = 8


class Variable:
    """A name for the latest of several values. Fill each block from its top to its end."""

    __slots__ = ("entries", "high", "low", "origin", "type", "writes")

    def __init__(self, kind: int, low: int = MIN64, high: int = MAX64) -> None:
        self.type = kind
        self.low = low  # The bounds of all that is written, which its phis inherit.
        self.high = high
        self.origin = 0  # Of the value that the next read replaces, which its phis inherit.
        self.writes: dict[Block, Value] = {}  # The value at the end of a block that writes it.
        self.entries: dict[Block, Value] = {}  # Placeholders for its value at the top of a block.


class Variables:
    """The unresolved reads of one function."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.open: list[Variable] = []
        self.frontiers: dict[Block, list[Block]] = {}
        self.phis: list[Value] = []

    def read(self, variable: Variable, block: Block) -> Value:
        """The value after the writes that `block` has made so far."""
        value = variable.writes.get(block)
        return self.read_at_top(variable, block) if value is None else value

    def read_at_top(self, variable: Variable, block: Block) -> Value:
        value = variable.entries.get(block)
        if value is None:
            if not variable.entries:
                self.open.append(variable)
            value = variable.entries[block] = self.new_phi(variable, block)
        return value

    def new_phi(self, variable: Variable, block: Block) -> Value:
        phi = Value(ops.PHI, variable.type, [])
        phi.low, phi.high, phi.origin = variable.low, variable.high, variable.origin
        return self.function.adopt(phi, block)

    def resolve_reads(self) -> bool:
        """Replace every placeholder, or make it a real phi. Says whether there were any."""
        if not self.open:
            return False
        find_dominators(self.function)
        self._find_frontiers()
        for variable in self.open:
            _Search(self, variable).run()
            variable.entries = {}
        for phi in drop_trivial_phis(self.phis):
            phi.block.phis.append(phi)
        self.open = []
        self.phis = []
        return True

    def _find_frontiers(self) -> None:
        frontiers: dict[Block, list[Block]] = {}
        for join in self.function.blocks:
            if len(join.preds) > 1:
                for block in join.preds:
                    while block is not join.idom:
                        frontier = frontiers.setdefault(block, [])
                        if frontier and frontier[-1] is join:
                            break
                        frontier.append(join)
                        block = block.idom
        self.frontiers = frontiers


class _Search:
    """Answers the reads of one variable."""

    def __init__(self, variables: Variables, variable: Variable) -> None:
        self.variables = variables
        self.variable = variable
        self.stops = [block for block in variable.writes if block.order >= 0]
        self.joins: dict[Block, Value | None] = {}  # The iterated dominance frontier, and its phis.
        self.known: dict[Block, Value] = {}  # The value at the end of blocks already climbed.
        self.unfilled: list[Value] = []

    def run(self) -> None:
        entries = self.variable.entries
        if not self._written_on_every_edge():
            self._find_joins()
        for block, placeholder in entries.items():
            if block.order < 0:
                continue
            self.variable.origin = placeholder.origin
            if block in self.joins:
                self._phi_at(block)
            elif block.idom is block:
                placeholder.replacement = zero(placeholder.type)
            else:
                placeholder.replacement = self._at_end(block.idom)
        while self.unfilled:
            phi = self.unfilled.pop()
            self.variable.origin = phi.origin
            phi.args = [self._at_end(pred) for pred in phi.block.preds]
            self.variables.phis.append(phi)

    def _written_on_every_edge(self) -> bool:
        """An LLVM phi needs no search."""
        variable = self.variable
        for block in variable.entries:
            if block.order == 0:
                return False
            for pred in block.preds:
                if pred not in variable.writes:
                    return False
        for block in variable.entries:
            self.joins[block] = None
        return True

    def _find_joins(self) -> None:
        frontiers = self.variables.frontiers
        for block in self.stops:  # The list grows.
            frontier = frontiers.get(block)
            if frontier is not None:
                for join in frontier:
                    if join not in self.joins:
                        self.joins[join] = None
                        if join not in self.variable.writes:
                            self.stops.append(join)

    def _phi_at(self, join: Block) -> Value:
        phi = self.joins[join]
        if phi is None:
            phi = self.variable.entries.get(join)
            if phi is None:
                phi = self.variables.new_phi(self.variable, join)
            self.joins[join] = phi
            self.unfilled.append(phi)
        return phi

    def _at_end(self, block: Block) -> Value:
        writes = self.variable.writes
        if len(self.stops) <= FEW_STOPS:
            block = self._nearest_stop(block)
        climbed: list[Block] = []
        while True:
            value = writes.get(block)
            if value is None:
                value = self._phi_at(block) if block in self.joins else self.known.get(block)
            if value is None and block.idom is block:
                value = zero(self.variable.type)
            if value is not None:
                break
            climbed.append(block)
            block = block.idom
        for block in climbed:
            self.known[block] = value
        return value

    def _nearest_stop(self, block: Block) -> Block:
        nearest = self.variables.function.blocks[0]
        for stop in self.stops:
            if stop.enter > nearest.enter and stop.dominates(block):
                nearest = stop
        return nearest


def sole_operand(phi: Value) -> Value | None:
    """The only value that a trivial phi can have."""
    sole: Value | None = None
    for arg in phi.args:
        arg = resolve(arg)
        if arg is not phi and arg is not sole:
            if sole is not None:
                return None
            sole = arg
    return zero(phi.type) if sole is None else sole


def drop_trivial_phis(phis: list[Value]) -> list[Value]:
    """Replace the trivial phis, and return the others."""
    for _ in range(3):
        kept: list[Value] = []
        for phi in phis:
            phi.replacement = sole_operand(phi)
            if phi.replacement is None:
                kept.append(phi)
        if len(kept) == len(phis):
            break
        phis = kept
    return phis
