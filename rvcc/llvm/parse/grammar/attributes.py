"""Read attributes and calling conventions. `treatment` says what becomes of each.

Every LLVM adds some. So wherever attributes may stand, any word that cannot be what comes next is
taken for one, together with its arguments in parentheses.
"""

from typing import Final

from rvcc.llvm.model import treatment
from rvcc.llvm.model.attributes import (
    ARGUMENT_MEMORY_ONLY,
    BYVAL,
    NO_ATTRIBUTES,
    NO_READ,
    NO_WRITE,
    NOCAPTURE,
    SRET,
    Attributes,
    CallAttributes,
)
from rvcc.llvm.model.keywords import CONSTANT_WORDS, INSTRUCTIONS
from rvcc.llvm.model.types import INTEGER, POINTER, Type
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.numbers import parse_integer
from rvcc.llvm.parse.grammar.types import is_type_keyword, read_object_type, read_type
from rvcc.llvm.parse.lexer import is_number, string_text
from rvcc.llvm.parse.metadata import signed_range
from rvcc.llvm.parse.mistakes import UnknownAttribute

# A calling convention stands among the attributes of the result, and is read as one of them.
_ON_VALUES: Final = {
    **dict.fromkeys([*treatment.IGNORED_ON_VALUES, "addrspace"], 0),
    **treatment.HONOURED_ON_VALUES,
    **treatment.CONVENTIONS,
}
_WITH_ARGUMENTS: Final = frozenset(["align", "byval", "sret", "elementtype", "range", "captures"])
_RESERVED: Final = ("to", "define", "declare")
_PLAIN: Final[dict[int, Attributes]] = {0: NO_ATTRIBUTES}


def read_parameter_attributes(at: Cursor, type: Type) -> Attributes:
    """The attributes between a type and its value or name."""
    first, pointee = at.position, at.pointee
    found = read_attributes(at)
    if found.flags & (BYVAL | SRET):
        if type.kind != POINTER:
            raise at.error_since(first, f"`byval` and `sret` need a pointer, not `{type}`")
        if found.pointee is None and at.words[first - 1] == "*" and pointee.sized:
            found.pointee = pointee  # Until LLVM 9 the pointer's own type said it.
        if found.pointee is None and found.flags & BYVAL:
            raise at.error_since(first, "`byval` needs the type to copy, as in `byval(%struct.S)`")
    return found


def read_attributes(at: Cursor) -> Attributes:
    """The attributes of a parameter, an argument or a result."""
    flags = 0
    found: Attributes | None = None
    while True:
        word = at.words[at.position]
        flag = _ON_VALUES.get(word, -1)
        if flag < 0:
            if not _is_attribute(at, word):
                break
            flags |= _read_unusual(at, word)
        elif word in _WITH_ARGUMENTS:
            flags |= flag
            found = found or Attributes()
            _read_with_arguments(at, word, found)
        else:
            flags |= flag
            at.position += 1
            if at.words[at.position] == "(":
                at.skip_group()
    if found is not None:
        found.flags |= flags
        return found
    found = _PLAIN.get(flags)
    if found is None:
        found = _PLAIN[flags] = Attributes(flags)
    return found


def _read_unusual(at: Cursor, word: str) -> int:
    """The flags of a convention that is given by number; else nothing that rvcc has a use for."""
    first = at.position
    if word in treatment.REFUSED_ON_VALUES:
        reason = treatment.REFUSED_ON_VALUES[word]
        raise at.unsupported(first, f"the attribute `{word}`: {reason}")
    if word.startswith(treatment.REFUSED_CONVENTIONS):
        raise at.unsupported(first, f"the calling convention `{word}`")
    if word == "cc" or (word.startswith("cc") and is_number(word[2:])):
        at.position += 1
        number = at.number("the number of a calling convention") if word == "cc" else int(word[2:])
        if number not in treatment.NUMBERED_CONVENTIONS:
            raise at.unsupported(first, f"the calling convention `cc {number}`")
        return treatment.CONVENTIONS[treatment.NUMBERED_CONVENTIONS[number]]
    _warn_if_unknown(at, word)
    _skip(at)
    return 0


def read_function_attribute(at: Cursor, into: CallAttributes) -> bool:
    """Read a function attribute or a group's number; False if neither is next."""
    first = at.position
    word = at.words[first]
    if word.startswith("#") and is_number(word[1:]):
        at.position += 1
        if group := at.scope.attribute_groups.get(word):
            into.add(group.flags, group.values)
        return True
    if at.words[first + 1] == ":" or not _is_attribute(at, word):
        return False
    if not _is_known(word) and first > at.start and _begins_statement(at, word):
        return False
    _warn_if_unknown(at, word)
    _skip(at)
    arguments = [each for each in at.words[first + 1 : at.position] if each not in ("(", ")", "=")]
    value = "".join([string_text(each) if each[0] == '"' else each for each in arguments])
    if word == "memory":
        into.flags |= _memory_flags(value)
    elif word in treatment.HONOURED_WITH_VALUE:
        into.add(0, {word: value})
    elif word in treatment.REFUSED:
        into.add(0, {} if treatment.is_harmless(word, value) else {word: value})
    elif value != "false":
        name = '"no-builtins"' if word.startswith('"no-builtin-') else word
        into.flags |= treatment.HONOURED.get(name, 0)
    return True


def refuse_unsupported(at: Cursor, position: int, definition: CallAttributes) -> None:
    for word in definition.values:
        if word in treatment.REFUSED:
            raise at.unsupported(position, f"the attribute `{word}`: {treatment.REFUSED[word][0]}")


def is_unknown_attribute(word: str) -> bool:
    """For the last token of an attribute that has been skipped."""
    return word[0].isalpha() and word not in _ON_VALUES


def _is_known(word: str) -> bool:
    return word in treatment.HONOURED or word in treatment.IGNORED or word in treatment.REFUSED


def _warn_if_unknown(at: Cursor, word: str) -> None:
    if word[0] != '"' and not _is_known(word) and word not in treatment.IGNORED_ON_GLOBALS:
        known = [*_ON_VALUES, *treatment.HONOURED, *treatment.IGNORED]
        if found := at.scope.explain(at, UnknownAttribute(known), False):
            at.warn(at.position, at.position, found.message, found.help)


def _begins_statement(at: Cursor, word: str) -> bool:
    """An unknown word on a new line is more likely a misspelt instruction than an attribute."""
    enclosed = at.words[at.start] in ("attributes", "define")
    return word[0] != '"' and not enclosed and at.tokens.starts_line(at.position)


def _is_attribute(at: Cursor, word: str) -> bool:
    initial = ord(word[0])
    if not ord("a") <= initial <= ord("z"):
        return initial == ord('"') and len(word) > 1
    if word in at.scope.type_names or word in CONSTANT_WORDS or word in INSTRUCTIONS:
        return False
    return not (is_type_keyword(word) or word[-1] == '"' or word[1:3] == "0x" or word in _RESERVED)


def _skip(at: Cursor) -> None:
    at.position += 1
    if at.peek() == "(":
        at.skip_group()
    elif at.accept("="):
        if at.peek()[0] != '"' and not is_number(at.peek()):
            raise at.expected("the attribute's value")
        at.position += 1


def _read_with_arguments(at: Cursor, word: str, found: Attributes) -> None:
    at.position += 1
    if word == "align":
        enclosed = at.accept("(")
        found.align = at.alignment(False)
        if enclosed:
            at.expect(")")
    elif word == "captures":
        if at.words[at.position + 1] == "none" and at.words[at.position + 2] == ")":
            found.flags |= NOCAPTURE
        at.skip_group()
    elif at.accept("("):
        if word == "range":
            found.range = _read_range(at)
        else:
            found.pointee = read_type(at) if word == "elementtype" else read_object_type(at)
        at.expect(")")


def _read_range(at: Cursor) -> tuple[int, int] | None:
    type = read_type(at)
    low = _read_bound(at)
    at.expect(",")
    end = _read_bound(at)
    return signed_range(low, end, type.bits) if type.kind == INTEGER else None


def _read_bound(at: Cursor) -> int:
    bound = parse_integer(at.peek())
    if bound is None:
        raise at.expected("an integer")
    at.position += 1
    return bound


def _memory_flags(effects: str) -> int:
    """`memory(read, argmem: readwrite)`, reduced to what the older attributes could say."""
    flags = NO_READ | NO_WRITE | ARGUMENT_MEMORY_ONLY
    for effect in effects.split(","):
        place, _, access = effect.rpartition(":")
        if access != "none":
            flags &= ~{"read": NO_READ, "write": NO_WRITE}.get(access, NO_READ | NO_WRITE)
            if place != "argmem":
                flags &= ~ARGUMENT_MEMORY_ONLY
    return flags
