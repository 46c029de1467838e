"""Constants as operands. `data` has them as initialisers."""

from rvcc.ir import module as ir
from rvcc.ir.alignment import at_offset
from rvcc.ir.copies import Place
from rvcc.ir.fold import round_to
from rvcc.ir.nodes import Value, const, float_const, zero
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import VECTOR, Type, align_up
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.symbols import is_emitted
from rvcc.lower.types.integer_constants import integer_constant
from rvcc.lower.types.legal_types import (
    Parts,
    is_boxed,
    is_packed,
    kind_of,
    kinds_of,
    member_offset,
)
from rvcc.lower.types.vectors import each_lane, store_lane


def literal(cx: Context, constant: syntax.Value) -> Parts:
    """Any constant but an expression."""
    type = constant.type
    if isinstance(constant, syntax.Integer):
        return integer_constant(cx, type.bits, constant.value)
    if isinstance(constant, syntax.Real):
        kind = kind_of(cx.target, type)
        if kind == INT:
            return integer_constant(cx, type.bits, constant.bits)
        return [float_const(kind, constant.bits)]
    if isinstance(constant, syntax.Global):
        return [_address(cx, constant)]
    if isinstance(constant, syntax.BlockAddress):
        function = constant.function
        labels = cx.symbols.labels(function, None) if is_emitted(function) else {}
        return [labels.get(constant.name) or cx.symbols.of(function)]
    if is_boxed(cx.target, type):
        box = cx.new_box(type)
        memory.clear(cx, box, align_up(type.store_size, cx.target.word))
        store_over_zeros(cx, constant, Place(box), 0)
        return [box]
    if isinstance(constant, syntax.Aggregate):
        return [part for element in constant.elements for part in cx.parts(element)]
    if isinstance(constant, syntax.Bytes):
        return [const(byte) for byte in constant.data]
    return [zero(kind) for kind in kinds_of(cx.target, type)]


def _address(cx: Context, item: syntax.Global) -> Value:
    """An alias that the linker cannot change is its target: one object must have one symbol."""
    symbol = cx.symbols.of(item)
    target = symbol.alias_of
    if target is None or symbol.linkage == ir.WEAK or target.linkage == ir.WEAK:
        return symbol
    return cx.build.offset(target, symbol.imm)


def real(kind: int, number: float) -> Value:
    constant = round_to(kind, number)
    assert constant is not None, "it is finite"
    return constant


def store_over_zeros(cx: Context, constant: syntax.Value, target: Place, offset: int) -> None:
    """Write a constant where there are only zeros, in code that is no longer than its text."""
    if isinstance(constant, syntax.Bytes):
        _store_bytes(cx, constant.data, target, offset)
    elif isinstance(constant, syntax.Aggregate):
        _store_elements(cx, constant.type, constant.elements, target, offset)
    elif not is_blank(constant):
        memory.store(cx, cx.operand(constant), target.address, offset, 0, target.align)


def is_blank(constant: syntax.Value) -> bool:
    if isinstance(constant, syntax.Integer):
        return not constant.value
    return isinstance(constant, syntax.Zero | syntax.Undefined)


def _store_bytes(cx: Context, content: bytes, target: Place, offset: int) -> None:
    for start in range(0, len(content), cx.target.word):
        piece = content[start : start + cx.target.word]
        if any(piece):
            limb = cx.build.const(int.from_bytes(piece, "little"))
            memory.store_limbs(
                cx.build, target.address, offset + start, len(piece), [limb], 0, target.align
            )


def _store_elements(
    cx: Context, type: Type, elements: list[syntax.Value], target: Place, offset: int
) -> None:
    is_splat = type.kind == VECTOR and all(each is elements[0] for each in elements)
    if not (is_splat or is_packed(type)):
        for index, element in enumerate(elements):
            store_over_zeros(cx, element, target, offset + member_offset(type, index))
        return
    start = Place(cx.build.offset(target.address, offset), at_offset(target.align, offset))
    if is_splat:
        scalar = cx.operand(elements[0])
        each_lane(cx, type.count, lambda at: store_lane(cx, scalar, start.address, at, start.align))
        return
    for index, element in enumerate(elements):
        if not is_blank(element):
            store_lane(cx, cx.operand(element), start.address, const(index), start.align)
