"""Loops that are versioned on a check at run time, on operands that pass it and that fail it."""

from contextlib import nullcontext

from .body import statement
from .flow import when
from .loops import counted
from .terms import constant, unbounded

_WRITES = ("read", "write")
_SIGN = 1 << 31


def _hidden_pointer(f, array, offset):
    """`offset` is a term of 64 bits. The compiler cannot tell where the result points."""
    f.effects |= {"read", "write"}
    holder = f.program.define_global(f"ptr {array.text}")
    start = f.emit(f"load volatile ptr, ptr {holder}")
    return f.emit(f"getelementptr i8, ptr {start}, {offset}")


def _load(f, bits, pointer):
    return unbounded(f.emit(f"load i{bits}, ptr {pointer}, align {bits // 8}"), bits)


def _store(f, x, pointer):
    f.do(f"store {x}, ptr {pointer}, align {x.bits // 8}")


@statement(nests=True, needs=_WRITES)
def overlapping_walks(f):
    """For the checks of `unroll`: two pointers into one array, at a distance that `m` varies."""
    array, factor = f.random.choice(f.program.shared_arrays), f.pick(11, 77, -5)
    size = array.bits // 8
    walkers = []
    for moved in (constant(0), f.inputs["m"]):
        bits = f.pick(array.bits, array.bits, 8)
        middle = array.high // 2 + f.pick(0, size * f.random.randint(-9, 3))
        offset = f.binary("add", f.binary("mul", f.resize(moved, 64), size), middle)
        pointer = _hidden_pointer(f, array, offset)
        walkers.append(
            array._replace(text=pointer, bits=bits, low=-offset.low, high=array.high - offset.high)
        )
    f.random.shuffle(walkers)
    usual = f.pick(1, 1, -1, 2)
    strides = [f.pick(usual, usual, usual, 0, 0, 1, -1, 2) for _ in walkers]
    with counted(f, f.chance(0.7), f.pick("n", "n", 16, None)) as index:
        index = f.resize(index, 64)
        steps = [f.binary("mul", index, stride) for stride in strides]
        for source, target in f.pick([(0, 1)], [(0, 1)], [(0, 1), (0, 1)], [(0, 1), (1, 0)]):
            read, written = (
                f.element(walkers[n], steps[n], f.pick(0, 1)) for n in (source, target)
            )
            x = f.convert(_load(f, read.bits, read.text), 64)
            x = f.binary("add", f.binary("mul", x, factor), index)
            _store(f, f.convert(x, written.bits), written.text)


@statement(nests=True, needs=_WRITES)
def wrapping_index(f):
    """For `no-wrap-versioning`: an i32 index whose pointer makes up for its being far from zero.

    If it starts early, it passes the point where it wraps before it is used. If it leaps, it wraps
    on every other trip, and is used on those alone.
    """
    array, extension = f.random.choice(f.program.shared_arrays), f.pick("sext", "sext", "zext")
    size, stride = array.bits // 8, f.pick(1, 1, -1, 2)
    kind = f.pick("small", "small", "far", "early", "leaps")
    lowest = -_SIGN if extension == "sext" else 0
    far = f.pick(_SIGN >> 2, _SIGN >> 1, lowest >> 2, lowest + 2 * _SIGN - 400) - f.pick(0, 3)
    origin = {"far": max(far, lowest), "early": lowest}.get(kind, 0)
    lead = f.pick(1, 2, 5) if kind == "early" else 0
    base = _hidden_pointer(f, array, f.opaque(constant(-origin * size, 64)))
    first, step = f.opaque(constant(origin - lead)), constant(stride + _SIGN * (kind == "leaps"))
    step = f.pick(step, f.opaque(step))
    with counted(f, f.chance(0.8), f.pick("n", "n", None)) as counter:
        counter = f.resize(counter, 32)
        number = f.binary("mul", counter, stride)
        if number.high - number.low + 2 > array.high // size:
            return
        is_used = None
        if kind == "early":
            is_used = f.compare("sge", number, number.low + lead)
        elif kind == "leaps":
            is_used = f.compare("eq", f.binary("and", counter, 1), 0)
        index = f.emit(f"add {first}, {f.emit(f'mul {counter}, {step.text}')}")
        with when(f, is_used) if is_used else nullcontext():
            pointers = []
            for shift in (0, f.pick(0, 1)):
                narrow = f.emit(f"add i32 {index}, {shift - number.low}")
                wide = f.emit(f"{extension} i32 {narrow} to i64")
                pointers.append(f.emit(f"getelementptr i{array.bits}, ptr {base}, i64 {wide}"))
            _store(f, f.binary("add", _load(f, array.bits, pointers[0]), 3), pointers[1])


STATEMENTS = [overlapping_walks, overlapping_walks, wrapping_index]
