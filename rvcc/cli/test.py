"""`rvcc test DIR...`: grade programs, or the compiler that makes them."""

import argparse
from typing import Final

from rvcc.cli.arguments import Paths, add_compile_options, compile_options, new_parser
from rvcc.cli.results_table import (
    GREEN,
    RED,
    YELLOW,
    ResultsTable,
    add_jobs_option,
    require_folders,
)
from rvcc.cli.run_flags import add_cost_option, add_limit_options, add_sandbox_option
from rvcc.diagnostics.errors import RvccError
from rvcc.flags import add_compiler_flags, add_judging_flags, add_report_flags
from rvcc.grading import reports
from rvcc.grading.cases import Case, name_tests
from rvcc.grading.grade import Grade
from rvcc.grading.plan import Plan
from rvcc.support.terminal import say, write_line

_USAGE: Final = """\
rvcc test DIR... [options]
       rvcc test DIR... --sources GLOB --compiler COMMAND [options]
       rvcc test --expected TESTS SUBMISSION... [options]"""

_DESCRIPTION: Final = """\
Grade each NAME.ll, NAME.s or NAME.elf against NAME.out, with the input NAME.in and the arguments
NAME.args. With --sources and --compiler, grade what that compiler makes of each source; it must
refuse one that has a NAME.reject. The compiler runs natively, OUTSIDE the sandbox: in the current
folder, or with --expected in each submission's.

The exit status must be 0, or the N of a comment `; exit: N`; with --runtime sysy it is the last
line of NAME.out. By default a program gets 10 seconds. The status is 1 if any test fails."""

_EXAMPLES: Final = """\
  rvcc test tests/
  rvcc test tests/ --update                  write each NAME.out from what its program prints
  rvcc test functional/ --runtime sysy --sources '*.sy' --compiler './cc -S {source} -o {output}'
  rvcc test --expected homework/ submissions/* --csv marks.csv"""

_LABELS: Final = {
    "passed": ("ok", GREEN),
    "updated": ("updated", YELLOW),
    "skipped": ("skipped", YELLOW),
    "failed": ("FAILED", RED),
}


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("test", _DESCRIPTION, _EXAMPLES)
    parser.usage = _USAGE
    add = parser.add_argument
    add(
        "paths",
        nargs="+",
        action=Paths,
        metavar="DIR",
        help="a folder, searched recursively, or one test",
    )
    add_source = parser.add_mutually_exclusive_group().add_argument
    add_source("--update", action="store_true", help="write NAME.out where it is absent or wrong")
    add_source(
        "--expected",
        metavar="TESTS",
        help="take the tests from this folder, and grade each DIR as a SUBMISSION",
    )
    add_jobs_option(parser)
    add_sandbox_option(parser)
    add_cost_option(parser)
    add_compiler_flags(parser.add_argument_group("a compiler under test").add_argument)
    add_judging_flags(parser.add_argument_group("the course's conventions").add_argument)
    add = parser.add_argument_group("reports").add_argument
    add("--junit", metavar="FILE", help="write the results as JUnit XML")
    add_report_flags(add)
    add_limit_options(parser)
    add_compile_options(parser)
    return parser


def main(arguments: list[str]) -> int:
    flags = _parser().parse_intermixed_args(arguments)
    require_folders(flags.allow_dir)
    is_class = flags.expected is not None
    plan = Plan(flags, compile_options(flags, jobs=1), flags.paths if is_class else [])
    cases = name_tests(plan.find([flags.expected] if is_class else flags.paths))
    graded = []
    with plan.grading(cases, flags.jobs) as results, ResultsTable(len(cases)) as table:
        for case, grade in results:
            graded.append((case, grade))
            table.add(*_LABELS[grade.verdict], _heading(case), _summary(grade), grade.details)
    changes = plan.report(graded)
    for paragraph in filter(None, (changes, _scores(graded) if is_class else [])):
        write_line("\n".join(["", *paragraph]))
    counts = reports.tally(graded)
    table.summarise(counts)
    if not plan.sources and all(case.problem for case in cases):
        say("rvcc: note: if the tests are sources for a compiler, give --sources and --compiler")
    if counts["skipped"] == len(graded):
        what = "source" if plan.sources else "program"
        raise RvccError(f"no {what} has a NAME.out to be graded against", "--update writes them")
    return int(counts["failed"] > 0)


def _heading(case: Case) -> str:
    return f"{case.submission}: {case.name}" if case.is_source and case.submission else case.name


def _summary(grade: Grade) -> str:
    if grade.summary or grade.instructions is None:
        return grade.summary
    figures = {"cost": grade.cost, "timed": grade.timed_cost, "in runtime": grade.runtime_cost}
    costs = (f"{name} {value:,}" for name, value in figures.items() if value is not None)
    return ", ".join([f"{grade.instructions:,} instructions", *costs])


def _scores(graded: reports.Graded) -> list[str]:
    lines = []
    for submission, group in reports.by_submission(graded).items():
        passed, total = reports.tally(group)["passed"], len(group)
        lines.append(f"{passed:{len(str(total))}}/{total}  {reports.printable_lines(submission)}")
    return lines
