"""Variadic arguments: an array of words, whichever host's `va_list` reads them.

A front end expands `va_arg` in line, for its own host. Each host's list has a cursor for the
arguments that were passed in memory; `va_start` points it at that array, and says that the
registers are used up.
"""

import re
from typing import Final

from rvcc.ir import ops
from rvcc.ir.copies import Place
from rvcc.ir.nodes import Value, const
from rvcc.ir.ops import INT
from rvcc.llvm.model import datalayout, syntax
from rvcc.llvm.model.attributes import BYVAL, Attributes
from rvcc.llvm.model.types import Type, align_up
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.ops import memory
from rvcc.lower.types import packing, words
from rvcc.lower.types.legal_types import Operand, Parts, is_boxed, is_scalar

_MAX_COPIED: Final = 1 << 16


class _VaList:
    """A host's `va_list`: its words, its cursor's offset, and the i32s that `va_start` sets."""

    def __init__(self, size: int, cursor: int, fields: dict[int, int]) -> None:
        self.size = size
        self.cursor = cursor
        self.fields = fields


_POINTER: Final = _VaList(1, 0, {})
_LISTS: Final = {
    datalayout.RISCV: _POINTER,
    datalayout.APPLE_ARM64: _POINTER,
    datalayout.WINDOWS: _POINTER,
    datalayout.X86_64: _VaList(3, 8, {0: 48, 4: 176}),
    datalayout.AARCH64: _VaList(4, 0, {24: 0, 28: 0}),
}


def _list_of(cx: Context) -> _VaList:
    shape = _LISTS.get(cx.host)
    if shape is None:
        raise cx.refuse(
            "the `va_list` of this file's target is not supported", datalayout.REGENERATE
        )
    return shape


def start(cx: Context, address: Value) -> None:
    build, shape = cx.build, _list_of(cx)
    words.store(build, address, build.effect(ops.VARARGS, INT, []), shape.cursor)
    for offset, number in shape.fields.items():
        build.store(ops.STORE32, address, const(number), offset)


def copy(cx: Context, target: Value, source: Value) -> None:
    memory.copy(cx, Place(target), Place(source), const(_list_of(cx).size * cx.target.word))


def take(cx: Context, statement: syntax.Statement) -> None:
    """The `va_arg` instruction."""
    build, type = cx.build, statement.type
    address, offset = cx.value(statement.operands[0]), _list_of(cx).cursor
    cursor = words.load(build, address, offset)
    if _is_aligned(cx, type):
        pair = 2 * cx.target.word
        cursor = build.binary(ops.AND, build.offset(cursor, pair - 1), const(-pair))
    size = (
        cx.target.word if is_boxed(cx.target, type) else align_up(type.store_size, cx.target.word)
    )
    words.store(build, address, build.offset(cursor, size), offset)
    if is_boxed(cx.target, type):
        cursor = words.load(build, cursor)
    cx.define(statement, memory.load(cx, type, cursor))


def _is_aligned(cx: Context, type: Type) -> bool:
    if is_boxed(cx.target, type):
        return False
    return type.align >= 2 * cx.target.word or (is_scalar(type) and type.bits > cx.target.xlen)


def words_of(cx: Context, argument: Operand, attributes: Attributes) -> tuple[Parts, bool]:
    """An unnamed argument's bytes, and whether they start at a multiple of two words.

    x86-64 puts what a `byval` points to among them.
    """
    type = argument.type
    if attributes.flags & BYVAL:
        type = attributes.pointee or type.element
        if type.size > _MAX_COPIED:
            message = f"an unnamed argument of more than {_MAX_COPIED} bytes is not supported"
            raise cx.refuse(message, datalayout.REGENERATE)
        align = attributes.align or type.align
        image = memory.load_limbs(cx.build, argument.parts[0], 0, type.size, 0, align)
        return image, max(attributes.align, type.align) >= 16
    if is_boxed(cx.target, type):
        image = argument.parts
    elif is_scalar(type):
        image = packing.pack(cx.build, type, argument.parts)
    else:
        image = memory.load_limbs(cx.build, memory.in_memory(cx, argument), 0, type.store_size)
    return image, _is_aligned(cx, type)


def for_library(cx: Context, callee: syntax.Function, last_argument: Value) -> Value:
    """RISC-V's `vprintf` family takes the cursor itself, and not the address of a host's list."""
    if callee.is_defined or "v" not in callee.name:
        return last_argument
    if not re.fullmatch(known_functions.TAKES_VA_LIST, callee.name) or _list_of(cx) is _POINTER:
        return last_argument
    return words.load(cx.build, last_argument, _list_of(cx).cursor)
