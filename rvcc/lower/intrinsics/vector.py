"""The intrinsics that look across lanes: reductions, masked memory and reversal."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import ONE, ZERO, Value, const
from rvcc.llvm.model.attributes import Attributes
from rvcc.llvm.model.types import Type
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import scalars, words
from rvcc.lower.types.legal_types import MAX_PARTS, Operand, Parts
from rvcc.lower.types.vectors import each_lane, generate, lane, load_lane, store_lane

_REDUCTIONS: Final = {
    "add": "add", "mul": "mul", "and": "and", "or": "or", "xor": "xor",
    "smax": "smax", "smin": "smin", "umax": "umax", "umin": "umin",
    "fadd": "fadd", "fmul": "fmul", "fmax": "maxnum", "fmin": "minnum",
    "fmaximum": "maximum", "fminimum": "minimum",
}  # fmt: skip


def lower_vector_intrinsic(
    cx: Context, name: str, type: Type, operands: list[Operand], written: list[Attributes]
) -> Parts | None:
    build = cx.build
    reduction = _REDUCTIONS.get(name.removeprefix("vector.reduce."))
    if reduction is not None and name.startswith("vector.reduce."):
        return _reduce(cx, reduction, operands[-1], operands[0] if len(operands) > 1 else None)
    match name:
        case "masked.load" | "masked.gather" | "masked.expandload":
            places = _Places(cx, name, operands[0], written[0].align, type)
            return _masked_load(cx, places, operands[-2], operands[-1])
        case "masked.store" | "masked.scatter" | "masked.compressstore":
            places = _Places(cx, name, operands[1], written[1].align, operands[0].type)
            _masked_store(cx, places, operands[0], operands[-1])
            return []
        case "vector.reverse":
            last = const(type.count - 1)
            return generate(
                cx, type, lambda at: lane(cx, operands[0], build.binary(ops.SUB, last, at)).parts
            )
    return None


def _reduce(cx: Context, operation: str, vector: Operand, start: Operand | None) -> Parts:
    """In the order of the lanes, which a floating-point sum must keep."""
    type, count = vector.type.element, vector.type.count
    skipped = 1 if start is None else 0
    total = start or lane(cx, vector, ZERO)
    if count <= MAX_PARTS:
        for index in range(skipped, count):
            both = [total, lane(cx, vector, const(index))]
            total = Operand(type, scalars.compute(cx, operation, type, both))
        return total.parts
    running = cx.new_box(type)
    memory.store(cx, total, running)

    def step(index: Value) -> None:
        index = cx.build.binary(ops.ADD, index, const(skipped))
        both = [Operand(type, memory.load(cx, type, running)), lane(cx, vector, index)]
        memory.store(cx, Operand(type, scalars.compute(cx, operation, type, both)), running)

    cx.repeat(const(count - skipped), step)
    return memory.load(cx, type, running)


class _Places:
    """Where in memory each active lane of a masked access is. Ask in the order of the lanes."""

    def __init__(self, cx: Context, name: str, pointer: Operand, align: int, type: Type) -> None:
        self.cx = cx
        self.pointer = pointer
        self.align = align or 1
        self.type = type
        self.is_scattered = name == "masked.gather" or name == "masked.scatter"
        self.counter: Value | None = None  # Of active lanes, if those lie side by side.
        if name == "masked.expandload" or name == "masked.compressstore":
            self.counter = cx.new_limbs(cx.target.xlen)
            words.store(cx.build, self.counter, ZERO)

    def next(self, index: Value) -> tuple[Value, Value]:
        """The address of a vector, and the lane of it."""
        build = self.cx.build
        if self.is_scattered:
            return lane(self.cx, self.pointer, index).parts[0], ZERO
        if self.counter is not None:
            index = words.load(build, self.counter)
            words.store(build, self.counter, build.binary(ops.ADD, index, ONE))
        return self.pointer.parts[0], index


def _masked_load(cx: Context, places: _Places, mask: Operand, otherwise: Operand) -> Parts:
    type = places.type
    result = cx.new_box(type)
    memory.store(cx, otherwise, result)

    def fetch(index: Value) -> None:
        start, at = places.next(index)
        store_lane(cx, load_lane(cx, type.element, start, at, places.align), result, index)

    each_lane(cx, type.count, lambda at: cx.when(lane(cx, mask, at).parts[0], lambda: fetch(at)))
    return memory.from_box(cx, type, result)


def _masked_store(cx: Context, places: _Places, vector: Operand, mask: Operand) -> None:
    def put(index: Value) -> None:
        scalar = lane(cx, vector, index)
        start, at = places.next(index)
        store_lane(cx, scalar, start, at, places.align)

    count = vector.type.count
    each_lane(cx, count, lambda at: cx.when(lane(cx, mask, at).parts[0], lambda: put(at)))
