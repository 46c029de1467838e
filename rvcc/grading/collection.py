"""The tests of `rvcc test`, as pytest's nodes. Their names and order are the same in every
process, as pytest-xdist requires.
"""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from rvcc.diagnostics.errors import RvccError
from rvcc.driver.options import Options
from rvcc.grading.cases import Case, case_of, find_submitted_cases, list_submissions
from rvcc.grading.grader import Grader
from rvcc.grading.reports import printable_lines
from rvcc.run_limits import unattended_limits

_GRADERS = pytest.StashKey[list[Grader]]()


class Collection:
    def __init__(self, config: pytest.Config) -> None:
        self._has_submissions = config.getoption("rvcc_submissions") is not None
        levels = dict.fromkeys(config.getoption("rvcc_level") or [None])
        try:
            config.stash[_GRADERS] = [_grader(config, level) for level in levels]
        except RvccError as error:
            raise pytest.UsageError(error.message) from None

    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> pytest.Collector | None:
        if not self._has_submissions and case_of(str(file_path)):
            return Program.from_parent(parent, path=file_path)
        return None

    def pytest_collect_directory(
        self, path: Path, parent: pytest.Collector
    ) -> pytest.Collector | None:
        if self._has_submissions and parent.session.isinitpath(path):
            return Assignment.from_parent(parent, path=path)
        return None


def _grader(config: pytest.Config, level: int | None) -> Grader:
    options = Options(
        level=level,
        runtime=config.getoption("rvcc_runtime"),
        sanitize=config.getoption("rvcc_sanitize"),
        jobs=1,
        config=config.getoption("rvcc_config"),
    )
    return Grader(
        options, unattended_limits(options.config), libraries=config.getoption("rvcc_link")
    )


class Test(pytest.Item):
    case: Case
    grader: Grader

    def runtest(self) -> None:
        grade = self.grader.grade(self.case)
        if grade.instructions is not None:
            self.user_properties.append(("instructions", grade.instructions))
        if grade.verdict == "skipped":
            pytest.skip(f"{self.case.name} has no .out file")
        if grade.verdict == "failed":
            pytest.fail(printable_lines(f"{grade.summary}\n{grade.details}".strip()), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid


def _tests(parent: pytest.Collector, case: Case, name: str) -> Iterator[Test]:
    graders = parent.config.stash[_GRADERS]
    by_level = len(graders) > 1 and not case.name.lower().endswith(".elf")
    for grader in graders if by_level else graders[:1]:
        test = Test.from_parent(parent, name=name + f"[O{grader.options.level}]" * by_level)
        test.case, test.grader = case, grader
        yield test


class Program(pytest.File):
    def collect(self) -> Iterator[Test]:
        if case := case_of(str(self.path)):
            yield from _tests(self, case, self.path.stem)


class Assignment(pytest.Directory):
    """A folder of tests, for every submission. pytest itself never looks into a submission, where
    it would run any conftest.py.
    """

    def collect(self) -> Iterator[Test]:
        try:
            submissions = list_submissions(self.config.getoption("rvcc_submissions"))
            cases = find_submitted_cases(submissions, str(self.path))
        except RvccError as error:
            raise self.CollectError(error.message) from None
        for case in cases:
            name = f"{os.path.basename(case.submission)}/{os.path.relpath(case.stem, self.path)}"
            yield from _tests(self, case, name)
