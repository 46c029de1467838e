"""DWARF 4 for debuggers: the line table, and one entry for each function.

Each function's line program is written as the function is encoded, perhaps in another process.
It depends on no address, so a table is only a header and those programs joined.
"""

import os
from struct import Struct, pack
from typing import Final

from rvcc.diagnostics.locations import file_of, line_of
from rvcc.elf.model import ANONYMOUS, PROGBITS, ObjectFile, Procedure, Section, name_to_bytes
from rvcc.elf.relocations import ABSOLUTE, WORD

_VERSION: Final = 4
_UNIT: Final = 2  # Line programs count addresses in halfwords.
_LINE_BASE: Final = -3
_LINE_RANGE: Final = 12
_OPCODE_BASE: Final = 13
_LONGEST_STEP: Final = (256 - _OPCODE_BASE) // _LINE_RANGE - 1
_OPERAND_COUNTS: Final = bytes([0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1])
_ADVANCE_ADDRESS: Final = 2
_ADVANCE_LINE: Final = 3
_SET_FILE: Final = 4
_SET_ADDRESS: Final = 2
_END_SEQUENCE: Final = b"\0\x01\x01"

_ABBREVIATIONS: Final = bytes([
    1, 0x11, 1,  # A compilation unit, with children:
    0x10, 0x17,  # its line table,
    0x55, 0x17,  # its ranges,
    0x11, 0x01,  # their base,
    0x13, 0x0B,  # its language,
    0x25, 0x08,  # its producer,
    0x03, 0x08,  # its name
    0x1B, 0x08,  # and its folder.
    0, 0,
    2, 0x2E, 0,  # A function:
    0x11, 0x01,  # its address,
    0x12, 0x06,  # its size,
    0x3A, 0x06,  # its file,
    0x3B, 0x06,  # its line
    0x03, 0x08,  # and its name.
    0, 0,
    0,
])  # fmt: skip
_UNIT_HEADER: Final = Struct("<IHIBBII")  # With the first fields of the unit's own entry.
_LANGUAGE_C: Final = 0x0C  # Debuggers know no number for LLVM IR, and C's syntax serves.


def put_unsigned(out: list[int], number: int) -> None:
    """Append a ULEB128."""
    while number > 0x7F:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number)


def put_signed(out: list[int], number: int) -> None:
    """Append an SLEB128."""
    while not -0x40 <= number < 0x40:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number & 0x7F)


def line_program(offsets: list[int], origins: list[int], size: int) -> bytes:
    """The code from each of the rising `offsets` on comes from the origin beside it."""
    out: list[int] = []
    address, file, line = 0, 0, 1
    for index in range(len(offsets)):
        origin = origins[index]
        if file_of(origin) != file:
            file = file_of(origin)
            out.append(_SET_FILE)
            put_unsigned(out, file + 1)
        step = (offsets[index] - address) // _UNIT
        change = line_of(origin) - line
        address, line = offsets[index], line + change
        if step > _LONGEST_STEP:
            out.append(_ADVANCE_ADDRESS)
            put_unsigned(out, step)
            step = 0
        if not _LINE_BASE <= change < _LINE_BASE + _LINE_RANGE:
            out.append(_ADVANCE_LINE)
            put_signed(out, change)
            change = 0
        out.append(_OPCODE_BASE + step * _LINE_RANGE + change - _LINE_BASE)
    out.append(_ADVANCE_ADDRESS)
    put_unsigned(out, (size - address) // _UNIT)
    return bytes(out) + _END_SEQUENCE


def debug_tables(files: list[str], sections: list[Section], word: int) -> ObjectFile:
    """The sections that describe the functions among `sections`, which came from `files`."""
    tables = ObjectFile()
    functions: list[tuple[str, Procedure]] = []
    for section in sections:
        if files and section.procedure is not None and section.procedure.lines:
            key = f"{ANONYMOUS}lines.{len(functions)}"
            tables.add_label(key, section)
            functions.append((key, section.procedure))
    if functions:
        abbreviations = Section(".debug_abbrev", PROGBITS, 0, 1, _ABBREVIATIONS)
        entries, ranges = _entries(files, functions, word), _ranges(functions, word)
        tables.sections = [entries, abbreviations, _lines(files, functions, word), ranges]
        for section in tables.sections:
            tables.add_label(ANONYMOUS + section.name, section)
    return tables


def _text(name: str) -> bytes:
    return name_to_bytes(name) + b"\0"


def _folder(files: list[str]) -> str:
    """The current one, but only if a debugger needs it to find a file; `<stdin>` is none."""
    if all(os.path.isabs(file) or file.startswith("<") for file in files):
        return ""
    try:
        return os.getcwd()
    except OSError:
        return ""


def _unit(name: str, data: bytearray) -> Section:
    """Fill in the length that `data` begins with."""
    data[:4] = pack("<I", len(data) - 4)
    return Section(name, PROGBITS, 0, 1, bytes(data))


def _lines(files: list[str], functions: list[tuple[str, Procedure]], word: int) -> Section:
    header = pack("<BBBbBB", _UNIT, 1, 1, _LINE_BASE, _LINE_RANGE, _OPCODE_BASE) + _OPERAND_COUNTS
    # No folders; then each file, with no folder, time or size.
    header += b"\0" + b"".join([_text(file or "?") + bytes(3) for file in files]) + b"\0"
    data = bytearray(pack("<IHI", 0, _VERSION, len(header)) + header)
    relocations = []
    for key, procedure in functions:
        data += bytes([0, 1 + word, _SET_ADDRESS])
        relocations.append((len(data), ABSOLUTE[word], key, 0))
        data += bytes(word) + procedure.lines
    section = _unit(".debug_line", data)
    section.relocations = relocations
    return section


def _entries(files: list[str], functions: list[tuple[str, Procedure]], word: int) -> Section:
    data = bytearray(_UNIT_HEADER.pack(0, _VERSION, 0, word, 1, 0, 0))
    data += bytes(word) + bytes([_LANGUAGE_C])
    data += _text("rvcc") + _text(files[0]) + _text(_folder(files))
    relocations = [
        (6, WORD, ANONYMOUS + ".debug_abbrev", 0),
        (12, WORD, ANONYMOUS + ".debug_line", 0),
        (16, WORD, ANONYMOUS + ".debug_ranges", 0),
    ]
    for key, it in functions:
        if not it.name:  # A section of assembly, whose symbols say where its functions are.
            continue
        relocations.append((len(data) + 1, ABSOLUTE[word], key, 0))
        data += (
            b"\2" + bytes(word) + pack("<III", it.size, file_of(it.origin) + 1, line_of(it.origin))
        )
        data += _text(it.name)
    data.append(0)
    section = _unit(".debug_info", data)
    section.relocations = relocations
    return section


def _ranges(functions: list[tuple[str, Procedure]], word: int) -> Section:
    section = Section(".debug_ranges", PROGBITS, 0, 1, bytes(2 * word * (len(functions) + 1)))
    for index, (key, procedure) in enumerate(functions):
        section.relocations.append((2 * word * index, ABSOLUTE[word], key, 0))
        section.relocations.append((2 * word * index + word, ABSOLUTE[word], key, procedure.size))
    return section
