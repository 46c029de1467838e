"""The last value of a polynomial in the iteration number, such as a sum of squares.

It follows from the first few values by Newton's forward differences, which hold modulo 2**XLEN:
`f(n) = f(0) + Δf(0) * n + Δ²f(0) * C(n, 2) + Δ³f(0) * C(n, 3)`.
"""

from itertools import pairwise
from typing import Final

from rvcc.analysis.scev.induction import linear_op
from rvcc.analysis.scev.linear import Linear
from rvcc.analysis.scev.trip_count import TripCount
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.nodes import ONE, ZERO, Value, const, resolve
from rvcc.ir.ops import Op
from rvcc.opt.loops.support.expander import Expander

HIGHEST_DEGREE: Final = 3
MOST_VALUES: Final = 40
ONE_THIRD: Final = pow(3, -1, 1 << 64)


def can_count(trips: TripCount) -> bool:
    return trips.is_finite or trips.monotonic or (trips.ends() and abs(trips.stride) == 1)


def count_repeats(build: Expander, trips: TripCount) -> Value:
    """How often the test passes before it fails, if `can_count`."""
    stride = trips.stride
    if trips.travel is not None and (trips.is_finite or not trips.monotonic):
        return build.expand(trips.travel.divided(stride))
    gap = trips.gap if stride > 0 else trips.gap.times(-1)
    if not (gap.fits(build.target) and gap.shifted(abs(stride)).fits(build.target)):
        return _count_long_way(build, trips, gap)
    ahead = build.expand(gap)
    rounded = build.binary(ops.ADD, ahead, const(abs(stride) - 1))
    steps = build.binary(ops.DIVU, rounded, const(abs(stride)))
    return build.select(build.binary(ops.LT, ZERO, ahead), steps, ZERO)


def _count_long_way(build: Expander, trips: TripCount, gap: Linear) -> Value:
    """For a gap that needs one bit more than a register has. The test itself gives its sign."""
    test, first = trips.test, build.expand(trips.tested.start)
    below, above = (first, resolve(test.bound)) if test.rising else (resolve(test.bound), first)
    passes = build.order(below, above, test.inclusive, test.unsigned)
    steps = build.binary(ops.DIVU, build.expand(gap.shifted(-1)), const(abs(trips.stride)))
    return build.select(passes, build.binary(ops.ADD, steps, ONE), ZERO)


class Polynomial:
    """One value of a loop, as a function of the iteration number."""

    def __init__(self, trips: TripCount, value: Value) -> None:
        self.trips = trips
        self.loop = trips.induction.loop
        self.value = value
        # A result of 32 bits depends only on the low halves, which wrap as a ring of their own.
        self.is_narrow = value.type == ops.INT and is_int32(value)
        self.degrees: dict[Value, int] = {}
        self.degree = self._degree(value) if can_count(trips) else HIGHEST_DEGREE + 1

    def is_solvable(self) -> bool:
        return self.degree <= HIGHEST_DEGREE

    def _ring_op(self, value: Value) -> Op | None:
        op = ops.WIDE.get(value.op, value.op) if self.is_narrow else linear_op(value)
        if op is ops.SHL:
            count = value.args[1]
            return op if count.op is ops.CONST and 0 <= count.imm < 32 else None
        return op if op is ops.ADD or op is ops.SUB or op is ops.MUL else None

    def _degree(self, value: Value) -> int:
        if not self.loop.contains(value.block):
            return 0
        if value not in self.degrees:
            self.degrees[value] = HIGHEST_DEGREE + 1  # For a cycle that is no plain sum.
            op = self._ring_op(value)
            if len(self.degrees) > MOST_VALUES:
                return HIGHEST_DEGREE + 1
            if value.op is ops.PHI and value.block is self.loop.header and value.type == ops.INT:
                self.degrees[value] = 1 + self._degree_added(value, value.args[1], 0)
            elif op is not None:
                x, y = self._degree(value.args[0]), self._degree(value.args[1])
                self.degrees[value] = x + y if op is ops.MUL else max(x, y)
        return self.degrees[value]

    def _degree_added(self, phi: Value, total: Value, depth: int) -> int:
        """The degree of `total - phi`."""
        if total is phi:
            return 0
        op = self._ring_op(total) if self.loop.contains(total.block) and depth < 4 else None
        least = HIGHEST_DEGREE
        for side in range(2 if op is ops.ADD else 1 if op is ops.SUB else 0):
            degree = self._degree_added(phi, total.args[side], depth + 1)
            if degree < least:
                least = max(degree, self._degree(total.args[1 - side]))
        return least

    def last(self, build: Expander) -> Value:
        count = count_repeats(build, self.trips)
        phis = [value for value in self.degrees if value.op is ops.PHI and self._is_known(value)]
        values = {phi: phi.args[0] for phi in phis}
        row: list[Value] = []
        for _ in range(self.degree + 1):
            row.append(self._evaluate(build, self.value, values))
            values = {phi: self._evaluate(build, phi.args[1], values) for phi in phis}
        total = row[0]
        for binomial in _binomials(build, count)[: self.degree]:
            row = [build.binary(ops.SUB, after, before) for before, after in pairwise(row)]
            total = build.binary(ops.ADD, total, build.binary(ops.MUL, binomial, row[0]))
        return build.sign_extend(total, 4) if self.is_narrow else total

    def _is_known(self, value: Value) -> bool:
        return self.degrees[value] <= HIGHEST_DEGREE

    def _evaluate(self, build: Expander, value: Value, values: dict[Value, Value]) -> Value:
        op = self._ring_op(value)
        if value not in values and op is not None and self.loop.contains(value.block):
            x, y = (self._evaluate(build, arg, values) for arg in value.args)
            values[value] = build.binary(op, x, y)
        return values.get(value, value)


def _binomials(build: Expander, n: Value) -> list[Value]:
    """C(n, 1) to C(n, 3). Halving the even factor first loses no bit."""
    odd = build.binary(ops.OR, build.binary(ops.SUB, n, ONE), ONE)
    pairs = build.binary(ops.MUL, build.binary(ops.SHR, n, ONE), odd)
    thrice = build.binary(ops.MUL, pairs, build.binary(ops.SUB, n, const(2)))
    return [n, pairs, build.binary(ops.MUL, thrice, build.const(ONE_THIRD))]
