"""Statements on local buffers: tables of constants, text, and accesses at any alignment."""

from .body import Place, statement
from .flow import when
from .terms import constant, unbounded

_WRITES = ("read", "write")
_SIZE = 32
_LAST = 11  # Of the bytes in `@words`.


@statement(needs=_WRITES)
def local_table(f):
    """It is filled with constants, and now and then written again: early, late, or by a callee."""
    f.effects |= {"read", "write"}
    table = Place(f.alloca(f"[{_SIZE // 4} x i32]"), 32, 0, _SIZE)
    f.do(f"call void @llvm.memset.p0.i64(ptr {table.text}, {f.number(8)}, i64 {_SIZE}, i1 false)")
    if f.chance(0.4):
        f.do(f"call void @copy(ptr {table.text}, ptr @words, i64 {f.random.randint(0, _LAST)})")
    for _ in range(f.pick(0, 2, 5)):
        if f.chance(0.1):
            f.accumulate(f.load(_any_element(f, table)))
        f.store(f.number(32), f.element(table, constant(f.random.randrange(8), 64), 0))
    f.accumulate(f.load(_any_element(f, table)))
    if f.chance(0.3):
        with when(f, f.condition()):
            place = f.pick(_any_element(f, table), table)
            if f.chance(0.5):
                f.store(f.number(32), place)
            else:
                f.do(f"call void @poke(ptr {place.text})")
    f.accumulate(unbounded(f.emit(f"call i32 @peek(ptr {_any_element(f, table).text})"), 32))


def _any_element(f, table):
    return f.element(table, f.resize(f.binary("and", f.operand(32), 7), 64), 0)


@statement(needs=_WRITES)
def misaligned(f):
    """Each access states no more than the alignment that it has."""
    f.effects |= {"read", "write"}
    buffer = f.alloca(f"[{_SIZE // 8} x i64]")
    f.do(f"call void @copy(ptr {buffer}, ptr {(f.random.choice(f.program.arrays)).text}, i64 32)")

    def somewhere():
        align = f.pick(1, 1, 2, 4, 8)
        offset = f.pick(f.operand(64), f.number(64))
        text = f.emit(f"getelementptr i8, ptr {buffer}, {f.binary('and', offset, 16 - align)}")
        return text, f.pick(align, align, 1)

    for _ in range(f.pick(1, 2, 4)):
        (one, align), (other, other_align), bits = somewhere(), somewhere(), f.pick(16, 32, 64)
        if f.chance(0.4):
            f.do(f"store {f.operand(bits)}, ptr {one}, align {align}")
        else:
            pointers = f"ptr align {align} {one}, ptr align {other_align} {other}"
            size = f.random.randint(1, 16)
            f.do(f"call void @llvm.memmove.p0.p0.i64({pointers}, i64 {size}, i1 false)")
        f.accumulate(unbounded(f.emit(f"load i{bits}, ptr {other}, align {other_align}"), bits))


@statement(needs=_WRITES)
def constant_text(f):
    f.effects |= {"read", "write"}
    starts = [f.random.randint(0, _LAST) for _ in range(2)]
    one, other = [f"ptr {f.emit(f'getelementptr i8, ptr @words, i64 {at}')}" for at in starts]
    size = f.random.randint(0, _LAST + 1 - max(starts))
    xlen = f.program.xlen
    f.accumulate(unbounded(f.emit(f"call i{xlen} @strlen({one})"), xlen))
    call = f.pick(f"@strcmp({one}, {other})", f"@memcmp({one}, {other}, i{xlen} {size})")
    order = unbounded(f.emit(f"call i32 {call}"), 32)
    f.accumulate(f.select(f.compare(f.pick("eq", "slt"), order, 0), f.operand(32), f.number(32)))
    if f.chance(0.5):
        buffer = f.alloca("[2 x i64]")
        f.do(f"call void @llvm.memset.p0.i64(ptr {buffer}, i8 7, i64 16, i1 false)")
        with when(f, f.pick("true", f.condition())):
            f.emit(f"call ptr @strcpy(ptr {buffer}, {one})")
        f.accumulate(f.load(Place(buffer, 32, 0, 16)))


STATEMENTS = [local_table, misaligned, constant_text]
