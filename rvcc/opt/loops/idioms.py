"""Call `memset` or `memmove` for a loop that fills or copies memory (LLVM: loop-idiom).

A call costs more than a few iterations do, so the loop stays for short runs.

Legal because: the loop's one effect is a plain store that covers the run without a gap, and loop
deletion can give the values that it leaves. A copy reads no byte that an earlier iteration wrote,
which is what `memmove` gives. A run so long that its length wraps would leave its object, which is
undefined behaviour.
Changes: the flow graph. Cost: linear.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.scev.induction import Recurrence
from rvcc.analysis.scev.linear import Linear, term_of
from rvcc.analysis.scev.trip_count import TripCount
from rvcc.ir import ops
from rvcc.ir.cfg import split_block
from rvcc.ir.clone import Repair, operands_from
from rvcc.ir.module import ARGUMENT_MEMORY, NO_CALLBACK, NO_UNWIND, WILL_RETURN, Function, Symbol
from rvcc.ir.nodes import VOLATILE, Value, const
from rvcc.opt.loops.delete import ExitValues, effects_of, find_exit_values
from rvcc.opt.loops.support.canonical import (
    expect_trips,
    preheader_of,
    prepare_loops,
    users_after_loops,
)
from rvcc.opt.loops.support.expander import Expander


def use_idioms(function: Function) -> bool:
    if not function.helpers:
        return False
    loops = [loop for loop in prepare_loops(function, exits=True) if len(loop.blocks) == 1]
    loops = [loop for loop in loops if _is_narrow_store(effects_of(loop), loop.target.word)]
    if not loops:
        return False
    later, aliases = users_after_loops(function), Aliases(function)
    outcomes = [find_exit_values(loop, later) for loop in loops]
    runs = [_find_run(outcome, function, aliases) for outcome in outcomes if outcome is not None]
    build, repair = Expander(function), Repair(function)
    found = [run for run in runs if run is not None]
    for run in found:
        run.add_call(build, repair)
    if found:
        repair.finish()
    return bool(found)


def _is_narrow_store(effects: list[Value], word: int) -> bool:
    """The helpers move whole words, so they would do no better than a loop that does."""
    if len(effects) != 1 or effects[0].flags & VOLATILE:
        return False
    return effects[0].op.traits & ops.STORES != 0 and effects[0].op.size < word


class _Run:
    """The call that would do a loop's work."""

    def __init__(
        self, outcome: ExitValues, store: Value, helper: Symbol, args: list[Linear]
    ) -> None:
        self.outcome = outcome
        self.store = store
        self.helper = helper
        self.args = args

    def add_call(self, build: Expander, repair: Repair) -> None:
        trips = self.outcome.trips
        loop, leave = trips.induction.loop, trips.test.leave
        length = build.on_entry(loop, self.args[2], self.store.origin)
        chooser = preheader_of(loop)
        calling, looping = build.new_block(), split_block(build.function, chooser, [])
        is_short = build.binary(
            ops.LTU, length, const(loop.tuning.idiom_trips * self.store.op.size)
        )
        build.branch(is_short, looping, calling)
        build.block = calling
        args = [build.expand(self.args[0]), build.expand(self.args[1]), length]
        call = build.call(self.helper, args, [0, 1, 2], [])
        call.traits = ARGUMENT_MEMORY | WILL_RETURN | NO_UNWIND | NO_CALLBACK
        for value, final in self.outcome.compute(build).items():
            repair.add(value, calling, final)
        for phi, operand in zip(leave.phis, operands_from(loop.header, leave), strict=True):
            phi.args.append(operand)
        build.jump(leave)
        expect_trips(trips.test, 2)


def _find_run(outcome: ExitValues, function: Function, aliases: Aliases) -> _Run | None:
    trips = outcome.trips
    loop = trips.induction.loop
    store = effects_of(loop)[0]
    stored, size = store.args[1], store.op.size
    target = trips.induction.address(store)
    if target is None or abs(target.stride()) != size:
        return None
    if 0 <= trips.most_repeats() < loop.tuning.idiom_trips:
        return None
    is_copy = loop.contains(stored.block)
    helper = function.helpers.get("memmove" if is_copy else "memset")
    second = _source(trips, store, target, aliases) if is_copy else _repeated_byte(stored, size)
    final = trips.final(target)
    if helper is None or second is None or final is None:
        return None
    lowest, highest = (target.start, final) if target.stride() > 0 else (final, target.start)
    length = highest.as_number().plus(lowest, -1).shifted(size)
    return _Run(outcome, store, helper, [lowest, second, length])


def _source(trips: TripCount, store: Value, target: Recurrence, aliases: Aliases) -> Linear | None:
    """Where a copy starts to read, if no iteration reads what an earlier one wrote."""
    load = store.args[1]
    if not load.op.traits & ops.LOADS or load.op.size != store.op.size:
        return None
    path = trips.induction.address(load)
    if path is None or path.stride() != target.stride():
        return None
    if path.family() == target.family():
        lead = trips.induction.target.wrap(path.start.constant - target.start.constant)
        if lead * path.stride() < 0:
            return None
    elif aliases.may_overlap(load, store, False):
        return None
    return path.start if path.stride() > 0 else trips.final(path)


def _repeated_byte(value: Value, size: int) -> Linear | None:
    if size == 1:
        return term_of(value) if term_of(value).within(-128, 255) else None
    if value.op is ops.CONST or value.op is ops.FCONST:
        pattern = (value.imm & (1 << 8 * size) - 1).to_bytes(size, "little")
        if pattern.count(pattern[0]) == size:
            return term_of(const(pattern[0]))
    return None
