"""Rules for sums, products and quotients."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.nodes import EXACT, MAX32, MIN32, NSW, ONE, ZERO, Value, const
from rvcc.ir.rules.registry import (
    acts_as,
    as_wide_as,
    exponent,
    has_constant,
    in_place_of,
    rule,
    shift_count,
    width_of,
)
from rvcc.support.bits import sign_extend

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


@rule(ops.ADD, ops.ADD32, ops.SUB, ops.SUB32, ops.PTRADD, ops.OR, ops.XOR)
@rule(ops.SHL, ops.SHL32, ops.SHR, ops.SHR32, ops.SAR, ops.SAR32)
def drop_zero(build: Builder, value: Value) -> Value | None:
    """x + 0  =>  x"""
    return in_place_of(build, value, value.args[0]) if value.args[1] is ZERO else None


@rule(ops.MUL, ops.MUL32, ops.DIV, ops.DIV32, ops.DIVU, ops.DIVU32)
def drop_one(build: Builder, value: Value) -> Value | None:
    """x * 1  =>  x"""
    return in_place_of(build, value, value.args[0]) if value.args[1] is ONE else None


def _with_constant(build: Builder, value: Value, wide: ops.Op, inner: Value, number: int) -> Value:
    """Merge `value` and its operand `inner` into one op with a constant, exact if both were."""
    kept = sign_extend(number, width_of(build, value))
    flags = value.flags & inner.flags & NSW if kept == number else 0
    return build.binary(as_wide_as(value, wide), inner.args[0], const(kept), flags)


@rule(ops.SUB, ops.SUB32)
def add_negated_constant(build: Builder, value: Value) -> Value | None:
    """x - c  =>  x + -c"""
    y = value.args[1]
    if y.op is ops.CONST and y.imm != build.target.least:
        return _with_constant(build, value, ops.ADD, value, -y.imm)
    return None


@rule(ops.ADD, ops.ADD32)
def merge_addends(build: Builder, value: Value) -> Value | None:
    """(a + c1) + c2  =>  a + (c1 + c2),  and  (c1 - a) + c2  =>  (c1 + c2) - a"""
    x, y = value.args
    if y.op is not ops.CONST:
        return None
    if acts_as(x, ops.ADD, value) and has_constant(x):
        return _with_constant(build, value, ops.ADD, x, x.args[1].imm + y.imm)
    if acts_as(x, ops.SUB, value) and x.args[0].op is ops.CONST and x.uses <= 1:
        total = x.args[0].imm + y.imm
        flags = value.flags & x.flags & NSW if MIN32 <= total <= MAX32 else 0
        return build.binary(as_wide_as(value, ops.SUB), build.const(total), x.args[1], flags)
    return None


@rule(ops.ADD, ops.ADD32)
def cancel_in_sum(build: Builder, value: Value) -> Value | None:
    """(a - b) + b  =>  a,  and  a + (0 - b)  =>  a - b,  and  a + a  =>  a << 1"""
    x, y = value.args
    if x is y:
        return build.binary(as_wide_as(value, ops.SHL), x, ONE, value.flags)
    for _ in range(2):
        if acts_as(x, ops.SUB, value):
            if x.args[1] is y:
                return in_place_of(build, value, x.args[0])
            if x.args[0] is ZERO and y.op is not ops.CONST:
                flags = value.flags & x.flags
                return build.binary(as_wide_as(value, ops.SUB), y, x.args[1], flags)
        x, y = y, x
    return None


@rule(ops.SUB, ops.SUB32)
def cancel_in_difference(build: Builder, value: Value) -> Value | None:
    """(a + b) - a  =>  b,  (a + b) - (a + c)  =>  b - c,  a - (a + b)  =>  -b, and the like"""
    x, y = value.args
    if x is y:
        return ZERO
    subtract = as_wide_as(value, ops.SUB)
    x_is_sum = x.op is ops.PTRADD or acts_as(x, ops.ADD, value)
    if x_is_sum and (x.args[0] is y or x.args[1] is y):
        return in_place_of(build, value, x.args[1] if x.args[0] is y else x.args[0])
    if y.op is ops.PTRADD or acts_as(y, ops.ADD, value):
        if y.args[0] is x:
            return build.binary(subtract, ZERO, y.args[1])
        if x_is_sum and x.args[0] is y.args[0]:
            return build.binary(subtract, x.args[1], y.args[1])
    elif acts_as(y, ops.SUB, value):
        if y.args[0] is x:
            return in_place_of(build, value, y.args[1])
        if y.args[0] is ZERO:
            return build.binary(as_wide_as(value, ops.ADD), x, y.args[1], value.flags & y.flags)
    return None


@rule(ops.ADD, ops.ADD32)
def gather_constants(build: Builder, value: Value) -> Value | None:
    """(a + c1) + (b + c2)  =>  (a + b) + (c1 + c2)"""
    x, y = value.args
    for term in value.args:
        if term.uses > 1 or not acts_as(term, ops.ADD, value) or not has_constant(term):
            return None
    total = build.binary(value.op, x.args[0], y.args[0])
    return build.binary(value.op, total, build.const(x.args[1].imm + y.args[1].imm))


def _factor(build: Builder, value: Value, user: Value) -> int:
    """c if the value is some `a * c`, and else 0."""
    if acts_as(value, ops.MUL, user) and has_constant(value):
        return value.args[1].imm
    if acts_as(value, ops.SHL, user) and has_constant(value):
        return 1 << shift_count(build, value)
    return 0


@rule(ops.MUL, ops.MUL32, ops.SHL, ops.SHL32)
def merge_factors(build: Builder, value: Value) -> Value | None:
    """(a * c1) * c2  =>  a * (c1 * c2), for shifts too"""
    x = value.args[0]
    product = _factor(build, value, value) * _factor(build, x, value)
    return _with_constant(build, value, ops.MUL, x, product) if product else None


@rule(ops.ADD, ops.ADD32, ops.SUB, ops.SUB32)
def merge_multiples(build: Builder, value: Value) -> Value | None:
    """a * c1 + a * c2  =>  a * (c1 + c2), where c2 may be a bare 1"""
    x, y = value.args
    first = _factor(build, x, value)
    if not first or x.uses > 1:
        return None
    second = 1 if y is x.args[0] else _factor(build, y, value)
    if not second or (y is not x.args[0] and y.args[0] is not x.args[0]):
        return None
    total = first + second if value.op.traits & ops.COMMUTES else first - second
    return build.binary(as_wide_as(value, ops.MUL), x.args[0], build.const(total))


@rule(ops.MUL, ops.MUL32)
def multiply_by_shifting(build: Builder, value: Value) -> Value | None:
    """x * 2**k  =>  x << k,  and  x * -1  =>  0 - x"""
    x, y = value.args
    power = exponent(y)
    if power > 0 and (power < 32 or value.op is ops.MUL):
        return build.binary(as_wide_as(value, ops.SHL), x, const(power), value.flags)
    if y.op is ops.CONST and y.imm == -1:
        return build.binary(as_wide_as(value, ops.SUB), ZERO, x, value.flags)
    return None


@rule(ops.DIV, ops.DIV32, ops.DIVU, ops.DIVU32)
def divide_by_shifting(build: Builder, value: Value) -> Value | None:
    """x / 2**k  =>  x >> k, if nothing needs rounding towards zero"""
    op, x = value.op, value.args[0]
    power = exponent(value.args[1])
    if power < 0 or (op.traits & ops.NARROW and power > 30):
        return None
    if op is ops.DIVU or op is ops.DIVU32:
        return build.binary(ops.SHR if op is ops.DIVU else ops.SHR32, x, const(power))
    if value.flags & EXACT or (x.low >= 0 and (op is ops.DIV or is_int32(x))):
        shift = ops.SAR if op is ops.DIV else ops.SAR32
        return build.binary(shift, x, const(power), value.flags & EXACT)
    return None


@rule(ops.DIV, ops.DIV32)
def cancel_factor(build: Builder, value: Value) -> Value | None:
    """(a * c) / c  =>  a, if the product does not wrap"""
    x, y = value.args
    if y.op is not ops.CONST or y.imm <= 0 or not x.flags & NSW or _factor(build, x, x) != y.imm:
        return None
    return x.args[0] if value.op is ops.DIV or (is_int32(x) and is_int32(y)) else None


@rule(ops.REM, ops.REM32, ops.REMU, ops.REMU32)
def shorten_remainder(build: Builder, value: Value) -> Value | None:
    """x % y  =>  x if 0 <= x < y;  x & (y - 1) if y is 2**k;  one subtraction if x < 2y"""
    op = value.op
    x, y = value.args
    if op.traits & ops.NARROW and not (is_int32(x) and is_int32(y)):
        return None
    if x.low >= 0 and x.high < y.low:
        return x
    if exponent(y) >= 0 and (x.low >= 0 or op is ops.REMU or op is ops.REMU32):
        return build.binary(ops.AND, x, const(y.imm - 1))
    if x.low >= 0 and x.high < 2 * y.low:
        reduced = build.select(build.binary(ops.LT, x, y), x, build.binary(ops.SUB, x, y))
        return build.with_bounds(reduced, value)
    return None
