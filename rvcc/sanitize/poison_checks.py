"""The ways in which an operation on defined operands goes wrong.

A bad division is undefined behaviour at once. All the rest only make poison.
"""

from collections.abc import Iterator
from typing import Final

from rvcc.llvm.model.syntax import (
    DISJOINT,
    EXACT,
    NNEG,
    NSW,
    NUW,
    SAMESIGN,
    Function,
    Statement,
    Value,
)
from rvcc.sanitize.rewriter import Code, is_zero
from rvcc.sanitize.shadows import Shadow, Shadows
from rvcc.sanitize.sites import phrase

DIVISIONS: Final = ("sdiv", "udiv", "srem", "urem")

_WRAPS: Final = ((NSW, "nsw", "s", "ashr", "sext"), (NUW, "nuw", "u", "lshr", "zext"))

Hazards = Iterator[tuple[Value, str]]
"""Each a condition, lane by lane, and the words that follow "gave poison, because"."""


def check_division(shadows: Shadows, statement: Statement) -> None:
    code, (dividend, divisor) = shadows.code, statement.operands

    def forbid(condition: Value, sentence: str) -> None:
        code.guard(
            shadows.any(condition),
            lambda: shadows.runtime("fail_division", shadows.site("", sentence)),
        )

    shadows.require(divisor, f"the divisor of {phrase(statement)}")
    forbid(code.compare("eq", divisor, 0), f"division by zero in {phrase(statement)}")
    if statement.op.startswith("s") and not is_zero(minus_one := code.compare("eq", divisor, -1)):
        forbid(
            code.binary("and", minus_one, _is_lowest(code, dividend)),
            f"division overflow in {phrase(statement)}: the lowest {statement.type.scalar} "
            "divided by -1 does not fit",
        )


def add_poison(shadows: Shadows, statement: Statement, shadow: Shadow) -> Shadow:
    """The shadow of the result, with the poison that the statement itself may make."""
    code = shadows.code
    for condition, reason in _hazards(code, statement):
        if is_zero(condition):
            continue
        site = shadows.site(phrase(statement), f"gave poison, because {reason}")
        made = Shadow(shadows.spread(condition, statement.type), site)
        shadow = Shadow(code.binary("or", shadow.mask, made.mask), shadows.blame(shadow, made))
    return shadow


def _is_lowest(code: Code, value: Value) -> Value:
    return code.compare("eq", value, 1 << (value.type.scalar.bits - 1))


def _hazards(code: Code, statement: Statement) -> Hazards:
    operands, flags = statement.operands, statement.flags
    match statement.op:
        case "add" | "sub" | "mul" | "trunc":
            yield from _wrapping(code, statement)
        case "shl" | "lshr" | "ashr":
            bits = statement.type.scalar.bits
            yield code.compare("uge", operands[1], bits), f"it shifted by {bits} bits or more"
            yield from _wrapping(code, statement)
            yield from _inexact(code, statement, "shl")
        case "sdiv" | "udiv":
            yield from _inexact(code, statement, "mul")
        case "or" if flags & DISJOINT:
            shared = code.binary("and", *operands)
            yield code.compare("ne", shared, 0), "it is marked disjoint and its operands overlap"
        case "zext" | "uitofp" if flags & NNEG:
            yield code.compare("slt", operands[0], 0), "it is marked nneg and got a negative number"
        case "icmp" if flags & SAMESIGN:
            signs = (code.compare("slt", each, 0) for each in operands)
            yield code.binary("xor", *signs), "it is marked samesign and the signs differ"
        case "fptosi" | "fptoui":
            yield _does_not_fit(code, statement), f"the number does not fit {statement.type.scalar}"
        case "extractelement" | "insertelement":
            index = code.resize(operands[-1], code.types.i64)
            yield code.compare("uge", index, operands[0].type.count), "there is no such lane"
        case "call" if isinstance(operands[0], Function):
            name = operands[0].intrinsic
            if name in ("ctlz", "cttz") and len(operands) > 2 and not is_zero(operands[2]):
                yield code.compare("eq", operands[1], 0), "it counted the zeros of 0"
            elif name == "abs" and not is_zero(operands[2]):
                yield _is_lowest(code, operands[1]), "the lowest number has no absolute value"


def _wrapping(code: Code, statement: Statement) -> Hazards:
    op, operands, type = statement.op, statement.operands, statement.type
    for flag, word, sign, shift_back, extension in _WRAPS:
        if not statement.flags & flag:
            continue
        if op == "shl":
            undone = code.binary(shift_back, statement, operands[1])
            overflow = code.compare("ne", undone, operands[0])
        elif op == "trunc":
            undone = code.cast(extension, statement, operands[0].type)
            overflow = code.compare("ne", undone, operands[0])
        else:
            flag_type = code.types.like(type, code.types.i1)
            pair = code.types.struct([type, flag_type])
            result = code.intrinsic(f"{sign}{op}.with.overflow", pair, operands)
            overflow = code.extract(result, flag_type, [1])
        yield overflow, f"it is marked {word} and overflowed"


def _inexact(code: Code, statement: Statement, inverse: str) -> Hazards:
    if statement.flags & EXACT:
        value, amount = statement.operands
        undone = code.binary(inverse, statement, amount)
        yield code.compare("ne", undone, value), "it is marked exact and left a remainder"


def _does_not_fit(code: Code, statement: Statement) -> Value:
    """A number that fits converts back exactly, but for its fraction."""
    real = statement.operands[0]
    back = code.cast("sitofp" if statement.op == "fptosi" else "uitofp", statement, real.type)
    error = code.intrinsic("fabs", real.type, [code.binary("fsub", real, back)])
    one = code.constant(code.types.like(real.type, code.types.i32), 1)
    return code.compare("uge", error, code.cast("sitofp", one, real.type), "fcmp")
