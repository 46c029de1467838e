"""The mechanics of run-time unrolling: run a loop in batches of several iterations.

If a counter ends the loop, a batch needs only one test: batches run while all their iterations are
sure to pass it, and the original loop does the rest.

    if i < limit:                       # limit = bound - (n - 1) * step
        do: body; ...; body while i < limit
        if not i < bound: done
    do: body while i < bound

Legal because: a batch starts only if the counter is short of the limit, and then every dropped test
passes in exact arithmetic. Unless bounds show it, the preheader checks that the step is towards the
bound and that the limit did not wrap. With spare bits, assumes that no address that is dereferenced
is near either end of the signed numbers.
"""

from collections.abc import Sequence
from typing import Final

from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import ExitTest, TripCount, exit_tests
from rvcc.ir import ops
from rvcc.ir.cfg import split_block, unlink
from rvcc.ir.clone import Repair, redirect
from rvcc.ir.nodes import ZERO, Block, Loop, Value, const
from rvcc.opt.loops.support.canonical import expect_trips, latch_of, preheader_of
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.loops.unroll.overlap_checks import PointerPair, count_is_small
from rvcc.opt.loops.unroll.replicate import Iteration, replicate

LIKELY: Final = 880  # In thousandths, as in a BRANCH.


class CountedExit:
    """An exit test on a counter, as it is at the top of an iteration or after its step."""

    def __init__(self, induction: Induction, test: ExitTest, counter: Value) -> None:
        path = induction.recurrences[counter]
        self.target = induction.target
        self.test = test
        self.counter = counter
        self.step = path.step
        self.is_stepped = test.tested is not counter
        self.ends_iteration = self.is_stepped and test.block is latch_of(induction.loop)
        self.rising = test.rising if test.ordered else path.stride() > 0
        self.is_pointer = path.start.base is not None
        self.is_address = induction.is_dereferenced(counter, test.block)
        self.trips = TripCount(induction, test, induction.recurrences[test.tested])
        self.count = self.trips.repeats() + 1  # 0 if it is not known.

    def is_usable(self) -> bool:
        if not self.step.is_small(self.target):
            return False
        if self.step.terms:
            return self.test.ordered
        return self.step.constant * (1 if self.rising else -1) > 0

    def may_pass_bound(self) -> bool:
        """Whether it may step over its bound, wrap, and meet it on a later lap."""
        trips = self.trips
        if self.target.has_spare_bits or trips.monotonic or self.is_address:
            return False
        return not trips.ends() or abs(trips.stride).bit_count() > 1

    def divides_into(self, factor: int) -> bool:
        """Whether batches of this many iterations leave none over."""
        return self.count > 0 and self.count % factor == 0


def find_counted_exit(induction: Induction) -> CountedExit | None:
    for test in exit_tests(induction.loop):
        if test.tested not in induction.recurrences:
            continue
        for counter in induction.counters:
            if test.tested is counter or test.tested is counter.args[1]:
                counted = CountedExit(induction, test, counter)
                if counted.is_usable():
                    return counted
    return None


def run_in_batches(
    build: Expander,
    repair: Repair,
    loop: Loop,
    factor: int,
    counted: CountedExit | None,
    pairs: Sequence[PointerPair] = (),
) -> list[Iteration]:
    """Return the iterations of a batch. Without a counted exit, each keeps all its tests.

    With one, batches run only if each of the `pairs` keeps apart.
    """
    starts = [phi.args[0] for phi in loop.header.phis]
    head = build.new_block()
    for phi in loop.header.phis:
        twin = build.function.new_phi(head, phi.type, [])
        twin.origin, twin.low, twin.high = phi.origin, phi.low, phi.high
    trips = replicate(repair, loop, head.phis, factor)
    build.block, build.origin = head, loop.header.exit.origin
    build.jump(trips[0].header)
    if counted is not None:
        for trip in trips[:-1]:
            trip.decide(counted.test, stays=True)
    twins = dict(zip(loop.header.phis, head.phis, strict=True))
    for pair in pairs:
        key = twins.get(pair.stored, pair.stored), twins.get(pair.loaded, pair.loaded)
        build.function.separations[key] = pair.separation(factor)
    if counted is None or (counted.divides_into(factor) and not pairs):
        redirect(preheader_of(loop), loop.header, head, starts)
        trips[-1].lead_to(head, trips[-1].leaving)
    else:
        _Choice(build, loop, counted, factor, head).join(starts, trips[-1], pairs)
    return trips


class _Choice:
    """The tests that choose between a batch, at `head`, and the original loop."""

    def __init__(
        self, build: Expander, loop: Loop, counted: CountedExit, factor: int, head: Block
    ) -> None:
        self.build = build
        self.loop = loop
        self.counted = counted
        self.head = head
        self.factor = factor
        self.place = loop.header.phis.index(counted.counter)
        # From the counter at the top of a batch to the last value whose test is dropped.
        dropped = factor - counted.ends_iteration
        self.reach = counted.step.times(dropped - 1 + counted.is_stepped)
        self.back = build.on_entry(loop, self.reach.times(-1))
        add = ops.PTRADD if counted.is_pointer else ops.ADD
        self.limit = build.binary(add, counted.test.bound, self.back)

    def join(self, starts: list[Value], last: Iteration, pairs: Sequence[PointerPair]) -> None:
        build, header, test = self.build, self.loop.header, self.counted.test
        preheader = preheader_of(self.loop)
        unlink(preheader, header)
        preheader.succs = []
        build.block = preheader
        if self._may_wrap_backwards():
            below, above = (self.back, ZERO) if self.counted.rising else (ZERO, self.back)
            self._require(build.order(below, above, False), starts)
        if self._may_wrap():
            self._require(self._is_before(self.limit, test.bound, False), starts)
        conditions = [self._is_before(starts[self.place], self.limit, test.inclusive)]
        conditions += self._keep_apart(pairs, starts)
        for condition in conditions[:-1]:
            self._require(condition, starts)
        self._fork(conditions[-1], self.head, header, starts)

        if self.counted.ends_iteration:
            rest = split_block(build.function, last.latch, [])
            redirect(rest, last.header, header, last.leaving)
            build.block = last.latch
        else:
            last.decide(test, stays=True)
            rest, build.block = header, build.new_block()
            last.lead_to(build.block, [])
        build.origin = test.block.exit.origin
        fits = self._is_before(last.leaving[self.place], self.limit, test.inclusive)
        self._fork(fits, self.head, rest, last.leaving)
        expect_trips(test, 2)

    def _keep_apart(self, pairs: Sequence[PointerPair], starts: list[Value]) -> list[Value]:
        build, counted = self.build, self.counted
        conditions: list[Value] = []
        count = ZERO
        if any(pair.drift for pair in pairs):
            ends = [counted.test.bound, starts[self.place]]
            gap = build.binary(ops.SUB, ends[not counted.rising], ends[counted.rising])
            count = build.binary(ops.DIVU, gap, const(abs(counted.step.constant)))
            conditions.append(count_is_small(build, count, pairs))
        first = dict(zip(self.loop.header.phis, starts, strict=True))
        return conditions + [pair.check(build, first, self.factor, count) for pair in pairs]

    def _require(self, condition: Value, starts: list[Value]) -> None:
        """Leave all the iterations to the original loop unless a condition holds."""
        checked = self.build.new_block()
        self._fork(condition, checked, self.loop.header, starts)
        self.build.block = checked

    def _fork(self, condition: Value, then: Block, otherwise: Block, operands: list[Value]) -> None:
        self.build.branch(condition, then, otherwise, LIKELY)
        for block in (then, otherwise):
            for phi, operand in zip(block.phis, operands, strict=False):
                phi.args.append(operand)

    def _is_before(self, value: Value, bound: Value, inclusive: bool) -> Value:
        below, above = (value, bound) if self.counted.rising else (bound, value)
        return self.build.order(below, above, inclusive, self.counted.test.unsigned)

    def _may_wrap(self) -> bool:
        """Whether the limit may come out on the wrong side of the bound."""
        test, reach = self.counted.test, self.reach
        if reach.terms:
            return True
        if not test.ordered and self.counted.is_address and self.build.target.has_spare_bits:
            return False  # It would take a counter at one end of the signed numbers to go wrong.
        return self._wraps_with(reach.constant)

    def _may_wrap_backwards(self) -> bool:
        """Whether a step away from the bound may wrap the limit round to the right side of it."""
        least, most = self.reach.bounds()
        worst = min(least, 0) if self.counted.rising else max(most, 0)
        return worst != 0 and self._wraps_with(worst)

    def _wraps_with(self, reach: int) -> bool:
        test, target = self.counted.test, self.build.target
        low, high = test.bound.low, test.bound.high
        least = 0 if test.unsigned else target.least
        return min(low, low - reach) < least or high - reach > target.most
