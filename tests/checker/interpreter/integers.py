"""What each op on integers computes. It shares no code with `ir.fold`, which it is to check.

An INT is held as a signed number. Each function gives the exact result, which the caller wraps to
`width_of(op)` bits. A unary op is given its operand twice.
"""

import operator

from rvcc.ir import ops

XLEN = 64  # The width of a register. Nothing else in the interpreter assumes one.
MASK = (1 << XLEN) - 1
MASK32 = (1 << 32) - 1


def signed(number, bits=XLEN):
    half = 1 << bits - 1
    return (number + half & 2 * half - 1) - half


def width_of(op):
    return 32 if op.traits & ops.NARROW else XLEN


def _quotient(x, y):
    if y == 0:
        return -1
    return x // y if (x < 0) == (y < 0) else -(-x // y)


def _remainder(x, y):
    return x - _quotient(x, y) * y


OPERATIONS = {
    ops.ADD: operator.add,
    ops.PTRADD: operator.add,
    ops.SUB: operator.sub,
    ops.MUL: operator.mul,
    ops.MULH: lambda x, y: x * y >> XLEN,
    ops.MULHU: lambda x, y: (x & MASK) * (y & MASK) >> XLEN,
    ops.DIV: _quotient,
    ops.DIVU: lambda x, y: _quotient(x & MASK, y & MASK),
    ops.REM: _remainder,
    ops.REMU: lambda x, y: _remainder(x & MASK, y & MASK),
    ops.AND: operator.and_,
    ops.OR: operator.or_,
    ops.XOR: operator.xor,
    ops.SHL: lambda x, y: x << y % XLEN,
    ops.SHR: lambda x, y: (x & MASK) >> y % XLEN,
    ops.SAR: lambda x, y: x >> y % XLEN,
    ops.ROTR: lambda x, y: (x & MASK) >> y % XLEN | x << -y % XLEN,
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
    ops.LTU: lambda x, y: x & MASK < y & MASK,
    ops.GEU: lambda x, y: x & MASK >= y & MASK,
}

# What an op that may be EXACT drops.
DROPPED = {
    ops.DIV: OPERATIONS[ops.REM],
    ops.DIVU: OPERATIONS[ops.REMU],
    ops.DIV32: OPERATIONS[ops.REM32],
    ops.DIVU32: OPERATIONS[ops.REMU32],
    **dict.fromkeys((ops.SHR, ops.SAR), lambda x, y: x % (1 << y % XLEN)),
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
    ops.ATOMIC_MINU: lambda x, y: min(x & MASK, y & MASK),
    ops.ATOMIC_MAXU: lambda x, y: max(x & MASK, y & MASK),
}
