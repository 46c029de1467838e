"""The table of rules by op, and the predicates that many rules use."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from rvcc.ir import ops
from rvcc.ir.nodes import NSW, Value
from rvcc.ir.ops import Op

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder

Rule = Callable[["Builder", Value], Value | None]
RULES: Final[list[list[Rule]]] = [[] for _ in ops.OPS]


def rule(*on: Op) -> Callable[[Rule], Rule]:
    """Register a rule for some ops. The rules of an op are tried in the order of their text."""

    def register(function: Rule) -> Rule:
        for op in on:
            RULES[op.index].append(function)
        return function

    return register


def acts_as(value: Value, wide: Op, user: Value) -> bool:
    """Whether `user` cannot tell `value` from the full-width op `wide` on the same operands."""
    op = value.op
    if op is wide:
        return True
    if not op.traits & ops.NARROW or ops.WIDE.get(op) is not wide:
        return False
    if wide is ops.SHL and not 0 <= value.args[1].low <= value.args[1].high < 32:
        return False
    return bool(value.flags & NSW or user.op.traits & ops.NARROW)


def as_wide_as(user: Value, wide: Op) -> Op:
    """The 32-bit form of ADD, SUB, MUL or SHL if `user` is narrow, and else the op itself."""
    return ops.NARROWED[wide] if user.op.traits & ops.NARROW else wide


def width_of(build: Builder, value: Value) -> int:
    """The bits that an op computes in."""
    return 32 if value.op.traits & ops.NARROW else build.target.xlen


def shift_count(build: Builder, shift: Value) -> int:
    """How far a shift by a constant goes."""
    return shift.args[1].imm & width_of(build, shift) - 1


def in_place_of(build: Builder, value: Value, operand: Value) -> Value:
    """`operand` as the result of `value`: a narrow op sign-extends."""
    return build.unary(ops.SEXT32, operand) if value.op.traits & ops.NARROW else operand


def has_constant(value: Value) -> bool:
    return value.args[-1].op is ops.CONST


def exponent(value: Value) -> int:
    """k if the value is the positive constant 2**k, and else -1."""
    number = value.imm
    if value.op is not ops.CONST or number <= 0 or number & number - 1:
        return -1
    return number.bit_length() - 1


def possible_bits(build: Builder, value: Value, depth: int = 3) -> int:
    """A signed mask of the bits that may be set."""
    op = value.op
    if op is ops.CONST:
        return value.imm
    bits = (1 << value.high.bit_length()) - 1 if value.low >= 0 else -1
    if not depth or not op.traits & ops.PURE:
        return bits
    x, y = value.args[0], value.args[-1]
    if op is ops.AND:
        return bits & possible_bits(build, x, depth - 1) & possible_bits(build, y, depth - 1)
    if op is ops.OR or op is ops.XOR:
        return bits & (possible_bits(build, x, depth - 1) | possible_bits(build, y, depth - 1))
    if y.op is ops.CONST:
        if op is ops.SHL or op is ops.SHL32:
            return bits & -1 << shift_count(build, value)
        if op is ops.MUL:
            return bits & -(y.imm & -y.imm)
    return bits
