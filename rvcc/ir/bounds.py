"""The signed bounds of a value, from those of its operands.

Bounds are what lets a rule drop an extension, fold a comparison or shorten a division in
constant time. They also prove `NSW` where the front end did not set it. Apart from what `NSW`
adds, they hold for all operands within their bounds: a divisor may be zero.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.fold import truncating_division
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import (
    MASK32,
    MASK64,
    MAX32,
    MAX64,
    MIN32,
    MIN64,
    NOT_NULL,
    NSW,
    ZERO,
    Slot,
    Value,
)
from rvcc.ir.ops import Op
from rvcc.target.target import Target

FULL: Final = (MIN64, MAX64)
INT32: Final = (MIN32, MAX32)
LOAD_BOUNDS: Final = {
    ops.LOAD8S: (-0x80, 0x7F),
    ops.LOAD8U: (0, 0xFF),
    ops.LOAD16S: (-0x8000, 0x7FFF),
    ops.LOAD16U: (0, 0xFFFF),
    ops.LOAD32S: INT32,
    ops.LOAD32U: (0, MASK32),
    ops.LOAD64: FULL,
}


def fits(value: Value, bits: int) -> bool:
    """Whether a value is its own sign extension from `bits`."""
    half = 1 << bits - 1
    return -half <= value.low and value.high < half


def is_int32(value: Value) -> bool:
    return value.low >= MIN32 and value.high <= MAX32


def is_boolean(value: Value) -> bool:
    return value.low >= 0 and value.high <= 1


def limits_of(op: Op, target: Target) -> tuple[int, int]:
    """The numbers at which an op wraps."""
    return INT32 if op.traits & ops.NARROW else (target.least, target.most)


def set_bounds(value: Value, target: Target) -> None:
    """Bound a pure INT or a load, and mark it NSW if it cannot wrap."""
    op = value.op
    if op.traits & ops.LOADS:
        value.low, value.high = LOAD_BOUNDS[op]
        return
    value.low, value.high, cannot_wrap = bounds_of(value, target)
    if cannot_wrap:
        value.flags |= NSW


def bounds_of(value: Value, target: Target) -> tuple[int, int, bool]:
    """The bounds of a pure INT, and whether it is arithmetic that surely does not wrap."""
    op = value.op
    x, y = value.args[0], value.args[-1]
    if op is ops.PTRADD:
        is_inside = y.low >= 0 and y.high <= _size_of(x)
        if target.has_spare_bits and x.low > 0:
            return (1 if is_inside or value.flags & NSW else target.least), target.most, is_inside
        return target.least, target.most, is_inside and x.flags & NOT_NULL != 0
    if op is ops.SELECT:
        x = value.args[1]
        return min(x.low, y.low), max(x.high, y.high), False
    if x.type != ops.INT:
        if op.traits & ops.COMPARES:
            return 0, 1, False
        narrow = op is ops.FLOAT_TO_I32 or op is ops.FLOAT_TO_U32
        if narrow or (op is ops.FLOAT_TO_BITS and x.type == ops.F32):
            return MIN32, MAX32, False
        return target.least, target.most, False
    if op.traits & ops.COMPARES:
        outcome = compare(op, x, y)
        return (0, 1, False) if outcome < 0 else (outcome, outcome, False)
    least, most = limits_of(op, target)
    if op is ops.ADD or op is ops.ADD32:
        low, high = x.low + y.low, x.high + y.high
    elif op is ops.SUB or op is ops.SUB32:
        low, high = x.low - y.high, x.high - y.low
    elif op is ops.MUL or op is ops.MUL32:
        low, high = _product(x.low, x.high, y.low, y.high)
        if x is y:
            low = max(low, 0)
    elif op is ops.SHL or op is ops.SHL32:
        if y.low < 0 or y.high >= (target.xlen if op is ops.SHL else 32):
            return least, most, False
        low, high = _product(x.low, x.high, 1 << y.low, 1 << y.high)
    elif op is ops.ROTR or op is ops.ROTR32 or op is ops.BSWAP:
        return least, most, False
    elif op is ops.CLZ or op is ops.CTZ or op is ops.CPOP:
        return 0, target.xlen, False
    else:
        low, high = _narrow(op, x, y) if op.traits & ops.NARROW else _wide(op, x, y, target)
        return low, high, False
    if least <= low and high <= most:
        return low, high, True
    if value.flags & NSW and low <= most and high >= least:
        return max(low, least), min(high, most), False
    return least, most, False


def _size_of(pointer: Value) -> int:
    if isinstance(pointer, Slot):
        return pointer.size
    if isinstance(pointer, Symbol) and pointer.data is not None and not pointer.may_be_replaced():
        return pointer.data.size
    return 0


def _is_never_null(pointer: Value) -> bool:
    if pointer.op is ops.PTRADD and pointer.flags & NSW:
        pointer = pointer.args[0]
    return pointer.flags & NOT_NULL != 0


def compare(op: Op, x: Value, y: Value) -> int:
    """1 or 0 if the bounds decide a comparison of integers, or else -1.

    Sign extension keeps the unsigned order, so the answer is the same at every width.
    """
    if op is ops.EQ or op is ops.NE:
        if x.high < y.low or y.high < x.low or (y is ZERO and _is_never_null(x)):
            return int(op is ops.NE)
        return int(op is ops.EQ) if x is y or x.low == x.high == y.low == y.high else -1
    x_low, x_high, y_low, y_high = x.low, x.high, y.low, y.high
    if op is ops.LTU or op is ops.GEU:
        x_low, x_high = unsigned(x_low, x_high, MASK64)
        y_low, y_high = unsigned(y_low, y_high, MASK64)
    less = op is ops.LT or op is ops.LTU
    if x_high < y_low:
        return int(less)
    return int(not less) if x_low >= y_high or x is y else -1


def unsigned(low: int, high: int, mask: int) -> tuple[int, int]:
    if low >= 0:
        return low, high
    return (low & mask, high & mask) if high < 0 else (0, mask)


def _product(a: int, b: int, c: int, d: int) -> tuple[int, int]:
    if a >= 0 and c >= 0:
        return a * c, b * d
    ac, ad, bc, bd = a * c, a * d, b * c, b * d
    return min(min(ac, ad), min(bc, bd)), max(max(ac, ad), max(bc, bd))


def _narrow(op: Op, x: Value, y: Value) -> tuple[int, int]:
    if op.size:
        half = 1 << 8 * op.size - 1
        return (x.low, x.high) if fits(x, 8 * op.size) else (-half, half - 1)
    a, b = (x.low, x.high) if is_int32(x) else INT32
    c, d = (y.low, y.high) if is_int32(y) else INT32
    if op is ops.SHR32 or op is ops.DIVU32 or op is ops.REMU32:
        a, b = unsigned(a, b, MASK32)
        c, d = unsigned(c, d, MASK32)
    if op is ops.SHR32 or op is ops.SAR32:
        low, high = _shifted(a, b, c, d, 31)
    else:
        low, high = _divided(a, b, c, d, op is ops.DIV32 or op is ops.DIVU32)
    return (low, high) if high <= MAX32 else INT32


def _wide(op: Op, x: Value, y: Value, target: Target) -> tuple[int, int]:
    a, b, c, d = x.low, x.high, y.low, y.high
    if op is ops.AND and (a >= 0 or c >= 0):
        return 0, (d if a < 0 else b if c < 0 else min(b, d))
    if op is ops.AND or op is ops.OR or op is ops.XOR:
        span = 1 << max(max(b, ~a), max(d, ~c)).bit_length()
        if a >= 0 and c >= 0:
            return (max(a, c) if op is ops.OR else 0), span - 1
        return -span, span - 1
    if op is ops.SHR or op is ops.DIVU or op is ops.REMU or op is ops.MULHU:
        a, b = unsigned(a, b, target.mask)
        c, d = unsigned(c, d, target.mask)
    if op is ops.SHR or op is ops.SAR:
        low, high = _shifted(a, b, c, d, target.xlen - 1)
    elif op is ops.MULH or op is ops.MULHU:
        low, high = _product(a, b, c, d)
        low, high = low >> target.xlen, high >> target.xlen
    else:
        low, high = _divided(a, b, c, d, op is ops.DIV or op is ops.DIVU)
    return (low, high) if high <= target.most else (target.least, target.most)


def _shifted(a: int, b: int, c: int, d: int, longest: int) -> tuple[int, int]:
    if c < 0 or d > longest:
        c, d = 0, longest
    return min(a >> c, a >> d), max(b >> c, b >> d)


def _divided(a: int, b: int, c: int, d: int, wants_quotient: bool) -> tuple[int, int]:
    """Division by zero leaves the dividend as the remainder, and gives a quotient of all ones."""
    may_be_zero = c <= 0 <= d
    if not wants_quotient:
        largest = max(-a, b) if may_be_zero else max(-c, d) - 1
        return max(min(a, 0), -largest), min(max(b, 0), largest)
    if c < 0 or d <= 0:
        high = max(-a, b)
        low = max(-high, min(a, -b))
    else:
        c = max(c, 1)
        low = truncating_division(a, c if a < 0 else d)
        high = truncating_division(b, d if b < 0 else c)
    return (min(low, -1), max(high, -1)) if may_be_zero else (low, high)
