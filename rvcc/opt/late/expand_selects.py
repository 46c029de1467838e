"""Turn into branches the selects that are quicker so (LLVM: select-optimize).

Behind a branch, only the chosen side need be computed. That pays where a side is slow, or where the
condition is predictable and many selects share it. The other selects stay until selection.

Legal because: the IR has no poison, so a branch on any value is defined. All operands are computed
before the branch, as they were. A select that joins an earlier diamond loses its promises.
Changes: the flow graph; leaves empty blocks for `sink` to fill. Cost: linear.
"""

from typing import Final

from rvcc.analysis.cycles import branch_cycles, issue_cycles
from rvcc.analysis.loops import find_loops
from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import Cuts, count_uses, order_blocks
from rvcc.ir.module import Function
from rvcc.ir.motion import drop_promises
from rvcc.ir.nodes import Block, Value
from rvcc.target.costs import Costs

_DEPTH: Final = 6


def expand_selects(function: Function) -> bool:
    find_loops(function)
    count_uses(function)
    build = Builder(function, optimise=False)
    cuts = Cuts(function)
    for block in cuts.old_blocks:
        conditions = _better_as_branches(block, function)
        if conditions:
            build.block = block
            _expand(build, cuts.begin(block), conditions)
            cuts.end(block, build.block)
    if not cuts.ends:
        return False
    cuts.finish()
    order_blocks(function)
    return True


def _better_as_branches(block: Block, function: Function) -> set[Value]:
    costs = function.target.costs
    cycles: dict[Value, float] = {}  # What the selects on each condition take.
    limits: dict[Value, float] = {}
    for select in block.body:
        if select.op is ops.SELECT:
            condition, then, otherwise = select.args
            chance = select.imm / 1000 if select.imm else 0.5
            wasted = (1.0 - chance) * _own_cycles(then, block, costs, _DEPTH)
            wasted += chance * _own_cycles(otherwise, block, costs, _DEPTH)
            cycles[condition] = cycles.get(condition, 0.0) + 1.0 + wasted
            if select.type != ops.INT:  # It is a branch that may be mispredicted, either way.
                limits[condition] = 1.0 + costs.taken_branch
            elif condition not in limits:
                branching = branch_cycles(condition, select.imm, block.loop, costs)
                limits[condition] = branching + function.tuning.straight_code_bonus
    return {condition for condition, limit in limits.items() if cycles[condition] > limit}


def _own_cycles(side: Value, block: Block, costs: Costs, depth: int) -> float:
    """The cycles of the pure values that serve only this side of a select."""
    if not depth or side.block is not block or side.uses > 1 or not side.op.traits & ops.PURE:
        return 0.0
    operands = sum([_own_cycles(arg, block, costs, depth - 1) for arg in side.args], 0.0)
    return issue_cycles(side, costs) + operands


def _expand(build: Builder, body: list[Value], conditions: set[Value]) -> None:
    condition: Value | None = None  # That of the latest diamond, which later selects may share.
    for value in body:
        if value.op is not ops.SELECT or value.args[0] not in conditions:
            build.append(value)
            continue
        join = build.block
        if value.args[0] is not condition or _needs_body_of(join, value):
            condition = value.args[0]
            join = _diamond(build, value)
        elif join.body:
            drop_promises(value, build.target)  # It moves up, past what may not return.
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
