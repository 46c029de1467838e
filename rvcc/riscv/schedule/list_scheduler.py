"""Top-down list scheduling of one dependence graph, against the model of the pipeline.

Each step takes the instruction that can issue soonest. A tie goes either to the longest path to the
end, which hides latencies best, or to the original order, which holds fewer registers. The original
order stays unless the model says that another is quicker.
"""

from rvcc.riscv.schedule.dependences import Node
from rvcc.riscv.schedule.pressure import Pressure
from rvcc.riscv.schedule.timing import Pipeline
from rvcc.target.costs import Costs


class ListScheduler:
    """Without `pressure`, registers are physical and the graph alone limits the order."""

    def __init__(self, nodes: list[Node], costs: Costs, pressure: Pressure | None) -> None:
        self.nodes = nodes
        self.costs = costs
        self.pressure = pressure
        self.pipeline = Pipeline(costs)
        self.limits = [0, 0]

    def best_order(self, is_thorough: bool) -> list[Node]:
        best = nodes = self.nodes
        least = self._cycles(nodes)
        floor = self._least_cycles()
        if least <= floor:
            return best
        self._find_heights()
        pressure = self.pressure
        allowed = [0, 0] if pressure is None else list(map(max, pressure.available, pressure.peak))
        for by_height in (True, False) if is_thorough else (True,):
            order = self._within(allowed, by_height)
            cycles = self._finish_time(order)
            if cycles < least:
                best, least = order, cycles
            if least <= floor:
                break
        return best

    def _within(self, allowed: list[int], by_height: bool) -> list[Node]:
        """Past a limit only the original order goes on, which may need more, so limits shrink."""
        self.limits = allowed.copy()
        for _ in range(3):
            order = self._schedule(by_height)
            pressure = self.pressure
            excess = [0, 0] if pressure is None else [pressure.peak[n] - allowed[n] for n in (0, 1)]
            if max(excess) <= 0:
                return order
            self.limits = [self.limits[n] - max(excess[n], 0) for n in (0, 1)]
        self._cycles(self.nodes)
        return self.nodes

    def _least_cycles(self) -> int:
        slots = sum([node.cost.size for node in self.nodes])
        return (slots + self.costs.width - 1) // self.costs.width

    def _find_heights(self) -> None:
        for node in self.nodes:
            node.height = node.cost.latency if node.instruction.rd else 0
        for node in reversed(self.nodes):
            for succ in node.succs:
                node.height = max(node.height, succ.height)
            for source in node.inputs:
                is_early = node.is_urgent or node.needs_early(source.instruction.rd)
                latency = source.cost.latency if is_early else source.cost.late
                source.height = max(source.height, node.height + latency)
                source.is_urgent = source.is_urgent or (is_early and source.cost is self.costs.alu)

    def _restart(self) -> None:
        self.pipeline = Pipeline(self.costs)
        if self.pressure is not None:
            self.pressure.restart()

    def _cycles(self, order: list[Node]) -> int:
        self._restart()
        for node in order:
            _note_inputs(node)
            self._issue(node)
        return self._finish_time(order)

    def _finish_time(self, order: list[Node]) -> int:
        """Just after `order` was issued: when what follows could use any result as it likes."""
        end = self.pipeline.cycle + 1
        latest = end
        for node in order:
            if node.instruction.rd:
                latest = max(latest, node.late)
        return (end + latest + 1) // 2

    def _schedule(self, by_height: bool) -> list[Node]:
        self._restart()
        candidates: list[Node] = []  # In their original order.
        for node in self.nodes:
            node.waiting = node.pred_count
            if not node.waiting:
                _note_inputs(node)
                candidates.append(node)
        order: list[Node] = []
        while candidates:
            node = candidates.pop(self._choose(candidates, by_height))
            self._issue(node)
            order.append(node)
            for succ in node.succs:
                succ.waiting -= 1
                if not succ.waiting:
                    _note_inputs(succ)
                    _insert(succ, candidates)
        return order

    def _choose(self, candidates: list[Node], by_height: bool) -> int:
        pressure, pipeline = self.pressure, self.pipeline
        best, least = 0, 0
        for place in range(len(candidates)):
            node = candidates[place]
            if place and pressure is not None and pressure.exceeds(node, self.limits):
                continue
            cycle = pipeline.first_cycle(node.cost, node.ready)
            # An urgent operation that issues before its operands are early delays its result.
            rank = 2 * cycle + int(node.is_urgent and node.early_inputs > cycle)
            rank = (rank << 16) - (node.height if by_height else 0)
            if not place or rank < least:
                best, least = place, rank
        return best

    def _issue(self, node: Node) -> None:
        cost = node.cost
        cycle = self.pipeline.first_cycle(cost, node.ready)
        self.pipeline.issue(cost, cycle)
        node.early = cycle + self.costs.latency(cost, node.early_inputs > cycle)
        node.late = cycle + cost.late
        if self.pressure is not None:
            self.pressure.take(node)


def _note_inputs(node: Node) -> None:
    """Once all its inputs have been issued."""
    node.ready = node.early_inputs = 0
    for source in node.inputs:
        is_early = node.needs_early(source.instruction.rd)
        node.ready = max(node.ready, source.early if is_early else source.late)
        node.early_inputs = max(node.early_inputs, source.early)


def _insert(node: Node, candidates: list[Node]) -> None:
    place = len(candidates)
    while place and candidates[place - 1].index > node.index:
        place -= 1
    candidates.insert(place, node)
