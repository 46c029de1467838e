"""What values and branches cost in cycles (LLVM: TargetTransformInfo).

A condition on a loop's counters and invariants follows a pattern that a predictor learns. One on
loaded data does not, unless it is known to be biased. These guesses only choose between a branch
and a select, which are both legal.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import Loop, Value
from rvcc.target.costs import Cost, Costs

_PATTERNED: Final = 0.04
_ON_EQUALITY: Final = 0.15  # Of two numbers from a wide range, which seldom are equal.
_ON_DATA: Final = 0.3
_DEPTH: Final = 3


def branch_cycles(condition: Value, chance: int, loop: Loop | None, costs: Costs) -> float:
    """The cycles of a branch in `loop`. `chance` is its `imm`, in thousandths, or 0 if unknown."""
    return costs.taken_branch + costs.mispredict * _miss_rate(condition, chance, loop)


def _miss_rate(condition: Value, chance: int, loop: Loop | None) -> float:
    if chance:
        return min(chance, 1000 - chance) / 1000
    if loop is not None and _is_patterned(condition, loop, _DEPTH):
        return _PATTERNED
    if condition.op is ops.EQ or condition.op is ops.NE:
        tested = condition.args[0]
        if tested.op is not ops.AND and tested.high - tested.low > 3:
            return _ON_EQUALITY
    return _ON_DATA


def _is_patterned(value: Value, loop: Loop, depth: int) -> bool:
    if not loop.contains(value.block):
        return True
    if value.op is ops.PHI:
        return value.block is loop.header and all(_steps(arg, value, loop) for arg in value.args)
    if not depth or not value.op.traits & ops.PURE:
        return False
    return all(_is_patterned(arg, loop, depth - 1) for arg in value.args)


def _steps(arg: Value, phi: Value, loop: Loop) -> bool:
    """Whether an operand of a phi is its first value, or the phi plus an invariant."""
    if not loop.contains(arg.block):
        return True
    is_sum = arg.op is ops.ADD or arg.op is ops.ADD32 or arg.op is ops.PTRADD
    return is_sum and arg.args[0] is phi and not loop.contains(arg.args[1].block)


def cost_of(value: Value, costs: Costs) -> Cost:
    op = value.op
    if op.traits & ops.LOADS:
        return costs.load if value.type == ops.INT else costs.float_load
    if op.traits & ops.STORES:
        return costs.store
    if op.traits & ops.DIVIDES:
        return costs.divide_by_constant if value.args[1].op is ops.CONST else costs.divide
    if op is ops.MUL or op is ops.MUL32 or op is ops.MULH or op is ops.MULHU:
        return costs.multiply
    if op is ops.ROTR or op is ops.ROTR32:
        return costs.rotate
    if op is ops.FDIV or op is ops.FSQRT:
        return costs.single_divide if value.type == ops.F32 else costs.double_divide
    if op is ops.FADD or op is ops.FSUB or op is ops.FMUL or op is ops.FMA:
        return costs.single if value.type == ops.F32 else costs.double
    if not op.traits & ops.PURE:
        return costs.alu
    if value.type != ops.INT or value.args[0].type != ops.INT:
        return costs.float_other
    return costs.select if op is ops.SELECT else costs.alu


def run_cycles(values: list[Value], costs: Costs) -> float:
    """About how long these take together: to issue, or for their longest chain of dependences."""
    ready: dict[Value, int] = {}
    for value in values:
        if value.op not in ops.INVERSE:
            cost = cost_of(value, costs)
            start = max([ready.get(arg, 0) for arg in value.args])
            ready[value] = start + (cost.late if cost.late_operands else cost.latency)
    issuing = sum([issue_cycles(value, costs) for value in values], 0.0)
    return max(issuing, float(max(ready.values(), default=1) - 1))


def issue_cycles(value: Value, costs: Costs) -> float:
    """About how long a value holds up the instructions after it, once they are scheduled."""
    if value.op in ops.INVERSE:
        return 0.0  # It is part of the branch or select that tests it.
    cost = cost_of(value, costs)
    if cost.blocks or cost is costs.divide_by_constant:
        return float(cost.late)
    return cost.size / costs.width if cost.late_operands else max(cost.latency / 2, 1.0)
