"""Write to the user, on standard error, whatever state it or the locale is in."""

import sys
from contextlib import suppress

from rvcc.diagnostics.errors import Diagnostic


def say(line: str, end: str = "\n") -> None:
    if sys.stderr is None:
        return
    with suppress(OSError):  # With nowhere to complain, the exit status must do.
        sys.stderr.write(line + end)
        sys.stderr.flush()


def print_diagnostics(diagnostics: list[Diagnostic]) -> None:
    if diagnostics and sys.stderr is not None:
        from rvcc.diagnostics.render import render, wants_colour

        say(render(diagnostics, wants_colour(sys.stderr)).rstrip("\n"))
