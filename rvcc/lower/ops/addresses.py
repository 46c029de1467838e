"""`getelementptr` as arithmetic: a PTRADD for each variable index, and one for all constants."""

from rvcc.ir import nodes, ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import Value, const
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import STRUCT
from rvcc.target.target import PAGE_SIZE


def element_address(
    build: Builder,
    statement: syntax.Statement,
    pointer: Value,
    indices: list[Value],
    inbounds: bool = False,
) -> Value:
    """The indices are already signed words."""
    flags = pointer_flags = nodes.NSW if inbounds else 0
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
            # The constants come last, so this sum may lie that far outside the object. It can
            # reach null only across the first or the last page, which hold no object.
            if abs(distance) >= PAGE_SIZE:
                pointer_flags = 0
            pointer = build.binary(ops.PTRADD, pointer, step, pointer_flags)
    if not distance:
        return pointer
    return build.binary(ops.PTRADD, pointer, build.const(distance), pointer_flags)


def scale(build: Builder, index: Value, size: int, flags: int = 0) -> Value:
    size %= 1 << build.target.xlen
    if size & (size - 1) or not size:
        return build.binary(ops.MUL, index, build.const(size), flags)
    if size == 1:
        return index
    return build.binary(ops.SHL, index, const(size.bit_length() - 1), flags)
