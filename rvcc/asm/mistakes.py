"""Mistakes, and the log that collects them so that one run can report several."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from rvcc.asm.limits import MAX_ERRORS
from rvcc.asm.text.statements import Statement
from rvcc.diagnostics.errors import ERROR, WARNING

_LONGEST_MISSPELT: Final = 100
_MAX_REPEATED: Final = 200  # Errors in all, with those of lines that already have one.


class AssemblyError(Exception):
    """`at` is the part of the statement to mark, and `earlier` a statement that it clashes with."""

    def __init__(
        self,
        message: str,
        at: str = "",
        help: str = "",
        earlier: Statement | None = None,
        label: str = "defined here",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.at = at
        self.help = help
        self.earlier = earlier
        self.label = label  # Of `earlier`.


class FatalError(AssemblyError):
    """After this, the rest of the text would give only errors that follow from it."""


class Abandoned(Exception):  # noqa: N818
    """The log says why."""


class Entry(NamedTuple):
    severity: str
    statement: Statement
    mistake: AssemblyError


class Log:
    """Each line has at most one error and one warning, however often it is expanded."""

    def __init__(self) -> None:
        self.errors: dict[int, Entry] = {}
        self.warnings: dict[int, Entry] = {}
        self._count = 0

    def error(self, statement: Statement, mistake: AssemblyError) -> None:
        self.errors.setdefault(statement.origin, Entry(ERROR, statement, mistake))
        self._count += 1
        is_enough = len(self.errors) >= MAX_ERRORS or self._count >= _MAX_REPEATED
        if is_enough or isinstance(mistake, FatalError):
            raise Abandoned

    def warn(self, statement: Statement, mistake: AssemblyError) -> None:
        if len(self.warnings) < MAX_ERRORS:
            self.warnings.setdefault(statement.origin, Entry(WARNING, statement, mistake))

    @contextmanager
    def blaming(self, statement: Statement) -> Iterator[None]:
        try:
            yield
        except AssemblyError as mistake:
            self.error(statement, mistake)


def padded(name: str, operands: list[str], least: int, most: int) -> list[str]:
    """A directive's operands, with an empty one for each that is left out."""
    if not least <= len(operands) <= most:
        count = str(least) if least == most else f"{least} to {most}"
        noun = "operand" if most == 1 else "operands"
        raise AssemblyError(f"`{name}` takes {count} {noun}, not {len(operands)}")
    return operands + [""] * (most - len(operands))


def nearest(word: str, known: Iterable[str]) -> str:
    """What `word` may be a misspelling of, if anything."""
    from difflib import get_close_matches

    candidates = sorted(known) if len(word) <= _LONGEST_MISSPELT else []
    alike = [each for each in candidates if sorted(each.lower()) == sorted(word.lower())]
    return next(iter(alike or get_close_matches(word, candidates, 1, 0.7)), "")
