"""Checks the rewrite rules, the bounds and the division sequences against the constant folder.

Expressions of two and three ops are built twice, plainly and through the rules, and both are run
on boundary values. Wherever the plain one keeps its promises, the two must agree, and every value
must lie within its bounds.
"""

import itertools
import random

import pytest

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.fold import evaluate, signed, truncating_division
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import EXACT, MAX32, MAX64, MIN32, MIN64, NSW, Value, const
from rvcc.ir.rules.table import RULES
from rvcc.opt.divide import reduce_divisions

EDGES = sorted(
    {
        signed(sign * (1 << power) + step, 64)
        for power in (0, 1, 3, 7, 8, 15, 16, 31, 32, 63)
        for sign in (1, -1)
        for step in (-1, 0, 1)
    }
)
CONSTANTS = [0, 0, 1, 1, -1, -1, 2, 2, 3, 4, 8, 31, 32, 32, 63, 255, 4000, (1 << 32) - 1]
RANGES = [(MIN64, MAX64), (MIN32, MAX32), (MIN32, MAX32), (0, MAX32), (0, 255), (0, 1), (4, 7)]
INTEGER_OPS = ops.OPS[ops.ADD.index : ops.SELECT.index + 1]
CAN_WRAP = {*ops.WIDE, *ops.NARROWED}
CAN_BE_EXACT = {ops.DIV, ops.DIV32, ops.SAR, ops.SAR32}


def run(value, known):
    """The number that a value has, or None if it breaks a promise or divides by zero."""
    if value.op is ops.CONST:
        return value.imm
    if value not in known:
        known[value] = compute(value, [run(arg, known) for arg in value.args])
    return known[value]


def compute(value, operands):
    op, x, y = value.op, operands[0], operands[-1]
    if op is ops.SELECT:
        return None if x is None else operands[1] if x else y
    if x is None or y is None:
        # On the machine poison is some number, and any comparison gives 0 or 1.
        decided = (op is ops.AND and x == 0) or (op is ops.OR and x == 1 and value.high == 1)
        return x if decided else None
    bits = 32 if op.traits & ops.NARROW else 64
    if op.traits & ops.DIVIDES and (signed(y, bits), signed(x, bits)) == (-1, -1 << bits - 1):
        return None
    if op.traits & ops.DIVIDES and signed(y, bits) == 0:
        return None
    result = signed(evaluate(op, x, y), 64)
    if value.flags & NSW and op in CAN_WRAP:
        wide = ops.WIDE.get(op, op)
        if (wide is ops.SHL and not 0 <= y < bits) or evaluate(wide, x, y) != result:
            return None
    if value.flags & EXACT:
        divisor = signed(y, bits) if op.traits & ops.DIVIDES else 1 << y % bits
        if signed(x, bits) % divisor:
            return None
    return result


def new_builder(bounds):
    build = Builder(Function(Symbol("f")))
    for location, (low, high) in enumerate(bounds):
        param = build.param(ops.INT, location)
        param.low, param.high = low, high
    return build


class Expression:
    """One expression in both forms."""

    def __init__(self, chance):
        self.chance = chance
        self.bounds = [chance.choice(RANGES) for _ in range(2)]
        self.build = new_builder(self.bounds)
        self.params = self.build.function.params

    def leaf(self):
        kind = self.chance.random()
        if kind < 0.55:
            value = self.chance.choice(self.params)
        else:
            value = const(self.chance.choice(CONSTANTS if kind < 0.92 else EDGES))
        return value, value

    def node(self, op, operands):
        chance = self.chance
        count = 3 if op is ops.SELECT else 1 if op.size else 2
        operands = operands[:count] + [self.leaf() for _ in range(count - len(operands))]
        if chance.random() < 0.3:
            operands.reverse()
        plain, ruled = (Value(op, ops.INT, list(args)) for args in zip(*operands, strict=True))
        if chance.random() < 0.5:
            flag = NSW if op in CAN_WRAP else EXACT if op in CAN_BE_EXACT else 0
            plain.flags = ruled.flags = flag
        ruled = self.build.admit(ruled)
        ruled.uses = 1
        return plain, ruled

    def check(self, plain, ruled):
        choices = [[n for n in (*EDGES, 4, 5) if low <= n <= high] for low, high in self.bounds]
        for _ in range(8):
            inputs = {p: self.chance.choice(c) for p, c in zip(self.params, choices, strict=True)}
            expected = run(plain, dict(inputs))
            if expected is not None:
                message = f"{show(plain)} became {show(ruled)}; {inputs}, {self.bounds}"
                assert run(ruled, dict(inputs)) == expected, message
                assert ruled.low <= expected <= ruled.high, message


def show(value):
    operands = ", ".join(map(show, value.args))
    return f"{value.op}/{value.flags}({operands})" if operands else repr(value)


def explore(seed, rounds):
    chance = random.Random(seed)
    for outer, inner in itertools.product(INTEGER_OPS, repeat=2):
        for _ in range(rounds * (4 if inner is outer else 1)):
            expression = Expression(chance)
            operands = [expression.node(inner, [expression.leaf()])]
            if chance.random() < 0.3:
                operands.append(expression.node(inner, []))
            expression.check(*expression.node(outer, operands))


def test_rules_keep_the_meaning_and_the_bounds():
    explore(seed=1, rounds=25)


def test_a_field_that_indexes_a_table():
    chance = random.Random(1)
    shifts, counts = (ops.SAR, ops.SHR, ops.SHR32), (0, 1, 2, 3, 8, 24, 28, 31, 56, 62)
    for shift, down, mask, up in itertools.product(shifts, counts, (1, 15, 255), (1, 2, 3)):
        expression = Expression(chance)
        plain = ruled = expression.params[0]
        for op, number in ((shift, down), (ops.AND, mask), (ops.SHL, up)):
            plain = Value(op, ops.INT, [plain, const(number)])
            ruled = expression.build.binary(op, ruled, const(number))
        expression.check(plain, ruled)


def test_a_wrong_rule_is_caught():
    def halve_by_shifting(build, value):
        if value.args[1] is const(2):
            return build.binary(ops.SAR, value.args[0], const(1))
        return None

    RULES[ops.DIV.index].append(halve_by_shifting)
    try:
        with pytest.raises(AssertionError, match="became"):
            explore(seed=1, rounds=25)
    finally:
        RULES[ops.DIV.index].pop()


DIVISIONS = [op for op in INTEGER_OPS if op.traits & ops.DIVIDES]
DIVISORS = [2, 3, 5, 6, 7, 10, 16, 641, 1009, 10**9 + 7, MAX32, -2, -7, MIN32, 10**18 + 9, MAX64]


def dividends(divisor, low, high):
    tops = [truncating_division(edge, divisor) * divisor for edge in (low, high, 3 * divisor)]
    near = [top + step for top in tops for step in (-1, 0, 1)]
    return [number for number in (*EDGES, *near) if low <= number <= high]


@pytest.mark.parametrize("op", DIVISIONS, ids=str)
def test_division_by_a_constant(op):
    narrow = op.traits & ops.NARROW
    for divisor, (low, high) in itertools.product(DIVISORS, [*RANGES[:4], (0, MAX64)]):
        if narrow and not MIN32 <= divisor <= MAX32:
            continue
        build = new_builder([(low, high)])
        x = build.function.params[0]
        build.ret([build.binary(op, x, const(divisor))])
        reduce_divisions(build.function)
        result = build.block.exit.args[0]
        assert divisor < 0 or not result.op.traits & ops.DIVIDES
        for number in dividends(divisor, low, high):
            assert run(result, {x: number}) == signed(evaluate(op, number, divisor), 64)


@pytest.mark.parametrize("op", DIVISIONS, ids=str)
def test_division_by_a_divisor_that_a_loop_keeps(op):
    low, high = (MIN32, MAX32) if op.traits & ops.NARROW else (MIN64, MAX64)
    build = new_builder([(low, high), (low, high)])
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
    for divisor in (n for n in (*DIVISORS, *EDGES) if low <= n <= high and n not in (0, -1)):
        for number in dividends(divisor, low, high):
            assert run(result, {x: number, y: divisor}) == signed(evaluate(op, number, divisor), 64)
