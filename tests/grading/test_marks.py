"""Costs in the reports, the spreadsheet, and the changes since a baseline."""

import csv
import io
import json
from pathlib import Path

import pytest

from rvcc.diagnostics.errors import RvccError
from rvcc.grading.baseline import read_baseline
from rvcc.grading.cases import Case
from rvcc.grading.grade import Grade
from rvcc.grading.spreadsheet import to_csv

TIMED = """
.globl main
main: mv s0, ra
  call starttime
  div t0, t0, t0
  call stoptime
  mv ra, s0
  li a0, 0
  ret
"""


def divides(times, status=0):
    """It runs three instructions besides."""
    divisions = "div t0, t0, t0\n" * times
    return f".globl _start\n_start:\n{divisions}li a0, {status}\nli a7, 93\necall\n"


def rows(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_costs_are_reported(grade, files):
    files({"t/a.s": divides(2), "t/a.out": "", "t/timed.s": TIMED, "t/timed.out": ""})
    assert grade("t")["a"]["cost"] is None
    tests = grade("t", "--cost", "div=100000", "--junit", "report.xml")
    assert (tests["a"]["cost"], tests["a"]["timed_cost"]) == (200_003, None)
    assert 100_000 < tests["timed"]["timed_cost"] < 100_010
    assert 0 < tests["timed"]["runtime_cost"] < tests["timed"]["cost"] - 100_000
    assert 'name="cost" value="200003"' in Path("report.xml").read_text()


def test_a_class_against_the_teacher_s_reference(cli, files):
    files({"key/a.s": divides(1), "key/deep/a.s": divides(1), "key/cost.s": divides(1, status=1)})
    files({"key/a.out": "", "key/deep/a.out": "", "key/cost.out": ""})
    files({"1/hw/A.s": divides(2), "1/hw/deep/a.s": divides(8), "1/cost.s": divides(0)})
    files({"=2/a.s": divides(1, status=1)})
    weights = ["--cost", "div=10,alu=0"]
    cli("test", Path("key").absolute(), *weights, "--json", "key.json")
    flags = ["test", "--expected", "key", "1", "=2", "--baseline", "key.json"]
    done = cli(*flags, *weights, "--csv", "marks.csv")
    assert (
        "1 against key.json: 0 newly failing, 1 newly passing, "
        "4.000 times the cost (geometric mean of 2 tests)\n"
        "  newly passing: cost\n"
        "=2 against key.json: 2 newly failing, 0 newly passing\n"
        "  newly failing: a\n"
        "  newly failing: deep/a\n"
    ) in done.stdout
    assert rows(Path("marks.csv").read_bytes()) == [
        ["submission", "passed", "total", "cost", "cost_ratio", "a", "./cost", "deep/a"],
        ["1", "3", "3", "100", "4.0", "20", "0", "80"],
        ["'=2", "0", "3", "0", "", "wrong-status", "missing", "missing"],
    ]
    assert "1.854 times the instructions" in cli(*flags, "--cost", "ravel").stdout


def test_a_report_of_the_first_release_is_a_baseline(files):
    def entry(submission, instructions):
        names = {"name": f"{submission}/week3/Double.ll", "submission": submission}
        return names | {"verdict": "passed", "instructions": instructions}

    files({"old.json": json.dumps({"tests": [entry("in/1", 10), entry("in/2", 40)]})})
    now = Grade("passed", instructions=20)
    graded = [
        (Case(f"{it}/double.ll", "key/double", "", it, test="double"), now)
        for it in ("in/1", "late/2", "in/3")
    ]
    changes = read_baseline("old.json", None).changes(graded)
    assert [change.ratios for change in changes.values()] == [[2], [0.5], []]


@pytest.mark.parametrize(
    "text",
    [
        "<testsuites/>",
        "[]",
        '{"tests": [1]}',
        '{"tests": [{"name": "a", "submission": null, "verdict": "passed", "instructions": "9"}]}',
    ],
)
def test_another_file_is_no_baseline(files, text):
    files({"old.json": text})
    with pytest.raises(RvccError, match="not a JSON report"):
        read_baseline("old.json", None)


def test_names_stay_text_in_a_spreadsheet():
    changed = ["=1+1", "+a", "-a", "@a", " =a", "＝a", "007", "202312345678", "1e5", "1-2", "3/4"]
    changed += ["1.10", "12:30", "TRUE", "mar1", "1-Dec"]
    kept = ["1001", "0", "张三", 'a,"b";c', "1-return", "00_main", "e1", "may", "class/007"]
    graded = [(Case("", "", "", name, test=name), Grade("passed")) for name in changed + kept]
    heading, *table = rows(to_csv(graded, {}))
    assert [row[0] for row in table] == heading[4:] == [f"'{name}" for name in changed] + kept
