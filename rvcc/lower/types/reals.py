"""Floating point in every format, and its conversions.

A half is computed as a double, which has room to round any sum, product, quotient or root of
halves twice without harm. An fp128 goes to the routines that libgcc names.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import ONE, ZERO, Value, const, float_const
from rvcc.ir.ops import F32, F64, INT
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.types import bit_counting, floats, words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import FRACTION_BITS, Parts

_QUAD_BINARY: Final = {
    "fadd": "__addtf3", "fsub": "__subtf3", "fmul": "__multf3", "fdiv": "__divtf3",
}  # fmt: skip
# By width: libgcc's name for the format, libm's suffix, and the parts.
_MODES: Final = {32: "sf", 64: "df", 128: "tf"}
_SUFFIXES: Final = {32: "f", 64: "", 128: "l"}
_KINDS: Final = {16: [INT], 32: [F32], 64: [F64], 128: [INT, INT]}
_NAN: Final = float_const(F64, 0x7FF8 << 48)


class Real:
    """A half, float, double or fp128, by its width."""

    __slots__ = ("bits", "cx", "parts")

    def __init__(self, cx: Context, bits: int, parts: Parts) -> None:
        self.cx = cx
        self.bits = bits
        self.parts = parts

    @property
    def is_native(self) -> bool:
        return self.bits == 32 or self.bits == 64

    @property
    def bias(self) -> int:
        return (1 << self.bits - FRACTION_BITS[self.bits] - 2) - 1

    def encoding(self) -> Integer:
        parts = [floats.reinterpret(self.cx.build, INT, part) for part in self.parts]
        return Integer(self.cx, self.bits, parts)

    @staticmethod
    def decode(encoding: Integer) -> "Real":
        cx, kind = encoding.cx, _KINDS[encoding.bits][0]
        parts = [floats.reinterpret(cx.build, kind, part) for part in encoding.parts]
        return Real(cx, encoding.bits, parts)

    def power_of_two(self, exponent: int, negative: bool = False) -> "Real":
        """A constant of the same format; infinity if it is too large."""
        field = min(exponent, self.bias + 1) + self.bias
        number = int(negative) << self.bits - 1 | field << FRACTION_BITS[self.bits]
        return Real.decode(Integer(self.cx, self.bits, []).like(number))

    def unless(self, condition: Value, other: "Real") -> "Real":
        """`condition ? other : self`"""
        return Real(self.cx, self.bits, self.cx.choose(condition, other.parts, self.parts))

    def call(self, name: str, args: Parts, traits: int = known_functions.PURE) -> "Real":
        """The libm function of this format whose first argument is this."""
        cx, bits = self.cx, self.bits
        parts = cx.call_library(name + _SUFFIXES[bits], self.parts + args, _KINDS[bits], traits)
        return Real(cx, bits, parts)

    def power(self, exponent: Value) -> "Real":
        name = f"__powi{_MODES[self.bits]}2"
        parts = self.cx.call_library(name, [*self.parts, exponent], _KINDS[self.bits])
        return Real(self.cx, self.bits, parts)

    def apply(self, name: str, other: "Real") -> "Real":
        """Any of LLVM's binary instructions."""
        cx = self.cx
        if self.bits == 16:
            return self.convert(64).apply(name, other.convert(64)).convert(16)
        if name == "frem":
            return self.call("fmod", other.parts)
        if self.bits == 128:
            parts = cx.call_library(_QUAD_BINARY[name], self.parts + other.parts, [INT, INT])
            return Real(cx, 128, parts)
        return Real(cx, self.bits, [floats.binary(cx.build, name, self.parts[0], other.parts[0])])

    def compare(self, predicate: str, other: "Real") -> Value:
        cx, build = self.cx, self.cx.build
        if self.bits < 128:
            width = max(self.bits, 32)
            x, y = self.convert(width).parts[0], other.convert(width).parts[0]
            return floats.compare(build, predicate, x, y)
        # A double that compares with zero as the two do with each other.
        [order] = cx.call_library("__letf2", self.parts + other.parts, [INT])
        [unordered] = cx.call_library("__unordtf2", self.parts + other.parts, [INT])
        proxy = build.convert(ops.I32_TO_FLOAT, F64, order)
        proxy = build.select(words.wrap(build, 32, unordered), _NAN, proxy)
        return floats.compare(build, predicate, proxy, float_const(F64, 0))

    def convert(self, bits: int) -> "Real":
        cx, build = self.cx, self.cx.build
        if bits == self.bits:
            return self
        if self.bits == 16:
            single = cx.call_helper("half_to_float", self.parts, [F32], known_functions.PURE)
            return Real(cx, 32, single).convert(bits)
        if bits == 16:
            double = self._rounded_to_odd().convert(64).encoding()
            [half] = cx.call_helper("double_to_half", double.parts, [INT], known_functions.PURE)
            return Real(cx, 16, [half])
        if bits < 128 and self.bits < 128:
            return Real(cx, bits, [floats.to_kind(build, _KINDS[bits][0], self.parts[0])])
        name = f"__{'extend' if bits == 128 else 'trunc'}{_MODES[self.bits]}{_MODES[bits]}2"
        return Real(cx, bits, cx.call_library(name, self.parts, _KINDS[bits]))

    def _rounded_to_odd(self) -> "Real":
        """An fp128 that a double holds exactly, and that rounds to the same half."""
        if self.bits < 128:
            return self
        build = self.cx.build
        sticky = build.binary(ops.NE, self.parts[0], ZERO)
        return Real(self.cx, 128, [ZERO, build.binary(ops.OR, self.parts[1], sticky)])

    def to_integer(self, bits: int, is_signed: bool) -> Integer:
        cx = self.cx
        if self.bits == 16:
            return self.convert(32).to_integer(bits, is_signed)
        if self.is_native and bits <= 64:
            return Integer(cx, bits, [floats.to_word(cx.build, self.parts[0], bits, is_signed)])
        if bits > 128:
            return self._to_boxed(bits)
        width = 64 if bits <= 64 else 128
        name = f"__fix{'' if is_signed else 'uns'}{_MODES[self.bits]}{'di' if bits <= 64 else 'ti'}"
        parts = cx.call_library(name, self.parts, [INT] * (width // 64))
        return Integer(cx, width, parts).resize(bits)

    def _to_boxed(self, bits: int) -> Integer:
        """Shift the significand to where the exponent says. A boxed shift may go either way."""
        point, encoding = FRACTION_BITS[self.bits], self.encoding()
        magnitude = encoding & ~encoding.sign_bit()
        exponent = (magnitude >> encoding.like(point)).word()
        fraction = encoding & encoding.like((1 << point) - 1)
        significand = (fraction | encoding.like(1 << point)).resize(bits)
        distance = self.cx.build.binary(ops.SUB, exponent, const(self.bias + point))
        whole = significand << significand.like_word(distance)
        return whole.negated_by(encoding.sign_mask().resize(bits, True))

    @staticmethod
    def from_integer(x: Integer, bits: int, is_signed: bool) -> "Real":
        cx = x.cx
        if bits == 16:  # What a double would round is infinite as a half.
            return Real.from_integer(x, 64, is_signed).convert(16)
        if x.bits > 128:
            return _from_boxed(x, bits, is_signed)
        if x.bits <= 64 and bits <= 64:
            value = floats.from_word(cx.build, _KINDS[bits][0], x.parts[0], x.bits, is_signed)
            return Real(cx, bits, [value])
        whole = x.resize(64 if x.bits <= 64 else 128, is_signed)
        name = f"__float{'' if is_signed else 'un'}{'di' if x.bits <= 64 else 'ti'}{_MODES[bits]}"
        return Real(cx, bits, cx.call_library(name, whole.parts, _KINDS[bits]))


def _from_boxed(x: Integer, bits: int, is_signed: bool) -> Real:
    """Convert the leading 128 bits, with a sticky bit for the rest; then scale."""
    build = x.cx.build
    sign = x.sign_mask() if is_signed else x.like(0)
    magnitude = x.negated_by(sign)
    excess = build.binary(ops.SUB, bit_counting.length(magnitude), const(128))
    excess = build.select(build.binary(ops.LT, excess, ONE), ZERO, excess)
    distance = x.like_word(excess)
    leading = magnitude >> distance
    kept = leading.resize(128)
    kept |= kept.like_word((leading << distance).compare("ne", magnitude))
    encoding = Real.from_integer(kept, bits, False).call("ldexp", [excess]).encoding()
    return Real.decode(encoding | (sign.resize(bits) & encoding.sign_bit()))
