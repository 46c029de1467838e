"""Write to the user, whatever state the standard streams or the locale are in."""

import io
import os
import sys
from contextlib import suppress
from typing import Final

from rvcc.support.host import is_terminal, same_bytes_as_posix

_CLEAR_LINE: Final = "\r\x1b[K"


def prepare_streams() -> None:
    """Make standard output and error take any text."""
    if sys.stdout is None:  # Started with `>&-`.
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    sys.stdout = same_bytes_as_posix(sys.stdout)
    sys.stderr = sys.stderr and same_bytes_as_posix(sys.stderr)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII only means that no locale is set up; whatever reads the text will know UTF-8.
            encoding = "utf-8" if stream.encoding == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def say(line: str, end: str = "\n") -> None:
    """Write to standard error."""
    if sys.stderr is None:
        return
    with suppress(OSError):  # The exit status is then the only report.
        sys.stderr.write(line + end)
        sys.stderr.flush()


def write_line(text: str) -> None:
    """On standard output, at once, with escapes for what its encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)


class StatusLine:
    """One line of standard error, redrawn in place. It shows only on a terminal."""

    def __init__(self) -> None:
        self.visible = bool(sys.stderr and is_terminal(sys.stderr)) and os.getenv("TERM") != "dumb"
        self._process = os.getpid()
        self._drawn = False

    def draw(self, text: str) -> None:
        if self.visible and os.getpid() == self._process:  # A forked worker stays quiet.
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            say(_CLEAR_LINE + text[: columns - 1], end="")
            self._drawn = True

    def erase(self) -> None:
        if self._drawn:
            say(_CLEAR_LINE, end="")
            self._drawn = False
