"""Full unrolling of a loop with a small constant trip count (LLVM: loop-unroll-full).

Its counters become constants, so indices fold into addresses and small arrays can leave the frame.
An outer loop is unrolled only if that gives every loop inside it a constant count too, as in a
triangular nest; later rounds then take those.

Legal because: the test runs in every iteration and first fails after a known number of them, so
each copy knows its outcome. Every other exit stays in every copy.
Changes: the flow graph. Cost: linear in the code it adds, which `room_to_grow` bounds.
"""

from rvcc.analysis.loops import exit_edges
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import TripCount, count_trips
from rvcc.ir import ops
from rvcc.ir.clone import Repair, redirect
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import Loop, Slot, Value
from rvcc.ir.soft_float import is_soft_float
from rvcc.opt.loops.support.canonical import (
    calls_often,
    is_copyable,
    preheader_of,
    prepare_loops,
    room_to_grow,
    size_of,
)
from rvcc.opt.loops.unroll.replicate import replicate


class _Offer:
    """`size` is that of one iteration, once it has been simplified and `folded` has gone."""

    def __init__(self, trips: TripCount, size: int, folded: set[Value]) -> None:
        self.folds_calls = any(value.op is ops.CALL for value in folded)
        self.trips = trips
        self.loop = loop = trips.induction.loop
        self.count = trips.repeats() + 1
        tuning = loop.tuning
        self.growth = self.count * size - size_of(loop)
        # Unrolling later would not help so short a loop, nor turn elements into plain values.
        is_tiny = self.count <= tuning.few_trips and (
            size <= tuning.short_body or loop.children != []
        )
        self.is_short = is_tiny or _walks_small_array(trips.induction)

    def allowance(self, function: Function) -> int:
        """Little is gained in a loop that runs once, waits for calls or may leave early."""
        loop, tuning = self.loop, function.tuning
        if loop.header.cold:
            return 0
        if calls_often(loop) and not self.folds_calls:
            return tuning.fully_unrolled_size // 10
        if loop.parent is None and function.symbol.name == "main":
            return tuning.fully_unrolled_size // 6
        if loop.children:
            return tuning.unrolled_nest_size
        is_simple = self.is_short and len(exit_edges(loop)) == 1
        return tuning.fully_unrolled_size // (1 if is_simple else 3)


def unroll_fully(function: Function) -> bool:
    tuning = function.tuning
    offers: list[_Offer] = []
    around_offers: set[Loop] = set()  # These wait for a later round.
    for loop in prepare_loops(function, weigh=True):
        offer = None if loop in around_offers else _offer_for(loop)
        if offer is not None:
            offers.append(offer)
        if loop.parent is not None and (offer is not None or loop in around_offers):
            around_offers.add(loop.parent)
    room = room_to_grow(function, tuning.full_unroll_growth, tuning.full_unroll_share)
    reserve = room_to_grow(function, tuning.short_loop_growth, tuning.full_unroll_share)
    repair = Repair(function)
    changed = False
    for offer in sorted(offers, key=_coldness):
        from_reserve = min(offer.growth, reserve) if offer.is_short else 0
        if offer.growth <= min(room + from_reserve, offer.allowance(function)):
            room -= offer.growth - from_reserve
            reserve -= from_reserve
            _unroll(repair, offer.trips)
            changed = True
    if changed:
        repair.finish()
    return changed


def _offer_for(loop: Loop) -> _Offer | None:
    tuning = loop.tuning
    if size_of(loop) > tuning.fully_unrolled_size or not is_copyable(loop):
        return None
    trips = count_trips(Induction(loop))
    most = tuning.few_trips if loop.children else tuning.fully_unrolled_size
    if trips is None or not 0 <= trips.repeats() < most:
        return None
    folded: set[Value] = set()
    size = _lasting_size(trips, folded)
    return None if size is None else _Offer(trips, size, folded)


def _coldness(offer: _Offer) -> float:
    return -offer.loop.header.frequency


def _walks_small_array(induction: Induction) -> bool:
    tuning = induction.loop.tuning
    for path in induction.recurrences.values():
        base = path.start.base
        if isinstance(base, Slot) and base.size <= tuning.small_array:
            return True
        data = base.data if isinstance(base, Symbol) else None
        if data is not None and data.constant and data.size <= tuning.small_array:
            return True
    return False


def _unroll(repair: Repair, trips: TripCount) -> None:
    loop = trips.induction.loop
    chain = replicate(repair, loop, [phi.args[0] for phi in loop.header.phis], trips.repeats() + 1)
    redirect(preheader_of(loop), loop.header, chain[0].header, [])
    for trip in chain:
        trip.decide(trips.test, stays=trip is not chain[-1])


def _lasting_size(trips: TripCount, folded: set[Value]) -> int | None:
    """The size of one iteration, without what folds once the counters are constants.

    `folded` has what folds around the loop. None if it, or a loop inside, would then stay a loop.
    """
    induction = trips.induction
    loop = induction.loop
    folded.update([phi for phi in induction.counters if _folds(phi.args[0], folded)])
    size = 0
    for block in loop.blocks:
        inner = block.loop
        if inner is loop:
            for value in [*block.body, block.exit]:
                is_plain = value.op.traits & (ops.PURE | ops.TERMINATES)
                is_soft = is_soft_float(value.args[0] if value.op is ops.RESULT else value)
                if (is_plain or is_soft) and all(_folds(arg, folded) for arg in value.args):
                    folded.add(value)
                elif value not in induction.recurrences:
                    size += 1
        elif inner is not None and inner.header is block and inner.parent is loop:
            its_trips = count_trips(Induction(inner))
            if its_trips is None or not 0 <= its_trips.most_repeats() < loop.tuning.few_trips:
                return None
            its_size = _lasting_size(its_trips, folded)
            if its_size is None or its_trips.test.block.exit not in folded:
                return None
            size += its_size * (its_trips.most_repeats() + 2) // 2
    return max(size, 1)


def _folds(value: Value, folded: set[Value]) -> bool:
    return value in folded or value.op.traits & ops.CONSTANT != 0
