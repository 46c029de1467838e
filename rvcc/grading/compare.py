"""Compare a program under lli and through rvcc at both levels, and say who is at fault.

Standard output and the exit status are compared. Standard error is not: lli writes there too.
"""

import copy
import re
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

import emu
from rvcc.api import compile_text
from rvcc.config import LEVELS
from rvcc.diagnostics.decoding import decode_text, encode_text
from rvcc.diagnostics.errors import InternalError, RvccError
from rvcc.diagnostics.source import Source
from rvcc.driver.inputs import Inputs
from rvcc.driver.options import Options
from rvcc.driver.targets import choose_target, declared_width
from rvcc.grading.difference import show_difference
from rvcc.grading.grader import show_diagnostics
from rvcc.grading.lli import Lli, NativeRun
from rvcc.run_limits import unattended_limits

Verdict = Literal["agree", "differ", "unjudged"]
Attempt = emu.Result | RvccError

_NARROW_MAIN: Final = re.compile(rb"\bdefine\b[^@\n]*\b(void|i[1-7])\s+@main\s*\(")
_NARROW_POINTERS: Final = "it is for RV32, and lli has 64-bit pointers"
_LIKELY_BUG: Final = (
    "--sanitize finds no undefined behaviour, so this may be a bug in rvcc; --reduce shrinks it.\n"
    "lli rightly differs on addresses, the bits of a NaN, fused multiply-add and long double."
)


class Comparison(NamedTuple):
    verdict: Verdict
    summary: str = ""
    details: str = ""
    level: int | None = None
    """The level at which rvcc is wrong, if nothing else explains the difference."""

    @property
    def report(self) -> str:
        return f"{self.summary}\n{self.details}".strip()


class Program(NamedTuple):
    name: str
    text: bytes
    stdin: bytes = b""
    arguments: Sequence[str] = ()


class Comparer:
    """Raises `ToolError` if there is no lli."""

    def __init__(
        self, options: Options, limits: emu.Limits | None = None, allow_dirs: Sequence[str] = ()
    ) -> None:
        self.options = options
        self.limits = limits or unattended_limits(options.config)
        self.lli = Lli(options.config.lli)
        self._allow_dirs = allow_dirs

    def compare(self, program: Program, levels: Sequence[int] = LEVELS) -> Comparison:
        native = self._run_native(program)
        attempts = {level: self._run(program, level) for level in levels}
        if native.refusal or native.limit:
            return self._without_lli(program, native, attempts)
        comparison = self._with_lli(program, native, attempts)
        if comparison.level is not None and self._is_for_rv32():
            # The IR names no width, so lli has run it, but with pointers of another size.
            return self._without_lli(program, NativeRun(refusal=_NARROW_POINTERS), attempts)
        runs = [it for it in attempts.values() if isinstance(it, emu.Result)]
        reports = [run.report for run in runs if run.report]
        if native.crashed and reports and comparison.level is None:
            # Two crashes confirm nothing, since lli's takes the end of its output with it.
            summary = f"it crashes under both rvcc and {self.lli.name}"
            return Comparison("unjudged", summary, comparison.details or reports[0].rstrip("\n"))
        return comparison

    def respell(self, program: Program) -> bytes:
        """The program in the current LLVM's syntax. Raises `RvccError`."""
        return compile_text(program.text, self.options, output="llvm", name=program.name)

    def _is_for_rv32(self) -> bool:
        return choose_target(Inputs([]), self.options).xlen == 32

    def _run_native(self, program: Program) -> NativeRun:
        def run(text: bytes) -> NativeRun:
            if declared_width(Source(program.name, decode_text(text))) == 32:
                return NativeRun(refusal=_NARROW_POINTERS)
            runtime = self.options.runtime
            return self.lli.run(text, program.stdin, runtime, self.limits, program.arguments)

        is_bitcode = program.text.startswith((b"BC\xc0\xde", b"\xde\xc0\x17\x0b"))
        native = NativeRun(refusal="it is bitcode")
        if not is_bitcode:
            native = run(encode_text(decode_text(program.text)))
        try:
            return run(self.respell(program)) if native.refusal else native
        except RvccError:
            return native

    def _run(self, program: Program, level: int, sanitize: bool = False) -> Attempt:
        options = copy.copy(self.options)
        options.level, options.sanitize = level, sanitize
        try:
            return emu.run(
                compile_text(program.text, options, name=program.name),
                program.arguments,
                stdin=program.stdin,
                limits=self.limits,
                allow_dirs=self._allow_dirs,
                sources={program.name: program.text},
            )
        except emu.EmulatorError as error:
            return RvccError(str(error))
        except RvccError as error:
            return error

    def _with_lli(
        self, program: Program, native: NativeRun, attempts: dict[int, Attempt]
    ) -> Comparison:
        for level, attempt in attempts.items():
            if isinstance(attempt, RvccError):
                details = show_diagnostics(attempt.diagnostics)
                return Comparison("differ", f"rvcc -O{level} cannot compile it", details, level)
            if difference := self._against_lli(program, native, attempt, f"rvcc -O{level}"):
                return self._blame(program, difference._replace(level=level), native)
        return Comparison("agree")

    def _against_lli(
        self, program: Program, native: NativeRun, attempt: emu.Result, name: str
    ) -> Comparison | None:
        lli, mask = self.lli.name, 0xFF
        if not (native.crashed or attempt.report):
            mask = _status_mask(program.text)
        # A crash takes the end of lli's output with it.
        output = attempt.stdout[: len(native.stdout)] if native.crashed else attempt.stdout
        details = [attempt.report.rstrip("\n"), *attempt.notes]
        if output != native.stdout:
            summary = f"{name} and {lli} print different things"
            details.insert(0, show_difference(native.stdout, attempt.stdout, lli, name))
        elif (attempt.status ^ native.status) & mask or bool(attempt.report) != native.crashed:
            theirs = _ending(native.status, native.crashed)
            summary = f"{name} {_ending(attempt.status, bool(attempt.report))}, but {lli} {theirs}"
        else:
            return None
        return Comparison("differ", summary, "\n".join(filter(None, details)))

    def _without_lli(
        self, program: Program, native: NativeRun, attempts: dict[int, Attempt]
    ) -> Comparison:
        """rvcc can still disagree with itself."""
        why = native.refusal or f"it passed the {native.limit} limit"
        unjudged = Comparison("unjudged", f"{self.lli.name} cannot run it: {why}")
        for level, attempt in attempts.items():
            if isinstance(attempt, InternalError):
                summary = f"rvcc -O{level} cannot compile it"
                return Comparison("differ", summary, show_diagnostics(attempt.diagnostics))
            if isinstance(attempt, RvccError):
                return unjudged._replace(details=show_diagnostics(attempt.diagnostics))
        plain, optimised = attempts.get(0), attempts.get(2)
        if not (isinstance(plain, emu.Result) and isinstance(optimised, emu.Result)):
            return unjudged
        if {plain.ending, optimised.ending} - {"exit", "fault"}:
            return unjudged
        if plain.stdout != optimised.stdout:
            details = show_difference(plain.stdout, optimised.stdout, "rvcc -O0", "rvcc -O2")
        elif plain.status != optimised.status:
            details = f"the status is {plain.status} at -O0 and {optimised.status} at -O2"
        else:
            return unjudged
        difference = Comparison("differ", "rvcc -O0 and rvcc -O2 differ", details)
        return self._blame(program, difference, native)

    def _blame(self, program: Program, difference: Comparison, native: NativeRun) -> Comparison:
        def conclude(finding: str, level: int | None = None) -> Comparison:
            details = f"{difference.details}\n{finding}".strip("\n")
            return difference._replace(details=details, level=level)

        checked = self._run(program, 0, sanitize=True)
        if isinstance(checked, RvccError):
            return conclude(f"--sanitize cannot tell who is at fault: {checked.message}")
        # Calling abort is no mistake, and the sanitizer's larger frames may not fit in the stack.
        aborts = checked.report.startswith("the program called abort")
        is_too_deep = checked.report.startswith("stack overflow") and not native.crashed
        if checked.ending not in ("exit", "fault") or is_too_deep:
            return conclude("--sanitize passed a limit, so it cannot tell who is at fault")
        if checked.ending == "fault" and not aborts:
            if checked.report.strip() not in difference.details:
                return conclude(f"the program is at fault; --sanitize finds: {checked.report}")
            if native.crashed:
                return conclude("the program is at fault")
            return conclude("the program is most likely at fault, and lli survived by luck")
        if native.crashed and not aborts and difference.level is not None:
            summary = f"{self.lli.name} {_ending(native.status, True)}, and rvcc finds no fault"
            return Comparison("unjudged", summary)
        if not (native.refusal or native.limit) and self._run_native(program) != native:
            return conclude(
                "the program is at fault: even under lli its result changes from run to run,\n"
                "so it depends on an address, the time or uninitialised memory"
            )
        return conclude(_LIKELY_BUG, difference.level)


def _ending(status: int, stopped: bool) -> str:
    return f"{'is stopped' if stopped else 'exits'} with status {status}"


def _status_mask(text: bytes) -> int:
    """The bits of the status that `main` defines. Under lli the others are arbitrary."""
    narrow = _NARROW_MAIN.search(encode_text(decode_text(text)))
    if narrow is None:
        return 0xFF
    return 0 if narrow[1] == b"void" else (1 << int(narrow[1][1:])) - 1
