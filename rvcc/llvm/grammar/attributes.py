"""Read attributes.

Every LLVM adds some, so there is no list of them: wherever attributes may stand, any word that
cannot be what comes next is one, and is skipped together with its arguments in parentheses.
"""

from typing import Final

from rvcc.llvm.attributes import (
    ARGUMENT_MEMORY_ONLY,
    ATTRIBUTE_FLAGS,
    BYVAL,
    NO_ATTRIBUTES,
    NO_READ,
    NO_WRITE,
    NOBUILTIN,
    NOCAPTURE,
    SRET,
    Attributes,
)
from rvcc.llvm.cursor import Cursor
from rvcc.llvm.grammar.numbers import parse_integer
from rvcc.llvm.grammar.types import is_type_keyword, read_object_type, read_type
from rvcc.llvm.keywords import CONSTANT_WORDS, INSTRUCTIONS
from rvcc.llvm.lexer import is_number
from rvcc.llvm.metadata import signed_range
from rvcc.llvm.types import INTEGER, POINTER, Type

_KNOWN: Final = ATTRIBUTE_FLAGS | dict.fromkeys(
    ("immarg", "returned", "inreg", "nofree", "swiftself"), 0
)
_WITH_ARGUMENTS: Final = ("align", "byval", "sret", "elementtype", "range", "captures", "cc")
_UNSUPPORTED: Final = ("inalloca", "preallocated", "swifterror")
_RESERVED: Final = ("to", "define", "declare")
_PLAIN: Final[dict[int, Attributes]] = {0: NO_ATTRIBUTES}


def read_parameter_attributes(at: Cursor, type: Type) -> Attributes:
    """Those between a type and its value or name."""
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
    """Those of a parameter, an argument or a result."""
    flags = 0
    found: Attributes | None = None
    while True:
        word = at.words[at.position]
        flag = _KNOWN.get(word, -1)
        if flag >= 0 and not flag & (BYVAL | SRET):
            flags |= flag
            at.position += 1
        elif not _is_attribute(at, word):
            break
        elif word in _WITH_ARGUMENTS:
            found = found or Attributes()
            _read_with_arguments(at, word, found)
        elif word in _UNSUPPORTED:
            raise at.unsupported(at.position, f"the attribute `{word}`")
        else:
            _skip(at)
    if found is not None:
        found.flags |= flags
        return found
    found = _PLAIN.get(flags)
    if found is None:
        found = _PLAIN[flags] = Attributes(flags)
    return found


def read_function_attribute(at: Cursor) -> int:
    """The flags of the one that is next, or -1 if none is."""
    word = at.words[at.position]
    if word.startswith("#") and is_number(word[1:]):
        at.position += 1
        return at.scope.attribute_groups.get(word, 0)
    if at.words[at.position + 1] == ":" or not _is_attribute(at, word):
        return -1
    if word not in ATTRIBUTE_FLAGS and at.position > at.start and _begins_statement(at, word):
        return -1
    first = at.position
    _skip(at)
    if word == "memory":
        return _memory_flags(at.words[first + 2 : at.position - 1])
    return NOBUILTIN if word.startswith('"no-builtin') else ATTRIBUTE_FLAGS.get(word, 0)


def is_unknown_attribute(word: str) -> bool:
    """Of a token that has been passed over as the end of one."""
    return word[0].isalpha() and word not in _KNOWN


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
    found.flags |= ATTRIBUTE_FLAGS.get(word, 0)
    if word == "cc":
        at.number("the number of a calling convention")
    elif word == "align":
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


def _memory_flags(words: list[str]) -> int:
    """`memory(read, argmem: readwrite)`, reduced to what the older attributes could say."""
    flags = NO_READ | NO_WRITE | ARGUMENT_MEMORY_ONLY
    for effect in "".join(words).split(","):
        place, _, access = effect.rpartition(":")
        if access != "none":
            flags &= ~{"read": NO_READ, "write": NO_WRITE}.get(access, NO_READ | NO_WRITE)
            if place != "argmem":
                flags &= ~ARGUMENT_MEMORY_ONLY
    return flags
