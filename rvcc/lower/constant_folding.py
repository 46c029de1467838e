"""Constant expressions on plain numbers, in any width and format, by exact arithmetic.

An initialiser cannot call the routines that a function would use for these.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Final

from rvcc.ir.fold import truncating_division
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import FLOAT, INTEGER
from rvcc.lower.types.legal_types import FRACTION_BITS
from rvcc.support.bits import sign_extend

# A float holds only what a Fraction cannot: signed zeros, infinities and NaNs.
Number = Fraction | float

_UNSIGNED: Final[dict[str, Callable[[int, int], int]]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
    "udiv": operator.floordiv, "urem": operator.mod,
    "shl": operator.lshift, "lshr": operator.rshift,
}  # fmt: skip


def exact_bits(constant: syntax.Value) -> int | None:
    """None unless it is a number, or an expression of nothing but numbers."""
    if isinstance(constant, syntax.Integer):
        return constant.value
    if isinstance(constant, syntax.Real):
        return constant.bits
    if not isinstance(constant, syntax.Expression) or constant.type.kind not in (INTEGER, FLOAT):
        return None
    operands: list[int] = []
    for operand in constant.statement.operands:
        bits = exact_bits(operand)
        if bits is None:
            return None
        operands.append(bits)
    return _compute(constant.statement, operands) % (1 << constant.type.bits)


def _compute(statement: syntax.Statement, operands: list[int]) -> int:
    op, source, width = statement.op, statement.operands[0].type.bits, statement.type.bits
    x, y = operands[0], operands[-1]
    match op:
        case "trunc" | "zext" | "bitcast":
            return x
        case "sext":
            return sign_extend(x, source)
        case "select":
            return operands[1] if x else y
        case "icmp":
            if statement.keyword[0] == "s":
                x, y = sign_extend(x, source), sign_extend(y, source)
            return _holds(statement.keyword[-2:], x < y, x == y, x > y)
        case "sitofp" | "uitofp":
            return _encode(Fraction(sign_extend(x, source) if op == "sitofp" else x), width)
    if statement.operands[0].type.kind == FLOAT:
        return _of_floats(statement, _decode(x, source), _decode(y, source), x)
    if (op[1:] in ("div", "rem") and not y) or (op in ("shl", "lshr", "ashr") and y >= width):
        return 0  # Poison.
    if op in _UNSIGNED:
        return _UNSIGNED[op](x, y)
    if op == "ashr":
        return sign_extend(x, width) >> y
    quotient = truncating_division(sign_extend(x, width), sign_extend(y, width))
    return quotient if op == "sdiv" else x - quotient * y


def _holds(relation: str, less: bool, equal: bool, greater: bool) -> int:
    if relation == "ne":
        return int(less or greater)
    return int(
        (less and "l" in relation) or (equal and "e" in relation) or (greater and "g" in relation)
    )


def _of_floats(statement: syntax.Statement, x: Number, y: Number, encoding: int) -> int:
    op, predicate, width = statement.op, statement.keyword, statement.type.bits
    if op == "fneg":
        return encoding ^ 1 << width - 1
    if op == "fptosi" or op == "fptoui":
        return int(x) if isinstance(x, Fraction) else 0
    if op != "fcmp":
        return _encode(x if op in ("fpext", "fptrunc") else _arithmetic(op, x, y), width)
    if x != x or y != y:
        return int(predicate[0] == "u" or predicate == "true")
    if predicate in ("ord", "true", "uno", "false"):
        return int(predicate in ("ord", "true"))
    return _holds(predicate[1:], x < y, x == y, x > y)


def _arithmetic(op: str, x: Number, y: Number) -> Number:
    if op == "fsub":
        op, y = "fadd", -y
    if isinstance(x, Fraction) and isinstance(y, Fraction):
        if op == "frem":
            return x - int(x / y) * y or math.copysign(0.0, _sign(x))
        return x + y if op == "fadd" else x * y if op == "fmul" else x / y
    # Beside a zero, an infinity or a NaN, only the sign of an ordinary number counts.
    a, b = _sign(x), _sign(y)
    if op == "frem":
        return x if math.isfinite(a) and b != 0 and b == b else math.nan
    if op == "fadd":
        return (x or y) if abs(a + b) == 1 else a + b
    if op == "fmul":
        return a * b
    return a / b if b else a * math.copysign(math.inf, b)


def _sign(x: Number) -> float:
    return x if isinstance(x, float) else 1.0 if x > 0 else -1.0


def _decode(encoding: int, width: int) -> Number:
    point = FRACTION_BITS[width]
    top = (1 << width - point - 1) - 1
    sign = -1 if encoding >> width - 1 else 1
    exponent, fraction = encoding >> point & top, encoding % (1 << point)
    if exponent == top:
        return math.nan if fraction else sign * math.inf
    significand = fraction + (1 << point if exponent else 0)
    scale = Fraction(2) ** (max(exponent, 1) - top // 2 - point)
    return sign * significand * scale or sign * 0.0


def _encode(x: Number, width: int) -> int:
    """To nearest, with ties to even."""
    point = FRACTION_BITS[width]
    top = (1 << width - point - 1) - 1
    if x != x:
        return (2 * top + 1) << point - 1
    if isinstance(x, float):
        return int(math.copysign(1.0, x) < 0) << width - 1 | (top << point if x else 0)
    magnitude = abs(x)
    exponent = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
    exponent = max(exponent - int(magnitude < Fraction(2) ** exponent), 1 - top // 2)
    # The leading one, and any carry out of the rounding, count into the exponent.
    significand = round(magnitude / Fraction(2) ** (exponent - point))
    rounded = ((exponent + top // 2 - 1) << point) + significand if significand else 0
    return int(x < 0) << width - 1 | min(rounded, top << point)
