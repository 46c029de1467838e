"""The pass replaces the divisions that it should. `tests/proofs` has its sequences proved."""

import itertools

import pytest

from rvcc.ir import ops
from rvcc.ir.bounds import limits_of
from rvcc.ir.builder import Builder
from rvcc.ir.fold import evaluate, truncating_division
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import MAX32, MAX64, MIN32, MIN64, const
from rvcc.opt.late.magic_division import reduce_divisions
from rvcc.target.target import RV32IM, RV64GC
from rvcc.target.tuning import SPEED

EDGES = [MIN64, MIN32 - 1, MIN32, -1, 0, 1, MAX32, MAX32 + 1, MAX64]
RANGES = [(MIN64, MAX64), (MIN32, MAX32), (0, MAX32), (0, MAX64)]
DIVISIONS = [
    pytest.param(op, target, id=f"{op}-{target.march()}")
    for target in (RV64GC, RV32IM)
    for op in ops.OPS
    if op.traits & ops.DIVIDES and (target.has_spare_bits or not op.traits & ops.NARROW)
]
DIVISORS = [2, 3, 5, 6, 7, 10, 16, 641, 1009, 10**9 + 7, MAX32, -2, -7, MIN32, 10**18 + 9, MAX64]


def run(value, known, target):
    if value.op is ops.CONST:
        return value.imm
    if value not in known:
        x, *others = operands = [run(arg, known, target) for arg in value.args]
        if value.op is ops.SELECT:
            known[value] = others[0] if x else others[1]
        else:
            known[value] = evaluate(value.op, x, operands[-1], target)
        assert value.low <= known[value] <= value.high
    return known[value]


def new_builder(bounds, target):
    build = Builder(Function(Symbol("f"), target, SPEED))
    for location, (low, high) in enumerate(bounds):
        param = build.param(ops.INT, location)
        param.low, param.high = low, high
    return build


def dividends(divisor, low, high):
    tops = [truncating_division(edge, divisor) * divisor for edge in (low, high, 3 * divisor)]
    near = [top + step for top in tops for step in (-1, 0, 1)]
    return [number for number in (*EDGES, *near) if low <= number <= high]


@pytest.mark.parametrize(("op", "target"), DIVISIONS)
def test_division_by_a_constant(op, target):
    least, most = limits_of(op, target)
    for divisor, (low, high) in itertools.product(DIVISORS, RANGES):
        if not least <= divisor <= most or high > target.most:
            continue
        build = new_builder([(low, high)], target)
        x = build.function.params[0]
        build.ret([build.binary(op, x, const(divisor))])
        reduce_divisions(build.function)
        result = build.block.exit.args[0]
        assert divisor < 0 or not result.op.traits & ops.DIVIDES
        for number in dividends(divisor, low, high):
            assert run(result, {x: number}, target) == evaluate(op, number, divisor, target)


@pytest.mark.parametrize(("op", "target"), DIVISIONS)
def test_division_by_a_divisor_that_a_loop_keeps(op, target):
    low, high = limits_of(op, target)
    build = new_builder([(low, high), (low, high)], target)
    x, y = build.function.params
    body, after = build.new_block(), build.new_block()
    build.jump(body)
    build.block = body
    build.branch(build.binary(op, x, y), body, after)
    build.block = after
    build.ret([])
    reduce_divisions(build.function)
    result = body.exit.args[0]
    assert result.op is ops.SELECT
    for divisor in (n for n in (*DIVISORS, *EDGES) if low <= n <= high):
        for number in dividends(divisor or 1, low, high):
            assert run(result, {x: number, y: divisor}, target) == evaluate(
                op, number, divisor, target
            )
