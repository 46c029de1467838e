"""An executable's symbols, line table and unwind tables, each read when first needed.

These are not needed to run, so a table that is missing or damaged is simply empty.
"""

import io
import os
import struct
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from itertools import pairwise
from typing import Final, NamedTuple, TypeVar

from elftools.dwarf.callframe import FDE
from elftools.dwarf.compileunit import CompileUnit
from elftools.dwarf.die import DIE
from elftools.dwarf.dwarfinfo import DWARFInfo
from elftools.dwarf.lineprogram import LineProgram
from elftools.elf.elffile import ELFFile

from emu.core.decode import Instruction, decode
from emu.debug.entries import Function, Unit
from emu.debug.functions import find_entries
from emu.debug.own_sections import dwarf_of_ir, lists_of, read_source_lines
from emu.debug.sources import Place, Sources, printable, shortened
from emu.host import name_from_bytes
from emu.loader import EXECUTE, read_image
from emu.results import Quotable

_SYMBOLS: Final = {32: struct.Struct("<IIIBxH"), 64: struct.Struct("<IBxHQQ")}
_LOCAL_LABEL, _OBJECT, _FUNCTION = 0, 1, 2
_RESERVED_SECTIONS: Final = 0xFF00
_MAX_EXPANSION: Final = 64
_MAX_SCAN: Final = 1 << 17

T = TypeVar("T")


class Symbol(NamedTuple):
    name: str
    address: int
    size: int


def _read_all(read: Callable[[], Iterator[T]]) -> list[T]:
    try:
        return list(read())
    except Exception:  # pyelftools raises whatever damaged input leads it to.
        return []


def _containing(symbols: list[Symbol], address: int) -> Symbol | None:
    index = bisect_right(symbols, address, key=lambda symbol: symbol.address) - 1
    if index >= 0 and address < symbols[index].address + symbols[index].size:
        return symbols[index]
    return None


class DebugInfo:
    """Every address here is one in the running program."""

    def __init__(
        self,
        executable: bytes,
        sources: Mapping[str, bytes] | None = None,
        quotable: Quotable | None = None,
    ) -> None:
        self.executable = executable
        self.sources = Sources(sources, quotable)
        self._image = read_image(executable)
        self.bias = self._image.bias
        self._described: dict[int, Function | None] = {}
        self.width = self._image.width

    def function_at(self, address: int) -> Symbol | None:
        return _containing(self.functions, address)

    def name_at(self, address: int) -> str:
        function = self.function_at(address)
        return function.name if function else "??"

    def origin_at(self, address: int) -> str:
        """The function's name, and that of the one inlined there."""
        name, place = self.name_at(address), self.place_at(address)
        if function := self.described_function_at(address):
            calls = function.calls_at(address)
            return f"{calls[-1].name} (inlined into {name})" if calls else name
        # In code that went by way of assembly, only the IR can tell.
        written_in = self.sources.function_at(place) if place else ""
        # The compiler's copy of a function has a suffix.
        is_own = not written_in or name == "??" or f"{name}.".startswith(f"{written_in}.")
        return name if is_own else f"{written_in} (inlined into {name})"

    def calls_at(self, address: int) -> list[tuple[str, Place | None]]:
        """The function and line of each frame there, innermost first: all but one are inlined."""
        function = self.described_function_at(address)
        calls = function.calls_at(address)[::-1] if function else []
        names = [call.name for call in calls]
        names.append(self.name_at(address) if calls else self.origin_at(address))
        places = [self.place_at(address), *(call.place for call in calls)]
        return list(zip(names, places, strict=True))

    def described_function_at(self, address: int) -> Function | None:
        index = bisect_right(self._entries, address, key=lambda row: row[0].start) - 1
        if index < 0 or address not in self._entries[index][0]:
            return None
        if index not in self._described:
            _, unit, entry = self._entries[index]
            self._described[index] = next(
                iter(_read_all(lambda: map(unit.function, [entry]))), None
            )
        return self._described[index]

    def source_of(self, place: Place) -> tuple[Place, str] | None:
        """The line of a front end's that a line of IR was made from, with its text if any."""
        if place not in self._front_end_lines:
            return None
        source = self.sources.find_front_end(*self._front_end_lines[place], place.path)
        return source, shortened(self.sources.front_end_line(source))

    def variable_at(self, address: int) -> Symbol | None:
        return _containing(self.variables, address)

    def addresses_of(self, names: tuple[str, ...]) -> list[int]:
        return sorted({symbol.address for symbol, _ in self._symbols if symbol.name in names})

    @property
    def program_has_lines(self) -> bool:
        starts = self.addresses_of(("main",)) or [self._image.entry]
        return any(map(self.place_at, starts))

    def place_at(self, address: int) -> Place | None:
        index = bisect_right(self._lines, address, key=lambda row: row[0]) - 1
        return self._lines[index][1] if index >= 0 else None

    def rows_in(self, code: range) -> list[tuple[int, Place]]:
        first, end = (
            bisect_left(self._lines, at, key=lambda row: row[0]) for at in (code.start, code.stop)
        )
        return [(address, place) for address, place in self._lines[first:end] if place]

    def unwind_entry_at(self, address: int) -> tuple[FDE, int] | None:
        """The entry that covers `address`, and that address as the entry counts it."""
        address -= self._image.bias
        index = bisect_right(self._unwind_entries, address, key=lambda row: row[0]) - 1
        if index >= 0 and address < self._unwind_entries[index][1]:
            return self._unwind_entries[index][2], address
        return None

    def instructions(self, start: int, end: int) -> Iterator[tuple[int, Instruction]]:
        """The file's instructions from `start` up to `end`, or up to the first that is none."""
        for segment in self._image.segments:
            address = start
            while segment.address <= address < min(end, start + _MAX_SCAN):
                code = segment.contents[address - segment.address :][:4]
                word = int.from_bytes(code, "little")
                if not code or not (instruction := decode(word, self.width.xlen)):
                    break
                yield address, instruction
                address += instruction.size

    def code_of(self, symbol: Symbol) -> Iterator[tuple[int, Instruction]]:
        """As `instructions`, but it skips whatever is not one."""
        address, end = symbol.address, symbol.address + min(symbol.size, _MAX_SCAN)
        while address < end:
            run = list(self.instructions(address, end))
            yield from run
            address += sum(instruction.size for _, instruction in run) or 2

    @cached_property
    def variables(self) -> list[Symbol]:
        return [symbol for symbol, kind in self._symbols if kind & 15 == _OBJECT and symbol.size]

    @cached_property
    def functions(self) -> list[Symbol]:
        """Hand-written assembly has labels with no size, of which most only head a block."""
        code = [segment for segment in self._image.segments if segment.permissions & EXECUTE]
        sized = [symbol for symbol, kind in self._symbols if kind & 15 == _FUNCTION and symbol.size]
        labels = {
            symbol.address: (symbol, kind)
            for symbol, kind in self._symbols
            if kind & 15 != _OBJECT
            and any(0 <= symbol.address - segment.address < segment.size for segment in code)
            and not _containing(sized, symbol.address)
        }
        ends = {segment.address + segment.size for segment in code}
        borders = sorted({*labels, *(symbol.address for symbol in sized), *ends})

        def end_of(address: int) -> int:
            return borders[bisect_right(borders, address)]

        instructions = {
            address: instruction
            for start in labels
            for address, instruction in self.code_of(Symbol("", start, end_of(start) - start))
        }
        known = {self._image.entry, *(symbol.address for symbol in sized)}
        known.update(symbol.address for symbol, kind in self._symbols if kind != _LOCAL_LABEL)
        entries = find_entries(instructions, sorted(labels), known)
        # A label that follows sized code, or none at all, cannot be a block of anything.
        entries.update(at for before, at in pairwise([0, *borders]) if before not in labels)
        borders = [at for at in borders if at not in labels or at in entries or at in ends]
        unsized = [
            symbol._replace(size=end_of(address) - address)
            for address, (symbol, _) in labels.items()
            if address in entries
        ]
        return sorted(sized + unsized, key=lambda symbol: symbol.address)

    @cached_property
    def _symbols(self) -> list[tuple[Symbol, int]]:
        """With their st_info, by address. The best alias sorts last, so lookups find it.

        That is the plainest of those that are not local labels, or else the first of those.
        """

        def rank(entry: tuple[Symbol, int]) -> tuple[int, bool, int]:
            (name, address, _), kind = entry
            return address, kind != _LOCAL_LABEL, -len(name) * (kind != _LOCAL_LABEL)

        return sorted(_read_all(self._read_symbols), key=rank, reverse=True)[::-1]

    @cached_property
    def _lines(self) -> list[tuple[int, Place | None]]:
        # One sequence may end exactly where another starts, and the start must then win.
        rows = sorted(_read_all(self._read_lines), key=lambda row: row[:2])
        return [(address, place) for address, _, place in rows]

    @cached_property
    def _entries(self) -> list[tuple[range, Unit, DIE]]:
        return sorted(_read_all(self._read_entries), key=lambda row: row[0].start)

    @cached_property
    def _front_end_lines(self) -> dict[Place, tuple[Place, str]]:
        return dict(_read_all(lambda: read_source_lines(self._file)))

    @cached_property
    def _unwind_entries(self) -> list[tuple[int, int, FDE]]:
        return sorted(_read_all(self._read_unwind_entries), key=lambda row: row[0])

    @cached_property
    def _file(self) -> ELFFile:
        file = ELFFile(io.BytesIO(self.executable))
        for section in file.iter_sections():
            is_read = section["sh_type"] != "SHT_NOBITS" or "bss" not in section.name
            if is_read and section.data_size > _MAX_EXPANSION * len(self.executable):
                raise ValueError("a section claims a size that the file cannot hold")
        return file

    @cached_property
    def _dwarf(self) -> DWARFInfo:
        # Links name other files of the host, which an executable must not make us open.
        return self._file.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)

    def _units(self) -> Iterator[CompileUnit]:
        """With -gsource, a function has two. The one for its IR comes first."""
        if (dwarf := dwarf_of_ir(self._file)) is not None:
            yield from dwarf.iter_CUs()
        yield from self._dwarf.iter_CUs()

    def _read_entries(self) -> Iterator[tuple[range, Unit, DIE]]:
        lists = cache(lists_of)
        seen = {self.bias}  # Address 0 is a linker's mark for discarded code.
        for unit in self._units():
            top, program = unit.get_top_DIE(), unit.dwarfinfo.line_program_for_CU(unit)
            producer = top.attributes.get("DW_AT_producer")
            if program and producer and producer.value == b"rvcc" and unit["version"] == 5:
                reader = Unit(_paths(unit, program), self.bias, lists(unit.dwarfinfo))
                for entry in top.iter_children():
                    if (
                        entry.tag == "DW_TAG_subprogram"
                        and (code := reader.code_of(entry)).start not in seen
                    ):
                        seen.add(code.start)
                        yield code, reader, entry

    def _read_symbols(self) -> Iterator[tuple[Symbol, int]]:
        is_elf32 = self.width.xlen == 32
        for table in self._file.iter_sections("SHT_SYMTAB"):
            names = self._file.get_section(table["sh_link"]).data()
            # pyelftools would take a fifth of a second to parse glibc's symbols one by one.
            for start, *rest in _SYMBOLS[self.width.xlen].iter_unpack(table.data()):
                # ELF32 has the two halves the other way round.
                kind, section, address, size = rest[2:] + rest[:2] if is_elf32 else rest
                name = names[start : names.index(b"\0", start)].decode(errors="replace")
                is_marker = kind == _LOCAL_LABEL and name.startswith(("$", ".L"))
                is_placed = 0 < section < _RESERVED_SECTIONS and kind & 15 <= _FUNCTION
                if name and is_placed and not is_marker:
                    yield Symbol(printable(name), address + self._image.bias, size), kind

    def _read_lines(self) -> Iterator[tuple[int, bool, Place | None]]:
        seen = {0}  # A linker's mark for discarded code.
        for unit in self._units():
            program = unit.dwarfinfo.line_program_for_CU(unit)
            if program is None:
                continue
            paths = _paths(unit, program)
            discarded = None
            for entry in program.get_entries():
                if (row := entry.state) is None:
                    continue
                if discarded is None:
                    discarded = row.address in seen
                    seen.update([] if row.end_sequence else [row.address])
                if not discarded:
                    has_line = row.line > 0 and row.file in paths and not row.end_sequence
                    place = Place(paths[row.file], row.line) if has_line else None
                    yield row.address + self._image.bias, not row.end_sequence, place
                if row.end_sequence:
                    discarded = None

    def _read_unwind_entries(self) -> Iterator[tuple[int, int, FDE]]:
        dwarf = self._dwarf
        entries = dwarf.EH_CFI_entries() if dwarf.has_EH_CFI() else []
        for entry in entries + (dwarf.CFI_entries() if dwarf.has_CFI() else []):
            if isinstance(entry, FDE):
                start = entry["initial_location"]
                yield start, start + entry["address_range"], entry


def _paths(unit: CompileUnit, program: LineProgram) -> dict[int, str]:
    """The files of a line table by number. DWARF 5 counts files and folders from 0, not 1."""
    first = 0 if program["version"] >= 5 else 1
    home = unit.get_top_DIE().attributes.get("DW_AT_comp_dir")
    folders = dict(enumerate(program["include_directory"], first))
    return {
        number: name_from_bytes(
            os.path.join(home.value if home else b"", folders.get(file.dir_index, b""), file.name)
        )
        for number, file in enumerate(program["file_entry"], first)
    }
