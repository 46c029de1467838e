"""Find the function bodies of a file without reading them, mostly at the speed of `str.find`."""

import re
from typing import Final

_CODE: Final = re.compile(r'[^";]*(?:"[^"]*"[^";]*)*')
_DEFINE: Final = re.compile(r"define(?<![-\w$.%@!]define)(?![-\w$.:])")
_PTR: Final = re.compile(r"ptr(?<![-\w$.%@!]ptr)(?![-\w$.:])")
_LANDMARK: Final = re.compile(r'[(){}@]|"[^"\n]*"|;.*|\n[^\S\n]*de(?:fine|clare)\s')
_HAS_DATA: Final = r"\bpr(?:efix|ologue)(?<![-$.%@!]prefix)(?<![-$.%@!]prologue)(?![-\w$.])"
# What follows the `{` of a struct and never that of a body: `}`, or a type.
_OPENS_STRUCT: Final = (
    r'\s*(?:[\[<{}]|(?:i\d+|ptr|half|float|double|fp128|%[-\w$.]+|%"[^"\n]*")(?![-\w$.]|\s*[=:]))'
)


class Extent:
    """The text of a body: from after its `{` to after its `}`, or to where that is missing."""

    __slots__ = ("end", "line", "start")

    def __init__(self, start: int, end: int, line: int) -> None:
        self.start = start
        self.end = end
        self.line = line


def find_bodies(text: str) -> list[Extent]:
    bodies: list[Extent] = []
    position = counted = 0
    line = 1
    while (position := find_in_code(_DEFINE, text, position)) >= 0:
        position = _end_of_header(text, position + len("define"))
        if text[position - 1] == "{":
            line += text.count("\n", counted, position)
            counted = position
            position = _end_of_body(text, position)
            bodies.append(Extent(counted, position, line))
    return bodies


def has_opaque_pointers(text: str) -> bool:
    return find_in_code(_PTR, text, 0) >= 0


def has_typed_pointers(text: str) -> bool:
    return find_in_code(re.compile(r"\*"), text, 0) >= 0


def without_block_comments(text: str) -> str:
    """Each `/* ... */` becomes spaces, so that everything else stays where it is."""
    if "/*" not in text:
        return text
    parts: list[str] = []
    opening, done = re.compile(r"/\*"), 0
    while (start := find_in_code(opening, text, done)) >= 0:
        end = text.find("*/", start + 2)
        if end < 0:
            break
        parts += [text[done:start], re.sub(".", " ", text[start : end + 2])]
        done = end + 2
    return "".join([*parts, text[done:]])


def find_in_code(pattern: re.Pattern[str], text: str, start: int) -> int:
    """Where it next matches outside strings and comments, or -1."""
    while found := pattern.search(text, start):
        line_start = max(start, text.rfind("\n", start, found.start()) + 1)
        code = _CODE.match(text, line_start, found.start())
        assert code is not None
        if code.end() == found.start():
            return found.start()
        rest = re.compile(".*" if text[code.end()] == ";" else r'[^"\n]*"?')
        skipped = rest.match(text, found.start())
        assert skipped is not None
        start = skipped.end()
    return -1


def _end_of_header(text: str, start: int) -> int:
    """Just after the `{` that opens the body; without one, where the next function begins."""
    depth, named, has_data = 0, False, False
    for found in _LANDMARK.finditer(text, start):
        mark = found[0]
        if mark == "(":
            depth += 1
        elif mark == ")":
            depth -= 1
            named = True
        elif mark == "@":
            named = True
        elif mark == "{" and named and depth <= 0 and text[found.start() - 1] != "!":
            has_data = has_data or _has_data(text[start : found.start()])
            if not (has_data and re.compile(_OPENS_STRUCT).match(text, found.end())):
                return found.end()
        elif mark[0] == "\n":
            return found.start() + 1
    return len(text)


def _has_data(header: str) -> bool:
    """Whether `prefix` or `prologue` brings constants, and so perhaps braces, into it."""
    return ("prefix" in header or "prologue" in header) and bool(re.search(_HAS_DATA, header))


def _end_of_body(text: str, start: int) -> int:
    close = text.find("}", start)
    if close > 0 and text[close - 1] == "\n" and text.find("{", start, close) < 0:
        return close + 1
    depth = 1
    for found in _LANDMARK.finditer(text, start):
        mark = found[0]
        if mark == "{":
            depth += 1
        elif mark == "}":
            depth -= 1
            if depth == 0:
                return found.end()
        elif mark[0] == "\n":
            return found.start()
    return len(text)
