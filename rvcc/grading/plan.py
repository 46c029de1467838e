"""What `rvcc test` and the pytest plugin both make of their flags and the settings."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final, TypeVar

from rvcc.diagnostics.errors import RvccError, file_error
from rvcc.driver.file_io import refuse_overwriting, write_output
from rvcc.driver.options import Options
from rvcc.grading import reports
from rvcc.grading.baseline import Change, describe_changes, read_baseline
from rvcc.grading.cases import Case, all_lack, find_cases, find_submitted_cases
from rvcc.grading.compiler import Compiler
from rvcc.grading.expectation import read_file
from rvcc.grading.grade import Grade
from rvcc.grading.grader import Grader
from rvcc.grading.judge import Convention
from rvcc.grading.sources import Sources
from rvcc.grading.spreadsheet import to_csv
from rvcc.grading.workers import in_parallel
from rvcc.run_limits import apply_limit_options, cost_weights, unattended_limits
from rvcc.support.pool import Lost

# A limit that suits a test's program would not let a JVM start, nor rvcc compile much.
_LEAST_COMPILE_MEMORY: Final = 512 << 20

T = TypeVar("T")


class Plan:
    """`flags` has those of `rvcc.flags`, with `allow_dir`, `update` and `junit`.

    The constructor refuses whatever would spoil the whole run, which may be long.
    """

    def __init__(self, flags: Namespace, options: Options, submissions: Sequence[str]) -> None:
        config = options.config
        self.submissions = submissions
        limits = apply_limit_options(flags, unattended_limits(config))
        compiler = Compiler(
            _either(flags.compiler, config.compiler),
            _either(flags.compile_timeout, config.compile_timeout),
            limits.max_memory and max(limits.max_memory, _LEAST_COMPILE_MEMORY),
        )
        usual_status = "last-line" if options.runtime == "sysy" else "comment"
        self.grader = Grader(
            options,
            limits,
            compiler,
            Convention(
                flags.compare or config.compare, flags.status or config.status or usual_status
            ),
            flags.cost or cost_weights(config),
            flags.allow_dir,
            _either(flags.link, config.libraries),
            _either(flags.keep, config.keep),
            flags.update,
        )
        patterns = list(filter(None, _either(flags.sources, config.sources)))
        answers = _either(flags.answers, config.answers)
        self.sources = Sources(patterns, answers) if patterns else None
        self._json, self._csv = _either(flags.json, config.json), _either(flags.csv, config.csv)
        self._junit = flags.junit or ""
        baseline = _either(flags.baseline, config.baseline)
        self._baseline = read_baseline(baseline, self.grader.weights) if baseline else None
        self._check_compiler(answers)
        self._check_libraries()
        for path in self._report_paths():
            _check_report_path(path)

    def _check_compiler(self, answers: str) -> None:
        compiler, keep = self.grader.compiler, self.grader.keep
        if not compiler.command:
            if self.sources or keep or answers:
                flag = "--sources" if self.sources else "--keep" if keep else "--answers"
                help = "name it as in --compiler './cc {source} -o {output}'"
                raise RvccError(f"{flag} needs a compiler to run", help)
            return
        if not self.sources:
            raise RvccError(
                "--compiler needs sources to run on", "name them as in --sources '*.sy'"
            )
        compiler.check(self.submissions)
        if answers and not os.path.isdir(answers):
            raise file_error(answers, "there is no such folder")
        if os.path.exists(keep) and not os.path.isdir(keep):
            raise file_error(keep, "--keep needs a folder, and this is a file")

    def _check_libraries(self) -> None:
        for library in self.grader.libraries:
            if os.path.exists(library) or not self.submissions:
                read_file(library)
            elif all_lack(self.submissions, library):
                raise file_error(library, "there is no such file, here or in any submission")

    def _report_paths(self) -> list[str]:
        return list(filter(None, (self._junit, self._json, self._csv)))

    def find(self, paths: Sequence[str]) -> list[Case]:
        """The tests under `paths`: for each submission, if there are any."""
        if self.submissions:
            search = self.sources.find_submitted if self.sources else find_submitted_cases
            cases = [case for path in paths for case in search(self.submissions, path)]
        elif self.sources:
            cases = self.sources.find(paths)
        else:
            libraries = set(map(os.path.realpath, self.grader.libraries))
            cases = [it for it in find_cases(paths) if os.path.realpath(it.name) not in libraries]
        inputs = {it for case in cases for it in (case.name, f"{case.stem}.in", f"{case.stem}.out")}
        for path in self._report_paths():
            refuse_overwriting(path, [*inputs, *self.grader.libraries])
        return cases

    @contextmanager
    def grading(
        self, cases: Sequence[Case], jobs: int | None
    ) -> Iterator[Iterator[tuple[Case, Grade]]]:
        """Each case with its grade, in order."""
        grader = self.grader
        steps = (grader.compiler.seconds, grader.compiler.seconds, grader.limits.timeout)
        with in_parallel(grader.grade, cases, grader.options, jobs, steps) as results:
            yield ((case, _as_grade(result)) for case, result in results)

    def report(self, graded: reports.Graded) -> list[str]:
        """Write the reports. Returns the lines that tell the changes since the baseline."""
        changes: dict[str, Change] = self._baseline.changes(graded) if self._baseline else {}
        if self._junit:
            write_output(self._junit, reports.to_junit(graded))
        if self._json:
            write_output(self._json, reports.to_json(graded, self.grader.weights))
        if self._csv:
            write_output(self._csv, to_csv(graded, changes))
        return describe_changes(self._baseline, changes) if self._baseline else []


def _either(flag: T | None, setting: T) -> T:
    return setting if flag is None else flag


def _as_grade(result: Grade | Lost) -> Grade:
    if isinstance(result, Lost):
        return Grade("failed", "internal-error", f"rvcc failed on it: {result.reason}")
    return result


def _check_report_path(path: str) -> None:
    if path == "-":
        raise RvccError("standard output has the list of tests, so name a file for the report")
    if os.path.isdir(path) or not os.path.isdir(os.path.dirname(path) or os.curdir):
        problem = "it is a folder" if os.path.isdir(path) else "its folder does not exist"
        raise RvccError(f"cannot write {path}: {problem}")
