"""The generated code stays as fast and as small as benchmarks/baseline.csv records."""

import os

import pytest

from benchmarks import baseline, builds
from benchmarks.builds import Counts
from benchmarks.programs import PROGRAMS
from benchmarks.tools import BenchmarkError

# Array loops, recursion, unpredictable branches, floating point, and a library's parser.
WATCHED = ("matmul", "hailstone", "slow_bits", "layer_norm", "jsmn")


@pytest.mark.parametrize("mode", builds.MODES)
@pytest.mark.parametrize("name", WATCHED)
def test_no_loss_of_two_percent(name, mode, oracle, tmp_path):
    for tool in ("clang-22", "opt-22", "cc"):
        oracle(tool)
    program = PROGRAMS[name]
    try:
        program.library()
    except BenchmarkError as missing:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(missing))
    now = builds.measure(program, builds.build_with_rvcc(program, mode, tmp_path))
    before = baseline.read()[name, mode]
    advice = f"if the loss is meant, run `python -m benchmarks --update {name}`"
    assert baseline.losses(before, now) == [], advice
    assert now.misaligned <= before.misaligned


def test_a_loss_starts_at_two_percent():
    before = Counts(cycles=1000, instructions=1000, size=500, misaligned=0)
    assert baseline.losses(before, Counts(1019, 2000, 400, 0)) == []
    assert baseline.losses(before, Counts(1020, 1000, 510, 0)) == [
        "cycles rose from 1,000 to 1,020",
        "size rose from 500 to 510",
    ]
