"""Rules for floating point. Each keeps every bit of the result, but for the payload of a NaN."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir import ops
from rvcc.ir.fold import float_of
from rvcc.ir.nodes import Value, float_const
from rvcc.ir.rules.registry import rule

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


@rule(ops.FNEG)
def cancel_negations(build: Builder, value: Value) -> Value | None:
    """-(-x)  =>  x"""
    x = value.args[0]
    return x.args[0] if x.op is ops.FNEG else None


@rule(ops.FADD, ops.FSUB)
def absorb_negation(build: Builder, value: Value) -> Value | None:
    """x + -y  =>  x - y,  and  x - -y  =>  x + y"""
    x, y = value.args
    if value.op is ops.FADD and x.op is ops.FNEG:
        x, y = y, x
    if y.op is ops.FNEG:
        return build.binary(
            ops.FSUB if value.op is ops.FADD else ops.FADD, x, y.args[0], value.flags
        )
    return None


@rule(ops.FMUL, ops.FDIV)
def drop_unit_factor(build: Builder, value: Value) -> Value | None:
    """x * 1.0  =>  x"""
    x, y = value.args
    return x if y.op is ops.FCONST and float_of(y) == 1.0 else None


@rule(ops.FDIV)
def multiply_by_reciprocal(build: Builder, value: Value) -> Value | None:
    """x / 2**k  =>  x * 2**-k"""
    x, y = value.args
    reciprocal = exact_reciprocal(y) if y.op is ops.FCONST else None
    return None if reciprocal is None else build.binary(ops.FMUL, x, reciprocal)


def exact_reciprocal(y: Value) -> Value | None:
    """That of a power of two, if both are normal numbers."""
    digits, bias = (23, 127) if y.type == ops.F32 else (52, 1023)
    exponent = y.imm >> digits & 2 * bias + 1
    if y.imm & (1 << digits) - 1 or not 0 < exponent < 2 * bias:
        return None
    return float_const(y.type, y.imm + (2 * (bias - exponent) << digits))


@rule(ops.FSUB)
def drop_zero_subtrahend(build: Builder, value: Value) -> Value | None:
    """x - 0.0  =>  x, even if x is -0.0"""
    x, y = value.args
    return x if y.op is ops.FCONST and y.imm == 0 else None


@rule(ops.FLOAT_TO_FLOAT, ops.BITS_TO_FLOAT, ops.FLOAT_TO_BITS)
def cancel_round_trip(build: Builder, value: Value) -> Value | None:
    """A float made a double and back, or made bits and back, is itself"""
    op, x = value.op, value.args[0]
    if op is ops.FLOAT_TO_FLOAT:
        return x.args[0] if x.op is op and value.type == ops.F32 else None
    if op is ops.BITS_TO_FLOAT:
        return x.args[0] if x.op is ops.FLOAT_TO_BITS and x.args[0].type == value.type else None
    if x.op is not ops.BITS_TO_FLOAT:
        return None
    return build.sign_extend(x.args[0], 4) if x.type == ops.F32 else x.args[0]
