"""Alias analysis (LLVM: basic-aa, tbaa): which accesses and calls may touch the same memory.

Every address has a root: the value that it was made from by steps, phis and selects. Slots,
globals and `noalias` pointers are distinct objects, and one whose address does not escape is
reached only from its own root.

`Symbol.escapes` was found for the whole program, some passes ago. Since then this function may have
come to use such a symbol in a way that hides it: the search for roots gave up, say, or a pass took
a difference of addresses. The symbol is then *obscured*, and counts as escaped in this function.

Legal because: in LLVM an access through a pointer based on one object cannot reach another. A root
that is loaded, computed or merged from several may be any object that escapes, and merging counts
as escaping. When the search for roots gives up, every merge is its own root.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.alignment import access_alignment, at_offset
from rvcc.ir.module import (
    ARGUMENT_MEMORY,
    NO_CALLBACK,
    NO_READ,
    NO_UNWIND,
    NO_WRITE,
    Function,
    Symbol,
)
from rvcc.ir.nodes import NOALIAS, VOLATILE, Call, Slot, Value, resolve

# Members of `Symbol.reads` and `Symbol.writes` besides globals.
THROUGH_POINTERS: Final = Symbol("<anything whose address has escaped>")
ESCAPED_GLOBAL: Final = Symbol("<a global whose address has escaped>")
# The root of a merge that is newer than the analysis.
ANYWHERE: Final = Value(ops.PHI, ops.INT, [])
MAX_ROUNDS: Final = 8
_FEW_STEPS: Final = 5


class Aliases:
    """The roots of one function. It sets `Slot.escapes`, and stays true as code is copied or moved.

    A phi made afterwards has no known root, and may hide any object.
    """

    def __init__(self, function: Function) -> None:
        self.merged: dict[Value, Value] = {}  # The root of each phi and select.
        self.starts: dict[Value, Value] = {}  # Short cuts along long chains of steps.
        self.escaped: list[Value] = []  # The slots and symbols that escape here.
        self.obscured: set[Symbol] = set()
        self.separations = function.separations
        self.far = 1 << function.target.xlen - 4  # Offsets beyond this might wrap round.
        self._find_roots(function)
        self._find_escapes(function)

    def root(self, address: Value) -> Value:
        address = resolve(address)
        for _ in range(_FEW_STEPS):
            if address.op is not ops.PTRADD:
                break
            address = resolve(address.args[0])
        else:
            address = self._start_of_chain(address)
        if address.op is ops.PHI or address.op is ops.SELECT:
            return self.merged.get(address, ANYWHERE)
        return address

    def _start_of_chain(self, address: Value) -> Value:
        chain: list[Value] = []
        while address.op is ops.PTRADD:
            chain.append(address)
            address = resolve(self.starts.get(address, address.args[0]))
        for step in chain:
            self.starts[step] = address
        return address

    def may_overlap(
        self,
        one: Value,
        other: Value,
        same_iteration: bool = True,
        bounded: bool = True,
        typed: bool = True,
    ) -> bool:
        """Whether two loads or stores may touch one byte.

        `same_iteration` says that an address which they share, or the invariant of a `Separation`,
        has the same value at both, and `bounded` that the present bounds of their indices held at
        both. `typed` trusts their tags.
        """
        if same_iteration and resolve(one.args[0]) is resolve(other.args[0]):
            return one.imm < other.imm + other.op.size and other.imm < one.imm + one.op.size
        if same_iteration and self.separations and self._are_separated(one, other):
            return False
        if typed and one.tag and other.tag and _types_apart(one.tag, other.tag):
            return False
        root, other_root = self.root(one.args[0]), self.root(other.args[0])
        if root is other_root and (root.id < 0 or root.op is ops.PARAM):
            return _spans_meet(one, other, root, bounded, self.far)
        return self.may_meet(root, other_root)

    def _are_separated(self, one: Value, other: Value) -> bool:
        for first, second in ((one, other), (other, one)):
            never = self.separations.get((resolve(first.args[0]), resolve(second.args[0])))
            if never is not None:
                touching = second.imm - first.imm
                if never.low + first.op.size - 1 <= touching <= never.high - second.op.size + 1:
                    return True
        return False

    def may_write(
        self, value: Value, access: Value, same_iteration: bool = True, bounded: bool = True
    ) -> bool:
        """Whether any instruction may change the bytes that a load or store touches."""
        if value.op.traits & ops.STORES:
            return self.may_overlap(value, access, same_iteration, bounded)
        return bool(value.op.traits & ops.BARRIER) and self._may_touch(value, access, True)

    def may_read(self, value: Value, access: Value, same_iteration: bool = True) -> bool:
        if value.op.traits & ops.LOADS:
            return self.may_overlap(value, access, same_iteration)
        return bool(value.op.traits & ops.BARRIER) and self._may_touch(value, access, False)

    def may_change_result(self, value: Value, call: Call) -> bool:
        """Whether any instruction may write what a call reads."""
        if call_traits(call) & NO_READ:
            return False
        if value.op.traits & ops.STORES:
            return self._may_touch(call, value, False)
        if not isinstance(value, Call):
            return bool(value.op.traits & ops.BARRIER)
        if call_traits(value) & NO_WRITE:
            return False
        reader, writer = call.args[0], value.args[0]
        reads = reader.reads if isinstance(reader, Symbol) else None
        if reads is None or not isinstance(writer, Symbol):
            return True
        if writer.writes is None:
            return not call_traits(value) & NO_CALLBACK or any(map(self._escapes, reads))
        if any(map(self._escapes, reads)) and any(map(self._escapes, writer.writes)):
            return True
        return not reads.isdisjoint(writer.writes)

    def _may_touch(self, barrier: Value, access: Value, writing: bool) -> bool:
        root = self.root(access.args[0])
        if isinstance(root, Slot) and not root.escapes:
            return False
        if writing and isinstance(root, Symbol) and root.data is not None and root.data.constant:
            return False
        if not isinstance(barrier, Call):
            return True
        traits = call_traits(barrier)
        if traits & (NO_WRITE if writing else NO_READ):
            return False
        if traits & ARGUMENT_MEMORY:
            return any(self.may_meet(root, self.root(arg)) for arg in barrier.args[1:])
        callee = barrier.args[0]
        touched = callee.touched(writing) if isinstance(callee, Symbol) else None
        if root is ANYWHERE:
            return True
        if isinstance(root, Symbol) and root.alias_of is None:
            if touched is None:
                return self._escapes(root) or not traits & NO_CALLBACK
            return root in touched or (self._escapes(root) and THROUGH_POINTERS in touched)
        if touched is None or THROUGH_POINTERS in touched:
            return True
        if isinstance(root, Slot):
            return False
        return ESCAPED_GLOBAL in touched or not self.obscured.isdisjoint(touched)

    def may_meet(self, one: Value, other: Value) -> bool:
        """Whether two roots may be one object."""
        if one is other or one is ANYWHERE or other is ANYWHERE:
            return True
        if _is_object(one) and _is_object(other):
            return _is_elsewhere_defined(one) and _is_elsewhere_defined(other)
        return not (self._is_hidden_from(one, other) or self._is_hidden_from(other, one))

    def _is_hidden_from(self, root: Value, other: Value) -> bool:
        if isinstance(root, Symbol):
            return not self._escapes(root)
        if isinstance(root, Slot) and not root.escapes:
            return True
        return other.op is ops.PARAM and _is_object(root)

    def _escapes(self, symbol: Symbol) -> bool:
        return symbol.escapes or symbol in self.obscured

    def _find_roots(self, function: Function) -> None:
        """Optimistically: a merge has the root that all its operands have, or is its own."""
        merges: list[Value] = []
        for block in function.blocks:
            merges += [phi for phi in block.phis if phi.type == ops.INT]
            merges += [value for value in block.body if value.op is ops.SELECT]
        for _ in range(MAX_ROUNDS):
            changed = False
            for merge in merges:
                known = self.merged.get(merge)
                if known is not merge:
                    root = self._common_root(merge)
                    if root is not known:
                        self.merged[merge] = root if known is None else merge
                        changed = True
            if not changed:
                return
        self.merged = {merge: merge for merge in merges}

    def _common_root(self, merge: Value) -> Value:
        common = ANYWHERE
        for index in range(int(merge.op is ops.SELECT), len(merge.args)):
            root = self.root(merge.args[index])
            if root is not common and root is not ANYWHERE:
                if common is not ANYWHERE:
                    return merge
                common = root
        return merge if common is ANYWHERE else common

    def _find_escapes(self, function: Function) -> None:
        slots: list[Slot] = []
        for block in function.blocks:
            for value in block.values():
                self._note_uses(value, slots)
        for slot in slots:
            slot.escapes = False
        for root in self.escaped:
            if isinstance(root, Slot):
                root.escapes = True
            elif isinstance(root, Symbol) and not root.escapes:
                self.obscured.add(root)

    def _note_uses(self, user: Value, slots: list[Slot]) -> None:
        op = user.op
        args = user.args
        for index in range(len(args)):
            arg = args[index]
            if isinstance(arg, Slot):
                slots.append(arg)
            elif not (
                arg.op is ops.SYMBOL
                or arg.op is ops.PTRADD
                or arg.op is ops.PHI
                or arg.op is ops.SELECT
            ):
                continue
            if index == 0 and (
                op.traits & (ops.LOADS | ops.STORES) or op is ops.PTRADD or isinstance(user, Call)
            ):
                if not (isinstance(user, Call) and arg.op is not ops.SYMBOL):
                    continue
            elif op.traits & ops.COMPARES or op is ops.BRANCH:
                continue
            root = self.root(arg)
            if (root.op is ops.SLOT or root.op is ops.SYMBOL) and self.merged.get(user) is not root:
                self.escaped.append(root)


def call_traits(call: Call) -> int:
    callee = call.args[0]
    return call.traits | callee.traits if isinstance(callee, Symbol) else call.traits


def is_read_only(call: Call) -> bool:
    """Whether all that it does is give results, if it returns at all."""
    return call_traits(call) & (NO_WRITE | NO_UNWIND) == NO_WRITE | NO_UNWIND


def is_always_readable(access: Value) -> bool:
    """Whether a load surely does not fault, and is as aligned as it claims, wherever it runs."""
    base = access.args[0]
    size = align = 0
    if isinstance(base, Slot):
        size, align = base.size, base.align
    elif isinstance(base, Symbol) and base.data is not None and not base.may_be_replaced():
        size, align = base.data.size, base.data.align
    if access.flags & VOLATILE or not 0 <= access.imm <= size - access.op.size:
        return False
    return at_offset(align, access.imm) >= access_alignment(access)


def _spans_meet(one: Value, other: Value, root: Value, bounded: bool, far: int) -> bool:
    start, end = _span(one, root, bounded, far)
    other_start, other_end = _span(other, root, bounded, far)
    return start < other_end and other_start < end


def _span(access: Value, root: Value, bounded: bool, far: int) -> tuple[int, int]:
    """The offsets from `root` between which an access lies."""
    start, end = access.imm, access.imm + access.op.size
    address = resolve(access.args[0])
    for _ in range(_FEW_STEPS):
        if address.op is not ops.PTRADD:
            break
        step = resolve(address.args[1])
        if step.op is not ops.CONST and not (bounded and step.low >= 0):
            return -far, far
        start, end = start + step.low, end + step.high
        address = resolve(address.args[0])
    return (start, end) if address is root and start >= -far and end <= far else (-far, far)


def _types_apart(one: int, other: int) -> bool:
    if (one ^ other) & 0xFFFF:
        return True
    record = one >> 16 & 0xFFFFF
    return record != 0 and record == other >> 16 & 0xFFFFF and one != other


def _is_object(root: Value) -> bool:
    """An alias that the linker may replace is like an unknown pointer: its target escapes."""
    if isinstance(root, Symbol):
        return root.alias_of is None
    return root.op is ops.SLOT or root.op is ops.ALLOCATE or bool(root.flags & NOALIAS)


def _is_elsewhere_defined(root: Value) -> bool:
    """Another file may give one object two names."""
    return isinstance(root, Symbol) and root.data is None
