"""Rules for comparisons. A constant stands on the right, and a test is signed where it may be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir import ops
from rvcc.ir.bounds import is_boolean, is_int32
from rvcc.ir.fold import evaluate
from rvcc.ir.nodes import MASK32, MIN32, NSW, ONE, ZERO, Value, const
from rvcc.ir.rules.registry import acts_as, exponent, has_constant, rule, width_of
from rvcc.support.bits import sign_extend

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


@rule(ops.LT, ops.GE, ops.LTU, ops.GEU)
def constant_to_right(build: Builder, value: Value) -> Value | None:
    """c < x  =>  x >= c + 1. The bounds have already decided it if c + 1 would wrap"""
    x, y = value.args
    if x.op is not ops.CONST:
        return None
    if x.imm == (build.target.most if value.op is ops.LT or value.op is ops.GE else -1):
        return None
    return build.binary(ops.INVERSE[value.op], y, build.const(x.imm + 1))


@rule(ops.LTU, ops.GEU)
def drop_unsignedness(build: Builder, value: Value) -> Value | None:
    """x <u 1  =>  x == 0,  and  x <u y  =>  x < y if neither is negative"""
    x, y = value.args
    less = value.op is ops.LTU
    if y is ONE:
        return build.binary(ops.EQ if less else ops.NE, x, ZERO)
    if x.low >= 0 and y.low >= 0:
        return build.binary(ops.LT if less else ops.GE, x, y)
    return None


@rule(ops.EQ, ops.NE, ops.LT, ops.GE)
def test_boolean(build: Builder, value: Value) -> Value | None:
    """b != 0  =>  b,  and  b == 0  =>  b ^ 1; so for any test of a boolean by a constant"""
    x, y = value.args
    if y.op is not ops.CONST or not is_boolean(x):
        return None
    if_set = evaluate(value.op, 1, y.imm, build.target)
    if if_set == evaluate(value.op, 0, y.imm, build.target):
        return const(if_set)
    return x if if_set else build.binary(ops.XOR, x, ONE)


@rule(ops.EQ, ops.NE)
def equate_operands(build: Builder, value: Value) -> Value | None:
    """a - b == 0  =>  a == b,  and  a + c1 == c2  =>  a == c2 - c1"""
    x, y = value.args
    if y.op is not ops.CONST or x.uses > 1 or len(x.args) != 2:
        return None
    a, b = x.args
    narrow = bool(x.op.traits & ops.NARROW)
    if narrow and not (is_int32(a) and is_int32(b) and is_int32(y)):
        return None
    if y is ZERO and (x.op is ops.XOR or x.op is ops.SUB or x.op is ops.SUB32):
        return build.binary(value.op, a, b)
    if b.op is ops.CONST and y is not ZERO and (x.op is ops.ADD or x.op is ops.ADD32):
        return build.binary(value.op, a, const(sign_extend(y.imm - b.imm, width_of(build, x))))
    return None


@rule(ops.EQ, ops.NE)
def test_low_bits(build: Builder, value: Value) -> Value | None:
    """a % 2**k == 0  =>  a & (2**k - 1) == 0,  and  a & 2**k == 2**k  =>  a & 2**k != 0"""
    x, y = value.args
    if (x.op is ops.REM or x.op is ops.REM32) and y is ZERO and 0 < exponent(x.args[1]) < 31:
        low_bits = build.binary(ops.AND, x.args[0], const(x.args[1].imm - 1))
        return build.binary(value.op, low_bits, ZERO)
    if x.op is ops.AND and x.args[1] is y and exponent(y) > 0:
        return build.binary(ops.INVERSE[value.op], x, ZERO)
    return None


@rule(ops.EQ, ops.NE)
def test_low_bits_and_sign(build: Builder, value: Value) -> Value | None:
    """a % 2**k == c  =>  a & (sign | 2**k - 1) == c,  if 0 < c < 2**k"""
    x, y = value.args
    if (x.op is not ops.REM and x.op is not ops.REM32) or y.op is not ops.CONST or x.uses > 1:
        return None
    a, divisor = x.args
    if not 0 < exponent(divisor) < 31 or not 0 < y.imm < divisor.imm:
        return None
    if x.op is ops.REM32 and not is_int32(a):
        return None
    mask = (MIN32 if is_int32(a) else build.target.least) + divisor.imm - 1
    return build.binary(value.op, build.binary(ops.AND, a, const(mask)), y)


@rule(ops.LT, ops.GE)
def compare_without_addend(build: Builder, value: Value) -> Value | None:
    """a + c1 < c2  =>  a < c2 - c1,  and  a + 1 <= b  =>  a < b, if the sum does not wrap"""
    x, y = value.args
    if y.op is ops.CONST and _is_exact_step(x, value):
        limit = y.imm - x.args[1].imm
        if build.target.least <= limit <= build.target.most:
            return build.binary(value.op, x.args[0], const(limit))
    if _is_exact_step(y, value) and y.args[1] is ONE:
        return build.binary(ops.INVERSE[value.op], y.args[0], x)
    if _is_exact_step(x, value) and x.args[1].imm == -1:
        return build.binary(ops.INVERSE[value.op], y, x.args[0])
    return None


def _is_exact_step(term: Value, user: Value) -> bool:
    # A new sum may yet feed a loop's phi, and then its test should stay on it.
    exact = term.uses == 1 and bool(term.flags & NSW) and acts_as(term, ops.ADD, user)
    return exact and has_constant(term)


@rule(ops.EQ, ops.NE, ops.LT, ops.GE)
def compare_without_masks(build: Builder, value: Value) -> Value | None:
    """zext a < zext b  =>  a <u b, since sign extension keeps the unsigned order too"""
    x, y = _before_zero_extension(value.args[0]), _before_zero_extension(value.args[1])
    if x is None or y is None:
        return None
    op = value.op
    return build.binary(ops.LTU if op is ops.LT else ops.GEU if op is ops.GE else op, x, y)


def _before_zero_extension(value: Value) -> Value | None:
    if value.op is ops.CONST:
        return const(sign_extend(value.imm, 32)) if 0 <= value.imm <= MASK32 else None
    masks = value.op is ops.AND and has_constant(value) and value.args[1].imm == MASK32
    return value.args[0] if masks and is_int32(value.args[0]) else None


@rule(ops.EQ, ops.NE, ops.LT, ops.GE, ops.LTU, ops.GEU)
def compare_each_choice(build: Builder, value: Value) -> Value | None:
    """(c ? k1 : k2) == k  =>  c ? k1 == k : k2 == k"""
    x, y = value.args
    if x.op is ops.SELECT and y.op is ops.CONST and has_constant(x) and x.args[1].op is ops.CONST:
        then, otherwise = build.binary(value.op, x.args[1], y), build.binary(value.op, x.args[2], y)
        return build.select(x.args[0], then, otherwise)
    return None
