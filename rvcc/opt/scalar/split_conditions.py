"""Turn a branch on `a & b` or `a | b` into two branches (LLVM: part of codegenprepare).

RISC-V compares and branches in one instruction, so two branches are shorter than joining two
conditions, and each tells later passes more.

Legal because: the IR has no poison, so a branch on any value is defined.
Changes: the flow graph. Cost: linear.
"""

from rvcc.analysis.loops import find_loops
from rvcc.ir import ops
from rvcc.ir.bounds import is_boolean
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import count_uses, move_exit, order_blocks, swap_successors
from rvcc.ir.clone import operands_from
from rvcc.ir.module import Function
from rvcc.ir.nodes import ONE, ZERO, Block, Value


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
    decided = int(both)  # The exit that `first` alone may choose.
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
    block.exit.flags = terminator.flags
    for phi, operand in zip(shortcut.phis, operands, strict=True):
        phi.args.append(operand)
    return rest
