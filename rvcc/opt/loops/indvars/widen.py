"""Induction-variable widening and simplification (LLVM: indvars).

A 32-bit counter that may wrap is no recurrence. Where its exit test shows that it never does, as
a signed or as an unsigned number, a 64-bit counter takes its place and the extensions fold away.
Needless phis go, and each counter learns its bounds from the trip count.

Legal because: the test, with the bounds and a guard, shows that no tested value has wrapped; or
else a wrap would put an access outside its array, as in `subscripts`. A counter lies between its
first and last values only if the loop is finite and the distance between them is too short to wrap.
Changes: bodies and phis. Cost: linear.
"""

from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import ExitTest, count_trips, exit_tests, guards
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32, unsigned
from rvcc.ir.cfg import resolve_all
from rvcc.ir.module import Function
from rvcc.ir.nodes import MASK32, MAX32, MIN32, NSW, ZERO, Loop, Value, const, resolve
from rvcc.opt.loops.indvars.redundant_phis import drop_invariant_phis, join_steps, merge_counters
from rvcc.opt.loops.indvars.subscripts import SMALL_OBJECT, Subscripts
from rvcc.opt.loops.support.canonical import expect_trips, latch_of, preheader_of, prepare_loops
from rvcc.opt.loops.support.expander import Expander


def simplify_counters(function: Function) -> bool:
    build = Expander(function)
    changed = False
    for loop in reversed(prepare_loops(function)):
        if not loop.header.phis:
            continue
        changed = drop_invariant_phis(loop) or changed
        changed = join_steps(loop) or changed
        for test in exit_tests(loop):
            changed = _widen_tested(build, loop, test) or changed
        induction = Induction(loop)
        changed = _bound_counters(induction) or changed
        changed = merge_counters(induction) or changed
    if changed:
        resolve_all(function)
    return changed


class _Narrow:
    """A phi that a 32-bit addition moves by a constant, and the test on it."""

    def __init__(self, subscripts: Subscripts, test: ExitTest, phi: Value) -> None:
        self.subscripts = subscripts
        self.loop = subscripts.loop
        self.test = test
        self.phi = phi
        self.start = resolve(phi.args[0])
        self.stride = phi.args[1].args[1].imm

    def cannot_wrap(self, signed: bool) -> bool:
        """Whether every value that is tested is the exact sum, read as signed or unsigned."""
        test, stride = self.test, self.stride
        if test.ordered and (test.rising != (stride > 0) or test.unsigned == signed):
            return False
        if not test.ordered:
            return abs(stride) == 1 and self._starts_short_of_bound(signed)
        overshoot = stride if test.inclusive else stride - 1 if test.rising else stride + 1
        if not self._has_room(test.bound, overshoot, signed):
            return signed and self._faults_first()
        if test.tested is self.phi or self._has_room(self.start, stride, signed):
            return True
        return self._is_guarded()

    def _has_room(self, value: Value, distance: int, signed: bool) -> bool:
        if signed:
            return value.low + distance >= MIN32 and value.high + distance <= MAX32
        low, high = unsigned(value.low, value.high, MASK32)
        return low + distance >= 0 and high + distance <= MASK32

    def _is_guarded(self) -> bool:
        """Whether the first value would pass the test too."""
        test = self.test
        if abs(self.stride) == 1 and not test.inclusive and not test.unsigned:
            # A strict comparison with anything leaves room for one step.
            for guard in guards(self.loop):
                behind = guard.left if test.rising else guard.right
                if guard.op is ops.LT and behind is self.start:
                    return is_int32(guard.left) and is_int32(guard.right)
        return any(guard.is_test(test, self.start) for guard in guards(self.loop))

    def _starts_short_of_bound(self, signed: bool) -> bool:
        """Whether steps of one meet the bound of a test for inequality before they wrap."""
        start, bound = self.start, self.test.bound
        below, above = (start, bound) if self.stride > 0 else (bound, start)
        if (below.high > above.low) if signed else (below is not ZERO):
            return False
        if self.test.tested is self.phi or below.high < above.low:
            return True
        return any(guard.is_test(self.test, start) for guard in guards(self.loop))

    def _faults_first(self) -> bool:
        """Whether an access would leave its array before the counter wraps, or just after."""
        if abs(self.stride) >= SMALL_OBJECT:
            return False
        ends_iteration = self.test.block is latch_of(self.loop)
        for leader in self.subscripts.leaders.values():
            if ends_iteration and leader.index is self.phi:
                return True
            if self._has_room(self.start, self.stride * (leader.most_trips() + 1), signed=True):
                return True
        return False


def _widen_tested(build: Expander, loop: Loop, test: ExitTest) -> bool:
    tested = test.tested
    phi = tested.args[0] if tested.op is ops.ADD32 else tested
    if phi.op is not ops.PHI or phi.block is not loop.header or phi.replacement is not None:
        return False
    after = phi.args[1]
    if after.op is not ops.ADD32 or after.args[0] is not phi or after.args[1].op is not ops.CONST:
        return False
    if tested is not phi and tested is not after:
        return False
    if not (is_int32(resolve(phi.args[0])) and is_int32(test.bound) and is_int32(after.args[1])):
        return False
    if after.flags & NSW and not (test.unsigned and phi.low < 0):
        return False
    narrow = _Narrow(Subscripts(loop), test, phi)
    for signed in (True, False):
        if narrow.cannot_wrap(signed):
            _replace(build, narrow, signed)
            return True
    return False


def _replace(build: Expander, narrow: _Narrow, signed: bool) -> None:
    loop, test, phi = narrow.loop, narrow.test, narrow.phi
    after = phi.args[1]
    mask = const(-1 if signed else MASK32)
    build.move_to(preheader_of(loop), phi.origin)
    start = build.binary(ops.AND, narrow.start, mask)
    bound = build.binary(ops.AND, test.bound, mask)
    wide = build.function.new_phi(loop.header, ops.INT, [start])
    wide.origin = phi.origin
    wide.low, wide.high = (max(phi.low, MIN32), min(phi.high, MAX32)) if signed else (0, MASK32)

    body = build.take_body(loop.header)
    build.move_to(loop.header, phi.origin)
    phi.replacement = build.unary(ops.SEXT32, wide)
    build.origin = after.origin
    stepped = build.binary(ops.ADD, wide, after.args[1])
    wide.args.append(stepped)
    after.op, after.args, after.flags = ops.SEXT32, [stepped], 0
    loop.header.body += body
    loop.header.phis.remove(phi)
    build.retest(test, wide if test.tested is phi else stepped, bound, test.ordered, test.rising)


def _bound_counters(induction: Induction) -> bool:
    trips = count_trips(induction)
    if trips is None or not trips.is_finite:
        return False
    if trips.repeats() >= 0 and not trips.test.block.exit.imm:
        expect_trips(trips.test, trips.repeats() + 1)
    changed = False
    for counter in induction.counters:
        path = induction.recurrences[counter]
        final = trips.furthest(path) if path.stride() else None
        if final is not None and path.start.is_modest() and final.is_modest():
            least, most = (path.start, final) if path.stride() > 0 else (final, path.start)
            low, high = least.bounds()[0], most.bounds()[1]
            if low < induction.target.least or high > induction.target.most:
                continue
            low, high = max(counter.low, low), min(counter.high, high)
            if low <= high and (low, high) != (counter.low, counter.high):
                counter.low, counter.high = low, high
                changed = True
    return changed
