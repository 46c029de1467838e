"""Everything that is checked of one program."""

from contextlib import nullcontext
from functools import cache
from typing import NamedTuple

import rvcc
from rvcc.grading.lli import Lli

from .budgets import CAN_PATCH, tiny_budgets
from .interpreter import UnsupportedError
from .programs import generate
from .watch import MiscompileError, compile_checked, difference

TINY_EVERY = 5
_LIMITS = rvcc.Limits(timeout=60, max_instructions=100_000_000)
_NOTHING = "define i32 @main() {\n  ret i32 0\n}\n"


class Verdict(NamedTuple):
    finding: str = ""  # It begins with the guilty stage.
    unjudged: str = ""  # Why some check could not be made.
    passes: frozenset = frozenset()  # Those that changed the program.
    runs: int = 0
    instructions: int = 0


def has_tiny_budgets(seed):
    return CAN_PATCH and seed % TINY_EVERY == 0


def program_for(seed, march):
    return generate(seed, 32 if march.startswith("rv32") else 64)


def try_seed(seed, lli_every=0, march=""):
    lli = _lli() if lli_every and seed % lli_every == 0 else None
    return try_program(
        program_for(seed, march), seed if has_tiny_budgets(seed) else None, lli, march
    )


def try_program(text, budget_seed=None, lli=None, march=""):
    """Interpret it after each pass, and run its machine code; with an `Lli`, run that too."""
    _compile_runtime(march)
    try:
        with nullcontext() if budget_seed is None else tiny_budgets(budget_seed):
            executable, watcher = compile_checked(text, march)
    except MiscompileError as error:
        return Verdict(str(error))
    except UnsupportedError as error:
        return Verdict(unjudged=f"the interpreter cannot run it: {error}")
    # Every generated program has much the same `@report`, so it shows nothing of their reach.
    passes = frozenset(name for name, function in watcher.changes if function != "report")
    verdict = Verdict("", "", passes, watcher.runs, watcher.instructions)
    results = {"machine code": rvcc.run(executable, limits=_LIMITS)}
    if lli is not None:
        results["lli"] = native = lli.run(text.encode(), b"", "default", _LIMITS)
        if native.refusal:
            del results["lli"]
            verdict = verdict._replace(unjudged=f"lli cannot run it: {native.refusal}")
    for name, result in results.items():
        outcome = watcher.expected._replace(stdout=result.stdout, status=result.status)
        if outcome != watcher.expected:
            return verdict._replace(finding=f"{name}: {difference(watcher.expected, outcome)}")
    return verdict


@cache
def _compile_runtime(march):
    """It goes into a cache, so it must not be compiled while anything is patched."""
    rvcc.compile_text(_NOTHING, rvcc.Options(march=march))


@cache
def _lli():
    return Lli([])
