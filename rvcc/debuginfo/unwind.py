"""The .eh_frame section, the call frame information (CFI) that unwinders read."""

from struct import pack
from typing import Final

from rvcc.debuginfo.leb128 import put_signed, put_unsigned
from rvcc.elf.model import ALLOCATE, ANONYMOUS, PROGBITS, ObjectFile, Relocation, Section
from rvcc.elf.relocations import PCREL32

# How a pointer is stored: as a signed 32-bit distance, to the thing or to a word that points at it.
DIRECT: Final = 0x1B
INDIRECT: Final = 0x9B

_DATA_FACTOR: Final = -4  # The unit of a saved register's offset.
FACTORS: Final = bytes([1, _DATA_FACTOR & 0x7F])  # Of code and of data.
_RETURN_REGISTER: Final = 1

_ADVANCE: Final = 0x40
_ADVANCE_BYTE: Final = 0x02
_ADVANCE_WORD: Final = 0x04
_OFFSET: Final = 0x80
_OFFSET_SIGNED: Final = 0x11
_RESTORE: Final = 0xC0
_DEF_CFA: Final = 0x0C
_DEF_CFA_SIGNED: Final = 0x12
ON_ENTRY: Final = bytes([_DEF_CFA, 2, 0])  # The CFA is sp.


class FrameProgram:
    """One function's call frame instructions. DWARF numbers registers as rvcc does."""

    __slots__ = ("_offset", "_out")

    def __init__(self) -> None:
        self._out: list[int] = []
        self._offset = 0

    def advance(self, offset: int) -> None:
        step, self._offset = offset - self._offset, offset
        if step >= 0x100:
            self._out += [_ADVANCE_WORD, *step.to_bytes(4, "little")]
        elif step >= 0x40:
            self._out += [_ADVANCE_BYTE, step]
        elif step:
            self._out.append(_ADVANCE | step)

    def define_frame(self, register: int, offset: int) -> None:
        if offset >= 0:
            self._out += [_DEF_CFA, register]
            put_unsigned(self._out, offset)
        else:
            self._out += [_DEF_CFA_SIGNED, register]
            put_signed(self._out, offset // _DATA_FACTOR)

    def save(self, register: int, offset: int) -> None:
        if offset <= 0:
            self._out.append(_OFFSET | register)
            put_unsigned(self._out, offset // _DATA_FACTOR)
        else:
            self._out += [_OFFSET_SIGNED, register]
            put_signed(self._out, offset // _DATA_FACTOR)

    def restore(self, register: int) -> None:
        self._out.append(_RESTORE | register)

    def put(self, instructions: bytes) -> None:
        self._out.extend(instructions)

    def to_bytes(self) -> bytes:
        return bytes(self._out)


def unwind_table(owner: ObjectFile, sections: list[Section]) -> ObjectFile:
    """The .eh_frame for the functions among `sections`, which belong to `owner`."""
    table = ObjectFile()
    data = bytearray()
    relocations: list[Relocation] = []
    cies: dict[str, int] = {}
    for number, section in enumerate(sections):
        procedure = section.procedure
        if procedure is None or procedure.unwind is None:
            continue
        personality = procedure.personality
        if personality not in cies:
            cies[personality] = len(data)
            data += _cie(personality, len(data), relocations)
        start = len(data)
        key = f"{ANONYMOUS}frame.{number}"
        table.add_label(key, section)
        relocations.append((start + 8, PCREL32, key, 0))
        body = pack("<IIIB", start + 4 - cies[personality], 0, procedure.size, 0)
        if personality:
            relocations.append((start + 17, PCREL32, procedure.exception_table, 0))
            body = body[:-1] + pack("<BI", 4, 0)
            for key in (personality, procedure.exception_table):
                table.symbols[key] = owner.symbols[key]
        data += _entry(body + procedure.unwind)
    if data:
        # Entries need only four bytes' alignment, and padding between objects would end the table.
        table.sections.append(Section(".eh_frame", PROGBITS, ALLOCATE, 4, bytes(data)))
        table.sections[0].relocations = relocations
    return table


def _cie(personality: str, start: int, relocations: list[Relocation]) -> bytes:
    """The common information entry that the FDEs of one personality share."""
    if not personality:
        return _entry(
            b"\0\0\0\0\x01zR\0" + FACTORS + bytes([_RETURN_REGISTER, 1, DIRECT]) + ON_ENTRY
        )
    head = b"\0\0\0\0\x01zPLR\0" + FACTORS + bytes([_RETURN_REGISTER, 7, INDIRECT])
    relocations.append((start + 4 + len(head), PCREL32, personality, 0))
    return _entry(head + bytes([0, 0, 0, 0, DIRECT, DIRECT]) + ON_ENTRY)


def _entry(body: bytes) -> bytes:
    """With its length in front, and padded with no-ops to a multiple of eight bytes."""
    body += bytes(-(len(body) + 4) % 8)
    return pack("<I", len(body)) + body
