"""Rules that bring the constant part of an address outermost, to become an access's offset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir import ops
from rvcc.ir.nodes import NSW, ZERO, Value
from rvcc.ir.rules.registry import acts_as, has_constant, rule, shift_count
from rvcc.target.target import fits_immediate

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


@rule(ops.PTRADD)
def add_to_number(build: Builder, value: Value) -> Value | None:
    """null + x  =>  x"""
    return value.args[1] if value.args[0] is ZERO else None


@rule(ops.PTRADD)
def merge_steps(build: Builder, value: Value) -> Value | None:
    """(p + c1) + c2  =>  p + (c1 + c2),  and  (p + c) + x  =>  (p + x) + c"""
    base, step = value.args
    if base.op is not ops.PTRADD or not has_constant(base):
        return None
    pointer, distance = base.args
    if step.op is ops.CONST:
        total = distance.imm + step.imm
        # A far base that many near fields share is worth keeping.
        if (
            fits_immediate(total)
            or not fits_immediate(step.imm)
            or pointer.op.traits & ops.CONSTANT
        ):
            merged = build.const(total)
            flags = value.flags & base.flags & NSW if merged.imm == total else 0
            return build.binary(ops.PTRADD, pointer, merged, flags)
    elif fits_immediate(distance.imm):
        return build.offset(build.binary(ops.PTRADD, pointer, step), distance.imm)
    return None


@rule(ops.PTRADD)
def lift_constant(build: Builder, value: Value) -> Value | None:
    """p + (x + c) * size  =>  (p + x * size) + c * size"""
    base, step = value.args
    distance = 0 if step.op is ops.CONST else _constant_part(build, step, value, 3)
    if not distance or not fits_immediate(distance):
        return None
    rest = _variable_part(build, step, value, 3)
    return build.offset(build.binary(ops.PTRADD, base, rest), distance)


def _constant_part(build: Builder, index: Value, address: Value, depth: int) -> int:
    if index.op is ops.CONST:
        return index.imm
    if not depth or not index.op.traits & ops.PURE:
        return 0
    x, y = index.args[0], index.args[-1]
    if acts_as(index, ops.ADD, address) and (y.op is ops.CONST or index.uses <= 1):
        first = _constant_part(build, x, address, depth - 1)
        return first + _constant_part(build, y, address, depth - 1)
    if acts_as(index, ops.SUB, address) and index.uses <= 1 and x.op is not ops.CONST:
        first = _constant_part(build, x, address, depth - 1)
        return first - _constant_part(build, y, address, depth - 1)
    if y.op is ops.CONST and acts_as(index, ops.SHL, address):
        return _constant_part(build, x, address, depth - 1) << shift_count(build, index)
    if y.op is ops.CONST and acts_as(index, ops.MUL, address):
        return _constant_part(build, x, address, depth - 1) * y.imm
    return 0


def _variable_part(build: Builder, index: Value, address: Value, depth: int) -> Value:
    """The index less its `_constant_part`, at the full width."""
    if index.op is ops.CONST:
        return ZERO
    if not _constant_part(build, index, address, depth):
        return index
    op = ops.WIDE.get(index.op, index.op)
    x, y = index.args
    if op is ops.ADD or op is ops.SUB:
        y = _variable_part(build, y, address, depth - 1)
    return build.binary(op, _variable_part(build, x, address, depth - 1), y)
