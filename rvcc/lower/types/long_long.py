"""i64 where it is a pair: the idioms of C's `long long` that need less than the general code.

An operand that is only an extended word is divided or compared as one. A constant divisor becomes
a product with its reciprocal (Granlund and Montgomery, 1994), which `magic-division` cannot do,
since it would see only a call.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import ZERO, Value
from rvcc.lower.types import pairs
from rvcc.lower.types.integers import Integer
from rvcc.support.bits import sign_extend
from rvcc.target.tuning import SIZE

BITS: Final = 64
_DIVISIONS: Final = ("sdiv", "udiv", "srem", "urem")


def applies_to(x: Integer) -> bool:
    return x.xlen < x.bits == BITS


def compare(predicate: str, x: Integer, y: Integer) -> Value:
    """Sign extension keeps both orders."""
    if _are_signed_words(x, y):
        x, y = x.resize(x.xlen), y.resize(x.xlen)
    return x.compare(predicate, y)


def binary(name: str, x: Integer, y: Integer) -> Integer:
    number = y.number() or 0
    if name == "mul" and number.bit_count() == 1:
        return x << x.like(number.bit_length() - 1)
    if name not in _DIVISIONS:
        return x.apply(name, y)
    is_signed = name[0] == "s"
    if x.parts[1] is ZERO and y.parts[1] is ZERO:
        return x.resize(x.xlen).apply("u" + name[1:], y.resize(x.xlen)).resize(BITS)
    # The lowest word divided by -1 is not a word.
    if _are_signed_words(x, y) and (name == "srem" or (name == "sdiv" and y.parts[1] is ZERO)):
        return x.resize(x.xlen).apply(name, y.resize(x.xlen)).resize(BITS, True)
    signed = sign_extend(number, BITS) if is_signed else number
    divisor = abs(signed)
    if divisor < 2 or (divisor.bit_count() > 1 and x.cx.function.tuning is SIZE):
        return x.apply(name, y)
    if name == "urem" and divisor.bit_count() == 1:
        return x & x.like(divisor - 1)
    quotient = _signed_quotient(x, divisor) if is_signed else _unsigned_quotient(x, divisor)
    if name.endswith("div"):
        return quotient if signed > 0 else x.like(0) - quotient
    if divisor <= 1 << x.xlen - is_signed:  # The remainder is a word.
        x, quotient = x.resize(x.xlen), quotient.resize(x.xlen)
    return (x - quotient * x.like(divisor)).resize(BITS, is_signed)


def _are_signed_words(x: Integer, y: Integer) -> bool:
    return all(pairs.is_signed_word(x.cx.build, each.parts) for each in (x, y))


def _signed_quotient(x: Integer, divisor: int) -> Integer:
    length = (divisor - 1).bit_length()
    sign = x.sign_mask()
    if divisor.bit_count() == 1:
        return (x + (sign & x.like(divisor - 1))).apply("ashr", x.like(length))
    reciprocal = x.like((1 << BITS - 1 + length) // divisor + 1)
    high = high_product(x, reciprocal, False) - (sign & reciprocal)
    return high.apply("ashr", x.like(length - 1)) + x.like_word(x.is_negative())


def _unsigned_quotient(x: Integer, divisor: int) -> Integer:
    length = (divisor - 1).bit_length()
    if divisor.bit_count() == 1:
        return x >> x.like(length)
    power = 1 << BITS - 1 + length
    if -power % divisor <= 1 << length - 1:
        return high_product(x, x.like(power // divisor + 1), False) >> x.like(length - 1)
    # The reciprocal needs 65 bits. Its top bit adds `x`, which is halved so as not to overflow.
    high = high_product(x, x.like(2 * power // divisor + 1), False)
    return (((x - high) >> x.like(1)) + high) >> x.like(length - 1)


def high_product(x: Integer, y: Integer, is_signed: bool) -> Integer:
    """The upper half of the exact product. No sum here overflows a pair."""
    build = x.cx.build

    def product(a: Value, b: Value) -> Integer:
        return Integer(x.cx, BITS, [build.binary(ops.MUL, a, b), build.binary(ops.MULHU, a, b)])

    (a, b), (c, d) = x.parts, y.parts
    middle = product(b, c) + x.like_word(build.binary(ops.MULHU, a, c))
    other = product(a, d) + x.like_word(middle.parts[0])
    high = product(b, d) + x.like_word(middle.parts[1]) + x.like_word(other.parts[1])
    return high - (x.sign_mask() & y) - (y.sign_mask() & x) if is_signed else high
