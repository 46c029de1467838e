"""What the IR knows of alignment, and accesses made of aligned pieces.

An alignment here is a power of two up to `MAX_ALIGN`, since no access needs more. The address of a
load or store is a multiple of its size, unless it is volatile or has one of the flags `ALIGN1` to
`ALIGN4`. Such an *unaligned* access stays whole while it is optimised, and is split at the end.

Alignment only chooses among sequences that are right at any address. So where a program breaks its
promise, an access is slow on some cores, but no result is wrong.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.forwarding import as_bits, as_loaded
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import ALIGN1, ALIGNMENT, VOLATILE, Slot, Value, const
from rvcc.ir.ops import Op

MAX_ALIGN: Final = 8  # The size of the widest access, which on RV32 is that of a double.

# By size in bytes. A whole register is loaded by the signed form.
UNSIGNED_LOADS: Final = {1: ops.LOAD8U, 2: ops.LOAD16U, 4: ops.LOAD32U, 8: ops.LOAD64}
SIGNED_LOADS: Final = {1: ops.LOAD8S, 2: ops.LOAD16S, 4: ops.LOAD32S, 8: ops.LOAD64}
STORES: Final = {1: ops.STORE8, 2: ops.STORE16, 4: ops.STORE32, 8: ops.STORE64}
FLOAT_STORES: Final = {4: ops.STOREF32, 8: ops.STOREF64}


def at_offset(align: int, offset: int) -> int:
    """The alignment of an address that is `offset` bytes from one with this alignment."""
    bits = align | offset | MAX_ALIGN
    return bits & -bits


def preferred_alignment(size: int) -> int:
    """That of the widest access which fits in an object of this size."""
    return min(1 << max(size.bit_length() - 1, 0), MAX_ALIGN)


def alignment_flag(align: int) -> int:
    return ALIGN1 * min(align, MAX_ALIGN)


def flagged_alignment(value: Value) -> int:
    """What the value's flags say, or 0."""
    return (value.flags & ALIGNMENT) // ALIGN1


def access_flag(op: Op, align: int) -> int:
    """The flag, if any, that an access needs at an address with this alignment."""
    return alignment_flag(align) if align < op.size else 0


def access_alignment(access: Value) -> int:
    """The alignment that a load or store claims for its address, up to its own size."""
    return min(flagged_alignment(access) or MAX_ALIGN, access.op.size)


def weakest_flag(accesses: list[Value]) -> int:
    """The flag for a new access that stands for all of these, which have one size."""
    return access_flag(accesses[0].op, min([access_alignment(each) for each in accesses]))


def evident_alignment(address: Value, offset: int = 0) -> int:
    """What needs no analysis: the alignment of an object or of a flagged pointer, at an offset."""
    if address.op is ops.PTRADD and address.args[1].op is ops.CONST:
        address, offset = address.args[0], offset + address.args[1].imm
    align = 1
    if isinstance(address, Slot):
        align = address.align
    elif isinstance(address, Symbol):
        if address.data is not None and address.is_exact():
            align = address.data.align
    elif address.op is ops.CONST:
        align = at_offset(MAX_ALIGN, address.imm)
    elif address.op is ops.ALLOCATE:
        align = MAX_ALIGN
    elif address.op is ops.PARAM or address.op is ops.RESULT:
        align = flagged_alignment(address) or 1
    return at_offset(align, offset)


def load_at(
    build: Builder, op: Op, address: Value, offset: int, align: int, flags: int = 0, tag: int = 0
) -> Value:
    """Load from `offset` bytes past an address that has the alignment `align`."""
    align = _best(address, offset, align)
    if align >= op.size or flags & VOLATILE:
        return build.load(op, address, offset, flags, tag)
    if build.optimise:
        return build.load(op, address, offset, alignment_flag(align), tag)
    return join_pieces(build, op, load_pieces(build, op, address, offset, align))


def store_at(
    build: Builder,
    op: Op,
    address: Value,
    value: Value,
    offset: int,
    align: int,
    flags: int = 0,
    tag: int = 0,
) -> None:
    align = _best(address, offset, align)
    if align >= op.size or flags & VOLATILE:
        build.store(op, address, value, offset, flags, tag)
    elif build.optimise:
        build.store(op, address, value, offset, alignment_flag(align), tag)
    else:
        store_pieces(build, address, offset, align, cut_pieces(build, value, op.size, align))


def _best(address: Value, offset: int, align: int) -> int:
    return max(at_offset(align, offset), evident_alignment(address, offset))


def load_pieces(
    build: Builder, op: Op, address: Value, offset: int, width: int, tag: int = 0
) -> list[Value]:
    """The bytes that `op` would load, `width` at a time. Only the last piece may have a sign."""
    pieces: list[Value] = []
    for start in range(0, op.size, width):
        is_signed = start + width == op.size and op in ops.SIGN_EXTENSION
        is_whole = width == build.target.word
        load = SIGNED_LOADS[width] if is_signed or is_whole else UNSIGNED_LOADS[width]
        pieces.append(build.load(load, address, offset + start, 0, tag))
    return pieces


def join_pieces(build: Builder, op: Op, pieces: list[Value]) -> Value:
    """What `op` gives, from its `load_pieces`. They are joined as a tree, for a short chain."""
    if op.size > build.target.word:  # A double on RV32 is joined, and cut, in memory.
        slot = build.function.new_slot(op.size, op.size)
        store_pieces(build, slot, 0, op.size // len(pieces), pieces)
        return build.load(op, slot)
    bits = 8 * op.size // len(pieces)
    while len(pieces) > 1:
        pieces = [
            build.binary(ops.OR, pieces[at], build.binary(ops.SHL, pieces[at + 1], const(bits)))
            for at in range(0, len(pieces), 2)
        ]
        bits *= 2
    is_float = op is ops.LOADF32 or op is ops.LOADF64
    return as_loaded(build, op, pieces[0]) if is_float else pieces[0]


def cut_pieces(build: Builder, value: Value, size: int, width: int) -> list[Value]:
    """Values whose low `width` bytes, in a row, are the low `size` bytes of `value`."""
    if size > build.target.word:
        slot = build.function.new_slot(size, size)
        build.store(ops.STOREF64, slot, value)
        return load_pieces(build, ops.LOADF64, slot, 0, width)
    bits = as_bits(build, value)
    rest = [build.binary(ops.SHR, bits, const(8 * start)) for start in range(width, size, width)]
    return [bits, *rest]


def store_pieces(
    build: Builder, address: Value, offset: int, width: int, pieces: list[Value], tag: int = 0
) -> None:
    for index, piece in enumerate(pieces):
        build.store(STORES[width], address, piece, offset + index * width, 0, tag)
