"""Integers of 65 to 128 bits, in two registers. Here they all have 128: `integers` trims them."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT, Op
from rvcc.lower import words
from rvcc.lower.context import Context
from rvcc.lower.shapes import Parts

_DIVISIONS: Final = {"udiv": "__udivti3", "urem": "__umodti3"}


def binary(cx: Context, name: str, x: Parts, y: Parts) -> Parts:
    """Any instruction that does not read a sign."""
    build = cx.build
    if name in _DIVISIONS:
        return cx.call_library(_DIVISIONS[name], x + y, [INT, INT])
    if name == "shl":
        return _shift(cx, ops.SHL, ops.SHR, x[0], x[1], y[0])
    if name == "lshr":
        return _shift(cx, ops.SHR, ops.SHL, x[1], x[0], y[0])[::-1]
    op = words.BINARY[name][0]
    low = build.binary(op, x[0], y[0])
    if op is ops.MUL:
        cross = build.binary(ops.ADD, build.binary(op, x[0], y[1]), build.binary(op, x[1], y[0]))
        return [low, build.binary(ops.ADD, build.binary(ops.MULHU, x[0], y[0]), cross)]
    high = build.binary(op, x[1], y[1])
    if op is ops.ADD:
        high = build.binary(op, high, build.binary(ops.LTU, low, x[0]))
    elif op is ops.SUB:
        high = build.binary(op, high, build.binary(ops.LTU, x[0], y[0]))
    return [low, high]


def _shift(cx: Context, op: Op, back: Op, giver: Value, taker: Value, count: Value) -> Parts:
    """The limb that bits move out of, then the one that they move into. Shifts wrap at 64."""
    build = cx.build
    moved = build.binary(op, giver, count)
    # Two steps, since one of 64 would be one of none.
    rest = build.binary(ops.XOR, count, const(63))
    crossing = build.binary(back, build.binary(back, giver, ONE), rest)
    merged = build.binary(ops.OR, build.binary(op, taker, count), crossing)
    return cx.choose(build.binary(ops.AND, count, const(64)), [ZERO, moved], [moved, merged])


def is_equal(build: Builder, x: Parts, y: Parts) -> Value:
    low, high = build.binary(ops.XOR, x[0], y[0]), build.binary(ops.XOR, x[1], y[1])
    return build.binary(ops.EQ, build.binary(ops.OR, low, high), ZERO)


def is_below(build: Builder, x: Parts, y: Parts) -> Value:
    low, high = build.binary(ops.LTU, x[0], y[0]), build.binary(ops.LTU, x[1], y[1])
    return build.binary(ops.OR, high, build.binary(ops.AND, build.binary(ops.EQ, x[1], y[1]), low))
