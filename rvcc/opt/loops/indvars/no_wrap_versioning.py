"""Version a loop on its i32 indices not wrapping (LLVM: the SCEV predicates of loop-versioning).

Simple front ends write no `nsw`, so an index must be extended and scaled anew in each iteration.
If the first and the last value of each index are small, none between wraps, and a pointer can step
instead. A copy of the loop stays for when they are not.

Legal because: the counted exit bounds the iterations by the gap, which is at most about 2**32. So
first + gap * step is exact in 64 bits, and every index lies between the two values that are
checked. Indices of one family differ by less than the margin that the check leaves.
Changes: the flow graph. Cost: linear in the code it adds, which `room_to_grow` bounds.
"""

from typing import Final

from rvcc.analysis.scev.induction import Family, Induction
from rvcc.analysis.scev.linear import Linear, pointer_of, term_of
from rvcc.analysis.scev.trip_count import count_trips
from rvcc.ir import ops
from rvcc.ir.clone import Repair
from rvcc.ir.module import Function
from rvcc.ir.nodes import ZERO, Loop, Value, const
from rvcc.opt.loops.indvars.subscripts import Subscript, subscript_of
from rvcc.opt.loops.support.canonical import (
    calls_often,
    is_copyable,
    prepare_loops,
    room_to_grow,
    size_of,
)
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.loops.support.versioning import version_loop

_LONGEST_GAP: Final = (1 << 32) + (1 << 16)
_SMALL: Final = 1 << 29  # The most that a checked index is from zero, or from its family's first.
_NEARLY_ALWAYS: Final = 999


def version_on_wrapping(function: Function) -> bool:
    tuning = function.tuning
    room = room_to_grow(function, tuning.versioning_growth, tuning.unswitch_share)
    plans: list[_Plan] = []
    for loop in sorted(prepare_loops(function, weigh=True), key=_coldness):
        if not (loop.children or calls_often(loop)) and size_of(loop) <= room and is_copyable(loop):
            plan = _plan(loop)
            if plan is not None:
                plans.append(plan)
                room -= size_of(loop)
    build, repair = Expander(function), Repair(function)
    for plan in plans:
        plan.carry_out(build, repair)
    if plans:
        repair.finish()
    return bool(plans)


def _coldness(loop: Loop) -> float:
    return -loop.header.frequency


class _Plan:
    """Each of `families` has the subscripts that stay a constant apart, the lowest first."""

    def __init__(self, loop: Loop, gap: Linear, families: list[list[Subscript]]) -> None:
        self.loop = loop
        self.gap = gap
        self.families = families

    def carry_out(self, build: Expander, repair: Repair) -> None:
        gap = build.on_entry(self.loop, self.gap)
        paths: list[tuple[Value, Value]] = []
        bits = ZERO
        for family in self.families:
            path, build.origin = family[0].path, family[0].index.origin
            first = build.unary(ops.SEXT32, build.expand(path.start))
            step = build.unary(ops.SEXT32, build.expand(path.step))
            paths.append((first, step))
            is_unsigned = any(each.index.op is ops.AND for each in family)
            low = first if is_unsigned else build.binary(ops.ADD, first, const(_SMALL))
            high = build.binary(ops.ADD, low, build.binary(ops.MUL, gap, step))
            bits = build.binary(ops.OR, bits, build.binary(ops.OR, low, high))
        are_small = build.binary(ops.LTU, bits, const(2 * _SMALL))
        version_loop(build, repair, self.loop, are_small, _NEARLY_ALWAYS)
        for family, (first, step) in zip(self.families, paths, strict=True):
            leader = family[0]
            start = pointer_of(leader.base).plus(term_of(first), leader.scale)
            stride = term_of(step).times(leader.scale)
            pointer = build.new_counter(self.loop, start, stride, leader.access.args[0])
            for each in family:
                each.access.args[0] = pointer
                each.access.imm += (_start_of(each) - _start_of(leader)) * each.scale


def _plan(loop: Loop) -> _Plan | None:
    exact = Induction(loop)
    trips = count_trips(exact)
    if trips is None or not (trips.monotonic or trips.is_finite):
        return None
    gap = trips.gap if trips.stride > 0 else trips.gap.times(-1)
    if 0 <= trips.most_repeats() < loop.tuning.few_trips or gap.magnitude() > _LONGEST_GAP:
        return None
    wrapping = Induction(loop, wrapping=True)
    found: dict[tuple[Value, int, Family], list[Subscript]] = {}
    for block in loop.blocks:
        for value in block.body:
            subscript = subscript_of(wrapping, value)
            if subscript is not None and value.args[0] not in exact.recurrences:
                found.setdefault(subscript.key(), []).append(subscript)
    families = [sorted(family, key=_start_of) for family in found.values()]
    families = [family for family in families if _pays(family, loop)]
    return _Plan(loop, gap, families[: loop.tuning.counters // 2]) if families else None


def _start_of(subscript: Subscript) -> int:
    return subscript.path.start.constant


def _pays(family: list[Subscript], loop: Loop) -> bool:
    if (_start_of(family[-1]) - _start_of(family[0])) * family[0].scale >= _SMALL:
        return False
    runs = sum([each.access.block.frequency for each in family])
    return runs >= loop.tuning.scarce_pointer_use * loop.header.frequency
