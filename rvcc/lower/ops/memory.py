"""Loads and stores of any type, and the copying and filling of bytes.

Alignment is not looked at: RV64 Linux lets any plain access be misaligned.
"""

from collections.abc import Callable
from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import VOLATILE, ZERO, Value, const
from rvcc.ir.ops import INT, Op
from rvcc.llvm.model.types import FLOAT, INTEGER, Type
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.types import packing, words
from rvcc.lower.types.legal_types import (
    Operand,
    Parts,
    is_boxed,
    is_packed,
    is_scalar,
    member_offset,
    members,
)

# By width in bits.
_LOADS: Final = {8: ops.LOAD8U, 16: ops.LOAD16U, 32: ops.LOAD32S, 64: ops.LOAD64}
_STORES: Final = {8: ops.STORE8, 16: ops.STORE16, 32: ops.STORE32, 64: ops.STORE64}


def load_op(type: Type) -> Op | None:
    """The one instruction that loads a value of this type as it is held, if there is one."""
    if type.kind == FLOAT and type.bits != 16:
        return ops.LOADF64 if type.bits == 64 else ops.LOADF32 if type.bits == 32 else None
    return _LOADS.get(type.bits) if is_scalar(type) else None


def store_op(type: Type) -> Op | None:
    if type.kind == FLOAT and type.bits != 16:
        return ops.STOREF64 if type.bits == 64 else ops.STOREF32 if type.bits == 32 else None
    return _STORES.get(type.bits) if is_scalar(type) else None


def load(cx: Context, type: Type, address: Value, offset: int = 0, flags: int = 0) -> Parts:
    build = cx.build
    op = load_op(type)
    if op is not None:
        return [build.load(op, address, offset, flags)]
    if is_boxed(type):
        return [_load_box(cx, type, build.offset(address, offset))]
    if is_scalar(type) or is_packed(type):
        limbs = load_limbs(build, address, offset, type.store_size, flags)
        return packing.unpack(build, type, limbs)
    parts: Parts = []
    for index in range(type.length):
        parts += load(cx, type.member(index), address, offset + member_offset(type, index), flags)
    return parts


def _load_box(cx: Context, type: Type, address: Value) -> Value:
    box = cx.new_box(type)
    copy(cx, box, address, const(type.store_size))
    if type.kind == INTEGER:
        clear_excess(cx.build, box, type.bits)
    return box


def clear_excess(build: Builder, box: Value, bits: int) -> None:
    """Zero-extend a boxed integer to a whole limb."""
    target = build.function.target
    if bits % target.xlen:
        last = bits // target.xlen * target.word
        limb = words.mask(build, bits % target.xlen, build.load(ops.LOAD64, box, last))
        build.store(ops.STORE64, box, limb, last)


def store(cx: Context, value: Operand, address: Value, offset: int = 0, flags: int = 0) -> None:
    build, type = cx.build, value.type
    op = store_op(type)
    if op is not None:
        build.store(op, address, value.parts[0], offset, flags)
    elif is_boxed(type):
        copy(cx, build.offset(address, offset), value.parts[0], const(type.store_size))
    elif is_scalar(type) or is_packed(type):
        limbs = packing.pack(build, type, value.parts)
        store_limbs(build, address, offset, type.store_size, limbs, flags)
    else:
        for index, member in enumerate(members(value)):
            store(cx, member, address, offset + member_offset(type, index), flags)


def in_memory(cx: Context, value: Operand) -> Value:
    """The address of a value's bytes, which must not be written."""
    if is_boxed(value.type):
        return value.parts[0]
    box = cx.new_box(value.type)
    store(cx, value, box)
    return box


def from_box(cx: Context, type: Type, box: Value) -> Parts:
    """The value in a box that has just been filled, and will not be written again."""
    return [box] if is_boxed(type) and not is_scalar(type) else load(cx, type, box)


def _pieces(start: int, end: int) -> list[tuple[int, int]]:
    """The offsets and widths in bits of the fewest accesses that cover these bytes."""
    pieces: list[tuple[int, int]] = []
    for size in (8, 4, 2, 1):
        while end - start >= size:
            pieces.append((start, 8 * size))
            start += size
    return pieces


def load_limbs(build: Builder, address: Value, offset: int, size: int, flags: int = 0) -> Parts:
    limbs: Parts = []
    for start, bits in _pieces(0, size):
        piece = build.load(
            ops.LOAD32U if bits == 32 else _LOADS[bits], address, offset + start, flags
        )
        if start % 8:
            piece = build.binary(ops.SHL, piece, const(start % 8 * 8))
            piece = build.binary(ops.OR, limbs.pop(), piece)
        limbs.append(piece)
    return limbs


def store_limbs(
    build: Builder, address: Value, offset: int, size: int, limbs: Parts, flags: int = 0
) -> None:
    for start, bits in _pieces(0, size):
        piece = limbs[start // 8]
        if start % 8:
            piece = build.binary(ops.SHR, piece, const(start % 8 * 8))
        build.store(_STORES[bits], address, piece, offset + start, flags)


def _is_small(cx: Context, size: Value, limit: int) -> bool:
    most = limit if cx.optimise else cx.function.tuning.inline_unoptimised
    return size.op is ops.CONST and 0 <= size.imm <= most


def copy(
    cx: Context, target: Value, source: Value, size: Value, overlaps: bool = False, flags: int = 0
) -> None:
    build = cx.build
    if not _is_small(cx, size, cx.function.tuning.inline_copy):
        _call(cx, "memmove" if overlaps else "memcpy", [target, source, size])
        return
    pieces = _pieces(0, size.imm)
    for batch in [pieces] if overlaps else [[piece] for piece in pieces]:
        loaded = [build.load(_LOADS[bits], source, start, flags) for start, bits in batch]
        for (start, bits), value in zip(batch, loaded, strict=True):
            build.store(_STORES[bits], target, value, start, flags)


def fill(cx: Context, target: Value, byte: Value, size: Value, flags: int = 0) -> None:
    build = cx.build
    if not _is_small(cx, size, cx.function.tuning.inline_fill):
        _call(cx, "memset", [target, byte, size])
        return
    pattern = build.binary(ops.MUL, byte, const(0x0101_0101_0101_0101))
    for start, bits in _pieces(0, size.imm):
        build.store(_STORES[bits], target, pattern, start, flags)


def copy_inline(cx: Context, target: Value, source: Value, size: Value, flags: int) -> None:
    """Never with a call of anything outside the module."""
    if _is_small(cx, size, cx.function.tuning.inline_copy):
        copy(cx, target, source, size, False, flags)
    else:
        _each_byte(cx, target, size, lambda at: cx.build.load(ops.LOAD8U, _at(cx, source, at)))


def fill_inline(cx: Context, target: Value, byte: Value, size: Value, flags: int) -> None:
    if _is_small(cx, size, cx.function.tuning.inline_fill):
        fill(cx, target, byte, size, flags)
    else:
        _each_byte(cx, target, size, lambda _: byte)


def _each_byte(cx: Context, target: Value, size: Value, byte: Callable[[Value], Value]) -> None:
    """The stores are volatile, or the optimiser would make the loop a call again."""

    def step(index: Value) -> None:
        cx.build.store(ops.STORE8, _at(cx, target, index), byte(index), 0, VOLATILE)

    cx.when(cx.build.binary(ops.NE, size, ZERO), lambda: cx.repeat(size, step))


def _at(cx: Context, address: Value, index: Value) -> Value:
    return cx.build.binary(ops.PTRADD, address, index)


def clear(cx: Context, target: Value, size: int) -> None:
    fill(cx, target, ZERO, const(size))


def _call(cx: Context, name: str, args: Parts) -> None:
    """A program's own `memset` may mean something else, or be written with the intrinsic."""
    if cx.symbols.defines(name):
        cx.call_helper("plain_memset" if name == "memset" else "plain_memmove", args, [])
    else:
        cx.call_library(name, args, [INT], known_functions.COPIES)
