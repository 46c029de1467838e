"""Make each unaligned load and store from aligned ones (LLVM: expandUnalignedLoad and -Store).

Many cores trap on a misaligned access, and leave it to the firmware. An access stays whole if its
address proves aligned: by how it was computed, or by an aligned access that dominates it. Otherwise
it is made in pieces. A load of four pieces or more instead shifts together the two aligned words
that hold its first byte and its last. Its neighbours share all of that but the loads and shifts.

Legal because: the pieces cover the same bytes, at the same place in the code. Each of the two words
holds a byte that the program reads, so it is in a page that can be read, and its other bytes are
shifted out. If they are one word, both shifts are by zero. Volatile accesses are never flagged.
Changes: bodies. Cost: linear.
"""

from typing import Final

from rvcc.analysis.alignment import find_alignments
from rvcc.ir import ops
from rvcc.ir.alignment import (
    SIGNED_LOADS,
    access_alignment,
    at_offset,
    cut_pieces,
    join_pieces,
    load_pieces,
    store_pieces,
)
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import count_uses, dominator_preorder, find_dominators
from rvcc.ir.forwarding import as_loaded
from rvcc.ir.module import Function
from rvcc.ir.nodes import ALIGNMENT, VOLATILE, ZERO, Value, const, resolve_args

_ACCESSES: Final = ops.LOADS | ops.STORES


def split_unaligned(function: Function) -> bool:
    flagged = [
        value
        for block in function.blocks
        for value in block.body
        if value.flags & ALIGNMENT and value.op.traits & _ACCESSES
    ]
    if not flagged:
        return False
    widths = _piece_widths(function, flagged)
    count_uses(function)
    # A load that is only stored again hands over its pieces as they are.
    copied: dict[Value, list[Value]] = {}
    for store, width in widths.items():
        load = store.args[-1]
        is_copy = store.op.traits & ops.STORES and load.uses == 1 and load.op.size == store.op.size
        if is_copy and widths.get(load) == width and load.block is store.block:
            copied[load] = []
    build = Builder(function)
    for block in dict.fromkeys([access.block for access in widths]):
        for value in build.take_body(block):
            build.origin = value.origin
            if value in widths:
                _split(build, value, widths[value], copied)
            else:
                block.body.append(value)
    build.finish()
    return True


def _piece_widths(function: Function, flagged: list[Value]) -> dict[Value, int]:
    """The alignment of each access that must be split. The others lose their flag."""
    known = find_alignments([access.args[0] for access in flagged])
    witnesses: dict[Value, Value] = {}  # For each base, the best aligned access on the way here.
    widths: dict[Value, int] = {}
    find_dominators(function)
    for block in dominator_preorder(function):
        for access in block.body:
            if not access.op.traits & _ACCESSES or access.flags & VOLATILE:
                continue
            base, align = access.args[0], access_alignment(access)
            witness = witnesses.get(base)
            if witness is not None and not witness.block.dominates(block):
                witness = None
            if witness is None or align > access_alignment(witness):
                witnesses[base] = access
            if access.flags & ALIGNMENT:
                align = max(align, at_offset(known[base], access.imm))
                if witness is not None:
                    seen = at_offset(access_alignment(witness), access.imm - witness.imm)
                    align = max(align, seen)
                if align < access.op.size:
                    widths[access] = align
                else:
                    access.flags &= ~ALIGNMENT
    return widths


def _split(build: Builder, access: Value, width: int, copied: dict[Value, list[Value]]) -> None:
    resolve_args(access)
    op, base = access.op, access.args[0]
    if op.traits & ops.STORES:
        stored = access.args[1]
        pieces = copied.get(stored) or cut_pieces(build, stored, op.size, width)
        store_pieces(build, base, access.imm, width, pieces, access.tag)
    elif access in copied:
        copied[access] = load_pieces(build, op, base, access.imm, width, access.tag)
    elif 4 * width <= op.size <= build.target.word and not base.op.traits & ops.CONSTANT:
        access.replacement = as_loaded(build, op, _from_two_words(build, access))
    else:
        pieces = load_pieces(build, op, base, access.imm, width, access.tag)
        access.replacement = join_pieces(build, op, pieces)


def _from_two_words(build: Builder, load: Value) -> Value:
    """The words are as wide as the load. A shift takes its count modulo that width."""
    size, mask = load.op.size, const(-load.op.size)
    rest = load.imm % size
    first = build.offset(load.args[0], rest)
    low, high = [
        build.load(SIGNED_LOADS[size], build.binary(ops.AND, byte, mask), load.imm - rest)
        for byte in (first, build.offset(first, size - 1))
    ]
    count = build.binary(ops.SHL, first, const(3))
    right, left = (ops.SHR, ops.SHL) if size == build.target.word else (ops.SHR32, ops.SHL32)
    high = build.binary(left, high, build.binary(ops.SUB, ZERO, count))
    return build.binary(ops.OR, build.binary(right, low, count), high)
