"""Partial and run-time unrolling of innermost loops (LLVM: loop-unroll).

An address takes a constant offset for free, so n copies of a body share one step of each
pointer. They share the test on a counter too, values that only pass from phi to phi need no moves,
and each copy reuses what the one before computed. Above all, the scheduler can then overlap the
copies. A function has a budget for growth, which goes
to the most profitable loops first.

Legal because: the copies run the same iterations in the same order. See `runtime_unroll` for the
tests that are dropped.
Needs: strength reduced. Changes: the flow graph.
Cost: linear in the code it adds, which `room_to_grow` bounds.
"""

from collections.abc import Container

from rvcc.analysis.alias import Aliases
from rvcc.analysis.cycles import cost_of
from rvcc.analysis.loops import exit_edges
from rvcc.analysis.scev.induction import Induction
from rvcc.ir import ops
from rvcc.ir.clone import Repair
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Loop, Value
from rvcc.ir.ops import Op
from rvcc.opt.loops.support.canonical import (
    calls_often,
    is_copyable,
    preheader_of,
    prepare_loops,
    room_to_grow,
    runs_every_iteration,
    size_of,
    users_after_loops,
)
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.loops.unroll.cycle_estimate import CycleEstimate
from rvcc.opt.loops.unroll.overlap_checks import PointerPair, can_check, find_pairs
from rvcc.opt.loops.unroll.runtime_unroll import CountedExit, find_counted_exit, run_in_batches
from rvcc.target.costs import Costs


def unroll(function: Function) -> bool:
    loops = [loop for loop in prepare_loops(function, weigh=True) if _is_candidate(loop)]
    if not loops:
        return False
    aliases, used_later = Aliases(function), users_after_loops(function)
    plans = _share_room(function, [_Plan(loop, aliases, used_later) for loop in loops])
    if not plans:
        return False
    build, repair = Expander(function), Repair(function)
    for plan in plans:
        run_in_batches(build, repair, plan.loop, plan.factor, plan.counted, plan.pairs)
    repair.finish()
    return True


class _Plan:
    """What unrolling would do for one loop. `factor` starts at 1, and grows as room is granted."""

    def __init__(self, loop: Loop, aliases: Aliases, used_later: Container[Value]) -> None:
        self.loop = loop
        costs = self.costs = loop.target.costs
        self.factor = 1
        induction = Induction(loop)
        self.counted = find_counted_exit(induction)
        self.count = 0 if self.counted is None else self.counted.count
        self.expected = self.count or _expected_trips(induction, self.counted)
        steps = _shared_steps(induction, self.counted)
        moves = _moves(loop, used_later)
        self.overhead = steps + moves + _repeats(loop) + (self.counted is not None)
        self.cycles = CycleEstimate(loop, self.overhead, aliases)
        self.pairs: list[PointerPair] = []
        if self.counted is not None and len(loop.blocks) == 1:
            self._plan_overlap(induction, self.counted, aliases)
        # Each exit that a copy keeps needs steps and moves, and each join may be copied again.
        extra = len(exit_edges(loop)) - (self.counted is not None) + len(loop.blocks) // 3
        self.size = sum(_length_of(block, costs) for block in loop.blocks) + 2 * extra

    def _plan_overlap(self, induction: Induction, counted: CountedExit, aliases: Aliases) -> None:
        """Check pointers at run time, if the copies then overlap enough to repay it."""
        cycles, tuning = self.cycles, self.loop.tuning
        cycles.overlap(())
        pairs = find_pairs(induction, aliases)
        is_checkable = can_check(pairs, counted.step, counted.may_pass_bound())
        if is_checkable and 0 < len(pairs) <= tuning.overlap_checks:
            unchecked = cycles.interval
            cycles.overlap([(pair.stored, pair.loaded) for pair in pairs])
            if (unchecked - cycles.interval) * self.expected > 4 * self.costs.check * len(pairs):
                self.pairs = pairs
            else:
                cycles.interval = unchecked

    def is_exact(self, factor: int) -> bool:
        return self.counted is not None and self.counted.divides_into(factor) and not self.pairs

    def saving(self, factor: int) -> float:
        """Cycles for each iteration."""
        costs = self.costs
        saved = self.cycles.rolled - self.cycles.per_iteration(factor)
        if factor == 1 or self.is_exact(factor):
            return saved
        if self.counted is None:
            return saved - 1 / self.expected  # An exit must make up the steps.
        left_over = self.count % factor if self.count else (factor - 1) / 2
        # The loop for the rest is one more whose end may be mispredicted.
        entry = costs.check * (1 + len(self.pairs)) + costs.mispredict / 2
        return (saved * (self.expected - left_over) - entry) / self.expected

    def growth(self, factor: int) -> int:
        if factor == 1:
            return 0
        copies = factor - (self.counted is None or self.is_exact(factor))
        return copies * max(self.size - self.overhead, 1) + 2 * self.overhead + 2

    def worth(self, factor: int) -> float:
        """Cycles saved for each instruction added by growing to `factor`; 0 if too few."""
        saved = self.saving(factor) - self.saving(self.factor)
        tuning = self.loop.tuning
        least = tuning.least_unroll_saving * (2 if self.counted is None else 1)
        if saved < least * self.cycles.rolled or self.growth(factor) > tuning.unrolled_size:
            return 0.0
        added = max(self.growth(factor) - self.growth(self.factor), 1)
        return saved * self.loop.header.frequency / added


def _share_room(function: Function, plans: list[_Plan]) -> list[_Plan]:
    tuning, costs = function.tuning, function.target.costs
    offers: list[tuple[float, int, int]] = []
    for number, plan in enumerate(plans):
        for factor in tuning.unroll_factors:
            worth = plan.worth(factor)
            if worth > 0:
                offers.append((-worth, factor, number))
                plan.factor = factor
        plan.factor = 1
    room = room_to_grow(function, tuning.unroll_growth, tuning.unroll_share)
    reserve = room_to_grow(function, 0, tuning.profitable_share)
    # A loop may draw on the reserve if it saves this much time for each instruction that it adds.
    time = sum([_length_of(block, costs) * block.frequency for block in function.blocks])
    threshold = tuning.profitable * time / function.size()
    for loss, factor, number in sorted(offers):
        plan = plans[number]
        added = plan.growth(factor) - plan.growth(plan.factor)
        from_reserve = min(added, reserve) if -loss >= threshold else 0
        if factor > plan.factor and added <= room + from_reserve:
            plan.factor = factor
            room -= added - from_reserve
            reserve -= from_reserve
    return [plan for plan in plans if plan.factor > 1]


def _is_candidate(loop: Loop) -> bool:
    is_cold = loop.header.cold or loop.header.frequency < loop.tuning.cold_loop
    if loop.children or is_cold or size_of(loop) > loop.tuning.unrolled_size:
        return False
    if loop.header.frequency < loop.tuning.least_trips * preheader_of(loop).frequency:
        return False
    return is_copyable(loop) and not calls_often(loop)


def _expected_trips(induction: Induction, counted: CountedExit | None) -> int:
    """A loop that has other exits is guessed to be short."""
    has_one_exit = len(exit_edges(induction.loop)) == 1 and counted is not None
    expected = induction.loop.tuning.assumed_trips // (1 if has_one_exit else 4)
    most = -1 if counted is None else counted.trips.most_repeats()
    return expected if most < 0 else min(expected, most // 2 + 1)


def _shared_steps(induction: Induction, counted: CountedExit | None) -> int:
    """How many counters would be stepped once for all the copies."""
    loop = induction.loop
    free_uses = {
        counter: 2 for counter in induction.counters if induction.recurrences[counter].stride()
    }
    if counted is not None and counted.counter in free_uses:
        free_uses[counted.counter] += 1
    steps = {counter.args[1]: counter for counter in free_uses}
    inside = dict.fromkeys(free_uses, 0)
    for block in loop.blocks:
        for user in block.values():
            for index, arg in enumerate(user.args):
                counter = steps.get(arg, arg)
                if counter in inside:
                    inside[counter] += 1
                    if index == 0 and user.op.traits & (ops.LOADS | ops.STORES):
                        free_uses[counter] += 1
    return sum(inside[counter] <= free for counter, free in free_uses.items())


def _moves(loop: Loop, used_later: Container[Value]) -> int:
    """How many phis are still needed when their next value is made, so that it must be moved."""
    places: dict[Value, int] = dict.fromkeys(loop.header.phis, 0)
    last_uses: dict[Value, int] = {}
    for block in loop.blocks:
        for value in block.values():
            if value in places:
                continue
            places[value] = len(places) + 1
            for arg in value.args:
                last_uses[arg] = places[value]
    moves = 0
    for phi in loop.header.phis:
        after = phi.args[1]
        if after.op is ops.PHI and after.block is loop.header:
            moves += after is not phi
        elif after in places and not (after.args[:1] == [phi] and after.args[-1].op is ops.CONST):
            # A step by a constant can wait for the last use.
            moves += phi in used_later or places[after] < last_uses.get(phi, 0)
    return moves


def _repeats(loop: Loop) -> int:
    """How many values an iteration recomputes that the one before had, as in a heap's sift."""
    made: dict[tuple[Op, Value, Value], Value] = {}
    touched: set[tuple[Value, int]] = set()
    values = [value for block in loop.blocks for value in block.body]
    for value in values:
        if not runs_every_iteration(value.block, loop):
            continue
        if value.op.traits & ops.PURE:
            made[value.op, value.args[0], value.args[-1]] = value
        elif value.op.traits & (ops.LOADS | ops.STORES):
            touched.add((value.args[0], value.imm))
    earlier = {phi: phi.args[1] for phi in loop.header.phis}
    repeats = 0
    for value in values:
        if value.op.traits & ops.LOADS:
            repeats += (earlier.get(value.args[0]), value.imm) in touched
        elif value.op.traits & ops.PURE and value.op not in ops.INVERSE:
            x, y = value.args[0], value.args[-1]
            if all(arg in earlier or not loop.contains(arg.block) for arg in value.args):
                twin = made.get((value.op, earlier.get(x, x), earlier.get(y, y)))
                if twin is not None and twin is not value:
                    earlier[value] = twin
                    repeats += 1
    return repeats


def _length_of(block: Block, costs: Costs) -> int:
    """A guess at its machine instructions."""
    length = int(block.exit.op is not ops.JUMP)
    for value in block.body:
        if value.op not in ops.INVERSE:
            length += cost_of(value, costs).size
    return length
