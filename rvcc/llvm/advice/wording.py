"""Helpers for every explanation: quoting the user, and finding a definition."""

import difflib
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

from rvcc.diagnostics.errors import Span
from rvcc.llvm.model.keywords import INSTRUCTIONS
from rvcc.llvm.model.syntax import Parameter, Statement
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.lexer import END

_MOST_CANDIDATES: Final = 5_000
_LONGEST_QUOTE: Final = 60


def closest(word: str, candidates: Iterable[str]) -> str:
    """The candidate that `word` is likely a misspelling of, or else empty."""
    if len(word) > _LONGEST_QUOTE:
        return ""
    known = {each.lower(): each for each in islice(candidates, _MOST_CANDIDATES) if each != word}
    for lowered, each in known.items():
        if len(word) > 2 and sorted(lowered) == sorted(word.lower()):
            return each
    found = difflib.get_close_matches(word.lower(), known, 1, 0.74)
    return known[found[0]] if found else ""


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    found = closest(word, candidates)
    return f"did you mean `{found}`?" if found else ""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "or") -> str:
    quoted = [f"`{each}`" for each in items[:5]] + [f"{len(items) - 5} more"] * (len(items) > 5)
    return f" {conjunction} ".join(filter(None, [", ".join(quoted[:-1]), quoted[-1]]))


def short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def written(at: Cursor, first: int, last: int) -> str:
    """A range of tokens as the user wrote them."""
    span = at.tokens.span(first, last)
    return short(span.text[span.column - 1 : span.column - 1 + span.length])


def begins_something(at: Cursor, position: int) -> bool:
    """Whether a new line begins a statement or entity here, leaving the last one unfinished."""
    word, following = at.words[position], at.words[position + 1]
    starts = word in INSTRUCTIONS or word in ("define", "declare", "}") or following in ("=", ":")
    return word == END or (starts and position > at.start and at.tokens.starts_line(position))


def definition(at: Cursor, word: str, label: str) -> Span | None:
    """Where the value, block or global that has this token is defined."""
    if not isinstance(at, FunctionScope) or word[0] != "%":
        return at.scope.definition(word, label)
    value, block = at.values.get(word), at.labels.get(word)
    if isinstance(value, Statement):
        return at.span(value.position, label)
    if isinstance(value, Parameter):
        header = header_of(at)
        return at.scope.top.span(header[word], header[word], label) if word in header else None
    if block is not None and block.index >= 0:
        return at.span(block.position, label)
    return at.scope.definition(word, label)


def header_of(at: FunctionScope) -> dict[str, int]:
    """The tokens on the line that defines the function, with their positions in the top level."""
    top, first = at.scope.top, at.scope.headers[at.function]
    return {top.words[each]: each for each in range(first, top.ends[top.row(first)])}
