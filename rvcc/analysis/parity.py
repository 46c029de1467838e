"""Values in which each bit is the exclusive or of some input bits: affine maps over GF(2).

A bit is a mask that says which inputs it sums; its lowest place stands for the constant 1.
A word is 64 bits, lowest first.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.fold import evaluate
from rvcc.ir.nodes import Value
from rvcc.ir.ops import Op
from rvcc.support.bits import sign_extend

Word = list[int]

SHIFTS: Final = (ops.SHL, ops.SHR, ops.SAR, ops.SHL32, ops.SHR32, ops.SAR32)


def constant_word(number: int) -> Word:
    return [number >> place & 1 for place in range(64)]


def input_word(value: Value, first: int) -> Word:
    """A value's bits as inputs, in the places from `first` on; its bounds rule out the rest."""
    width = max(value.high, ~value.low).bit_length()
    sign = 1 << first + width if value.low < 0 else 0
    return [1 << first + place if place < width else sign for place in range(64)]


def column(word: Word, place: int) -> int:
    """The bits of a word that the input in this place of the masks flips."""
    return sum((bit >> place & 1) << index for index, bit in enumerate(word))


def number_in(word: Word) -> int | None:
    return sign_extend(column(word, 0), 64) if max(word) <= 1 else None


def apply(op: Op, x: Word, y: Word) -> Word | None:
    """The result of a pure op on integers, if it is affine. A unary op gets its operand twice."""
    if op.size:
        return _extended(x, 8 * op.size)
    first, second = number_in(x), number_in(y)
    if first is not None and second is not None and not op.traits & ops.DIVIDES:
        return constant_word(evaluate(op, first, second))
    if op is ops.XOR:
        return [a ^ b for a, b in zip(x, y, strict=True)]
    if (op is ops.ADD or op is ops.ADD32) and not any(a and b for a, b in zip(x, y, strict=True)):
        return _extended([a | b for a, b in zip(x, y, strict=True)], 32 if op is ops.ADD32 else 64)
    if op is ops.AND:
        return _whole([_both(a, b) for a, b in zip(x, y, strict=True)])
    if op is ops.OR:
        return _whole([_both(a ^ 1, b ^ 1) ^ 1 for a, b in zip(x, y, strict=True)])
    if (op is ops.SUB or op is ops.SUB32) and first == 0 and not any(y[1:]):
        return [y[0]] * 64
    if second is None:
        return None
    if op in SHIFTS:
        return _shifted(op, x, second)
    if (op is ops.MUL or op is ops.MUL32) and not any(x[1:]):
        return _extended([bit * x[0] for bit in y], 32 if op is ops.MUL32 else 64)
    if second == 0 and (op is ops.LT or op is ops.GE or op is ops.NE or op is ops.EQ):
        bit = x[63] if op is ops.LT or op is ops.GE else _is_nonzero(x)
        return _whole([bit ^ (op is ops.GE or op is ops.EQ)] + [0] * 63)
    return None


def choose(condition: Word, then: Word, otherwise: Word) -> Word | None:
    bit = _is_nonzero(condition)
    if bit < 0:
        return None
    return _whole([b ^ _both(bit, a ^ b) for a, b in zip(then, otherwise, strict=True)])


def _whole(word: Word) -> Word | None:
    """A negative mask is a bit that is not affine."""
    return word if min(word) >= 0 else None


def _both(a: int, b: int) -> int:
    if a <= 1 or b <= 1:
        return a * b
    return a if a == b else 0 if a == b ^ 1 else -1


def _is_nonzero(word: Word) -> int:
    bits = {bit for bit in word if bit}
    return 1 if 1 in bits else sum(bits) if len(bits) <= 1 else -1


def _extended(word: Word, width: int) -> Word:
    return word[:width] + [word[width - 1]] * (64 - width)


def _shifted(op: Op, x: Word, count: int) -> Word:
    width = 32 if op.traits & ops.NARROW else 64
    count %= width
    if op is ops.SHL or op is ops.SHL32:
        return _extended([0] * count + x, width)
    fill = x[width - 1] if op is ops.SAR or op is ops.SAR32 else 0
    return _extended(x[count:width] + [fill] * count, width)
