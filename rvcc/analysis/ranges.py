"""Value range analysis for phis (LLVM: sccp, lazy-value-info).

`EdgeBounds` gathers what arrives on each edge, under that edge's facts. Starting from sound bounds,
as `simplify` does, that can only tighten them. `find_ranges` starts from the optimistic assumption
that a loop leaves its phis as they came in, and widens until the assumption holds: so it proves
that a counter is never negative, and propagates constants past branches that are never taken.

Legal because: bounds are kept only after a whole walk in which every edge respected them, which
proves them by induction. If `MAX_ROUNDS` pass without one, nothing changes.
"""

from typing import Final

from rvcc.analysis.branch_facts import Facts
from rvcc.ir import ops
from rvcc.ir.bounds import bounds_of
from rvcc.ir.cfg import dominator_preorder, find_dominators
from rvcc.ir.module import Function
from rvcc.ir.nodes import MASK32, MAX32, MAX64, MIN32, MIN64, Block, Value, resolve
from rvcc.target.target import Target

MAX_ROUNDS: Final = 7
LOWER_STOPS: Final = (1, 0, -1, MIN32, MIN64)
UPPER_STOPS: Final = (1, MAX32, MASK32, MAX64)


class _Arrivals:
    __slots__ = ("high", "low")

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high


class EdgeBounds:
    """Call `leave` at the end of each block that can be reached, in preorder."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.arrivals: dict[Value, _Arrivals] = {}
        self.places: dict[Block, dict[Block, int]] = {}

    def leave(self, block: Block) -> None:
        for succ in block.succs:
            if succ.phis:
                self.follow(block, succ)

    def follow(self, block: Block, succ: Block) -> None:
        facts = self.facts
        length = len(facts.log)
        facts.assume_edge(block, succ)
        index = self._place(block, succ)
        for phi in succ.phis:
            if phi.type == ops.INT:
                arg = resolve(phi.args[index])
                seen = self.arrivals.get(phi)
                if seen is None:
                    self.arrivals[phi] = _Arrivals(arg.low, arg.high)
                else:
                    seen.low, seen.high = min(seen.low, arg.low), max(seen.high, arg.high)
        facts.undo(length)

    def _place(self, pred: Block, block: Block) -> int:
        preds = block.preds
        if len(preds) > 8:
            place = self.places.get(block, {}).get(pred, len(preds))
            if place < len(preds) and preds[place] is pred:
                return place
            self.places[block] = {other: index for index, other in enumerate(preds)}
        return preds.index(pred)

    def tighten(self, phi: Value) -> None:
        """Bound a phi on entering its block, unless an edge is still to come."""
        if not has_back_edge(phi.block):
            self._tighten(phi)

    def settle(self) -> None:
        """After the walk, when every edge is known."""
        for phi in self.arrivals:
            self._tighten(phi)

    def _tighten(self, phi: Value) -> None:
        seen = self.arrivals.get(phi)
        if seen is not None and max(phi.low, seen.low) <= min(phi.high, seen.high):
            phi.low, phi.high = max(phi.low, seen.low), min(phi.high, seen.high)


def has_back_edge(block: Block) -> bool:
    """Whether a preorder walk reaches the block before one of its predecessors."""
    for pred in block.preds:
        if pred.enter >= block.enter:
            return True
    return False


def find_ranges(function: Function) -> bool:
    """Tighten the bounds of the phis of loops. Says whether any changed."""
    find_dominators(function)
    blocks = dominator_preorder(function)
    carried = [
        phi
        for block in blocks
        if block.phis and has_back_edge(block)
        for phi in block.phis
        if phi.type == ops.INT
    ]
    if not carried:
        return False
    search = _Search(blocks, function.target)
    settled = False
    for _ in range(MAX_ROUNDS):
        settled = search.widen(carried, search.walk())
        if settled:
            break
    found = [(phi, phi.low, phi.high) for phi in search.sound if settled and phi.op is ops.PHI]
    for value, (low, high) in search.sound.items():
        value.low, value.high = low, high
    changed = False
    for phi, low, high in found:
        changed = changed or (low, high) != (phi.low, phi.high)
        phi.low, phi.high = low, high
    return changed


class _Search:
    def __init__(self, blocks: list[Block], target: Target) -> None:
        self.target = target
        self.blocks = blocks
        self.assumed: dict[Value, _Arrivals] = {}
        self.sound = {
            value: (value.low, value.high)
            for block in blocks
            for value in block.phis + block.body
            if value.type == ops.INT and (value.op is ops.PHI or value.op.traits & ops.PURE)
        }

    def walk(self) -> EdgeBounds:
        facts = Facts(self.target)
        edges = EdgeBounds(facts)
        reached = {self.blocks[0]}
        for block in self.blocks:
            if block not in reached and not has_back_edge(block):
                continue
            facts.enter(block)
            for phi in block.phis:
                if phi.type == ops.INT:
                    self._enter_phi(phi, edges.arrivals.get(phi))
            for value in block.body:
                if value.type == ops.INT and value.op.traits & ops.PURE:
                    value.low, value.high, _ = bounds_of(value, self.target)
            for succ in _possible_succs(block):
                reached.add(succ)
                if succ.phis:
                    edges.follow(block, succ)
        facts.undo(0)
        return edges

    def _enter_phi(self, phi: Value, seen: _Arrivals | None) -> None:
        low, high = self.sound[phi]
        if seen is not None:
            assumption = self.assumed.get(phi, seen)
            least, most = (
                max(low, min(seen.low, assumption.low)),
                min(high, max(seen.high, assumption.high)),
            )
            if least <= most:
                low, high = least, most
        phi.low, phi.high = low, high

    def widen(self, carried: list[Value], edges: EdgeBounds) -> bool:
        """Give up the assumptions that the walk broke. Says whether all of them held."""
        held = True
        for phi in carried:
            seen = edges.arrivals.get(phi)
            if seen is None:
                continue
            low, high = self.sound[phi]
            assumption = self.assumed[phi] = _Arrivals(phi.low, phi.high)
            if max(seen.low, low) < phi.low:
                assumption.low = max(stop for stop in LOWER_STOPS if stop <= seen.low)
                held = False
            if min(seen.high, high) > phi.high:
                assumption.high = min(stop for stop in UPPER_STOPS if stop >= seen.high)
                held = False
        return held


def _possible_succs(block: Block) -> list[Block]:
    if block.exit.op is ops.BRANCH:
        condition = block.exit.args[0]
        if condition.low == condition.high:
            return [block.succs[0 if condition.low else 1]]
    return block.succs
