"""Integers of any width behind one interface, so that each algorithm is written once.

A word is `words`' business and a pair `pairs`'. A boxed integer goes to the loops of support.c.
Beyond a word, every signed operation is made from unsigned ones.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT
from rvcc.lower import constants, library, memory, pairs, words
from rvcc.lower.context import Context
from rvcc.lower.shapes import Operand, Parts

# Whether a bit is set where both operands have it, and where just one has.
_LOGIC: Final = {"and": (-1, 0), "or": (-1, -1), "xor": (0, -1)}


class Integer:
    """Its operators emit code, wrap at `bits`, and read their operands as unsigned."""

    __slots__ = ("bits", "cx", "parts")

    def __init__(self, cx: Context, bits: int, parts: Parts) -> None:
        self.cx = cx
        self.bits = bits
        self.parts = parts

    @staticmethod
    def of(cx: Context, operand: Operand) -> "Integer":
        """The bits of an integer, a pointer, a half or an fp128."""
        return Integer(cx, operand.type.bits, operand.parts)

    def like(self, number: int) -> "Integer":
        """A constant of the same width."""
        return Integer(self.cx, self.bits, constants.integer(self.cx, self.bits, number))

    def like_word(self, word: Value) -> "Integer":
        """An unsigned 64-bit value at the same width."""
        return Integer(self.cx, 64, [word]).resize(self.bits)

    def word(self) -> Value:
        """The low 64 bits, zero-extended."""
        return self.resize(64).parts[0]

    def sign_bit(self) -> "Integer":
        return self.like(1 << self.bits - 1)

    def is_negative(self) -> Value:
        build = self.cx.build
        if self.bits <= 64:
            return words.compare(build, "slt", self.bits, self.parts[0], ZERO)
        top = self._limb(self._count() - 1)
        return build.binary(ops.SHR, top, const((self.bits - 1) % 64))

    def sign_mask(self) -> "Integer":
        """All ones if it is negative, or else zero."""
        if self.bits <= 64:
            return self.apply("ashr", self.like(self.bits - 1))
        return self.like(0) - self.like_word(self.is_negative())

    def negated_by(self, mask: "Integer") -> "Integer":
        """Negated if the mask is all ones, and unchanged if it is zero."""
        return (self ^ mask) - mask

    def unless(self, condition: Value, other: "Integer") -> "Integer":
        return Integer(self.cx, self.bits, self.cx.choose(condition, other.parts, self.parts))

    def __add__(self, other: "Integer") -> "Integer":
        return self.apply("add", other)

    def __sub__(self, other: "Integer") -> "Integer":
        return self.apply("sub", other)

    def __mul__(self, other: "Integer") -> "Integer":
        return self.apply("mul", other)

    def __and__(self, other: "Integer") -> "Integer":
        return self.apply("and", other)

    def __or__(self, other: "Integer") -> "Integer":
        return self.apply("or", other)

    def __xor__(self, other: "Integer") -> "Integer":
        return self.apply("xor", other)

    def __lshift__(self, other: "Integer") -> "Integer":
        return self.apply("shl", other)

    def __rshift__(self, other: "Integer") -> "Integer":
        return self.apply("lshr", other)

    def __invert__(self) -> "Integer":
        return self ^ self.like(-1)

    def apply(self, name: str, other: "Integer") -> "Integer":
        """Any of LLVM's binary instructions."""
        cx, bits = self.cx, self.bits
        if bits <= 64:
            result = words.binary(cx.build, name, bits, self.parts[0], other.parts[0])
            return Integer(cx, bits, [result])
        if name == "ashr":
            sign = self.sign_mask()
            return ((self ^ sign) >> other) ^ sign
        if name == "sdiv" or name == "srem":
            sign, other_sign = self.sign_mask(), other.sign_mask()
            magnitude = self.negated_by(sign).apply("u" + name[1:], other.negated_by(other_sign))
            return magnitude.negated_by(sign if name == "srem" else sign ^ other_sign)
        if bits <= 128:
            return self._trimmed(pairs.binary(cx, name, self.parts, other.parts))
        return self._trimmed([self._apply_boxed(name, other)])

    def _apply_boxed(self, name: str, other: "Integer") -> Value:
        cx = self.cx
        result, x, y = cx.new_limbs(self.bits), self.parts[0], other.parts[0]
        count = const(self._count())
        if name in _LOGIC:
            both, one = _LOGIC[name]
            cx.call_helper("wide_logic", [result, x, y, count, const(both), const(one)], [])
        elif name == "add" or name == "sub":
            cx.call_helper("wide_add", [result, x, y, count, const(-1 if name == "sub" else 0)], [])
        elif name == "mul":
            cx.call_helper("wide_multiply", [result, x, y, count], [])
        elif name == "shl" or name == "lshr":
            distance = other.word()
            if name == "shl":
                distance = cx.build.binary(ops.SUB, ZERO, distance)
            cx.call_helper("wide_shift", [result, x, count, distance], [])
        else:
            remainder = cx.new_limbs(self.bits)
            cx.call_helper("wide_divide", [result, remainder, x, y, count], [])
            return result if name == "udiv" else remainder
        return result

    def compare(self, predicate: str, other: "Integer") -> Value:
        cx, build = self.cx, self.cx.build
        if self.bits <= 64:
            return words.compare(build, predicate, self.bits, self.parts[0], other.parts[0])
        if predicate[0] == "s":
            sign = self.sign_bit()
            return (self ^ sign).compare("u" + predicate[1:], other ^ sign)
        op, reverses = words.PREDICATES[predicate]
        x, y = (other.parts, self.parts) if reverses else (self.parts, other.parts)
        tests_equality = op is ops.EQ or op is ops.NE
        if self.bits <= 128:
            holds = pairs.is_equal(build, x, y) if tests_equality else pairs.is_below(build, x, y)
        else:
            [order] = cx.call_helper(
                "wide_compare", [*x, *y, const(self._count())], [INT], library.READS
            )
            holds = build.binary(ops.EQ if tests_equality else ops.LT, order, ZERO)
        return holds if op is ops.EQ or op is ops.LTU else build.binary(ops.XOR, holds, ONE)

    def resize(self, bits: int, is_signed: bool = False) -> "Integer":
        cx, build, own = self.cx, self.cx.build, self.bits
        if bits == own:
            return self
        if bits <= 64:
            word = words.resize(build, self._limb(0), min(own, 64), bits, is_signed)
            return Integer(cx, bits, [word])
        result = Integer(cx, bits, [])
        if own <= 64 and bits <= 128:
            low = words.resize(build, self.parts[0], own, 64, is_signed)
            high = build.binary(ops.SAR, low, const(63)) if is_signed else ZERO
            return result._trimmed([low, high])
        if is_signed and bits > own:
            sign = result.like(1 << own - 1)
            return (self.resize(bits) ^ sign) - sign
        if bits <= 128:
            return result._trimmed([self._limb(0), self._limb(1)])
        box = cx.new_limbs(bits)
        memory.clear(cx, box, 8 * result._count())
        if own > 128:
            memory.copy(cx, box, self.parts[0], const(8 * min(self._count(), result._count())))
        else:
            limbs = self.parts if own > 64 else [self.word()]
            memory.store_limbs(build, box, 0, 8 * len(limbs), limbs)
        return result._trimmed([box])

    def _count(self) -> int:
        return (self.bits + 63) // 64

    def _limb(self, index: int) -> Value:
        if self.bits <= 128:
            return self.parts[index]
        return self.cx.build.load(ops.LOAD64, self.parts[0], 8 * index)

    def _trimmed(self, parts: Parts) -> "Integer":
        """An integer of this width, from fresh limbs whose excess bits may be anything."""
        if self.bits <= 128:
            parts = [parts[0], words.mask(self.cx.build, self.bits - 64, parts[1])]
        else:
            memory.clear_excess(self.cx.build, parts[0], self.bits)
        return Integer(self.cx, self.bits, parts)

    # Counting and reversing bits

    def length(self) -> Value:
        """The number of bits up to the highest one."""
        build = self.cx.build
        if self.bits > 128:
            return self._measure("wide_length")
        if self.bits <= 64:
            return _length(self.cx, self.word(), self.bits)
        low, high = self.parts
        top = _length(self.cx, build.select(high, high, low), 64)
        return build.binary(ops.ADD, top, build.select(high, const(64), ZERO))

    def count_ones(self) -> Value:
        if self.bits > 128:
            return self._measure("wide_count_ones")
        if self.bits <= 64:
            return _count_ones(self.cx, self.word())
        low, high = [_count_ones(self.cx, limb) for limb in self.parts]
        return self.cx.build.binary(ops.ADD, low, high)

    def _measure(self, helper: str) -> Value:
        return self.cx.call_helper(
            helper, [*self.parts, const(self._count())], [INT], library.READS
        )[0]

    def reversed(self, unit: int) -> "Integer":
        """With its bits in reverse order (`unit` is 1), or its bytes (8)."""
        cx = self.cx
        if self.bits <= 64:
            width = 1 << (self.bits - 1).bit_length()
            whole = Integer(cx, 64, [_reverse(cx, self.word(), width, unit)])
        elif self.bits <= 128:
            width = 128
            whole = Integer(cx, 128, [_reverse(cx, limb, 64, unit) for limb in self.parts[::-1]])
        else:
            width = 64 * self._count()
            whole = Integer(cx, width, [cx.new_limbs(width)])
            arguments = [*whole.parts, *self.parts, const(self._count()), const(int(unit == 1))]
            cx.call_helper("wide_reverse", arguments, [])
        if width > self.bits:
            whole >>= whole.like(width - self.bits)
        return whole.resize(self.bits)


def _stripes(width: int, bits: int = 64) -> int:
    """Runs of `width` ones and zeros in turn, ones lowest."""
    return ((1 << bits) - 1) // ((1 << width) + 1)


def _length(cx: Context, x: Value, bits: int) -> Value:
    """RV64GC cannot count leading zeros, but its conversion to a double must."""
    build = cx.build
    if bits > 52:
        # With the bit under the highest cleared, rounding cannot reach the exponent.
        under = build.binary(ops.XOR, build.binary(ops.SHR, x, ONE), const(-1))
        real = build.convert(ops.U64_TO_FLOAT, ops.F64, build.binary(ops.AND, x, under))
        real = build.binary(ops.FADD, real, constants.real(ops.F64, 0.5))
        bias = 1022
    else:
        odd = build.binary(ops.OR, build.binary(ops.SHL, x, ONE), ONE)
        real = build.convert(ops.I64_TO_FLOAT, ops.F64, odd)
        bias = 1023
    exponent = build.binary(ops.SHR, build.convert(ops.FLOAT_TO_BITS, INT, real), const(52))
    return _at_most(cx, build.binary(ops.ADD, exponent, const(-bias)), bits)


def _count_ones(cx: Context, x: Value) -> Value:
    """Sum the bits in twos, fours and eights; a product then sums the bytes into the highest."""
    word = Integer(cx, 64, [x])
    twos, fours, eights = [word.like(_stripes(width)) for width in (1, 2, 4)]
    word -= (word >> word.like(1)) & twos
    word = (word & fours) + ((word >> word.like(2)) & fours)
    word = (word + (word >> word.like(4))) & eights
    return _at_most(cx, ((word * word.like(0x0101_0101_0101_0101)) >> word.like(56)).parts[0], 64)


def _at_most(cx: Context, count: Value, most: int) -> Value:
    if count.id == cx.function.value_count - 1:
        count.low, count.high = max(count.low, 0), min(count.high, most)
    return count


def _reverse(cx: Context, x: Value, width: int, unit: int) -> Value:
    """Swap neighbouring groups of `unit` bits, then of twice that, up to the halves of `width`."""
    word = Integer(cx, 64, [x])
    while unit < width:
        mask, distance = word.like(_stripes(unit, width)), word.like(unit)
        word = ((word & mask) << distance) | ((word >> distance) & mask)
        unit *= 2
    return word.parts[0]
