"""Proves `ir.bounds` and `analysis.facts`: from true bounds, they only ever make true ones.

Operands, their bounds and flags, and the relations between them are all symbolic; nothing is
sampled. It is assumed that no slot or global reaches past the last address: on RV64, signed.
Which edges hold in a block (`Facts.enter`) is a matter of the flow graph, and is not proved.
"""

import types

import pytest
from instrument import contracts, load, returns_of
from lazy_ir import Node, any_value, computed, holding, number_of, prove_bounds, prove_flags
from paths import RefutedError, either, explore, implies, path, unsigned, within
from semantics import (
    INTEGER_FORMS,
    LEAST,
    MOST,
    PURE_FORMS,
    TARGET,
    XLEN,
    integer_result,
    result_of,
)

from rvcc.ir import ops

bounds, facts, nodes = map(load, ("rvcc.ir.bounds", "rvcc.analysis.branch_facts", "rvcc.ir.nodes"))
BOUNDED_FORMS = [form for form in PURE_FORMS if form.type == ops.INT]
COMPARISONS = list(ops.INVERSE)


def size_of(pointer):
    size = path.unknown("size", 0, MOST)
    start, last = (pointer.number, MOST) if XLEN == 64 else (unsigned(pointer.number, 32), 2 * MOST)
    path.assume(implies(size > 0, start + size <= last))
    return size


def prove_transfer(form):
    def run():
        value = any_value(form)
        low, high, cannot_wrap = bounds.bounds_of(value, TARGET)
        prove_bounds(computed(value), low, high, value.name)
        if cannot_wrap:
            prove_flags(form.op, nodes.NSW, [arg.number for arg in value.args], computed(value))

    with contracts({bounds._size_of: size_of}):
        explore(run)


@pytest.mark.parametrize("form", BOUNDED_FORMS, ids=str)
def test_transfer_function(form):
    prove_transfer(form)


def test_those_proofs_pass_every_return():
    others = (bounds.set_bounds, bounds._size_of, bounds.is_boolean)
    functions = [
        each
        for each in vars(bounds).values()
        if isinstance(each, types.FunctionType) and each.__module__ == bounds.__name__
        if each not in others
    ]
    with contracts({bounds._size_of: size_of}):
        explore(
            lambda: bounds.bounds_of(any_value(path.choose(BOUNDED_FORMS)), TARGET),
            returns_of(*functions),
        )


@pytest.mark.parametrize("form", INTEGER_FORMS, ids=str)
def test_what_the_builder_does_before_the_rules(form):
    """It folds, puts a constant on the right, and makes a constant of what its bounds fix."""
    admit, fold = load("rvcc.ir.builder").Builder.admit, load("rvcc.ir.fold")
    builder = types.SimpleNamespace(optimise=True, target=TARGET, improve=lambda value: value)

    def number_from(value):
        return result_of(form, [arg.number for arg in value.args])

    def true_bounds(value, target):
        stand_in = holding(number_from(value))
        return stand_in.low, stand_in.high, False

    def evaluate(op, *numbers):
        return integer_result(op, *numbers[: len(form.operands)])

    def run():
        value = nodes.Value(form.op, ops.INT, [Node() for _ in form.operands])
        wanted = number_from(value)
        result = admit(builder, value)
        found = number_from(value) if result is value else result.number
        path.prove(found == wanted, "the value is the same")

    with contracts({fold.evaluate: evaluate, bounds.bounds_of: true_bounds}):
        explore(run)


def test_bounds_of_loads():
    for op, found in bounds.LOAD_BOUNDS.items():
        count = 1 << 8 * op.size
        assert found == ((0, count - 1) if op.name[-1] == "u" else (-count // 2, count // 2 - 1))


def test_a_wrong_bound_is_refuted():
    real = bounds._divided

    def forget_zero(a, b, c, d, wants_quotient):
        return real(a, b, either(c == 0, 1, c), d, wants_quotient)

    division = next(form for form in BOUNDED_FORMS if form.op is ops.DIV)
    with contracts({real: forget_zero}), pytest.raises(RefutedError, match="bound of v0"):
        prove_transfer(division)


def holds(op, x, y):
    return integer_result(op, number_of(x), number_of(y)) != 0


def way_between(x, y):
    x, y = number_of(x), number_of(y)
    below = unsigned(x, XLEN) < unsigned(y, XLEN)
    less = either(below, facts._LESS_BELOW, facts._LESS_ABOVE)
    greater = either(below, facts._GREATER_BELOW, facts._GREATER_ABOVE)
    return either(x == y, facts._EQUAL, either(x < y, less, greater))


class Facts(facts.Facts):
    """Each method is its contract: what it is told must be true, and it leaves true bounds."""

    def __init__(self):
        super().__init__(TARGET)

    def narrow(self, value, low, high):
        path.prove(within(number_of(value), low, high), "the narrower bounds hold")
        if isinstance(value, Node):
            value.bound_afresh()

    _confine = narrow

    def assume(self, condition, truth, depth):
        path.prove((condition.number != 0) == truth, "the condition has that truth")
        condition.bound_afresh()

    def _assume_comparison(self, op, x, y):
        path.prove(holds(op, x, y), "the comparison holds")

    def relate(self, x, y):
        """Record any true relation."""
        ways = path.unknown("ways", 0, facts._ANY)
        path.assume(ways & way_between(x, y) != 0)
        self.relations[x] = {y: ways}


def any_range_around(value):
    low, high = path.unknown("low", 2 * LEAST, MOST), path.unknown("high", LEAST, 2 * MOST)
    path.assume(within(value.number, low, high))
    return low, high


def test_narrow_and_undo():
    def run():
        known, value = facts.Facts(TARGET), Node()
        before, value.read_only = (value.low, value.high), ()
        known.narrow(value, *any_range_around(value))
        prove_bounds(value.number, value.low, value.high, value.name)
        known.undo(0)
        path.prove((value.low == before[0]) & (value.high == before[1]), "undo restores the bounds")

    explore(run)


def test_confine():
    def run():
        value = Node()
        facts.Facts._confine(Facts(), value, *any_range_around(value))

    explore(run)


@pytest.mark.parametrize("op", COMPARISONS, ids=str)
def test_assume_comparison(op):
    def run():
        known, x, y = Facts(), Node(), Node()
        path.assume(holds(op, x, y))
        facts.Facts._assume_comparison(known, op, x, y)

    def run_on_relations():
        known, x, y = Facts(), Node(), Node()
        known.narrow = known._confine = lambda *_: None
        known.relate(x, y)
        before = known._ways(x, y)
        path.assume(holds(op, x, y))
        facts.Facts._assume_comparison(known, op, x, y)
        path.prove(known._ways(x, y) & way_between(x, y) != 0, "the relation holds")
        known.undo(0)
        path.prove(known._ways(x, y) == before, "undo restores the relation")

    explore(run)
    explore(run_on_relations)


@pytest.mark.parametrize("truth", [False, True])
def test_assume(truth):
    def run():
        condition = Node()
        path.assume((condition.number != 0) == truth)
        facts.Facts.assume(Facts(), condition, truth, 1)

    explore(run)


def test_assume_not_null():
    def run():
        pointer = Node()
        path.assume(pointer.number != 0)
        Facts().assume_not_null(pointer)

    explore(run)


def test_assume_edge():
    def run():
        block, operand = nodes.Block(0), Node()
        if path.choose((False, True)):
            block.exit = nodes.Value(ops.BRANCH, ops.VOID, [operand])
            taken = operand.number == 0
        else:
            cases = [(path.unknown("key", LEAST, MOST), target) for target in (1, 2, 1)]
            block.exit = nodes.Switch(operand, types.SimpleNamespace(items=lambda: cases))
            taken = next((target for key, target in cases if operand.number == key), 0)
        block.succs = [nodes.Block(number) for number in (1, 2, 3)]
        Facts().assume_edge(block, block.succs[taken])

    explore(run)


@pytest.mark.parametrize("op", COMPARISONS, ids=str)
def test_decide(op):
    def run():
        known, x, y = Facts(), Node(), Node()
        known.relate(x, y)
        known.relate(y, x)
        if (outcome := known.decide(op, x, y)) >= 0:
            path.prove(holds(op, x, y) == outcome, "the comparison has that outcome")

    explore(run, returns_of(facts.Facts.decide))
