"""The little that reports and traces need to understand of a line of IR."""

import re
from typing import Final

_NAME: Final = r'(?:"[^"]*"|[-\w$.]+)'
_MENTION: Final = re.compile(rf'label\s+%{_NAME}|(%{_NAME})(?![-\w$.]|\s*=)|"[^"]*"|;.*')
_LABEL: Final = re.compile(rf"\s*{_NAME}:")
_TERMINATOR: Final = re.compile(
    rf"\s*(?:{_NAME}:\s*)?(?:%{_NAME}\s*=\s*)?"
    r"(?:define|br|ret|switch|indirectbr|invoke|resume|unreachable)(?![-\w$.:])"
)
_PUNCTUATION: Final = re.compile(r'"[^"]*"|[(\[{<>}\]),]')


def values_used(line: str) -> list[str]:
    """Its local names, without quotes. Some may be those of types."""
    names = (found[1].replace('"', "") for found in _MENTION.finditer(line) if found[1])
    return list(dict.fromkeys(names))


def begins_block(line: str) -> bool:
    return bool(_LABEL.match(line))


def ends_block(line: str) -> bool:
    """A `define` counts: what is before it is no part of its first block."""
    return bool(_TERMINATOR.match(line))


def arguments_of(line: str, callee: str) -> list[list[str]]:
    """The words of each, if the line is nothing but a call of this function."""
    start = re.match(
        rf"\s*(?:%{_NAME}\s*=\s*)?(?:tail\s+)?call\s[^@;]*@{re.escape(callee)}\(", line
    )
    if start is None or line.count("call ") != 1:
        return []
    arguments, depth, first = [], 1, start.end()
    for found in _PUNCTUATION.finditer(line, first):
        depth += (found[0] in "([{<") - (found[0] in ")]}>")
        if not depth or (found[0] == "," and depth == 1):
            arguments.append(line[first : found.start()].split())
            first = found.end()
        if not depth:
            return arguments
    return []
