"""Print warnings while rvcc compiles, and on a terminal the progress of a slow compile."""

from time import monotonic
from typing import Final, Self

from rvcc.cli.messages import print_diagnostics
from rvcc.diagnostics.errors import Diagnostic
from rvcc.pipeline.monitor import Monitor
from rvcc.support.terminal import StatusLine

PATIENCE: Final = 2.0
"""Seconds before progress is shown."""
_REDRAW: Final = 0.1


class TerminalMonitor(Monitor):
    def __init__(self) -> None:
        super().__init__()
        self._status = StatusLine()
        self.shows_progress = self._status.visible
        self._started = monotonic()
        self._next_drawing = self._started + PATIENCE

    def enter(self, stage: str, function: str = "") -> None:
        super().enter(stage, function)
        if self.shows_progress and (now := monotonic()) >= self._next_drawing:
            self._next_drawing = now + _REDRAW
            name = f" @{ascii(function)[1:-1]}" if function else ""
            self._status.draw(f"rvcc: {now - self._started:4.1f} s, {self.phase}: {stage}{name}")

    def report(self, diagnostics: list[Diagnostic]) -> None:
        super().report(diagnostics)
        self._status.erase()
        print_diagnostics(diagnostics)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._status.erase()
