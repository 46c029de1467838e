"""A source file, and the way from an origin back to its line."""

import re
from collections.abc import Iterable

from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.errors import (
    ERROR,
    CompileError,
    Diagnostic,
    LocatedError,
    Span,
)
from rvcc.diagnostics.locations import file_of, line_of


class Source:
    """Decoded text under the name that messages use. `number` is the file's part of an origin."""

    __slots__ = ("_lines", "name", "number", "text")

    def __init__(self, name: str, text: str, number: int = 0) -> None:
        self.name = name
        self.text = text
        self.number = number
        self._lines: list[str] = []

    def line(self, number: int) -> str:
        """The text of a line, counted from 1; empty if there is no such line."""
        if not self._lines:
            self._lines = self.text.split("\n")
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""

    def span(self, line: int, mention: str = "", label: str = "") -> Span:
        """The first of `mention`'s @names that is on the line, or else all the line's code."""
        text = self.line(line)
        for name in re.findall(r'@(?:"[^"]*"|[-\w$.]*[\w$])', mention):
            if found := re.search(re.escape(name) + r"(?![-\w$.])", text):
                return Span(self.name, line, found.start() + 1, len(name), text, label)
        code = text if '"' in text else text.partition(";")[0]
        indent = len(code) - len(code.lstrip())
        return Span(self.name, line, indent + 1, len(code.strip()), text, label)


def span_of(origin: int, sources: Iterable[Source], mention: str = "") -> Span | None:
    """Where `origin` is, or None if it is 0 or belongs to none of `sources`."""
    for source in sources:
        if origin and source.number == file_of(origin):
            return source.span(line_of(origin), mention)
    return None


def locate(error: LocatedError, sources: Iterable[Source]) -> CompileError:
    """The public form of an error that was raised with only an origin."""
    span = span_of(error.origin, sources, error.message)
    return CompileError([Diagnostic(ERROR, error.message, span, error.help)])


def readable(text: str) -> str:
    """`text` as its author saw it: bytes that are not UTF-8 are read in a likely code page."""
    if text.isascii():
        return text
    data = encode_text(text)
    for encoding in ("utf-8", "gbk", "cp932"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("utf-8", "replace")
