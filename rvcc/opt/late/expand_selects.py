"""Turn selects, and arithmetic on conditions, into branches (LLVM: select-optimize).

RV64GC has no conditional move, but it compares and branches in one instruction. A branch over a
move is shorter than any mask, and a branch over an increment is shorter than adding a condition.

Legal because: the IR has no poison, so a branch on any value is defined. All operands are computed
before the branch, as they were. A select that joins an earlier diamond loses its promises.
Changes: the flow graph; leaves empty blocks for `sink` to fill. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import Cuts, count_uses, order_blocks
from rvcc.ir.module import Function
from rvcc.ir.motion import drop_promises
from rvcc.ir.nodes import NSW, Block, Value, const


def expand_selects(function: Function) -> bool:
    """The one pass that must run: instruction selection knows no SELECT."""
    build = Builder(function, optimise=False)
    cuts = Cuts(function)
    for block in cuts.old_blocks:
        for value in block.body:
            if value.op is ops.SELECT:
                build.block = block
                _expand(build, cuts.begin(block))
                cuts.end(block, build.block)
                break
    if not cuts.ends:
        return False
    cuts.finish()
    order_blocks(function)
    return True


def _expand(build: Builder, body: list[Value]) -> None:
    condition: Value | None = None  # That of the latest diamond, which later selects may share.
    for value in body:
        if value.op is not ops.SELECT:
            build.append(value)
            continue
        join = build.block
        if value.args[0] is not condition or _needs_body_of(join, value):
            condition = value.args[0]
            join = _diamond(build, value)
        elif join.body:
            drop_promises(value)  # It moves up, past what may not return.
        value.args = [
            arg.args[side] if arg.block is join else arg for side, arg in enumerate(value.args[1:])
        ]
        value.op, value.imm, value.block = ops.PHI, 0, join
        join.phis.append(value)


def _needs_body_of(join: Block, select: Value) -> bool:
    return any(arg.block is join and arg.op is not ops.PHI for arg in select.args)


def _diamond(build: Builder, select: Value) -> Block:
    then, otherwise, join = build.new_block(), build.new_block(), build.new_block()
    build.origin = select.origin
    build.branch(select.args[0], then, otherwise, select.imm)
    for arm in (then, otherwise):
        build.block = arm
        build.jump(join)
    build.block = join
    return join


def select_for_sums(function: Function) -> bool:
    """x + (a < b)  =>  a < b ? x + 1 : x"""
    count_uses(function)
    build = Builder(function, optimise=False)
    changed = False
    for block in function.blocks:
        if any(_condition_in(value) >= 0 for value in block.body):
            body = build.take_body(block)
            for value in body:
                place = _condition_in(value)
                if place >= 0:
                    condition, x = value.args[place], value.args[1 - place]
                    build.origin = value.origin
                    step = const(-1 if value.op is ops.SUB or value.op is ops.SUB32 else 1)
                    narrow = value.op.traits & ops.NARROW
                    stepped = build.binary(ops.ADD32 if narrow else ops.ADD, x, step)
                    same = build.unary(ops.SEXT32, x) if narrow else x
                    value.op, value.args = ops.SELECT, [condition, stepped, same]
                    value.flags &= ~NSW
                build.append(value)
            changed = True
    return changed


def _condition_in(value: Value) -> int:
    """Which operand of a sum is a comparison that serves nothing else, or -1."""
    op = value.op
    commutes = op is ops.ADD or op is ops.ADD32
    if (commutes or op is ops.SUB or op is ops.SUB32) and value.args[1].op is not ops.CONST:
        for place in range(int(not commutes), 2):
            arg = value.args[place]
            if arg.op in ops.INVERSE and arg.uses == 1 and arg.block is value.block:
                return place
    return -1
