"""Compare grades with an earlier JSON report: a student's last run, or a teacher's reference."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from statistics import geometric_mean
from typing import NamedTuple, TypeVar, get_args

from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.errors import RvccError
from rvcc.diagnostics.source import readable
from rvcc.grading.cases import Case
from rvcc.grading.expectation import read_file
from rvcc.grading.grade import Grade, Verdict
from rvcc.grading.reports import Graded, by_submission, printable_lines

Key = tuple[str, ...]
T = TypeVar("T")


class Change(NamedTuple):
    """Of one submission."""

    shared: int
    """How many of its tests the baseline has too."""
    newly_failing: list[str]
    newly_passing: list[str]
    ratios: list[float]
    """Of the costs now to those then, for the tests that passed both times."""

    @property
    def cost_ratio(self) -> float | None:
        return geometric_mean(self.ratios) if self.ratios else None


class Baseline(NamedTuple):
    path: str
    graded: Graded
    is_priced: bool
    """Whether both runs have costs by the same weights. If not, instructions are compared."""

    def changes(self, graded: Graded) -> dict[str, Change]:
        """Each submission against itself; or, if the baseline has only one, against that."""
        earlier = by_submission(self.graded)
        reference = self.graded if len(earlier) == 1 else []
        by_folder = _unique([(_parts(name)[-1:], group) for name, group in earlier.items()])
        changes = {}
        for name, group in by_submission(graded).items():
            own = earlier.get(readable(name)) or by_folder.get(_parts(name)[-1:])
            changes[name] = self._change(own or reference, group)
        return changes

    def _change(self, old: Graded, new: Graded) -> Change:
        pairs = sorted(_pair([_key(case) for case, _ in new], [_key(case) for case, _ in old]))
        change = Change(len(pairs), [], [], [])
        for (case, now), (_, then) in ((new[ours], old[theirs]) for ours, theirs in pairs):
            if now.verdict == "failed" and _is_good(then):
                change.newly_failing.append(case.test)
            elif _is_good(now) and then.verdict == "failed":
                change.newly_passing.append(case.test)
            elif (cost := self._cost(now)) and (former_cost := self._cost(then)):
                change.ratios.append(cost / former_cost)
        return change

    def _cost(self, grade: Grade) -> int | None:
        if not _is_good(grade):
            return None
        return grade.cost if self.is_priced else grade.instructions


def _is_good(grade: Grade) -> bool:
    return grade.verdict in ("passed", "updated")


def _parts(path: str) -> Key:
    return PurePath(readable(path).casefold()).parts


def _key(case: Case) -> Key:
    return _parts(os.path.join(os.path.dirname(case.name), os.path.basename(case.test)))


def _pair(new: list[Key], old: list[Key]) -> Iterator[tuple[int, int]]:
    """The indices of the paths that end alike, the longest endings first.

    The two runs may have been in different folders, and a submission may add folders of its own.
    """
    ours, theirs = dict(enumerate(new)), dict(enumerate(old))
    for length in range(max(map(len, new)), 0, -1):
        endings = _unique([(key[-length:], index) for index, key in theirs.items()])
        for ending, index in _unique([(key[-length:], at) for at, key in ours.items()]).items():
            if ending in endings:
                yield index, endings[ending]
                del ours[index], theirs[endings[ending]]


def _unique(items: Sequence[tuple[Key, T]]) -> dict[Key, T]:
    """Without the keys that come twice."""
    counts = Counter(key for key, _ in items)
    return {key: value for key, value in items if counts[key] == 1}


def read_baseline(path: str, weights: Mapping[str, int] | None) -> Baseline:
    try:
        report = json.loads(decode_text(read_file(path)))
        graded = [_read_test(test) for test in report["tests"]]
        return Baseline(path, graded, weights is not None and report.get("weights") == weights)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        cause = f": {error}" if isinstance(error, json.JSONDecodeError) else ", or has been edited"
        help = "`rvcc test --json FILE` writes one"
        raise RvccError(f"{path} is not a JSON report of rvcc's{cause}", help) from None


def _read_test(test: object) -> tuple[Case, Grade]:
    """A report of the first release has no `test` and no `cost`."""
    if isinstance(test, dict) and test["verdict"] in get_args(Verdict):
        name, instructions, cost = str(test["name"]), test["instructions"], test.get("cost")
        stem = os.path.splitext(name)[0]
        submission, short_name = str(test["submission"] or ""), str(test.get("test", stem))
        if all(it is None or 0 <= it < 1 << 128 for it in (instructions, cost)):
            case = Case(name, stem, submission=submission, test=short_name)
            return case, Grade(test["verdict"], instructions=instructions, cost=cost)
    raise ValueError(test)


def describe_changes(baseline: Baseline, changes: dict[str, Change]) -> list[str]:
    lines = []
    measure = "cost" if baseline.is_priced else "instructions"
    for submission, change in changes.items():
        heading = f"{submission} against {baseline.path}".lstrip()
        if not change.shared:
            lines.append(f"{heading}: that report has none of these tests")
            continue
        parts = [
            f"{len(change.newly_failing)} newly failing",
            f"{len(change.newly_passing)} newly passing",
        ]
        if change.cost_ratio:
            tests = f"{len(change.ratios):,} test{'s' * (len(change.ratios) != 1)}"
            parts.append(f"{change.cost_ratio:.3f} times the {measure} (geometric mean of {tests})")
        lines.append(f"{heading}: {', '.join(parts)}")
        lines += (f"  newly failing: {test}" for test in change.newly_failing)
        lines += (f"  newly passing: {test}" for test in change.newly_passing)
    return [printable_lines(line.replace("\n", " ")) for line in lines]
