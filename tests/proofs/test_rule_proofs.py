"""Proves each rewrite rule: its result equals the old value, and the flags that it sets are true.

The rule's own source runs on `lazy_ir` nodes, down every path, so a new rule needs nothing here.
Shapes, operands, integer constants, bounds, flags and use counts are all symbolic. Only float
constants are sampled, from `lazy_ir.FLOAT_SAMPLES`, and any NaN may stand for any other. A pointer
is its number: which object it points into is not modelled.

A helper that recurses is replaced by its contract, which is proved by induction.
"""

import pytest
from encoding import Encoding
from instrument import RETURNS, contracts, load, returns_of
from lazy_ir import ContractBuilder, Node, any_value, holding, number_of, prove_equal
from paths import RefutedError, explore, path, signed, within
from semantics import PURE_FORMS, XLEN, Form
from smt import UndecidedError

from rvcc.ir import ops

load("rvcc.ir.rules")
registry, addresses = load("rvcc.ir.rules.registry"), load("rvcc.ir.rules.addresses")
RULES = list(dict.fromkeys(rule for rules in registry.RULES for rule in rules))
MASKS = (-2 << XLEN, (2 << XLEN) - 1)


class Builder(ContractBuilder, load("rvcc.ir.builder").Builder):
    def __init__(self):
        pass


def exponent(value):
    if value.op != ops.CONST or path.choose((False, True)):
        return -1
    power = path.unknown("exponent", 0, XLEN - 2)
    path.assume(value.imm == 1 << power)
    return power


def possible_bits(build, value, depth=None):
    mask = path.unknown("possible_bits", *MASKS)
    path.assume(number_of(value) & ~mask == 0)
    return mask


def constant_part(build, index, address, depth):
    """Any number, so long as it is the same each time."""
    most = 1 << XLEN * (depth + 1)
    return index.notes.setdefault(depth, path.unknown("constant_part", -most, most))


def variable_part(build, index, address, depth):
    return holding(index.number - constant_part(build, index, address, depth))


CONTRACTS = {
    registry.exponent: exponent,
    registry.possible_bits: possible_bits,
    addresses._constant_part: constant_part,
    addresses._variable_part: variable_part,
}


def prove_rule(rule, on):
    forms = [form for form in PURE_FORMS if form.op in on]

    def run():
        value = any_value(path.choose(forms))
        if (better := rule(Builder(), value)) is not None:
            prove_equal(better, value)

    assert RETURNS[rule.__module__, rule.__name__], "the rule never gives anything"
    with contracts(CONTRACTS):
        explore(run, returns_of(rule))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)
def test_rule(rule):
    prove_rule(rule, [op for op in ops.OPS if rule in registry.RULES[op.index]])


def test_exponent():
    def run():
        value = Node()
        if (power := registry.exponent(value)) != -1:
            path.prove(within(power, 0, XLEN - 2), "the exponent is in range")
            path.prove(value.op == ops.CONST and value.imm == 1 << power, "it is that power")

    explore(run, returns_of(registry.exponent))


def test_possible_bits():
    step = registry.possible_bits

    def run():
        value = Node()
        for depth in (0, 1):
            mask = step(Builder(), value, depth)
            path.prove(within(mask, *MASKS), "the mask is in range")
            path.prove(value.number & ~mask == 0, "no other bit is set")
            path.assume(value.number & ~mask == 0)

    with contracts(CONTRACTS):
        explore(run, returns_of(step))


@pytest.mark.parametrize("depth", [0, 1])
def test_an_index_is_the_sum_of_its_parts(depth):
    steps = constant, variable = addresses._constant_part, addresses._variable_part

    def run():
        address, index = any_value(Form(ops.PTRADD, ops.INT, (ops.INT, ops.INT))), Node()
        part = index.notes[depth] = constant(Builder(), index, address, depth)
        most = 1 << XLEN * (depth + 1)
        path.prove(within(part, -most, most), "the constant is in range")
        rest = number_of(variable(Builder(), index, address, depth))
        path.prove(signed(rest + part, XLEN) == index.number, "the parts add up")

    with contracts(CONTRACTS):
        explore(run, returns_of(*steps) if depth else ())


WRONG_RULES = """
from rvcc.ir import ops
from rvcc.ir.nodes import NSW, ONE, ZERO, const


def halve_by_shifting(build, value):
    x, y = value.args
    return build.binary(ops.SAR, x, ONE) if y is const(2) else None


def forget_the_extension(build, value):
    x, y = value.args
    return x if y is ZERO else None


def keep_nsw_though_the_constant_wraps(build, value):
    x, y = value.args
    if x.op is ops.ADD and x.args[1].op is ops.CONST and y.op is ops.CONST:
        flags = value.flags & x.flags
        return build.binary(ops.ADD, x.args[0], build.const(x.args[1].imm + y.imm), flags)
    return None


def forget_to_wrap(build, value):
    x, y = value.args
    return build.binary(ops.ADD, x, const(-y.imm)) if y.op is ops.CONST else None


def trust_a_bound_too_far(build, value):
    x, y = value.args
    return x if x.low >= 0 and x.high <= y.low else None


def add_a_positive_zero(build, value):
    x, y = value.args
    return x if y.op is ops.FCONST and y.imm == 0 else None


def promise_in_place(build, value):
    value.flags |= NSW
    return value


def never_fire(build, value):
    x, y = value.args
    return x if x.low > y.high and y.low > x.high else None
"""
wrong = load("wrong_rules", WRONG_RULES)


@pytest.mark.parametrize(
    ("rule", "op", "complaint"),
    [
        (wrong.halve_by_shifting, ops.DIV, "equals"),
        *[(wrong.forget_the_extension, ops.ADD32, "equals")] * (XLEN == 64),
        *[(wrong.forget_to_wrap, ops.SUB, "fits in a register")] * (XLEN == 32),
        (wrong.keep_nsw_though_the_constant_wraps, ops.ADD, "the flag of the new add"),
        (wrong.trust_a_bound_too_far, ops.REM, "equals"),
        (wrong.add_a_positive_zero, ops.FADD, "equals"),
    ],
)
def test_a_wrong_rule_is_refuted(rule, op, complaint):
    with pytest.raises(RefutedError, match=complaint):
        prove_rule(rule, [op])


def test_a_rule_may_not_change_a_value():
    with pytest.raises(AssertionError, match="changes the flags"):
        prove_rule(wrong.promise_in_place, [ops.ADD])


def test_giving_up_is_no_proof(monkeypatch):
    monkeypatch.setattr(Encoding, "ask", lambda *_: None)
    with pytest.raises(UndecidedError, match="not proved"):
        prove_rule(wrong.halve_by_shifting, [ops.DIV])


@pytest.mark.skipif(XLEN == 32, reason="only the proofs for RV64 must pass every return")
def test_a_rule_that_cannot_fire_is_named():
    with pytest.raises(AssertionError, match=r"no proof went through .*wrong_rules"):
        prove_rule(wrong.never_fire, [ops.ADD])
