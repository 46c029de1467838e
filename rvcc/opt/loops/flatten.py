"""Unroll fully an innermost loop that makes a small, known number of trips.

Its counters become constants, so indices fold into addresses and small arrays can leave the frame.

Changes: the flow graph. Cost: linear in the code it adds, which `limits.FLATTEN_GROWTH` bounds.
"""

from rvcc.analysis.induction import Induction
from rvcc.analysis.trips import count_trips
from rvcc.ir import ops
from rvcc.ir.clone import Repair, redirect
from rvcc.ir.module import Function
from rvcc.ir.nodes import Loop, Value
from rvcc.opt.loops import limits
from rvcc.opt.loops.replicate import replicate
from rvcc.opt.loops.shape import calls_per_trip, is_copyable, preheader_of, prepare_loops, size_of


def flatten(function: Function) -> bool:
    repair = Repair(function)
    room = limits.FLATTEN_GROWTH
    for loop in prepare_loops(function, weigh=True):
        if loop.children or size_of(loop) > limits.FLATTENED_SIZE or not is_copyable(loop):
            continue
        induction = Induction(loop)
        trips = count_trips(induction)
        count = 0 if trips is None else trips.repeats() + 1
        if trips is None or not 0 < count <= limits.FLATTENED_SIZE:
            continue
        size = count * _lasting_size(induction)
        if count == 1 or size <= min(room, _allowance(loop)):
            room -= size
            chain = replicate(repair, loop, [phi.args[0] for phi in loop.header.phis], count)
            redirect(preheader_of(loop), loop.header, chain[0].header, [])
            for trip in chain:
                trip.decide(trips.test, stays=trip is not chain[-1])
    if room == limits.FLATTEN_GROWTH:
        return False
    repair.finish()
    return True


def _allowance(loop: Loop) -> int:
    """A loop that runs once in a call, or mostly waits for calls, is worth less room."""
    if loop.header.cold:
        return 0
    is_hot = loop.parent is not None and calls_per_trip(loop) < 0.5
    return limits.FLATTENED_SIZE if is_hot else limits.FLATTENED_SIZE // 3


def _lasting_size(induction: Induction) -> int:
    """The size of one trip, without what folds once the counters are constants."""
    loop = induction.loop
    folded: set[Value] = {phi for phi in induction.counters if phi.args[0].op.traits & ops.CONSTANT}
    size = 1
    for block in loop.blocks:
        for value in [*block.body, block.exit]:
            known = [arg in folded or arg.op.traits & ops.CONSTANT != 0 for arg in value.args]
            if value.op.traits & (ops.PURE | ops.TERMINATES) and all(known):
                folded.add(value)
            elif value not in induction.recurrences:
                size += 1
    return size
