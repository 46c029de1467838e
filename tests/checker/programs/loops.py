"""Counted loops: counters of any width, step and test, that start near where they wrap."""

from contextlib import contextmanager

from .body import statement
from .courses import RELATIONS, Amount, Course
from .terms import Term, constant, unbounded

MOST_TRIPS = 24
MOST_WEIGHT = 130  # The trips of a whole nest.
_FAR_FROM_ZERO = 1 << 40


@statement(nests=True)
def loop(f):
    with counted(f, is_plain=f.chance(0.4)):
        f.statements(3)


@contextmanager
def counted(f, is_plain=True, trips=None):
    """Gives a small term that moves with the loop. `trips` asks for a number, or an input."""
    course, extent = _choose_course(f, is_plain, trips)
    walks = course.origin == _FAR_FROM_ZERO or (not is_plain and _may_walk_from_null(f, course))
    counter = (_Pointer if walks else _Counter)(f, course, extent)
    top, body, step, done = (f.name(each) for each in ("top", "body", "step", "done"))
    outside = f.weight, f.arrays
    f.jump(top)
    f.weight *= max(extent.trips, 1)
    with f.scope():
        f.start(top, is_header=True)
        if course.style == "while":
            f.branch(counter.test(f.read(counter.variable)), body, done)
            f.start(body)
        with f.scope():
            f.indices.append(f.keep(counter.enter()))
            f.exits += [done, step]
            yield f.indices[-1]
            del f.indices[-1], f.exits[-2:]
            is_cut_short = f.is_dead and step not in f.edges
        f.is_dead |= is_cut_short
        if course.style == "while" and not is_plain and f.chance(0.15):
            _step_and_continue(f, counter, top)
        f.jump(step)
        f.start(step)
        before, after = counter.advance()
        if course.style == "while":
            f.jump(top)
        else:
            f.branch(counter.test(before if course.style == "post" else after), top, done)
    f.weight, f.arrays = outside
    f.start(done)
    if not is_plain and f.chance(0.5):
        f.accumulate(f.keep(counter.last()))


def _step_and_continue(f, counter, top):
    """A second way round, with a step of its own."""
    early, late = f.name("early"), f.name("late")
    f.branch(f.condition(), early, late)
    f.start(early)
    counter.advance()
    f.jump(top)
    f.start(late)
    f.accumulate(f.operand(32))


def _choose_course(f, is_plain, trips):
    most = max(min(MOST_TRIPS, MOST_WEIGHT // f.weight), 2)
    if trips:
        bound = Amount(trips) if isinstance(trips, int) else _input(f, trips)
        style = f.pick("while", "do")
        relation = f.pick("slt", "ult", "ne" if style == "while" else "slt")
        course = Course(f.index_bits, 0, 1, Amount(0), bound, Amount(1), relation, style)
        if extent := course.simulate(most):
            return course, extent
    while True:
        course = _plain_course(f) if is_plain else _odd_course(f)
        extent = course.simulate(most)
        if extent and (extent.trips > most // 4 or f.chance(0.05)):
            return course, extent


def _plain_course(f):
    ends, step = [Amount(f.pick(0, 0, 0, 1)), _amount(f)], f.pick(1, 1, 1, 1, -1, 2)
    start, bound = ends if step > 0 else reversed(ends)
    relation = f.pick("slt", "slt", "ne", *RELATIONS)
    style = f.pick("while", "while", "do")
    return Course(f.index_bits, 0, 1, start, bound, Amount(step), relation, style)


def _odd_course(f):
    bits = f.pick(8, 16, 32, 32, 32, 64, f.program.xlen)
    origin, scale = 0, 1
    if f.chance(0.4):
        origin = f.pick(1 << bits - 1, 1 << bits) - f.pick(0, 1, 2, 5, 8, 20, 21)
    if f.chance(0.12):
        scale = f.pick(1, 1, 3) << bits - f.pick(3, 4, 5, 6)
    elif f.uses_memory and f.chance(0.2):
        bits, origin = 64, _FAR_FROM_ZERO
    step = Amount(f.pick(1, 1, 1, 1, -1, -1, -1, 2, -2, 3, 7))
    if f.chance(0.12):
        step = _input(f, "m", 1)
    relation, style = f.pick("ne", "ne", *RELATIONS), f.pick("while", "while", "do", "do", "post")
    return Course(bits, origin, scale, _amount(f), _amount(f), step, relation, style)


def _amount(f):
    kind, constant_part = f.random.random(), f.pick(0, 0, 0, 1, -1, 2)
    if kind < 0.35:
        return Amount(f.pick(0, 0, 0, 1, 2, 3, 4, 7, 8, 16, 20))
    if kind < 0.5 and f.indices:
        outer = f.indices[-1]
        return Amount(constant_part, outer, tuple(range(outer.low, outer.high + 1)))
    return _input(f, f.pick("n", "n", "m"), constant_part)


def _input(f, name, plus=0):
    return Amount(plus, f.inputs[name], f.program.values[name])


def _may_walk_from_null(f, course):
    return (
        course.bits == f.program.xlen
        and course.origin == 0
        and course.scale == 1
        and f.chance(0.15)
    )


def _term_of(f, amount, bits):
    if amount.source is None:
        return constant(amount.constant, bits)
    term = f.resize(amount.source, bits)
    return f.binary("add", term, amount.constant) if amount.constant else term


class _Counter:
    def __init__(self, f, course, extent):
        self.f, self.course, self.extent = f, course, extent
        self.variable = f.declare(f"i{course.bits}", self._at(course.start, course.origin).text)
        # No small offset can be had from a counter that takes great steps.
        self.trips = f.declare("i32", "0") if course.scale != 1 else None
        # The test may read its bound afresh on each trip.
        self.is_reloaded = "write" in f.effects and not course.bound.source and f.chance(0.1)

    def _at(self, amount, origin):
        f, course = self.f, self.course
        if amount.source is None:
            return constant(origin + course.scale * amount.constant, course.bits)
        term = _term_of(f, amount, course.bits)
        term = term if course.scale == 1 else f.binary("mul", term, course.scale)
        return f.binary("add", term, origin) if origin else term

    def enter(self):
        f, course, extent = self.f, self.course, self.extent
        counter = f.value_of(self.variable)
        if course.origin or self.trips:
            f.keep(counter)
        if self.trips:
            return f.value_of(self.trips).within(0, extent.trips)
        offset = f.binary("sub", counter, course.origin) if course.origin else counter
        return offset.within(extent.low, extent.high)

    def advance(self):
        f = self.f
        if self.trips:
            trips = f.value_of(self.trips).within(0, self.extent.trips)
            f.assign(self.trips, f.binary("add", trips, 1).text)
        before, step = f.value_of(self.variable), self._at(self.course.step, 0)
        after = f.emit(f"add{f.promise('nsw', not self.extent.wraps)} {before}, {step.text}")
        f.assign(self.variable, after)
        return before.text, after

    def test(self, counter):
        f, course = self.f, self.course
        bound = self._at(course.bound, course.origin)
        if f.is_dead:
            x = f.resize(f.inputs["x"], course.bits)
            bound = f.pick(bound, f.binary(f.pick("mul", "add"), x, x))
        elif self.is_reloaded:
            bound = f.opaque(bound)
        return f.compare(course.relation, unbounded(counter, course.bits), bound)

    def last(self):
        return self.f.value_of(self.variable)


class _Pointer:
    """It walks from an array or from null, and is followed only if it stays in the array."""

    def __init__(self, f, course, extent):
        self.f, self.course, self.extent = f, course, extent
        self.array, self.base, self.size = None, "null", 1
        if course.origin:
            array = f.any_array()
            size = array.bits // 8
            reach = [extent.low, extent.high, *course.bound.all()]
            self.base, self.size = array.text, size
            low, high = array.low - min(reach) * size, array.high - max(reach) * size
            if low <= 0 <= high - 8:
                self.array = array._replace(low=low, high=high)
        self.variable = f.declare("ptr", self._step(self.base, course.start))

    def _step(self, pointer, amount):
        f = self.f
        index, flag = (
            _term_of(f, amount, f.program.xlen),
            f.promise("inbounds", self.array is not None),
        )
        return f.emit(f"getelementptr{flag} i{8 * self.size}, ptr {pointer}, {index}")

    def enter(self):
        f = self.f
        if self.array is None:
            return self.last()
        here = self.array._replace(text=f.read(self.variable))
        f.arrays = [*f.arrays, *[here._replace(low=0, high=min(here.high, 24))] * 3]
        return self.last() if f.chance(0.3) else f.inputs["m"]

    def advance(self):
        before = self.f.read(self.variable)
        after = self._step(before, self.course.step)
        self.f.assign(self.variable, after)
        return before, after

    def test(self, pointer):
        bound = self._step(self.base, self.course.bound)
        relation = self.course.relation
        if self.course.origin and self.f.program.xlen == 32:  # An array may span 2**31.
            relation = relation.replace("s", "u")
        return self.f.emit(f"icmp {relation} ptr {pointer}, {bound}")

    def last(self):
        f, bits = self.f, self.f.program.xlen
        here, base = (
            f.emit(f"ptrtoint ptr {it} to i{bits}") for it in (f.read(self.variable), self.base)
        )
        distance = f.emit(f"sub i{bits} {here}, {base}")
        text = f.emit(f"sdiv exact i{bits} {distance}, {self.size}")
        return Term(text, bits, self.extent.low, self.extent.high)
