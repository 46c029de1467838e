"""Where each value and instruction came from.

An *origin* is an index into the table of `Locations`, or 0 for none. The table has a row for each
line of each input file, once as written and once for each call that the line was inlined at. An
index is made of those three coordinates, so the rows themselves need no storing, and processes
that parse different functions agree on their numbers.
"""

from bisect import bisect_right, insort
from typing import Final, NamedTuple

LINE_BITS: Final = 28
_FILE_BITS: Final = 16
_CALL_SHIFT: Final = LINE_BITS + _FILE_BITS
MAX_FILES: Final = 1 << _FILE_BITS
LINE_MASK: Final = (1 << LINE_BITS) - 1
FILE_MASK: Final = MAX_FILES - 1


def origin_at(file: int, line: int) -> int:
    """The origin of a line as written. Files count from 0 and lines from 1."""
    return file << LINE_BITS | line


def file_of(origin: int) -> int:
    return origin >> LINE_BITS & FILE_MASK


def line_of(origin: int) -> int:
    return origin & LINE_MASK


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


Link = tuple[int, str, int, str]
"""A line of IR: its origin, its `!dbg`, and the origin and name of the function around it."""


class Locations:
    """The table of one module, and what its front ends say of its lines, still unread."""

    __slots__ = (
        "_calls", "_definitions", "_names", "_numbers", "describes_source", "globals", "nodes",
        "texts",
    )  # fmt: skip

    def __init__(self) -> None:
        self._calls = [0]  # The origins of inlined calls.
        self._numbers = {0: 0}  # The place of each in that list.
        self._definitions: list[int] = []  # The origins of functions, in order.
        self._names: dict[int, str] = {}
        self.texts: list[str] = []  # Of each file.
        self.nodes: dict[int, str] = {}  # The `!dbg` of a line as written, by its origin.
        self.globals: list[tuple[int, str, str]] = []  # Each variable's origin, `!dbg` and symbol.
        self.describes_source = False  # Whether debuggers get the front end's terms: -gsource.

    def __getitem__(self, origin: int) -> Location:
        return Location(file_of(origin), line_of(origin), self._calls[origin >> _CALL_SHIFT])

    def add_function(self, origin: int, name: str) -> None:
        insort(self._definitions, origin)
        self._names[origin] = name

    def chain(self, origin: int) -> list[Link]:
        """Its own line, and then that of each call that it was inlined at."""
        links: list[Link] = []
        while origin:
            line = as_written(origin)
            function = self._definitions[bisect_right(self._definitions, line) - 1]
            links.append((line, self.nodes.get(line, ""), function, self._names[function]))
            origin = self._calls[origin >> _CALL_SHIFT]
        return links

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
