"""Unroll fully an innermost loop that makes a small, known number of trips.

Its counters become constants, so indices fold into addresses and small arrays can leave the frame.

Changes: the flow graph. Cost: linear in the code it adds, which `room_to_grow` bounds.
"""

from rvcc.analysis.induction import Induction
from rvcc.analysis.loops import exit_edges
from rvcc.analysis.trips import Trips, count_trips
from rvcc.ir import ops
from rvcc.ir.clone import Repair, redirect
from rvcc.ir.module import Function
from rvcc.ir.nodes import Loop, Value
from rvcc.opt.loops import limits
from rvcc.opt.loops.replicate import replicate
from rvcc.opt.loops.shape import calls_per_trip, is_copyable, preheader_of, prepare_loops, room_to_grow, size_of


def flatten(function: Function) -> bool:
    offers: list[tuple[float, int, int, Trips]] = []
    for loop in prepare_loops(function, weigh=True):
        if loop.children or size_of(loop) > limits.FLATTENED_SIZE or not is_copyable(loop):
            continue
        trips = count_trips(Induction(loop))
        if trips is not None and 0 <= trips.repeats() < limits.FLATTENED_SIZE:
            growth = (trips.repeats() + 1) * _lasting_size(trips.induction) - size_of(loop)
            if growth <= _allowance(loop):
                offers.append((-loop.header.frequency, len(offers), growth, trips))
    repair = Repair(function)
    room = room_to_grow(function, limits.FLATTEN_GROWTH, limits.FLATTEN_SHARE)
    changed = False
    for _, _, growth, trips in sorted(offers):
        if growth <= room:
            room -= growth
            _flatten(repair, trips)
            changed = True
    if changed:
        repair.finish()
    return changed


def _flatten(repair: Repair, trips: Trips) -> None:
    loop = trips.induction.loop
    chain = replicate(repair, loop, [phi.args[0] for phi in loop.header.phis], trips.repeats() + 1)
    redirect(preheader_of(loop), loop.header, chain[0].header, [])
    for trip in chain:
        trip.decide(trips.test, stays=trip is not chain[-1])


def _allowance(loop: Loop) -> int:
    """Little is gained in a loop that runs once in a call, waits for calls or may leave early."""
    if loop.header.cold:
        return 0
    if calls_per_trip(loop) >= 0.2:
        return limits.FLATTENED_SIZE // 6
    if loop.parent is None:
        return limits.FLATTENED_SIZE // 3
    return limits.FLATTENED_SIZE // min(len(exit_edges(loop)), 2)


def _lasting_size(induction: Induction) -> int:
    """The size of one trip, without what folds once the counters are constants."""
    loop = induction.loop
    folded: set[Value] = {phi for phi in induction.counters if phi.args[0].op.traits & ops.CONSTANT}
    size = 0
    for block in loop.blocks:
        for value in [*block.body, block.exit]:
            known = [arg in folded or arg.op.traits & ops.CONSTANT != 0 for arg in value.args]
            if value.op.traits & (ops.PURE | ops.TERMINATES) and all(known):
                folded.add(value)
            elif value not in induction.recurrences:
                size += 1
    return max(size, 1)
