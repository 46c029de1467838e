"""Share the work of several 32-bit rotations of one word.

RV64GC has no rotation, so each costs two shifts and an `or`. But once a register holds the word
twice, side by side, any rotation of it is a single shift.

Legal because: bits n to n + 31 of the doubled word are the word rotated right by n, and the result
is sign-extended as before.
Changes: bodies. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import resolve_all
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Value, const


def share_rotations(function: Function) -> bool:
    changed = False
    for block in function.blocks:
        rotations: dict[Value, Value] = {}  # From each rotation to its word.
        counts: dict[Value, int] = {}
        for value in block.body:
            if (value.op is ops.OR or value.op is ops.XOR) and _distance(value):
                word = rotations[value] = value.args[0].args[0]
                counts[word] = counts.get(word, 0) + 1
        if len(counts) < len(rotations):
            _rewrite(function, block, {it for it, word in rotations.items() if counts[word] > 1})
            changed = True
    if changed:
        resolve_all(function)
    return changed


def _distance(value: Value) -> int:
    """By how many bits the value rotates a word to the right, or 0 if it does not."""
    right, left = value.args
    if right.op is ops.SHL32:
        right, left = left, right
    if right.op is not ops.SHR32 or left.op is not ops.SHL32 or right.args[0] is not left.args[0]:
        return 0
    down, up = right.args[1], left.args[1]
    whole = down.op is ops.CONST and up.op is ops.CONST and down.imm + up.imm == 32
    return down.imm if whole and 0 < down.imm < 32 else 0


def _rewrite(function: Function, block: Block, rotations: set[Value]) -> None:
    build = Builder(function, optimise=False)
    build.block = block
    doubled: dict[Value, Value] = {}
    body, block.body = block.body, []
    for value in body:
        if value not in rotations:
            block.body.append(value)
            continue
        build.origin = value.origin
        word = value.args[0].args[0]
        if word not in doubled:
            high = build.binary(ops.SHL, word, const(32))
            doubled[word] = build.binary(ops.OR, high, build.binary(ops.SHR, high, const(32)))
        shifted = build.binary(ops.SHR, doubled[word], const(_distance(value)))
        value.replacement = build.unary(ops.SEXT32, shifted)
