"""Loads and stores of any type, and the copying and filling of bytes.

`align` is the alignment of `address`, before any offset. It is a word's for a box.
"""

from collections.abc import Callable
from typing import Final

from rvcc.ir import ops
from rvcc.ir.alignment import (
    FLOAT_STORES,
    MAX_ALIGN,
    SIGNED_LOADS,
    STORES,
    UNSIGNED_LOADS,
    alignment_flag,
    at_offset,
    load_at,
    store_at,
)
from rvcc.ir.builder import Builder
from rvcc.ir.copies import Place, expand_copy, expand_fill, pieces_of
from rvcc.ir.nodes import BUILTIN, VOLATILE, ZERO, Value, const
from rvcc.ir.ops import INT, Op
from rvcc.llvm.model.types import INTEGER, Type
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.types import packing, words
from rvcc.lower.types.legal_types import (
    Operand,
    Parts,
    is_boxed,
    is_native_float,
    is_packed,
    is_scalar,
    member_offset,
    members,
)
from rvcc.target.target import Target

# By width in bits.
_LOADS: Final = {8: ops.LOAD8U, 16: ops.LOAD16U, 32: ops.LOAD32S, 64: ops.LOAD64}
_STORES: Final = {8: ops.STORE8, 16: ops.STORE16, 32: ops.STORE32, 64: ops.STORE64}


def load_op(target: Target, type: Type) -> Op | None:
    """The one instruction that loads a value of this type as it is held, if there is one."""
    if is_native_float(target, type):
        return ops.LOADF64 if type.bits == 64 else ops.LOADF32
    return _LOADS.get(type.bits) if is_scalar(type) and type.bits <= target.xlen else None


def store_op(target: Target, type: Type) -> Op | None:
    if is_native_float(target, type):
        return FLOAT_STORES[type.size]
    return _STORES.get(type.bits) if is_scalar(type) and type.bits <= target.xlen else None


def load(
    cx: Context, type: Type, address: Value, offset: int = 0, flags: int = 0, align: int = MAX_ALIGN
) -> Parts:
    build = cx.build
    op = load_op(cx.target, type)
    if op is not None:
        return [load_at(build, op, address, offset, align, flags)]
    if is_boxed(cx.target, type):
        return [_load_box(cx, type, _place(build, address, offset, align), flags)]
    if is_scalar(type) or is_packed(type):
        limbs = load_limbs(build, address, offset, type.store_size, flags, align)
        return packing.unpack(build, type, limbs)
    parts: Parts = []
    for index in range(type.length):
        start = offset + member_offset(type, index)
        parts += load(cx, type.member(index), address, start, flags, align)
    return parts


def _place(build: Builder, address: Value, offset: int, align: int) -> Place:
    return Place(build.offset(address, offset), at_offset(align, offset))


def _load_box(cx: Context, type: Type, source: Place, flags: int) -> Value:
    box = cx.new_box(type)
    copy(cx, Place(box), source, const(type.store_size), False, flags)
    if type.kind == INTEGER:
        clear_excess(cx.build, box, type.bits)
    return box


def clear_excess(build: Builder, box: Value, bits: int) -> None:
    """Zero-extend a boxed integer to a whole limb."""
    target = build.target
    if bits % target.xlen:
        last = bits // target.xlen * target.word
        limb = words.mask(build, bits % target.xlen, words.load(build, box, last))
        words.store(build, box, limb, last)


def store(
    cx: Context,
    value: Operand,
    address: Value,
    offset: int = 0,
    flags: int = 0,
    align: int = MAX_ALIGN,
) -> None:
    build, type = cx.build, value.type
    op = store_op(cx.target, type)
    if op is not None:
        store_at(build, op, address, value.parts[0], offset, align, flags)
    elif is_boxed(cx.target, type):
        target = _place(build, address, offset, align)
        copy(cx, target, Place(value.parts[0]), const(type.store_size), False, flags)
    elif is_scalar(type) or is_packed(type):
        limbs = packing.pack(build, type, value.parts)
        store_limbs(build, address, offset, type.store_size, limbs, flags, align)
    else:
        for index, member in enumerate(members(cx.target, value)):
            store(cx, member, address, offset + member_offset(type, index), flags, align)


def in_memory(cx: Context, value: Operand) -> Value:
    """The address of a value's bytes, which must not be written."""
    if is_boxed(cx.target, value.type):
        return value.parts[0]
    box = cx.new_box(value.type)
    store(cx, value, box)
    return box


def from_box(cx: Context, type: Type, box: Value) -> Parts:
    """The value in a box that has just been filled, and will not be written again."""
    return [box] if is_boxed(cx.target, type) and not is_scalar(type) else load(cx, type, box)


def load_limbs(
    build: Builder,
    address: Value,
    offset: int,
    size: int,
    flags: int = 0,
    align: int = MAX_ALIGN,
    tag: int = 0,
) -> Parts:
    word = build.target.word
    limbs: Parts = []
    for start, width in pieces_of(size, word):
        op = SIGNED_LOADS[width] if width == word else UNSIGNED_LOADS[width]
        piece = load_at(build, op, address, offset + start, align, flags, tag)
        if start % word:
            piece = build.binary(ops.SHL, piece, const(start % word * 8))
            piece = build.binary(ops.OR, limbs.pop(), piece)
        limbs.append(piece)
    return limbs


def store_limbs(
    build: Builder,
    address: Value,
    offset: int,
    size: int,
    limbs: Parts,
    flags: int = 0,
    align: int = MAX_ALIGN,
    tag: int = 0,
) -> None:
    word = build.target.word
    for start, width in pieces_of(size, word):
        piece = limbs[start // word]
        if start % word:
            piece = build.binary(ops.SHR, piece, const(start % word * 8))
        store_at(build, STORES[width], address, piece, offset + start, align, flags, tag)


def copy(
    cx: Context, target: Place, source: Place, size: Value, overlaps: bool = False, flags: int = 0
) -> None:
    if not expand_copy(cx.build, target, source, size, overlaps, flags):
        name, args = "memmove" if overlaps else "memcpy", [target.address, source.address, size]
        _call(cx, name, args, min(target.align, source.align), flags)


def fill(cx: Context, target: Place, byte: Value, size: Value, flags: int = 0) -> None:
    if not expand_fill(cx.build, target, byte, size, flags):
        _call(cx, "memset", [target.address, byte, size], target.align, flags)


def copy_inline(cx: Context, target: Place, source: Place, size: Value, flags: int) -> None:
    """Never with a call of anything outside the module."""

    def byte(index: Value) -> Value:
        return cx.build.load(ops.LOAD8U, _at(cx, source.address, index))

    if not expand_copy(cx.build, target, source, size, False, flags):
        _each_byte(cx, target.address, size, byte)


def fill_inline(cx: Context, target: Place, byte: Value, size: Value, flags: int) -> None:
    if not expand_fill(cx.build, target, byte, size, flags):
        _each_byte(cx, target.address, size, lambda _: byte)


def _each_byte(cx: Context, target: Value, size: Value, byte: Callable[[Value], Value]) -> None:
    """The stores are volatile, or the optimiser would make the loop a call again."""

    def step(index: Value) -> None:
        cx.build.store(ops.STORE8, _at(cx, target, index), byte(index), 0, VOLATILE)

    cx.when(cx.build.binary(ops.NE, size, ZERO), lambda: cx.repeat(size, step))


def _at(cx: Context, address: Value, index: Value) -> Value:
    return cx.build.binary(ops.PTRADD, address, index)


def clear(cx: Context, target: Value, size: int) -> None:
    fill(cx, Place(target), ZERO, const(size))


def _call(cx: Context, name: str, args: Parts, align: int, flags: int) -> None:
    """A program's own `memset` may mean something else, or be written with the intrinsic."""
    if cx.symbols.defines(name):
        cx.call_helper("plain_memset" if name == "memset" else "plain_memmove", args, [])
    else:
        callee = cx.symbols.library(name, cx.build.origin)
        call = cx.build.call(callee, args, [0, 1, 2], [INT])
        call.traits = known_functions.COPIES
        if flags & VOLATILE:
            call.flags = VOLATILE
        elif cx.optimise:
            call.flags = BUILTIN | (alignment_flag(align) if align > 1 else 0)
