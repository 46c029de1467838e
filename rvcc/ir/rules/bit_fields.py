"""Rules that take a field straight from where it was packed into a word.

The psABI passes small structs in integer registers, so inlining leaves many such round trips.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir import ops
from rvcc.ir.nodes import Value
from rvcc.ir.rules.registry import has_constant, possible_bits, rule, shift_count

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


def _only_part(build: Builder, word: Value, mask: int) -> Value | None:
    """The operand of a packed word that gives all of its bits under the mask, if one does."""
    op = word.op
    if op is not ops.OR and op is not ops.ADD:
        return None
    x, y = word.args
    x_bits, y_bits = possible_bits(build, x), possible_bits(build, y)
    if op is ops.ADD and x_bits & y_bits:
        return None
    return x if not y_bits & mask else y if not x_bits & mask else None


@rule(ops.SEXT8, ops.SEXT16, ops.SEXT32)
def extend_low_field(build: Builder, value: Value) -> Value | None:
    """sext32 (a | b << 32)  =>  sext32 a"""
    part = _only_part(build, value.args[0], (1 << 8 * value.op.size) - 1)
    return None if part is None else build.unary(value.op, part)


@rule(ops.SHR, ops.SAR)
def shift_out_low_field(build: Builder, value: Value) -> Value | None:
    """(zext a | b) >> 32  =>  b >> 32"""
    x, y = value.args
    part = _only_part(build, x, -1 << shift_count(build, value)) if has_constant(value) else None
    return None if part is None else build.binary(value.op, part, y)


@rule(ops.BITS_TO_FLOAT)
def float_from_low_field(build: Builder, value: Value) -> Value | None:
    """A float is made from the low half of a word, whatever was done to the high half"""
    x = value.args[0]
    if value.type != ops.F32:
        return None
    masks = x.op is ops.AND and has_constant(x) and not ~x.args[1].imm & 0xFFFFFFFF
    part = x.args[0] if masks or x.op is ops.SEXT32 else _only_part(build, x, 0xFFFFFFFF)
    return None if part is None else build.convert(value.op, ops.F32, part)
