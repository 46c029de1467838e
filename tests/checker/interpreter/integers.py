"""What each op on integers computes. It shares no code with `ir.fold`, which it is to check.

An INT is held as a signed number. Each function gives the exact result, which the caller wraps to
`width_of(op, xlen)` bits. A unary op is given its operand twice.
"""

import operator
from functools import cache

from rvcc.ir import ops

MASK64 = (1 << 64) - 1
MASK32 = (1 << 32) - 1


def signed(number, bits):
    half = 1 << bits - 1
    return (number + half & 2 * half - 1) - half


def width_of(op, xlen):
    return 32 if op.traits & ops.NARROW else xlen


def _quotient(x, y):
    if y == 0:
        return -1
    return x // y if (x < 0) == (y < 0) else -(-x // y)


def _remainder(x, y):
    return x - _quotient(x, y) * y


@cache
def operations(xlen):
    mask = (1 << xlen) - 1
    return {
        ops.ADD: operator.add,
        ops.PTRADD: operator.add,
        ops.SUB: operator.sub,
        ops.MUL: operator.mul,
        ops.MULH: lambda x, y: x * y >> xlen,
        ops.MULHU: lambda x, y: (x & mask) * (y & mask) >> xlen,
        ops.DIV: _quotient,
        ops.DIVU: lambda x, y: _quotient(x & mask, y & mask),
        ops.REM: _remainder,
        ops.REMU: lambda x, y: _remainder(x & mask, y & mask),
        ops.AND: operator.and_,
        ops.OR: operator.or_,
        ops.XOR: operator.xor,
        ops.SHL: lambda x, y: x << y % xlen,
        ops.SHR: lambda x, y: (x & mask) >> y % xlen,
        ops.SAR: lambda x, y: x >> y % xlen,
        ops.ROTR: lambda x, y: (x & mask) >> y % xlen | x << -y % xlen,
        ops.CLZ: lambda x, _: xlen - len(f"{x & mask:0{xlen}b}".lstrip("0")),
        ops.CTZ: lambda x, _: xlen - len(f"{x & mask:0{xlen}b}".rstrip("0")),
        ops.CPOP: lambda x, _: f"{x & mask:b}".count("1"),
        ops.BSWAP: lambda x, _: sum((x >> at & 255) << xlen - 8 - at for at in range(0, xlen, 8)),
        ops.ADD32: operator.add,
        ops.SUB32: operator.sub,
        ops.MUL32: operator.mul,
        ops.DIV32: lambda x, y: _quotient(signed(x, 32), signed(y, 32)),
        ops.DIVU32: lambda x, y: _quotient(x & MASK32, y & MASK32),
        ops.REM32: lambda x, y: _remainder(signed(x, 32), signed(y, 32)),
        ops.REMU32: lambda x, y: _remainder(x & MASK32, y & MASK32),
        ops.SHL32: lambda x, y: x << y % 32,
        ops.SHR32: lambda x, y: (x & MASK32) >> y % 32,
        ops.SAR32: lambda x, y: signed(x, 32) >> y % 32,
        ops.ROTR32: lambda x, y: (x & MASK32) >> y % 32 | x << -y % 32,
        ops.SEXT8: lambda x, _: signed(x, 8),
        ops.SEXT16: lambda x, _: signed(x, 16),
        ops.SEXT32: lambda x, _: signed(x, 32),
        ops.EQ: operator.eq,
        ops.NE: operator.ne,
        ops.LT: operator.lt,
        ops.GE: operator.ge,
        ops.LTU: lambda x, y: x & mask < y & mask,
        ops.GEU: lambda x, y: x & mask >= y & mask,
    }


@cache
def dropped(xlen):
    """What an op that may be EXACT drops."""
    return {
        ops.DIV: operations(xlen)[ops.REM],
        ops.DIVU: operations(xlen)[ops.REMU],
        ops.DIV32: operations(xlen)[ops.REM32],
        ops.DIVU32: operations(xlen)[ops.REMU32],
        **dict.fromkeys((ops.SHR, ops.SAR), lambda x, y: x % (1 << y % xlen)),
        **dict.fromkeys((ops.SHR32, ops.SAR32), lambda x, y: x % (1 << y % 32)),
    }


# What an atomic leaves in memory, from the old contents and its operand, both sign-extended.
ATOMIC_UPDATES = {
    ops.ATOMIC_SWAP: lambda _, y: y,
    ops.ATOMIC_ADD: operator.add,
    ops.ATOMIC_AND: operator.and_,
    ops.ATOMIC_OR: operator.or_,
    ops.ATOMIC_XOR: operator.xor,
    ops.ATOMIC_MIN: min,
    ops.ATOMIC_MAX: max,
    ops.ATOMIC_MINU: lambda x, y: min(x & MASK64, y & MASK64),
    ops.ATOMIC_MAXU: lambda x, y: max(x & MASK64, y & MASK64),
}
