"""Judge a run by a course's conventions: how output is compared, and where the status is."""

from collections.abc import Iterable
from io import BytesIO
from itertools import product
from typing import Final, NamedTuple

import emu
from rvcc.config import COMPARISONS, STATUS_PLACES
from rvcc.grading.difference import SPACES, common_length, show_difference
from rvcc.grading.expectation import Answer, Expectation
from rvcc.grading.grade import Grade

_SHOWN_ERROR_OUTPUT: Final = 5
_CHUNK: Final = 1 << 16
_ONE_A_LINE: Final = bytes.maketrans(SPACES, b"\n" * len(SPACES))
_VIEWS: Final = {"lines": "without blank lines", "words": "word by word"}
_LONGEST_STATUS: Final = len("-2147483648")


class Convention(NamedTuple):
    """The values of --compare and --status."""

    compare: str = "exact"
    status: str = "comment"


def judge(result: emu.Result, answer: Answer, convention: Convention) -> Grade:
    expectations = answer.expectations(convention.status)
    if _passes(result, expectations, convention.compare):
        return Grade("passed")
    if expectations:
        grade = _failure(result, expectations, convention.compare)
    else:
        rule = f"with --status {convention.status}, {answer.path} must end with the exit status"
        grade = Grade("failed", "bad-file", rule)
    return grade.noting(_remedy(result, answer, convention))


def same_output(one: bytes, other: bytes, compare: str) -> bool:
    """Editors add and drop a final newline, so it never counts."""
    if one.removesuffix(b"\n") == other.removesuffix(b"\n"):
        return True
    if compare == "exact" or one.translate(None, SPACES) != other.translate(None, SPACES):
        return False
    return _significant(one, compare) == _significant(other, compare)


def _significant(output: bytes, compare: str) -> bytes:
    """Its lines or words, one to a line. In chunks, since a list of them all would be huge."""
    stream = BytesIO(output.translate(_ONE_A_LINE) if compare == "words" else output)
    chunks = iter(lambda: stream.readlines(_CHUNK), [])
    parts = (b"\n".join(filter(None, map(bytes.rstrip, lines))) for lines in chunks)
    return b"".join(part + b"\n" for part in parts if part)


def _ends_as(result: emu.Result, status: int | None) -> bool:
    """A test may expect a crash, such as abort's, but a limit is never what was meant."""
    if status is None:
        return result.ending == "exit"
    return result.ending in ("exit", "fault") and result.status == status


def _passes(result: emu.Result, expectations: Iterable[Expectation], compare: str) -> bool:
    return any(
        _ends_as(result, status) and same_output(output, result.stdout, compare)
        for output, status in expectations
    )


def _failure(result: emu.Result, expectations: list[Expectation], compare: str) -> Grade:
    """How the run differs from the expectation that it comes nearest."""
    faults = [
        (not same_output(output, result.stdout, compare), not _ends_as(result, status))
        for output, status in expectations
    ]
    wrong_output, wrong_ending = nearest = min(faults)
    expected = expectations[faults.index(nearest)]
    headline, _, report = result.report.rstrip("\n").partition("\n")
    reason, summary = "wrong-output", "wrong output"
    if wrong_ending and result.ending != "exit":
        reason, summary = str(result.ending), headline
        wrong_output &= not expected.output.startswith(result.stdout)
    elif wrong_ending:
        summary = f"exit status {result.status}, not {expected.status}"
        summary = f"wrong output, and {summary}" if wrong_output else summary
        reason = reason if wrong_output else "wrong-status"
    details = [report, *result.notes]
    if wrong_output:
        details.append(_show(expected.output, result.stdout, compare))
    last_errors = result.stderr[-1000:].decode(errors="replace").splitlines()
    details += (f"stderr: {line}" for line in last_errors[-_SHOWN_ERROR_OUTPUT:])
    return Grade("failed", reason, summary, "\n".join(filter(None, details)))


def _show(expected: bytes, printed: bytes, compare: str) -> str:
    """As they are, unless their first difference may be one that does not count."""
    at = common_length(expected, printed)
    if compare == "exact" or not (
        expected[at : at + 1].isspace() or printed[at : at + 1].isspace()
    ):
        return show_difference(expected, printed, "expected", "printed")
    old, new, view = (
        _significant(expected, compare),
        _significant(printed, compare),
        _VIEWS[compare],
    )
    return show_difference(old, new, f"expected, {view}", f"printed, {view}")


def _remedy(result: emu.Result, answer: Answer, convention: Convention) -> str:
    """The flags that would pass this run, if it fails only by white space or by the status."""
    printed = result.stdout.translate(None, SPACES)
    texts = (reading.translate(None, SPACES) for reading in answer.readings)
    if not any(
        it.startswith(printed) and len(it) <= len(printed) + _LONGEST_STATUS for it in texts
    ):
        return ""
    places = dict.fromkeys([convention.status, *STATUS_PLACES])
    for status, compare in product(places, COMPARISONS[COMPARISONS.index(convention.compare) :]):
        if _passes(result, answer.expectations(status), compare):
            flags = [f"--compare {compare}"] * (compare != convention.compare)
            flags += [f"--status {status}"] * (status != convention.status)
            return f"`{' '.join(flags)}` would pass it"
    return ""
