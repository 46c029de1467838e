"""Grade one test. Whatever is wrong with it becomes its `Grade`, never an exception."""

import os
import time
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

import emu
from emu.loader import is_executable
from emu.results import Quotable
from emu.stops import format_size
from rvcc.diagnostics.errors import ERROR, Diagnostic, InternalError, RvccError
from rvcc.diagnostics.render import render
from rvcc.driver.build import build
from rvcc.driver.file_io import write_output
from rvcc.driver.file_kinds import kind_of
from rvcc.driver.inputs import read_inputs
from rvcc.driver.options import Options
from rvcc.grading.cases import OUTSIDE, Case, beside, is_inside
from rvcc.grading.compiler import Compiler
from rvcc.grading.expectation import (
    Answer,
    commented_status,
    expects_something,
    format_answer,
    read_answer,
    read_arguments,
    read_file,
    read_input,
    read_rejection,
)
from rvcc.grading.grade import Failure, Grade
from rvcc.grading.judge import Convention, judge
from rvcc.pipeline.monitor import Monitor
from rvcc.support.host import without_drive
from rvcc.support.pool import memory_limit, time_limit

_SHOWN_DIAGNOSTICS: Final = 3
_SUFFIXES: Final = {
    "ir": ".ll", "assembly": ".s", "object": ".o", "archive": ".a", "executable": ".elf",
}  # fmt: skip


class Grader(NamedTuple):
    options: Options
    limits: emu.Limits
    compiler: Compiler
    """The student's, for a test that is a source. rvcc's own compiling has the same limits."""
    convention: Convention
    weights: Mapping[str, int] | None
    allow_dirs: Sequence[str]
    libraries: Sequence[str]
    keep: str
    update: bool

    def grade(self, case: Case) -> Grade:
        """Call it in a worker of `pool`, which is what bounds the time of rvcc's own compiling."""
        started = time.monotonic()
        try:
            grade = self._attempt(case)
        except Failure as failure:
            grade = failure.grade
        except emu.EmulatorError as error:
            grade = Grade("failed", "bad-executable", str(error))
        except RvccError as error:
            grade = Grade("failed", "bad-file", error.message)
        return grade._replace(seconds=round(time.monotonic() - started, 4))

    def _attempt(self, case: Case) -> Grade:
        if case.problem:
            raise Failure("missing", case.problem)
        if not (expects_something(case) or self.update):
            return Grade("skipped", "no-expectation", "it has no .out file; --update writes one")
        if not case.is_source:
            return self._grade_program(case, case.name)
        with TemporaryDirectory(prefix="rvcc-", ignore_cleanup_errors=True) as scratch:
            try:
                grade = self._grade_source(case, scratch)
            except Failure as failure:
                grade = failure.grade
        return grade._replace(details=grade.details.replace(os.path.join(scratch, ""), ""))

    def _grade_source(self, case: Case, scratch: str) -> Grade:
        if (rejection := read_rejection(case)) is not None:
            self.compiler.require_rejection(case, scratch, rejection)
            return Grade("passed", summary="rejected")
        program = self.compiler.translate(case, scratch)
        kind = kind_of(program)
        path = os.path.join(scratch, os.path.basename(case.stem))
        if self.keep:
            path = self._place_to_keep(case)
        path += _SUFFIXES[kind]
        write_output(path, program, [case.name], executable=kind == "executable")
        return self._grade_program(case, path)

    def _place_to_keep(self, case: Case) -> str:
        folder = os.path.relpath(without_drive(case.submission), without_drive(os.curdir))
        parts = [part for part in PurePath(folder, case.test).parts if part != os.pardir]
        path = os.path.join(self.keep, *parts)
        try:
            os.makedirs(os.path.dirname(path), exist_ok=True)
        except OSError as error:
            raise RvccError(f"cannot make {error.filename}: {error.strerror}") from None
        return path

    def _grade_program(self, case: Case, path: str) -> Grade:
        program = read_file(path)
        # A submission could otherwise have its report quote the teacher's solution.
        sources = {path: program} if case.submission else None
        warnings: list[Diagnostic] = []
        if not (is_executable(program) or path.lower().endswith(".elf")):
            program = self._compile(case, [path, *self._libraries_of(case)], warnings)
        result = emu.run(
            program,
            read_arguments(case),
            stdin=read_input(case),
            limits=self.limits,
            allow_dirs=self.allow_dirs,
            count=True,
            weights=self.weights,
            sources=sources,
            quotable=Quotable([case.submission or os.path.dirname(case.name) or os.curdir]),
        )
        answer = read_answer(case)
        if answer is None or self.update:
            grade = self._update(case, result, answer)
        else:
            grade = judge(result, answer, self.convention)
        if grade.verdict == "failed":
            grade = grade.noting(show_diagnostics(warnings))
        if cost := result.cost:
            grade = grade._replace(
                cost=cost.total, timed_cost=cost.timed, runtime_cost=cost.runtime
            )
        return grade._replace(status=result.status, instructions=result.instructions)

    def _libraries_of(self, case: Case) -> list[str]:
        """The teacher's file comes first, so that a submission cannot replace it."""
        paths = []
        for library in self.libraries:
            path = library
            if not os.path.exists(library):
                path = os.path.join(case.submission, library)
                if not os.path.exists(path):
                    raise Failure("missing", f"there is no {path} to link with")
                if not is_inside(path, case.submission):
                    raise Failure("missing", f"{path}: {OUTSIDE}")
                read_file(path)  # It may be a pipe.
            paths.append(path)
        return paths

    def _compile(self, case: Case, files: list[str], warnings: list[Diagnostic]) -> bytes:
        seconds, memory = self.compiler.seconds, self.compiler.memory
        summary = f"rvcc took over {seconds:g} s to compile it"
        overdue = Grade("failed", "compiler-timeout", summary, seconds=seconds)
        needed = f"over {format_size(memory)}" if memory else "too much memory"
        too_large = Failure("memory-limit", f"rvcc needs {needed} to compile it")
        try:
            with time_limit(seconds, overdue), memory_limit(memory, too_large.grade):
                inputs, monitor = read_inputs(files, self.options.config.llvm_dis), Monitor()
                if case.submission:
                    inputs.confine_to(case.submission)
                program = build(inputs, "executable", self.options, monitor)
                warnings += monitor.diagnostics
                return program
        except (RvccError, MemoryError) as error:
            if not isinstance(error, RvccError) or isinstance(error.__context__, MemoryError):
                raise too_large from None
            if isinstance(error, InternalError):
                raise Failure("internal-error", f"a bug in rvcc: {error.message}") from None
            details = show_diagnostics(error.diagnostics)
            raise Failure("compile-error", "it does not compile", details) from None

    def _update(self, case: Case, result: emu.Result, answer: Answer | None) -> Grade:
        if answer and judge(result, answer, self.convention).verdict == "passed":
            return Grade("passed")
        place = self.convention.status
        status = commented_status(case) if place == "comment" or result.report else result.status
        grade = judge(result, Answer([result.stdout], status), Convention())
        if grade.verdict == "failed":
            advice = f"; if that is right, add `; exit: {result.status}`" * (not result.report)
            return grade._replace(summary=grade.summary + advice)
        path = beside(case.stem, ".out") or case.stem + ".out"
        write_output(path, format_answer(result.stdout, status, place), [case.name])
        return Grade("updated")


def show_diagnostics(diagnostics: list[Diagnostic]) -> str:
    """The first few; errors go before warnings, which could otherwise hide them all."""
    ranked = sorted(diagnostics, key=lambda each: each.severity != ERROR)
    hidden = len(diagnostics) - _SHOWN_DIAGNOSTICS
    shown = render(ranked[:_SHOWN_DIAGNOSTICS], False).rstrip("\n")
    return f"{shown}\n... and {hidden} more" if hidden > 0 else shown
