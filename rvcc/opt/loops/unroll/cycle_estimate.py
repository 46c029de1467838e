"""An estimate of the cycles of a loop's body, and of several copies of it scheduled together.

An in-order core does not overlap iterations by itself, so one takes as long as its longest chain of
dependences. Copies overlap as far as the recurrences, the pipes and possible aliasing let them.
"""

from collections.abc import Container

from rvcc.analysis.alias import Aliases
from rvcc.analysis.cycles import cost_of
from rvcc.ir import ops
from rvcc.ir.nodes import Block, Loop, Value
from rvcc.target.costs import BRANCH_PIPE, MEMORY_PIPE, Costs


class CycleEstimate:
    """`overhead` is the number of ALU instructions that the copies share."""

    def __init__(self, loop: Loop, overhead: int, aliases: Aliases) -> None:
        self.loop = loop
        self.costs = costs = loop.target.costs
        self.aliases = aliases
        self.shared = (overhead - 1) / costs.width + costs.taken_branch if overhead else 0.0
        self.throughput = 0.0
        self.latency = 0.0
        for block in loop.blocks:
            share = block.frequency / loop.header.frequency
            self.throughput += share * _throughput(block, costs)
            self.latency += share * self._finish_times(block, 1, ())[0]
        self.throughput = max(self.throughput - max(overhead - 1, 0) / costs.width, 0.5)
        self.rolled = max(self.throughput + self.shared, self.latency)
        self.interval = max(self.throughput, self.rolled - self.shared)

    def overlap(self, apart: Container[tuple[Value, Value]]) -> None:
        """Let the copies be scheduled together. `apart` has the bases that a check separates."""
        first, _, third = self._finish_times(self.loop.header, 3, apart)
        self.interval = max(self.throughput, (third - first) / 2)

    def per_iteration(self, factor: int) -> float:
        batch = max(
            factor * self.throughput + self.shared, self.rolled + (factor - 1) * self.interval
        )
        return batch / factor

    def _finish_times(
        self, block: Block, copies: int, apart: Container[tuple[Value, Value]]
    ) -> list[int]:
        """When each copy's last instruction could issue, if only dependences held it back."""
        early: dict[Value, int] = {}
        late: dict[Value, int] = {}
        stores: list[tuple[Value, int, int]] = []  # With their copies and cycles.
        finishes: list[int] = []
        finish = 0
        for copy in range(copies):
            for value in block.body:
                cost = cost_of(value, self.costs)
                all_early = max([early.get(arg, 0) for arg in value.args], default=0)
                cycle = max([late.get(arg, 0) for arg in value.args], default=0)
                if value.op.traits & ops.STORES:
                    cycle = max(cycle, early.get(value.args[0], 0))
                    stores.append((value, copy, cycle))
                elif not cost.late_operands:
                    cycle = all_early
                if value.op.traits & ops.LOADS:
                    for store, its_copy, issued in stores[-self.loop.tuning.pending_stores :]:
                        if issued >= cycle and self._feeds(store, value, copy - its_copy, apart):
                            cycle = issued + 1
                early[value] = cycle + self.costs.latency(cost, all_early > cycle)
                late[value] = cycle + (0 if value.op in ops.INVERSE else cost.late)
                finish = max(finish, cycle + 1)
            finishes.append(finish)
            for times in (early, late) if copies > 1 else ():
                times.update({phi: times.get(phi.args[1], 0) for phi in block.phis})
        return finishes

    def _feeds(
        self, store: Value, load: Value, distance: int, apart: Container[tuple[Value, Value]]
    ) -> bool:
        """Whether a load must wait for a store that is `distance` copies before it."""
        base = load.args[0]
        if (store.args[0], base) in apart:
            return False
        step = base.args[1] if base.op is ops.PHI and base.block is self.loop.header else base
        if store.args[0] is base and step.args[:1] == [base] and step.args[-1].op is ops.CONST:
            start = load.imm + distance * step.args[-1].imm
            return store.imm < start + load.op.size and start < store.imm + store.op.size
        return self.aliases.may_overlap(store, load, same_iteration=not distance)


def _throughput(block: Block, costs: Costs) -> float:
    """The cycles that the pipes need for a block, but for a branch back to its own top."""
    slots = branching = int(block.exit.op is not ops.JUMP and block not in block.succs)
    memory = blocked = 0
    for value in block.body:
        if value.op not in ops.INVERSE:
            cost = cost_of(value, costs)
            slots += cost.size
            memory += cost.pipes & MEMORY_PIPE != 0
            branching += min(cost.size, 3) if cost.pipes == BRANCH_PIPE else cost is costs.select
            blocked += cost.late if cost.blocks else 0
    return max(slots / costs.width, float(max(memory, branching, blocked)))
