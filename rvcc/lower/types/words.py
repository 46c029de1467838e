"""Integers of up to XLEN bits: an i32 is held sign-extended, any other width zero-extended."""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.alignment import SIGNED_LOADS, STORES
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import MAX32, ZERO, Value, const
from rvcc.ir.ops import Op
from rvcc.ir.rules.registry import exponent
from rvcc.llvm.model import syntax

# For each instruction, the op on a whole register and the op on an i32 in a wider one.
BINARY: Final[dict[str, tuple[Op, Op]]] = {
    "add": (ops.ADD, ops.ADD32), "sub": (ops.SUB, ops.SUB32), "mul": (ops.MUL, ops.MUL32),
    "sdiv": (ops.DIV, ops.DIV32), "udiv": (ops.DIVU, ops.DIVU32),
    "srem": (ops.REM, ops.REM32), "urem": (ops.REMU, ops.REMU32),
    "shl": (ops.SHL, ops.SHL32), "lshr": (ops.SHR, ops.SHR32), "ashr": (ops.SAR, ops.SAR32),
    "and": (ops.AND, ops.AND), "or": (ops.OR, ops.OR), "xor": (ops.XOR, ops.XOR),
}  # fmt: skip

# For each predicate, the op and whether it takes the operands in reverse.
PREDICATES: Final[dict[str, tuple[Op, bool]]] = {
    "eq": (ops.EQ, False), "ne": (ops.NE, False),
    "slt": (ops.LT, False), "sge": (ops.GE, False), "sgt": (ops.LT, True), "sle": (ops.GE, True),
    "ult": (ops.LTU, False), "uge": (ops.GEU, False),
    "ugt": (ops.LTU, True), "ule": (ops.GEU, True),
}  # fmt: skip


def constant(bits: int, number: int) -> Value:
    """`number` is unsigned, and fits."""
    return const(number - (1 << 32) if bits == 32 and number > MAX32 else number)


def load(build: Builder, address: Value, offset: int = 0) -> Value:
    """A whole register."""
    return build.load(SIGNED_LOADS[build.target.word], address, offset)


def store(build: Builder, address: Value, value: Value, offset: int = 0) -> None:
    build.store(STORES[build.target.word], address, value, offset)


def mask(build: Builder, bits: int, x: Value) -> Value:
    """The low bits of any INT, zero-extended."""
    return x if bits >= build.target.xlen else build.binary(ops.AND, x, const((1 << bits) - 1))


def wrap(build: Builder, bits: int, x: Value) -> Value:
    """The low bits of any INT, as a word of that width is held."""
    return extend_sign(build, bits, x) if bits == 32 else mask(build, bits, x)


def extend_sign(build: Builder, bits: int, x: Value) -> Value:
    """The low bits of any INT, sign-extended."""
    if bits >= build.target.xlen:
        return x
    if bits == 8 or bits == 16 or bits == 32:
        return build.unary(ops.SEXT8 if bits == 8 else ops.SEXT16 if bits == 16 else ops.SEXT32, x)
    spare = const(build.target.xlen - bits)
    return build.binary(ops.SAR, build.binary(ops.SHL, x, spare), spare)


def signed(build: Builder, bits: int, x: Value) -> Value:
    """A word's value, read as signed."""
    if bits == 1:
        return build.binary(ops.SUB, ZERO, x)
    return x if bits == 32 else extend_sign(build, bits, x)


def unsigned(build: Builder, bits: int, x: Value) -> Value:
    """A word's value, read as unsigned."""
    return mask(build, bits, x) if bits == 32 else x


def resize(build: Builder, x: Value, bits: int, new_bits: int, is_signed: bool) -> Value:
    if new_bits <= bits:
        return x if new_bits == bits else wrap(build, new_bits, x)
    if not is_signed:
        return unsigned(build, bits, x)
    x = signed(build, bits, x)
    return x if new_bits == 32 else mask(build, new_bits, x)


def cheapest_form(name: str, bits: int, y: Value, flags: int) -> tuple[str, Value]:
    """An instruction and a second operand that give the same wherever the result is not poison."""
    if y.op is ops.CONST:
        if flags & syntax.DISJOINT:
            return "add", y  # As a sum, it can join an address or an induction variable.
        if flags & syntax.EXACT and name == "sdiv" and 0 <= exponent(y) < bits - 1:
            return "ashr", const(exponent(y))
    return name, y


def binary(build: Builder, name: str, bits: int, x: Value, y: Value, flags: int = 0) -> Value:
    """`flags` are the statement's poison flags that are known to hold."""
    op, op32 = BINARY[name]
    kept = nodes.EXACT if flags & syntax.EXACT else 0
    if bits == 32 or bits == 64:
        if flags & syntax.NSW or (flags & syntax.DISJOINT and name == "add"):
            kept = nodes.NSW
        return build.binary(op if bits == build.target.xlen else op32, x, y, kept)
    if op is ops.DIV or op is ops.REM:
        x, y = signed(build, bits, x), signed(build, bits, y)
    elif op is ops.SAR:
        x = signed(build, bits, x)
    result = build.binary(op, x, y, kept)
    fits = op is op32 or op is ops.SHR or op is ops.REMU
    return result if fits else mask(build, bits, result)


def compare(build: Builder, predicate: str, bits: int, x: Value, y: Value) -> Value:
    """Sign extension keeps the unsigned order too, so an i32 needs no care."""
    op, reverses = PREDICATES[predicate]
    if op is ops.LT or op is ops.GE:
        x, y = signed(build, bits, x), signed(build, bits, y)
    return build.binary(op, y, x) if reverses else build.binary(op, x, y)
