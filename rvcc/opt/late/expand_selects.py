"""Turn selects, and arithmetic on conditions, into branches.

RV64GC has no conditional move, but it compares and branches in one instruction. A branch over a
move is shorter than any mask, two branches are shorter than joining two conditions, and a branch
over an increment is shorter than adding a condition.

Legal because: the IR has no poison, so a branch on any value is defined. All operands are computed
before the branch, as they were. A select that joins an earlier diamond loses its promises.
Changes: the flow graph; leaves empty blocks for `sink` to fill. Cost: linear.
"""

from rvcc.analysis.loops import find_loops
from rvcc.ir import ops
from rvcc.ir.bounds import is_boolean
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import Cuts, count_uses, move_exit, order_blocks, swap_successors
from rvcc.ir.clone import operands_from
from rvcc.ir.module import Function
from rvcc.ir.motion import drop_promises
from rvcc.ir.nodes import NSW, ONE, ZERO, Block, Value, const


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
            body, block.body = block.body, []
            build.block = block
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


def split_conditions(function: Function) -> bool:
    """branch a & b  =>  branch a, then branch b"""
    find_loops(function)
    count_uses(function)
    build = Builder(function, optimise=False)
    work = function.blocks.copy()
    count = len(work)
    while work:
        block = work.pop()
        if block.exit.op is ops.BRANCH and _is_junction(_bare_condition(block), block):
            work += [block, _split_branch(build, block)]
    if len(function.blocks) == count:
        return False
    order_blocks(function)
    return True


def _bare_condition(block: Block) -> Value:
    condition = block.exit.args[0]
    if condition.op is ops.XOR and condition.args[1] is ONE and is_boolean(condition.args[0]):
        condition.args[0].uses += condition.uses - 1  # A shared junction must not be split twice.
        condition = block.exit.args[0] = condition.args[0]
        swap_successors(block)
    return condition


def _is_junction(condition: Value, block: Block) -> bool:
    if condition.uses > 1 or condition.block.loop is not block.loop:
        return False
    if condition.op is ops.SELECT:
        return condition.args[1] is ONE or condition.args[2] is ZERO
    if condition.op is not ops.AND and condition.op is not ops.OR:
        return False
    x, y = condition.args
    return is_boolean(x) and is_boolean(y) and y.op is not ops.CONST


def _split_branch(build: Builder, block: Block) -> Block:
    terminator = block.exit
    junction = terminator.args[0]
    both = junction.op is ops.AND or (junction.op is ops.SELECT and junction.args[2] is ZERO)
    first, second = junction.args[0], junction.args[1 if both else -1]
    decided = int(both)  # The way out that `first` alone may choose.
    shortcut = block.succs[decided]
    operands = operands_from(block, shortcut)
    rest = build.new_block()
    rest.loop = block.loop
    move_exit(block, rest)
    terminator.args[0] = second
    if terminator.imm:
        terminator.imm = max((terminator.imm + 1000 * decided) // 2, 1)
    build.block, build.origin = block, terminator.origin
    then, otherwise = (rest, shortcut) if decided else (shortcut, rest)
    build.branch(first, then, otherwise, terminator.imm)
    for phi, operand in zip(shortcut.phis, operands, strict=True):
        phi.args.append(operand)
    return rest
