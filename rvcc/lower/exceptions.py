"""What landing pads accept, and the numbers by which they tell the types of exceptions apart."""

from rvcc.ir.module import Symbol
from rvcc.ir.nodes import ZERO, Landing, Value
from rvcc.llvm import syntax
from rvcc.llvm.types import POINTER
from rvcc.lower.context import Context


def landing_of(cx: Context, pad: syntax.Statement) -> Landing:
    clauses: list[tuple[bool, list[Value]]] = []
    for clause in pad.operands:
        if clause.type.kind == POINTER:
            types = [clause]
        elif isinstance(clause, syntax.Aggregate):
            types = clause.elements
        else:
            types = [clause] * clause.type.count
        clauses.append((clause.type.kind != POINTER, [_type_info(cx, each) for each in types]))
    return Landing(bool(pad.flags & syntax.CLEANUP), clauses)


def selector_of(cx: Context, type_info: syntax.Value) -> int:
    return 1 + cx.function.exception_types.index(_type_info(cx, type_info))


def _type_info(cx: Context, operand: syntax.Value) -> Value:
    value = ZERO if isinstance(operand, syntax.Zero) else cx.value(operand)
    if value is not ZERO and not isinstance(value, Symbol):
        raise cx.refuse("the type of an exception must be a global or `null`")
    if value not in cx.function.exception_types:
        cx.function.exception_types.append(value)
    return value
