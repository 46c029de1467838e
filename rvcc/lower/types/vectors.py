"""Vectors, lane by lane: unrolled if they are short, and otherwise in a loop."""

from collections.abc import Callable

from rvcc.ir import ops
from rvcc.ir.alignment import MAX_ALIGN, at_offset
from rvcc.ir.nodes import ZERO, Value, const
from rvcc.llvm.model.types import VECTOR, Type
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.ops.addresses import scale
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import MAX_PARTS, Operand, Parts, is_boxed, members, part_count


def lane(cx: Context, vector: Operand, index: Value) -> Operand:
    """A scalar is splatted."""
    if vector.type.kind != VECTOR:
        return vector
    type = vector.type.element
    if index.op is ops.CONST and not is_boxed(cx.target, vector.type):
        size = part_count(cx.target, type)
        return Operand(type, vector.parts[index.imm * size : (index.imm + 1) * size])
    return load_lane(cx, type, memory.in_memory(cx, vector), index)


def load_lane(
    cx: Context, type: Type, start: Value, index: Value, align: int = MAX_ALIGN
) -> Operand:
    """Read one lane of the vector in memory at `start`."""
    build = cx.build
    if type.bits % 8 == 0:
        address = build.binary(ops.PTRADD, start, scale(build, index, type.store_size))
        align = at_offset(align, type.store_size)
    else:
        address, align = cx.new_box(type), MAX_ALIGN
        position = scale(build, index, type.bits)
        cx.call_helper("copy_bits", [address, ZERO, start, position, const(type.bits)], [])
    return Operand(type, memory.load(cx, type, address, 0, 0, align))


def store_lane(
    cx: Context, scalar: Operand, start: Value, index: Value, align: int = MAX_ALIGN
) -> None:
    """Write one lane of the vector in memory at `start`."""
    build, type = cx.build, scalar.type
    if type.bits % 8 == 0:
        address = build.binary(ops.PTRADD, start, scale(build, index, type.store_size))
        memory.store(cx, scalar, address, 0, 0, at_offset(align, type.store_size))
    else:
        position, source = scale(build, index, type.bits), memory.in_memory(cx, scalar)
        cx.call_helper("copy_bits", [start, position, source, ZERO, const(type.bits)], [])


def each_lane(cx: Context, count: int, action: Callable[[Value], None]) -> None:
    if count > MAX_PARTS:
        cx.repeat(const(count), action)
    else:
        for index in range(count):
            action(const(index))


def generate(cx: Context, type: Type, make: Callable[[Value], Parts]) -> Parts:
    """The vector whose lane at each index is what `make` gives for it."""
    if not is_boxed(cx.target, type):
        return [part for index in range(type.count) for part in make(const(index))]
    box = cx.new_box(type)
    each_lane(cx, type.count, lambda at: store_lane(cx, Operand(type.element, make(at)), box, at))
    return [box]


def lanewise(
    cx: Context, type: Type, operands: list[Operand], make: Callable[[list[Operand]], Parts]
) -> Parts:
    """Apply a function of scalars, once if the result is one."""
    if type.kind != VECTOR:
        return make(operands)
    return generate(cx, type, lambda at: make([lane(cx, each, at) for each in operands]))


def _inside(cx: Context, type: Type, index: Operand) -> Value:
    """An index past the end gives poison, but must not touch other memory."""
    word = Integer.of(cx, index).word()
    return cx.build.select(cx.build.binary(ops.LTU, word, const(type.count)), word, ZERO)


def extract(cx: Context, vector: Operand, index: Operand) -> Parts:
    return lane(cx, vector, _inside(cx, vector.type, index)).parts


def insert(cx: Context, vector: Operand, scalar: Operand, index: Operand) -> Parts:
    """A box is changed in place."""
    if is_boxed(cx.target, vector.type):
        store_lane(cx, scalar, vector.parts[0], _inside(cx, vector.type, index))
        return vector.parts
    word = Integer.of(cx, index).word()
    parts: Parts = []
    for position, old in enumerate(members(cx.target, vector)):
        parts += cx.choose(cx.build.binary(ops.EQ, word, const(position)), scalar.parts, old.parts)
    return parts


def shuffle(cx: Context, type: Type, x: Operand, y: Operand, mask: list[int]) -> Parts:
    def pick(source: int) -> Operand:
        count = x.type.count
        return (
            lane(cx, x, const(max(source, 0)))
            if source < count
            else lane(cx, y, const(source - count))
        )

    if all(source == mask[0] for source in mask):
        splat = pick(mask[0]).parts
        return generate(cx, type, lambda _: splat)
    if not is_boxed(cx.target, type):
        return [part for source in mask for part in pick(source).parts]
    box = cx.new_box(type)
    for index, source in enumerate(mask):
        store_lane(cx, pick(source), box, const(index))
    return [box]
