"""Work whose results are dropped, overwritten or repeated, and near misses of it."""

from .body import Place, statement
from .flow import when
from .loops import counted
from .terms import constant, unbounded


@statement(nests=True, needs=("read", "write"))
def repeat(f):
    """For `last-iteration`: a sum through an inner loop, and a store that each trip overwrites."""
    bits = f.pick(8, 32, 32, 64)
    total, amount = f.declare(f"i{bits}", f.operand(bits).text), f.operand(bits)
    place, other, test = f.any_place(writing=True), f.any_place(), f.condition()
    with counted(f, is_plain=f.chance(0.6)) as outer:
        with counted(f) as inner, when(f, f.pick(test, f.compare("ne", inner, 2))):
            term = f.resize(f.pick(amount, inner, inner, outer), bits)
            term = f.convert(f.load(other), bits) if f.chance(0.3) else term
            f.assign(total, f.binary(f.pick("add", "sub"), f.value_of(total), term).text)
        if f.chance(0.5):
            f.store(f.pick(amount, outer, outer, f.value_of(total)), place)
    f.accumulate(f.value_of(total))


@statement(nests=True)
def search(f):
    """For `adce`: a loop with no counter, which may be promised to end, and may not matter."""
    top, more, done = f.name("top"), f.name("more"), f.name("done")
    left, wanted = f.declare("i8", f.operand(8).text), f.operand(8)
    found = f.declare("i32", "0")
    f.jump(top)
    with f.scope():
        f.start(top, is_header=True)
        now = f.value_of(left)
        f.branch(f.compare("eq", now, wanted), done, more)
        f.start(more)
        f.assign(left, f.binary("lshr", now, 2).text)
        f.assign(found, f.pick("0", "1"))
        promise = f.pick("", ", !llvm.loop !22", ", !llvm.loop !22")
        f.end(f"br i1 {f.compare('ne', now, 0)}, label {top}, label {done}{promise}", top, done)
    f.start(done)
    if f.chance(0.5):
        f.accumulate(f.value_of(found))


@statement(nests=True, needs=("read", "write"))
def scratch_block(f):
    """For `dead-objects`: a heap block that is seldom read."""
    block = f.emit(f"call ptr @malloc(i{f.program.xlen} 32)")
    f.do(f"call void @llvm.memset.p0.i64(ptr {block}, i8 0, i64 32, i1 false)")
    array = Place(block, 32, 0, 32)
    with when(f, f.emit(f"icmp ne ptr {block}, null")), counted(f):
        f.store(f.operand(32), f.element(array))
    f.accumulate(f.load(f.element(array)) if f.chance(0.3) else constant(1))
    f.do(f"call void @free(ptr {block})")


@statement(nests=True, needs=("read", "write"))
def setting(f):
    """For `global-opt`: a global that is only ever given one value, before or after it is read."""
    bits = f.pick(8, 32, 64)
    first, later = f.pick(0, 0, 3, -2), f.pick(0, 3, -2)
    place = Place(f.program.define_global(str(constant(first, bits))), bits, 0, bits // 8)
    if f.chance(0.3):
        f.accumulate(f.load(place))
    with when(f, f.pick("true", f.condition())):
        f.store(f.pick(constant(later, bits), f.resize(f.inputs["m"], bits)), place)
    f.statements(1)
    f.accumulate(f.load(place))


@statement()
def long_sum(f):
    """For `collect-terms`: a few numbers, added and taken away several times."""
    bits = f.pick(16, 32, 32, 64)
    terms = [f.operand(bits) for _ in range(3)]
    total = terms[0]
    for _ in range(f.pick(3, 6, 10)):
        term = f.pick(*terms, f.number(bits))
        term = f.binary("mul", f.pick(*terms), f.number(bits)) if f.chance(0.2) else term
        total = f.binary(f.pick("add", "add", "sub"), total, term)
    f.accumulate(total)


@statement(nests=True, needs=("read", "write"))
def same_diamond(f):
    """For `simplify` and `load-elimination`: `c ? *p : k` again, perhaps after a store."""
    test, place, usual = f.condition(), f.any_place(), f.pick("0", "7")
    for _ in range(f.pick(2, 3)):
        chosen = f.declare(f"i{place.bits}", f.pick(usual, usual, "1"))
        with when(f, f.pick(test, test, f.condition())):
            f.assign(chosen, f.load(place).text)
            if f.chance(0.2):
                f.store(f.inputs["x"], f.any_place(writing=True))
        f.accumulate(f.value_of(chosen))
        if f.chance(0.3):
            f.statements(1)


@statement(needs=("write",))
def constant_call(f):
    """For `fold-calls`. On its way down, the recursion prints if it meets 29."""
    f.effects |= {"read", "write"}
    x, n = f.pick(f.number(32), f.number(32), f.operand(32)), constant(f.random.randrange(120))
    f.accumulate(unbounded(f.emit(f"call i32 @power({x}, {n})"), 32))


@statement(nests=True, needs=("read",))
def triangle(f):
    """For `full-unroll`: a short loop whose counter bounds the one inside it."""
    top, body, done = f.name("top"), f.name("body"), f.name("done")
    with counted(f, trips=f.pick(2, 3, 5)) as outer:
        bound, inner = f.resize(outer, 32), f.declare("i32", f.pick("0", "1"))
        f.jump(top)
        with f.scope():
            f.start(top, is_header=True)
            now = f.value_of(inner)
            f.branch(f.compare(f.pick("slt", "sle"), now, bound), body, done)
            f.start(body)
            f.accumulate(f.binary("xor", now, f.convert(f.load(f.any_place()), 32)))
            f.assign(inner, f.binary("add", now, 1).text)
            f.jump(top)
        f.start(done)


STATEMENTS = [repeat, search, setting, long_sum, same_diamond, triangle]
FOR_ONE_PASS = [scratch_block, constant_call]  # Nothing else reaches their passes.
