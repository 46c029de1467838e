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


def values_used(line: str) -> list[str]:
    """Its local names, without quotes. Some may be those of types."""
    names = (found[1].replace('"', "") for found in _MENTION.finditer(line) if found[1])
    return list(dict.fromkeys(names))


def begins_block(line: str) -> bool:
    return bool(_LABEL.match(line))


def ends_block(line: str) -> bool:
    """A `define` counts: what is before it is no part of its first block."""
    return bool(_TERMINATOR.match(line))
