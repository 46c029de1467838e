"""Every pure operation on scalars of any type, by name: an instruction, predicate or intrinsic.

Vectors, reductions and atomics are all made from `compute`.
"""

from typing import Final

from rvcc.llvm.model.types import FLOAT, Type
from rvcc.lower.context import Context
from rvcc.lower.intrinsics import integer, real
from rvcc.lower.types import long_long, words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import Operand, Parts
from rvcc.lower.types.reals import Real

_RESIZES: Final = ("trunc", "zext", "sext", "ptrtoint", "inttoptr")


def is_intrinsic(name: str) -> bool:
    return name in integer.NAMES or name in real.NAMES


def compute(cx: Context, name: str, result: Type, operands: list[Operand]) -> Parts:
    """Emit the operation `name`. A comparison is named with its predicate, as "icmp slt"."""
    if name == "select":
        return cx.choose(operands[0].parts[0], operands[1].parts, operands[2].parts)
    if operands[0].type.kind == FLOAT:
        return _of_reals(cx, name, result, operands)
    x = Integer.of(cx, operands[0])
    if name in _RESIZES:
        return x.resize(result.bits, name == "sext").parts
    if name == "sitofp" or name == "uitofp":
        return Real.from_integer(x, result.bits, name == "sitofp").parts
    has_idioms = cx.optimise and long_long.applies_to(x)
    if name.startswith("icmp "):
        y = Integer.of(cx, operands[1])
        return [long_long.compare(name[5:], x, y) if has_idioms else x.compare(name[5:], y)]
    if name in words.BINARY:
        y = Integer.of(cx, operands[1])
        return (long_long.binary(name, x, y) if has_idioms else x.apply(name, y)).parts
    return integer.compute(name, result.bits, [Integer.of(cx, each) for each in operands]).parts


def _of_reals(cx: Context, name: str, result: Type, operands: list[Operand]) -> Parts:
    x = Real(cx, operands[0].type.bits, operands[0].parts)
    if name == "fpext" or name == "fptrunc":
        return x.convert(result.bits).parts
    if name == "fptosi" or name == "fptoui":
        return x.to_integer(result.bits, name == "fptosi").parts
    if name in real.NAMES:
        return real.compute(name, result, x, operands[1:])
    y = Real(cx, x.bits, operands[1].parts)
    return [x.compare(name[5:], y)] if name.startswith("fcmp ") else x.apply(name, y).parts
