"""Which loops to unroll, and how far: the instructions saved against the code added."""

from rvcc.analysis.induction import Induction
from rvcc.analysis.trips import ExitTest, Trips, exit_tests
from rvcc.ir import ops
from rvcc.ir.module import Function
from rvcc.ir.nodes import Loop, Value
from rvcc.opt.loops import limits
from rvcc.opt.loops.shape import calls_per_trip, instructions_of, is_copyable, latch_of, size_of


class Countdown:
    """An exit test on a counter, as it is at the top of a trip or after its step."""

    def __init__(self, induction: Induction, test: ExitTest, counter: Value) -> None:
        path = induction.recurrences[counter]
        self.test = test
        self.counter = counter
        self.step = path.step
        self.is_stepped = test.tested is not counter
        self.ends_trip = self.is_stepped and test.block is latch_of(induction.loop)
        self.rising = test.rising if test.ordered else path.stride() > 0
        self.is_pointer = path.start.base is not None
        self.is_address = induction.is_dereferenced(counter, test.block)
        self.trips = Trips(induction, test, induction.recurrences[test.tested])

    def is_usable(self) -> bool:
        if self.step.terms:
            return self.test.ordered and self.step.is_small()
        return self.step.is_small() and self.step.constant * (1 if self.rising else -1) > 0


class Plan:
    """What unrolling would do for one loop. `factor` starts at 1, and grows as room is granted."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.factor = 1
        self.size = size_of(loop)
        induction = Induction(loop)
        self.countdown = _find_countdown(induction)
        self.count = 0 if self.countdown is None else self.countdown.trips.repeats() + 1
        most = -1 if self.countdown is None else self.countdown.trips.most_repeats()
        self.expected = self.count or _expected_trips(induction, most)
        steps = _shared_steps(induction, self.countdown)
        self.overhead = steps + _moves(loop) + (self.countdown is not None)
        self.cost = _cost_of_trip(loop)

    def is_exact(self, factor: int) -> bool:
        """Whether no trips are left over."""
        return self.count > 0 and self.count % factor == 0

    def saving(self, factor: int) -> float:
        """Instructions for each trip."""
        saved = self.overhead * (1 - 1 / factor)
        if factor == 1 or self.is_exact(factor):
            return saved
        if self.countdown is None:
            return saved - 1 / self.expected
        left_over = self.count % factor if self.count else (factor - 1) / 2
        return (saved * (self.expected - left_over) - 3) / self.expected

    def growth(self, factor: int) -> int:
        if factor == 1:
            return 0
        copies = factor - (self.countdown is None or self.is_exact(factor))
        return copies * max(self.size - self.overhead - 1, 1) + 2 * self.overhead

    def worth(self, factor: int) -> float:
        """Instructions saved for each one added, by growing to `factor`; 0 if it is too little."""
        saved = self.saving(factor) - self.saving(self.factor)
        if saved < limits.LEAST_SAVING * self.cost or self.growth(factor) > limits.UNROLLED_SIZE:
            return 0.0
        added = max(self.growth(factor) - self.growth(self.factor), 1)
        return saved * self.loop.header.frequency / added


def plan_unrolling(function: Function, loops: list[Loop]) -> list[Plan]:
    """Share out the function's room for growth, the best bargain first."""
    plans = [Plan(loop) for loop in loops if _is_candidate(loop)]
    offers: list[tuple[float, int, int]] = []
    for number, plan in enumerate(plans):
        for factor in limits.UNROLL_FACTORS:
            worth = plan.worth(factor)
            if worth > 0:
                offers.append((-worth, factor, number))
                plan.factor = factor
        plan.factor = 1
    room = limits.UNROLL_GROWTH + int(limits.UNROLL_SHARE * function.size())
    room = min(room, limits.MOST_UNROLL_GROWTH)
    for _, factor, number in sorted(offers):
        plan = plans[number]
        added = plan.growth(factor) - plan.growth(plan.factor)
        if factor > plan.factor and added <= room:
            plan.factor = factor
            room -= added
    return [plan for plan in plans if plan.factor > 1]


def _is_candidate(loop: Loop) -> bool:
    if loop.children or loop.header.cold or size_of(loop) > limits.UNROLLED_SIZE:
        return False
    return is_copyable(loop) and calls_per_trip(loop) < 0.2


def _find_countdown(induction: Induction) -> Countdown | None:
    for test in exit_tests(induction.loop):
        for counter in induction.counters:
            if test.tested is counter or test.tested is counter.args[1]:
                countdown = Countdown(induction, test, counter)
                if countdown.is_usable():
                    return countdown
    return None


def _expected_trips(induction: Induction, most_repeats: int) -> int:
    """A loop that has other ways out is guessed to be short."""
    loop = induction.loop
    ways_out = sum(not loop.contains(succ) for block in loop.blocks for succ in block.succs)
    counted = ways_out == 1 and bool(exit_tests(loop))
    expected = limits.ASSUMED_TRIPS if counted else limits.ASSUMED_TRIPS // 4
    return expected if most_repeats < 0 else min(expected, most_repeats // 2 + 1)


def _shared_steps(induction: Induction, countdown: Countdown | None) -> int:
    """How many counters would be stepped once for all the copies."""
    loop = induction.loop
    free_uses = {
        counter: 2 for counter in induction.counters if induction.recurrences[counter].stride()
    }
    if countdown is not None and countdown.counter in free_uses:
        free_uses[countdown.counter] += 1
    steps = {counter.args[1]: counter for counter in free_uses}
    inside = dict.fromkeys(free_uses, 0)
    for block in loop.blocks:
        for user in instructions_of(block):
            for index, arg in enumerate(user.args):
                counter = steps.get(arg, arg)
                if counter in inside:
                    inside[counter] += 1
                    if index == 0 and user.op.traits & (ops.LOADS | ops.STORES):
                        free_uses[counter] += 1
    shared = 0
    for counter, free in free_uses.items():
        # Without a countdown, each copy's exit would have to make up the steps for a later user.
        uses = inside[counter] if countdown is not None else counter.uses + counter.args[1].uses
        shared += uses <= free
    return shared


def _moves(loop: Loop) -> int:
    """How many phis are still needed when their next value is made, so that it must be moved."""
    places: dict[Value, int] = dict.fromkeys(loop.header.phis, 0)
    last_uses: dict[Value, int] = {}
    for block in loop.blocks:
        for value in block.body + [block.exit] if block is loop.header else instructions_of(block):
            places[value] = len(places) + 1
            for arg in value.args:
                last_uses[arg] = places[value]
    moves = 0
    for phi in loop.header.phis:
        after = phi.args[1]
        if after.op is ops.PHI and after.block is loop.header:
            moves += after is not phi
        elif after in places and not (after.args[:1] == [phi] and after.args[-1].id < 0):
            moves += places[after] < last_uses.get(phi, 0)
    return moves


def _cost_of_trip(loop: Loop) -> float:
    total = 0.0
    for block in loop.blocks:
        cost = int(block.exit.op is not ops.JUMP)
        for value in block.body:
            if value.op.traits & ops.DIVIDES:
                cost += 5 if value.args[1].op is ops.CONST else 20
            elif value.op not in ops.INVERSE:
                cost += 1 + (value.op is ops.SELECT)
        total += cost * block.frequency
    return total / loop.header.frequency
