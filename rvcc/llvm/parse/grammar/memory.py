"""Read the instructions that touch memory, and what may follow any instruction after a comma."""

from typing import Final

from rvcc.llvm.model.input_limits import MAX_OBJECT_SIZE
from rvcc.llvm.model.keywords import FLOAT_UPDATES, INTEGER_UPDATES, ORDERINGS
from rvcc.llvm.model.syntax import MUSTPROGRESS, NOUNDEF, Integer, Statement, Value
from rvcc.llvm.model.types import FLOAT, INTEGER, NO_TYPE, POINTER, VECTOR, Type
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.operations import (
    check_pointee,
    read_flags,
    read_kind,
    read_pointee,
    read_typed,
    read_typed_as,
)
from rvcc.llvm.parse.grammar.types import read_object_type, read_value_type
from rvcc.llvm.parse.mistakes import ExtraOperand, UnusableType

_FORBIDDEN_ORDERINGS: Final = {
    "load": ["release", "acq_rel"],
    "store": ["acquire", "acq_rel"],
    "fence": ["unordered", "monotonic"],
    "cmpxchg": ["unordered"],
    "atomicrmw": ["unordered"],
}
_ORDERING_ON_FAILURE: Final = {"release": "monotonic", "acq_rel": "acquire"}


def read_alloca(at: FunctionScope) -> Statement:
    if at.peek() == "inalloca":
        raise at.unsupported(at.position, "`alloca inalloca`")
    at.accept("swifterror")
    subject = read_object_type(at)
    operands: list[Value] = []
    if at.words[at.position + 1] not in ("align", "addrspace") and at.more_operands():
        first = at.position
        count = read_kind(at, INTEGER, "the number of elements")
        if isinstance(count, Integer) and count.value * subject.size > MAX_OBJECT_SIZE:
            raise at.error_since(first, "this stack slot is over the limit of 2 GiB")
        operands.append(count)
    statement = Statement("alloca", at.scope.types.pointer_to(subject), operands)
    statement.subject = subject
    statement.align = subject.align
    return statement


def read_load(at: FunctionScope) -> Statement:
    atomic = at.accept("atomic")
    flags = read_flags(at, "load")
    first = at.position
    type, pointer = read_pointee(at, "load")
    if not type.is_value:
        raise UnusableType(first, type)
    return _access(at, Statement("load", type, [pointer]), type, flags, atomic)


def read_store(at: FunctionScope) -> Statement:
    atomic = at.accept("atomic")
    flags = read_flags(at, "store")
    value = read_typed(at)
    at.expect(",")
    first = at.position
    pointer = read_typed(at)
    check_pointee(at, first, "store", pointer, value.type)
    return _access(at, Statement("store", NO_TYPE, [value, pointer]), value.type, flags, atomic)


def read_fence(at: FunctionScope) -> Statement:
    statement = Statement("fence", NO_TYPE, [])
    statement.ordering = _read_ordering(at, "fence")
    return statement


def read_exchange(at: FunctionScope, origin: int) -> Statement:
    flags = read_flags(at, "cmpxchg")
    pointer, old = _read_pointer_and_value(at, "cmpxchg")
    if old.type.kind not in (INTEGER, POINTER):
        message = f"`cmpxchg` works on integers and pointers, not on `{old.type}`"
        raise at.error_since(at.start, message)
    at.expect(",")
    new = read_typed_as(at, old.type, "like the expected value, the new one")
    types = at.scope.types
    statement = Statement("cmpxchg", types.struct([old.type, types.i1]), [pointer, old, new])
    _access(at, statement, old.type, flags, True)
    if at.peek() in ORDERINGS:
        statement.keyword = _read_ordering(at, "load")
        return statement
    # Until LLVM 3.5 there was one ordering, and the result was just the value that was found.
    statement.keyword = _ORDERING_ON_FAILURE.get(statement.ordering, statement.ordering)
    read_attachments(at, statement)
    at.append(statement, origin)
    found = Statement("extractvalue", old.type, [statement])
    found.numbers = [0]
    return found


def read_update(at: FunctionScope) -> Statement:
    flags = read_flags(at, "atomicrmw")
    operation = at.peek()
    if operation != "xchg" and operation not in INTEGER_UPDATES + FLOAT_UPDATES:
        raise at.expected("an operation such as `add` or `xchg`")
    at.position += 1
    pointer, value = _read_pointer_and_value(at, "atomicrmw")
    type = value.type
    fits = type.scalar.kind == FLOAT if operation in FLOAT_UPDATES else type.kind == INTEGER
    if not fits and operation != "xchg":
        raise at.error_since(at.start, f"`atomicrmw {operation}` does not work on `{type}`")
    statement = Statement("atomicrmw", type, [pointer, value])
    statement.keyword = operation
    return _access(at, statement, type, flags, True)


def read_va_arg(at: FunctionScope) -> Statement:
    arguments = read_kind(at, POINTER, "the argument list")
    at.expect(",")
    return Statement("va_arg", read_value_type(at), [arguments])


def read_attachments(at: FunctionScope, statement: Statement) -> None:
    """`, align 4, !tbaa !7` and the like."""
    while at.words[at.position] == ",":
        word = at.words[at.position + 1]
        if word == "align" and statement.align:
            at.position += 2
            statement.align = at.alignment(statement.op == "alloca") or statement.align
        elif word == "addrspace" and statement.op == "alloca":
            at.position += 2
            at.skip_group()
        elif word == "!dbg":
            at.position += 2
            at.debug_nodes[at.origin(at.start)] = at.metadata_text()
        elif word[0] == "!":
            at.position += 2
            _attach(at, statement, word, at.peek())
            at.skip_metadata()
        else:
            raise ExtraOperand(statement)


def _attach(at: FunctionScope, statement: Statement, kind: str, node: str) -> None:
    metadata, op = at.scope.metadata, statement.op
    if kind == "!tbaa" and op in ("load", "store"):
        statement.tbaa = metadata.access_tag(node)
    elif kind == "!range" and statement.type.kind == INTEGER:
        statement.range = metadata.range(node, statement.type.bits)
    elif kind == "!noundef" and op == "load":
        statement.flags |= NOUNDEF
    elif kind == "!llvm.loop" and op in ("br", "switch") and metadata.must_progress(node):
        statement.flags |= MUSTPROGRESS
    elif kind == "!prof" and op in ("br", "switch", "select"):
        weights = metadata.weights(node)
        if len(weights) == (len(statement.blocks) or 2):
            statement.numbers = weights


def _read_pointer_and_value(at: FunctionScope, op: str) -> tuple[Value, Value]:
    first = at.position
    pointer = read_typed(at)
    at.expect(",")
    value = read_typed(at)
    check_pointee(at, first, op, pointer, value.type)
    return pointer, value


def _access(
    at: FunctionScope, statement: Statement, type: Type, flags: int, atomic: bool
) -> Statement:
    statement.flags = flags
    statement.align = type.align
    if atomic:
        if type.kind > VECTOR or type.bits < 8 or type.bits & (type.bits - 1):
            message = f"an atomic access is to 8, 16, 32... bits, and cannot be to `{type}`"
            raise at.error_since(at.start, message)
        statement.ordering = _read_ordering(at, statement.op)
        statement.align = type.store_size
    return statement


def _read_ordering(at: FunctionScope, op: str) -> str:
    if at.accept("syncscope"):
        at.skip_group()
    at.accept("singlethread")
    ordering = at.peek()
    allowed = [each for each in ORDERINGS if each not in _FORBIDDEN_ORDERINGS[op]]
    if ordering not in allowed:
        raise at.expected(f"an ordering ({', '.join(allowed)})")
    at.position += 1
    return ordering
