"""Show diagnostics: to a person, with the source line underlined, or to a program, as JSON.

    first.ll:4:3: error: `%x` is already defined on line 3
      |
    3 |   %x = add i32 1, 2
      |   -- first defined here
    4 |   %x = add i32 %x, 1
      |   ^^
      = help: a value is assigned only once; give this one a new name, such as `%x.1`

Whatever comes from the user's file is made printable first, so it cannot drive the terminal.
"""

import json
import os
import unicodedata
from collections.abc import Sequence
from typing import Final, TextIO

from rvcc.diagnostics.errors import ERROR, WARNING, Diagnostic, Span
from rvcc.diagnostics.source import readable
from rvcc.support.host import is_terminal

_WINDOW: Final = 100  # characters of a long line that are shown
_BEFORE: Final = 40  # of which so many come before the marked part
_LONGEST_WORD: Final = 200
_TAB: Final = 4

_BOLD: Final = "1"
_BLUE: Final = "1;34"
_SEVERITY_COLOURS: Final = {ERROR: "1;31", WARNING: "1;33"}


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return is_terminal(stream)


def render(diagnostics: Sequence[Diagnostic], colour: bool = False) -> str:
    return "".join(_Page(each, colour).text() for each in diagnostics)


def to_json(diagnostics: Sequence[Diagnostic]) -> str:
    """An array with an object for each. Columns count characters, from 1."""
    return json.dumps(
        [
            {
                "severity": each.severity,
                "message": _sentence(each.message),
                **_place(each.span),
                "help": _sentence(each.help) or None,
                "related": [_place(span) for span in each.related],
            }
            for each in diagnostics
        ],
        indent=2,
    )


def _place(span: Span | None) -> dict[str, str | int | None]:
    fields = ("file", "line", "column", "end_column", "label")
    if span is None or not span.line:
        return {**dict.fromkeys(fields), "file": readable(span.file) if span else None}
    end = span.column + span.length
    values = (readable(span.file), span.line, span.column, end, _sentence(span.label) or None)
    return dict(zip(fields, values, strict=True))


class _Page:
    def __init__(self, diagnostic: Diagnostic, colour: bool) -> None:
        self._diagnostic = diagnostic
        self._colour = colour
        self._accent = _SEVERITY_COLOURS.get(diagnostic.severity, "1;36")
        spans = [diagnostic.span, *diagnostic.related]
        self._spans = [span for span in spans if span and span.line]
        self._margin = max([len(str(span.line)) for span in self._spans], default=1)

    def text(self) -> str:
        diagnostic = self._diagnostic
        place = self._paint(_BOLD, _printable(f"{diagnostic.span or 'rvcc'}:"))
        severity = self._paint(self._accent, f"{diagnostic.severity}:")
        lines = [f"{place} {severity} {self._paint(_BOLD, _sentence(diagnostic.message))}"]
        for file in dict.fromkeys(span.file for span in self._spans):
            spans = [span for span in self._spans if span.file == file]
            if file != diagnostic.file:
                lines.append(f"{self._gutter('', '>')} {_printable(str(spans[0]))}")
            lines += self._excerpt(sorted(spans, key=lambda span: span.line))
        if diagnostic.help:
            help = _sentence(diagnostic.help).replace("\n", "\n" + " " * (self._margin + 9))
            lines.append(f"{self._gutter('', '=')} {self._paint(_BOLD, 'help:')} {help}")
        return "\n".join(lines) + "\n"

    def _excerpt(self, spans: list[Span]) -> list[str]:
        lines = [self._gutter("")]
        last_number, last_shown = spans[0].line, None
        for span in spans:
            shown, start, width = _window(span)
            if span.line > last_number + 1:
                lines.append(self._gutter("", ":"))
            if (span.line, shown) != (last_number, last_shown):
                lines.append(f"{self._gutter(str(span.line))} {shown}".rstrip())
            primary = span is self._diagnostic.span
            marks = f"{('^' if primary else '-') * width} {_sentence(span.label)}".rstrip()
            painted = self._paint(self._accent if primary else _BLUE, marks)
            lines.append(f"{self._gutter('')} {' ' * start}{painted}")
            last_number, last_shown = span.line, shown
        return lines

    def _gutter(self, number: str, bar: str = "|") -> str:
        return self._paint(_BLUE, f"{number:>{self._margin}} {bar}")

    def _paint(self, style: str, text: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour else text


def _window(span: Span) -> tuple[str, int, int]:
    """The line as it is shown, and the cell at which the marks begin, and how many they are."""
    text, start = span.text.rstrip(), max(span.column - 1, 0)
    left = 0
    if len(text) > _WINDOW:
        left = max(0, min(start - _BEFORE, len(text) - _WINDOW))
    right = left + _WINDOW
    end = min(start + span.length, right)
    before = "..." * (left > 0) + text[left:start].ljust(start - left)
    through = before + text[start:end]
    shown = through + text[end:right] + "..." * (right < len(text))
    cells = _cells(_displayed(before))
    return _displayed(shown), cells, max(_cells(_displayed(through)) - cells, 1)


def _displayed(text: str) -> str:
    first, *rest = text.split("\t")
    shown = _printable(first)
    for part in rest:
        shown += " " * (_TAB - _cells(shown) % _TAB) + _printable(part)
    return shown


def _cells(text: str) -> int:
    """How many columns of a terminal it takes."""
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )


def _printable(text: str) -> str:
    return "".join(
        each if each.isprintable() or unicodedata.category(each) == "Zs" else "\ufffd"
        for each in readable(text)
    )


def _sentence(text: str) -> str:
    """Printable, and with any enormous name or number cut short."""
    return "\n".join(
        " ".join(_printable(_shortened(word)) for word in line.replace("\t", " ").split(" "))
        for line in text.split("\n")
    )


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_WORD else f"{word[: _LONGEST_WORD // 2]}...{word[-20:]}"
