"""The intrinsics on integers, each written once for every width."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import ZERO, Value
from rvcc.lower.types import bit_counting, long_long
from rvcc.lower.types.integers import Integer

_CHECKED: Final = ("sadd", "uadd", "ssub", "usub", "smul", "umul")
# The predicate under which the first operand loses.
_EXTREMES: Final = {"smin": "sgt", "smax": "slt", "umin": "ugt", "umax": "ult"}

# An intrinsic that gives a struct is one operation for each field.
FIELDS: Final = {f"{name}.with.overflow": (name[1:], f"{name}.overflows") for name in _CHECKED}

NAMES: Final = frozenset([
    *_EXTREMES, "abs", "scmp", "ucmp", "ctpop", "ctlz", "cttz", "bswap", "bitreverse",
    "fshl", "fshr", "ptrmask",
    "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat",
])  # fmt: skip


def compute(name: str, result_bits: int, operands: list[Integer]) -> Integer:
    x, y = operands[0], operands[-1]
    build = x.cx.build
    if name in _EXTREMES:
        return x.unless(x.compare(_EXTREMES[name], y), y)
    if name.endswith(".overflows"):
        return Integer(x.cx, 1, [_overflows(name[1:4], name[0] == "s", x, y)])
    if name.endswith(".sat"):
        return _saturate(name[1:4], name[0] == "s", x, y)
    match name:
        case "abs":
            return x.unless(x.is_negative(), x.like(0) - x)
        case "scmp" | "ucmp":
            above, below = x.compare(name[0] + "gt", y), x.compare(name[0] + "lt", y)
            order = Integer(x.cx, x.xlen, [build.binary(ops.SUB, above, below)])
            return order.resize(result_bits, True)
        case "ctpop":
            return x.like_word(bit_counting.count_ones(x))
        case "ctlz":
            return x.like_word(bit_counting.leading_zeros(x))
        case "cttz":
            return x.like_word(bit_counting.trailing_zeros(x))
        case "bswap" | "bitreverse":
            return bit_counting.reverse(x, 8 if name == "bswap" else 1)
        case "fshl" | "fshr":
            return _funnel(x, operands[1], y, name == "fshl")
    assert name == "ptrmask", name
    return x & y.resize(x.bits)


def _overflows(operation: str, is_signed: bool, x: Integer, y: Integer) -> Value:
    build = x.cx.build
    result = x.apply(operation, y)
    if operation == "shl":
        return result.apply("ashr" if is_signed else "lshr", y).compare("ne", x)
    if operation != "mul" and not is_signed:
        return result.compare("ult", x) if operation == "add" else x.compare("ult", y)
    if operation != "mul" and x.bits > x.xlen // 2:
        return ((result ^ x) & (result ^ y if operation == "add" else x ^ y)).is_negative()
    if x.bits == x.xlen:
        high = build.binary(ops.MULH if is_signed else ops.MULHU, x.parts[0], y.parts[0])
        return build.binary(ops.NE, high, result.sign_mask().parts[0] if is_signed else ZERO)
    if long_long.applies_to(x):
        expected = result.sign_mask() if is_signed else x.like(0)
        return long_long.high_product(x, y, is_signed).compare("ne", expected)
    wide = max(x.xlen, 2 * x.bits)
    exact = x.resize(wide, is_signed).apply(operation, y.resize(wide, is_signed))
    return exact.compare("ne", result.resize(wide, is_signed))


def _saturate(operation: str, is_signed: bool, x: Integer, y: Integer) -> Integer:
    """A signed result can only overflow on the side of zero where `x` is."""
    extreme = 0 if operation == "sub" else -1
    limit = x.sign_mask() ^ ~x.sign_bit() if is_signed else x.like(extreme)
    return x.apply(operation, y).unless(_overflows(operation, is_signed, x, y), limit)


def _rotate(x: Integer, count: Integer) -> Integer:
    op = ops.ROTR if x.bits == x.xlen else ops.ROTR32
    return Integer(x.cx, x.bits, [x.cx.build.binary(op, x.parts[0], count.parts[0])])


def _funnel(high: Integer, low: Integer, count: Integer, leftwards: bool) -> Integer:
    bits = high.bits
    if bits <= 64 and (number := count.number()) is not None:
        distance = number % bits
        if not distance:
            return high if leftwards else low
        up = distance if leftwards else bits - distance
        return (high << high.like(up)) | (low >> low.like(bits - up))
    if bits == 32 or bits == 64:  # These shifts take their counts modulo the width.
        if high.parts == low.parts:
            back = count.like(0) - count
            if bits <= high.xlen and high.cx.target.has("zbb"):
                return _rotate(high, back if leftwards else count)
            return (high << count) | (low >> back) if leftwards else (high << back) | (low >> count)
        rest = ~count
    else:
        count = count.apply("urem", count.like(bits))
        rest = count.like(bits - 1) - count
    # The other side moves in two steps, since together they may be the whole width.
    if leftwards:
        return (high << count) | ((low >> low.like(1)) >> rest)
    return ((high << high.like(1)) << rest) | (low >> count)
