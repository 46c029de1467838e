"""What each op on floats computes, as RISC-V defines it. A float is held as its unsigned bits."""

import math
import operator
import struct
from fractions import Fraction

from rvcc.ir import ops
from rvcc.ir.ops import F32, F64

from .integers import MASK32, signed

BITS = {F32: 32, F64: 64}
_LAYOUTS = {F32: struct.Struct("<f"), F64: struct.Struct("<d")}
_CANONICAL_NAN = {F32: 0x7FC << 20, F64: 0x7FF8 << 48}
_MASK64 = (1 << 64) - 1


def decode(kind, bits):
    return _LAYOUTS[kind].unpack(bits.to_bytes(BITS[kind] // 8, "little"))[0]


def encode(kind, number):
    """The nearest value of a type to a float, an integer or a fraction."""
    if number != number:
        return _CANONICAL_NAN[kind]
    try:
        nearest = float(number)
        # Rounding to an odd double first keeps the second rounding from going the wrong way.
        if kind == F32 and nearest != number and encode(F64, nearest) % 2 == 0:
            nearest = math.nextafter(nearest, math.inf if number > nearest else -math.inf)
        return int.from_bytes(_LAYOUTS[kind].pack(nearest), "little")
    except OverflowError:
        return encode(kind, math.inf if number > 0 else -math.inf)


def _divide(x, y):
    return x / y if y else x * math.copysign(math.inf, y)


def _fuse(x, y, z):
    if not (math.isfinite(x) and math.isfinite(y)):
        return x * y + z
    if not math.isfinite(z):
        return z
    return Fraction(x) * Fraction(y) + Fraction(z) or x * y + z  # A zero has a sign.


def _extreme(choose):
    """It ignores a NaN, and takes -0 to be below 0."""

    def compute(*numbers):
        ordered = [each for each in numbers if each == each]
        return choose(ordered, key=lambda each: (each, math.copysign(1, each)), default=math.nan)

    return compute


def _truncation(bits, is_signed):
    low = -(1 << bits - 1) if is_signed else 0
    high = low + (1 << bits) - 1
    return lambda x: signed(low if x < low else int(x) if x < high else high, bits)


_ON_NUMBERS = {
    ops.FADD: operator.add,
    ops.FSUB: operator.sub,
    ops.FMUL: operator.mul,
    ops.FDIV: _divide,
    ops.FMIN: _extreme(min),
    ops.FMAX: _extreme(max),
    ops.FMA: _fuse,
    ops.FSQRT: lambda x: math.sqrt(x) if x >= 0 else math.nan,
    ops.FEQ: operator.eq,
    ops.FLT: operator.lt,
    ops.FLE: operator.le,
    ops.I32_TO_FLOAT: lambda x: signed(x, 32),
    ops.U32_TO_FLOAT: lambda x: x & MASK32,
    ops.I64_TO_FLOAT: lambda x: x,
    ops.U64_TO_FLOAT: lambda x: x & _MASK64,
    ops.FLOAT_TO_I32: _truncation(32, True),
    ops.FLOAT_TO_U32: _truncation(32, False),
    ops.FLOAT_TO_I64: _truncation(64, True),
    ops.FLOAT_TO_U64: _truncation(64, False),
    ops.FLOAT_TO_FLOAT: lambda x: x,
}
# These keep a NaN's payload. The first argument is the sign bit of the float's type.
_ON_BITS = {
    ops.FNEG: lambda sign, x: x ^ sign,
    ops.FABS: lambda sign, x: x & ~sign,
    ops.FCOPYSIGN: lambda sign, x, y: x & ~sign | y & sign,
    ops.FLOAT_TO_BITS: lambda sign, x: x - 2 * (x & sign),
    ops.BITS_TO_FLOAT: lambda sign, x: x % (2 * sign),
}
OPERATIONS = _ON_NUMBERS.keys() | _ON_BITS.keys()


def evaluate(value, operands):
    source, target = value.args[0].type, value.type
    if value.op in _ON_BITS:
        return _ON_BITS[value.op](1 << BITS[source if source in BITS else target] - 1, *operands)
    if source in BITS:
        operands = [decode(source, each) for each in operands]
    result = _ON_NUMBERS[value.op](*operands)
    return encode(target, result) if target in BITS else result
