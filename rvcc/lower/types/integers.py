"""Integers of any width behind one interface, so that each algorithm is written once.

`words` handles integers of one register, and `pairs` those of two. Wider ones are boxed, and go to
the unsigned routines of runtime/support.c.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.copies import Place
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.ops import memory
from rvcc.lower.types import pairs, words
from rvcc.lower.types.integer_constants import integer_constant
from rvcc.lower.types.legal_types import Operand, Parts

# Whether a bit is set where both operands have it, and where just one has.
_LOGIC: Final = {"and": (-1, 0), "or": (-1, -1), "xor": (0, -1)}


class Integer:
    """Its operators emit code, wrap at `bits`, and read their operands as unsigned."""

    __slots__ = ("bits", "cx", "parts", "xlen")

    def __init__(self, cx: Context, bits: int, parts: Parts) -> None:
        self.cx = cx
        self.xlen = cx.target.xlen
        self.bits = bits
        self.parts = parts

    @staticmethod
    def of(cx: Context, operand: Operand) -> "Integer":
        """The bits of an integer, a pointer or a floating-point number that is not native."""
        return Integer(cx, operand.type.bits, operand.parts)

    def like(self, number: int) -> "Integer":
        """A constant of the same width."""
        return Integer(self.cx, self.bits, integer_constant(self.cx, self.bits, number))

    def like_word(self, word: Value) -> "Integer":
        """An unsigned register value at the same width."""
        return Integer(self.cx, self.xlen, [word]).resize(self.bits)

    def word(self) -> Value:
        """The low XLEN bits, zero-extended."""
        return self.resize(self.xlen).parts[0]

    def number(self) -> int | None:
        """Its unsigned value, if it is an unboxed constant."""
        if any(part.op is not ops.CONST for part in self.parts):
            return None
        low, high = self.parts[0].imm, self.parts[-1].imm
        return (high << self.xlen | low % (1 << self.xlen)) % (1 << self.bits)

    def sign_bit(self) -> "Integer":
        return self.like(1 << self.bits - 1)

    def is_negative(self) -> Value:
        build = self.cx.build
        if self.bits <= self.xlen:
            return words.compare(build, "slt", self.bits, self.parts[0], ZERO)
        top = self._limb(self.limb_count() - 1)
        return build.binary(ops.SHR, top, const((self.bits - 1) % self.xlen))

    def sign_mask(self) -> "Integer":
        """All ones if it is negative, or else zero."""
        if self.bits <= 2 * self.xlen:
            return self.apply("ashr", self.like(self.bits - 1))
        return self.like(0) - self.like_word(self.is_negative())

    def negated_by(self, mask: "Integer") -> "Integer":
        """Negated if the mask is all ones, and unchanged if it is zero."""
        return (self ^ mask) - mask

    def unless(self, condition: Value, other: "Integer") -> "Integer":
        """`condition ? other : self`"""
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
        if bits <= self.xlen:
            result = words.binary(cx.build, name, bits, self.parts[0], other.parts[0])
            return Integer(cx, bits, [result])
        if bits <= 2 * self.xlen:
            is_signed = name in ("ashr", "sdiv", "srem")
            return self._trimmed(
                pairs.binary(cx, name, self._pair(is_signed), other._pair(is_signed))
            )
        if name == "ashr":
            sign = self.sign_mask()
            return ((self ^ sign) >> other) ^ sign
        if name == "sdiv" or name == "srem":
            sign, other_sign = self.sign_mask(), other.sign_mask()
            magnitude = self.negated_by(sign).apply("u" + name[1:], other.negated_by(other_sign))
            return magnitude.negated_by(sign if name == "srem" else sign ^ other_sign)
        return self._trimmed([self._apply_boxed(name, other)])

    def _apply_boxed(self, name: str, other: "Integer") -> Value:
        cx = self.cx
        result, x, y = cx.new_limbs(self.bits), self.parts[0], other.parts[0]
        count = const(self.limb_count())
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
        build = self.cx.build
        if self.bits <= self.xlen:
            return words.compare(build, predicate, self.bits, self.parts[0], other.parts[0])
        op, reverses = words.PREDICATES[predicate]
        x, y = (other, self) if reverses else (self, other)
        is_signed = predicate[0] == "s"
        if op is ops.EQ or op is ops.NE:
            holds = x._equals(y)
        elif self.bits <= 2 * self.xlen:
            order = ops.LT if is_signed else ops.LTU
            holds = pairs.is_less(build, order, x._pair(is_signed), y._pair(is_signed))
        else:
            if is_signed:
                sign = self.sign_bit()
                x, y = x ^ sign, y ^ sign
            holds = build.binary(ops.LT, x._order(y), ZERO)
        return holds if op in (ops.EQ, ops.LT, ops.LTU) else build.binary(ops.XOR, holds, ONE)

    def _equals(self, other: "Integer") -> Value:
        if self.bits <= 2 * self.xlen:
            return pairs.is_equal(self.cx.build, self.parts, other.parts)
        return self.cx.build.binary(ops.EQ, self._order(other), ZERO)

    def _order(self, other: "Integer") -> Value:
        arguments = [*self.parts, *other.parts, const(self.limb_count())]
        return self.cx.call_helper("wide_compare", arguments, [INT], known_functions.READS)[0]

    def resize(self, bits: int, is_signed: bool = False) -> "Integer":
        cx, build, own = self.cx, self.cx.build, self.bits
        if bits == own:
            return self
        if bits <= self.xlen:
            word = words.resize(build, self._limb(0), min(own, self.xlen), bits, is_signed)
            return Integer(cx, bits, [word])
        result = Integer(cx, bits, [])
        if own <= self.xlen and bits <= 2 * self.xlen:
            low = words.resize(build, self.parts[0], own, self.xlen, is_signed)
            high = build.binary(ops.SAR, low, const(self.xlen - 1)) if is_signed else ZERO
            return result._trimmed([low, high])
        if own <= 2 * self.xlen and bits <= 2 * self.xlen:
            return result._trimmed(self._pair(is_signed))
        if is_signed and bits > own:
            sign = result.like(1 << own - 1)
            return (self.resize(bits) ^ sign) - sign
        if bits <= 2 * self.xlen:
            return result._trimmed([self._limb(0), self._limb(1)])
        box = cx.new_limbs(bits)
        memory.clear(cx, box, self.cx.target.word * result.limb_count())
        if own > 2 * self.xlen:
            common = min(self.limb_count(), result.limb_count())
            memory.copy(cx, Place(box), Place(self.parts[0]), const(cx.target.word * common))
        else:
            limbs = self.parts if own > self.xlen else [self.word()]
            memory.store_limbs(build, box, 0, self.cx.target.word * len(limbs), limbs)
        return result._trimmed([box])

    def limb_count(self) -> int:
        return (self.bits + self.xlen - 1) // self.xlen

    def _pair(self, is_signed: bool) -> Parts:
        """Extended to two registers."""
        low, high = self.parts
        if is_signed:
            high = words.extend_sign(self.cx.build, self.bits - self.xlen, high)
        return [low, high]

    def _limb(self, index: int) -> Value:
        if self.bits <= 2 * self.xlen:
            return self.parts[index]
        return words.load(self.cx.build, self.parts[0], self.cx.target.word * index)

    def _trimmed(self, parts: Parts) -> "Integer":
        """An integer of this width, from fresh limbs whose excess bits may be anything."""
        if self.bits <= 2 * self.xlen:
            parts = [parts[0], words.mask(self.cx.build, self.bits - self.xlen, parts[1])]
        else:
            memory.clear_excess(self.cx.build, parts[0], self.bits)
        return Integer(self.cx, self.bits, parts)
