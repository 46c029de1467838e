"""Statements on memory: stores and copies, structs, pointers that are chosen, and the stack."""

from .body import Place, statement
from .flow import when
from .terms import constant, unbounded

_WRITES = ("read", "write")


@statement(needs=_WRITES)
def store(f):
    place = f.any_place(writing=True)
    f.store(f.expression(max(place.bits, 32), f.pick(0, 1, 2)), place)


@statement(needs=_WRITES)
def update(f):
    place = f.any_place(writing=True)
    f.store(f.binary(f.pick("add", "add", "xor"), f.load(place), f.operand(place.bits)), place)


@statement(needs=_WRITES)
def store_and_load(f):
    """Two accesses to one place, with one between them that may or may not touch it."""
    place = f.any_place(writing=True)
    f.pick(lambda: f.store(f.recent(), place), lambda: f.accumulate(f.load(place)))()
    if f.chance(0.4):
        with when(f, f.condition()):
            f.store(f.recent(), f.pick(place, f.any_place(writing=True)))
    else:
        f.random.choice([each for each in f.repertoire if not each.nests])(f)
    f.pick(lambda: f.store(f.recent(), place), lambda: f.accumulate(f.load(place)))()


@statement(needs=_WRITES)
def exchange(f):
    """What was loaded is needed only after a store, and only sometimes."""
    place = f.any_place(writing=True)
    old = f.load(place)
    f.store(f.recent(), f.pick(place, f.any_place(writing=True)))
    with when(f, f.condition()):
        f.accumulate(old)


@statement(needs=_WRITES)
def move_bytes(f):
    target, source = f.any_array(writing=True), f.any_array()
    size = constant(f.random.randint(1, min(target.high, source.high, 20)), 64)
    if min(target.high, source.high) >= f.inputs["n"].high and f.chance(0.4):
        size = f.resize(f.inputs["n"], 64)
    if f.chance(0.3):
        f.effects |= {"read", "write"}
        f.do(f"call void @llvm.memset.p0.i64(ptr {target.text}, {f.operand(8)}, {size}, i1 false)")
    else:
        _copy(f, target.text, source.text, size.text)


def _copy(f, target, source, size):
    f.effects |= {"read", "write"}
    f.do(f"call void @llvm.memmove.p0.p0.i64(ptr {target}, ptr {source}, i64 {size}, i1 false)")


@statement(needs=_WRITES)
def pairs(f):
    """Structs are built field by field, copied whole, and taken apart."""
    one, other = f.alloca("{ i32, i32 }"), f.alloca("{ i32, i32 }")

    def fill(pair):
        if f.chance(0.3):
            _copy(f, pair, f.random.choice(f.pairs), 8)
        else:
            for number in range(2):
                f.store(f.operand(32), f.field(pair, number))

    fill(one)
    _copy(f, other, one, 8)
    if f.chance(0.6):
        with when(f, f.condition()):
            fill(one)
            _copy(f, other, one, 8)
    if f.chance(0.6):
        shared = f.random.choice(f.pairs)
        _copy(f, *f.pick((shared, other), (other, shared)), 8)
    last = f.alloca("{ i32, i32 }")
    _copy(f, last, other, 8)
    for number in f.pick((0, 1), (0, 1), (1,)):
        f.accumulate(f.keep(f.load(f.field(last, number))))


@statement(nests=True, needs=_WRITES)
def local_array(f):
    """On the stack or the heap. It lasts for a few statements."""
    model = f.random.choice(f.program.arrays)
    size, kind = f.pick(16, 32, 64), f.random.random()
    saved = f.emit("call ptr @llvm.stacksave.p0()") if kind < 0.15 else None
    if saved:
        text = f.emit(f"alloca i8, {f.binary('add', f.inputs['m'], size)}, align 8")
    elif kind < 0.3:
        text = f.emit(f"call ptr @malloc(i{f.program.xlen} {size})")
    else:
        text = f.alloca(f"[{size // 8} x i64]")
    _copy(f, text, model.text, size)
    array = Place(text, model.bits, 0, size)
    outside = f.arrays, f.cells, f.exits
    f.arrays, f.cells, f.exits = [*f.arrays, array, array], [*f.cells, array], []
    f.statements(3)
    f.accumulate(f.load(f.element(array)))
    f.arrays, f.cells, f.exits = outside
    if saved:
        f.do(f"call void @llvm.stackrestore.p0(ptr {saved})")
    elif kind < 0.3:
        f.do(f"call void @free(ptr {text})")


@statement(nests=True, needs=("read",))
def choose_pointer(f):
    """An array is reached by a pointer that may lead to either of two."""
    one = f.any_array()
    other = f.random.choice([each for each in f.arrays if each.bits == one.bits])
    kind = f.random.random()
    if kind < 0.4:
        text = f.emit(f"select i1 {f.condition()}, ptr {one.text}, ptr {other.text}")
    elif kind < 0.8:
        pointer = f.declare("ptr", one.text)
        with when(f, f.condition()):
            f.assign(pointer, other.text)
        text = f.read(pointer)
    else:
        number = f.emit(f"ptrtoint ptr {one.text} to i64")
        text = f.emit(f"inttoptr i64 {number} to ptr")
    extent = max(one.low, other.low), min(one.high, other.high)
    either = Place(text, one.bits, *extent, is_constant=one.is_constant or other.is_constant)
    outside, f.arrays = f.arrays, [*f.arrays, either, either]
    f.statements(2)
    f.arrays = outside


@statement(nests=True, needs=_WRITES)
def follow_pointer(f):
    """An array is reached by a pointer that a global holds."""
    arrays = f.program.shared_arrays
    if f.chance(0.5):
        f.do(f"store ptr {f.random.choice(arrays).text}, ptr @pointer")
    f.effects |= {"read", "write"}
    followed = arrays[0]._replace(text=f.emit("load ptr, ptr @pointer"))
    outside, f.arrays = f.arrays, [*f.arrays, followed, followed]
    f.statements(2)
    f.arrays = outside


@statement(needs=_WRITES)
def atomic(f):
    cell = f.random.choice(f.program.cells)
    f.effects |= {"read", "write"}
    op, x = f.pick("add", "xchg", "or", "umin", "max"), f.operand(cell.bits)
    f.accumulate(unbounded(f.emit(f"atomicrmw {op} ptr {cell.text}, {x} seq_cst"), cell.bits))


@statement(needs=_WRITES)
def add_reals(f):
    """The sum stays finite, so that no NaN's bits are seen."""
    f.effects |= {"read", "write"}
    term = f.emit(f"{f.pick('sitofp', 'uitofp')} {f.operand(32)} to double")
    half = f.emit(f"fmul double {f.emit('load double, ptr @real')}, 0.5")
    total = f.emit(f"{f.pick('fadd', 'fsub')} double {half}, {term}")
    f.do(f"store double {total}, ptr @real")
    f.accumulate(unbounded(f.emit(f"bitcast double {total} to i64"), 64))


STATEMENTS = [store, store, update, update, store_and_load, move_bytes, pairs, local_array]
STATEMENTS += [pairs, exchange, choose_pointer, follow_pointer]
RARE_STATEMENTS = [atomic, add_reals]
