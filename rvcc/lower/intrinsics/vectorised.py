"""The intrinsics that clang's vectorisers write for a host. The parser has not checked them."""

from rvcc.ir import ops
from rvcc.ir.nodes import Value, const
from rvcc.llvm.model.types import INTEGER, STRUCT, VECTOR, Type
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import aggregates, words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import Operand, Parts
from rvcc.lower.types.vectors import each_lane, generate, lane, load_lane, shuffle, store_lane


def lower_vectorised(cx: Context, name: str, type: Type, args: list[Operand]) -> Parts | None:
    """None if there is no such intrinsic, or if these operands do not fit it."""
    counts = [each.type.count if each.type.kind == VECTOR else 0 for each in args]
    name = name.removeprefix("experimental.")
    if name == "cttz.elts":
        fits = len(args) == 2 and counts[0] > 0 and args[0].type.element.kind == INTEGER
        return _first_set(cx, args[0], type.bits) if fits and type.kind == INTEGER else None
    if name == "get.active.lane.mask":
        if not (len(args) == 2 and all(map(_is_index, args)) and _is_mask(type)):
            return None
        base, end = [
            Integer.of(cx, each).resize(max(2 * cx.target.xlen, args[0].type.bits + 1))
            for each in args
        ]
        return generate(cx, type, lambda at: [(base + base.like_word(at)).compare("ult", end)])
    if not counts or not counts[0]:
        return None
    first, count = args[0], counts[0]
    if name == "vector.deinterleave2":
        halves = type.fields if type.kind == STRUCT else []
        if [2 * it.count for it in halves if _has_lanes_of(it, first)] != [count, count]:
            return None
        fields = [shuffle(cx, halves[n], first, first, [*range(n, count, 2)]) for n in (0, 1)]
        return aggregates.assemble(cx, type, fields)
    vectors = [type, *[each.type for each in args if each.type.kind == VECTOR]]
    if not all(_has_lanes_of(each, first) for each in vectors):
        return None
    if name == "vector.partial.reduce.add":
        fits = type is first.type and len(args) == 2 and counts[1] > 0
        return _partial_sums(cx, first, args[1]) if fits and type.element.kind == INTEGER else None
    mask = _mask_of(cx, name, type.count, counts, args[-1])
    if mask is None or len(mask) != type.count:
        return None
    return shuffle(cx, type, first, args[1] if counts[1] else first, mask)


def _is_index(operand: Operand) -> bool:
    return operand.type.kind == INTEGER and operand.type.bits <= 64


def _is_mask(type: Type) -> bool:
    return type.kind == VECTOR and type.element.bits == 1


def _has_lanes_of(type: Type, vector: Operand) -> bool:
    return type.kind == VECTOR and type.element is vector.type.element


def _mask_of(
    cx: Context, name: str, length: int, counts: list[int], last: Operand
) -> list[int] | None:
    """The shuffle that a rearrangement is: the second vector's lanes follow the first's."""
    count = counts[0]
    if name == "vector.interleave2":
        fits = counts == [count, count]
        return [index // 2 + index % 2 * count for index in range(2 * count)] if fits else None
    start = Integer.of(cx, last).number() if _is_index(last) else None
    if start is None:
        return None
    if name == "vector.extract" and len(counts) == 2 and 0 <= start <= count - length:
        return [*range(start, start + length)]
    if name == "vector.insert" and len(counts) == 3 and 0 <= start <= count - counts[1]:
        return [*range(start), *range(count, count + counts[1]), *range(start + counts[1], count)]
    return None


def _first_set(cx: Context, vector: Operand, bits: int) -> Parts:
    """The index of the first lane that is not zero, or else their number."""
    build, count = cx.build, vector.type.count
    found = cx.new_limbs(cx.target.xlen)
    words.store(build, found, const(count))

    def step(from_end: Value) -> None:
        index = build.binary(ops.SUB, const(count - 1), from_end)
        x = Integer.of(cx, lane(cx, vector, index))
        best = build.select(x.compare("ne", x.like(0)), index, words.load(build, found))
        words.store(build, found, best)

    each_lane(cx, count, step)
    return Integer(cx, cx.target.xlen, [words.load(build, found)]).resize(bits).parts


def _partial_sums(cx: Context, sums: Operand, addends: Operand) -> Parts:
    """Which sum an addend joins is left open: here they are assigned round-robin."""
    type = sums.type
    box = cx.new_box(type)
    memory.store(cx, sums, box)

    def step(index: Value) -> None:
        place = cx.build.binary(ops.REMU, index, const(type.count))
        total = Integer.of(cx, load_lane(cx, type.element, box, place))
        total += Integer.of(cx, lane(cx, addends, index))
        store_lane(cx, Operand(type.element, total.parts), box, place)

    each_lane(cx, addends.type.count, step)
    return memory.from_box(cx, type, box)
