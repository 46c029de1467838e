"""Text to tokens, which are plain strings.

A file is made of few distinct pieces between spaces, such as `%7,` or `load`, so the regular
expression sees each only once. A token does not know its column: when a message needs one, its line
is scanned again.

Names are made canonical: `%"a\\62"` is the token `%ab`. One that begins with a digit keeps its
quotes, which tell `%"0"` from `%0`. A label is two tokens, its name and a colon.
"""

import re
import sys
from bisect import bisect_right
from typing import Final

from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.errors import Span
from rvcc.diagnostics.locations import origin_at
from rvcc.diagnostics.source import Source

END: Final = "\n"  # after the last token, as often as the parser may look ahead
_LOOKAHEAD: Final = 4
UNNUMBERED: Final = -1
MALFORMED: Final = -2

_TOKEN: Final = re.compile(
    r'\s*([,=]|[%@!$c]?"[^"]*"|[%@!#^a-zA-Z_$.][-a-zA-Z0-9_$.]*'
    r"|[0-9]+(?=x\b)|[-+0-9][-a-zA-Z0-9_$.]*(?:(?<=[eE])\+[0-9]+)?|;.*|\S)"
)
# A string may hold line ends. If what follows it cannot follow a string, a quote is missing.
_LONG_LINE: Final = r'(?:[^";\n]+|"[^"\n]*"|"[^"]*"(?![^\s,)\]}]))*.*'
# What \s lacks: zero-width spaces, and the odd spaces of Latin-1, GBK and Shift-JIS as raw bytes.
_ODD_SPACE: Final = r'("[^"]*")|[\u200b\u2060\ufeff\udca0]|\udca1\udca1|\udc81@'
_ESCAPE: Final = rb"\\(\\|[0-9a-fA-F]{2})"


class Tokens:
    """The tokens of some stretches of one file.

    A *row* is a line that has tokens: row `n` holds those below `ends[n]` that no earlier row does.
    """

    __slots__ = (
        "_end", "_file", "_known", "_lines", "_offsets", "_text", "ends", "source", "words",
    )  # fmt: skip

    def __init__(self, source: Source, text: str, known: dict[str, list[str]]) -> None:
        """`text` is the source's, but for block comments. `known` is shared by the whole file."""
        self.source = source
        self.words: list[str] = []
        self.ends: list[int] = []
        self._text = text
        self._end = 0
        self._file: int = origin_at(source.number, 0)
        self._known = known
        self._lines: list[int] = []
        self._offsets: list[int] = []

    def add(self, start: int, end: int, number: int) -> None:
        """Append the tokens of a stretch of the text, which begins on the line `number`."""
        words, self._end = self.words, end
        offset = done = start
        for line in self._text[start:end].split("\n"):
            length, count = len(line), len(words)
            if length == 0 or offset < done or (line.startswith("!") and _is_debug_node(line)):
                pass
            elif line.find('"') < 0:
                self._add_plain(line)
            else:
                whole = _long_line(self._text, offset, end) if line.count('"') % 2 else line
                words.extend(_scan(whole))
                done = offset + len(whole)
            if len(words) > count:
                self.ends.append(len(words))
                self._lines.append(number)
                self._offsets.append(offset)
            offset += length + 1
            number += 1

    def _add_plain(self, line: str) -> None:
        words, known, comment = self.words, self._known, line.find(";")
        for piece in (line if comment < 0 else line[:comment]).split():
            found = known.get(piece)
            if found is None:
                found = known[piece] = _scan(piece)
            for word in found:
                words.append(word)

    def finish(self) -> None:
        self.words.extend([END] * _LOOKAHEAD)

    def row(self, position: int) -> int:
        return min(bisect_right(self.ends, position), len(self.ends) - 1)

    def row_start(self, row: int) -> int:
        return self.ends[row - 1] if row > 0 else 0

    def starts_line(self, position: int) -> bool:
        return self.words[position] == END or position == self.row_start(self.row(position))

    def origin(self, row: int) -> int:
        return self._file + self._lines[row]

    def span(self, first: int, last: int, label: str = "") -> Span:
        """From one token to another, or to the end of its line if that comes first."""
        text, row = self._text, self.row(first)
        if row < 0:
            return Span(self.source.name)
        offset, base = self._offsets[row], self.row_start(row)
        first, last = min(first, self.ends[row] - 1), min(max(first, last), self.ends[row] - 1)
        start = end = offset
        line = _plain_spaces(_long_line(text, offset, self._end))
        for position, found in zip(range(base, last + 1), _TOKEN.finditer(line), strict=False):
            end = offset + found.end()
            if position == first:
                start = offset + found.start(1)
        number = self._lines[row] + text.count("\n", offset, start)
        column = start - text.rfind("\n", 0, start)
        shown = self.source.line(number)
        length = min(end - start, len(shown) - column + 1)
        return Span(self.source.name, number, column, length, shown, label)


def _long_line(text: str, start: int, end: int) -> str:
    found = re.compile(_LONG_LINE).match(text, start, end)
    assert found is not None
    return found[0]


def _plain_spaces(line: str) -> str:
    if line.isascii():
        return line
    return re.sub(_ODD_SPACE, lambda found: found[1] or " " * len(found[0]), line)


def _scan(text: str) -> list[str]:
    """Tokens are interned, so that most comparisons need only compare pointers."""
    words: list[str] = _TOKEN.findall(_plain_spaces(text).rstrip())
    return [sys.intern(_canonical(word)) for word in words if word[0] != ";"]


def _is_debug_node(line: str) -> bool:
    """Most of a file made with -g is such lines, and nothing in them matters here."""
    value = line.partition(" = ")[2]
    return value.startswith(("!DI", "distinct !DI")) and line[-1] == ")" and "@" not in line


def _canonical(word: str) -> str:
    return spelled(word[0], string_text(word)) if word[-1] == '"' and word[0] in "%@$" else word


def spelled(sigil: str, name: str) -> str:
    """The token for a name that was written in quotes."""
    if not name or name[0] in '0123456789"':
        return f'{sigil}"{name}"'
    return sigil + name


class Name:
    """What a token such as `%sum` or `@7` names: its `text` as in `syntax`, and its `number`."""

    __slots__ = ("number", "text")

    def __init__(self, word: str) -> None:
        self.text = name_of(word)
        if is_number(word[1:]):
            self.number = int(word[1:])
        else:
            well_formed = self.text != "" and not word[1].isdigit() and "\0" not in word
            self.number = UNNUMBERED if well_formed else MALFORMED


def name_of(word: str) -> str:
    """What `syntax` calls the thing that this token names."""
    if word[-1] == '"' and word[1] == '"' and not word[2:-1].isdigit():
        return word[2:-1]
    return word[1:]


def is_number(word: str) -> bool:
    """Whether it is a count: plain digits, and few enough to convert."""
    return word.isdigit() and word.isascii() and len(word) <= 20


def string_bytes(word: str) -> bytes:
    """What a quoted token stands for. A backslash that begins no escape is itself, as in LLVM."""
    data = encode_text(word[word.index('"') + 1 : -1])
    if b"\\" not in data:
        return data
    parts: list[bytes] = re.split(_ESCAPE, data)
    for index in range(1, len(parts), 2):
        if len(parts[index]) == 2:
            parts[index] = bytes.fromhex(parts[index].decode())
    return b"".join(parts)


def string_text(word: str) -> str:
    return string_bytes(word).decode("utf-8", "surrogateescape")
