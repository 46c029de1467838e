"""Which lowered part holds which bytes of a value, as a debugger must be told."""

from typing import Final

from rvcc.ir.debug_values import Piece
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import POINTER, VECTOR, VOID, Type
from rvcc.lower.context import Context

_MAX_WEIGHT: Final = 100  # Of the type of a value that is described part by part.


def pieces_of(cx: Context, value: syntax.Value) -> list[Piece]:
    """None at all if its parts are not simply its bytes, as those of a boxed value are not."""
    type, word = value.type, cx.target.word
    if is_small_scalar(type, word):
        return [(type.size, cx.value(value))]
    leaves: list[tuple[int, Type]] = []
    if type.weight > _MAX_WEIGHT or not _find_leaves(type, 0, leaves):
        return []
    parts, used, end = cx.parts(value), 0, 0
    pieces: list[Piece] = []
    for offset, leaf in leaves:
        if offset > end:
            pieces.append((offset - end, None))
        end = offset
        while end < offset + leaf.size:
            if used == len(parts):
                return []
            size = min(leaf.size, word) if parts[used].type == INT else leaf.size
            pieces.append((size, parts[used]))
            used, end = used + 1, end + size
    if end < type.size:
        pieces.append((type.size - end, None))
    return pieces if used == len(parts) else []


def is_small_scalar(type: Type, most_bytes: int) -> bool:
    return VOID < type.kind <= POINTER and type.size <= most_bytes


def _find_leaves(type: Type, offset: int, leaves: list[tuple[int, Type]]) -> bool:
    if type.kind <= POINTER:
        leaves.append((offset, type))
        return True
    if has_odd_lanes(type):
        return False
    members = range(type.length)
    return all(_find_leaves(type.member(at), offset + type.offset(at), leaves) for at in members)


def has_odd_lanes(type: Type) -> bool:
    return type.kind == VECTOR and type.element.bits != 8 * type.element.size
