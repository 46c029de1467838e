"""Integers in two registers. Here they all fill both: `integers` trims them."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT, Op
from rvcc.lower.context import Context
from rvcc.lower.libcalls.known_functions import INTEGER_MODES
from rvcc.lower.types import words
from rvcc.lower.types.legal_types import Parts

_DIVISIONS: Final = {"udiv": "udiv", "urem": "umod", "sdiv": "div", "srem": "mod"}


def binary(cx: Context, name: str, x: Parts, y: Parts) -> Parts:
    build = cx.build
    if name in _DIVISIONS:
        routine = f"__{_DIVISIONS[name]}{INTEGER_MODES[2 * cx.target.xlen]}3"
        return cx.call_library(routine, x + y, [INT, INT])
    op = words.BINARY[name][0]
    if op is ops.SHL:
        return _shift(cx, op, x[0], x[1], y[0])
    if op is ops.SHR or op is ops.SAR:
        return _shift(cx, op, x[1], x[0], y[0])[::-1]
    low = build.binary(op, x[0], y[0])
    if op is ops.MUL:
        return [low, _high_product(build, x, y)]
    high = build.binary(op, x[1], y[1])
    if op is ops.ADD:
        high = build.binary(op, high, build.binary(ops.LTU, low, x[0]))
    elif op is ops.SUB:
        high = build.binary(op, high, build.binary(ops.LTU, x[0], y[0]))
    return [low, high]


def _high_product(build: Builder, x: Parts, y: Parts) -> Value:
    if is_signed_word(build, x) and is_signed_word(build, y):
        return build.binary(ops.MULH, x[0], y[0])
    cross = build.binary(ops.MUL, x[0], y[1]), build.binary(ops.MUL, x[1], y[0])
    return build.binary(ops.ADD, build.binary(ops.MULHU, x[0], y[0]), build.binary(ops.ADD, *cross))


def is_signed_word(build: Builder, x: Parts) -> bool:
    """Whether the high limb only repeats the low one's sign."""
    low, high = x
    top = build.target.xlen - 1
    if high.op is ops.SAR:
        return high.args[0] is low and high.args[1] is const(top)
    return high.op is ops.CONST and low.low >> top == low.high >> top == high.imm


def _shift(cx: Context, op: Op, source: Value, target: Value, count: Value) -> Parts:
    """The limb that bits move out of, then the one that they move into. Counts wrap at XLEN."""
    build = cx.build
    onwards, back = (ops.SHL, ops.SHR) if op is ops.SHL else (ops.SHR, ops.SHL)
    top = cx.target.xlen - 1
    is_far = build.binary(ops.AND, count, const(cx.target.xlen))
    if count.op is ops.CONST:
        count = const(count.imm & top)
    moved = build.binary(op, source, count)
    # Shift in two steps, since a count of XLEN would wrap to 0.
    rest = build.binary(ops.XOR, count, const(top))
    crossing = build.binary(back, build.binary(back, source, ONE), rest)
    merged = build.binary(ops.OR, build.binary(onwards, target, count), crossing)
    vacated = build.binary(op, source, const(top)) if op is ops.SAR else ZERO
    return cx.choose(is_far, [vacated, moved], [moved, merged])


def is_equal(build: Builder, x: Parts, y: Parts) -> Value:
    low, high = build.binary(ops.XOR, x[0], y[0]), build.binary(ops.XOR, x[1], y[1])
    return build.binary(ops.EQ, build.binary(ops.OR, low, high), ZERO)


def is_less(build: Builder, order: Op, x: Parts, y: Parts) -> Value:
    """`order` is LT or LTU."""
    low, high = build.binary(ops.LTU, x[0], y[0]), build.binary(order, x[1], y[1])
    return build.binary(ops.OR, high, build.binary(ops.AND, build.binary(ops.EQ, x[1], y[1]), low))
