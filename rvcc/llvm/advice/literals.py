"""Literals that do not fit the expected type."""

import re
import struct
from typing import Final

from rvcc.llvm.advice.tokens import shape, unexpected
from rvcc.llvm.advice.values import article
from rvcc.llvm.advice.wording import begins_something, counted, short
from rvcc.llvm.model.keywords import INSTRUCTIONS
from rvcc.llvm.model.types import ARRAY, FLOAT, INTEGER, POINTER, STRUCT, VECTOR, Type
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.numbers import MAX_DIGITS, convert, parse_double, parse_integer
from rvcc.llvm.parse.grammar.types import is_type_keyword
from rvcc.llvm.parse.lexer import string_bytes
from rvcc.llvm.parse.mistakes import Mistake

_C_ESCAPES: Final = {"n": "0A", "t": "09", "r": "0D", "0": "00"}
_BRACKETS: Final = {ARRAY: "[{}]", STRUCT: "{{ {} }}", VECTOR: "<{}>"}
_PACKING: Final = {16: "<e", 32: "<f"}


def wrong_literal(at: Cursor, type: Type) -> Mistake:
    position, word = at.position, at.peek()
    if begins_something(at, position) or word in (",", ")", "]", "}"):
        return _missing(at, type)
    if is_type_keyword(word) and at.words[position - 1] == ",":
        message = "the type is written once, before the first operand"
        return at.error(position, message, f"remove this `{word}`")
    if word[0] == "%":
        message = f"`{word}` is known only when the program runs, but a constant is needed here"
        help = "build the value with instructions, such as `insertvalue` or `getelementptr`"
        return at.error(position, message, help if isinstance(at, FunctionScope) else "")
    if word in INSTRUCTIONS:
        help = f"give the `{word}` a line and a name of its own, and use that name here"
        return at.error(position, "an instruction cannot be an operand of another", help)
    if word in ("(", "-", "~", "!", "*", "&") and isinstance(at, FunctionScope):
        help = "compute it first, in an instruction of its own: `%minus = sub i32 0, %x`"
        return at.error(position, "an operand is one name or one constant, not an expression", help)
    if word == "[" and type.kind != ARRAY and at.words[position + 2] == "]":
        help = f"write `[{short(at.words[position + 1])} x {type}]`"
        return at.error(position, "the length of an array comes before its element's type", help)
    if word[-1] == '"':
        return _wrong_string(at, type, word)
    if len(word) > MAX_DIGITS:
        return at.error(position, f"this number is over the limit of {MAX_DIGITS:,} digits")
    if type.kind == FLOAT and (mistake := _wrong_real(at, type, word)):
        return mistake
    return at.error(position, f"`{short(word)}` is not {article(type)}", _help(at, type, word))


def _missing(at: Cursor, type: Type) -> Mistake:
    mistake = unexpected(at, "a value")
    if at.words[at.start][0] == "@" and mistake.diagnostic and at.depth == 0:
        mistake.diagnostic.help = (
            "give it a first value, such as `zeroinitializer`, "
            "or write `external` before `global` if another file defines it"
        )
    return mistake


def _help(at: Cursor, type: Type, word: str) -> str:
    if isinstance(at, FunctionScope) and "%" + word in at.values and not word.isdigit():
        return f"write `%{word}`"
    if "@" + word in at.scope.globals and not word.isdigit():
        return f"write `@{word}`"
    if type.kind in _BRACKETS:
        example = _BRACKETS[type.kind].format(f"{type.member(0)} ..., ..." if type.length else "")
        example = f"<{example}>" if type.packed else example
        return f"write each member with its type, as in `{example}`; all zeros is `zeroinitializer`"
    if type.kind == POINTER and word.lower() in ("0", "null", "nullptr", "nil"):
        return "the null pointer is written `null`"
    if type.kind == POINTER and parse_integer(word) is not None:
        return f"an address is made from a number with `inttoptr (i64 {word} to {type})`"
    if type.kind == INTEGER:
        return _help_for_integer(type, word) or shape(at)
    return shape(at)


def _help_for_integer(type: Type, word: str) -> str:
    if word.lower() in ("true", "false", "null"):
        truth = word.lower() == "true"
        return f"write `{str(truth).lower() if type.bits == 1 else int(truth)}`"
    if re.fullmatch("0[xX][0-9a-fA-F]{1,32}", word):
        return f"`0x` begins a float; write `{int(word, 16)}`, or `u0x{word[2:]}`"
    if parse_double(word) is not None:
        return "an integer has no decimal point; for a fraction, use the type `float` or `double`"
    if found := re.fullmatch(r"\+?(-?[0-9]+)[uUlL]*", word):
        return f"write `{short(found[1])}`"
    return ""


def _wrong_real(at: Cursor, type: Type, word: str) -> Mistake | None:
    if re.fullmatch("-?[0-9]+", word):
        message = f"`{short(word)}` is an integer constant, but {article(type)} is needed"
        return at.error(at.position, message, f"write `{_spelling(word + '.0', type)}`")
    if type.bits == 32 and re.fullmatch("0x[0-9a-fA-F]{8}", word):
        message = "even for a `float`, a hexadecimal constant gives the 64 bits of a `double`"
        return at.error(at.position, message, f"write `0x{convert(int(word, 16), 64, 32):016X}`")
    if parse_double(word) is not None:
        message = f"`{short(word)}` is not exact as {article(type)}"
        if type.bits not in _PACKING:
            return at.error(at.position, message, "write its 80 bits in hexadecimal, after `0xK`")
        help = f"write the nearest one in hexadecimal: `{_spelling(word, type)}`"
        return at.error(at.position, message, help)
    if found := re.fullmatch(r"([-+]?)([0-9]*)\.?([0-9]*)([eE][-+]?[0-9]+)?[fFlL]?", word):
        meant = f"{found[1]}{found[2] or 0}.{found[3] or 0}{found[4] or ''}"
        message = f"`{short(word)}` is not how LLVM writes {article(type)}"
        return at.error(at.position, message, f"write `{_spelling(meant, type)}`")
    return None


def _spelling(literal: str, type: Type) -> str:
    """The literal itself if it is exact in that type, or else the nearest number that is."""
    double = parse_double(literal)
    if double is None or type.bits not in _PACKING or convert(double, type.bits) is not None:
        return short(literal)
    (value,) = struct.unpack("<d", double.to_bytes(8, "little"))
    try:
        (value,) = struct.unpack(_PACKING[type.bits], struct.pack(_PACKING[type.bits], value))
    except OverflowError:
        value *= float("inf")
    return "0x" + struct.pack(">d", value).hex().upper()


def _wrong_string(at: Cursor, type: Type, word: str) -> Mistake:
    if len(word) == 1:
        return unexpected(at, "a value")
    size = len(string_bytes(word))
    if type.kind != ARRAY or type.element.text != "i8":
        help = f'put it in a global, `@text = constant [{size} x i8] c"..."`, and use that address'
        return at.error(at.position, f"a string is an array of `i8`, not {article(type)}", help)
    if word[0] != "c":
        return at.error(at.position, "a string constant begins with `c`", f"write `c{short(word)}`")
    message = f"this string has {counted(size, 'byte')}, but its type says {type.count}"
    if escape := re.search(r"\\([ntr0])(?![0-9a-fA-F](?<=0.))", word.replace("\\\\", "")):
        meant = _C_ESCAPES[escape[1]]
        help = f"an escape is two hexadecimal digits: write `\\{meant}` for `{escape[0]}`"
    elif size + 1 == type.count and not word.endswith('\\00"'):
        help = f"end it with `\\00`, which is not added for you; or write `[{size} x i8]`"
    else:
        wide = ", and other characters than ASCII count several" * (not word.isascii())
        help = f"write `[{size} x i8]`; escapes such as `\\0A` and `\\00` count one each{wide}"
    return at.error(at.position, message, help)


def wrong_length(at: Cursor, first: int, type: Type, given: int) -> Mistake:
    noun = {ARRAY: "element", STRUCT: "field", VECTOR: "lane"}[type.kind]
    message = f"`{type}` has {counted(type.length, noun)}, but this gives {given}"
    help = "write every one; none is filled in for you" if given < type.length else ""
    return at.error_since(first, message, help).also(at.scope.definition(type.text, "defined here"))
