"""Cut text into statements, and a statement into operands."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

STRING: Final = r'"(?:[^"\\\n]|\\.)*+"'
CHARACTER: Final = r"'(?:[^\\\n]|\\[0-7]{1,3}|\\.)'?"
WORD: Final = r"[\w.$\udc80-\udcff]++"
NAME: Final = rf"{WORD}|{STRING}"

# Besides \s: zero-width spaces, and the odd spaces of Latin-1, GBK and Shift-JIS as raw bytes.
_ODD_SPACE: Final = r"[^\S \t]|[\u200b\u2060\ufeff\udca0]|\udca1\udca1|\udc81@"
_NOT_PLAIN: Final = re.compile(r"[^\t !$-&(-.0-:<-~]")
_PIECE: Final = re.compile(
    rf"{STRING}|\".*|{CHARACTER}|(?P<open>/\*(?!.*?\*/).*)|(?P<blank>/\*.*?\*/|(?:#|//).*|{_ODD_SPACE})"
    r"|[A-Za-z0-9_ \t,.]+|."
)
_OPERAND: Final = re.compile(rf"(?:{STRING}|\".*|{CHARACTER}|[^,])*+")


class Statement:
    """`call` is the origin of the outermost use of a macro that it comes from, or 0."""

    __slots__ = ("call", "origin", "text")

    def __init__(self, text: str, origin: int, call: int = 0) -> None:
        self.text = text
        self.origin = origin
        self.call = call


def statements(lines: Iterable[tuple[int, str]], call: int = 0) -> Iterator[Statement]:
    """Those of `lines`, which come with their origins, without comments and outer spaces.

    A comment that is never closed ends with a statement of just `/*`.
    """
    opened: int | None = None
    for origin, line in lines:
        if opened is not None:
            _, end, line = line.partition("*/")
            opened = None if end else opened
        if not _NOT_PLAIN.search(line):
            if line := line.strip():
                yield Statement(line, origin, call)
            continue
        parts: list[list[str]] = [[]]
        for piece in _PIECE.finditer(line):
            if piece.lastgroup == "open":
                opened = origin
            elif piece[0] == ";":
                parts.append([])
            else:
                parts[-1].append(" " if piece.lastgroup else piece[0])
        for part in parts:
            if text := "".join(part).strip():
                yield Statement(text, origin, call)
    if opened is not None:
        yield Statement("/*", opened, call)


def split_operands(text: str) -> list[str]:
    if '"' not in text and "'" not in text:
        return [each.strip() for each in text.split(",")] if text else []
    operands, position = [], 0
    while position <= len(text) and (found := _OPERAND.match(text, position)):
        operands.append(found[0].strip())
        position = found.end() + 1
    return operands
