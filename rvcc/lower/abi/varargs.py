"""Variadic arguments: an array of doublewords, whichever host's `va_list` reads them.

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
from rvcc.lower.types import packing
from rvcc.lower.types.legal_types import Operand, Parts, is_boxed, is_scalar

_MAX_COPIED: Final = 1 << 16


class _VaList:
    """A host's `va_list`: its size, its cursor's offset, and the i32s that `va_start` sets."""

    def __init__(self, size: int, cursor: int, fields: dict[int, int]) -> None:
        self.size = size
        self.cursor = cursor
        self.fields = fields


_POINTER: Final = _VaList(8, 0, {})
_LISTS: Final = {
    datalayout.RISCV: _POINTER,
    datalayout.APPLE_ARM64: _POINTER,
    datalayout.WINDOWS: _POINTER,
    datalayout.X86_64: _VaList(24, 8, {0: 48, 4: 176}),
    datalayout.AARCH64: _VaList(32, 0, {24: 0, 28: 0}),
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
    build.store(ops.STORE64, address, build.effect(ops.VARARGS, INT, []), shape.cursor)
    for offset, number in shape.fields.items():
        build.store(ops.STORE32, address, const(number), offset)


def copy(cx: Context, target: Value, source: Value) -> None:
    memory.copy(cx, Place(target), Place(source), const(_list_of(cx).size))


def take(cx: Context, statement: syntax.Statement) -> None:
    """The `va_arg` instruction."""
    build, type = cx.build, statement.type
    address, offset = cx.value(statement.operands[0]), _list_of(cx).cursor
    cursor = build.load(ops.LOAD64, address, offset)
    if _is_aligned(type):
        cursor = build.binary(ops.AND, build.offset(cursor, 15), const(-16))
    size = cx.target.word if is_boxed(type) else align_up(type.store_size, cx.target.word)
    build.store(ops.STORE64, address, build.offset(cursor, size), offset)
    if is_boxed(type):
        cursor = build.load(ops.LOAD64, cursor)
    cx.define(statement, memory.load(cx, type, cursor))


def _is_aligned(type: Type) -> bool:
    return not is_boxed(type) and (type.align >= 16 or (is_scalar(type) and type.bits > 64))


def doublewords(cx: Context, argument: Operand, attributes: Attributes) -> tuple[Parts, bool]:
    """An unnamed argument's bytes, and whether they start at a multiple of 16.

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
    if is_boxed(type):
        image = argument.parts
    elif is_scalar(type):
        image = packing.pack(cx.build, type, argument.parts)
    else:
        image = memory.load_limbs(cx.build, memory.in_memory(cx, argument), 0, type.store_size)
    return image, _is_aligned(type)


def for_library(cx: Context, callee: syntax.Function, last_argument: Value) -> Value:
    """RV64's `vprintf` family takes the cursor itself, and not the address of a host's list."""
    if callee.is_defined or "v" not in callee.name:
        return last_argument
    if not re.fullmatch(known_functions.TAKES_VA_LIST, callee.name) or _list_of(cx) is _POINTER:
        return last_argument
    return cx.build.load(ops.LOAD64, last_argument, _list_of(cx).cursor)
