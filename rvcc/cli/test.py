"""`rvcc test DIR...`: grade programs against their expected output."""

import argparse
import os
from typing import Final

from rvcc.cli.arguments import add_compile_options, compile_options, new_parser
from rvcc.cli.limit_flags import add_limit_options, add_sandbox_option, apply_limit_options
from rvcc.cli.results_table import (
    GREEN,
    RED,
    YELLOW,
    ResultsTable,
    add_jobs_option,
    in_parallel,
    require_folders,
)
from rvcc.diagnostics.errors import RvccError
from rvcc.driver.file_io import refuse_overwriting, write_output
from rvcc.grading import reports
from rvcc.grading.cases import Case, find_cases, find_submitted_cases
from rvcc.grading.expectation import read_file
from rvcc.grading.grader import Grade, Grader
from rvcc.run_limits import unattended_limits
from rvcc.support.pool import Lost
from rvcc.support.terminal import write_line

_DESCRIPTION: Final = """\
Grade each NAME.ll or NAME.elf against NAME.out, with NAME.in as its input if there is one.

The exit status must be 0, or the N of a comment `; exit: N`; with --runtime sysy it is the last
line of NAME.out. By default a program gets 10 seconds. The status is 1 if any test fails."""

_EXAMPLES: Final = """\
  rvcc test tests/
  rvcc test tests/ --update                  write each NAME.out from what its program prints
  rvcc test --runtime sysy --max-instructions 1000000000 functional/
  rvcc test --expected homework/ submissions/* --json marks.json"""

_LABELS: Final = {
    "passed": ("ok", GREEN),
    "updated": ("updated", YELLOW),
    "skipped": ("skipped", YELLOW),
    "failed": ("FAILED", RED),
}


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("test", _DESCRIPTION, _EXAMPLES)
    add = parser.add_argument
    add("paths", nargs="+", metavar="DIR", help="a folder, searched recursively, or one program")
    add_source = parser.add_mutually_exclusive_group().add_argument
    add_source("--update", action="store_true", help="write NAME.out where it is absent or wrong")
    add_source(
        "--expected",
        metavar="TESTS",
        help="take the tests from this folder, and grade each DIR as one submission",
    )
    add(
        "--link",
        action="append",
        default=[],
        metavar="FILE",
        help="link each NAME.ll with this IR, object or archive, such as the course's library",
    )
    add("--junit", metavar="FILE", help="write the results as JUnit XML")
    add("--json", metavar="FILE", help="write the results as JSON")
    add_jobs_option(parser)
    add_sandbox_option(parser)
    add_limit_options(parser)
    add_compile_options(parser)
    return parser


def main(arguments: list[str]) -> int:
    flags = _parser().parse_intermixed_args(arguments)
    options = compile_options(flags, jobs=1)
    limits = apply_limit_options(flags, unattended_limits(options.config))
    require_folders(flags.allow_dir)
    for library in flags.link:
        read_file(library)  # Or every test would fail for the one reason.
    if flags.expected is None:
        libraries = set(map(os.path.realpath, flags.link))
        cases = [it for it in find_cases(flags.paths) if os.path.realpath(it.name) not in libraries]
    else:
        cases = find_submitted_cases(flags.paths, flags.expected)
    writers = ((flags.junit, reports.to_junit), (flags.json, reports.to_json))
    outputs = [(path, writer) for path, writer in writers if path is not None]
    for path, _ in outputs:
        _check_report_path(path, cases)

    grader = Grader(options, limits, flags.allow_dir, flags.link, flags.update)
    graded = []
    with (
        in_parallel(grader.grade, cases, options, flags.jobs, limits.timeout) as results,
        ResultsTable(len(cases)) as table,
    ):
        for case, grade in results:
            if isinstance(grade, Lost):
                grade = Grade("failed", "internal-error", f"rvcc failed on it: {grade.reason}")
            graded.append((case, grade))
            table.add(*_LABELS[grade.verdict], case.name, _summary(grade), grade.details)
    for path, writer in outputs:
        write_output(path, writer(graded))
    if flags.expected is not None:
        _print_scores(graded)
    counts = reports.tally(graded)
    table.summarise(counts)
    if counts["skipped"] == len(graded):
        raise RvccError("no program has a NAME.out to be graded against", "--update writes them")
    return int(counts["failed"] > 0)


def _check_report_path(path: str, cases: list[Case]) -> None:
    """Before the grading, which may be long."""
    if path == "-":
        raise RvccError("standard output has the list of tests, so name a file for the report")
    if os.path.isdir(path) or not os.path.isdir(os.path.dirname(path) or os.curdir):
        problem = "it is a folder" if os.path.isdir(path) else "its folder does not exist"
        raise RvccError(f"cannot write {path}: {problem}")
    inputs = (it for case in cases for it in (case.name, f"{case.stem}.in", f"{case.stem}.out"))
    refuse_overwriting(path, inputs)


def _summary(grade: Grade) -> str:
    if grade.summary or grade.instructions is None:
        return grade.summary
    return f"{grade.instructions:,} instructions"


def _print_scores(graded: reports.Graded) -> None:
    write_line("")
    for submission, group in reports.by_submission(graded).items():
        passed, total = reports.tally(group)["passed"], len(group)
        write_line(f"{passed:{len(str(total))}}/{total}  {reports.printable_lines(submission)}")
