"""Write one compilation unit of DWARF 5: its entries, and the tables that they refer to.

A relocation costs more than all the rest of a variable. So a location list is named by its index,
and names its function by an index too.
"""

import os
from collections.abc import Hashable
from itertools import accumulate
from struct import pack, pack_into
from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.details import Whereabouts
from rvcc.debuginfo.leb128 import signed, unsigned
from rvcc.debuginfo.lines import line_table
from rvcc.elf.model import (
    ANONYMOUS,
    PROGBITS,
    THREAD_DATA,
    WEAK,
    ObjectFile,
    Relocation,
    Section,
    name_to_bytes,
)
from rvcc.elf.relocations import ABSOLUTE, WORD

_VERSION: Final = 5
_COMPILE_UNIT: Final = 1
_LISTS_HEADER: Final = 12  # In bytes, as is the next.
_ADDRESSES_HEADER: Final = 8
FRAME_BASE: Final = bytes([dw.OP_CALL_FRAME_CFA])


class Code:
    """A function or a section of assembly, and the key of its first address."""

    __slots__ = ("index", "key", "lines", "size")

    def __init__(self, key: str, size: int, lines: bytes) -> None:
        self.key = key
        self.size = size
        self.lines = lines
        self.index = b""  # Its place in the table of addresses, once it has one.


class Unit:
    """An entry is written by `begin`, its attributes, and `end`; then its children, and `close`.

    A *label* is any value that names an entry. The sections' names begin with `prefix`, and
    `tables` gets them.
    """

    def __init__(self, owner: ObjectFile, kept: set[Section], tables: ObjectFile, prefix: str):
        self._owner = owner
        self._kept = kept
        self._tables = tables
        self._prefix = prefix
        self._keys = f"{ANONYMOUS}{len(tables.sections)}."
        self.word = word = owner.target.word
        self._data = bytearray(pack("<IHBBI", 0, _VERSION, _COMPILE_UNIT, word, 0))
        self._relocations: list[Relocation] = [(8, WORD, self._keys + "abbrev", 0)]
        self._abbreviations: dict[tuple[int, ...], int] = {}
        # The open entry: its tag, attributes and their forms; their values; and places in those.
        self._form: list[int] = []
        self._fields = b""
        self._own_references: list[tuple[int, Hashable]] = []
        self._own_relocations: list[Relocation] = []
        self.offsets: dict[Hashable, int] = {}  # By label.
        self._references: list[tuple[int, Hashable]] = []
        self._ranges = bytearray(pack("<IHBBI", 0, _VERSION, word, 0, 0))
        self._range_relocations: list[Relocation] = []
        self._lists: list[bytes] = []
        self._addresses: list[str] = []

    # Entries

    def begin(self, tag: int, label: Hashable = None) -> None:
        self.offsets[label] = len(self._data)
        self._form = [tag, 0]

    def end(self, has_children: bool = False) -> None:
        self._form[1] = int(has_children)
        self._data += self.abbreviation(tuple(self._form))
        start = len(self._data)
        for place, label in self._own_references:
            self._references.append((start + place, label))
        for place, kind, key, addend in self._own_relocations:
            self._relocations.append((start + place, kind, key, addend))
        self._data += self._fields
        self._fields, self._own_references, self._own_relocations = b"", [], []

    def close(self) -> None:
        self._data.append(0)

    def abbreviation(self, form: tuple[int, ...]) -> bytes:
        return unsigned(self._abbreviations.setdefault(form, len(self._abbreviations) + 1))

    def here(self) -> int:
        return len(self._data)

    def put(self, entry: bytes) -> None:
        """Append a whole entry, with its abbreviation."""
        self._data += entry

    def _add(self, attribute: int, form: int, data: bytes) -> None:
        self._form.append(attribute)
        self._form.append(form)
        self._fields += data

    def text(self, attribute: int, text: str) -> None:
        if text:
            self._add(attribute, dw.FORM_STRING, name_to_bytes(text) + b"\0")

    def number(self, attribute: int, number: int) -> None:
        if number < 0:
            self._add(attribute, dw.FORM_SDATA, signed(number))
        else:
            self._add(attribute, dw.FORM_UDATA, unsigned(number))

    def flag(self, attribute: int, is_set: bool) -> None:
        if is_set:
            self._add(attribute, dw.FORM_FLAG_PRESENT, b"")

    def reference(self, attribute: int, label: Hashable) -> None:
        self._own_references.append((len(self._fields), label))
        self._add(attribute, dw.FORM_REF4, bytes(4))

    def expression(self, attribute: int, expression: bytes) -> None:
        self._add(attribute, dw.FORM_EXPRLOC, unsigned(len(expression)) + expression)

    def _offset(
        self, attribute: int, table: str, offset: int, form: int = dw.FORM_SEC_OFFSET
    ) -> None:
        self._own_relocations.append((len(self._fields), WORD, self._keys + table, offset))
        self._add(attribute, form, bytes(4))

    def extent(self, code: Code, ranges: list[tuple[int, int]]) -> None:
        if len(ranges) == 1:
            start, end = ranges[0]
            self._own_relocations.append((len(self._fields), ABSOLUTE[self.word], code.key, start))
            self._add(dw.AT_LOW_PC, dw.FORM_ADDR, bytes(self.word))
            self._add(dw.AT_HIGH_PC, dw.FORM_DATA4, pack("<I", end - start))
            return
        self._offset(dw.AT_RANGES, "rnglists", len(self._ranges))
        self._add_range(dw.RLE_BASE_ADDRESS, code)
        for start, end in ranges:
            self._ranges += bytes([dw.RLE_OFFSET_PAIR]) + unsigned(start) + unsigned(end)
        self._ranges.append(0)

    def _add_range(self, kind: int, code: Code) -> None:
        self._range_relocations.append((len(self._ranges) + 1, ABSOLUTE[self.word], code.key, 0))
        self._ranges += bytes([kind]) + bytes(self.word)

    def location(self, code: Code | None, whereabouts: Whereabouts) -> None:
        is_list, data, name = whereabouts
        if is_list and code is not None:
            self._add(dw.AT_LOCATION, dw.FORM_LOCLISTX, self.add_list(code, data))
        elif data and (not name or self.has_symbol(name)):
            self.expression(dw.AT_LOCATION, data)
            if name:
                symbol, key = self._owner.symbols[name], f"{ANONYMOUS}address.{name}"
                if symbol.section is not None:
                    self._tables.add_label(key, symbol.section, symbol.value)
                place = len(self._fields) - len(data) + 1
                target = name if symbol.common else key
                self._own_relocations.append((place, ABSOLUTE[self.word], target, 0))

    def has_symbol(self, name: str) -> bool:
        """Whether it has one address, and that is in the output."""
        symbol = self._owner.symbols.get(name)
        if symbol is None or symbol.binding == WEAK or symbol.kind == THREAD_DATA:
            return False
        return symbol.common or symbol.section in self._kept

    def add_list(self, code: Code, entries: bytes) -> bytes:
        """Gives the attribute's value."""
        if not code.index:
            code.index = bytes([dw.LLE_BASE_ADDRESSX]) + unsigned(len(self._addresses))
            self._addresses.append(code.key)
        self._lists.append(code.index + entries + b"\0")
        return unsigned(len(self._lists) - 1)

    # The whole

    def open(self, codes: list[Code], files: list[str], language: int, has_lists: bool) -> None:
        """Write the unit's own entry."""
        self.begin(dw.TAG_COMPILE_UNIT)
        self._offset(dw.AT_STMT_LIST, "line", 0)
        self._offset(dw.AT_RANGES, "rnglists", len(self._ranges))
        for code in codes:
            self._add_range(dw.RLE_START_LENGTH, code)
            self._ranges += unsigned(code.size)
        self._ranges.append(0)
        self._add(dw.AT_LOW_PC, dw.FORM_ADDR, bytes(self.word))
        if has_lists:
            self._offset(dw.AT_ADDR_BASE, "addr", _ADDRESSES_HEADER)
            self._offset(dw.AT_LOCLISTS_BASE, "loclists", _LISTS_HEADER)
        self.number(dw.AT_LANGUAGE, language)
        # readelf 2.40 cannot follow the indices of lists in a file that has no section of strings.
        self._offset(dw.AT_PRODUCER, "str", 0, dw.FORM_STRP)
        self.text(dw.AT_NAME, files[0])
        self.text(dw.AT_COMP_DIR, home_of(files))
        self.end(True)

    def finish(self, codes: list[Code], files: list[str]) -> None:
        self.close()
        for place, label in self._references:
            pack_into("<I", self._data, place, self.offsets[label])
        self._add_table("info", self._data, self._relocations)
        self._add_section("abbrev", Section("", PROGBITS, 0, 1, self._abbreviation_table()))
        self._add_section("str", Section("", PROGBITS, 0, 1, b"rvcc\0"))
        programs = [(code.key, code.lines) for code in codes]
        self._add_section("line", line_table(files, programs, self.word))
        self._add_table("rnglists", self._ranges, self._range_relocations)
        if count := len(self._lists):
            starts = accumulate(map(len, self._lists[:-1]), initial=4 * count)
            header = pack(f"<IHBBI{count}I", 0, _VERSION, self.word, 0, count, *starts)
            self._add_table("loclists", bytearray(header + b"".join(self._lists)), [])
            addresses, word = bytearray(pack("<IHBB", 0, _VERSION, self.word, 0)), self.word
            relocations = [
                (_ADDRESSES_HEADER + word * index, ABSOLUTE[word], key, 0)
                for index, key in enumerate(self._addresses)
            ]
            self._add_table("addr", addresses + bytes(word * len(relocations)), relocations)

    def _abbreviation_table(self) -> bytes:
        table = b""
        for form, number in self._abbreviations.items():
            table += b"".join([unsigned(each) for each in [number, *form, 0, 0]])
        return table + b"\0"

    def _add_table(self, name: str, data: bytearray, relocations: list[Relocation]) -> None:
        """Fill in the length that `data` begins with."""
        pack_into("<I", data, 0, len(data) - 4)
        section = Section("", PROGBITS, 0, 1, bytes(data))
        section.relocations = relocations
        self._add_section(name, section)

    def _add_section(self, name: str, section: Section) -> None:
        section.name = self._prefix + name
        self._tables.sections.append(section)
        self._tables.add_label(self._keys + name, section)


def home_of(files: list[str]) -> str:
    """The current folder, but only if a debugger needs it to find a file; `<stdin>` is none."""
    if all(os.path.isabs(file) or file.startswith("<") for file in files):
        return ""
    try:
        return os.getcwd()
    except OSError:
        return ""
