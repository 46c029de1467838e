"""DWARF's location expressions and lists (DWARF 5, section 2.6) for the values of a function."""

from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.details import NOWHERE, Whereabouts
from rvcc.debuginfo.leb128 import put_unsigned, signed, unsigned
from rvcc.ir import ops
from rvcc.ir.debug_values import NamedValue, Piece
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import Slot, Value
from rvcc.riscv.emit.value_spans import NO_REGISTER, ValueSpans
from rvcc.riscv.materialise import STACK_ALIGNMENT, area_of
from rvcc.riscv.mir.function import MachineFunction

_IN_REGISTER: Final = [bytes([dw.OP_REGX, number]) for number in range(64)]
_IS_VALUE: Final = bytes([dw.OP_STACK_VALUE])
_DERIVED: Final = frozenset([ops.PTRADD, ops.SEXT32, ops.AND])
_COMPARISONS: Final = {
    ops.EQ: dw.OP_EQ, ops.NE: dw.OP_NE, ops.LT: dw.OP_LT, ops.GE: dw.OP_GE, ops.LTU: dw.OP_LT,
    ops.GEU: dw.OP_GE,
}  # fmt: skip
_MAX_STEPS: Final = 8  # From an address back to one that it is at a fixed distance from.

Entry = tuple[int, int, bytes]
"""An expression, and the addresses from which and up to which it holds."""


class Locator:
    """`want` all the pieces, then `find`, and then ask for entries. These never overlap."""

    def __init__(self, function: MachineFunction, offsets: list[int]) -> None:
        self._function = function
        self._spans = ValueSpans(function, offsets)
        self._size = offsets[-1]
        self._word = function.source.target.word

    def want(self, pieces: list[Piece]) -> None:
        for _, part in pieces:
            if part is not None:
                self._want(part, _MAX_STEPS)

    def _want(self, value: Value, steps: int) -> None:
        """With those that it can be found from."""
        self._spans.want(value)
        if steps and value.op in _DERIVED and (_is_offset(value) or _extends_parameter(value)):
            self._want(value.args[0], steps - 1)
        elif steps == _MAX_STEPS and value.op in _COMPARISONS:
            self._want(value.args[0], steps - 1)
            self._want(value.args[1], steps - 1)

    def find(self) -> None:
        self._spans.find()

    def of_named(self, named: NamedValue) -> Whereabouts:
        pieces = named.pieces
        if len(pieces) == 1 and (part := pieces[0][1]) is not None:
            if not named.is_parameter and (spans := self._spans.of(part)):
                if len(spans) == 1 and spans[0].register >= 0:  # By far the most usual.
                    span = spans[0]
                    return self.joined([(span.start, span.end, _IN_REGISTER[span.register])])
            else:
                base, distance = self._base_of(part)
                if isinstance(base, Symbol):
                    address = bytes([dw.OP_ADDR]) + bytes(self._word)
                    return False, address + _plus(distance) + _IS_VALUE, base.name
        entries = self.of_value(pieces)
        if named.home is not None and (address := self._slot_address(named.home)):
            start = self._spans.stored_from(named.home)
            entries = [*within(entries, [(0, start)]), (start, self._size, address)]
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
            if span.register == NO_REGISTER:
                push = _in_frame(span.offset) + bytes([dw.OP_DEREF])
            else:
                push = bytes([dw.OP_BREG0 + span.register, 0])
            entries.append((span.start, span.end, push + then))
        return disjoint(entries)

    def joined(self, entries: list[Entry], is_list: bool = False) -> Whereabouts:
        if len(entries) == 1 and entries[0][1] - entries[0][0] == self._size and not is_list:
            return False, entries[0][2], ""
        out: list[int] = []
        for start, end, expression in entries:
            if start < end:
                out.append(dw.LLE_OFFSET_PAIR)
                put_unsigned(out, start)
                put_unsigned(out, end)
                put_unsigned(out, len(expression))
                out.extend(expression)
        out.append(0)
        return (True, bytes(out), "") if len(out) > 1 else NOWHERE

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
        entries: list[Entry] = []
        for it in spans:
            place = _in_frame(it.offset) if it.register < 0 else _IN_REGISTER[it.register]
            entries.append((it.start, it.end, place))
        return disjoint(entries)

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
        for _ in range(_MAX_STEPS - 1):
            if not _is_offset(value) or self._spans.of(value):
                break
            value, distance = value.args[0], distance + value.args[1].imm
        return value, distance

    def _slot_address(self, slot: Slot) -> bytes:
        """Empty if no code uses it, so that it was given no room."""
        function = self._function
        if slot not in function.slot_places or function.frame is None:
            return b""
        start = function.frame.starts[area_of(slot)] + function.slot_places[slot]
        offset = start - function.frame.size
        if slot.align <= STACK_ALIGNMENT:
            return _in_frame(offset)
        mask = bytes([dw.OP_CONSTS]) + signed(-slot.align) + bytes([dw.OP_AND])
        return _in_frame(offset + slot.align - STACK_ALIGNMENT) + mask


def _is_offset(value: Value) -> bool:
    return value.op is ops.PTRADD and value.args[1].op is ops.CONST


def _extends_parameter(value: Value, size: int = 1) -> bool:
    """Whether its low `size` bytes are simply those of a parameter."""
    if value.op is ops.AND and value.args[1].op is ops.CONST:
        mask = (1 << 8 * size) - 1
        return value.args[0].op is ops.PARAM and value.args[1].imm & mask == mask
    return value.op is ops.SEXT32 and size <= 4 and value.args[0].op is ops.PARAM


def _in_frame(offset: int) -> bytes:
    return bytes([dw.OP_FBREG]) + signed(offset)


def _plus(distance: int) -> bytes:
    return bytes([dw.OP_CONSTS]) + signed(distance) + bytes([dw.OP_PLUS]) if distance else b""


def disjoint(entries: list[Entry]) -> list[Entry]:
    """In order. Each address keeps the first entry that holds there."""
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
