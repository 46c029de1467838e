"""Read the objects and archives that users link with, trusting nothing in them.

Whatever is accepted is safe to link: every offset, index and alignment has been checked.
"""

from struct import Struct
from typing import Final

from rvcc.diagnostics.errors import CompileError, file_error
from rvcc.elf import attributes, model, relocations
from rvcc.elf import format as elf
from rvcc.elf.align_relaxation import trim_padding
from rvcc.elf.archive import Archive, index_of
from rvcc.elf.model import (
    ALLOCATE,
    ANONYMOUS,
    HERE,
    LOCAL,
    NOBITS,
    PROGBITS,
    WEAK,
    ObjectFile,
    Section,
    Symbol,
    name_from_bytes,
)
from rvcc.target.names import abi_named, make_target

_ARCHIVE_MAGIC: Final = b"!<arch>\n"
_THIN_MAGIC: Final = b"!<thin>\n"
_MEMBER_HEADER: Final = Struct("16s32x10s2s")
_SHARED: Final = 3
_PLAIN_RELOCATIONS: Final = 9
_EXTENDED_INDICES: Final = 18
_EXTENDED_INDEX: Final = 0xFFFF
_COMPRESSED: Final = 0x800
_FILE_SYMBOL: Final = 4
_KEPT_KINDS: Final = (NOBITS, model.NOTE, model.INIT_ARRAY, model.FINI_ARRAY, model.PREINIT_ARRAY)
_KEPT_FLAGS: Final = ALLOCATE | model.WRITE | model.EXECUTE | model.THREAD_LOCAL | model.RETAIN
_HINTS: Final = (relocations.NONE, relocations.RELAX, relocations.TPREL_ADD)
_MAX_ALIGNMENT: Final = 1 << 32
_MACHINES: Final = {3: "32-bit x86", 40: "32-bit Arm", 62: "x86-64", 183: "arm64"}
_RECOMPILE: Final = "compile it for RISC-V, as riscv64-linux-gnu-gcc does"


def read_input(name: str, data: bytes) -> ObjectFile | Archive:
    if data.startswith(_THIN_MAGIC):
        message = "this is a thin archive, which only names its members"
        raise file_error(
            name, message, "give the objects themselves, or an archive made without `T`"
        )
    return _read_archive(name, data) if data.startswith(_ARCHIVE_MAGIC) else read_object(name, data)


def read_object(name: str, data: bytes) -> ObjectFile:
    return _Reader(name, data).read()


def _damaged(name: str, reason: str) -> CompileError:
    return file_error(name, f"this file is damaged or cut off: {reason}")


def _read_archive(name: str, data: bytes) -> Archive:
    members: dict[int, tuple[str, bytes]] = {}  # By the offset of the header.
    index, long_names = b"", b""
    offset = len(_ARCHIVE_MAGIC)
    while offset < len(data):
        start = offset + _MEMBER_HEADER.size
        title, size, mark = _MEMBER_HEADER.unpack(data[offset:start].ljust(_MEMBER_HEADER.size))
        if mark != b"`\n" or not size.strip().isdigit() or start + int(size) > len(data):
            raise _damaged(name, f"the archive's member at offset {offset} is malformed")
        title, contents = title.rstrip(), data[start : start + int(size)]
        if title[1:].isdigit() and title.startswith(b"/"):
            title = long_names[int(title[1:]) :].partition(b"\n")[0]
        elif title[3:].isdigit() and title.startswith(b"#1/"):
            title, contents = contents[: int(title[3:])].rstrip(b"\0"), contents[int(title[3:]) :]
        if title == b"/":
            index = contents
        elif title == b"//":
            long_names = contents
        elif title != b"/SYM64/" and not title.startswith(b"__.SYMDEF"):
            members[offset] = f"{name}({name_from_bytes(title.rstrip(b'/'))})", contents
        offset = model.align(start + int(size), 2)
    if index:
        return Archive(_read_index(name, index, members), lambda at: read_object(*members[at]))
    objects = [read_object(title, contents) for title, contents in members.values()]
    return Archive(index_of(objects), lambda number: objects[number])


def _read_index(name: str, table: bytes, members: dict[int, tuple[str, bytes]]) -> dict[str, int]:
    count = int.from_bytes(table[:4], "big")
    names = table[4 + 4 * count :].split(b"\0")[:-1]
    if len(names) < count:
        raise _damaged(name, "the archive's index is malformed")
    index: dict[str, int] = {}
    for number in range(count):
        offset = int.from_bytes(table[4 + 4 * number : 8 + 4 * number], "big")
        if offset not in members:
            raise _damaged(name, "the archive's index names a member that is not there")
        index.setdefault(name_from_bytes(names[number]), offset)
    return index


class _Header:
    __slots__ = ("alignment", "flags", "info", "kind", "link", "name", "offset", "size")

    def __init__(self, fields: tuple[int, ...]) -> None:
        self.name, self.kind, self.flags = fields[0], fields[1], fields[2]
        self.offset, self.size, self.link, self.info = fields[4], fields[5], fields[6], fields[7]
        self.alignment = fields[8]


class _Reader:
    def __init__(self, name: str, data: bytes) -> None:
        self._data = data
        self._class = elf.CLASSES[32 if data[4:5] == b"\x01" else 64]
        self._result = ObjectFile(name)
        self._headers: list[_Header] = []
        self._sections: dict[int, Section] = {}  # Those that matter to a link, by number.
        self._keys: list[str] = []  # Of the symbols, by number.
        self._names: list[str] = []

    def read(self) -> ObjectFile:
        fields = self._read_file_header()
        self._read_sections(self._read_headers(fields))
        self._read_target(fields[7])
        self._read_symbols()
        for header in self._headers:
            if header.kind == elf.GROUP:
                self._read_group(header)
            elif header.kind == elf.RELOCATIONS and header.info in self._sections:
                self._read_relocations(header, self._sections[header.info])
            elif header.kind == _PLAIN_RELOCATIONS:
                raise self._damaged("it has relocations without addends")
        if not trim_padding(self._result):
            raise self._damaged("its code has too little padding for the alignment that it asks")
        for section in self._result.sections:
            self._find_pairs(section)
        return self._result

    def _damaged(self, reason: str) -> CompileError:
        return _damaged(self._result.name, reason)

    def _slice(self, offset: int, size: int) -> bytes:
        if size and offset + size > len(self._data):
            raise self._damaged(f"it has {len(self._data):,} bytes and needs {offset + size:,}")
        return self._data[offset : offset + size]

    def _table(self, header: _Header, entry_size: int) -> bytes:
        if header.size % entry_size:
            raise self._damaged("a table's size is not a whole number of entries")
        return self._slice(header.offset, header.size)

    def _strings(self, number: int) -> bytes:
        if number >= len(self._headers):
            raise self._damaged("a table of names is missing")
        return self._table(self._headers[number], 1)

    def _string(self, table: bytes, offset: int) -> str:
        end = table.find(b"\0", offset)
        if end < 0:
            raise self._damaged("a name lies outside its table")
        return name_from_bytes(table[offset:end])

    def _read_file_header(self) -> tuple[int, ...]:
        name = self._result.name
        if not self._data.startswith(elf.MAGIC):
            raise file_error(name, "this is not an ELF object file", _RECOMPILE)
        form = self._class.file_header
        fields: tuple[int, ...] = form.unpack(self._slice(0, form.size))
        kind, machine = fields[1], fields[2]
        if machine != elf.RISCV:
            target = _MACHINES.get(machine, "another processor")
            raise file_error(name, f"this file is for {target}, not for RISC-V", _RECOMPILE)
        if not self._data.startswith(self._class.identity):
            raise self._damaged("it is not marked as 32-bit or 64-bit, and little-endian")
        if kind == elf.EXECUTABLE:
            message = "this is an executable, which cannot be linked again"
            raise file_error(name, message, "to run it, use `rvcc run`")
        if kind == _SHARED:
            message = "this is a shared library or a position-independent executable"
            raise file_error(name, message, "rvcc links statically: give it the .a or .o file")
        if kind != elf.RELOCATABLE:
            raise self._damaged("it is not marked as an object file")
        return fields

    def _read_headers(self, file_header: tuple[int, ...]) -> bytes:
        """Gives the table of their names."""
        table, (size, count, names) = file_header[6], file_header[-3:]
        form = self._class.section_header
        if size != form.size:
            raise self._damaged("its table of sections is malformed")
        # The first holds numbers too large for the file's header.
        first = _Header(form.unpack(self._slice(table, size)))
        data = self._slice(table, size * (count or first.size))
        self._headers = [_Header(fields) for fields in form.iter_unpack(data)]
        return self._strings(first.link if names == _EXTENDED_INDEX else names)

    def _read_target(self, flags: int) -> None:
        """Without attributes, its flags say what it needs at the least."""
        xlen, abi = self._class.xlen, flags & (attributes.FLOAT_ABI | attributes.EMBEDDED_ABI)
        soft = abi_named(xlen, False)
        has_code = any(header.flags & model.EXECUTE and header.size for header in self._headers)
        if has_code and abi not in (0, attributes.DOUBLE_ABI):
            letter = "e" if abi & attributes.EMBEDDED_ABI else "q" if abi & 4 else "f"
            message = f"this file has the {soft}{letter} ABI, which rvcc lacks"
            help = f"compile it with `-mabi={soft}` or `-mabi={soft}d`"
            raise file_error(self._result.name, message, help)
        is_hard = abi == attributes.DOUBLE_ABI
        names = ["f", "d"] * is_hard + ["c"] * (flags & attributes.COMPRESSED_CODE)
        for header in self._headers:
            if header.kind == elf.ATTRIBUTES:
                names += attributes.attribute_extensions(self._table(header, 1))
        self._result.target = make_target(xlen, names, abi_named(xlen, is_hard))

    def _read_sections(self, names: bytes) -> None:
        can_debug = not any(header.flags & _COMPRESSED for header in self._headers)
        for number, header in enumerate(self._headers):
            name = self._string(names, header.name)
            is_debug = can_debug and name.startswith(".debug_") and header.kind == PROGBITS
            if number == 0 or not (header.flags & ALLOCATE or is_debug):
                continue
            kind = header.kind if header.kind in _KEPT_KINDS else PROGBITS
            alignment = self._alignment(header.alignment)
            if name == ".eh_frame":
                alignment = 4  # A gap between two objects' entries would read as the table's end.
            data = b"" if kind == NOBITS else self._table(header, 1)
            section = Section(name, kind, header.flags & _KEPT_FLAGS, alignment, data)
            section.size = header.size
            if section.size > elf.MAX_MEMORY:
                raise self._damaged(f"the section {name} claims {section.size:,} bytes")
            self._sections[number] = section
            self._result.sections.append(section)

    def _alignment(self, alignment: int) -> int:
        if alignment & alignment - 1 or alignment > _MAX_ALIGNMENT:
            raise self._damaged(f"{alignment} cannot be an alignment")
        return alignment or 1

    def _read_symbols(self) -> None:
        tables = {header.kind: header for header in self._headers}
        if elf.SYMBOL_TABLE not in tables:
            return
        header = tables[elf.SYMBOL_TABLE]
        names = self._strings(header.link)
        extended = self._table(tables[_EXTENDED_INDICES], 4) if _EXTENDED_INDICES in tables else b""
        table = self._table(header, self._class.symbol.size)
        for number, fields in enumerate(self._class.unpack_symbols(table)):
            name_offset, info, other, index, value, size = fields
            name, binding = self._string(names, name_offset), min(info >> 4, WEAK)
            symbol = Symbol(name, binding if name else LOCAL, info & 15, None, value, size)
            symbol.visibility = other & 3
            if index == _EXTENDED_INDEX:
                index = int.from_bytes(extended[4 * number : 4 * number + 4], "little")
                symbol.section = self._sections.get(index)
            elif index < elf.FIRST_RESERVED_INDEX:
                symbol.section = self._sections.get(index)
            elif index == elf.COMMON_INDEX and symbol.binding != LOCAL:
                symbol.common, symbol.value = True, self._alignment(value)
            symbol.absolute = not symbol.is_defined() and (index != 0 or symbol.binding == LOCAL)
            self._add_symbol(symbol, number)

    def _add_symbol(self, symbol: Symbol, number: int) -> None:
        key = symbol.name
        if key == "__gnu_lto_slim":
            message = "this object holds only GCC's intermediate code"
            raise file_error(self._result.name, message, "compile it without -flto")
        if symbol.common and symbol.size > elf.MAX_MEMORY:
            raise self._damaged(f"`{key}` claims {symbol.size:,} bytes")
        if symbol.kind == elf.SECTION_SYMBOL and symbol.section is not None:
            key = key or symbol.section.name
        self._names.append(key)
        if symbol.binding == LOCAL:
            if symbol.kind in (elf.SECTION_SYMBOL, _FILE_SYMBOL) or key.startswith((".L", "$")):
                symbol.name = ""
            key = f"{ANONYMOUS}{number}"
        self._keys.append(key)
        if symbol.is_defined() or key not in self._result.symbols:
            self._result.symbols[key] = symbol

    def _read_group(self, header: _Header) -> None:
        data = self._table(header, 4)
        words = [int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4)]
        if not words or header.info >= len(self._names):
            raise self._damaged("a group of sections is malformed")
        for number in words[1:]:
            if words[0] & elf.COMDAT and number in self._sections:
                self._sections[number].group = self._names[header.info]

    def _read_relocations(self, header: _Header, section: Section) -> None:
        table = self._table(header, self._class.relocation.size)
        for offset, kind, number, addend in self._class.unpack_relocations(table):
            width = addend if kind == relocations.ALIGN else relocations.WIDTHS.get(kind, 0)
            if number >= len(self._keys) or not 0 <= width <= len(section.data) - offset:
                raise self._damaged(f"a relocation of {section.name} is out of range")
            if kind not in _HINTS:
                section.relocations.append((offset, kind, self._keys[number], addend))

    def _find_pairs(self, section: Section) -> None:
        """Make each %pcrel_lo name its auipc by offset, or else a kind that no link accepts."""
        for index, (offset, kind, key, addend) in enumerate(section.relocations):
            if kind in relocations.LOWER_PC_RELATIVE:
                label = self._result.symbols[key]
                if label.section is section and (addend == 0 or label.kind == elf.SECTION_SYMBOL):
                    section.relocations[index] = (offset, kind, HERE, label.value + addend)
                else:
                    section.relocations[index] = (offset, relocations.NONE, key, addend)
