"""i32 indices without `nsw` that would leave their array if they wrapped (LLVM: none).

A wrap between two iterations moves an address by 4 GiB or more. So if every iteration reaches an
access to a global or a slot that is smaller, its index is a recurrence, and the loop cannot run for
long. On RV32 there is nothing to do: an address wraps as its index does, so it is a recurrence.

Legal because: an access outside its object is undefined behaviour, so two indices that are both
used differ by less than 2**32, and their low 32 bits give the exact difference. Assumes that an
object has the size of its definition, unless the linker may replace that.
Changes: addresses and phis. Cost: linear.
"""

from typing import Final

from rvcc.analysis.scev.induction import Family, Induction, Recurrence
from rvcc.analysis.scev.linear import pointer_of, term_of
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import MASK32, Loop, Slot, Value, const
from rvcc.ir.rules.registry import has_constant
from rvcc.opt.loops.support.canonical import guaranteed_values, preheader_of, prepare_loops
from rvcc.opt.loops.support.expander import Expander

SMALL_OBJECT: Final = 1 << 28


def straighten_subscripts(function: Function) -> bool:
    """Step a pointer for each such index that is not known to be a recurrence already."""
    build = Expander(function)
    changed = False
    for loop in prepare_loops(function):
        if not loop.children:
            changed = Subscripts(loop).straighten(build) or changed
    return changed


class Subscript:
    """An address `base + index * scale`, where `path` gives the low 32 bits of `index`."""

    def __init__(self, access: Value, index: Value, scale: int, path: Recurrence) -> None:
        self.access = access
        self.base = access.args[0].args[0]
        self.index = index
        self.scale = scale
        self.path = path

    def key(self) -> tuple[Value, int, Family]:
        return self.base, self.scale, self.path.family()

    def most_trips(self) -> int:
        stride = abs(self.path.stride())
        return _size_at(self.base) // (stride * self.scale) + 1 if 0 < stride < 1 << 16 else 1 << 32


class Subscripts:
    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.all: list[Subscript] = []
        self.leaders: dict[tuple[Value, int, Family], Subscript] = {}  # Reached in every iteration.
        induction = Induction(loop, wrapping=True)
        if induction.counters:
            certain = guaranteed_values(loop)
            for block in loop.blocks:
                for value in block.body:
                    subscript = subscript_of(induction, value)
                    if subscript is not None and _size_at(subscript.base) < SMALL_OBJECT:
                        self.all.append(subscript)
                        if value in certain:
                            self.leaders.setdefault(subscript.key(), subscript)

    def straighten(self, build: Expander) -> bool:
        if not self.leaders:
            return False
        exact = Induction(self.loop)
        counters: dict[Subscript, Value] = {}
        for subscript in self.all:
            access, leader = subscript.access, self.leaders.get(subscript.key())
            if leader is None or access.args[0] in exact.recurrences:
                continue
            distance = subscript.path.start.constant - leader.path.start.constant
            if abs(distance) + abs(access.imm) + abs(leader.access.imm) < SMALL_OBJECT:
                if leader not in counters:
                    counters[leader] = self._new_pointer(build, leader)
                access.args[0] = counters[leader]
                access.imm += distance * subscript.scale
        return bool(counters)

    def _new_pointer(self, build: Expander, leader: Subscript) -> Value:
        address = leader.access.args[0]
        build.move_to(preheader_of(self.loop), address.origin)
        first = build.unary(ops.SEXT32, build.expand(leader.path.start))
        if leader.index.op is ops.AND:
            first = build.binary(ops.AND, first, const(MASK32))
        step = build.unary(ops.SEXT32, build.expand(leader.path.step))
        start = pointer_of(leader.base).plus(term_of(first), leader.scale)
        return build.new_counter(self.loop, start, term_of(step).times(leader.scale), address)


def subscript_of(induction: Induction, access: Value) -> Subscript | None:
    if not access.op.traits & (ops.LOADS | ops.STORES) or not induction.target.has_spare_bits:
        return None
    address = access.args[0]
    if address.op is not ops.PTRADD or induction.loop.contains(address.args[0].block):
        return None
    index, scale = address.args[1], 1
    if (index.op is ops.SHL or index.op is ops.MUL) and has_constant(index):
        number = index.args[1].imm
        scale = number if index.op is ops.MUL else 1 << number % induction.loop.target.xlen
        index = index.args[0]
    is_unsigned = index.op is ops.AND and index.args[1] is const(MASK32)
    path = induction.recurrences.get(index.args[0] if is_unsigned else index)
    if path is None or path.is_invariant() or not (is_unsigned or is_int32(index)):
        return None
    if not 0 < scale < SMALL_OBJECT:
        return None
    return Subscript(access, index, scale, path)


def _size_at(pointer: Value) -> int:
    """The size of the object that a pointer leads into."""
    while pointer.op is ops.PTRADD:
        pointer = pointer.args[0]
    if isinstance(pointer, Slot):
        return pointer.size
    if isinstance(pointer, Symbol) and pointer.data is not None and not pointer.may_be_replaced():
        return pointer.data.size
    return SMALL_OBJECT
