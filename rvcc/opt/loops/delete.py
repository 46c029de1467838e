"""Loop deletion, with exit-value replacement (LLVM: loop-deletion, indvars).

A counted loop without effects goes, if a formula gives each value that later code takes from it.

Legal because: the loop has no effect, no invoke and no inner cycle, and its one exit test is sure
to fail in the end. The formulas hold modulo 2**XLEN. `adce` takes the loops that
nothing needs, counted or not.
Changes: the flow graph. Cost: linear.
"""

from rvcc.analysis.loops import exit_edges
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.linear import Linear
from rvcc.analysis.scev.trip_count import TripCount, count_trips
from rvcc.ir import ops
from rvcc.ir.cfg import order_blocks
from rvcc.ir.clone import operands_from, redirect
from rvcc.ir.module import Function
from rvcc.ir.nodes import Loop, Value, resolve_args
from rvcc.opt.loops.support.canonical import (
    latch_of,
    preheader_of,
    prepare_loops,
    users_after_loops,
)
from rvcc.opt.loops.support.exit_values import Polynomial
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.scalar.dce import has_effect


class ExitValues:
    """A loop that ends at its one exit, and the values that later code takes from it."""

    def __init__(self, trips: TripCount, finals: dict[Value, Linear | Polynomial]) -> None:
        self.trips = trips
        self.finals = finals

    def compute(self, build: Expander) -> dict[Value, Value]:
        """Make each of those values, at the end of the builder's block."""
        made: dict[Value, Value] = {}
        for value, final in self.finals.items():
            build.origin = value.origin
            made[value] = build.expand(final) if isinstance(final, Linear) else final.last(build)
        return made


def delete_loops(function: Function) -> bool:
    loops = prepare_loops(function, exits=True)
    loops = [loop for loop in loops if not (loop.children or effects_of(loop))]
    if not loops:
        return False
    build = Expander(function)
    later = users_after_loops(function)
    gone: list[TripCount] = []
    for loop in reversed(loops):
        outcome = find_exit_values(loop, later)
        if outcome is not None:
            build.move_to(preheader_of(loop))
            for value, final in outcome.compute(build).items():
                value.replacement = final
                for user in later[value]:
                    resolve_args(user)
            gone.append(outcome.trips)
    # Only now, for the guards of each loop are read from the flow graph.
    for trips in gone:
        loop, leave = trips.induction.loop, trips.test.leave
        redirect(preheader_of(loop), loop.header, leave, operands_from(latch_of(loop), leave))
    if gone:
        order_blocks(function)
    return bool(gone)


def effects_of(loop: Loop) -> list[Value]:
    effects = [value for block in loop.blocks for value in block.body if has_effect(value)]
    return effects + [block.exit for block in loop.blocks if block.exit.op is ops.INVOKE]


def find_exit_values(loop: Loop, later: dict[Value, list[Value]]) -> ExitValues | None:
    if len(exit_edges(loop)) != 1 or _has_inner_cycle(loop):
        return None
    induction = Induction(loop)
    trips = count_trips(induction)
    if trips is None or trips.test.block is not latch_of(loop):
        return None
    if not (trips.ends() or trips.monotonic):
        return None
    finals: dict[Value, Linear | Polynomial] = {}
    for block in loop.blocks:
        for value in block.phis + block.body:
            if value in later:
                path = induction.recurrences.get(value)
                final = (None if path is None else trips.final(path)) or Polynomial(trips, value)
                if isinstance(final, Polynomial) and not final.is_solvable():
                    return None
                finals[value] = final
    return ExitValues(trips, finals)


def _has_inner_cycle(loop: Loop) -> bool:
    """One with several entries is no loop, but it too may never end."""
    for block in loop.blocks:
        for succ in block.succs:
            if succ.order <= block.order and succ is not loop.header and loop.contains(succ):
                return True
    return False
