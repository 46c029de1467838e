"""What an LLVM value becomes: a list of legal values, its *parts*.

    pointer, integer of up to XLEN bits    one INT, extended as `ir.ops` says: a *word*
    integer of up to twice that            two INTs, low first; the high one is zero-extended
    float, double with instructions        one F32 or F64: it is *native*
    any other floating-point number        its bits, as an integer of that width
    struct, array, vector                  the parts of its members, in order

Anything wider, or with more than `MAX_PARTS`, is *boxed*: its one part is the address of a piece of
the frame that holds it as memory would. So code never grows with the size of a type. A box is not
written while its value may still be read. A boxed integer is zero-extended to whole limbs.
"""

from typing import Final

from rvcc.ir.nodes import MAX32, MIN32, Value
from rvcc.ir.ops import F32, F64, INT
from rvcc.llvm.model.types import FLOAT, INTEGER, POINTER, STRUCT, VECTOR, Type
from rvcc.target.target import Target

MAX_PARTS: Final = 32
# A type of more nodes is always boxed, which bounds every walk over an unboxed type.
_MAX_WEIGHT: Final = 300
FRACTION_BITS: Final = {16: 10, 32: 23, 64: 52, 128: 112}  # By the width of a format.

Parts = list[Value]


class Operand:
    """A lowered value that still knows its type."""

    __slots__ = ("parts", "type")

    def __init__(self, type: Type, parts: Parts) -> None:
        self.type = type
        self.parts = parts


def is_word(target: Target, type: Type) -> bool:
    return type.kind == POINTER or (type.kind == INTEGER and type.bits <= target.xlen)


def is_native_float(target: Target, type: Type) -> bool:
    return type.kind == FLOAT and 32 <= type.bits <= target.flen


def is_scalar(type: Type) -> bool:
    return type.kind <= POINTER


def is_boxed(target: Target, type: Type) -> bool:
    return part_count(target, type) > MAX_PARTS


def is_packed(type: Type) -> bool:
    """Whether this is a vector whose lanes do not each begin at a byte."""
    return type.kind == VECTOR and type.element.bits % 8 != 0


def limb_count(target: Target, bits: int) -> int:
    return (bits + target.xlen - 1) // target.xlen


def part_count(target: Target, type: Type) -> int:
    """More than `MAX_PARTS` if it is boxed."""
    if type.bits <= 2 * target.xlen and is_scalar(type):
        return 1 if is_native_float(target, type) else limb_count(target, type.bits)
    if is_scalar(type) or type.weight > _MAX_WEIGHT:
        return MAX_PARTS + 1
    if type.kind == STRUCT:
        return sum([part_count(target, field) for field in type.fields])
    return type.count * part_count(target, type.element)


def member_offset(type: Type, index: int) -> int:
    """In bytes. Unlike an array's elements, lanes have no padding between them."""
    return index * type.element.store_size if type.kind == VECTOR else type.offset(index)


def members(target: Target, whole: Operand) -> list[Operand]:
    """The fields, elements or lanes of an unboxed value."""
    found: list[Operand] = []
    start = 0
    for index in range(whole.type.length):
        member = whole.type.member(index)
        end = start + part_count(target, member)
        found.append(Operand(member, whole.parts[start:end]))
        start = end
    return found


def leaves(type: Type) -> list[Type]:
    """The scalars that an unboxed type is made of."""
    if is_scalar(type):
        return [type] if type.bits else []
    return [leaf for index in range(type.length) for leaf in leaves(type.member(index))]


def kind_of(target: Target, scalar: Type) -> int:
    """The IR type of each of its parts."""
    if not is_native_float(target, scalar):
        return INT
    return F64 if scalar.bits == 64 else F32


def kinds_of(target: Target, type: Type) -> list[int]:
    if is_boxed(target, type):
        return [INT]
    return [kind_of(target, leaf) for leaf in leaves(type) for _ in range(part_count(target, leaf))]


def limits_of(target: Target, type: Type) -> tuple[int, int]:
    """The signed range of the parts of any value of a type."""
    if type.kind != INTEGER or type.bits >= target.xlen:
        return target.least, target.most
    return (MIN32, MAX32) if type.bits == 32 else (0, (1 << type.bits) - 1)


def narrow_to_range(target: Target, value: Value, type: Type, promised: tuple[int, int]) -> None:
    """Apply a `range` to the load, parameter or result that it was written on."""
    low, high = promised
    if is_word(target, type) and (low >= 0 or type.bits == 32 or type.bits == 64):
        low, high = max(low, value.low), min(high, value.high)
        if low <= high:
            value.low, value.high = low, high
