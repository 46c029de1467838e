"""Makes every search budget tiny, so that the paths on which analyses give up are run."""

from contextlib import ExitStack, contextmanager
from importlib import import_module
from random import Random
from unittest.mock import patch

from rvcc.ir import ops
from rvcc.target.tuning import SPEED

CAN_PATCH = ops.__file__.endswith(".py")  # mypyc compiles constants in.

# The most that each may be set to, by module. The least is 1.
BUDGETS = {
    "lower.poison": {"MAX_TRACKED": 4},
    "ir.builder": {"MAX_RULE_DEPTH": 3},
    "ir.variables": {"FEW_STOPS": 2},
    "analysis.alias": {"MAX_ROUNDS": 2, "_FEW_STEPS": 2},
    "analysis.effects": {"MAX_NAMED": 4},
    "analysis.branch_facts": {"MAX_DEPTH": 1},
    "analysis.scev.induction": {"MAX_DEPTH": 2, "MAX_COUNTERS": 2, "MAX_TERMS": 3},
    "analysis.loops": {"MAX_HEIGHT": 2},
    "analysis.termination": {"MAX_DOMINATORS": 2},
    "opt.scalar.load_elimination": {"MAX_DIAMONDS": 2},
    "opt.scalar.adce": {"MAX_FRONTIER": 2},
    "analysis.ranges": {"MAX_ROUNDS": 3},
    "analysis.scev.trip_count": {"MAX_GUARD_DISTANCE": 3, "MAX_TESTS": 2, "MAX_STEPS": 2},
    "opt.loops.indvars.redundant_phis": {"FEW_MERGES": 2},
    "opt.loops.support.exit_values": {"MOST_VALUES": 5},
}
TUNING = {
    "slot_pieces": 3, "search_steps": 12, "pending_stores": 2, "threaded_edges": 3,
    "caller_size": 150, "caller_frame": 64, "free_growth": 40, "sink_climb": 3, "sink_copies": 2,
    "nest_height": 2, "alias_queries": 8, "look_back": 4, "hoisted_loads": 2,
    "promoted_locations": 1, "commoned_loads": 2, "reduced_levels": 2, "counters": 3,
    "counters_across_calls": 2, "web_size": 6, "most_growth": 80, "reassociated_operands": 3,
    "loop_exits": 1, "constant_slot": 64, "followed_parameters": 2, "folded_text": 6,
    "global_rounds": 2, "inline_rounds": 2, "specialisations": 2,
    "longest_block": 12, "evictions": 1, "longest_evictor": 3, "hoisted_constants": 2,
    "recent_constants": 2, "live_through": 4, "scheduled_run": 8, "speculated_size": 3,
    "overlap_checks": 2, "evaluated_call": 60, "evaluated_steps": 100,
}  # fmt: skip


@contextmanager
def tiny_budgets(seed):
    """Each budget is drawn by itself, so that one search may go far enough to start another."""
    random = Random(seed)
    owners = [(import_module(f"rvcc.{name}"), budgets) for name, budgets in BUDGETS.items()]
    with ExitStack() as stack:
        for owner, budgets in [*owners, (SPEED, TUNING)]:
            for budget, most in budgets.items():
                stack.enter_context(patch.object(owner, budget, random.randint(1, most)))
        yield
