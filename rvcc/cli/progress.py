"""What a person at a terminal sees while rvcc compiles: warnings, and progress if it is slow."""

import os
import sys
from time import monotonic
from typing import Final, Self

from rvcc.cli.messages import print_diagnostics, say
from rvcc.diagnostics.errors import Diagnostic
from rvcc.pipeline.monitor import Monitor

PATIENCE: Final = 2.0
"""Seconds before progress is shown."""
_REDRAW: Final = 0.1
_CLEAR_LINE: Final = "\r\x1b[K"


class TerminalMonitor(Monitor):
    def __init__(self) -> None:
        super().__init__()
        self.shows_progress = (
            sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        )
        self._process = os.getpid()
        self._started = monotonic()
        self._next_drawing = self._started + PATIENCE
        self._drawn = False

    def enter(self, stage: str, function: str = "") -> None:
        super().enter(stage, function)
        if self.shows_progress and (now := monotonic()) >= self._next_drawing:
            self._next_drawing = now + _REDRAW
            if os.getpid() == self._process:  # Workers are copies, and keep quiet.
                self._draw(now - self._started)

    def _draw(self, seconds: float) -> None:
        name = f" @{ascii(self.function)[1:-1]}" if self.function else ""
        line = f"rvcc: {seconds:4.1f} s, {self.phase}: {self.stage}{name}"
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        say(_CLEAR_LINE + line[: columns - 1], end="")
        self._drawn = True

    def report(self, diagnostics: list[Diagnostic]) -> None:
        super().report(diagnostics)
        self._erase()
        print_diagnostics(diagnostics)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._erase()

    def _erase(self) -> None:
        if self._drawn:
            say(_CLEAR_LINE, end="")
            self._drawn = False
