"""Write to the user, on standard error, whatever state it or the locale is in."""

import io
import os
import sys
from contextlib import suppress

from rvcc.diagnostics.errors import Diagnostic


def prepare_streams() -> None:
    """Make standard output and error take any text."""
    if sys.stdout is None:  # Started with `>&-`.
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII only means that no locale is set up; whatever reads the text will know UTF-8.
            encoding = "utf-8" if stream.encoding == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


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
