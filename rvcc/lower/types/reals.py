"""Floating point in every format, and its conversions.

A half is computed as a double, which has room to round any sum, product, quotient or root of
halves twice without harm. Any other format that is not native is *soft*: it goes to the routines
that libgcc names. On RV32 an fp128 is boxed, so those take it by reference, as the psABI says.
The calls are marked pure, and `ir.soft_float` folds them.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.copies import Place
from rvcc.ir.nodes import ONE, ZERO, Value, const, float_const
from rvcc.ir.ops import F32, F64, INT
from rvcc.lower.context import Context
from rvcc.lower.libcalls.known_functions import COPIES, FLOAT_MODES, INTEGER_MODES, PURE
from rvcc.lower.ops import memory
from rvcc.lower.types import bit_counting, floats, words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import FRACTION_BITS, Parts, limb_count

_SUFFIXES: Final = {32: "f", 64: "", 128: "l"}  # Of libm's names, by width.
# libgcc's routine for each predicate that no NaN satisfies, and how its result compares with zero.
_SOFT_PREDICATES: Final = {
    "oeq": ("eq", "eq"), "olt": ("lt", "slt"), "ole": ("le", "sle"), "ogt": ("gt", "sgt"),
    "oge": ("ge", "sge"), "ord": ("unord", "eq"),
}  # fmt: skip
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
        return _is_native(self.cx, self.bits)

    @property
    def bias(self) -> int:
        return (1 << self.bits - FRACTION_BITS[self.bits] - 2) - 1

    def encoding(self) -> Integer:
        parts = floats.to_limbs(self.cx.build, self.parts[0]) if self.is_native else self.parts
        return Integer(self.cx, self.bits, parts)

    @staticmethod
    def decode(encoding: Integer) -> "Real":
        cx, bits, parts = encoding.cx, encoding.bits, encoding.parts
        if _is_native(cx, bits):
            parts = [floats.from_limbs(cx.build, _kinds(cx, bits)[0], parts)]
        return Real(cx, bits, parts)

    def power_of_two(self, exponent: int, negative: bool = False) -> "Real":
        """A constant of the same format; infinity if it is too large."""
        field = min(exponent, self.bias + 1) + self.bias
        number = int(negative) << self.bits - 1 | field << FRACTION_BITS[self.bits]
        return Real.decode(Integer(self.cx, self.bits, []).like(number))

    def unless(self, condition: Value, other: "Real") -> "Real":
        """`condition ? other : self`"""
        return Real(self.cx, self.bits, self.cx.choose(condition, other.parts, self.parts))

    def call(self, name: str, others: "list[Real]", args: Parts, traits: int = PURE) -> "Real":
        """The libm function of this format that takes this, then `others`, then `args`."""
        name += _SUFFIXES[self.bits]
        return _compute(self.cx, self.bits, name, [self, *others], args, traits)

    def emulate(self, name: str, others: "list[Real]") -> "Real":
        """Call libm for what F and D do in line; never the program's function of that name."""
        if self.bits < 128:
            name = "rint" if name in ("nearbyint", "roundeven") else name  # There is one mode.
            if self.cx.symbols.hides(name + _SUFFIXES[self.bits]):
                name = f"__rvcc_{name}"
        return self.call(name, others, [])

    def power(self, exponent: Value) -> "Real":
        return _compute(self.cx, self.bits, f"__powi{FLOAT_MODES[self.bits]}2", [self], [exponent])

    def apply(self, name: str, other: "Real") -> "Real":
        """Any of LLVM's binary instructions."""
        cx, bits = self.cx, self.bits
        if bits == 16:
            return self.convert(64).apply(name, other.convert(64)).convert(16)
        if name == "frem":
            return self.call("fmod", [other], [])
        if self.is_native:
            return Real(cx, bits, [floats.binary(cx.build, name, self.parts[0], other.parts[0])])
        return _compute(cx, bits, f"__{name[1:]}{FLOAT_MODES[bits]}3", [self, other], [])

    def compare(self, predicate: str, other: "Real") -> Value:
        build = self.cx.build
        if self.bits == 16:
            return self.convert(32).compare(predicate, other.convert(32))
        if self.is_native:
            return floats.compare(build, predicate, self.parts[0], other.parts[0])
        if _is_native(self.cx, 64):
            # A double that compares with zero as the two do with each other.
            order, unordered = self._order("le", other), self._order("unord", other)
            proxy = build.convert(ops.I32_TO_FLOAT, F64, order)
            proxy = build.select(words.wrap(build, 32, unordered), _NAN, proxy)
            return floats.compare(build, predicate, proxy, float_const(F64, 0))
        if predicate in floats.OPPOSITES:
            return build.binary(ops.XOR, self.compare(floats.OPPOSITES[predicate], other), ONE)
        if predicate == "one":
            return build.binary(ops.OR, self.compare("olt", other), self.compare("ogt", other))
        if predicate == "false":
            return ZERO
        routine, relation = _SOFT_PREDICATES[predicate]
        order = words.wrap(build, 32, self._order(routine, other))
        return words.compare(build, relation, 32, order, ZERO)

    def _order(self, routine: str, other: "Real") -> Value:
        return _call(self.cx, f"__{routine}{FLOAT_MODES[self.bits]}2", [self, other], [], [INT])[0]

    def convert(self, bits: int) -> "Real":
        cx = self.cx
        if bits == self.bits:
            return self
        if self.bits == 16:
            single = cx.call_helper("half_to_float", self.parts, _kinds(cx, 32), PURE)
            return _returned(cx, 32, single).convert(bits)
        if bits == 16:
            double = self._rounded_to_odd().convert(64).encoding()
            return Real(cx, 16, cx.call_helper("double_to_half", double.parts, [INT], PURE))
        if self.is_native and _is_native(cx, bits):
            return Real(cx, bits, [floats.to_kind(cx.build, _kinds(cx, bits)[0], self.parts[0])])
        modes = FLOAT_MODES[self.bits] + FLOAT_MODES[bits]
        return _compute(
            cx, bits, f"__{'extend' if bits > self.bits else 'trunc'}{modes}2", [self], []
        )

    def _rounded_to_odd(self) -> "Real":
        """An fp128 that a double holds exactly, and that rounds to the same half."""
        if self.bits < 128:
            return self
        cx, whole = self.cx, self.encoding()
        low = whole.resize(64)
        sticky = low.compare("ne", low.like(0))
        if not _is_boxed(cx, 128):
            return Real(cx, 128, [ZERO, cx.build.binary(ops.OR, self.parts[1], sticky)])
        return Real.decode(whole & whole.like(-1 << 64) | whole.like_word(sticky) << whole.like(64))

    def to_integer(self, bits: int, is_signed: bool) -> Integer:
        cx, xlen = self.cx, self.cx.target.xlen
        if self.bits == 16:
            return self.convert(32).to_integer(bits, is_signed)
        if self.is_native and bits <= xlen:
            return Integer(cx, bits, [floats.to_word(cx.build, self.parts[0], bits, is_signed)])
        if _is_boxed(cx, bits):
            return self._to_boxed(max(bits, self.bits)).resize(bits)
        limbs = limb_count(cx.target, bits)
        modes = FLOAT_MODES[self.bits] + INTEGER_MODES[limbs * xlen]
        parts = _call(cx, f"__fix{'' if is_signed else 'uns'}{modes}", [self], [], [INT] * limbs)
        return Integer(cx, limbs * xlen, parts).resize(bits)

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
        if _is_boxed(cx, x.bits):
            return _from_boxed(x, bits, is_signed)
        if x.bits <= x.xlen and _is_native(cx, bits):
            value = floats.from_word(cx.build, _kinds(cx, bits)[0], x.parts[0], x.bits, is_signed)
            return Real(cx, bits, [value])
        whole = x.resize(x.limb_count() * x.xlen, is_signed)
        modes = INTEGER_MODES[whole.bits] + FLOAT_MODES[bits]
        return _compute(cx, bits, f"__float{'' if is_signed else 'un'}{modes}", [], whole.parts)


def _is_native(cx: Context, bits: int) -> bool:
    return 32 <= bits <= cx.target.flen


def _is_boxed(cx: Context, bits: int) -> bool:
    return bits > 2 * cx.target.xlen


def _kinds(cx: Context, bits: int) -> list[int]:
    """Of the parts of a format that is not boxed."""
    if _is_native(cx, bits):
        return [F64 if bits == 64 else F32]
    return [INT] * limb_count(cx.target, bits)


def _call(
    cx: Context, name: str, reals: list[Real], args: Parts, results: list[int], traits: int = PURE,
    result_box: Value | None = None,
) -> Parts:  # fmt: skip
    """A routine may write to what it is given by reference, so it is given a copy."""
    sent = [] if result_box is None else [result_box]
    for real in reals:
        if _is_boxed(cx, real.bits):
            sent.append(cx.new_limbs(real.bits))
            memory.copy(cx, Place(sent[-1]), Place(real.parts[0]), const(real.bits // 8))
            traits = COPIES
        else:
            sent += real.parts
    return cx.call_library(name, sent + args, results, traits)


def _compute(
    cx: Context, bits: int, name: str, reals: list[Real], args: Parts, traits: int = PURE
) -> Real:
    """Call a routine that gives a number of this format."""
    if not _is_boxed(cx, bits):
        return _returned(cx, bits, _call(cx, name, reals, args, _kinds(cx, bits), traits))
    box = cx.new_limbs(bits)
    _call(cx, name, reals, args, [], COPIES, box)
    return Real(cx, bits, [box])


def _returned(cx: Context, bits: int, results: Parts) -> Real:
    """The psABI leaves the bits of a register above a soft float undefined."""
    if bits == 32 and results[0].type == INT:
        results = [words.wrap(cx.build, 32, results[0])]
    return Real(cx, bits, results)


def _from_boxed(x: Integer, bits: int, is_signed: bool) -> Real:
    """Convert the leading bits, with a sticky bit for the rest; then scale."""
    build, width = x.cx.build, max(2 * x.xlen, bits)
    x = x.resize(max(x.bits, width), is_signed)
    sign = x.sign_mask() if is_signed else x.like(0)
    magnitude = x.negated_by(sign)
    excess = build.binary(ops.SUB, bit_counting.length(magnitude), const(width))
    excess = build.select(build.binary(ops.LT, excess, ONE), ZERO, excess)
    distance = x.like_word(excess)
    leading = magnitude >> distance
    kept = leading.resize(width)
    kept |= kept.like_word((leading << distance).compare("ne", magnitude))
    if _is_boxed(x.cx, width):  # Each half is converted exactly, so only their sum is rounded.
        low, high = [
            Real.from_integer(half.resize(64), bits, False)
            for half in (kept, kept >> kept.like(64))
        ]
        real = high.apply("fmul", high.power_of_two(64)).apply("fadd", low)
    else:
        real = Real.from_integer(kept, bits, False)
    encoding = _scaled_up(real, excess).encoding()
    return Real.decode(encoding | (sign.resize(bits) & encoding.sign_bit()))


def _scaled_up(x: Real, exponent: Value) -> Real:
    """x * 2**exponent, where x is at least 1 or the exponent is 0. It may be infinite."""
    cx, build = x.cx, x.cx.build
    infinite = const(x.bias + 1)
    exponent = build.select(build.binary(ops.LT, exponent, infinite), exponent, infinite)
    field = Integer(cx, x.bits, []).like_word(build.binary(ops.ADD, exponent, const(x.bias)))
    return x.apply("fmul", Real.decode(field << field.like(FRACTION_BITS[x.bits])))
