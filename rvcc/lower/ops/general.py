"""Statements and intrinsics on any type: what `statements` leaves."""

from typing import Final

from rvcc.ir.nodes import Value
from rvcc.llvm.model.syntax import Statement
from rvcc.llvm.model.types import Type
from rvcc.lower.context import Context
from rvcc.lower.intrinsics import integer, real
from rvcc.lower.intrinsics.vector import lower_vector_intrinsic
from rvcc.lower.ops import memory
from rvcc.lower.ops.addresses import element_address
from rvcc.lower.types import aggregates, packing, scalars, vectors
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import Operand, Parts, is_boxed

_FIELDS: Final = {**integer.FIELDS, **real.FIELDS}


def lower_statement(cx: Context, statement: Statement) -> Parts:
    op, type = statement.op, statement.type
    operands = [cx.operand(each) for each in statement.operands]
    first = operands[0]
    if (
        op.startswith("insert")
        and is_boxed(cx.target, type)
        and not cx.is_last_use(statement.operands[0])
    ):
        first = Operand(type, memory.load(cx, type, first.parts[0]))
    match op:
        case "extractvalue":
            return aggregates.extract(cx, first, statement.numbers)
        case "insertvalue":
            return aggregates.insert(cx, first, operands[1], statement.numbers)
        case "extractelement":
            return vectors.extract(cx, first, operands[1])
        case "insertelement":
            return vectors.insert(cx, first, operands[1], operands[2])
        case "shufflevector":
            return vectors.shuffle(cx, type, first, operands[1], statement.numbers)
        case "bitcast":
            return _bitcast(cx, first, type)
        case "getelementptr":
            return vectors.lanewise(cx, type, operands, lambda it: [_address(cx, statement, it)])
        case "icmp" | "fcmp":
            return _compute(cx, f"{op} {statement.keyword}", type, operands)
    return _compute(cx, op, type, operands)


def lower_computation(cx: Context, name: str, call: Statement) -> Parts | None:
    """An intrinsic on numbers or vectors; None if there is none of this name."""
    operands = [cx.operand(each) for each in call.operands[1:]]
    if not real.fits(name, call.type, operands):
        raise cx.refuse(f"`llvm.{name}` cannot give `{call.type}` from these arguments")
    if name in _FIELDS:
        fields = [
            _compute(cx, operation, type, operands)
            for operation, type in zip(_FIELDS[name], call.type.fields, strict=True)
        ]
        return aggregates.assemble(cx, call.type, fields)
    if scalars.is_intrinsic(name):
        return _compute(cx, name, call.type, operands)
    return lower_vector_intrinsic(cx, name, call.type, operands, call.call.parameters)


def _compute(cx: Context, name: str, type: Type, operands: list[Operand]) -> Parts:
    scalar = type.scalar
    return vectors.lanewise(cx, type, operands, lambda it: scalars.compute(cx, name, scalar, it))


def _bitcast(cx: Context, source: Operand, type: Type) -> Parts:
    if is_boxed(cx.target, source.type) or is_boxed(cx.target, type):
        return memory.load(cx, type, memory.in_memory(cx, source))
    return packing.unpack(cx.build, type, packing.pack(cx.build, source.type, source.parts))


def _address(cx: Context, statement: Statement, operands: list[Operand]) -> Value:
    indices = [
        Integer.of(cx, index).resize(cx.target.xlen, True).parts[0] for index in operands[1:]
    ]
    return element_address(cx.build, statement, operands[0].parts[0], indices)
