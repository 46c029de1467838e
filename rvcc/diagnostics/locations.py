"""Where each value and instruction came from.

An *origin* is an index into the table of `Locations`, or 0 for none. The table has a row for each
line of each input file, once as written and once for each call that the line was inlined at. An
index is made of those three coordinates, so the rows themselves need no storing, and processes
that parse different functions agree on their numbers.
"""

from typing import Final, NamedTuple

_LINE_BITS: Final = 28
_FILE_BITS: Final = 16
_CALL_SHIFT: Final = _LINE_BITS + _FILE_BITS
MAX_FILES: Final = 1 << _FILE_BITS


def origin_at(file: int, line: int) -> int:
    """The origin of a line as written. Files count from 0 and lines from 1."""
    return file << _LINE_BITS | line


def file_of(origin: int) -> int:
    return origin >> _LINE_BITS & (1 << _FILE_BITS) - 1


def line_of(origin: int) -> int:
    return origin & (1 << _LINE_BITS) - 1


def as_written(origin: int) -> int:
    """The origin of the same line before any inlining."""
    return origin & (1 << _CALL_SHIFT) - 1


class SourcePosition(NamedTuple):
    """A place in the program that a front end made the IR from."""

    path: str
    line: int
    column: int


class Location(NamedTuple):
    file: int
    line: int
    inlined_at: int  # The origin of the call, or 0.
    source: SourcePosition | None


class Locations:
    """The table of one module."""

    __slots__ = ("_calls", "_numbers", "positions")

    def __init__(self) -> None:
        self._calls = [0]  # The origins of inlined calls.
        self._numbers = {0: 0}  # The place of each in that list.
        self.positions: dict[int, SourcePosition] = {}  # By the origin of a line as written.

    def __getitem__(self, origin: int) -> Location:
        call, source = self._calls[origin >> _CALL_SHIFT], self.positions.get(as_written(origin))
        return Location(file_of(origin), line_of(origin), call, source)

    def inlined(self, origin: int, call: int) -> int:
        """The origin of a value's copy, when its function is inlined at `call`."""
        if not origin:  # The compiler's own helpers have no lines.
            return call
        chain = [origin]
        while outer := self._calls[chain[-1] >> _CALL_SHIFT]:
            chain.append(outer)
        for link in reversed(chain):
            number = self._numbers.setdefault(call, len(self._calls))
            if number == len(self._calls):
                self._calls.append(call)
            call = number << _CALL_SHIFT | as_written(link)
        return call
