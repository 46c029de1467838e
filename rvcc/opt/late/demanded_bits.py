"""Remove extensions whose upper bits nothing reads (LLVM: bdce, riscv-opt-w-instrs).

A backward walk finds how many low bits of each value are demanded. It leaves garbage above them,
and so comes after every pass that reasons from bounds.

Legal because: no effect depends on a bit that changes, and a volatile load keeps its width. The
bounds and flags that such bits could make false are dropped.
Changes: bodies, and the bounds of what it lets go wrong. Cost: linear; a demand only rises.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.alignment import SIGNED_LOADS, UNSIGNED_LOADS
from rvcc.ir.bounds import INT32, LOAD_BOUNDS
from rvcc.ir.module import Function
from rvcc.ir.nodes import MASK64, PROMISES, VOLATILE, Value, resolve
from rvcc.ir.ops import Op
from rvcc.opt.scalar.dce import has_effect, remove_dead
from rvcc.target.target import Target

# Bit n of the result depends only on bits up to n of the operands.
_CARRIES_UP: Final = frozenset(
    (ops.PHI, ops.ADD, ops.SUB, ops.MUL, ops.OR, ops.XOR, ops.ADD32, ops.SUB32, ops.MUL32)
)
_MASK_BYTES: Final = {0xFF: 1, 0xFFFF: 2, 0xFFFFFFFF: 4}


def drop_extensions(function: Function) -> bool:
    """The demand of each value is kept in its `mark`."""
    xlen = function.target.xlen
    values = _find_demands(function)
    changed = False
    for value in values:
        if value.mark < xlen and not value.op.traits & ops.COMPARES and _is_redundant(value):
            value.replacement = value.args[0]
            changed = True
    if changed:
        remove_dead(function)
    for value in values:
        if value.replacement is None and value.op.traits & ops.PURE:
            changed |= _merge_into_operand(value, xlen)
    if changed:
        _forget_claims(values, function.target)
        remove_dead(function)
    return changed


def _find_demands(function: Function) -> list[Value]:
    values: list[Value] = []
    work: list[Value] = []
    xlen = function.target.xlen
    for block in function.blocks:
        values += block.phis
        values += block.body
        work.append(block.exit)
    for value in values:
        value.mark = 0
        if has_effect(value):
            work.append(value)
    while work:
        user = work.pop()
        for index, arg in enumerate(user.args):
            if arg.id >= 0 and arg.op is not ops.PARAM:
                bits = _demand(user, index, xlen) if arg.type == ops.INT else xlen
                if bits > arg.mark:
                    arg.mark = bits
                    work.append(arg)
    return values


def _demand(user: Value, index: int, xlen: int) -> int:
    """How many low bits of an operand matter."""
    op = user.op
    if op.traits & ops.STORES:
        return 8 * op.size if index else xlen
    if user.type != ops.INT or not (op.traits & ops.PURE or op is ops.PHI):
        return 32 if op.traits & ops.NARROW else xlen
    most = 8 * op.size or 32 if op.traits & ops.NARROW else xlen
    if op in _CARRIES_UP or op.size or (op is ops.SELECT and index):
        return min(user.mark, most)
    other = user.args[-1]
    if op is ops.AND:
        return min(user.mark, max((other.imm & MASK64).bit_length(), 1) if _known(other) else xlen)
    left = op is ops.SHL or op is ops.SHL32
    if left or op is ops.SHR or op is ops.SAR or op is ops.SHR32 or op is ops.SAR32:
        if index:
            return most.bit_length() - 1
        count = other.imm & most - 1 if _known(other) else 0 if left else most
        return max(min(user.mark, most) - count, 1) if left else min(user.mark + count, most)
    return most


def _known(value: Value) -> bool:
    return value.op is ops.CONST


def _is_redundant(value: Value) -> bool:
    op = value.op
    if op is ops.AND and _known(value.args[1]):
        return not ~value.args[1].imm & (1 << value.mark) - 1
    return bool(op.traits & ops.PURE) and 0 < value.mark <= 8 * op.size


def _forget_claims(values: list[Value], target: Target) -> None:
    """Bounds speak of all the bits of a result, and promises of all those of its operands too."""
    for value in values:
        value.flags &= ~PROMISES
        if value.mark < target.xlen and value.type == ops.INT and not value.op.traits & ops.LOADS:
            value.low, value.high = target.least, target.most


def _merge_into_operand(extension: Value, xlen: int) -> bool:
    """sext32(a + b)  =>  add32(a, b), and the extension of a load is another kind of load"""
    op, x = extension.op, resolve(extension.args[0])
    signed = op.size > 0
    mask = extension.args[-1]
    size = op.size or (_MASK_BYTES.get(mask.imm, 0) if op is ops.AND and _known(mask) else 0)
    if not size or x.mark > 8 * size:
        return False
    better: Op | None = None
    if x.op.traits & ops.LOADS and x.op.size >= size and not x.flags & VOLATILE:
        better = (SIGNED_LOADS if signed else UNSIGNED_LOADS)[size]
    elif op is ops.SEXT32 and (x.op is not ops.SHL or 0 <= x.args[1].low <= x.args[1].high < 32):
        better = ops.NARROWED.get(x.op)
    if better is None:
        return False
    x.op, x.mark, x.flags = better, xlen, 0
    x.low, x.high = LOAD_BOUNDS.get(better, INT32)
    extension.replacement = x
    return True
