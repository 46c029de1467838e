"""Loops whose counters start anywhere and step by anything, so that their own tests may never fail.

A second exit ends them after a few trips. Whatever the compiler works out from the first, such as
a trip count or a last value, may have wrapped many times over.
"""

from .body import statement
from .flow import when
from .loops import MOST_WEIGHT
from .terms import PREDICATES, constant


@statement(nests=True)
def runaway(f):
    most = f.pick("n", "m", 12, 20) if f.weight * f.inputs["n"].high <= MOST_WEIGHT else 2
    limit = f.inputs.get(most) or constant(most)
    bits = f.pick(8, 32, 32, 32, 64, *[f.program.xlen] * 3)
    unit = _amount(f, bits, 1)
    bound, start = _amount(f, bits, f.pick(-1, 9, 17)), None
    if f.chance(0.4):  # A few steps short of a bound that is a few short of wrapping.
        edge = f.pick(0, 1 << bits - 1) + f.pick(-1, -1, -2, -5, 0, 1, 4)
        bound = f.select(f.never(), f.convert(f.inputs["y"], bits), constant(edge, bits))
        start = f.binary("add", bound, f.pick(-9, -4, -1, 0, 1, 4, 9))
        unit = f.pick(constant(f.pick(1, 1, 2, 3, -1, -1, -2), bits), unit)
    counters = [_Counter(f, bits, unit, start) for _ in range(f.pick(1, 1, 2, 3))]
    trips = _Counter(f, f.pick(bits, bits, 32))
    tested = f.pick(*counters) if start or f.chance(0.4) else trips
    top, done = f.name("top"), f.name("done")

    def leave_unless(condition):
        onwards = f.name("on")
        f.branch(condition, onwards, done)
        f.start(onwards)

    def test_trips(index):
        """The optimiser may or may not see that this is a count."""
        index = f.resize(index, 32)
        hidden = f.opaque(constant(limit.high)) if "write" in f.allowed and f.chance(0.5) else limit
        leave_unless(f.compare(f.pick("ne", "slt"), index, hidden))

    def test_counter():
        counter = f.value_of(tested.variable)
        predicate = f.pick("ne", "ne", "slt", "sle", "ult", "ule", *PREDICATES[1:])
        leave_unless(f.compare(predicate, counter, f.resize(bound, counter.bits)))

    weight, exits = f.weight, f.exits
    f.weight *= limit.high + 1
    f.exits = [*exits, done, done]
    f.jump(top)
    with f.scope():
        f.start(top, is_header=True)
        index = f.value_of(trips.variable).within(0, limit.high)
        f.indices.append(f.keep(index))
        place = f.pick(0, 1, 2, 2, 2, None)
        order = [lambda: _work(f, counters), lambda: test_trips(index)]
        f.random.shuffle(order)
        if place is not None and place < 2:
            order.insert(2 * place, test_counter)
        for step in order:
            step()
        for counter in [*counters, trips]:
            counter.advance(index)
        if place == 2:
            test_counter()
        f.jump(top)
        f.indices.pop()
    f.weight, f.exits = weight, exits
    f.start(done)
    for counter in [*counters, trips]:
        if f.chance(0.5):
            f.accumulate(f.value_of(counter.variable))


def _amount(f, bits, usual):
    """The usual number; or a small unknown, a large share of all numbers, or their sum."""
    kind = f.random.random()
    if kind < 0.3:
        return constant(usual, bits)
    if kind < 0.4:
        return f.far_number(bits)
    small = f.pick(0, 0, 1, -1)
    lap = f.pick(1, 1, -1, 3) << bits - f.pick(1, 2, 3)
    if kind < 0.6:
        return constant(lap + small, bits)
    name = f.pick("m", "m", "n", "x")
    unknown = f.convert(f.resize(f.inputs[name], f.pick(8, 8, 32)), bits)
    return f.binary("add", unknown, f.pick(0, -1, -1, -3, lap, lap + small))


def _work(f, counters):
    for counter in counters:
        value = f.keep(f.value_of(counter.variable))
        if f.chance(0.3):
            with when(f, f.compare(f.pick(*PREDICATES), value, f.pick(0, f.number(value.bits)))):
                f.accumulate(f.recent())
        elif f.chance(0.5):
            f.accumulate(f.pick(value, f.binary("mul", value, f.number(value.bits))))
    if f.chance(0.35):
        f.statements(2)


class _Counter:
    """Its step is often related to the others', by way of `unit`. With none, it counts trips."""

    def __init__(self, f, bits, unit=None, start=None):
        self.f, self.is_plain = f, unit is None
        if unit is None:
            start, self.step = constant(0, bits), constant(1, bits)
        else:
            start = start or f.pick(constant(0, bits), _amount(f, bits, 0))
            op, number = f.pick(("mul", f.pick(-1, 2, 4)), ("add", 1 << bits - 2))
            self.step = f.pick(unit, unit, f.binary(op, unit, number), _amount(f, bits, -1))
        self.variable = f.declare(f"i{bits}", start.text)

    def advance(self, index):
        f = self.f
        before = index if self.is_plain else f.value_of(self.variable)
        f.assign(self.variable, f.binary("add", before, self.step).text)
