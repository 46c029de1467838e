"""The exception family, and the diagnostics that a failed compile carries.

Stages after the parser know only origins (see `locations`) and raise `LocatedError`;
`source.locate` turns that into a `CompileError`.
Everything here survives pickling, so a worker process can hand its failure to its parent.
"""

from collections.abc import Sequence
from typing import Final

ERROR: Final = "error"
WARNING: Final = "warning"
NOTE: Final = "note"


class Span:
    """Part of one line. Lines and columns count from 1, in characters; line 0 is the whole file.

    `text` is the line itself, and `label` the few words shown under the marked part.
    """

    __slots__ = ("column", "file", "label", "length", "line", "text")

    def __init__(
        self,
        file: str,
        line: int = 0,
        column: int = 0,
        length: int = 0,
        text: str = "",
        label: str = "",
    ) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.length = length
        self.text = text
        self.label = label

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Diagnostic:
    """One error, warning or note: a sentence, its place, other places involved, and a fix."""

    __slots__ = ("help", "message", "related", "severity", "span")

    def __init__(
        self,
        severity: str,
        message: str,
        span: Span | None = None,
        help: str = "",
        related: Sequence[Span] = (),
    ) -> None:
        self.severity = severity
        self.message = message
        self.span = span
        self.help = help
        self.related = tuple(related)

    @property
    def file(self) -> str | None:
        return self.span.file if self.span else None

    @property
    def line(self) -> int | None:
        return self.span.line if self.span and self.span.line else None

    @property
    def column(self) -> int | None:
        return self.span.column if self.span and self.span.line else None

    def __str__(self) -> str:
        return f"{self.span or 'rvcc'}: {self.severity}: {self.message}"

    def __repr__(self) -> str:
        return f"<Diagnostic {self}>"


class RvccError(Exception):
    """Anything that rvcc reports to its user. `help`, if any, says what to do about it."""

    def __init__(self, message: str, help: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.help = help

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [Diagnostic(ERROR, self.message, help=self.help)]


class CompileError(RvccError):
    """The input is wrong or unsupported. `diagnostics` holds at least one error."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__("\n".join(map(str, diagnostics)))
        self._diagnostics = list(diagnostics)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self._diagnostics

    def __reduce__(self) -> tuple[type["CompileError"], tuple[list[Diagnostic]]]:
        return CompileError, (self._diagnostics,)


class ConfigError(RvccError):
    """A setting or an option is unknown, or has a value that cannot be used."""


class ToolError(RvccError):
    """An outside tool is missing or failed."""


class InternalError(RvccError):
    """A bug in rvcc itself."""


class LocatedError(Exception):
    """A user's error found after parsing. The driver converts it; the API never raises it."""

    def __init__(self, origin: int, message: str, help: str = "") -> None:
        super().__init__(origin, message, help)
        self.origin = origin
        self.message = message
        self.help = help

    def __str__(self) -> str:
        return self.message


def file_error(file: str, message: str, help: str = "") -> CompileError:
    """An error about a file as a whole."""
    return CompileError([Diagnostic(ERROR, message, Span(file), help)])
