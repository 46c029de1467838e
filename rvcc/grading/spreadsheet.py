"""Grades as CSV, with a row for each submission."""

import csv
import io
import re
from collections.abc import Mapping
from typing import Final

from rvcc.grading.baseline import Change
from rvcc.grading.grade import Grade
from rvcc.grading.reports import Graded, by_submission, printable_lines, tally

_HEADINGS: Final = ("submission", "passed", "total", "cost", "cost_ratio")
_MONTH: Final = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)"
)
# What a spreadsheet would run, or turn into a date, a truth value or a number with other digits.
_INTERPRETED: Final = re.compile(
    rf"""(?ix) \s* (?: [=+\-@＝＋－＠].* | true | false
    | (?! [1-9][0-9]{{0,10}} $ | 0 $ ) (?=.*\d)
      (?: [\d\s.,:/%$()+-] | (?<=\d)e | {_MONTH} )+ (?:[ap]m)? )"""
)


def to_csv(graded: Graded, changes: Mapping[str, Change]) -> bytes:
    """A test's cell is its cost if it passed, or else the reason. Weights default to 1."""
    tests = list(dict.fromkeys(case.test for case, _ in graded))
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    columns = [_as_text(f"./{test}" if test in _HEADINGS else test) for test in tests]
    table.writerow([*_HEADINGS[: None if changes else -1], *columns])
    for submission, group in by_submission(graded).items():
        cells = {case.test: _cell(grade) for case, grade in group}
        cost = sum(cell for cell in cells.values() if isinstance(cell, int))
        row: list[object] = [_as_text(submission), tally(group)["passed"], len(group), cost]
        if changes:
            ratio = changes[submission].cost_ratio
            row.append(ratio and round(ratio, 4))
        table.writerow([*row, *map(cells.get, tests)])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8.


def _cell(grade: Grade) -> int | str:
    if grade.verdict == "passed" and grade.instructions is not None:
        return grade.instructions if grade.cost is None else grade.cost
    return grade.reason or grade.verdict


def _as_text(name: str) -> str:
    name = printable_lines(name.replace("\n", " "))
    return f"'{name}" if _INTERPRETED.fullmatch(name) else name
