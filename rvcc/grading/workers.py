"""Handle tests in worker processes, so that a crash or a hang costs only its own test."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from typing import Final, TypeVar

from rvcc.api import compile_text
from rvcc.diagnostics.errors import RvccError
from rvcc.driver.options import Options
from rvcc.grading.cases import Case
from rvcc.support.pool import Lost, process_count, run_isolated

_SPARE_SECONDS: Final = 300

Result = TypeVar("Result")


@contextmanager
def in_parallel(
    work: Callable[[Case], Result],
    cases: Sequence[Case],
    options: Options,
    jobs: int | None,
    limits: Sequence[float],
) -> Iterator[Iterator[tuple[Case, Result | Lost]]]:
    """Each case with its result, in order. `limits` are the seconds of its steps; 0 is no limit."""
    if not all(case.is_prebuilt for case in cases):
        _warm_up(options)
    processes = process_count(options.config.jobs if jobs is None else jobs, len(cases))
    seconds = _SPARE_SECONDS + sum(limit or math.inf for limit in limits)
    with closing(run_isolated(partial(_do, work, options), cases, processes, seconds)) as results:
        yield zip(cases, results, strict=True)


def _do(work: Callable[[Case], Result], options: Options, case: Case) -> Result:
    if not case.is_prebuilt:
        _warm_up(options)  # A spawned worker inherits nothing, and no test should pay for that.
    return work(case)


@cache
def _warm_up(options: Options) -> None:
    """Import the compiler and build the runtime, before there are workers to race for it."""
    with suppress(RvccError):
        compile_text("define i32 @main() { ret i32 0 }", options)
