"""Checks what the proofs rest on: the meaning of each op, and the translation of terms for z3.

The folder is proved equal to the meaning of each integer op for all operands. The rest is sampled:
z3's view of each op on boundary values, and `terms` and `smt` on random expressions.
"""

import itertools
import os
import random

import pytest
from encoding import start_afresh
from instrument import load
from integers import Integers, Linear
from lazy_ir import SYMBOLIC_TARGET, Node, float_samples
from paths import explore, path, signed, symbolic, term_of
from semantics import (
    INTEGER_FORMS,
    LEAST,
    PURE_FORMS,
    RANGES,
    TARGET,
    XLEN,
    integer_result,
    result_of,
)
from smt import LONG, solve
from terms import OPERATIONS, make, negation, span, substitute, subterms, variable, width
from vectors import Vectors

from rvcc.ir import fold, ops
from rvcc.ir.nodes import Value, const, float_const

EDGES = sorted(
    {
        signed(sign * (1 << power) + step, XLEN)
        for power in (0, 1, 5, 6, 7, 15, 31, 32, XLEN - 1)
        for sign in (1, -1)
        for step in (-1, 0, 1)
    }
)
FLOAT_FORMS = [
    form
    for form in PURE_FORMS
    if form not in INTEGER_FORMS and form.op is not ops.SELECT
    if result_of(form, [0] * len(form.operands)) is not None
]
COUNT = int(os.environ.get("RVCC_FUZZ_COUNT", 4000))
SEED = int(os.environ.get("RVCC_FUZZ_SEED", 1))


def z3_answer(encode, term, values):
    """What z3 says of a term once its variables are fixed, which `terms` is not told."""
    encoding = encode([term])
    for name, label in encoding.variables.items():
        if label in values:
            number, size = values[label]
            text = (
                Integers([]).number(number)
                if encode is not Vectors
                else encoding.bits(number, size)
            )
            encoding.lines.append(f"(assert (= {name} {text}))")
    return encoding.ask(LONG)


def assert_z3_computes(cases):
    """Each case is a term, its value, and (variable, value) pairs.

    Every encoding must allow the right values, or it could prove what is false. `Vectors` is exact,
    and must allow no others.
    """
    start_afresh()
    values = {each.args[0]: (n, width(each)) for *_, pairs in cases for each, n in pairs}
    agrees = 1
    for term, number, _ in cases:
        agrees = make("&", agrees, make("==", term, number))
    has_floats = any(part.kind == "float" for part in subterms([agrees]))
    for encode in (Vectors,) if has_floats else (Vectors, Integers, Linear):
        assert z3_answer(encode, agrees, values) not in (False, None), (encode, cases)
    assert z3_answer(Vectors, negation(agrees), values) is False, cases


def case_of(form, numbers, name):
    unknowns = [variable(f"{name}.{n}", *RANGES[kind]) for n, kind in enumerate(form.operands)]
    result = result_of(form, list(map(symbolic, unknowns)))
    return result, list(zip(unknowns, numbers, strict=False))


# These fold by methods of `int`, which take no unknown number; boundary values test them.
BY_METHODS = (*ops.COUNTS, ops.BSWAP)


@pytest.mark.parametrize("form", [it for it in INTEGER_FORMS if it.op not in BY_METHODS], ids=str)
def test_the_folder_agrees_on_all_values(form):
    evaluate = load("rvcc.ir.fold").evaluate

    def run():
        numbers = [Node().number for _ in form.operands]
        folded = evaluate(form.op, numbers[0], numbers[-1], SYMBOLIC_TARGET)
        path.prove(folded == result_of(form, numbers), "folding gives the op's result")

    explore(run)


@pytest.mark.parametrize("form", INTEGER_FORMS, ids=str)
def test_the_folder_agrees_on_boundary_values(form):
    """Python tries every pair, and z3 a sample."""
    pairs = list(itertools.product(EDGES, repeat=2))
    folded = {pair: fold.evaluate(form.op, *pair, TARGET) for pair in pairs}
    for pair in pairs[:: 1 if len(form.operands) == 2 else len(EDGES)]:
        assert result_of(form, pair[: len(form.operands)]) == folded[pair], pair
    sample = [(LEAST, -1), (-1, 0), *random.Random(form.op.name).sample(pairs, 6)]
    cases = []
    for index, pair in enumerate(sample):
        result, values = case_of(form, pair, index)
        cases.append((term_of(result), folded[pair], values))
    assert_z3_computes(cases)


@pytest.mark.parametrize("form", FLOAT_FORMS, ids=str)
def test_the_folder_agrees_on_sample_floats(form):
    choices = [EDGES if kind == ops.INT else float_samples(kind) for kind in form.operands]
    tuples = list(itertools.product(*choices))
    cases = []
    for index, numbers in enumerate(random.Random(str(form)).sample(tuples, 10)):
        pairs = zip(form.operands, numbers, strict=True)
        operands = [const(n) if kind == ops.INT else float_const(kind, n) for kind, n in pairs]
        if (folded := fold.fold(Value(form.op, form.type, operands), TARGET)) is not None:
            result, values = case_of(form, numbers, index)
            cases.append((term_of(result), folded.imm, values))
    assert cases
    assert_z3_computes(cases)


@pytest.mark.parametrize("form", INTEGER_FORMS, ids=str)
def test_the_traits_and_tables_of_ops_are_true(form):
    op = form.op

    def run():
        numbers = [Node().number for _ in form.operands]
        result = result_of(form, numbers)
        if op.traits & ops.COMMUTES:
            path.prove(result == result_of(form, numbers[::-1]), "it commutes")
        if op.traits & ops.NARROW:
            halves = [signed(number, 32) for number in numbers]
            path.prove(result == signed(result_of(form, halves), 32), "it is narrow")
        if op in ops.INVERSE:
            path.prove(result + integer_result(ops.INVERSE[op], *numbers) == 1, "it is the inverse")

    explore(run)


def test_the_stand_in_for_sign_extension():
    def run():
        number, bits = (
            path.unknown("x", -1 << 4 * XLEN, 1 << 4 * XLEN),
            path.choose((8, 16, 32, 64)),
        )
        path.prove(
            load("rvcc.support.bits").sign_extend(number, bits) == signed(number, bits),
            "they agree",
        )

    explore(run)


def random_term(chance, leaves, depth):
    """A term, and its value as Python works it out without any simplifying."""
    if not depth or chance.random() < 0.15:
        number = chance.choice((0, 1, -1, 2, 3, 7, -8, 16))
        return chance.choice([*leaves, *leaves, (number, number), (number, number)])
    kind = chance.choice(list(OPERATIONS))
    count = 3 if kind == "if" else 1 if kind == "bit_length" else 2
    args = [random_term(chance, leaves, depth - 1) for _ in range(count)]
    if kind in ("signed", "unsigned"):
        args[1] = (chance.randrange(1, 8),) * 2
    elif kind in ("<<", ">>"):
        args[1] = make("unsigned", args[1][0], 2), args[1][1] % 4
    terms, numbers = zip(*args, strict=True)
    return make(kind, *terms), OPERATIONS[kind](*numbers)


def random_leaves(chance):
    ends = [sorted(chance.choices(range(-20, 40), k=2)) for _ in "xyz"]
    return [
        (variable(name, low, high + 1), chance.choice((low, high + 1, chance.randint(low, high))))
        for name, (low, high) in zip("xyz", ends, strict=True)
    ]


def test_simplifying_keeps_the_value_and_the_interval():
    chance = random.Random(SEED)
    for _ in range(COUNT):
        leaves = random_leaves(chance)
        term, number = random_term(chance, leaves, 3)
        assert span(term)[0] <= number <= span(term)[1], term
        assert substitute(term, dict(leaves), {}) == number, (term, leaves)


def test_what_has_a_solution_is_never_called_impossible():
    chance = random.Random(SEED)
    for _ in range(COUNT // 80):
        start_afresh()
        leaves = random_leaves(chance)
        conditions = []
        for depth in (0, 1, 1, 2):
            (x, a), (y, b) = random_term(chance, leaves, depth), random_term(chance, leaves, depth)
            kind = chance.choice(("<", "=="))
            holds = OPERATIONS[kind](a, b)
            conditions.append(make(kind, x, y) if holds else negation(make(kind, x, y)))
        assert solve(conditions[:-1], conditions[-1]) is not None, (conditions, leaves)
