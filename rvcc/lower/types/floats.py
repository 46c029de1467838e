"""Native floats and doubles: those that the target has instructions for."""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import MASK32, ONE, ZERO, Value, float_const
from rvcc.ir.ops import F64, INT
from rvcc.llvm.model import syntax
from rvcc.lower.types import words
from rvcc.lower.types.legal_types import Parts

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
    if is_signed:
        x = words.signed(build, bits, x)
    if _converts_32(build, bits):
        return build.convert(ops.I32_TO_FLOAT if is_signed else ops.U32_TO_FLOAT, kind, x)
    return build.convert(ops.I64_TO_FLOAT if is_signed else ops.U64_TO_FLOAT, kind, x)


def to_word(build: Builder, x: Value, bits: int, is_signed: bool) -> Value:
    if _converts_32(build, bits):
        whole = build.convert(ops.FLOAT_TO_I32 if is_signed else ops.FLOAT_TO_U32, INT, x)
    else:
        whole = build.convert(ops.FLOAT_TO_I64 if is_signed else ops.FLOAT_TO_U64, INT, x)
    return whole if bits == 32 else words.mask(build, bits, whole)


def _converts_32(build: Builder, bits: int) -> bool:
    """Any width but 32 is converted as a whole register."""
    return bits == 32 or build.target.xlen == 32


def to_kind(build: Builder, kind: int, x: Value) -> Value:
    return x if x.type == kind else build.convert(ops.FLOAT_TO_FLOAT, kind, x)


def reinterpret(build: Builder, kind: int, x: Value) -> Value:
    """The same bits in the other kind of register, if `x` is not there already. They must fit."""
    if x.type == kind:
        return x
    return build.convert(ops.FLOAT_TO_BITS if kind == INT else ops.BITS_TO_FLOAT, kind, x)


def to_limbs(build: Builder, x: Value) -> Parts:
    """The bits of any value, in INTs. RV32 moves a double between registers only through memory."""
    if x.type != F64 or build.target.xlen == 64:
        return [reinterpret(build, INT, x)]
    if x.op is ops.FCONST:
        return [build.const(x.imm), build.const(x.imm >> 32)]
    slot = build.function.new_slot(8, 8)
    build.store(ops.STOREF64, slot, x)
    return [words.load(build, slot), words.load(build, slot, 4)]


def from_limbs(build: Builder, kind: int, limbs: Parts) -> Value:
    """The inverse of `to_limbs`."""
    if len(limbs) == 1:
        return reinterpret(build, kind, limbs[0])
    low, high = limbs
    if low.op is ops.CONST and high.op is ops.CONST:
        return float_const(F64, (high.imm & MASK32) << 32 | low.imm & MASK32)
    slot = build.function.new_slot(8, 8)
    words.store(build, slot, low)
    words.store(build, slot, high, 4)
    return build.load(ops.LOADF64, slot)
