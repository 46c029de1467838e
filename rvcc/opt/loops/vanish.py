"""Remove loops whose work can be done without going round.

A counted loop with one exit goes if the final values of its recurrences are all that it leaves
behind, or those and a run of memory that it fills or copies: then it becomes a call.

Changes: the flow graph. Cost: linear.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.induction import Induction, Recurrence
from rvcc.analysis.linear import Linear
from rvcc.analysis.loops import exit_edges
from rvcc.analysis.trips import Trips, count_trips
from rvcc.ir import ops
from rvcc.ir.clone import operands_from, redirect
from rvcc.ir.flow import order_blocks
from rvcc.ir.module import ARGUMENT_MEMORY, NO_CALLBACK, NO_UNWIND, WILL_RETURN, Function
from rvcc.ir.nodes import VOLATILE, Loop, Value, const, resolve, resolve_args
from rvcc.opt.dead import has_effect
from rvcc.opt.loops import limits
from rvcc.opt.loops.expand import Expander
from rvcc.opt.loops.shape import latch_of, preheader_of, prepare_loops, users_after_loops


def remove_loops(function: Function) -> bool:
    loops = [loop for loop in prepare_loops(function, exits=True) if _is_plain(loop)]
    if not loops:
        return False
    build = Expander(function)
    later = users_after_loops(function)
    idioms = _Idioms(build)
    gone: list[Trips] = []
    for loop in reversed(loops):
        trips = count_trips(Induction(loop))
        if trips is None or not trips.ends() or trips.test.block is not latch_of(loop):
            continue
        finals = _final_values(trips, later)
        effects = _effects_of(loop)
        if finals is not None and (not effects or idioms.replace(trips, effects[0])):
            for value, final in finals.items():
                value.replacement = build.on_entry(loop, final)
                for user in later[value]:
                    resolve_args(user)
            gone.append(trips)
    # Only now, for the guards of each loop are read from the flow graph.
    for trips in gone:
        loop, leave = trips.induction.loop, trips.test.leave
        redirect(preheader_of(loop), loop.header, leave, operands_from(latch_of(loop), leave))
    if gone:
        order_blocks(function)
    return bool(gone)


def _is_plain(loop: Loop) -> bool:
    if loop.children or len(exit_edges(loop)) != 1 or len(_effects_of(loop)) > 1:
        return False
    for block in loop.blocks:
        if block.exit.op is not ops.JUMP and block.exit.op is not ops.BRANCH:
            return False
        for succ in block.succs:
            # A cycle with several entries is no loop, but it may never end.
            if succ.order <= block.order and succ is not loop.header and loop.contains(succ):
                return False
    return True


def _effects_of(loop: Loop) -> list[Value]:
    return [value for block in loop.blocks for value in block.body if has_effect(value)]


def _final_values(trips: Trips, later: dict[Value, list[Value]]) -> dict[Value, Linear] | None:
    finals: dict[Value, Linear] = {}
    for block in trips.induction.loop.blocks:
        for value in block.phis + block.body:
            if value in later:
                path = trips.induction.recurrences.get(value)
                final = None if path is None else trips.final(path)
                if final is None:
                    return None
                finals[value] = final
    return finals


class _Idioms:
    """Turns the one store of a loop into `memset` or `memmove`."""

    def __init__(self, build: Expander) -> None:
        self.build = build
        self.aliases: Aliases | None = None

    def replace(self, trips: Trips, store: Value) -> bool:
        loop = trips.induction.loop
        if len(loop.blocks) > 1 or not store.op.traits & ops.STORES or store.flags & VOLATILE:
            return False
        # The helpers move doublewords too, so they would do no better with those.
        if store.op.size == 8 or 0 <= trips.most_repeats() < limits.IDIOM_TRIPS:
            return False
        path = trips.induction.address(store)
        if path is None or abs(path.stride()) != store.op.size:
            return False
        final = trips.final(path)
        stored = resolve(store.args[1])
        name = "memmove" if loop.contains(stored.block) else "memset"
        helper = self.build.function.helpers.get(name)
        if final is None or helper is None:
            return False
        lowest, highest = (path.start, final) if path.stride() > 0 else (final, path.start)
        if name == "memset":
            second = _repeated_byte(stored, store.op.size)
        else:
            second = self._source(trips, store, path)
        if second is None:
            return False
        length = highest.as_number().plus(lowest, -1).shifted(store.op.size)
        args = [self.build.on_entry(loop, lowest), second, self.build.on_entry(loop, length)]
        self.build.origin = store.origin
        call = self.build.call(helper, args, [0, 1, 2], [])
        call.traits = ARGUMENT_MEMORY | WILL_RETURN | NO_UNWIND | NO_CALLBACK
        return True

    def _source(self, trips: Trips, store: Value, target: Recurrence) -> Value | None:
        """Where a copy starts to read, if no trip reads what an earlier one wrote."""
        load, induction = resolve(store.args[1]), trips.induction
        if not load.op.traits & ops.LOADS or load.op.size != store.op.size:
            return None
        path = induction.address(load)
        if path is None or path.stride() != target.stride():
            return None
        if path.family() == target.family():
            if (path.start.constant - target.start.constant) * path.stride() < 0:
                return None
        else:
            self.aliases = self.aliases or Aliases(self.build.function)
            if self.aliases.may_overlap(load, store, False):
                return None
        lowest = path.start if path.stride() > 0 else trips.final(path)
        return None if lowest is None else self.build.on_entry(induction.loop, lowest)


def _repeated_byte(value: Value, size: int) -> Value | None:
    if size == 1:
        return value if value.low >= -128 and value.high < 256 else None
    if value.op is ops.CONST or value.op is ops.FCONST:
        pattern = (value.imm & (1 << 8 * size) - 1).to_bytes(size, "little")
        if pattern.count(pattern[0]) == size:
            return const(pattern[0])
    return None
