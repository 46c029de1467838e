"""Line tables, in the form of DWARF 4, which needs no section of strings.

Each function's line program is written as the function is encoded, perhaps in another process.
It depends on no address, so a table is only a header and those programs joined.
"""

from struct import pack
from typing import Final

from rvcc.debuginfo.leb128 import put_signed, put_unsigned
from rvcc.diagnostics.locations import FILE_MASK, LINE_BITS, LINE_MASK
from rvcc.elf.model import PROGBITS, Section, name_to_bytes
from rvcc.elf.relocations import ABSOLUTE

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
_SET_COLUMN: Final = 5
_SET_PROLOGUE_END: Final = 10
_SET_ADDRESS: Final = 2
_END_SEQUENCE: Final = b"\0\x01\x01"


def line_program(
    offsets: list[int], origins: list[int], size: int, columns: list[int] | None = None
) -> bytes:
    """The code from each of the rising `offsets` on comes from the origin beside it.

    With `columns`, a line may have many rows, so the second is marked as the prologue's end.
    """
    out: list[int] = []
    address, file, line = 0, 0, 1
    for index in range(len(offsets)):
        origin = origins[index]
        if origin >> LINE_BITS & FILE_MASK != file:
            file = origin >> LINE_BITS & FILE_MASK
            out.append(_SET_FILE)
            put_unsigned(out, file + 1)
        if columns is not None:
            out += [_SET_PROLOGUE_END, _SET_COLUMN] if index == 1 else [_SET_COLUMN]
            put_unsigned(out, columns[index])
        step = (offsets[index] - address) // _UNIT
        change = (origin & LINE_MASK) - line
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


def line_table(files: list[str], programs: list[tuple[str, bytes]], word: int) -> Section:
    """Each program comes with the key of its first address."""
    header = pack("<BBBbBB", _UNIT, 1, 1, _LINE_BASE, _LINE_RANGE, _OPCODE_BASE) + _OPERAND_COUNTS
    # No folders; then each file, with no folder, time or size.
    header += b"\0" + b"".join([name_to_bytes(file or "?") + bytes(4) for file in files]) + b"\0"
    data = bytearray(pack("<IHI", 0, _VERSION, len(header)) + header)
    relocations = []
    for key, program in programs:
        data += bytes([0, 1 + word, _SET_ADDRESS])
        relocations.append((len(data), ABSOLUTE[word], key, 0))
        data += bytes(word) + program
    data[:4] = pack("<I", len(data) - 4)
    section = Section(".debug_line", PROGBITS, 0, 1, bytes(data))
    section.relocations = relocations
    return section
