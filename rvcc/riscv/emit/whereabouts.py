"""DWARF's location expressions and lists (DWARF 5, section 2.6) for the values of a function."""

from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.details import NOWHERE, Whereabouts, at_symbol
from rvcc.debuginfo.leb128 import signed, unsigned
from rvcc.ir import ops
from rvcc.ir.debug_values import NamedValue, Piece
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import Slot, Value
from rvcc.riscv.emit.value_spans import Span, ValueSpans
from rvcc.riscv.materialise import STACK_ALIGNMENT, area_of
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.regalloc.moves import FIRST_SLOT

_IN_REGISTER: Final = [bytes([dw.OP_REGX, number]) for number in range(64)]
_PUSH: Final = [bytes([dw.OP_BREG0 + number, 0]) for number in range(32)]
_IN_FRAME: Final = bytes([dw.OP_FBREG])
_OFFSET_PAIR: Final = bytes([dw.LLE_OFFSET_PAIR])
_LOAD: Final = bytes([dw.OP_DEREF])
_IS_VALUE: Final = bytes([dw.OP_STACK_VALUE])
_COMPARISONS: Final = {
    ops.EQ: dw.OP_EQ, ops.NE: dw.OP_NE, ops.LT: dw.OP_LT, ops.GE: dw.OP_GE, ops.LTU: dw.OP_LT,
    ops.GEU: dw.OP_GE,
}  # fmt: skip
_MAX_STEPS: Final = 8  # From an address back to one that it is at a fixed distance from.

Entry = tuple[int, int, bytes]
"""An expression, and the addresses from which and up to which it holds."""


class Locator:
    """A list of entries that it gives is in order, and they do not overlap."""

    def __init__(self, function: MachineFunction, offsets: list[int], blocks: int) -> None:
        assert function.frame is not None
        self._function = function
        self._frame = function.frame
        self._spans = ValueSpans(function, offsets, blocks)
        self._size = offsets[-1]
        self._word = function.source.target.word

    def of_named(self, named: NamedValue, size: int) -> Whereabouts:
        part = named.part
        if part is None:
            entries = self.of_value(named.pieces)
        elif named.is_parameter:
            entries = self._of_part(part, size)
        elif isinstance(part, Slot):
            address = self._slot_address(part)
            return False, address and address + _IS_VALUE, ""
        elif spans := self._spans.of(part):
            return _listed(b"".join([_entry(it.start, it.end, self._at(it)) for it in spans]))
        else:
            base, distance = self._base_of(part)
            if isinstance(base, Symbol):
                return at_symbol(base.name, self._word, _plus(distance) + _IS_VALUE)
            entries = self._of_part(part, size)
        if named.home is not None and (address := self._slot_address(named.home)):
            entries.append((self._spans.stored_from(named.home), self._size, address))
        return self.joined(entries, named.is_parameter)

    def of_value(self, pieces: list[Piece]) -> list[Entry]:
        if len(pieces) == 1 and pieces[0][1] is not None:
            return self._of_part(pieces[0][1], pieces[0][0])
        entries = [(0, self._size, b"")] if pieces else []
        for size, part in pieces:
            own = [(0, self._size, b"")] if part is None else self._of_part(part, size)
            entries = _both(entries, own, bytes([dw.OP_PIECE]) + unsigned(size))
        return entries

    def computed(self, value: Value, then: bytes) -> list[Entry]:
        """Expressions that push an integer or a pointer, and go on with `then`."""
        base, distance = self._base_of(value)
        then = _plus(distance) + then
        if isinstance(base, Slot):
            address = self._slot_address(base)
            return [(0, self._size, address + then)] if address else []
        if base.op is ops.CONST:
            return [(0, self._size, bytes([dw.OP_CONSTS]) + signed(base.imm) + then)]
        entries: list[Entry] = []
        for span in self._spans.of(base) if base.type == ops.INT else []:
            push = _PUSH[span.place] if span.place < FIRST_SLOT else self._at(span) + _LOAD
            entries.append((span.start, span.end, push + then))
        return disjoint(entries)

    def joined(self, entries: list[Entry], is_list: bool = False) -> Whereabouts:
        """These may overlap."""
        if len(entries) == 1 and entries[0][1] - entries[0][0] == self._size and not is_list:
            return False, entries[0][2], ""
        return _listed(b"".join([_entry(start, end, it) for start, end, it in entries]))

    def _at(self, span: Span) -> bytes:
        if span.place < FIRST_SLOT:
            return _IN_REGISTER[span.place]
        return _in_frame(span.place - FIRST_SLOT - self._frame.size)

    def _of_part(self, part: Value, size: int) -> list[Entry]:
        if part.op is ops.CONST or part.op is ops.FCONST:
            data = (part.imm & (1 << 8 * size) - 1).to_bytes(size, "little")
            return [(0, self._size, bytes([dw.OP_IMPLICIT_VALUE, size]) + data)]
        spans = self._spans.of(part)
        if _extends_parameter(part, size):
            spans = self._spans.of(part.args[0]) + spans
        if not spans:
            is_test = part.op in _COMPARISONS
            return self._of_test(part) if is_test else self.computed(part, _IS_VALUE)
        return disjoint([(span.start, span.end, self._at(span)) for span in spans])

    def _of_test(self, test: Value) -> list[Entry]:
        """A branch compares for itself. DWARF compares as signed, so flip the sign for the rest."""
        flip = b""
        if test.op is ops.LTU or test.op is ops.GEU:
            flip = bytes([dw.OP_CONSTS]) + signed(-1 << 8 * self._word - 1) + bytes([dw.OP_XOR])
        first = within(self.computed(test.args[0], flip), self._spans.branch_on(test))
        then = bytes([_COMPARISONS[test.op]]) + _IS_VALUE
        return _both(first, self.computed(test.args[1], flip), then)

    def _base_of(self, value: Value) -> tuple[Value, int]:
        """An address that only loads and stores use is never computed; they add its offset."""
        distance = 0
        for _ in range(_MAX_STEPS):
            if not _is_offset(value) or self._spans.of(value):
                break
            value, distance = value.args[0], distance + value.args[1].imm
        return value, distance

    def _slot_address(self, slot: Slot) -> bytes:
        """Empty if no code uses it, so that it was given no room."""
        place = self._function.slot_places.get(slot, -1)
        if place < 0:
            return b""
        offset = self._frame.starts[area_of(slot)] + place - self._frame.size
        if slot.align <= STACK_ALIGNMENT:
            return _in_frame(offset)
        mask = bytes([dw.OP_CONSTS]) + signed(-slot.align) + bytes([dw.OP_AND])
        return _in_frame(offset + slot.align - STACK_ALIGNMENT) + mask


def _is_offset(value: Value) -> bool:
    return value.op is ops.PTRADD and value.args[1].op is ops.CONST


def _extends_parameter(value: Value, size: int) -> bool:
    """Whether its low `size` bytes are simply those of a parameter."""
    if value.op is ops.AND and value.args[1].op is ops.CONST:
        mask = (1 << 8 * size) - 1
        return value.args[0].op is ops.PARAM and value.args[1].imm & mask == mask
    return value.op is ops.SEXT32 and size <= 4 and value.args[0].op is ops.PARAM


def _entry(start: int, end: int, expression: bytes) -> bytes:
    """One of a location list, or nothing if it would hold nowhere."""
    if start >= end:
        return b""
    return _OFFSET_PAIR + unsigned(start) + unsigned(end) + unsigned(len(expression)) + expression


def _listed(entries: bytes) -> Whereabouts:
    return (True, entries, "") if entries else NOWHERE


def _in_frame(offset: int) -> bytes:
    return _IN_FRAME + signed(offset)


def _plus(distance: int) -> bytes:
    return bytes([dw.OP_CONSTS]) + signed(distance) + bytes([dw.OP_PLUS]) if distance else b""


def disjoint(entries: list[Entry]) -> list[Entry]:
    """In order. Each address keeps the first entry that holds there."""
    if len(entries) < 2:
        return entries
    result: list[Entry] = []
    reached = 0
    for start, end, expression in sorted(entries):
        if end > max(start, reached):
            start = max(start, reached)
            if result and start == reached and result[-1][2] == expression:
                start = result.pop()[0]
            result.append((start, end, expression))
            reached = end
    return result


def within(entries: list[Entry], ranges: list[tuple[int, int]]) -> list[Entry]:
    return _both(entries, [(start, end, b"") for start, end in ranges], b"")


def _both(first: list[Entry], second: list[Entry], then: bytes) -> list[Entry]:
    """Wherever each list has an expression: the one, the other, and `then`."""
    result: list[Entry] = []
    i = j = 0
    while i < len(first) and j < len(second):
        start, end = max(first[i][0], second[j][0]), min(first[i][1], second[j][1])
        if start < end:
            result.append((start, end, first[i][2] + second[j][2] + then))
        if first[i][1] == end:
            i += 1
        else:
            j += 1
    return result
