"""What landing pads accept, and the numbers by which they tell the types of exceptions apart."""

from rvcc.ir.module import Symbol
from rvcc.ir.nodes import ZERO, Landing, Value
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import POINTER, Type
from rvcc.lower.context import Context
from rvcc.lower.types.legal_types import is_boxed, is_word, leaves


def landing_of(cx: Context, pad: syntax.Statement) -> Landing:
    clauses: list[tuple[bool, list[Value]]] = []
    for clause in pad.operands:
        if clause.type.kind == POINTER:
            types = [clause]
        elif isinstance(clause, syntax.Aggregate):
            types = clause.elements
        else:
            types = [clause] * min(clause.type.count, 1)
        clauses.append((clause.type.kind != POINTER, [_type_info(cx, each) for each in types]))
    return Landing(bool(pad.flags & syntax.CLEANUP), clauses)


def check_exception(cx: Context, type: Type) -> None:
    """What a landing pad gives and `resume` takes."""
    shape = (
        []
        if is_boxed(cx.target, type)
        else [(leaf.bits, is_word(cx.target, leaf)) for leaf in leaves(type)]
    )
    pointer = (cx.target.xlen, True)
    if shape not in ([pointer, (32, True)], [pointer]):
        raise cx.refuse(f"an exception must be a `{{ ptr, i32 }}`, not `{type}`")


def personality_of(cx: Context, function: syntax.Function) -> Symbol | None:
    routine = function.personality
    value = cx.value(routine) if routine is not None and routine.type.kind == POINTER else None
    return value if isinstance(value, Symbol) else None


def selector_of(cx: Context, type_info: syntax.Value) -> int:
    return 1 + cx.function.exception_types.index(_type_info(cx, type_info))


def _type_info(cx: Context, operand: syntax.Value) -> Value:
    value = cx.value(operand) if operand.type.kind == POINTER else None
    if isinstance(operand, syntax.Zero):
        value = ZERO
    if value is None or not (value is ZERO or isinstance(value, Symbol)):
        raise cx.refuse("the type of an exception must be a global or `null`")
    if value not in cx.function.exception_types:
        cx.function.exception_types.append(value)
    return value
