"""Print errors and warnings on standard error."""

import sys

from rvcc.diagnostics.errors import Diagnostic
from rvcc.support.terminal import say


def print_diagnostics(diagnostics: list[Diagnostic]) -> None:
    if diagnostics and sys.stderr is not None:
        from rvcc.diagnostics.render import render, wants_colour

        say(render(diagnostics, wants_colour(sys.stderr)).rstrip("\n"))
