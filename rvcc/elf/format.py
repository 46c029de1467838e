"""The ELF container, of either class, as both objects and executables use it."""

from struct import Struct
from typing import Final

from rvcc.diagnostics.errors import ERROR, CompileError, Diagnostic
from rvcc.elf.attributes import attributes, header_flags
from rvcc.elf.image import Image
from rvcc.elf.model import LOCAL, NOBITS, PROGBITS, RETAIN, Section, Symbol, align, name_to_bytes
from rvcc.support.bits import sign_extend
from rvcc.target.target import Target

MAGIC: Final = b"\x7fELF"
_GNU_ABI: Final = b"\x03"  # GNU ld heeds RETAIN only in a file that says this.
RELOCATABLE: Final = 1
EXECUTABLE: Final = 2
RISCV: Final = 243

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


class ElfClass:
    """The records of ELF32 or of ELF64, which also differ in the order of their fields."""

    def __init__(self, xlen: int) -> None:
        self.xlen = xlen
        self.word = xlen // 8
        self.mask = (1 << xlen) - 1
        self._is_wide = is_wide = xlen == 64
        self.identity = MAGIC + bytes([xlen // 32, 1, 1])
        self.file_header = Struct("<16sHHIQQQIHHHHHH" if is_wide else "<16sHHIIIIIHHHHHH")
        self.program_header = Struct("<IIQQQQQQ" if is_wide else "<8I")
        self.section_header = Struct("<IIQQQQIIQQ" if is_wide else "<10I")
        self.symbol = Struct("<IBBHQQ" if is_wide else "<IIIBBH")
        self.relocation = Struct("<QQq" if is_wide else "<IIi")
        self._kind_bits = 32 if is_wide else 8  # Of a relocation; its symbol has the rest.

    def pack_segment(self, kind: int, permissions: int, place: list[int], alignment: int) -> bytes:
        """`place` is its offset, its two addresses, and its sizes in the file and in memory."""
        fields = [permissions, *place] if self._is_wide else [*place, permissions]
        return self.program_header.pack(kind, *fields, alignment)

    def pack_symbol(
        self, name: int, info: int, other: int, index: int, value: int, size: int
    ) -> bytes:
        if self._is_wide:
            return self.symbol.pack(name, info, other, index, value & self.mask, size)
        return self.symbol.pack(name, value & self.mask, size, info, other, index)

    def unpack_symbols(self, table: bytes) -> list[tuple[int, ...]]:
        """Each has its fields as `pack_symbol` takes them."""
        entries: list[tuple[int, ...]] = list(self.symbol.iter_unpack(table))
        return entries if self._is_wide else [it[:1] + it[3:] + it[1:3] for it in entries]

    def pack_relocation(self, offset: int, kind: int, symbol: int, addend: int) -> bytes:
        info = symbol << self._kind_bits | kind
        return self.relocation.pack(offset, info, sign_extend(addend, self.xlen))

    def unpack_relocations(self, table: bytes) -> list[tuple[int, int, int, int]]:
        bits = self._kind_bits
        entries = self.relocation.iter_unpack(table)
        return [(at, info & (1 << bits) - 1, info >> bits, addend) for at, info, addend in entries]


CLASSES: Final = {32: ElfClass(32), 64: ElfClass(64)}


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

    __slots__ = ("_class", "_entries", "_locals", "_names")

    def __init__(self, elf_class: ElfClass) -> None:
        self._class = elf_class
        self._entries = [bytes(elf_class.symbol.size)]
        self._locals = 1
        self._names = StringTable()

    def add_local(self, name: str, index: int, value: int) -> int:
        self._entries.append(
            self._class.pack_symbol(self._names.offset_of(name), 0, 0, index, value, 0)
        )
        self._locals += 1
        return self._locals - 1

    def add(self, symbol: Symbol, value: int) -> int:
        if symbol.section is not None:
            index = symbol.section.output
        else:
            index = ABSOLUTE_INDEX if symbol.absolute else COMMON_INDEX if symbol.common else 0
        name, info = self._names.offset_of(symbol.name), symbol.binding << 4 | symbol.kind
        if symbol.size > self._class.mask:
            raise link_error(f"`{symbol.name}` is too large: {symbol.size:,} bytes")
        entry = self._class.pack_symbol(name, info, symbol.visibility, index, value, symbol.size)
        self._entries.append(entry)
        if symbol.binding == LOCAL:
            self._locals += 1
        return len(self._entries) - 1

    def to_outputs(self, number: int) -> list[OutputSection]:
        """The table, which is to be section `number`, and then its names."""
        table = OutputSection(".symtab", SYMBOL_TABLE, 0, self._class.word, b"".join(self._entries))
        table.link, table.info, table.entry_size = number + 1, self._locals, self._class.symbol.size
        return [table, self._names.to_output(".strtab")]


def attributes_section(target: Target) -> OutputSection:
    return OutputSection(".riscv.attributes", ATTRIBUTES, 0, 1, attributes(target))


def build_file(
    target: Target, kind: int, entry: int, segments: list[bytes], outputs: list[OutputSection]
) -> Image:
    """`outputs` are numbered from 1. Those that have an offset come first, in its order."""
    if len(outputs) + 2 >= FIRST_RESERVED_INDEX:
        raise link_error(f"the program has {len(outputs):,} sections, more than ELF can number")
    names = StringTable()
    name_offsets = [names.offset_of(output.name) for output in outputs]
    name_offsets.append(names.offset_of(".shstrtab"))
    outputs = [*outputs, names.to_output(".shstrtab")]

    chunks: list[tuple[int, bytes]] = []
    form = CLASSES[target.xlen]
    start = form.file_header.size
    end = start + len(segments) * form.program_header.size
    headers = [bytes(form.section_header.size)]
    for name, it in zip(name_offsets, outputs, strict=True):
        offset = it.offset or align(end, min(it.alignment, 16))
        if it.kind != NOBITS and it.size:
            chunks += [(offset + at, data) for at, data in it.chunks]
            end = offset + it.size
        place = (it.address, offset, it.size, it.link, it.info, it.alignment, it.entry_size)
        if max(place) > form.mask or end > form.mask:
            raise link_error(f"the section {it.name} is too large for RV{target.xlen}")
        headers.append(form.section_header.pack(name, it.kind, it.flags, *place))

    table = align(end, 8)
    retains = kind == RELOCATABLE and any(output.flags & RETAIN for output in outputs)
    header = form.file_header.pack(
        form.identity + _GNU_ABI * retains,
        kind, RISCV, 1, entry & form.mask, start if segments else 0, table,
        header_flags(target), start, form.program_header.size if segments else 0,
        len(segments), form.section_header.size, len(headers), len(headers) - 1,
    )  # fmt: skip
    chunks = [(0, b"".join([header, *segments])), *chunks, (table, b"".join(headers))]
    return Image(table + len(headers) * form.section_header.size, chunks)
