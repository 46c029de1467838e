"""Proves `opt.divide` for every dividend, every divisor and all bounds; nothing is sampled.

Each method is proved with contracts in place of those that it calls. The theory of reciprocals is
in lemmas, which z3 also proves. Where the new code is put is a matter of the flow graph, and is not
proved: `tests/opt/test_divide.py` runs the whole pass.
"""

import inspect
import types

import pytest
from instrument import contracts, load, returns_of
from lazy_ir import (
    ContractBuilder,
    any_value,
    holding,
    prove_equal,
)
from paths import RefutedError, either, explore, maximum, minimum, path, signed, unsigned, within
from semantics import (
    INTEGER_FORMS,
    LEAST,
    MOST,
    TARGET,
    XLEN,
    integer_result,
    quotient,
    remainder,
    result_of,
    width_of,
)

from rvcc.ir import ops
from rvcc.target.tuning import SPEED

divide, nodes = load("rvcc.opt.late.magic_division"), load("rvcc.ir.nodes")
DIVISIONS = [form for form in INTEGER_FORMS if form.op.traits & ops.DIVIDES]
WORD = 1 << XLEN


# A lemma gives its premises and its conclusions, each of which may rest on those before it.


def what_remains(x, y):
    """The remainder is what the quotient leaves, even for a divisor of zero."""
    return [], [x - quotient(x, y) * y == remainder(x, y)]


def rounded_up(x, divisor, reciprocal, power):
    """A reciprocal with a small enough excess gives the quotient, or one less if x is negative."""
    excess = reciprocal * divisor - WORD * power
    premises = [divisor > 0, power > 0, excess >= (x < 0), abs(x) * excess < WORD * power]
    return premises, [(x * reciprocal >> XLEN) // power + (x < 0) == quotient(x, divisor)]


def fraction(x, divisor, reciprocal):
    """The low half of that product scales up to the remainder."""
    premises, steps = rounded_up(x, divisor, reciprocal, 1)
    low = x * reciprocal - WORD * (quotient(x, divisor) - (x < 0))
    error = x * (reciprocal * divisor - WORD)
    wanted = remainder(x, divisor) + either(x < 0, divisor - 1, 0)
    return premises, [
        (error < 0) == (x < 0),
        *steps,
        low * divisor >> XLEN == wanted,
        unsigned(x * reciprocal, XLEN) * divisor == low * divisor,
        unsigned(x * reciprocal, XLEN) * divisor >> XLEN == wanted,
    ]


def high_half(x, reciprocal):
    """The high half of a product is no larger than its factors allow."""
    high = x * reciprocal >> XLEN
    ends = [0, either(reciprocal <= WORD, x, 2 * x)]
    return [within(reciprocal, 0, 2 * WORD)], [within(high, minimum(ends), maximum(ends))]


def halving(x, power):
    """A shift may be made in two steps."""
    return [], [x // 2 // power == x // (2 * power)]


def least_shift(divisor, most, power):
    """If half the scale was not enough, the reciprocal has at most one bit more than `most`."""
    scale, half = WORD * power * 2, WORD * power
    failed = ((half // divisor + 1) * divisor - half) * most >= half
    premises = [within(most, 0, WORD - 1), within(divisor, 1, MOST), divisor != 2 * power, failed]
    return premises, [scale // divisor + 1 < either(most <= WORD // 2, WORD, 2 * WORD)]


def rounded_down(x, divisor, reciprocal):
    """This reciprocal gives a quotient that is at most one too small."""
    premises = [within(x, 0, WORD - 1), within(WORD - reciprocal * divisor, 1, divisor)]
    estimate = x * reciprocal >> XLEN
    shortfall = x // divisor - estimate
    return premises, [
        within(shortfall, 0, 1),
        x - estimate * divisor == x % divisor + either(shortfall, divisor, 0),
    ]


LEMMAS = [what_remains, rounded_up, fraction, high_half, halving, least_shift, rounded_down]


def arguments_of(lemma):
    """The range of each, over which the lemma is proved."""
    least = {"x": -4 * WORD, "y": -4 * WORD, "most": 0}
    return {name: (least.get(name, 1), 4 * WORD) for name in inspect.signature(lemma).parameters}


def use(lemma, *numbers):
    assert lemma in LEMMAS
    premises, conclusions = lemma(*numbers)
    ranges = arguments_of(lemma).values()
    premises += [within(number, *ends) for number, ends in zip(numbers, ranges, strict=True)]
    for premise in premises:
        path.prove(premise, f"the premises of {lemma.__name__} hold")
    for conclusion in conclusions:
        path.assume(conclusion)


@pytest.mark.parametrize("lemma", LEMMAS)
def test_lemma(lemma):
    def run():
        numbers = [path.unknown(name, *ends) for name, ends in arguments_of(lemma).items()]
        premises, conclusions = lemma(*numbers)
        for premise in premises:
            path.assume(premise)
        assert path.example() is not None
        for conclusion in conclusions:
            path.prove(conclusion, lemma.__doc__)
            path.assume(conclusion)

    explore(run)


class Divider(ContractBuilder, divide._Divider):
    """Stands in a hot loop, whose blocks define no operand."""

    def __init__(self):
        self.quotients, self.known = {}, {}
        self.tuning = SPEED
        self.block = nodes.Block(1)
        self.block.frequency, self.block.leave = 1000.0, 1
        self.block.loop = nodes.Loop(self.block, TARGET, SPEED)
        self.block.idom = nodes.Block(0)


def explore_all_of(run, *methods):
    """z3 cannot find examples of some of these paths, so this only sees that each was explored."""
    missed = returns_of(*methods)

    def run_and_note():
        run()
        missed.difference_update(path.returns)

    explore(run_and_note)
    assert not missed


def operand(name, low, high):
    """Its sign is settled, which keeps z3's formulas simple."""
    number = path.unknown(name, low, high)
    bool(number < 0)
    return holding(number)


def operand_of(op, name):
    half = 1 << width_of(op) - 1
    return operand(name, -half, half - 1)


def prove_result(result, number):
    path.prove(result.number == signed(number, XLEN), "the sequence equals the division")


def expected(x, divisor, wants_remainder):
    return remainder(x, divisor) if wants_remainder else quotient(x, divisor)


def divide_contract(op, x, y):
    for each in (x, y):
        path.prove(each.number == signed(each.number, width_of(op)), "operands are extended")
    if path.choose((False, True)):
        return None
    return holding(integer_result(op, x.number, y.number))


def unsigned_contract(x, most, divisor, wants_remainder):
    number = unsigned(x.number, XLEN)
    path.prove(within(most, 0, WORD - 1) & within(divisor, 2, MOST), "the arguments are in range")
    path.prove(number <= most, "the dividend is within its bound")
    return holding(expected(number, divisor, wants_remainder))


def signed_contract(x, divisor, wants_remainder):
    path.prove(within(divisor, 2, MOST), "the divisor is in range")
    return holding(expected(x.number, divisor, wants_remainder))


def test_reduce():
    def run():
        value, divider = any_value(path.choose(DIVISIONS)), Divider()
        read = signed if value.op in divide._SIGNED else unsigned
        use(what_remains, *(read(arg.number, width_of(value.op)) for arg in value.args))
        divider._divide = divide_contract
        divider.quotients = types.SimpleNamespace(get=lambda *_: path.choose(([], [divider.block])))
        if (better := divider._reduce(value)) is not None:
            prove_equal(better, value)

    explore_all_of(run, Divider._reduce, Divider._quotient)


def test_divide():
    def run():
        form, divider = path.choose(DIVISIONS), Divider()
        x, y = operand_of(form.op, "x"), operand_of(form.op, "y")
        divider._signed, divider._unsigned = signed_contract, unsigned_contract
        divider._by_invariant = divide_contract
        if (result := divider._divide(form.op, x, y)) is not None:
            prove_result(result, result_of(form, [x.number, y.number]))

    explore_all_of(run, Divider._divide)


def reciprocal_facts(divisor, most, reciprocal, shift):
    scale = WORD << shift
    excess = reciprocal * divisor - scale
    return [
        within(excess, 1, divisor),
        excess * most < scale,
        reciprocal < either(shift == 0, WORD // 2, either(most <= WORD // 2, WORD, 2 * WORD)),
    ]


def test_reciprocal():
    def run():
        divisor, most = path.unknown("divisor", 3, MOST), path.unknown("most", 0, WORD - 1)
        path.assume(divisor & divisor - 1 != 0)
        reciprocal, shift = divide._reciprocal(divisor, most, XLEN)
        with path.knowing_only(slice(1), slice(-2, None)):
            if shift:
                use(least_shift, divisor, most, 1 << shift - 1)
            for fact in reciprocal_facts(divisor, most, reciprocal, shift):
                path.prove(fact, "the reciprocal meets its contract")

    explore(run, returns_of(divide._reciprocal))


def any_divisor():
    """From 2 up. A power of two is written as one, so that dividing by it is a shift."""
    if path.choose((False, True)):
        return 1 << path.unknown("power", 1, XLEN - 2)
    divisor = path.unknown("divisor", 3, MOST)
    path.assume(divisor & divisor - 1 != 0)
    return divisor


def prove_sequence(method, x, number, divisor, *bound):
    def reciprocal_contract(divisor, most, xlen):
        path.prove(within(most, 0, WORD - 1) & (abs(number) <= most), "the bound holds")
        reciprocal, shift = path.unknown("m", 1, 2 * WORD), path.unknown("shift", 0, XLEN - 1)
        for fact in reciprocal_facts(divisor, most, reciprocal, shift):
            path.assume(fact)
        use(rounded_up, number, divisor, reciprocal, 1 << shift)
        use(high_half, number, reciprocal)
        if shift > 0:
            use(halving, number * reciprocal >> XLEN, 1 << shift - 1)
        else:
            use(fraction, number, divisor, reciprocal)
        return reciprocal, shift

    def rest(x, estimate, y):
        """Settling the quotient first leaves z3 one product less."""
        prove_result(estimate, quotient(number, divisor))
        return Divider._rest(divider, x, holding(quotient(number, divisor)), y)

    wants_remainder, divider = path.choose((False, True)), Divider()
    divider._rest = rest
    if divisor & divisor - 1:  # For a power of two, `_signed` may pass a negative dividend.
        divider._unsigned = unsigned_contract
    with contracts({divide._reciprocal: reciprocal_contract}):
        result = method(divider, x, *bound, divisor, wants_remainder)
    prove_result(result, expected(number, divisor, wants_remainder))


def test_unsigned():
    def run():
        x, most = operand("x", LEAST, MOST), path.unknown("most", 0, WORD - 1)
        path.assume(unsigned(x.number, XLEN) <= most)
        prove_sequence(Divider._unsigned, x, unsigned(x.number, XLEN), any_divisor(), most)

    explore_all_of(run, Divider._unsigned)


def test_signed():
    def run():
        x = operand("x", LEAST, MOST)
        prove_sequence(Divider._signed, x, x.number, any_divisor())

    explore_all_of(run, Divider._signed)


def test_a_wrong_sequence_is_refuted():
    def ignore_the_sign(divider, x, divisor, wants_remainder):
        return Divider._unsigned(divider, x, MOST, divisor, wants_remainder)

    def run():
        x = operand("x", LEAST, MOST)
        prove_sequence(ignore_the_sign, x, x.number, 1 << path.unknown("power", 1, XLEN - 2))

    with pytest.raises(RefutedError, match="equals the division"):
        explore(run)


def test_by_invariant():
    def run():
        form = path.choose(DIVISIONS)
        x, y = operand_of(form.op, "x"), operand_of(form.op, "y")
        y.block = nodes.NOWHERE
        if y.number > 1:
            number, reciprocal = unsigned(x.number, width_of(form.op)), (WORD - 1) // y.number
            if width_of(form.op) == XLEN:
                use(rounded_down, number, y.number, reciprocal)
            else:
                use(rounded_up, number, y.number, reciprocal + 1, 1)
                use(fraction, number, y.number, reciprocal + 1)
        result = Divider()._by_invariant(form.op, x, y)
        prove_result(result, result_of(form, [x.number, y.number]))

    explore_all_of(run, Divider._by_invariant, Divider._estimate_and_correct)
