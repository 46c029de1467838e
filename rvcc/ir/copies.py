"""A `memcpy`, `memmove` or `memset` of a constant size, as loads and stores.

They move whole words whatever the alignment, which is the form that `sroa` and `load-elimination`
do best with. Those that remain and are unaligned are split later.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.alignment import MAX_ALIGN, STORES, evident_alignment, load_at, store_at
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import VOLATILE, Value

_LOADS: Final = {1: ops.LOAD8U, 2: ops.LOAD16U, 4: ops.LOAD32S, 8: ops.LOAD64}


class Place:
    """An address, and the best alignment that is known for it."""

    __slots__ = ("address", "align")

    def __init__(self, address: Value, align: int = MAX_ALIGN) -> None:
        self.address = address
        self.align = min(max(align, evident_alignment(address)), MAX_ALIGN)

    def is_in_slot(self) -> bool:
        address = self.address
        return (address.args[0] if address.op is ops.PTRADD else address).op is ops.SLOT


def pieces_of(size: int, widest: int = MAX_ALIGN) -> list[tuple[int, int]]:
    """The offsets and sizes of the fewest accesses that cover this many bytes."""
    pieces: list[tuple[int, int]] = []
    start, width = 0, widest
    while start < size:
        while width > size - start:
            width //= 2
        pieces.append((start, width))
        start += width
    return pieces


def expand_copy(
    build: Builder, target: Place, source: Place, size: Value, overlaps: bool, flags: int = 0
) -> bool:
    """Says whether it has made the copy. If not, a call is better."""
    align = min(target.align, source.align)
    in_slot = target.is_in_slot() or source.is_in_slot()
    if not _is_short(build, size, align, in_slot, build.function.tuning.inline_copy):
        return False
    pieces = pieces_of(size.imm, _widest(build, align, flags))
    for batch in [pieces] if overlaps else [[piece] for piece in pieces]:
        loaded = [
            load_at(build, _LOADS[width], source.address, start, source.align, flags)
            for start, width in batch
        ]
        for (start, width), value in zip(batch, loaded, strict=True):
            store_at(build, STORES[width], target.address, value, start, target.align, flags)
    return True


def expand_fill(build: Builder, target: Place, byte: Value, size: Value, flags: int = 0) -> bool:
    """As `expand_copy`. The byte is zero-extended."""
    align = target.align
    if not _is_short(build, size, align, target.is_in_slot(), build.function.tuning.inline_fill):
        return False
    pattern = build.binary(ops.MUL, byte, build.const(0x0101_0101_0101_0101))
    for start, width in pieces_of(size.imm, _widest(build, align, flags)):
        store_at(build, STORES[width], target.address, pattern, start, align, flags)
    return True


def _is_short(build: Builder, size: Value, align: int, in_slot: bool, limit: int) -> bool:
    """`limit` is for 8-byte pieces, and shrinks with them. A slot may yet become registers."""
    align = min(align, build.target.word)
    if not build.optimise:
        limit = min(build.function.tuning.inline_unoptimised, 4 * align)
    elif align < MAX_ALIGN:
        limit = limit * align // MAX_ALIGN * (2 if in_slot else 1)
    return size.op is ops.CONST and 0 <= size.imm <= limit


def _widest(build: Builder, align: int, flags: int) -> int:
    """Nothing will split a volatile access later, nor any at -O0."""
    word = build.target.word
    return word if build.optimise and not flags & VOLATILE else min(align, word)
