"""What `rvcc test` and `rvcc diff` share: a row for each program, and a progress bar."""

import argparse
import os
import sys
import time
from collections.abc import Sequence
from textwrap import indent
from typing import Final

from rvcc.diagnostics.errors import RvccError
from rvcc.diagnostics.render import wants_colour
from rvcc.flags import count
from rvcc.grading.reports import printable_lines
from rvcc.support.terminal import StatusLine, write_line

GREEN: Final = "32"
RED: Final = "1;31"
YELLOW: Final = "33"

_BAR_WIDTH: Final = 30


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    help = "programs at a time (default: one for each core)"
    parser.add_argument("-j", dest="jobs", type=count, metavar="N", help=help)


def require_folders(folders: Sequence[str]) -> None:
    for folder in folders:
        if not os.path.isdir(folder):
            raise RvccError(f"cannot allow {folder!r}: there is no such folder")


class ResultsTable:
    """Rows on standard output, and under them a progress bar if standard error is a terminal."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = self._bad = 0
        self._started = time.monotonic()
        self._coloured = wants_colour(sys.stdout)
        self._status = StatusLine()

    def __enter__(self) -> "ResultsTable":
        self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        self._status.erase()

    def add(self, word: str, colour: str, name: str, summary: str, details: str = "") -> None:
        self._done += 1
        self._bad += colour == RED
        label = f"\x1b[{colour}m{word:8}\x1b[0m" if self._coloured else f"{word:8}"
        heading = f"{name}: {summary}" if summary else name
        row = label + printable_lines(heading.replace("\n", " "))
        self._status.erase()
        write_line(f"{row}\n{indent(printable_lines(details), ' ' * 8)}\n" if details else row)
        self._draw()

    def summarise(self, counts: dict[str, int]) -> None:
        parts = ", ".join(f"{number:,} {word}" for word, number in counts.items() if number)
        write_line(f"{parts} in {time.monotonic() - self._started:.1f} s")

    def _draw(self) -> None:
        bar = "#" * (_BAR_WIDTH * self._done // max(self._total, 1))
        bad = f", {self._bad} bad" if self._bad else ""
        self._status.draw(f"[{bar:{_BAR_WIDTH}}] {self._done}/{self._total}{bad}")
