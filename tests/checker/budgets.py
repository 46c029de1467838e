"""Makes every search budget tiny, so that the paths on which analyses give up are run."""

from contextlib import ExitStack, contextmanager
from importlib import import_module
from random import Random
from unittest.mock import patch

from rvcc.ir import ops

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
    "analysis.ranges": {"MAX_ROUNDS": 3},
    "analysis.scev.trip_count": {"MAX_GUARD_DISTANCE": 3, "MAX_TESTS": 2, "MAX_STEPS": 2},
    "opt.limits": {
        "SLOT_PIECES": 3,
        "SEARCH_STEPS": 12,
        "PENDING_STORES": 2,
        "THREADED_EDGES": 3,
        "CALLER_SIZE": 150,
        "CALLER_FRAME": 64,
        "FREE_GROWTH": 40,
    },
    "opt.late.sink": {"_MAX_CLIMB": 3, "_MAX_COPIES": 2},
    "opt.loops.limits": {
        "NEST_HEIGHT": 2,
        "ALIAS_QUERIES": 8,
        "LOOK_BACK": 4,
        "HOISTED_LOADS": 2,
        "CELLS": 1,
        "CARRIED": 2,
        "REDUCED_LEVELS": 2,
        "COUNTERS": 3,
        "COUNTERS_ACROSS_CALLS": 2,
        "WEB_SIZE": 6,
        "MOST_GROWTH": 80,
    },
    "opt.loops.indvars.redundant_phis": {"FEW_MERGES": 2},
    "opt.loops.reassociate": {"MOST_OPERANDS": 3},
    "opt.loops.support.exit_values": {"MOST_VALUES": 5},
    **{f"opt.loops.{name}": {"FEW_EXITS": 1} for name in ("support.canonical", "promote", "lsr.test_replacement")},
    "riscv.regalloc.allocate": {"_LONGEST_BLOCK": 12},
    "riscv.regalloc.assign": {"_MOST_EVICTIONS": 1, "_LONGEST_EVICTOR": 3},
    "riscv.regalloc.constant_hoisting": {"_MOST_PER_LOOP": 2, "_MOST_REMEMBERED": 2},
    "riscv.regalloc.liveness": {"_MOST_PASSING": 4},
}


@contextmanager
def tiny_budgets(seed):
    """Each budget is drawn by itself, so that one search may go far enough to start another."""
    random = Random(seed)
    modules = {name: import_module(f"rvcc.{name}") for name in BUDGETS}
    with ExitStack() as stack:
        for name, budgets in BUDGETS.items():
            for budget, most in budgets.items():
                stack.enter_context(patch.object(modules[name], budget, random.randint(1, most)))
        yield
