"""`rvcc diff FILE-or-DIR...`: compare rvcc with LLVM's lli."""

import argparse
import os
from collections import Counter
from functools import partial
from typing import Final

from rvcc.cli.arguments import RUNTIME_HELP, Paths, add_config_option, new_parser
from rvcc.cli.messages import print_diagnostics
from rvcc.cli.results_table import (
    GREEN,
    RED,
    YELLOW,
    ResultsTable,
    add_jobs_option,
    require_folders,
)
from rvcc.cli.run_flags import add_limit_options, add_sandbox_option
from rvcc.config import RUNTIMES
from rvcc.diagnostics.errors import RvccError
from rvcc.driver.file_io import write_output
from rvcc.driver.options import Options
from rvcc.flags import add_target_flags
from rvcc.grading.cases import Case, find_cases
from rvcc.grading.compare import Comparer, Comparison, Program
from rvcc.grading.expectation import read_arguments, read_file, read_input
from rvcc.grading.reduce import find_reducer, reduce
from rvcc.grading.workers import in_parallel
from rvcc.run_limits import apply_limit_options, unattended_limits
from rvcc.support.pool import Lost
from rvcc.support.terminal import write_line

_DESCRIPTION: Final = """\
Run each program under lli, and through rvcc at -O0 and -O2, with NAME.in as input if there is one.
Show the first difference in output or status, and whether --sanitize finds the program at fault.

lli runs the program natively, OUTSIDE the sandbox: give it only programs that you trust.

The status is 0 if all agree, 1 if there is a difference, and 2 if lli could not judge."""

_EXAMPLES: Final = """\
  rvcc diff first.ll
  rvcc diff tests/ --runtime sysy
  rvcc diff wrong.ll --reduce                writes wrong.reduced.ll in the current folder"""

_AGREE, _DIFFER, _UNJUDGED = 0, 1, 2
_LABELS: Final = {
    "agree": ("agree", GREEN),
    "differ": ("DIFFER", RED),
    "unjudged": ("unsure", YELLOW),
}
_MOST_RUNS: Final = 7
"""Runs of one program: two levels, --sanitize, and lli twice on each of two dialects."""


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("diff", _DESCRIPTION, _EXAMPLES)
    parser.usage = "rvcc diff FILE-or-DIR... [--reduce] [options]"
    add = parser.add_argument
    add(
        "paths",
        nargs="+",
        action=Paths,
        metavar="FILE-or-DIR",
        help="a program, or a folder of them",
    )
    add("--reduce", action="store_true", help="shrink each real difference with llvm-reduce")
    add("--runtime", choices=RUNTIMES, help=RUNTIME_HELP)
    add_target_flags(add)
    add_jobs_option(parser)
    add_config_option(parser)
    add_sandbox_option(parser)
    add_limit_options(parser)
    return parser


def main(arguments: list[str]) -> int:
    flags = _parser().parse_intermixed_args(arguments)
    try:
        return _compare_all(flags)
    except RvccError as error:
        print_diagnostics(error.diagnostics)
        return _UNJUDGED  # 1 would claim a difference.


def _compare_all(flags: argparse.Namespace) -> int:
    options = Options(
        runtime=flags.runtime,
        march=flags.march,
        mabi=flags.mabi,
        warnings="ignore",
        jobs=1,
        config=flags.config,
    )
    limits = apply_limit_options(flags, unattended_limits(options.config))
    require_folders(flags.allow_dir)
    found = find_cases(flags.paths)
    cases = [it for it in found if not it.problem and not it.name.lower().endswith((".elf", ".s"))]
    if not cases:
        help = "lli runs only IR; `rvcc test` checks assembly and executables against a NAME.out"
        raise RvccError("there is no LLVM IR to compare", help)
    comparer = Comparer(options, limits, flags.allow_dir)
    reducer = find_reducer(options.config.llvm_reduce) if flags.reduce else []
    compare = partial(_compare, comparer)
    verdicts: Counter[str] = Counter()
    real = []
    steps = [limits.timeout] * _MOST_RUNS
    with (
        in_parallel(compare, cases, options, flags.jobs, steps) as results,
        ResultsTable(len(cases)) as table,
    ):
        for case, result in results:
            if isinstance(result, Lost):
                result = Comparison("differ", f"rvcc failed on it: {result.reason}")
            verdicts[result.verdict] += 1
            table.add(*_LABELS[result.verdict], case.name, result.summary, result.details)
            if result.level is not None:
                real.append((case, result))
    table.summarise({word.lower(): verdicts[it] for it, (word, _) in _LABELS.items()})
    if reducer and verdicts["differ"] and not real:
        write_line("there is nothing to reduce: no difference between lli and rvcc is rvcc's fault")
    for case, result in real if reducer else []:
        _reduce(reducer, comparer, case, result)
    return _DIFFER if verdicts["differ"] else _UNJUDGED if verdicts["unjudged"] else _AGREE


def _compare(comparer: Comparer, case: Case) -> Comparison:
    try:
        return comparer.compare(_read(case))
    except RvccError as error:
        return Comparison("unjudged", error.message)


def _read(case: Case) -> Program:
    return Program(case.name, read_file(case.name), read_input(case), read_arguments(case))


def _reduce(reducer: list[str], comparer: Comparer, case: Case, difference: Comparison) -> None:
    """The file always holds the smallest so far, so Ctrl-C loses nothing."""
    path = os.path.basename(case.stem) + ".reduced.ll"
    sizes: list[int] = []

    def keep(text: bytes) -> None:
        write_output(path, text, [case.name])
        sizes.append(text.count(b"\n"))

    write_line(f"reducing {case.name} into {path}")
    try:
        reduce(reducer, comparer, _read(case), difference, keep)
    except RvccError as error:
        print_diagnostics(error.diagnostics)
    if sizes:
        write_line(f"{path}: {sizes[-1]:,} lines, from {sizes[0]:,}")
