"""The ELF64 container, as both objects and executables use it."""

from struct import Struct
from typing import Final

from rvcc.diagnostics.errors import ERROR, CompileError, Diagnostic
from rvcc.elf.image import Image
from rvcc.elf.model import LOCAL, NOBITS, PROGBITS, RETAIN, Section, Symbol, align, name_to_bytes
from rvcc.target.target import Target

FILE_HEADER: Final = Struct("<16sHHIQQQIHHHHHH")
PROGRAM_HEADER: Final = Struct("<IIQQQQQQ")
SECTION_HEADER: Final = Struct("<IIQQQQIIQQ")
SYMBOL: Final = Struct("<IBBHQQ")
RELOCATION: Final = Struct("<QIIq")  # Offset, kind, symbol, addend.

IDENTITY: Final = b"\x7fELF\x02\x01\x01"
_GNU_ABI: Final = b"\x03"  # GNU ld heeds RETAIN only in a file that says this.
RELOCATABLE: Final = 1
EXECUTABLE: Final = 2
RISCV: Final = 243
COMPRESSED_CODE: Final = 0x1
FLOAT_ABI: Final = 0x6
DOUBLE_ABI: Final = 0x4

# Kinds and flags of section that only files have.
SYMBOL_TABLE: Final = 2
STRING_TABLE: Final = 3
RELOCATIONS: Final = 4
GROUP: Final = 17
ATTRIBUTES: Final = 0x7000_0003
INFO_LINK: Final = 0x40
IN_GROUP: Final = 0x200
COMDAT: Final = 1

SECTION_SYMBOL: Final = 3
FIRST_RESERVED_INDEX: Final = 0xFF00
ABSOLUTE_INDEX: Final = 0xFFF1
COMMON_INDEX: Final = 0xFFF2

MAX_CONTENTS: Final = 1 << 31
"""The most bytes that code and initialised data may take, padding included."""
MAX_MEMORY: Final = 1 << 36
"""The same, with the zeros."""

_MASK64: Final = (1 << 64) - 1


def link_error(message: str, help: str = "") -> CompileError:
    return CompileError([Diagnostic(ERROR, message, None, help)])


class OutputSection:
    """A section of a file: either input sections joined, or a table that is given as `data`."""

    __slots__ = (
        "address", "alignment", "chunks", "entry_size", "flags", "info", "inputs", "kind", "link",
        "name", "number", "offset", "size",
    )  # fmt: skip

    def __init__(self, name: str, kind: int, flags: int, alignment: int, data: bytes) -> None:
        self.name = name
        self.kind = kind
        self.flags = flags
        self.alignment = alignment
        self.chunks = [(0, data)] if data else []  # By offset; the rest is zero.
        self.size = len(data)
        self.inputs: list[Section] = []
        self.number = 0
        self.address = 0
        self.offset = 0  # In the file; 0 until it has a place there.
        self.link = 0
        self.info = 0
        self.entry_size = 0

    def add(self, section: Section) -> None:
        self.inputs.append(section)
        self.flags |= section.flags
        self.alignment = max(self.alignment, section.alignment)
        if self.kind == NOBITS and section.kind != NOBITS:
            self.kind = PROGBITS

    def place(self, address: int) -> None:
        """Give it an address, and its inputs theirs."""
        self.address = end = address
        for section in self.inputs:
            section.address = align(end, section.alignment)
            section.output = self.number
            end = section.address + section.size
        self.size = end - address
        if self.size > (MAX_MEMORY if self.kind == NOBITS else MAX_CONTENTS):
            raise link_error(f"the section {self.name} is too large: {self.size:,} bytes")

    def put(self, section: Section, data: bytes) -> None:
        """Give the next input its final contents."""
        if data:
            self.chunks.append((section.address - self.address, data))


class StringTable:
    __slots__ = ("_data", "_offsets")

    def __init__(self) -> None:
        self._data = bytearray(1)
        self._offsets = {"": 0}

    def offset_of(self, name: str) -> int:
        offset = self._offsets.get(name)
        if offset is None:
            offset = self._offsets[name] = len(self._data)
            self._data += name_to_bytes(name) + b"\0"
        return offset

    def to_output(self, name: str) -> OutputSection:
        return OutputSection(name, STRING_TABLE, 0, 1, bytes(self._data))


class SymbolTable:
    """Local symbols must all be added before the others."""

    __slots__ = ("_entries", "_locals", "_names")

    def __init__(self) -> None:
        self._entries = [bytes(SYMBOL.size)]
        self._locals = 1
        self._names = StringTable()

    def add_local(self, name: str, index: int, value: int) -> int:
        self._entries.append(SYMBOL.pack(self._names.offset_of(name), 0, 0, index, value, 0))
        self._locals += 1
        return self._locals - 1

    def add(self, symbol: Symbol, value: int) -> int:
        if symbol.section is not None:
            index = symbol.section.output
        else:
            index = ABSOLUTE_INDEX if symbol.absolute else COMMON_INDEX if symbol.common else 0
        name, info = self._names.offset_of(symbol.name), symbol.binding << 4 | symbol.kind
        entry = SYMBOL.pack(name, info, symbol.visibility, index, value & _MASK64, symbol.size)
        self._entries.append(entry)
        if symbol.binding == LOCAL:
            self._locals += 1
        return len(self._entries) - 1

    def to_outputs(self, number: int) -> list[OutputSection]:
        """The table, which is to be section `number`, and then its names."""
        table = OutputSection(".symtab", SYMBOL_TABLE, 0, 8, b"".join(self._entries))
        table.link, table.info, table.entry_size = number + 1, self._locals, SYMBOL.size
        return [table, self._names.to_output(".strtab")]


def attributes_section(target: Target) -> OutputSection:
    """Tells disassemblers the ISA of the code, in versions that old and new tools all know."""
    tags = b"\x04\x10\x05" + target.attribute().encode() + b"\0"  # Stack alignment; the ISA.
    vendor = b"riscv\0\x01" + (5 + len(tags)).to_bytes(4, "little") + tags
    data = b"A" + (4 + len(vendor)).to_bytes(4, "little") + vendor
    return OutputSection(".riscv.attributes", ATTRIBUTES, 0, 1, data)


def build_file(kind: int, entry: int, segments: list[bytes], outputs: list[OutputSection]) -> Image:
    """`outputs` are numbered from 1. Those that have an offset come first, in its order."""
    if len(outputs) + 2 >= FIRST_RESERVED_INDEX:
        raise link_error(f"the program has {len(outputs):,} sections, more than ELF can number")
    names = StringTable()
    name_offsets = [names.offset_of(output.name) for output in outputs]
    name_offsets.append(names.offset_of(".shstrtab"))
    outputs = [*outputs, names.to_output(".shstrtab")]

    chunks: list[tuple[int, bytes]] = []
    end = FILE_HEADER.size + len(segments) * PROGRAM_HEADER.size
    headers = [bytes(SECTION_HEADER.size)]
    for name, it in zip(name_offsets, outputs, strict=True):
        offset = it.offset or align(end, min(it.alignment, 16))
        if it.kind != NOBITS and it.size:
            chunks += [(offset + start, data) for start, data in it.chunks]
            end = offset + it.size
        place = (it.address, offset, it.size, it.link, it.info, it.alignment, it.entry_size)
        headers.append(SECTION_HEADER.pack(name, it.kind, it.flags, *place))

    table = align(end, 8)
    retains = kind == RELOCATABLE and any(output.flags & RETAIN for output in outputs)
    header = FILE_HEADER.pack(
        IDENTITY + _GNU_ABI * retains,
        kind, RISCV, 1, entry & _MASK64, FILE_HEADER.size if segments else 0, table,
        COMPRESSED_CODE | DOUBLE_ABI, FILE_HEADER.size, PROGRAM_HEADER.size if segments else 0,
        len(segments), SECTION_HEADER.size, len(headers), len(headers) - 1,
    )  # fmt: skip
    chunks = [(0, b"".join([header, *segments])), *chunks, (table, b"".join(headers))]
    return Image(table + len(headers) * SECTION_HEADER.size, chunks)
