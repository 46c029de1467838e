"""Expand rotates for a target that has none (LLVM: `expandROT` in the DAG legaliser).

A rotate is two shifts and an `or`. But once a 64-bit register holds a 32-bit word twice, side by
side, any rotate of that word is a single shift, so several rotates of one word share that.

Legal because: bits n to n + 31 of the doubled word are the word rotated right by n, and the result
is sign-extended as before. Shifts take their counts modulo the width, as rotates do.
Changes: bodies. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import resolve_all
from rvcc.ir.module import Function
from rvcc.ir.nodes import Value, const


def expand_rotates(function: Function) -> bool:
    if function.target.has("zbb"):
        return False
    build = Builder(function, optimise=False)
    changed = False
    for block in function.blocks:
        rotates = [value for value in block.body if value.op is ops.ROTR or value.op is ops.ROTR32]
        if rotates:
            _expand(build, build.take_body(block), rotates)
            changed = True
    if changed:
        resolve_all(function)
    return changed


def _expand(build: Builder, body: list[Value], rotates: list[Value]) -> None:
    counts: dict[Value, int] = {}
    for rotate in rotates:
        if rotate.op is ops.ROTR32 and rotate.args[1].op is ops.CONST:
            counts[rotate.args[0]] = counts.get(rotate.args[0], 0) + 1
    doubled: dict[Value, Value] = {}
    for value in body:
        if value.op is not ops.ROTR and value.op is not ops.ROTR32:
            build.append(value)
            continue
        build.origin = value.origin
        word, count = value.args
        if value.op is ops.ROTR32 and count.op is ops.CONST and counts[word] > 1:
            if word not in doubled:
                high = build.binary(ops.SHL, word, const(32))
                doubled[word] = build.binary(ops.OR, high, build.binary(ops.SHR, high, const(32)))
            shifted = build.binary(ops.SHR, doubled[word], const(count.imm % 32))
            value.replacement = build.unary(ops.SEXT32, shifted)
        else:
            value.replacement = _by_shifts(build, value)


def _by_shifts(build: Builder, rotate: Value) -> Value:
    word, count = rotate.args
    right, left, width = ops.SHR, ops.SHL, build.function.target.xlen
    if rotate.op is ops.ROTR32:
        right, left, width = ops.SHR32, ops.SHL32, 32
    back = build.binary(ops.SUB, const(width), count)
    return build.binary(ops.OR, build.binary(right, word, count), build.binary(left, word, back))
