"""Linear function test replacement (LLVM: part of indvars and of loop-reduce).

It frees a loop of the counters that only its exit tests and later code still use.

Legal because: a test for equality moves to a counter that cannot reach its final value sooner: it
has the same step and a trip count's travel is less than a lap, or it travels too short a way to
wrap, or it is dereferenced in every iteration of a loop that has no other end, and so would fault
first. An ordered test moves only if the scaled distance cannot wrap. Assumes that a 64-bit counter
with a step of at most 4096 never travels 2**63. A 32-bit one can go round in a moment, unless it is
dereferenced; then it is assumed that its object is shorter than 2**31 bytes by two such steps.
"""

from typing import Final

from rvcc.analysis.loops import exit_edges
from rvcc.analysis.scev.induction import Induction, Recurrence
from rvcc.analysis.scev.linear import MODEST, NOTHING, Linear, modest_limit, term_of
from rvcc.analysis.scev.trip_count import ExitTest, TripCount, exit_tests, is_never_negative
from rvcc.ir import ops
from rvcc.ir.nodes import EXACT, Block, Value, const
from rvcc.opt.loops.support.canonical import latch_of, may_stall
from rvcc.opt.loops.support.expander import Expander

SHORT_STEP: Final = 4096  # A 64-bit counter with such a step is assumed never to wrap.


def replace_tests(
    build: Expander, induction: Induction, needed: list[Value], later: dict[Value, list[Value]]
) -> bool:
    """`needed` are the recurrences that the loop's own work uses."""
    return _Replacement(build, induction, needed).run(later)


class _LateUse:
    """An operand of `user` that comes from the loop, by way of the exit block `leave`."""

    def __init__(self, user: Value, index: int, leave: Block) -> None:
        self.user = user
        self.index = index
        self.leave = leave


class _Replacement:
    def __init__(self, build: Expander, induction: Induction, needed: list[Value]) -> None:
        self.build = build
        self.induction = induction
        self.loop = induction.loop
        self.target = induction.target
        self.leaves = [succ for _, succ in exit_edges(self.loop)]
        self.trips = [
            TripCount(induction, test, induction.recurrences[test.tested])
            for test in exit_tests(self.loop)
            if test.tested in induction.recurrences
        ]
        self.staying: dict[Value, None] = {}  # The values that the loop goes on computing.
        for value in needed:
            self._keep(value)

    def _keep(self, value: Value) -> None:
        work = [value]
        while work:
            value = work.pop()
            if value in self.induction.recurrences and value not in self.staying:
                self.staying[value] = None
                work += value.args

    def _counters(self) -> list[Value]:
        """Those that stay and move in one step: pointers first, and then short steps."""
        counters: list[Value] = []
        for counter in self.induction.counters:
            path = self.induction.recurrences.get(counter.args[1])
            moves = path is not None and not path.is_invariant()
            if moves and counter in self.staying and counter.args[1].args[0] is counter:
                counters.append(counter)
        return sorted(counters, key=self._rank)

    def _rank(self, counter: Value) -> tuple[bool, int]:
        path = self.induction.recurrences[counter]
        return path.start.base is None, path.step.magnitude()

    def run(self, later: dict[Value, list[Value]]) -> bool:
        for trips in self.trips:
            condition = trips.test.block.exit.args[0]
            if condition.uses > 1 and condition is not trips.test.tested:
                self._keep(trips.test.tested)
        if not self._counters() and self.trips:
            self._keep(self.trips[0].test.tested)
        outliving = [value for value in self.induction.recurrences if value in later]
        uses = {value: self._late_uses(value, later[value]) for value in outliving}
        for value, found in uses.items():
            if found is None or not all(self._can_recover(value, use.leave) for use in found):
                self._keep(value)
        changed = False
        for trips in self.trips:
            changed = self._move_test(trips) or changed
        for value, found in uses.items():
            if found is not None and value not in self.staying:
                for use in found:
                    use.user.args[use.index] = self._recover(value, use.leave)
                    changed = True
        return changed

    # Values after the loop

    def _late_uses(self, value: Value, users: list[Value]) -> list[_LateUse] | None:
        """None unless each use lies behind one exit."""
        if max(len(self.leaves), len(users)) > self.loop.tuning.loop_exits:
            return None
        found: list[_LateUse] = []
        for user in dict.fromkeys(users):
            for index, arg in enumerate(user.args):
                if arg is value:
                    block = user.block.preds[index] if user.op is ops.PHI else user.block
                    behind = [leave for leave in self.leaves if _is_behind(block, leave)]
                    if not behind:
                        return None
                    found.append(_LateUse(user, index, behind[0]))
        return found

    def _final(self, value: Value, leave: Block) -> Linear | None:
        for trips in self.trips:
            if trips.test.leave is leave:
                return trips.final(self.induction.recurrences[value])
        return None

    def _witness(self, path: Recurrence) -> Value | None:
        """A counter that stays, from whose progress that of `path` follows by a shift at most."""
        for counter in self._counters():
            own = self.induction.recurrences[counter]
            if path.step.ratio(own.step) in (1, -1):
                return counter
            times = abs(own.step.ratio(path.step))
            is_shift = times and not times & times - 1 and own.step.magnitude() <= SHORT_STEP
            if is_shift and (self.target.has_spare_bits or self._walks_object(counter)):
                return counter
        return None

    def _walks_object(self, counter: Value) -> bool:
        return self.induction.is_dereferenced(counter, latch_of(self.loop))

    def _can_recover(self, value: Value, leave: Block) -> bool:
        path = self.induction.recurrences[value]
        return self._final(value, leave) is not None or self._witness(path) is not None

    def _recover(self, value: Value, leave: Block) -> Value:
        """Compute at the top of an exit block what the loop would have left in `value`."""
        build, path = self.build, self.induction.recurrences[value]
        final, counter = self._final(value, leave), self._witness(path)
        if final is not None and (counter is None or len(final.terms) <= 1):
            return build.at_top(leave, final, value.origin)
        assert counter is not None
        own = self.induction.recurrences[counter]
        if leave.preds[0] is latch_of(self.loop):
            counter = counter.args[1]
            own = self.induction.recurrences[counter]
        progress = term_of(counter).plus(own.start, -1)
        times = own.step.ratio(path.step)
        if abs(times) == 1:
            form = path.start.plus(progress, times)
            if times == 1 and form.base is not None and form.base is own.start.base:
                form = Linear(form.terms, form.constant, counter)
            return build.at_top(leave, form, value.origin)
        # Scaled up, the start of an index cancels against that of its pointer.
        has_room = self.target.has_spare_bits and path.start.is_small(self.target)
        start = path.start if has_room else NOTHING
        body = build.take_body(leave)
        form = progress.times(times // abs(times)).plus(start, abs(times))
        scaled = build.at_top(leave, form, value.origin)
        shifted = build.binary(ops.SAR, scaled, const(abs(times).bit_length() - 1), EXACT)
        result = build.expand(path.start.plus(start, -1).plus(term_of(shifted)))
        leave.body += body
        return build.with_bounds(result, value)

    # Exit tests

    def _move_test(self, trips: TripCount) -> bool:
        test = trips.test
        counters = self._counters()
        if not any(test.tested is self._tested_form(counter, test) for counter in counters):
            for counter in counters:
                if self._test_equality(trips, counter):
                    return True
            for counter in counters:
                if self._test_order(trips, counter):
                    return True
        self._keep(test.tested)
        return False

    def _tested_form(self, counter: Value, test: ExitTest) -> Value:
        """To test a counter after its step, or before it, keeps only one of the two alive."""
        return counter.args[1] if test.block is latch_of(self.loop) else counter

    def _test_equality(self, trips: TripCount, counter: Value) -> bool:
        """The counter must not come to its final value any earlier, by standing or wrapping."""
        induction, travel = self.induction, trips.travel
        tested = self._tested_form(counter, trips.test)
        path = induction.recurrences[tested]
        final = trips.final(path)
        if travel is None or final is None:
            return False
        if abs(path.step.ratio(trips.tested.step)) != 1:
            longest, lap = path.step.magnitude(), min(MODEST, self.target.mask)
            cannot_lap = trips.is_finite or (self.target.has_spare_bits and longest <= SHORT_STEP)
            is_short = cannot_lap and travel.magnitude() * longest < lap
            if not (trips.ends() and longest < lap and (is_short or self._would_fault(counter))):
                return False
            if path.step.terms and not is_never_negative(induction, path.step.shifted(-1)):
                return False
        self._retest(trips.test, tested, final, False, False)
        return True

    def _would_fault(self, counter: Value) -> bool:
        """Whether a loop that went round the address space would fault, having no other end."""
        if len(self.leaves) != 1 or may_stall(self.loop):
            return False
        return self._walks_object(counter)

    def _test_order(self, trips: TripCount, counter: Value) -> bool:
        """Scaling keeps a signed comparison, as long as nothing comes near to wrapping."""
        test, induction = trips.test, self.induction
        tested = self._tested_form(counter, test)
        path = induction.recurrences[tested]
        times = path.step.ratio(trips.tested.step)
        if not times or (test.unsigned and min(test.tested.low, test.bound.low) < 0):
            return False
        gap = induction.form(test.bound).as_number().plus(trips.tested.start, -1)
        remaining = term_of(test.bound).plus(term_of(test.tested), -1)
        limit = modest_limit(self.target)
        if remaining.magnitude() * abs(times) >= limit:
            return False
        is_modest = path.start.magnitude() <= limit
        if self.target.has_spare_bits and not is_modest:
            is_modest = path.step.is_modest() and induction.is_dereferenced(counter, test.block)
        if test.ordered and not (is_modest and gap.magnitude() * abs(times) < limit):
            return False
        bound = path.start.plus(gap, times)
        self._retest(test, tested, bound, test.ordered, test.rising == (times > 0))
        return True

    def _retest(
        self, test: ExitTest, tested: Value, bound: Linear, ordered: bool, rising: bool
    ) -> None:
        # The test now rests on full-width arithmetic alone, not on what the old test showed.
        counter = tested if tested.op is ops.PHI else tested.args[0]
        stepped = counter.args[1]
        stepped.op, stepped.flags = ops.WIDE.get(stepped.op, stepped.op), 0
        for value in (counter, stepped):
            value.low, value.high = self.target.least, self.target.most
        self.build.retest(test, tested, self.build.on_entry(self.loop, bound), ordered, rising)


def _is_behind(block: Block, leave: Block) -> bool:
    is_own = len(leave.preds) == 1 and leave.preds[0].exit.op is not ops.INVOKE
    return is_own and leave.dominates(block)
