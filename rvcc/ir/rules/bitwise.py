"""Rules for masks, shifts and extensions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir import ops
from rvcc.ir.bounds import fits, is_boolean, is_int32
from rvcc.ir.fold import evaluate
from rvcc.ir.nodes import EXACT, NSW, ONE, ZERO, Value, const
from rvcc.ir.rules.registry import acts_as, has_constant, possible_bits, rule, width_of

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


@rule(ops.AND, ops.OR, ops.XOR)
def absorb_repeats(build: Builder, value: Value) -> Value | None:
    """x & x  =>  x,  (a & b) & b  =>  a & b,  (a ^ b) ^ b  =>  a"""
    op = value.op
    x, y = value.args
    if x is y:
        return ZERO if op is ops.XOR else x
    for _ in range(2):
        if x.op is op and (x.args[0] is y or x.args[1] is y):
            return x if op is not ops.XOR else x.args[1] if x.args[0] is y else x.args[0]
        x, y = y, x
    return None


@rule(ops.AND, ops.OR, ops.XOR)
def merge_masks(build: Builder, value: Value) -> Value | None:
    """(a & c1) & c2  =>  a & (c1 & c2)"""
    x, y = value.args
    if x.op is value.op and y.op is ops.CONST and has_constant(x):
        merged = evaluate(x.op, x.args[1].imm, y.imm, build.target)
        return build.binary(x.op, x.args[0], const(merged))
    return None


@rule(ops.OR, ops.XOR)
def factor_masks(build: Builder, value: Value) -> Value | None:
    """(a & b) ^ (a & c)  =>  a & (b ^ c),  and  (a & b) ^ (~a & c)  =>  c ^ (a & (b ^ c))"""
    x, y = value.args
    if x.op is not ops.AND or y.op is not ops.AND or x.uses > 1 or y.uses > 1:
        return None
    for one, other in ((x, y), (y, x)):
        for a, b in (one.args, one.args[::-1]):
            for mask, c in (other.args, other.args[::-1]):
                if mask is a and a.op is not ops.CONST:
                    return build.binary(ops.AND, a, build.binary(value.op, b, c))
                if mask.op is ops.XOR and mask.args == [a, const(-1)]:
                    differing = build.binary(ops.AND, a, build.binary(ops.XOR, b, c))
                    return build.binary(ops.XOR, c, differing)
    return None


@rule(ops.AND)
def drop_idle_mask(build: Builder, value: Value) -> Value | None:
    """x & c  =>  x or 0, and a mask looks through what changes only the bits that it clears"""
    x, y = value.args
    if y.op is not ops.CONST:
        return None
    possible = possible_bits(build, x)
    if not possible & ~y.imm:
        return x
    if not possible & y.imm:
        return ZERO
    op = x.op
    if op is ops.SEXT8 or op is ops.SEXT16 or op is ops.SEXT32:
        if 0 <= y.imm < 1 << 8 * op.size:
            return build.binary(ops.AND, x.args[0], y)
    elif op is ops.OR or op is ops.XOR:
        for index in range(2):
            if not possible_bits(build, x.args[index]) & y.imm:
                return build.binary(ops.AND, x.args[1 - index], y)
    return None


@rule(ops.OR)
def add_disjoint_constant(build: Builder, value: Value) -> Value | None:
    """x | c  =>  x + c, if they share no bit;  x | -1  =>  -1"""
    x, y = value.args
    if y.op is not ops.CONST:
        return None
    possible = possible_bits(build, x)
    if not possible & ~y.imm:
        return y
    if y.imm > 0 and not possible & y.imm:
        is_narrow = build.target.has_spare_bits and is_int32(value)
        return build.binary(ops.ADD32 if is_narrow else ops.ADD, x, y, NSW)
    return None


@rule(ops.XOR)
def invert_comparison(build: Builder, value: Value) -> Value | None:
    """(a < b) ^ 1  =>  a >= b"""
    x, y = value.args
    if y is ONE and x.op in ops.INVERSE:
        return build.binary(ops.INVERSE[x.op], x.args[0], x.args[1])
    return None


@rule(ops.SEXT8, ops.SEXT16, ops.SEXT32)
def drop_extension(build: Builder, value: Value) -> Value | None:
    """sext x  =>  x if it fits, and an extension looks through a wider extension or mask"""
    op, x = value.op, value.args[0]
    if fits(x, 8 * op.size):
        return x
    if x.op.traits & ops.NARROW and x.op.size > op.size:
        return build.unary(op, x.args[0])
    if x.op is ops.AND and has_constant(x) and not ~x.args[1].imm & (1 << 8 * op.size) - 1:
        return build.unary(op, x.args[0])
    return None


@rule(ops.SHR, ops.SHR32, ops.SAR32)
def prefer_arithmetic_shift(build: Builder, value: Value) -> Value | None:
    """Every right shift becomes SAR where that gives the same, so that GVN finds equal shifts"""
    op = value.op
    x, y = value.args
    if op is not ops.SHR and not (is_int32(x) and y.low >= 0 and y.high < 32):
        return None
    if op is ops.SAR32 or x.low >= 0:
        return build.binary(ops.SAR, x, y, value.flags)
    return None


@rule(ops.SAR, ops.SHR, ops.SHR32)
def merge_right_shifts(build: Builder, value: Value) -> Value | None:
    """(a >> c1) >> c2  =>  a >> (c1 + c2)"""
    x, y = value.args
    if y.op is not ops.CONST or not (x.op is value.op or x.op is ops.SHR or x.op is ops.SHR32):
        return None
    first = x.args[1]
    if first.op is not ops.CONST or first.imm <= 0 or y.imm <= 0:
        return None
    if value.op is ops.SHR32 and x.op is not ops.SHR32:
        return None
    total = first.imm + y.imm
    if total < width_of(build, x):
        return build.binary(x.op, x.args[0], const(total))
    return None


@rule(ops.SAR, ops.SHR)
def undo_left_shift(build: Builder, value: Value) -> Value | None:
    """(a << c) >> c  =>  a, or an extension of a; with unequal counts, one shift of that"""
    x, y = value.args
    if y.op is not ops.CONST or not acts_as(x, ops.SHL, value) or not has_constant(x):
        return None
    inner, left, right = x.args[0], x.args[1].imm, y.imm
    if not (0 < left < build.target.xlen and 0 < right < build.target.xlen):
        return None
    if value.op is ops.SHR:
        mask = const(build.target.mask >> left)
        return build.binary(ops.AND, inner, mask) if left == right else None
    if not x.flags & NSW:
        if left != 32 or not (right <= 32 or is_int32(inner)):
            return None
        inner = build.unary(ops.SEXT32, inner)
    if left >= right:
        return build.binary(ops.SHL, inner, const(left - right), NSW)
    return build.binary(ops.SAR, inner, const(right - left))


@rule(ops.SHL)
def undo_exact_shift(build: Builder, value: Value) -> Value | None:
    """(a >> c1) << c2  =>  a << (c2 - c1), if the first shift drops no bits"""
    x, y = value.args
    if x.op is ops.SAR and x.flags & EXACT and y.op is ops.CONST and has_constant(x):
        right = x.args[1].imm
        if 0 <= right <= y.imm < build.target.xlen:
            return build.binary(ops.SHL, x.args[0], const(y.imm - right))
    return None


@rule(ops.SHL)
def scale_field_in_place(build: Builder, value: Value) -> Value | None:
    """((a >> c1) & m) << c2  =>  (a >> (c1 - c2)) & (m << c2), as when a field indexes a table"""
    field, count = value.args
    if field.op is not ops.AND or field.uses > 1 or not has_constant(field):
        return None
    shifted, mask = field.args[0], field.args[1].imm
    if shifted.op not in (ops.SAR, ops.SHR, ops.SHR32) or not has_constant(shifted):
        return None
    down, width = shifted.args[1].imm, width_of(build, shifted)
    if count.op is not ops.CONST or shifted.uses > 1 or not 0 < count.imm <= down < width:
        return None
    if not 0 < mask << count.imm < 2048 or down + mask.bit_length() > width:
        return None
    moved = build.binary(shifted.op, shifted.args[0], const(down - count.imm))
    return build.binary(ops.AND, moved, const(mask << count.imm))


@rule(ops.OR, ops.XOR)
def form_rotate(build: Builder, value: Value) -> Value | None:
    """(a >> c) | (a << (width - c))  =>  rotr a, c"""
    right, left = value.args
    if right.op is ops.SHL or right.op is ops.SHL32:
        right, left = left, right
    if right.op is ops.SHR and left.op is ops.SHL:
        op, width = ops.ROTR, build.target.xlen
    elif right.op is ops.SHR32 and left.op is ops.SHL32:
        op, width = ops.ROTR32, 32
    else:
        return None
    if right.args[0] is not left.args[0] or not (has_constant(right) and has_constant(left)):
        return None
    count = right.args[1].imm
    is_whole = 0 < count < width and left.args[1].imm == width - count
    return build.binary(op, right.args[0], right.args[1]) if is_whole else None


@rule(ops.XOR, ops.OR, ops.ADD)
def apply_only_if_chosen(build: Builder, value: Value) -> Value | None:
    """x ^ (c ? k : 0)  =>  c ? x ^ k : x"""
    for x, choice in (value.args, value.args[::-1]):
        if choice.op is ops.SELECT and choice.uses == 1 and x.op is not ops.CONST:
            condition, then, otherwise = choice.args
            if then is ZERO or otherwise is ZERO:
                arms = [build.binary(value.op, x, arm) for arm in (then, otherwise)]
                return build.select(condition, arms[0], arms[1], choice.imm)
    return None


@rule(ops.SELECT)
def select_booleans(build: Builder, value: Value) -> Value | None:
    """c ? b : 0  =>  c & b,  and  c ? 1 : b  =>  c | b, with their inverses"""
    condition, x, y = value.args
    if x is y or condition.low > 0 or condition.high < 0:
        return x
    if not (value.type == ops.INT and is_boolean(condition) and is_boolean(x) and is_boolean(y)):
        return None
    if x is ZERO or y is ONE:
        condition, x, y = build.binary(ops.XOR, condition, ONE), y, x
    if y is ZERO:
        return build.binary(ops.AND, condition, x)
    return build.binary(ops.OR, condition, y) if x is ONE else None
