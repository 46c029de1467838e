"""Loops of the shapes that particular passes look for, and near misses of them."""

from . import run_time_checks
from .body import statement
from .calls import arguments_for, call_with
from .flow import either, when
from .loops import MOST_TRIPS, counted
from .terms import PREDICATES, constant, unbounded

_WRITES = ("read", "write")


def _source_and_target(f):
    """Two arrays of one type, which are apart, the same, or overlap only in some calls."""
    target = f.any_array(writing=True)
    source = f.random.choice([each for each in f.arrays if each.bits == target.bits])
    apart = f.random.sample(f.program.shared_arrays, 2)
    return f.pick((source, target), (target, target), apart, f.passed_arrays or apart)


@statement(nests=True, needs=_WRITES)
def fill_or_copy(f):
    """For `loop-idioms`."""
    source, target = _source_and_target(f)
    filler = f.pick(*[None] * 5, constant(0), constant(f.pick(-1, 0x101)), f.operand(8))
    with counted(f, f.chance(0.7), f.pick("n", None)) as index:
        f.store(filler or f.load(f.element(source, index)), f.element(target, index))


@statement(nests=True, needs=_WRITES)
def stencil(f):
    """For `predictive-commoning`."""
    source, target = _source_and_target(f)
    with counted(f, is_plain=f.chance(0.8)) as index:
        total = f.operand(source.bits)
        for shift in f.random.sample(range(3), f.pick(2, 3)):
            total = f.binary("add", total, f.load(f.element(source, index, shift)))
        if f.chance(0.2):
            f.statements(1)
        f.store(total, f.element(target, index))


@statement(nests=True, needs=_WRITES)
def nest(f):
    """For `unroll-and-jam`: the inner loop reads a row that the outer one does not change."""
    row, other, target = f.any_array(), f.any_array(), f.any_array(writing=True)
    if f.chance(0.6):
        row, other, target = f.random.sample(f.program.arrays, 3)
    bits = f.pick(32, 64)
    with counted(f, trips=f.pick("n", "n", 9, 12, None)) as outer:
        total = f.declare(f"i{bits}", "0")
        stores_inside = f.chance(0.3)
        indices, f.indices = f.indices, []
        with counted(f, trips=f.pick("m", "m", None)) as inner:
            x, y = f.resize(outer, f.index_bits), f.resize(inner, f.index_bits)
            shared = f.convert(f.load(f.element(row, y)), bits)
            own = f.convert(f.load(f.element(other, f.pick(x, f.binary("add", x, y)))), bits)
            term = f.binary("add", f.value_of(total), f.binary("mul", shared, own))
            f.assign(total, term.text)
            if stores_inside:
                place = f.element(target, f.pick(x, y))
                f.store(f.binary("add", f.convert(f.load(place), bits), term), place)
        f.indices = indices
        if not stores_inside or f.chance(0.3):
            f.store(f.value_of(total), f.element(target, outer))


@statement(nests=True)
def series(f):
    """For `loop-deletion`: sums of polynomials in the counter."""
    bits = f.pick(32, 32, 64)
    total, factor = f.declare(f"i{bits}", f.operand(bits).text), f.operand(bits)
    with counted(f, is_plain=f.chance(0.5)) as index:
        term = index = f.resize(index, bits)
        for _ in range(f.pick(0, 1, 2)):
            term = f.binary(f.pick("mul", "add", "sub"), term, f.pick(index, factor, 3))
        f.assign(total, f.binary(f.pick("add", "sub"), f.value_of(total), term).text)
    f.accumulate(f.value_of(total))


@statement(nests=True)
def shift_register(f):
    """A checksum's inner loop, whose feedback is a branch, a select or a mask."""
    bits = f.pick(8, 16, 32, 32, 64)
    taps, zero = constant(f.random.getrandbits(bits), bits), constant(0, bits)
    shift, tap = f.pick(("lshr", 0), ("lshr", 0), ("ashr", 0), ("shl", bits - 1), ("shl", 3))
    state, data = (f.declare(f"i{bits}", f.operand(bits).text) for _ in range(2))
    with counted(f, trips=f.pick(4, 7, 8, 8, 8, 9, 16)):
        old, fed = f.value_of(state), f.value_of(data)
        watched = f.pick(old, f.binary("xor", old, fed))
        bit = f.binary("and", f.binary("lshr", watched, tap), 1)
        is_set, shifted = f.compare("ne", bit, 0), f.binary(shift, old, 1)
        if f.chance(0.3):
            f.assign(state, shifted.text)
            with when(f, is_set):
                f.assign(state, f.binary("xor", shifted, taps).text)
        else:
            feedback = f.pick(f.select(is_set, taps, zero), f.binary("mul", bit, taps), bit)
            f.assign(state, f.binary("xor", shifted, feedback).text)
        f.assign(data, f.binary(f.pick(shift, "lshr"), fed, 1).text)
    f.accumulate(f.value_of(state))


@statement(nests=True, needs=_WRITES)
def stack(f):
    """For `index-to-pointer`: an index that moves unevenly, and is kept within bounds."""
    array, bits, limit = (
        f.any_array(writing=True),
        f.index_bits,
        f.resize(f.inputs["m"], f.index_bits),
    )
    top = f.declare(f"i{bits}", f.pick("0", limit.text))

    def current():
        return f.value_of(top).within(0, limit.high + 2)

    with counted(f, is_plain=f.chance(0.7)):
        for step, relation, bound in f.random.sample([(1, "sle", limit), (-1, "sgt", 0)], 2):
            f.accumulate(f.load(f.element(array, current(), 0)))
            with when(f, f.condition()), when(f, f.compare(relation, current(), bound)):
                f.assign(top, f.binary("add", current(), step).text)
                f.store(f.recent(), f.element(array, current(), 0))
    if f.chance(0.5):
        f.accumulate(current())


@statement(nests=True, needs=_WRITES)
def wrapping_subscript(f):
    """For `subscripts`: an i32 index into a global, which does not say that it cannot wrap."""
    array = f.random.choice(f.program.arrays)
    candour, f.candour = f.candour, 0.0
    with counted(f, is_plain=f.chance(0.6)) as index:
        index = f.binary("add", f.resize(index, 32), f.inputs[f.pick("n", "m")])
        f.store(f.binary("add", f.operand(32), 1), f.element(array, index))
    f.candour = candour


@statement(nests=True)
def second_counter(f):
    """For `lsr` and `reassociate`: products of the counter, and a counter that outlives it."""
    bits = f.pick(32, 64)
    first, step = f.resize(f.inputs["m"], bits), f.pick(1, 3, 4, 21, -2)
    other, fixed = f.declare(f"i{bits}", first.text), f.operand(bits)
    with counted(f, is_plain=f.chance(0.5)) as index:
        f.statements(1)
        term = f.resize(index, bits)
        for op, operand in (("mul", f.pick(3, step)), ("add", first), ("mul", 7), ("add", fixed)):
            term = f.binary(op, term, operand) if f.chance(0.8) else term
        f.accumulate(f.binary(f.pick("add", "xor"), f.binary("add", f.operand(bits), first), term))
        f.assign(other, f.binary("add", f.value_of(other).within(-999, 999), step).text)
    last = f.value_of(other)
    f.accumulate(either(f, f.guard(last)[0], lambda: f.resize(last, 32), lambda: constant(5)))


@statement(nests=True)
def delay_line(f):
    """Values pass down a chain of phis, which an optimistic analysis needs many rounds for."""
    line = [f.declare("i32", str(f.pick(0, 0, 1))) for _ in range(f.pick(2, 3, 4, 10))]
    with counted(f) as index:
        values = [f.value_of(each) for each in line]
        f.accumulate(f.keep(values[0]))
        newest = f.pick(f.resize(index, 32), f.binary("add", values[-1], 1), values[0])
        for variable, value in zip(line, [*values[1:], newest], strict=True):
            f.assign(variable, value.text)
        f.statements(1)
    f.accumulate(unbounded(f.read(line[1]), 32))


@statement(nests=True, needs=_WRITES)
def rotate_buffers(f):
    """Pointers pass down a chain of phis, so that each comes to point into every array."""
    one, other = f.program.shared_arrays
    line = [f.declare("ptr", each.text) for each in [*[one] * f.pick(1, 2, 3, 9), other]]
    with counted(f):
        pointers = [f.read(each) for each in line]
        outside, f.arrays = f.arrays, [one._replace(text=pointers[0]), other]
        for array in f.arrays:
            f.store(f.binary("add", f.operand(32), 1), f.element(array))
        f.accumulate(f.load(f.element(f.pick(*f.arrays))))
        f.arrays = outside
        for variable, pointer in zip(line, [*pointers[1:], pointers[0]], strict=True):
            f.assign(variable, pointer)


@statement(nests=True, needs=_WRITES)
def invariant_call(f):
    """For `licm` and `promote`: a call with the same arguments on each trip, beside a store."""
    cheap = [each for each in f.program.callees if each.cost < 30 and each.effects <= f.allowed]
    passed, place = arguments_for(f), f.any_place(writing=True)
    with counted(f):
        if cheap:
            f.accumulate(call_with(f, f.random.choice(cheap), passed))
        f.store(f.binary("add", f.load(place), 1), place)


@statement(nests=True)
def crowded_selects(f):
    """For allocation: more values than there are registers, each chosen anew from the others."""
    bits, seed = f.pick(32, 64), f.operand(16)
    numbers = [
        f.declare(f"i{bits}", f.binary("mul", f.resize(seed, bits), 1001 * n + 7).text)
        for n in range(f.pick(12, 30))
    ]
    reals = [
        f.declare("double", f.emit(f"sitofp {f.binary('xor', seed, n)} to double"))
        for n in range(f.pick(0, 0, 34))
    ]

    def some():
        return f.value_of(f.random.choice(numbers))

    with counted(f, trips="m"):
        for variable in numbers + reals:
            test = f.compare(f.pick(*PREDICATES), some(), f.pick(some(), f.number(bits)))
            if variable in reals:
                one, other = f.read(variable), f.pick(f.read(f.random.choice(reals)), "2.5")
                f.assign(variable, f.emit(f"select i1 {test}, double {one}, double {other}"))
            else:
                computed = f.binary(f.pick("add", "sub", "xor"), some(), f.pick(some(), 9))
                sides = [f.value_of(variable), computed, some(), f.number(bits)]
                f.assign(variable, f.select(test, *f.random.sample(sides, 2)).text)
    for variable in numbers:
        f.accumulate(f.value_of(variable))
    for variable in reals:
        f.accumulate(unbounded(f.emit(f"fptosi double {f.read(variable)} to i32"), 32))


@statement(nests=True)
def twin_tests(f):
    """For `merge-exits`: `while (i < n && j >= 0)`, with either counter running either way."""
    bits = f.index_bits
    counters = []
    for name in f.random.sample(["n", "m"], 2):
        limit = f.inputs[name]
        if f.program.xlen == 32:  # There an i32 is not small unless its bounds show it.
            limit = limit._replace(text=f.emit(f"and {limit}, 63"))
        ends = [f.resize(limit, bits), constant(f.pick(0, 0, 1, -2), bits)]
        stride = f.pick(1, 1, -1)
        bound, start = ends[::stride]
        relation = f.pick("slt", "sle") if stride > 0 else f.pick("sgt", "sge")
        counters.append((f.declare(f"i{bits}", start.text), stride, relation, bound))
    top, done, outside = f.name("top"), f.name("done"), f.weight
    f.jump(top)
    f.weight *= MOST_TRIPS
    with f.scope():
        f.start(top, is_header=True)
        for variable, _, relation, bound in counters:
            passed = f.name("passed")
            f.branch(f.compare(relation, f.value_of(variable), bound), passed, done)
            f.start(passed)
        for variable, stride, _, _ in counters:
            f.accumulate(f.value_of(variable))
            f.assign(variable, f.emit(f"add nsw i{bits} {f.read(variable)}, {stride}"))
        f.jump(top)
    f.weight = outside
    f.start(done)
    if f.chance(0.5):
        f.accumulate(f.value_of(f.random.choice(counters)[0]))


STATEMENTS = [fill_or_copy, fill_or_copy, stencil, nest, nest, series, shift_register, stack]
STATEMENTS += [wrapping_subscript, second_counter, delay_line, rotate_buffers, invariant_call]
STATEMENTS += [crowded_selects, twin_tests, *run_time_checks.STATEMENTS]


@statement(nests=True)
def two_limits(f):
    """For `merge-exits`: a second test, of the counter or of what is left, follows the first."""
    with counted(f, trips=f.pick("n", "n", 20)) as index:
        limit, onwards = f.resize(f.inputs["m"], index.bits), f.name("onwards")
        if f.chance(0.5):
            holds = f.compare(f.pick("slt", "sle", "ult", "ne"), index, limit)
        else:
            holds = f.compare(f.pick("sge", "sgt"), f.binary("sub", limit, index), 0)
        f.branch(holds, onwards, f.exits[-2])
        f.start(onwards)
        f.accumulate(f.expression(32))
