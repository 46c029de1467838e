"""The tests of `rvcc test`, as pytest's nodes. Their names and order are the same in every
process, as pytest-xdist requires. Each grade travels to the first process on its test's report.
"""

import os
import warnings
from argparse import Namespace
from collections.abc import Generator, Iterator
from pathlib import Path

import pytest

from rvcc.diagnostics.errors import RvccError
from rvcc.driver.options import Options
from rvcc.grading.cases import Case, case_of, list_submissions, name_tests, natural_order
from rvcc.grading.grade import Grade
from rvcc.grading.plan import Plan
from rvcc.grading.reports import figures, printable_lines
from rvcc.support.host import without_drive

_PLANS = pytest.StashKey[list[Plan]]()


class Collection:
    def __init__(self, config: pytest.Config) -> None:
        given = vars(config.option).items()
        own = {name.removeprefix("rvcc_"): it for name, it in given if name.startswith("rvcc_")}
        flags = Namespace(**own, allow_dir=[], update=False, junit=None)
        try:
            plans = [_plan(flags, level) for level in dict.fromkeys(flags.level or [None])]
        except RvccError as error:
            raise pytest.UsageError("; ".join(filter(None, (error.message, error.help)))) from None
        config.stash[_PLANS] = plans
        self._plan = plans[0]
        self._graded: dict[Case, Grade] = {}
        self._summary: list[str] = []

    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> pytest.Collector | None:
        if not self._plan.submissions and _case_of(file_path, parent):
            return Program.from_parent(parent, path=file_path)
        return None

    def pytest_collect_directory(
        self, path: Path, parent: pytest.Collector
    ) -> pytest.Collector | None:
        if self._plan.submissions and parent.session.isinitpath(path):
            return Assignment.from_parent(parent, path=path)
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, Test) and item.grade:
            vars(report)["rvcc"] = (tuple(item.case), tuple(item.grade))
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if graded := vars(report).get("rvcc"):
            self._graded[Case(*graded[0])] = Grade(*graded[1])

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._graded or hasattr(session.config, "workerinput"):
            return
        graded = sorted(self._graded.items(), key=lambda item: _place(item[0]))
        try:
            self._summary = self._plan.report(graded)
        except RvccError as error:
            self._summary = [f"rvcc: error: {error.message}"]
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        for line in self._summary:
            terminalreporter.write_line(line)


def _place(case: Case) -> list[tuple[str, str]]:
    return [natural_order(case.submission), natural_order(case.test)]


def _plan(flags: Namespace, level: int | None) -> Plan:
    options = Options(
        level=level,
        as_written=flags.as_written,
        runtime=flags.runtime,
        march=flags.march,
        mabi=flags.mabi,
        sanitize=flags.sanitize,
        jobs=1,
        config=flags.config,
    )
    submissions = [] if flags.submissions is None else list_submissions(flags.submissions)
    return Plan(flags, options, submissions)


class Test(pytest.Item):
    case: Case
    plan: Plan
    grade: Grade | None = None

    def runtest(self) -> None:
        # Python warns of forking beside pytest-xdist's thread, but the worker takes no lock of its.
        with (
            warnings.catch_warnings(action="ignore", category=DeprecationWarning),
            self.plan.grading([self.case], 1) as results,
        ):
            _, grade = next(results)
        self.grade = grade
        self.user_properties += figures(grade).items()
        if grade.verdict == "skipped":
            pytest.skip(f"{self.case.name} has no .out file")
        if grade.verdict == "failed":
            pytest.fail(printable_lines(f"{grade.summary}\n{grade.details}".strip()), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid


def _tests(parent: pytest.Collector, case: Case, name: str) -> Iterator[Test]:
    plans = parent.config.stash[_PLANS]
    by_level = len(plans) > 1 and not case.is_prebuilt
    for plan in plans if by_level else plans[:1]:
        level = f"[O{plan.grader.options.level}]" * by_level
        test = Test.from_parent(parent, name=name + level)
        test.case, test.plan = case._replace(test=case.test + level), plan
        yield test


def _case_of(path: Path, node: pytest.Collector) -> Case | None:
    sources = node.config.stash[_PLANS][0].sources
    if sources is None:
        return case_of(str(path))
    root = next(filter(node.session.isinitpath, path.parents), path.parent)
    return sources.case_of(str(path), str(root))


def _root(config: pytest.Config) -> str:
    """The folder that holds all that pytest was given."""
    paths = [config.invocation_params.dir / it.partition("::")[0] for it in config.args]
    return os.path.commonpath(
        [without_drive(str(it if it.is_dir() else it.parent)) for it in paths]
    )


class Program(pytest.File):
    """A program, or a source for the compiler."""

    def collect(self) -> Iterator[Test]:
        if case := _case_of(self.path, self):
            (case,) = name_tests([case], _root(self.config))
            yield from _tests(self, case, self.path.stem)


class Assignment(pytest.Directory):
    """A folder of tests, for every submission. pytest itself never looks into a submission, where
    it would run any conftest.py.
    """

    def collect(self) -> Iterator[Test]:
        try:
            cases = self.config.stash[_PLANS][0].find([str(self.path)])
        except RvccError as error:
            raise self.CollectError(error.message) from None
        for case in name_tests(cases, _root(self.config)):
            yield from _tests(self, case, f"{os.path.basename(case.submission)}/{case.test}")
