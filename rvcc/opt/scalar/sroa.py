"""Scalar replacement of aggregates (LLVM: sroa): hold the fields of slots in variables.

Lowering has done so for plain scalars. This takes what is left once offsets have folded or a
callee is inlined: any slot that is only loaded and stored at constant offsets. The slot is cut
wherever an access starts or ends, and each piece becomes a variable.

Legal because: the slot's address has no other use, so nothing else can reach its bytes. None of its
accesses is volatile, and the function does not call `setjmp`. Bytes never stored are undefined, and
read as zero.
Changes: bodies and phis. Cost: linear.
"""

from itertools import pairwise

from rvcc.ir import ops
from rvcc.ir.alignment import SIGNED_LOADS
from rvcc.ir.bounds import FULL, LOAD_BOUNDS
from rvcc.ir.builder import Builder
from rvcc.ir.forwarding import LOAD_FOR, as_bits, as_loaded, bytes_from, low_bytes, type_loaded
from rvcc.ir.module import Function
from rvcc.ir.nodes import VOLATILE, ZERO, Slot, Value, const, resolve
from rvcc.ir.ops import Op
from rvcc.ir.variables import Variable


class _Piece:
    """Some bytes of a slot. The variable holds what `load` would give for them, if there is one."""

    __slots__ = ("load", "size", "variable")

    def __init__(self, size: int, load: Op | None) -> None:
        self.size = size
        self.load = load
        low, high = FULL if load is None else LOAD_BOUNDS.get(load, FULL)
        self.variable = Variable(ops.INT if load is None else type_loaded(load), low, high)


def split_slots(function: Function) -> bool:
    if function.calls_setjmp:
        return False
    layouts: dict[Value, dict[int, _Piece]] = {}
    word = function.target.word
    for slot, accesses in _plain_slots(function).items():
        pieces = _cut(accesses)
        if len(pieces) <= function.tuning.slot_pieces and _can_join(accesses, pieces, word):
            layouts[slot] = pieces
    if not layouts:
        return False
    build = Builder(function)
    for block in function.blocks:
        body = build.take_body(block)
        for value in body:
            pieces_used = layouts.get(value.args[0]) if value.args else None
            build.origin = value.origin
            if pieces_used is None:
                block.body.append(value)
            elif value.op.traits & ops.STORES:
                _store(build, value, pieces_used)
            else:
                value.replacement = _load(build, value, pieces_used)
    build.finish()
    return True


def _plain_slots(function: Function) -> dict[Value, list[Value]]:
    """The slots that are used only as the base of accesses inside them, with those accesses."""
    accesses: dict[Value, list[Value]] = {}
    escaped: list[Value] = []
    for block in function.blocks:
        for value in block.values():
            _note_uses(value, accesses, escaped)
    for slot in escaped:
        accesses.pop(slot, None)
    return accesses


def _note_uses(user: Value, accesses: dict[Value, list[Value]], escaped: list[Value]) -> None:
    for index, arg in enumerate(user.args):
        if isinstance(arg, Slot):
            plain = index == 0 and user.op.size and not user.flags & VOLATILE
            inside = 0 <= user.imm <= arg.size - user.op.size
            if plain and inside and not user.op.traits & ops.PURE:
                accesses.setdefault(arg, []).append(user)
            else:
                escaped.append(arg)


def _cut(accesses: list[Value]) -> dict[int, _Piece]:
    """The pieces that some access covers, by their offsets."""
    forms: dict[tuple[int, int], Op] = {}
    cuts: set[int] = set()
    covered: set[int] = set()
    for access in accesses:
        start, size = access.imm, access.op.size
        if (start, size) not in forms:
            forms[start, size] = LOAD_FOR.get(access.op, access.op)
            cuts.update((start, start + size))
            covered.update(range(start, start + size))
        elif access.op.traits & ops.LOADS:
            forms[start, size] = access.op
    ordered = sorted(cuts)
    return {
        start: _Piece(end - start, forms.get((start, end - start)))
        for start, end in pairwise(ordered)
        if start in covered
    }


def _can_join(accesses: list[Value], pieces: dict[int, _Piece], word: int) -> bool:
    """Pieces are joined and cut in an integer register, where a double on RV32 does not fit."""
    return all(it.op.size <= word or pieces[it.imm].size == it.op.size for it in accesses)


def _store(build: Builder, store: Value, pieces: dict[int, _Piece]) -> None:
    position = 0
    while position < store.op.size:
        piece = pieces[store.imm + position]
        part = bytes_from(build, resolve(store.args[1]), position)
        form = piece.load or SIGNED_LOADS[build.target.word]
        build.write(piece.variable, as_loaded(build, form, part))
        position += piece.size


def _load(build: Builder, load: Value, pieces: dict[int, _Piece]) -> Value:
    piece = pieces[load.imm]
    if piece.size == load.op.size:
        return as_loaded(build, load.op, build.read(piece.variable))
    bits, position = ZERO, 0
    while position < load.op.size:
        piece = pieces[load.imm + position]
        part = low_bytes(build, as_bits(build, build.read(piece.variable)), piece.size)
        bits = build.binary(ops.OR, bits, build.binary(ops.SHL, part, const(8 * position)))
        position += piece.size
    return as_loaded(build, load.op, bits)
