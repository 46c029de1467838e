"""Read types."""

from rvcc.llvm.model.input_limits import (
    MAX_INTEGER_BITS,
    MAX_OBJECT_SIZE,
    MAX_VECTOR_BITS,
    MAX_VECTOR_LANES,
)
from rvcc.llvm.model.keywords import SPECIAL_TYPES
from rvcc.llvm.model.types import (
    FLOAT,
    FLOAT_BITS,
    FUNCTION,
    INTEGER,
    POINTER,
    SPECIAL,
    VOID,
    BadType,
    Type,
)
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.lexer import is_number
from rvcc.llvm.parse.mistakes import UnusableType


def read_type(at: Cursor) -> Type:
    type = at.scope.type_names.get(at.words[at.position])
    if type is None:
        type = _read_new_type(at)
    else:
        at.position += 1
    while True:
        word = at.words[at.position]
        if word == "*":
            type = _read_pointer(at, type)
        elif word == "(":
            type = _read_function(at, type)
        elif word == "addrspace":
            at.position += 1
            at.skip_group()
        else:
            return type


def read_value_type(at: Cursor) -> Type:
    """The type of an operand."""
    first = at.position
    type = read_type(at)
    if not type.is_value:
        raise UnusableType(first, type)
    return type


def read_object_type(at: Cursor) -> Type:
    """The type of something that takes up memory."""
    first = at.position
    type = read_type(at)
    if not type.sized or type.size > MAX_OBJECT_SIZE:
        raise UnusableType(first, type)
    return type


def is_type_keyword(word: str) -> bool:
    if word[0] == "i":
        return word[1:].isdigit()
    return word in FLOAT_BITS or word in SPECIAL_TYPES or word in ("ptr", "void", "target")


def read_fields(at: Cursor, packed: bool) -> list[Type]:
    """From after the `{` of a struct to its end."""
    fields: list[Type] = []
    more = not at.accept("}")
    while more:
        fields.append(_read_member(at))
        more = at.more_until("}")
    if packed:
        at.expect(">")
    return fields


def _read_new_type(at: Cursor) -> Type:
    first, word = at.position, at.peek()
    if word in ("[", "{", "<"):
        at.descend()
        at.position += 1
        try:
            type = _read_aggregate(at, word)
        except BadType as problem:
            raise at.error_since(first, str(problem)) from None
        at.depth -= 1
        return type
    if word[0] == "%":
        raise at.undefined(first, "type")
    if not is_type_keyword(word):
        raise at.expected("a type")
    at.position += 1
    if word == "target":
        at.skip_group()
        return at.scope.types.special("target(...)")
    type = at.scope.type_names[word] = _primitive(at, word)
    return type


def _primitive(at: Cursor, word: str) -> Type:
    types = at.scope.types
    if word[0] == "i":
        if not is_number(word[1:]) or not 0 < int(word[1:]) <= MAX_INTEGER_BITS:
            raise at.error(at.position - 1, f"an integer must have 1 to {MAX_INTEGER_BITS:,} bits")
        return types.integer(int(word[1:]))
    if word in FLOAT_BITS:
        return types.real(word)
    return types.ptr if word == "ptr" else types.void if word == "void" else types.special(word)


def _read_aggregate(at: Cursor, opener: str) -> Type:
    types, first = at.scope.types, at.position - 1
    if opener == "{" or (opener == "<" and at.accept("{")):
        return types.struct(read_fields(at, opener == "<"), opener == "<")
    scalable = opener == "<" and at.accept("vscale")
    if scalable:
        at.expect("x")
    count = at.number("the number of elements")
    at.expect("x")
    element = _read_member(at)
    at.expect("]" if opener == "[" else ">")
    if opener == "[":
        return types.array(count, element)
    if scalable or element.kind == SPECIAL:
        return types.special(f"<{'vscale x ' * scalable}{count} x {element}>")
    if element.kind not in (INTEGER, FLOAT, POINTER):
        message = f"a vector holds integers, floats or pointers, not `{element}`"
        raise at.error_since(first, message, f"an array can: `[{count} x {element}]`")
    if not 0 < count <= MAX_VECTOR_LANES or count * element.bits > MAX_VECTOR_BITS:
        limits = f"1 to {MAX_VECTOR_LANES:,} lanes, and at most {MAX_VECTOR_BITS:,} bits"
        raise at.error_since(first, f"a vector must have {limits}")
    return types.vector(count, element)


def _read_member(at: Cursor) -> Type:
    first = at.position
    type = read_type(at)
    if type.kind in (VOID, FUNCTION):
        raise UnusableType(first, type)
    return type


def _read_pointer(at: Cursor, target: Type) -> Type:
    at.position += 1
    if target.kind == VOID:
        raise at.error_since(at.position - 2, "there is no `void*`", "write `ptr`, or `i8*`")
    if at.words[at.position - 2] == "ptr":
        message = "there is no `ptr*`: a `ptr` can point to anything, even to a pointer"
        raise at.error_since(at.position - 2, message, "write `ptr`")
    at.pointee = target
    return at.scope.types.pointer_to(target)


def _read_function(at: Cursor, result: Type) -> Type:
    if result.kind == FUNCTION:
        raise at.error(at.position, "a function cannot return a function, only a pointer to one")
    at.descend()
    at.position += 1
    parameters: list[Type] = []
    variadic = False
    more = not at.accept(")")
    while more:
        if variadic := at.accept("..."):
            at.expect(")")
            break
        parameters.append(_read_member(at))
        more = at.more_until(")")
    at.depth -= 1
    return at.scope.types.function(result, parameters, variadic)
