"""A macro's parameters, its arguments, and their substitution in its body."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from rvcc.asm.limits import MAX_EXPANDED_CHARACTERS
from rvcc.asm.mistakes import AssemblyError, FatalError
from rvcc.asm.text.statements import CHARACTER, STRING, WORD, Statement, statements

_PARAMETER: Final = re.compile(
    rf"[\s,]*({WORD})(?:\s*:\s*(req|vararg))?(?:\s*=\s*({STRING}|[^\s,]*))?[\s,]*"
)
_KEYWORD: Final = re.compile(rf"({WORD})\s*=(?!=)\s*")
_PIECE: Final = re.compile(rf'{STRING}|".*|{CHARACTER}|\s+|{WORD}|.')
_REFERENCE: Final = re.compile(r"\\(\(\)|@|[\w.$]+)")
_OPERATORS: Final = "+-*/<>=|&^!"


class Macro(NamedTuple):
    name: str
    defaults: dict[str, str]  # Of every parameter, in order.
    required: list[str]
    takes_rest: bool  # Whether the last parameter is `:vararg`.
    body: list[Statement]
    definition: Statement


def read_macro(header: str, body: list[Statement], definition: Statement) -> Macro:
    name = re.match(rf"({WORD})[\s,]*", header)
    if name is None:
        raise AssemblyError("`.macro` needs a name")
    defaults: dict[str, str] = {}
    required, takes_rest, position = [], False, name.end()
    while position < len(header):
        found = _PARAMETER.match(header, position)
        if found is None or found[1] in defaults or takes_rest:
            help = f"write `.macro {name[1]} first, second`, and `\\first` in its body"
            raise AssemblyError("expected a new parameter's name", header[position:], help)
        defaults[found[1]] = _unquoted(found[3] or "")
        required += [found[1]] * (found[2] == "req")
        takes_rest, position = found[2] == "vararg", found.end()
    return Macro(name[1], defaults, required, takes_rest, body, definition)


def split_arguments(text: str) -> list[tuple[int, str]]:
    """Each with its position. Commas separate them, and so do spaces, but beside an operator."""
    arguments, start, depth = [], 0, 0
    for found in _PIECE.finditer(text):
        piece, (left, right) = found[0], found.span()
        depth += (piece == "(") - (piece == ")")
        if piece.isspace():
            beside = text[left - 1] + text[right : right + 1]
            if depth > 0 or any(each in _OPERATORS + "," for each in beside):
                continue
        elif piece != ",":
            continue
        arguments.append((start, text[start:left].strip()))
        start = right
    return [*arguments, (start, text[start:].strip())] if text else []


def values_of(text: str) -> list[str]:
    return [_unquoted(value) for _, value in split_arguments(text)]


def bind(macro: Macro, text: str) -> dict[str, str]:
    values, names = dict(macro.defaults), list(macro.defaults)
    for index, (start, argument) in enumerate(split_arguments(text)):
        keyword = _KEYWORD.match(argument)
        if keyword and keyword[1] in values:
            values[keyword[1]] = _unquoted(argument[keyword.end() :])
        elif index >= len(names):
            message = f"too many arguments: the macro `{macro.name}` takes {len(names)}"
            raise AssemblyError(message, argument, "", macro.definition)
        elif macro.takes_rest and index == len(names) - 1:
            values[names[index]] = text[start:].strip()
            break
        elif argument:
            values[names[index]] = _unquoted(argument)
    for name in macro.required:
        if not values[name]:
            message = f"the macro `{macro.name}` needs an argument for `{name}`"
            raise AssemblyError(message, "", "", macro.definition)
    return values


def substitute(body: list[Statement], values: dict[str, str], call: int) -> Iterator[Statement]:
    longest = max(map(len, values.values()), default=0)

    def replacement(found: re.Match[str]) -> str:
        return "" if found[1] == "()" else values.get(found[1], found[0])

    for it in body:
        references = it.text.count("\\")
        if references * longest > MAX_EXPANDED_CHARACTERS:
            raise FatalError("the arguments make a line of this macro too long")
        if references:
            text = _REFERENCE.sub(replacement, it.text)
            yield from statements([(it.origin, text)], call or it.call)
        else:
            yield Statement(it.text, it.origin, call or it.call)


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(STRING, text) else text
