"""Grade one test. Whatever is wrong with it becomes its `Grade`, never an exception."""

import time
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

import emu
from emu.loader import is_executable
from rvcc.api import compile_files
from rvcc.diagnostics.errors import Diagnostic, InternalError, RvccError
from rvcc.diagnostics.render import render
from rvcc.driver.file_io import write_output
from rvcc.driver.options import Options
from rvcc.grading.cases import Case, beside
from rvcc.grading.difference import show_difference
from rvcc.grading.expectation import (
    Expectation,
    commented_status,
    format_expectation,
    read_expectation,
    read_file,
    read_input,
)

Verdict = Literal["passed", "updated", "failed", "skipped"]

_SHOWN_DIAGNOSTICS: Final = 3
_SHOWN_ERROR_OUTPUT: Final = 5


class Grade(NamedTuple):
    verdict: Verdict
    reason: str = ""
    """A machine-readable code; docs/testing.md lists them."""
    summary: str = ""
    details: str = ""
    status: int | None = None
    instructions: int | None = None
    seconds: float = 0


class Grader(NamedTuple):
    options: Options
    limits: emu.Limits
    allow_dirs: Sequence[str] = ()
    libraries: Sequence[str] = ()
    update: bool = False

    def grade(self, case: Case) -> Grade:
        started = time.monotonic()
        try:
            grade = self._attempt(case)
        except emu.EmulatorError as error:
            grade = Grade("failed", "bad-executable", str(error))
        except RvccError as error:
            grade = Grade("failed", "bad-file", error.message)
        return grade._replace(seconds=round(time.monotonic() - started, 4))

    @property
    def _sysy(self) -> bool:
        return self.options.runtime == "sysy"

    def _attempt(self, case: Case) -> Grade:
        if case.problem:
            return Grade("failed", "missing", case.problem)
        if not (self.update or beside(case.stem, ".out")):
            return Grade("skipped", "no-expectation", "it has no .out file; --update writes one")
        program = read_file(case.name)
        # A submission could otherwise have its report quote the teacher's solution.
        sources = {case.name: program} if case.submission else None
        warnings: list[Diagnostic] = []
        if not (is_executable(program) or case.name.lower().endswith(".elf")):
            try:
                files = [case.name, *self.libraries]
                program = compile_files(files, self.options, on_warning=warnings.append)
            except InternalError as error:
                return Grade("failed", "internal-error", f"a bug in rvcc: {error.message}")
            except RvccError as error:
                details = show_diagnostics(error.diagnostics)
                return Grade("failed", "compile-error", "it does not compile", details)
        stdin = read_input(case)
        result = emu.run(
            program,
            stdin=stdin,
            limits=self.limits,
            allow_dirs=self.allow_dirs,
            count=True,
            sources=sources,
        )
        grade = self._update(case, result) if self.update else self._judge(case, result)
        if grade.verdict == "failed" and warnings:
            grade = grade._replace(
                details=f"{grade.details}\n{show_diagnostics(warnings)}".strip("\n")
            )
        return grade._replace(status=result.status, instructions=result.instructions)

    def _judge(self, case: Case, result: emu.Result) -> Grade:
        expected = read_expectation(case, self._sysy)
        return _judge(result, expected or Expectation([b""], commented_status(case)))

    def _update(self, case: Case, result: emu.Result) -> Grade:
        path = beside(case.stem, ".out")
        try:
            grade = self._judge(case, result)
            if grade.verdict == "passed" and path:
                return grade
        except RvccError:
            pass  # A NAME.out that makes no sense is replaced like any other.
        status = result.status if self._sysy and not result.report else commented_status(case)
        grade = _judge(result, Expectation([result.stdout], status))
        if grade.verdict == "failed":
            advice = f"; if that is right, add `; exit: {result.status}`" * (not result.report)
            return grade._replace(summary=grade.summary + advice)
        contents = format_expectation(result.stdout, status, self._sysy)
        write_output(path or case.stem + ".out", contents, [case.name])
        return Grade("updated")


def show_diagnostics(diagnostics: list[Diagnostic]) -> str:
    hidden = len(diagnostics) - _SHOWN_DIAGNOSTICS
    shown = render(diagnostics[:_SHOWN_DIAGNOSTICS], False).rstrip("\n")
    return f"{shown}\n... and {hidden} more" if hidden > 0 else shown


def _judge(result: emu.Result, expected: Expectation) -> Grade:
    headline, _, report = result.report.rstrip("\n").partition("\n")
    wrong_output = not expected.accepts(result.stdout)
    # A test may expect a crash, such as abort's, but a limit is never what was meant.
    if result.ending != "exit" and (result.ending, result.status) != ("fault", expected.status):
        reason, summary = str(result.ending), headline
        wrong_output &= not expected.readings[0].startswith(result.stdout)
    elif result.status != expected.status:
        reason = "wrong-output" if wrong_output else "wrong-status"
        summary = f"exit status {result.status}, not {expected.status}"
        summary = f"wrong output, and {summary}" if wrong_output else summary
    elif wrong_output:
        reason, summary = "wrong-output", "wrong output"
    else:
        return Grade("passed")
    details = [report, *result.notes]
    if wrong_output:
        details.append(show_difference(expected.readings[0], result.stdout, "expected", "printed"))
    last_errors = result.stderr[-1000:].decode(errors="replace").splitlines()
    details += (f"stderr: {line}" for line in last_errors[-_SHOWN_ERROR_OUTPUT:])
    return Grade("failed", reason, summary, "\n".join(filter(None, details)))
