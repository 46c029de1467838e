"""Read constants: literals, aggregates, addresses and constant expressions."""

from rvcc.llvm.model import keywords
from rvcc.llvm.model.syntax import (
    Aggregate,
    BlockAddress,
    Bytes,
    Expression,
    Function,
    Integer,
    Real,
    Undefined,
    Value,
    zero_of,
)
from rvcc.llvm.model.types import ARRAY, FLOAT, INTEGER, POINTER, STRUCT, VECTOR, Type
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.numbers import parse_integer, parse_real
from rvcc.llvm.parse.grammar.operations import read_operation
from rvcc.llvm.parse.grammar.types import read_type
from rvcc.llvm.parse.lexer import name_of, string_bytes
from rvcc.llvm.parse.mistakes import WrongLength, WrongLiteral


class ConstantCursor(Cursor):
    """A place outside any function, where every operand is a constant."""

    def operand(self, type: Type) -> Value:
        return read_constant(self, type)


def read_constant(at: Cursor, type: Type) -> Value:
    first = at.position
    word = at.words[first]
    literals = at.scope.literals.get(type)
    if literals is None:
        literals = at.scope.literals[type] = {}
    value = literals.get(word)
    if value is not None:
        at.position += 1
        return value
    if begins_self_typed(word) and at.words[first + 1] != "=":
        value = read_self_typed(at, type)
        if value.type is not type:
            at.mismatch(first, value, type)
        return value
    if word in ("[", "{", "<", "splat"):
        at.descend()
        value = _read_splat(at, type) if word == "splat" else _read_aggregate(at, type)
        at.depth -= 1
        return value
    value = _literal(word, type)
    if value is None:
        raise WrongLiteral(type)
    if not isinstance(value, Integer) or _fits(at, value):
        literals[word] = value
    at.position += 1
    return value


def begins_self_typed(word: str) -> bool:
    """Whether it begins a constant that has a type of its own."""
    if word[0] == "@" or word in ("blockaddress", "dso_local_equivalent", "no_cfi"):
        return True
    family = keywords.INSTRUCTIONS.get(word, keywords.OTHER)
    return family == keywords.ADDRESS or keywords.CALL < family < keywords.OTHER


def read_self_typed(at: Cursor, assumed: Type) -> Value:
    """`assumed` is the type to give a global whose own definition could not be read."""
    first, word = at.position, at.peek()
    if word == "blockaddress":
        return _read_block_address(at)
    if word in keywords.INSTRUCTIONS:
        return _read_expression(at, word)
    if word[0] != "@":
        at.position += 1
    word = at.peek()
    found = at.scope.globals.get(word)
    if found is None and word not in at.scope.broken:
        raise at.undefined(at.position, "global") if word[0] == "@" else at.expected("a global")
    if word.startswith("@llvm."):
        raise at.error(first, f"`{word}` is an intrinsic, and has no address")
    at.position += 1
    return found or Undefined(assumed)


def _literal(word: str, type: Type) -> Value | None:
    kind = type.kind
    if word in ("undef", "poison"):
        return Undefined(type)
    if word == "zeroinitializer" or (word == "null" and kind == POINTER):
        return zero_of(type)
    if kind == INTEGER:
        if type.bits == 1 and word in ("true", "false"):
            return Integer(type, int(word == "true"))
        number = parse_integer(word)
        return None if number is None else Integer(type, number)
    if kind == FLOAT:
        bits = parse_real(word, type.bits)
        return None if bits is None else Real(type, bits)
    if word.startswith('c"') and kind == ARRAY and type.element.text == "i8":
        data = string_bytes(word)
        return Bytes(type, data) if len(data) == type.count else None
    return None


def _fits(at: Cursor, value: Integer) -> bool:
    """LLVM silently truncates an integer to its type."""
    written = parse_integer(at.peek())
    if written is None or written in (value.value, value.signed):
        return True
    becomes = f", and becomes {value.signed}" if value.type.bits <= 64 else ""
    at.warn(at.position, at.position, f"this number does not fit in `{value.type}`{becomes}")
    return False


def _read_aggregate(at: Cursor, type: Type) -> Value:
    first, opener = at.position, at.peek()
    packed = opener == "<" and at.words[first + 1] == "{"
    kind = STRUCT if packed or opener == "{" else ARRAY if opener == "[" else VECTOR
    if kind != type.kind or packed != type.packed:
        raise WrongLiteral(type)
    at.position += 2 if packed else 1
    closer = "}" if kind == STRUCT else "]" if kind == ARRAY else ">"
    elements: list[Value] = []
    more = not at.accept(closer)
    while more:
        elements.append(_read_element(at, type, len(elements)))
        more = at.more_until(closer)
    if packed:
        at.expect(">")
    if len(elements) != type.length:
        raise WrongLength(first, type, len(elements))
    return Aggregate(type, elements)


def _read_element(at: Cursor, whole: Type, index: int) -> Value:
    first = at.position
    type = read_type(at)
    if (whole.kind != STRUCT or index < whole.length) and type is not whole.member(index):
        member = f"field {index}" if whole.kind == STRUCT else "each element"
        message = f"{member} of `{whole}` is `{whole.member(index)}`, not `{type}`"
        at.disagree(type, whole.member(index), at.error_since(first, message))
    return read_constant(at, type)


def _read_splat(at: Cursor, type: Type) -> Value:
    if type.kind != VECTOR:
        raise at.error(at.position, f"`splat` makes a vector, not `{type}`")
    at.position += 1
    at.expect("(")
    lane = _read_element(at, type, 0)
    at.expect(")")
    return Aggregate(type, [lane] * type.count)


def _read_expression(at: Cursor, op: str) -> Value:
    first = at.position
    at.descend()
    at.position += 1
    statement = read_operation(at, op, keywords.INSTRUCTIONS[op])
    at.expect(")")
    at.depth -= 1
    statement.origin = at.origin(first)
    statement.position = first
    return Expression(statement)


def _read_block_address(at: Cursor) -> Value:
    at.position += 1
    at.expect("(")
    function = at.scope.globals.get(at.peek())
    if not isinstance(function, Function) or not function.is_defined:
        raise at.expected("a function that this file defines")
    at.position += 1
    at.expect(",")
    if at.peek()[0] != "%":
        raise at.expected("a block, such as `%next`")
    types = at.scope.types
    address = BlockAddress(types.pointer_to(types.i8), function, name_of(at.peek()))
    at.block_addresses.append((address, at.position))
    at.position += 1
    at.expect(")")
    return address
