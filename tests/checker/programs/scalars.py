"""Statements on numbers: plain sums, guarded divisions, and promises that are broken harmlessly."""

from .body import statement
from .flow import branch_on, either, when
from .prelude import ZERO_OR_ONE
from .terms import PREDICATES, constant, unbounded


@statement()
def add_up(f):
    f.accumulate(f.expression(f.pick(8, 16, 32, 32, 32, 64, 64)))


@statement()
def assign(f):
    variable = f.random.choice(f.variables)
    old = f.value_of(variable)
    new = f.expression(old.bits, 1)
    f.assign(variable, f.pick(new, f.binary(f.pick("add", "add", "sub", "xor"), old, new)).text)
    if f.chance(0.4):
        f.accumulate(old)


@statement()
def count_if(f):
    total = f.value_of(f.sum)
    f.assign(f.sum, f.binary(f.pick("add", "sub"), total, f.flag(f.condition())).text)


@statement()
def divide(f):
    """By a number that may be 0 or -1, but not when it is used."""
    x = f.operand(f.pick(8, 32, 32, 64))
    y = f.convert(f.pick(f.inputs["m"], f.inputs["x"], f.recent()), x.bits)
    ops = f.pick(("sdiv", "srem"), ("udiv", "urem"))
    is_valid = f.compare("ne", y, 0)
    if ops[0] == "sdiv" and y.low < 0:
        is_valid = f.compare("ugt", f.binary("add", y, 1), 1)
    with when(f, is_valid):
        for op in f.random.sample(ops, f.pick(1, 1, 2)):
            result = f.binary(op, x, y)
            f.accumulate(f.pick(result, f.flag(f.compare("slt", f.operand(x.bits), result))))


@statement()
def speculate(f):
    """Compute what may be poison, and use it only if it is not."""
    holds, risky = risk(f)
    kind = f.random.random()
    if kind < 0.25:
        f.accumulate(f.keep(f.select(holds, risky, f.operand(risky.bits))))
        return
    if kind < 0.55:
        with when(f, holds):
            branch_on(f, risky)
        return
    test = f.compare(f.pick(*PREDICATES), risky, f.pick(0, f.operand(risky.bits)))
    if kind < 0.8:
        with when(f, f.emit(f"select i1 {holds}, i1 {test}, i1 false")):
            f.accumulate(risky)
    else:
        f.accumulate(either(f, holds, lambda: f.flag(test), lambda: constant(2)))


@statement(needs=("write",))
def freeze(f):
    """A frozen value is any number, but the same one as its copy in memory."""
    _, risky = risk(f)
    frozen = unbounded(f.emit(f"freeze {risky}"), risky.bits)
    name = f.program.define_global(str(constant(0, frozen.bits)))
    f.effects |= {"read", "write"}
    f.do(f"store volatile {frozen}, ptr {name}")
    copy = frozen._replace(text=f.emit(f"load volatile i{frozen.bits}, ptr {name}"))
    predicate, bound = f.pick(*PREDICATES), f.pick(0, 2, 100)
    one, other = (f.compare(predicate, each, bound) for each in (frozen, copy))
    f.accumulate(f.flag(f.emit(f"xor i1 {one}, {other}")))


def risk(f):
    """A condition, and a term that is not poison if it holds."""
    x, kind = f.pick(f.inputs["x"], f.inputs["y"], f.recent()), f.random.random()
    if kind < 0.15:
        text = f.emit(f.pick(f"ashr exact {x}, 2", f"lshr exact {x}, 2", f"sdiv exact {x}, 4"))
        return f.compare("eq", f.binary("and", x, 3), 0), unbounded(text, x.bits)
    if kind < 0.25:
        text = f.emit(f"or disjoint {x}, 3")
        return f.compare("eq", f.binary("and", x, 3), 0), unbounded(text, x.bits)
    if kind < 0.4 and f.uses_memory:
        byte = f.any_place()._replace(bits=8, tag="")
        risky = f.load(byte, ZERO_OR_ONE)
        return f.compare("ult", f.load(byte), 2), risky
    if kind < 0.5 and f.uses_memory:
        array = f.any_array()
        moved = f.emit(f"getelementptr inbounds i8, ptr {array.text}, {x}")
        test = f.pick(f"ne ptr {moved}, null", f"ugt ptr {moved}, {array.text}")
        return f.compare("ult", x, 8), f.flag(f.emit(f"icmp {test}"))
    holds, narrowed = f.guard(x)
    risky = f.binary(f.pick("mul", "mul", "add", "sub"), narrowed, f.pick(narrowed, 1, 100))
    return holds, f.resize(risky, f.pick(8, 16, 32, 64))


@statement()
def rotate(f):
    """Several rotations of one word, as in a hash."""
    word = f.operand(32)
    for distance in f.random.sample(range(1, 32), f.pick(2, 3)):
        if f.chance(0.5):
            text = f.emit(f"call i32 @llvm.fshr.i32({word}, {word}, i32 {distance})")
        else:
            right, left = f"lshr {word}, {distance}", f"shl {word}, {32 - distance}"
            text = f.emit(f"{f.pick('or', 'xor')} i32 {f.emit(right)}, {f.emit(left)}")
        f.accumulate(f.keep(unbounded(text, 32)))


@statement()
def chain(f):
    """For `balance`: a slow operand comes first, and a partial result may be wanted too."""
    bits, op = f.pick(8, 32, 32, 64), f.pick("add", "add", "and", "or", "xor")
    total = f.binary("mul", f.operand(bits), f.operand(bits))
    for _ in range(f.pick(2, 3, 5, 14)):
        total = f.binary(op, total, f.pick(f.convert(f.recent(), bits), f.number(bits)))
        if f.chance(0.1):
            f.accumulate(total)
    f.accumulate(f.keep(total))


@statement()
def choose_twice(f):
    """The same choice again, perhaps after something that changes what it gives."""
    condition, x, other = f.condition(), f.operand(32), f.number(32)
    place = f.any_place() if f.uses_memory else None

    def first():
        return f.convert(f.load(place), 32) if place else f.binary("mul", x, 5)

    f.accumulate(either(f, condition, first, lambda: other))
    with when(f, f.condition()):
        f.accumulate(x)
        if "write" in f.allowed and f.chance(0.4):
            f.store(f.recent(), f.any_place(writing=True))
    f.accumulate(either(f, condition, first, lambda: other))


STATEMENTS = [
    add_up,
    add_up,
    assign,
    count_if,
    divide,
    speculate,
    speculate,
    freeze,
    rotate,
    chain,
    choose_twice,
]
