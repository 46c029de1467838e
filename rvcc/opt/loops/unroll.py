"""Run an innermost loop several trips at a time.

RV64 adds a constant to every address for free, so n copies of a body share one step of each
pointer, and values that only pass from phi to phi need no moves. If a counter ends the loop, the
copies share one test too: the unrolled loop runs while n more trips are sure to pass it, and the
original loop does the rest.

    if i < limit:                       # limit = bound - (n - 1) * step
        do: body; ...; body while i < limit
        if not i < bound: done
    do: body while i < bound

Needs: strength reduced. Changes: the flow graph.
Cost: linear in the code it adds, which `limits.MOST_UNROLL_GROWTH` bounds.
"""

from rvcc.ir import ops
from rvcc.ir.clone import Repair, redirect
from rvcc.ir.flow import count_uses, split_block, unlink
from rvcc.ir.module import Function
from rvcc.ir.nodes import MAX64, MIN64, Block, Loop, Value
from rvcc.opt.loops.expand import Expander
from rvcc.opt.loops.payoff import Countdown, Plan, plan_unrolling
from rvcc.opt.loops.replicate import Trip, replicate
from rvcc.opt.loops.shape import preheader_of, prepare_loops


def unroll(function: Function) -> bool:
    loops = prepare_loops(function, weigh=True)
    count_uses(function)
    plans = plan_unrolling(function, loops)
    if not plans:
        return False
    build, repair = Expander(function), Repair(function)
    for plan in plans:
        _unroll(build, repair, plan)
    repair.finish()
    return True


def _unroll(build: Expander, repair: Repair, plan: Plan) -> None:
    loop, countdown = plan.loop, plan.countdown
    starts = [phi.args[0] for phi in loop.header.phis]
    head = _new_header(build, loop)
    trips = replicate(repair, loop, head.phis, plan.factor)
    build.block, build.origin = head, loop.header.exit.origin
    build.jump(trips[0].header)
    if countdown is not None:
        for trip in trips[:-1]:
            trip.decide(countdown.test, stays=True)
    if countdown is None or plan.is_exact(plan.factor):
        redirect(preheader_of(loop), loop.header, head, starts)
        trips[-1].lead_to(head, trips[-1].leaving)
    else:
        _Batches(build, plan, countdown, head).join(starts, trips[-1])


def _new_header(build: Expander, loop: Loop) -> Block:
    head = build.new_block()
    for phi in loop.header.phis:
        twin = build.function.new_phi(head, phi.type, [])
        twin.origin, twin.low, twin.high = phi.origin, phi.low, phi.high
    return head


class _Batches:
    """The tests that choose between the unrolled loop, at `head`, and the original."""

    def __init__(self, build: Expander, plan: Plan, countdown: Countdown, head: Block) -> None:
        self.build = build
        self.loop = plan.loop
        self.countdown = countdown
        self.head = head
        self.place = self.loop.header.phis.index(countdown.counter)
        # How far the counter's value at the top of a batch is from the last test that is dropped.
        steps = plan.factor - countdown.ends_trip + countdown.is_stepped - 1
        self.reach = countdown.step.times(steps)
        bound = countdown.test.bound
        back = build.on_entry(self.loop, self.reach.times(-1))
        self.limit = build.binary(ops.PTRADD if countdown.is_pointer else ops.ADD, bound, back)

    def join(self, starts: list[Value], last: Trip) -> None:
        build, header, countdown = self.build, self.loop.header, self.countdown
        preheader = preheader_of(self.loop)
        unlink(preheader, header)
        preheader.succs = []
        build.block = preheader
        if self._may_wrap():
            sound = self._is_before(self.limit, countdown.test.bound, strictly=True)
            build.block = self._fork(sound, build.new_block(), header, starts)
        self._fork(self._is_before(starts[self.place], self.limit), self.head, header, starts)

        if countdown.ends_trip:
            rest = split_block(build.function, last.latch, [])
            redirect(rest, last.header, header, last.leaving)
            build.block = last.latch
        else:
            last.decide(countdown.test, stays=True)
            rest, build.block = header, build.new_block()
            last.lead_to(build.block, [])
        build.origin = countdown.test.block.exit.origin
        again = self._is_before(last.leaving[self.place], self.limit)
        self._fork(again, self.head, rest, last.leaving)

    def _fork(
        self, condition: Value, then: Block, otherwise: Block, operands: list[Value]
    ) -> Block:
        self.build.branch(condition, then, otherwise, 850)
        for block in (then, otherwise):
            if block.phis:
                for phi, operand in zip(block.phis, operands, strict=True):
                    phi.args.append(operand)
        return then

    def _is_before(self, value: Value, bound: Value, strictly: bool = False) -> Value:
        test = self.countdown.test
        value.uses += 2  # So that no rule moves the test from a sum to its operand.
        below, above = (value, bound) if self.countdown.rising else (bound, value)
        if test.inclusive and not strictly:
            return self.build.binary(ops.GEU if test.unsigned else ops.GE, above, below)
        return self.build.binary(ops.LTU if test.unsigned else ops.LT, below, above)

    def _may_wrap(self) -> bool:
        """Whether the limit may come out on the wrong side of the bound."""
        countdown, test, reach = self.countdown, self.countdown.test, self.reach
        if reach.terms:
            return True
        if not test.ordered and countdown.is_address:
            return False  # It would take a counter at one end of the signed numbers to go wrong.
        least = 0 if test.unsigned else MIN64
        low, high = test.bound.low, test.bound.high
        return min(low, low - reach.constant) < least or high - reach.constant > MAX64
