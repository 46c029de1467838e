"""`getelementptr` as arithmetic: a PTRADD for each variable index, and one for all constants."""

from rvcc.ir import nodes, ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import Value, const
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import STRUCT


def element_address(
    build: Builder,
    statement: syntax.Statement,
    pointer: Value,
    indices: list[Value],
    inbounds: bool = False,
) -> Value:
    """The indices are already signed words."""
    flags = nodes.NSW if inbounds else 0
    type = statement.subject
    distance = 0
    for position, index in enumerate(indices):
        if position:
            if type.kind == STRUCT:
                distance += type.offsets[index.imm]
                type = type.fields[index.imm]
                continue
            type = type.element
        if index.op is ops.CONST:
            distance += index.imm * type.size
        elif type.size:
            step = scale(build, index, type.size, flags)
            pointer = build.binary(ops.PTRADD, pointer, step, flags)
    return build.binary(ops.PTRADD, pointer, build.const(distance), flags) if distance else pointer


def scale(build: Builder, index: Value, size: int, flags: int = 0) -> Value:
    size %= 1 << build.target.xlen
    if size & (size - 1) or not size:
        return build.binary(ops.MUL, index, build.const(size), flags)
    if size == 1:
        return index
    return build.binary(ops.SHL, index, const(size.bit_length() - 1), flags)
