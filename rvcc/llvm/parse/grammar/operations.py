"""Read and check the operations that can be either an instruction or a constant expression.

The two forms differ little. Inside a constant, where `Cursor.depth` is not 0, the operands are in
parentheses and each has its type. Every reader starts after the opcode.
"""

from typing import Final

from rvcc.llvm.model import keywords
from rvcc.llvm.model.keywords import ALLOWED_FLAGS, FLAGS, FLOAT_PREDICATES, INTEGER_PREDICATES
from rvcc.llvm.model.syntax import Aggregate, Integer, Statement, Undefined, Value, Zero
from rvcc.llvm.model.types import ARRAY, FLOAT, INTEGER, NO_TYPE, POINTER, STRUCT, VECTOR, Type
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.types import read_type, read_value_type
from rvcc.llvm.parse.mistakes import (
    MissingPointee,
    UnknownPredicate,
    UnusableType,
    WrongCast,
    WrongCondition,
    WrongIndex,
    WrongOperandKind,
    WrongPointer,
)

# The kind that a cast takes and yields, and whether it widens (1), narrows (-1) or may do either.
CASTS: Final = {
    "trunc": (INTEGER, INTEGER, -1),
    "zext": (INTEGER, INTEGER, 1),
    "sext": (INTEGER, INTEGER, 1),
    "fptrunc": (FLOAT, FLOAT, -1),
    "fpext": (FLOAT, FLOAT, 1),
    "fptosi": (FLOAT, INTEGER, 0),
    "fptoui": (FLOAT, INTEGER, 0),
    "sitofp": (INTEGER, FLOAT, 0),
    "uitofp": (INTEGER, FLOAT, 0),
    "ptrtoint": (POINTER, INTEGER, 0),
    "inttoptr": (INTEGER, POINTER, 0),
}
_SAME_CAST: Final = {"ptrtoaddr": "ptrtoint", "addrspacecast": "bitcast"}


def read_operation(at: Cursor, op: str, family: int) -> Statement:
    flags = read_flags(at, op)
    if family == keywords.ADDRESS:
        statement = _read_address(at)
    elif family == keywords.COMPARE:
        statement = _read_compare(at, op)
    else:
        _open(at)
        if family == keywords.CAST:
            statement = _read_cast(at, op)
        elif family != keywords.OTHER_OPERATION or op == "fneg":
            statement = _read_arithmetic(at, op, family)
        elif op == "select":
            statement = _read_select(at)
        elif op.endswith("value"):
            statement = _read_member_access(at, op)
        else:
            statement = _read_lane_access(at, op)
    statement.flags = flags
    return statement


def read_flags(at: Cursor, op: str) -> int:
    flags = 0
    while flag := FLAGS.get(at.words[at.position], 0):
        if not flag & ALLOWED_FLAGS.get(op, 0):
            message = f"`{op}` does not take the flag `{at.peek()}`"
            raise at.error(at.position, message, "remove the flag")
        flags |= flag
        at.position += 1
    return flags


def read_typed(at: Cursor) -> Value:
    return at.operand(read_value_type(at))


def read_typed_as(at: Cursor, wanted: Type, role: str) -> Value:
    """A type and a value, where only one type will do."""
    first = at.position
    value = read_typed(at)
    if value.type is not wanted:
        message = f"{role} must be `{wanted}`, not `{value.type}`"
        at.disagree(value.type, wanted, at.error_since(first, message))
    return value


def read_kind(at: Cursor, kind: int, role: str) -> Value:
    first = at.position
    value = read_typed(at)
    if value.type.kind != kind:
        wanted = {INTEGER: "an integer", POINTER: "a pointer", VECTOR: "a vector"}[kind]
        raise at.error_since(first, f"{role} must be {wanted}, not `{value.type}`")
    return value


def check_pointee(at: Cursor, first: int, op: str, pointer: Value, wanted: Type) -> None:
    """What was read from `first` must be a pointer; and if it is typed, one to `wanted`."""
    type = pointer.type.scalar if op == "getelementptr" else pointer.type
    if type.kind != POINTER or (at.scope.types.typed and type.element is not wanted):
        at.disagree(type, at.scope.types.ptr, WrongPointer(first, op, pointer, wanted))


def read_pointee(at: Cursor, op: str) -> tuple[Type, Value]:
    """`i32, i32* %p`; or `i32* %p`, as it was until LLVM 3.7."""
    first = at.position
    at.pointee = NO_TYPE
    type = read_type(at)
    if at.accept(","):
        pointer_at = at.position
        pointer = read_typed(at)
        check_pointee(at, pointer_at, op, pointer, type)
        return type, pointer
    pointee = at.pointee
    if pointee is NO_TYPE or type.scalar.kind != POINTER or (op == "load" and type.kind == VECTOR):
        raise MissingPointee(first, op, type)
    return pointee, at.operand(type)


def _open(at: Cursor) -> None:
    if at.depth:
        at.expect("(")


def _read_second(at: Cursor, type: Type) -> Value:
    at.expect(",")
    return read_typed_as(at, type, "the second operand") if at.depth else at.operand(type)


def _read_arithmetic(at: Cursor, op: str, family: int) -> Statement:
    first = at.position
    type = read_value_type(at)
    if type.scalar.kind != (INTEGER if family == keywords.INTEGER_BINARY else FLOAT):
        raise WrongOperandKind(first, op, type)
    left = at.operand(type)
    return Statement(op, type, [left] if op == "fneg" else [left, _read_second(at, type)])


def _read_compare(at: Cursor, op: str) -> Statement:
    predicate = at.peek()
    if predicate not in (INTEGER_PREDICATES if op == "icmp" else FLOAT_PREDICATES):
        raise UnknownPredicate(op)
    at.position += 1
    _open(at)
    first = at.position
    type = read_value_type(at)
    kind = type.scalar.kind
    if kind != FLOAT if op == "fcmp" else kind not in (INTEGER, POINTER):
        raise WrongOperandKind(first, op, type)
    left = at.operand(type)
    types = at.scope.types
    statement = Statement(op, types.like(type, types.i1), [left, _read_second(at, type)])
    statement.keyword = predicate
    return statement


def _read_cast(at: Cursor, op: str) -> Statement:
    first = at.position
    value = read_typed(at)
    at.expect("to")
    type = read_value_type(at)
    op = _SAME_CAST.get(op, op)
    if not can_cast(op, value.type, type):
        raise WrongCast(first, op, value.type, type)
    return Statement(op, type, [value])


def can_cast(op: str, source: Type, target: Type) -> bool:
    old, new = source.scalar, target.scalar
    if op == "bitcast":
        same_size = source.bits == target.bits and source.bits > 0
        return same_size and (old.kind == POINTER) == (new.kind == POINTER)
    takes, yields, direction = CASTS[op]
    if old.kind != takes or new.kind != yields or _lanes(source) != _lanes(target):
        return False
    return direction == 0 or direction * (new.bits - old.bits) > 0


def _lanes(type: Type) -> int:
    return type.count if type.kind == VECTOR else 0


def _read_select(at: Cursor) -> Statement:
    first = at.position
    condition = read_typed(at)
    if condition.type.scalar is not at.scope.types.i1:
        raise WrongCondition(first, "select", condition)
    at.expect(",")
    chosen = read_typed(at)
    at.expect(",")
    other = read_typed_as(at, chosen.type, "like the first choice, the second")
    if _lanes(condition.type) not in (0, _lanes(chosen.type)):
        raise at.error_since(first, "the condition and the choices must have as many lanes")
    return Statement("select", chosen.type, [condition, chosen, other])


def _read_address(at: Cursor) -> Statement:
    if at.accept("inrange"):
        at.skip_group()
    _open(at)
    first = at.position
    subject, pointer = read_pointee(at, "getelementptr")
    operands, reached, shape = [pointer], subject, pointer.type
    while at.more_operands():
        if at.depth:
            at.accept("inrange")
        index_at = at.position
        index = read_typed(at)
        if index.type.kind != INTEGER:
            shape = _shape_with(at, index_at, shape, index.type)
        if len(operands) == 1:
            if not subject.sized:
                raise UnusableType(first, subject)
        elif reached.kind in (ARRAY, VECTOR):
            reached = reached.element
        else:
            field = _field_number(at, index_at, reached, index)
            index, reached = field, reached.fields[field.value]
        operands.append(index)
    types = at.scope.types
    statement = Statement("getelementptr", types.like(shape, types.pointer_to(reached)), operands)
    statement.subject = subject
    return statement


def _shape_with(at: Cursor, first: int, shape: Type, index: Type) -> Type:
    """Any vector among the operands makes the result a vector."""
    if index.scalar.kind != INTEGER:
        raise at.error_since(first, f"an index must be an integer, not `{index}`")
    if _lanes(shape) not in (0, index.count):
        raise at.error_since(first, f"this index must have {shape.count} lanes, like the others")
    return index


def _field_number(at: Cursor, first: int, struct: Type, index: Value) -> Integer:
    if isinstance(index, Zero):
        index = Integer(index.type.scalar, 0)
    elif isinstance(index, Aggregate) and len(set(_mask(index))) == 1:
        index = index.elements[0]
    fields = len(struct.fields) if struct.kind == STRUCT else 0
    if isinstance(index, Integer) and index.type.bits == 32 and index.value < fields:
        return index
    raise WrongIndex(first, struct, index)


def _read_member_access(at: Cursor, op: str) -> Statement:
    first = at.position
    operands = [read_typed(at)]
    reached = whole = operands[0].type
    if whole.kind not in (ARRAY, STRUCT):
        other = "`getelementptr`" if whole.kind == POINTER else f"`{op[:-5]}element`"
        help = f"for `{whole}`, use {other}" if whole.kind in (POINTER, VECTOR) else ""
        raise at.error_since(first, f"`{op}` needs a struct or an array, not `{whole}`", help)
    if op == "insertvalue":
        at.expect(",")
        first = at.position
        operands.append(read_typed(at))
    numbers: list[int] = []
    at.expect(",")
    while not numbers or at.more_operands():
        number = at.number("a constant index without a type")
        if reached.kind not in (ARRAY, STRUCT) or number >= reached.length:
            raise at.error(at.position - 1, f"`{reached}` has no member {number}")
        numbers.append(number)
        reached = reached.member(number)
    if op == "insertvalue" and operands[1].type is not reached:
        message = f"that member is `{reached}`, not `{operands[1].type}`"
        at.disagree(operands[1].type, reached, at.error_since(first, message))
    statement = Statement(op, whole if op == "insertvalue" else reached, operands)
    statement.numbers = numbers
    return statement


def _read_lane_access(at: Cursor, op: str) -> Statement:
    vector = read_kind(at, VECTOR, f"the first operand of `{op}`")
    type, operands = vector.type, [vector]
    at.expect(",")
    if op != "extractelement":
        wanted = type if op == "shufflevector" else type.element
        operands.append(read_typed_as(at, wanted, f"the second operand of `{op}`"))
        at.expect(",")
    if op != "shufflevector":
        operands.append(read_kind(at, INTEGER, "the number of a lane"))
        return Statement(op, type.element if op == "extractelement" else type, operands)
    first = at.position
    mask = read_kind(at, VECTOR, "the mask")
    numbers = _mask(mask)
    if mask.type.element.bits != 32 or not numbers or max(numbers) >= 2 * type.count:
        message = f"the mask must be a constant vector of `i32`, each below {2 * type.count}"
        raise at.error_since(first, message)
    statement = Statement(op, at.scope.types.vector(len(numbers), type.element), operands)
    statement.numbers = numbers
    return statement


def _mask(vector: Value) -> list[int]:
    """Its lanes, with -1 for an undefined one; nothing unless it is all plain integers."""
    if isinstance(vector, Zero | Undefined):
        return [0 if isinstance(vector, Zero) else -1] * vector.type.count
    lanes = vector.elements if isinstance(vector, Aggregate) else []
    if not all(isinstance(lane, Integer | Undefined) for lane in lanes):
        return []
    return [lane.value if isinstance(lane, Integer) else -1 for lane in lanes]
