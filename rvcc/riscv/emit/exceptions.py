"""A function's exception table, in the form that the Itanium C++ ABI's personalities read.

    header | call sites | actions | type words, last first | lists of types for filters

A call site names a range of code, its landing pad and its first action. An action names a type by
its selector, or a filter by a negative one, and the action to try next. Code that has no call
site would end the program when it throws, so the ranges cover the whole function.
"""

from struct import pack
from typing import Final

from rvcc.debuginfo.leb128 import put_signed, put_unsigned
from rvcc.debuginfo.unwind import INDIRECT
from rvcc.elf.model import ALLOCATE, ANONYMOUS, PROGBITS, ObjectFile, Section
from rvcc.elf.relocations import ADD32, PCREL32, SUB32
from rvcc.ir import module as ir
from rvcc.ir.nodes import Landing, Value
from rvcc.riscv.emit.data import RELOCATED_CONSTANTS, address_word

TABLE_SECTION: Final = ".gcc_except_table"
_POINTER: Final = ANONYMOUS + "pointer."
_OMITTED: Final = 0xFF
_FOUR_BYTES: Final = 0x03

Place = tuple[str, int]
"""An offset in the function; or in assembly text, where none is known, a label."""


def pointer_key(name: str) -> str:
    """The key of a word that holds the address of `name`; `add_pointers` makes it."""
    return _POINTER + name


def add_pointers(result: ObjectFile, keys: list[str]) -> None:
    for key in keys:
        if key.startswith(_POINTER) and key not in result.symbols:
            name = key.removeprefix(_POINTER)
            word = address_word(RELOCATED_CONSTANTS, PROGBITS, name, result.target.word)
            result.sections.append(word)
            result.add_label(key, word)


class ExceptionTable:
    """Give it the invokes in address order, then the function's end."""

    def __init__(self, function: ir.Function, start: Place) -> None:
        self._start = self._covered = start
        self._types = list(function.exception_types)
        self._selectors = {kind: index + 1 for index, kind in enumerate(self._types)}
        self._sites: list[int] = []
        self._differences: list[tuple[int, str, str]] = []  # Fields that labels must fill.
        self._actions: list[int] = []
        self._first_actions: dict[tuple[int, ...], int] = {}
        self._filters: list[int] = []
        self._filter_selectors: dict[tuple[Value, ...], int] = {}

    def add_invoke(self, start: Place, end: Place, pad: Place, catches: Landing | None) -> None:
        self._cover_until(start)
        self._add_site(start, end, pad, self._first_action(catches))

    def finish(self, end: Place, group: str) -> Section:
        self._cover_until(end)
        body = [_FOUR_BYTES]
        put_unsigned(body, len(self._sites))
        sites_start = len(body)
        body += self._sites + self._actions
        # With the header's length fixed, padding here can align the type words.
        header_size = 2 + 4
        body += [0] * (-(header_size + len(body)) % 4)
        types_start = header_size + len(body)
        body += [0] * (4 * len(self._types))
        distance = [len(body) >> shift & 0x7F | 0x80 for shift in (0, 7, 14)] + [len(body) >> 21]
        data = bytes([_OMITTED, INDIRECT, *distance, *body, *self._filters])

        section = Section(TABLE_SECTION, PROGBITS, ALLOCATE, 4, data)
        section.group = group
        for offset, label, base in self._differences:
            field = header_size + sites_start + offset
            section.relocations += [(field, ADD32, label, 0), (field, SUB32, base, 0)]
        for index, kind in enumerate(reversed(self._types)):
            if isinstance(kind, ir.Symbol):
                field = types_start + 4 * index
                section.relocations.append((field, PCREL32, pointer_key(kind.name), 0))
        return section

    def _cover_until(self, place: Place) -> None:
        if place != self._covered:
            self._add_site(self._covered, place, self._start, 0)

    def _add_site(self, start: Place, end: Place, pad: Place, action: int) -> None:
        self._add_difference(start, self._start)
        self._add_difference(end, start)
        self._add_difference(pad, self._start)
        put_unsigned(self._sites, action)
        self._covered = end

    def _add_difference(self, place: Place, base: Place) -> None:
        if place[0] != base[0]:
            self._differences.append((len(self._sites), place[0], base[0]))
        self._sites += pack("<I", place[1] - base[1])

    def _first_action(self, catches: Landing | None) -> int:
        """One more than its offset; 0 is a plain clean-up."""
        if catches is None or not catches.clauses:
            return 0
        selectors = [
            self._filter_selector(types) if is_filter else self._selector(types[0])
            for is_filter, types in catches.clauses
        ]
        chain = (*selectors, 0) if catches.cleanup else tuple(selectors)
        if chain not in self._first_actions:
            self._first_actions[chain] = len(self._actions) + 1
            for index, selector in enumerate(chain, 1):
                put_signed(self._actions, selector)
                self._actions.append(1 if index < len(chain) else 0)  # The next is right behind.
        return self._first_actions[chain]

    def _selector(self, kind: Value) -> int:
        if kind not in self._selectors:
            self._types.append(kind)
            self._selectors[kind] = len(self._types)
        return self._selectors[kind]

    def _filter_selector(self, types: list[Value]) -> int:
        key = tuple(types)
        if key not in self._filter_selectors:
            self._filter_selectors[key] = -1 - len(self._filters)
            for kind in types:
                put_unsigned(self._filters, self._selector(kind))
            self._filters.append(0)
        return self._filter_selectors[key]
