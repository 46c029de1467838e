"""What each pure op computes from constants: the definition that the rules are tested against."""

import math
import struct
from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import MASK32, MASK64, MAX32, MAX64, MIN32, MIN64, Value, const, float_const
from rvcc.ir.ops import F32, INT, Op
from rvcc.support.bits import sign_extend
from rvcc.target.target import Target

_SATURATION: Final = {
    ops.FLOAT_TO_I32: (MIN32, MAX32),
    ops.FLOAT_TO_U32: (0, MASK32),
    ops.FLOAT_TO_I64: (MIN64, MAX64),
    ops.FLOAT_TO_U64: (0, MASK64),
}


def fold(value: Value, target: Target) -> Value | None:
    """The constant that a pure value equals, if its operands are numbers."""
    op = value.op
    x, y = value.args[0], value.args[-1]
    if op is ops.SELECT:
        return (value.args[1] if x.imm else y) if x.op is ops.CONST else None
    if x.op is ops.CONST and y.op is ops.CONST:
        if value.type == INT:
            return const(evaluate(op, x.imm, y.imm, target))
        return _from_integer(op, value.type, x.imm)
    if x.op is ops.FCONST and y.op is ops.FCONST:
        return _from_floats(op, value.type, x, y)
    return None


def evaluate(op: Op, x: int, y: int, target: Target) -> int:
    """What a register holds after an integer op on signed operands. A unary op ignores `y`."""
    if op.traits & ops.NARROW:
        result = _evaluate_narrow(op, sign_extend(x, 32), sign_extend(y, 32), target)
        return sign_extend(result, 8 * op.size or 32)
    return target.wrap(_evaluate_wide(op, x, y, target))


def _evaluate_wide(op: Op, x: int, y: int, target: Target) -> int:
    mask, last = target.mask, target.xlen - 1
    if op is ops.ADD or op is ops.PTRADD:
        return x + y
    if op.traits & ops.COMPARES:
        if op is ops.EQ or op is ops.NE:
            return int((x == y) == (op is ops.EQ))
        if op is ops.LT or op is ops.GE:
            return int((x < y) == (op is ops.LT))
        return int((x & mask < y & mask) == (op is ops.LTU))
    if op is ops.SUB:
        return x - y
    if op is ops.MUL:
        return x * y
    if op is ops.AND:
        return x & y
    if op is ops.OR:
        return x | y
    if op is ops.XOR:
        return x ^ y
    if op is ops.SHL:
        return x << (y & last)
    if op is ops.SHR:
        return (x & mask) >> (y & last)
    if op is ops.SAR:
        return x >> (y & last)
    if op is ops.ROTR:
        return (x & mask) >> (y & last) | x << (-y & last)
    if op in ops.COUNTS:
        return _count(op, x & mask, target.xlen)
    if op is ops.BSWAP:
        return int.from_bytes((x & mask).to_bytes(target.word, "little"), "big")
    if op is ops.MULH:
        return x * y >> target.xlen
    if op is ops.MULHU:
        return (x & mask) * (y & mask) >> target.xlen
    if op is ops.DIV or op is ops.REM:
        return _divide(x, y, op is ops.DIV)
    return _divide(x & mask, y & mask, op is ops.DIVU)


def _count(op: Op, bits: int, xlen: int) -> int:
    if op is ops.CPOP:
        return bits.bit_count()
    if op is ops.CLZ:
        return xlen - bits.bit_length()
    return (bits & -bits).bit_length() - 1 if bits else xlen


def _evaluate_narrow(op: Op, x: int, y: int, target: Target) -> int:
    if op.size:
        return x
    if op is ops.SHL32:
        return x << (y & 31)
    if op is ops.SHR32:
        return (x & MASK32) >> (y & 31)
    if op is ops.SAR32:
        return x >> (y & 31)
    if op is ops.ROTR32:
        return (x & MASK32) >> (y & 31) | x << (-y & 31)
    if op is ops.DIV32 or op is ops.REM32:
        return _divide(x, y, op is ops.DIV32)
    if op.traits & ops.DIVIDES:
        return _divide(x & MASK32, y & MASK32, op is ops.DIVU32)
    return _evaluate_wide(ops.WIDE[op], x, y, target)


def _divide(x: int, y: int, wants_quotient: bool) -> int:
    quotient = truncating_division(x, y) if y else -1
    return quotient if wants_quotient else x - quotient * y


def truncating_division(x: int, y: int) -> int:
    quotient = abs(x) // abs(y)
    return quotient if (x < 0) == (y < 0) else -quotient


def float_of(constant: Value) -> float:
    size, code = (4, "<f") if constant.type == F32 else (8, "<d")
    number: float = struct.unpack(code, constant.imm.to_bytes(size, "little"))[0]
    return number


def round_to(kind: int, number: float) -> Value | None:
    """The nearest constant of a type. A NaN's bits are left for the machine to choose."""
    if math.isnan(number):
        return None
    try:
        packed = struct.pack("<f" if kind == F32 else "<d", number)
    except OverflowError:
        return None
    return float_const(kind, int.from_bytes(packed, "little"))


def _from_integer(op: Op, kind: int, number: int) -> Value | None:
    if op is ops.BITS_TO_FLOAT:
        return float_const(kind, number & (MASK32 if kind == F32 else MASK64))
    if op is ops.I32_TO_FLOAT:
        number = sign_extend(number, 32)
    elif op is not ops.I64_TO_FLOAT:
        number &= MASK32 if op is ops.U32_TO_FLOAT else MASK64
    if kind == F32 and int(float(number)) != number:
        return None  # Going through a double would round twice.
    return round_to(kind, float(number))


def _from_floats(op: Op, kind: int, first: Value, second: Value) -> Value | None:
    bits = 32 if first.type == F32 else 64
    sign = 1 << bits - 1
    if op is ops.FLOAT_TO_BITS:
        return const(sign_extend(first.imm, bits))
    if op is ops.FNEG:
        return float_const(kind, first.imm ^ sign)
    if op is ops.FABS:
        return float_const(kind, first.imm & ~sign)
    if op is ops.FCOPYSIGN:
        return float_const(kind, first.imm & ~sign | second.imm & sign)
    x, y = float_of(first), float_of(second)
    if op.traits & ops.COMPARES:
        return const(int(x == y if op is ops.FEQ else x < y if op is ops.FLT else x <= y))
    if kind == INT:
        low, high = _SATURATION[op]
        number = max(low, min(high, int(x))) if math.isfinite(x) else low if x < 0 else high
        return const(sign_extend(number, 32) if high <= MASK32 else number)
    # A double has over twice the digits of a float, so rounding these twice does no harm.
    if op is ops.FADD:
        return round_to(kind, x + y)
    if op is ops.FSUB:
        return round_to(kind, x - y)
    if op is ops.FMUL:
        return round_to(kind, x * y)
    if op is ops.FDIV and y != 0:
        return round_to(kind, x / y)
    if op is ops.FSQRT and x >= 0:
        return round_to(kind, math.sqrt(x))
    return round_to(kind, x) if op is ops.FLOAT_TO_FLOAT else None
