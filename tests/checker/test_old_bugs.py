"""With a bug that rvcc once had put back, the checker names the stage that first goes wrong."""

from pathlib import Path

import pytest

from rvcc.analysis.alias import Aliases
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import exit_tests
from rvcc.ir import bounds, ops
from rvcc.ir.nodes import NOALIAS
from rvcc.lower import poison
from rvcc.opt.loops import licm
from rvcc.opt.loops.lsr import strength_reduction
from rvcc.opt.loops.unroll import partial_unroll, runtime_unroll
from rvcc.pipeline import table
from rvcc.pipeline.manager import ModulePass
from rvcc.riscv.select import tail_calls

from .budgets import CAN_PATCH
from .trial import try_program

FOLDER = Path(__file__).parents[1] / "programs" / "miscompiled"
pytestmark = pytest.mark.skipif(not CAN_PATCH, reason="compiled code cannot be patched")


def trust_stale_escapes(patch):
    """A global did not escape even once the search for roots had given up on it."""
    patch.setattr(Aliases, "_escapes", lambda self, symbol: symbol.escapes)


def keep_every_promise(patch):
    """Lowering believed `nsw` and `range` of values that were only frozen."""
    patch.setattr(poison, "find_never_poison", lambda *_: set(range(1000)))


def hoist_with_promises(patch):
    def hoist_to(block, value, guaranteed, target):
        value.block = block
        block.body.append(value)
        if value.type == ops.INT and value.op.traits & ops.PURE:
            bounds.set_bounds(value, target)

    patch.setattr(licm, "hoist_to", hoist_to)


def ignore_zero_divisors(patch):
    """The bounds of a division held only for the divisors that LLVM allows."""
    divided = bounds._divided
    patch.setattr(
        bounds, "_divided", lambda a, b, c, d, quotient: divided(a, b, c or 1, d or 1, quotient)
    )


def bound_new_counters(patch):
    """A new counter took the bounds of the value that it was made for."""
    derive = strength_reduction._Reduction._derive

    def bound_and_derive(self, value, leader):
        if leader.id > value.id and leader is self.induction.counters[-1]:
            leader.low, leader.high = value.low, value.high
        derive(self, value, leader)

    patch.setattr(strength_reduction._Reduction, "_derive", bound_and_derive)


def assume_a_recurrence(patch):
    """The step of a pointer that started at a number was none, and unrolling did not look."""
    combine = Induction._combine

    def combine_with_base(self, op, value, x, y):
        is_baseless = op is ops.PTRADD and x.start.base is None and not x.is_invariant()
        return None if is_baseless else combine(self, op, value, x, y)

    def find_counted_exit(induction):
        (test,), (counter, *_) = exit_tests(induction.loop), induction.counters
        return runtime_unroll.CountedExit(induction, test, counter)

    patch.setattr(Induction, "_combine", combine_with_base)
    patch.setattr(partial_unroll, "find_counted_exit", find_counted_exit)


def overlook_exits(patch):
    """A slot that only an invoke named did not stop a call from becoming a jump."""

    def has_slots(function):
        values = [value for block in function.blocks for value in block.phis + block.body]
        return any(arg.op is ops.SLOT for value in values for arg in value.args)

    patch.setattr(tail_calls, "_has_slots", has_slots)


def infer_noalias(patch):
    """That pass is gone. This one concludes what it did of these programs: every pointer."""

    def mark_parameters(module):
        for function in module.functions():
            for param in function.params:
                param.flags |= NOALIAS
        return module.functions()

    step = ModulePass("noalias", mark_parameters, "")
    patch.setitem(table.PASSES, "noalias", step)
    patch.setattr(table, "WHOLE_PROGRAM", [*table.WHOLE_PROGRAM, step])


CASES = [
    ("alias_rounds", trust_stale_escapes, "lsr", "may_meet says that this cannot touch @a"),
    ("freeze_keeps_bounds", keep_every_promise, "lower", "this is NSW"),
    ("freeze_keeps_promises", keep_every_promise, "lower", "200 is outside the bounds [0, 1]"),
    ("noalias_late_fold", infer_noalias, "noalias", "based on a NOALIAS"),
    ("noalias_passed_global", infer_noalias, "noalias", "may_overlap"),
    ("pointer_counter_from_null", assume_a_recurrence, "unroll", "KeyError"),
    ("range_of_hoisted_load", hoist_with_promises, "licm", "200 is outside the bounds [0, 1]"),
    ("range_of_hoisted_load_clang", hoist_with_promises, "licm", "outside the bounds [0, 1]"),
    ("strength_leader_bounds", bound_new_counters, "lsr", "outside the bounds"),
    ("tail_call_invoke_slot", overlook_exits, "tail-calls", "this is a tail call"),
    ("unroll_poison_bound", hoist_with_promises, "licm", "this is NSW"),
    ("unswitch_division_bounds", ignore_zero_divisors, "licm", "100000 is outside the bounds"),
]


@pytest.mark.parametrize(("name", "put_back", "stage", "words"), CASES, ids=[it[0] for it in CASES])
def test_the_guilty_stage_is_named(name, put_back, stage, words, monkeypatch):
    text = (FOLDER / f"{name}.ll").read_text()
    assert try_program(text)[:2] == ("", "")
    put_back(monkeypatch)
    finding = try_program(text).finding
    assert finding.startswith(f"{stage}: ")
    assert words in finding
