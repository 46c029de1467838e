"""rvcc's exact counts when they were last recorded, which the tests hold it to."""

import csv
from typing import Final

from benchmarks.builds import Counts
from benchmarks.tools import HERE

PATH: Final = HERE / "baseline.csv"
TOLERANCE: Final = 1.02

Baseline = dict[tuple[str, str], Counts]
"""By the program's name and the mode."""


def read() -> Baseline:
    _, *rows = csv.reader(PATH.read_text().splitlines())
    return {(name, mode): Counts(*map(int, counts)) for name, mode, *counts in rows}


def write(baseline: Baseline) -> None:
    rows = [(*key, *counts) for key, counts in sorted(baseline.items())]
    with PATH.open("w") as file:
        csv.writer(file, lineterminator="\n").writerows(
            [("program", "mode", *Counts._fields), *rows]
        )


def losses(before: Counts, now: Counts) -> list[str]:
    """A phrase for the cycles, and one for the size, if it has grown by 2% or more."""
    pairs = {"cycles": (before.cycles, now.cycles), "size": (before.size, now.size)}
    return [
        f"{what} rose from {old:,} to {new:,}"
        for what, (old, new) in pairs.items()
        if new >= old * TOLERANCE
    ]
