"""The tests that end a loop by comparing a recurrence with a bound, and how far it goes.

Legal because: a test dominates the latch, so it runs on every whole iteration. A test for
inequality is solved modulo 2**XLEN. An ordered one is solved only if bounds, a guard, NSW or
`inbounds` show that nothing wraps before it fails. Another exit may be taken sooner.

A gap is exact, but on RV32 it may not fit in a register: two i32s can be nearly 2**32 apart.
"""

from typing import Final

from rvcc.analysis.scev.induction import Induction, Recurrence
from rvcc.analysis.scev.linear import MODEST, NOTHING, SMALL, Linear, term_of
from rvcc.ir import ops
from rvcc.ir.nodes import MAX64, MIN64, NSW, ZERO, Block, Loop, Value, resolve
from rvcc.ir.ops import Op

MAX_GUARD_DISTANCE: Final = 24
MAX_TESTS: Final = 6
MAX_STEPS: Final = 8
SMALL_FACTOR: Final = 1 << 20


class Comparison:
    """What holds on one edge of a branch: `left op right`."""

    __slots__ = ("left", "op", "right")

    def __init__(self, block: Block, succ: Block) -> None:
        condition = resolve(block.exit.args[0])
        self.op: Op = ops.NE
        self.left = condition
        self.right = ZERO
        if condition.op in ops.INVERSE:
            self.op = condition.op
            self.left, self.right = resolve(condition.args[0]), resolve(condition.args[1])
        if succ is not block.succs[0]:
            self.op = ops.INVERSE[self.op]

    def is_test(self, test: "ExitTest", value: Value) -> bool:
        """Whether this says that `value` would pass an exit test."""
        if self.op is ops.NE and not test.ordered:
            return {self.left, self.right} == {value, test.bound}
        if self.op is ops.NE and test.unsigned and not test.inclusive:
            below, above = (value, test.bound) if test.rising else (test.bound, value)
            return below is ZERO and self.left is above and self.right is ZERO
        sides = (value, test.bound) if test.rising != test.inclusive else (test.bound, value)
        return self.op is test.op and self.left is sides[0] and self.right is sides[1]


class ExitTest:
    """A test in every iteration: the loop goes on while `tested` has not reached `bound`."""

    __slots__ = (
        "block", "bound", "inclusive", "leave", "op", "ordered", "rising", "stay", "tested",
        "unsigned",
    )  # fmt: skip

    def __init__(self, loop: Loop, block: Block) -> None:
        self.block = block
        inside = 0 if loop.contains(block.succs[0]) else 1
        self.stay = block.succs[inside]
        self.leave = block.succs[1 - inside]
        holds = Comparison(block, self.stay)
        on_left = loop.contains(holds.left.block)
        self.tested = holds.left if on_left else holds.right
        self.bound = holds.right if on_left else holds.left
        self.op = holds.op
        self.ordered = holds.op is not ops.NE  # Otherwise it goes on while the two differ.
        self.unsigned = holds.op is ops.LTU or holds.op is ops.GEU
        self.inclusive = holds.op is ops.GE or holds.op is ops.GEU
        self.rising = on_left != self.inclusive  # Whether `tested` stays below; only if ordered.


def exit_tests(loop: Loop) -> list[ExitTest]:
    """The tests of a changing value against an invariant, from the latch up."""
    tests: list[ExitTest] = []
    block = loop.header.preds[1]
    while loop.contains(block) and len(tests) < MAX_TESTS:
        if block.loop is loop and block.exit.op is ops.BRANCH:
            stays = loop.contains(block.succs[0])
            if stays != loop.contains(block.succs[1]):
                holds = Comparison(block, block.succs[0 if stays else 1])
                varies = loop.contains(holds.left.block)
                if holds.op is not ops.EQ and varies != loop.contains(holds.right.block):
                    tests.append(ExitTest(loop, block))
        block = block.idom
    return tests


class TripCount:
    """What is known of the moment when a test on a recurrence ends its loop."""

    def __init__(self, induction: Induction, test: ExitTest, tested: Recurrence) -> None:
        self.induction = induction
        self.test = test
        self.tested = tested
        self.stride = tested.stride()
        # The first value that fails the test, if the recurrence were to take every value.
        self.end = induction.form(test.bound)
        if test.ordered and not test.unsigned:
            self.end = induction.ordered_form(test.bound)
        if test.inclusive:
            self.end = self.end.shifted(1 if test.rising else -1)
        # `end` less the first value tested.
        self.gap = self.end.as_number().plus(tested.start, -1)
        # Whether the test only asks, in exact arithmetic, whether the gap has been covered.
        self.monotonic = test.ordered and self._cannot_wrap()
        # How much the tested value has changed when the test fails: less than 2**XLEN.
        self.travel = self._find_travel()
        # Whether it surely fails, after `travel / stride` passes in exact arithmetic.
        self.is_finite = self._is_finite()

    def repeats(self) -> int:
        """How often the test passes before it fails, or -1 if that is not a constant."""
        travel = self.travel
        if travel is None or travel.terms or travel.constant % self.stride:
            return -1
        return max(travel.constant // self.stride, -1)

    def ends(self) -> bool:
        """Whether the test fails in the end, if only after wrapping around."""
        return self.travel is not None and self.travel.divisible_by(self.stride)

    def most_repeats(self) -> int:
        """A bound on `repeats`, or -1."""
        if not (self.is_finite or self.monotonic):
            return -1
        low, high = self.gap.bounds()
        return max(-(-(high if self.stride > 0 else -low) // abs(self.stride)), 0)

    def final(self, recurrence: Recurrence) -> Linear | None:
        """The value of a recurrence in the iteration whose test fails."""
        travel = self.travel
        if travel is None:
            return None
        if recurrence.step.divisible_by(self.stride):
            change = self.induction.product(travel, recurrence.step.divided(self.stride))
            return recurrence.start.plus(change)
        repeats = self.repeats()
        return recurrence.start.plus(recurrence.step, repeats) if repeats >= 0 else None

    def furthest(self, recurrence: Recurrence) -> Linear | None:
        """`final`, if that is exact: the recurrence moves by at most `MODEST` on the way."""
        travel = self.travel
        if travel is None or not self.is_finite:
            return None
        distance = travel.magnitude() // abs(self.stride) * recurrence.step.magnitude()
        return self.final(recurrence) if distance <= MODEST else None

    def _cannot_wrap(self) -> bool:
        test, start, stride = self.test, self.tested.start, self.stride
        target = self.induction.target
        most = min(MODEST, target.most)
        if not 0 < (stride if test.rising else -stride) < most:
            return False
        if not self.gap.within(-2 * MODEST, 2 * MODEST):
            return False  # Its own constant or coefficients may have wrapped.
        if start.base is not None and start.base is self.end.base:
            # Both point into one object, and no object wraps around.
            inside = self._is_inbounds(test.bound) and self._is_inbounds(test.tested)
            keeps_order = test.unsigned or target.has_spare_bits
            return inside and keeps_order and self.gap.within(-most, most)
        if not test.unsigned:
            if not target.has_spare_bits:
                return self._stays_exact()
            return start.within(-MODEST, MODEST) and self.end.within(-MODEST, MODEST)
        # Every number passes `<= -1`, and a step down from near zero comes out above any bound.
        least = int(test.inclusive) if test.rising else -stride - 1
        return start.within(0, most) and self.end.within(least, most)

    def _stays_exact(self) -> bool:
        """Whether each value that a signed test sees is exact, though it may fill a register."""
        test, induction, target = self.test, self.induction, self.induction.target
        if induction.is_exact(test.tested):
            return True
        overshoot = self.stride - (0 if test.inclusive else 1 if test.rising else -1)
        if test.bound.low + overshoot < target.least or test.bound.high + overshoot > target.most:
            return False
        if self.tested.start.fits(target):
            return True
        starts = [it.args[0] for it in induction.counters if it.args[1] is test.tested]
        return self._counts_up_to_bound() and induction.is_exact(starts[0])

    def _is_inbounds(self, pointer: Value) -> bool:
        """Whether every step from the base to a pointer is NSW."""
        for _ in range(MAX_STEPS):
            if pointer is self.tested.start.base:
                return True
            is_counter = pointer in self.induction.counters
            step = pointer.args[1] if is_counter else pointer
            if step.op is not ops.PTRADD or not step.flags & NSW:
                break
            if is_counter and step.args[0] is not pointer:
                break
            pointer = resolve(pointer.args[0])
        return False

    def _find_travel(self) -> Linear | None:
        stride, gap = self.stride, self.gap
        if not stride:
            return None
        if not self.test.ordered:
            return gap
        if not self.monotonic:
            return gap if self._counts_up_to_bound() else None
        ahead = gap if stride > 0 else gap.times(-1)
        if not gap.terms:
            distance = max(-(-ahead.constant // abs(stride)), 0) * abs(stride)
            travel = NOTHING.shifted(distance if stride > 0 else -distance)
        elif gap.divisible_by(stride) and is_never_negative(self.induction, ahead):
            distance, travel = min(ahead.bounds()[1], self._widest_gap()), gap
        else:
            return None
        # NSW does not rule out a whole lap, since another exit may come before the overflow.
        return travel if distance <= self.induction.target.mask else None

    def _widest_gap(self) -> int:
        """By the bounds of the two values that are compared."""
        test = self.test
        below, above = (test.tested, test.bound) if test.rising else (test.bound, test.tested)
        return above.high - below.low + test.inclusive

    def _counts_up_to_bound(self) -> bool:
        """Steps of one from a guarded start meet the bound of a strict test, however far it is."""
        test, induction = self.test, self.induction
        if test.inclusive or self.stride != (1 if test.rising else -1):
            return False
        for counter in induction.counters:
            if counter.args[1] is test.tested:
                start = resolve(counter.args[0])
                if not test.unsigned and start.op is ops.CONST and abs(start.imm) < MODEST:
                    if test.bound.op is ops.CONST:
                        return (test.bound.imm - start.imm) * self.stride > 0
                    ahead = term_of(test.bound).shifted(-start.imm).times(self.stride)
                    return is_never_negative(induction, ahead.shifted(-1))
                return any(guard.is_test(test, start) for guard in guards(induction.loop))
        return False

    def _is_finite(self) -> bool:
        travel = self.travel
        if travel is None or not self.ends():
            return False
        ahead = travel if self.stride > 0 else travel.times(-1)
        if not travel.is_modest() or self.monotonic:
            return travel.is_modest()
        is_within_lap = ahead.bounds()[1] <= self.induction.target.mask
        return is_within_lap and is_never_negative(self.induction, ahead)


def count_trips(induction: Induction) -> TripCount | None:
    """The last of the loop's tests that is on a recurrence."""
    if induction.counters:
        for test in exit_tests(induction.loop):
            tested = induction.recurrences.get(test.tested)
            if tested is not None and not tested.is_invariant():
                return TripCount(induction, test, tested)
    return None


def guards(loop: Loop) -> list[Comparison]:
    """Comparisons that hold whenever the loop is entered."""
    found: list[Comparison] = []
    block = loop.header.preds[0]
    for _ in range(MAX_GUARD_DISTANCE):
        if len(block.preds) == 1 and block.preds[0].exit.op is ops.BRANCH:
            found.append(Comparison(block.preds[0], block))
        block = block.idom
    return found


def is_never_negative(induction: Induction, amount: Linear) -> bool:
    """Whether bounds, with at most one guard, show that an exact sum is at least 0 on entry."""
    if amount.bounds()[0] >= 0:
        return True
    if amount.largest_number() > MODEST:
        return False  # Below this, and with the limits on a surplus, nothing wraps.
    for guard in guards(induction.loop):
        surplus = _surplus(induction, guard)
        if surplus is not None and surplus.terms:
            term = next(iter(surplus.terms))
            times = max(amount.terms.get(term, 0) // surplus.terms[term], 1)
            if times < SMALL_FACTOR and amount.plus(surplus, -times).bounds()[0] >= 0:
                return True
    return False


def _surplus(induction: Induction, guard: Comparison) -> Linear | None:
    """A sum that the guard shows to be at least 0."""
    op = guard.op
    left, right = induction.ordered_form(guard.left), induction.ordered_form(guard.right)
    if not left.within(MIN64, MAX64) or not right.within(MIN64, MAX64):
        return None
    difference = right.as_number().plus(left, -1)
    if max(left.largest_number(), right.largest_number()) > SMALL:
        return None
    if op is ops.LT or (op is ops.LTU and guard.right.low >= 0):
        return difference.shifted(-1)
    if op is ops.GE or (op is ops.GEU and guard.left.low >= 0):
        return difference.times(-1)
    if op is ops.NE and guard.left.low >= guard.right.high:
        return difference.times(-1).shifted(-1)
    return None
