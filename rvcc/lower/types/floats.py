"""The two formats that RV64GC computes in: float and double."""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import ONE, ZERO, Value
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.lower.types import words

BINARY: Final = {"fadd": ops.FADD, "fsub": ops.FSUB, "fmul": ops.FMUL, "fdiv": ops.FDIV}

# Each predicate that holds for a NaN is the opposite of one that does not.
OPPOSITES: Final = {
    "une": "oeq", "ueq": "one", "uge": "olt", "ugt": "ole", "ule": "ogt", "ult": "oge",
    "uno": "ord", "true": "false",
}  # fmt: skip


def binary(build: Builder, name: str, x: Value, y: Value, flags: int = 0) -> Value:
    return build.binary(BINARY[name], x, y, nodes.CONTRACT if flags & syntax.CONTRACT else 0)


def compare(build: Builder, predicate: str, x: Value, y: Value) -> Value:
    match predicate:
        case "oeq":
            return build.binary(ops.FEQ, x, y)
        case "olt":
            return build.binary(ops.FLT, x, y)
        case "ole":
            return build.binary(ops.FLE, x, y)
        case "ogt":
            return build.binary(ops.FLT, y, x)
        case "oge":
            return build.binary(ops.FLE, y, x)
        case "one":
            return build.binary(ops.OR, build.binary(ops.FLT, x, y), build.binary(ops.FLT, y, x))
        case "ord":
            return build.binary(ops.AND, build.binary(ops.FEQ, x, x), build.binary(ops.FEQ, y, y))
        case "false":
            return ZERO
    return build.binary(ops.XOR, compare(build, OPPOSITES[predicate], x, y), ONE)


def from_word(build: Builder, kind: int, x: Value, bits: int, is_signed: bool) -> Value:
    if bits == 32:
        return build.convert(ops.I32_TO_FLOAT if is_signed else ops.U32_TO_FLOAT, kind, x)
    if is_signed:
        return build.convert(ops.I64_TO_FLOAT, kind, words.signed(build, bits, x))
    return build.convert(ops.U64_TO_FLOAT, kind, x)


def to_word(build: Builder, x: Value, bits: int, is_signed: bool) -> Value:
    if bits == 32:
        return build.convert(ops.FLOAT_TO_I32 if is_signed else ops.FLOAT_TO_U32, INT, x)
    whole = build.convert(ops.FLOAT_TO_I64 if is_signed else ops.FLOAT_TO_U64, INT, x)
    return words.mask(build, bits, whole)


def to_kind(build: Builder, kind: int, x: Value) -> Value:
    return x if x.type == kind else build.convert(ops.FLOAT_TO_FLOAT, kind, x)


def reinterpret(build: Builder, kind: int, x: Value) -> Value:
    """The same bits in the other kind of register, if `x` is not there already."""
    if x.type == kind:
        return x
    return build.convert(ops.FLOAT_TO_BITS if kind == INT else ops.BITS_TO_FLOAT, kind, x)
