"""Counting and reversing the bits of an integer, with the instructions of Zbb or without."""

from rvcc.ir import ops
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.ir.ops import INT
from rvcc.lower import constants
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.types.integers import Integer


def length(x: Integer) -> Value:
    """The number of bits up to the highest one."""
    build = x.cx.build
    if x.bits > 2 * x.xlen:
        return _measure(x, "wide_length")
    if x.bits <= x.xlen:
        return _length(x.cx, x.word(), x.bits)
    low, high = x.parts
    top = _length(x.cx, build.select(high, high, low), x.xlen)
    return build.binary(ops.ADD, top, build.select(high, const(x.xlen), ZERO))


def leading_zeros(x: Integer) -> Value:
    build = x.cx.build
    if x.bits <= x.xlen and x.cx.target.has("zbb"):
        return build.binary(ops.ADD, build.unary(ops.CLZ, x.word()), const(x.bits - x.xlen))
    return build.binary(ops.SUB, const(x.bits), length(x))


def trailing_zeros(x: Integer) -> Value:
    build = x.cx.build
    if x.bits <= x.xlen and x.cx.target.has("zbb"):
        stop = const(x.cx.target.wrap(1 << x.bits))
        return build.unary(ops.CTZ, build.binary(ops.OR, x.parts[0], stop))
    return length((x - x.like(1)) & ~x)


def count_ones(x: Integer) -> Value:
    if x.bits > 2 * x.xlen:
        return _measure(x, "wide_count_ones")
    if x.bits <= x.xlen:
        return _count_ones(x.cx, x.word(), x.bits)
    low, high = [_count_ones(x.cx, limb, x.xlen) for limb in x.parts]
    return x.cx.build.binary(ops.ADD, low, high)


def _measure(x: Integer, helper: str) -> Value:
    return x.cx.call_helper(
        helper, [*x.parts, const(x.limb_count())], [INT], known_functions.READS
    )[0]


def reverse(x: Integer, unit: int) -> Integer:
    """With its bits in reverse order (`unit` is 1), or its bytes (8)."""
    cx = x.cx
    if x.bits <= x.xlen:
        width = x.xlen if cx.target.has("zbb") else 1 << (x.bits - 1).bit_length()
        whole = Integer(cx, x.xlen, [_reverse(cx, x.word(), width, unit)])
    elif x.bits <= 2 * x.xlen:
        width = 2 * x.xlen
        whole = Integer(cx, width, [_reverse(cx, limb, x.xlen, unit) for limb in x.parts[::-1]])
    else:
        width = x.xlen * x.limb_count()
        whole = Integer(cx, width, [cx.new_limbs(width)])
        arguments = [*whole.parts, *x.parts, const(x.limb_count()), const(int(unit == 1))]
        cx.call_helper("wide_reverse", arguments, [])
    if width > x.bits:
        whole >>= whole.like(width - x.bits)
    return whole.resize(x.bits)


def _stripes(width: int, bits: int) -> int:
    """Runs of `width` ones and zeros in turn, ones lowest."""
    return ((1 << bits) - 1) // ((1 << width) + 1)


def _length(cx: Context, x: Value, bits: int) -> Value:
    if cx.target.has("zbb"):
        return cx.build.binary(ops.SUB, const(cx.target.xlen), cx.build.unary(ops.CLZ, x))
    if cx.target.xlen == cx.target.flen == 64:
        return _length_from_exponent(cx, x, bits)
    # A binary search without branches: drop the low half wherever the high half has a one.
    build, total = cx.build, ZERO
    for level in reversed(range((bits - 1).bit_length())):
        has_high = build.binary(ops.LTU, const((1 << (1 << level)) - 1), x)
        distance = build.binary(ops.SHL, has_high, const(level))
        x, total = build.binary(ops.SHR, x, distance), build.binary(ops.OR, total, distance)
    return _at_most(cx, build.binary(ops.ADD, total, x), bits)


def _length_from_exponent(cx: Context, x: Value, bits: int) -> Value:
    """A conversion to a double finds the highest one, and leaves its place in the exponent."""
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


def _count_ones(cx: Context, x: Value, bits: int) -> Value:
    """Sum the bits in twos, fours and eights; a product then sums the bytes into the highest."""
    if cx.target.has("zbb"):
        return cx.build.unary(ops.CPOP, x)
    width = 32 if bits <= 32 else 64
    word = Integer(cx, cx.target.xlen, [x]).resize(width)
    twos, fours, eights = [word.like(_stripes(unit, width)) for unit in (1, 2, 4)]
    word -= (word >> word.like(1)) & twos
    word = (word & fours) + ((word >> word.like(2)) & fours)
    word = (word + (word >> word.like(4))) & eights
    total = (word * word.like(0x0101_0101_0101_0101)) >> word.like(width - 8)
    return _at_most(cx, total.parts[0], bits)


def _at_most(cx: Context, count: Value, most: int) -> Value:
    if count.id >= 0:  # The bounds hold wherever it is computed.
        count.low, count.high = max(count.low, 0), min(count.high, most)
    return count


def _reverse(cx: Context, x: Value, width: int, unit: int) -> Value:
    """Swap neighbouring groups of `unit` bits, then of twice that, up to the halves of `width`."""
    word = Integer(cx, cx.target.xlen, [x])
    while unit < width:
        if unit == 8 and cx.target.has("zbb"):
            return cx.build.unary(ops.BSWAP, word.parts[0])
        mask, distance = word.like(_stripes(unit, width)), word.like(unit)
        word = ((word & mask) << distance) | ((word >> distance) & mask)
        unit *= 2
    return word.parts[0]
