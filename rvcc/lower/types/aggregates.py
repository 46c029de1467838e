"""Structs and arrays as values."""

from rvcc.llvm.model.types import Type
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types.legal_types import Operand, Parts, is_boxed, part_count


def _place(type: Type, path: list[int]) -> tuple[Type, int]:
    """The member at the end of a path, and its offset in bytes."""
    offset = 0
    for index in path:
        offset += type.offset(index)
        type = type.member(index)
    return type, offset


def _span(cx: Context, type: Type, path: list[int]) -> slice:
    """Which parts of an unboxed value belong to the member at the end of a path."""
    start = 0
    for index in path:
        start += sum([part_count(cx.target, type.member(earlier)) for earlier in range(index)])
        type = type.member(index)
    return slice(start, start + part_count(cx.target, type))


def extract(cx: Context, whole: Operand, path: list[int]) -> Parts:
    if not is_boxed(cx.target, whole.type):
        return whole.parts[_span(cx, whole.type, path)]
    type, offset = _place(whole.type, path)
    return memory.load(cx, type, whole.parts[0], offset)


def insert(cx: Context, whole: Operand, member: Operand, path: list[int]) -> Parts:
    """A box is changed in place."""
    if not is_boxed(cx.target, whole.type):
        parts = whole.parts.copy()
        parts[_span(cx, whole.type, path)] = member.parts
        return parts
    memory.store(cx, member, whole.parts[0], _place(whole.type, path)[1])
    return whole.parts


def assemble(cx: Context, type: Type, fields: list[Parts]) -> Parts:
    if not is_boxed(cx.target, type):
        return [part for field in fields for part in field]
    box = cx.new_box(type)
    for index, field in enumerate(fields):
        memory.store(cx, Operand(type.fields[index], field), box, type.offsets[index])
    return [box]
