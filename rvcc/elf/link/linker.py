"""The static linker: symbol resolution, garbage collection of sections, layout and relocation."""

from typing import Final

from rvcc.debuginfo.dwarf import debug_tables
from rvcc.debuginfo.unwind import unwind_table
from rvcc.diagnostics.errors import CompileError
from rvcc.elf import format as elf
from rvcc.elf import model, relocations
from rvcc.elf.archive import Archive
from rvcc.elf.format import OutputSection, SymbolTable, link_error
from rvcc.elf.image import Image
from rvcc.elf.link import resolve
from rvcc.elf.link.compatible import common_target
from rvcc.elf.link.section_layout import Layout
from rvcc.elf.model import (
    ALLOCATE,
    EXECUTE,
    GLOBAL,
    HERE,
    LOCAL,
    PROGBITS,
    UNTYPED,
    WEAK,
    WRITE,
    ObjectFile,
    Section,
    Symbol,
)
from rvcc.elf.veneers import add_veneers

_LIMITS: Final = "code and all data but the largest array of zeros must fit in 2 GiB"


def link(objects: list[ObjectFile], archives: list[Archive], strip: bool) -> Image:
    """A static executable. With `strip` it has no symbols, line table or unwind information."""
    selection = resolve.Selection([resolve.ENTRY], [], objects, archives)
    return _Linker(selection.objects(), strip).link()


def _describes_code(section: Section) -> bool:
    """Such a section refers to all its object's functions, and keeps none of them."""
    return not section.flags & ALLOCATE or section.name == ".eh_frame"


def _is_root(section: Section) -> bool:
    if section.kind in (model.INIT_ARRAY, model.FINI_ARRAY, model.PREINIT_ARRAY):
        return True
    return bool(section.flags & model.RETAIN)


class _Linker:
    def __init__(self, objects: list[ObjectFile], strip: bool) -> None:
        self._strip = strip
        self._target = common_target(objects)
        self._class = elf.CLASSES[self._target.xlen]
        self._synthetic = ObjectFile("the linker's own sections", self._target)
        self._objects = [*objects, self._synthetic]
        self._discarded = resolve.discarded_sections(objects)
        self._globals = resolve.choose_definitions(objects, self._discarded)
        self._allocate_commons()
        self._owners = {section: it for it in self._objects for section in it.sections}
        self._live: set[Section] = set()
        self._pending: list[Section] = []
        self._nothing = Symbol("", WEAK, UNTYPED, None, 0, 0)
        # The offset in the global offset table of each symbol's address, or of its offset from tp.
        self._got_entries: dict[tuple[Symbol, bool], int] = {}
        self._got = Section(".rodata", PROGBITS, ALLOCATE, self._class.word, b"")
        self._thread_pointer = 0

    def link(self) -> Image:
        entry = self._find(self._synthetic, resolve.ENTRY)
        self._mark_live(entry.section)
        self._collect_garbage()
        if not self._strip:
            self._describe()
        if self._got_entries:
            self._got.size = self._class.word * len(self._got_entries)
            self._add_section(self._got, self._synthetic)
        layout = Layout([section for section in self._owners if section in self._live], self._class)
        self._place(layout)
        for output in layout.outputs:
            self._fill(output)
        outputs = [*layout.outputs, elf.attributes_section(self._target)]
        if not self._strip:
            outputs += self._symbol_table().to_outputs(len(outputs) + 1)
        segments = layout.program_headers()
        return elf.build_file(self._target, elf.EXECUTABLE, entry.address(), segments, outputs)

    def _allocate_commons(self) -> None:
        for name, common in self._globals.items():
            if common.common:
                section = model.zeros(".bss", ALLOCATE | WRITE, common.value, common.size)
                symbol = Symbol(name, GLOBAL, model.DATA, section, 0, common.size)
                self._synthetic.sections.append(section)
                self._synthetic.symbols[name] = self._globals[name] = symbol

    def _find(self, owner: ObjectFile, key: str) -> Symbol:
        own = owner.symbols.get(key)
        if own is not None and own.binding == LOCAL:
            return own
        symbol = self._globals.get(key) or self._define(key)
        if symbol is not None:
            return symbol
        if own is not None and (own.binding == WEAK or own.is_defined()):
            return self._nothing
        user = "" if owner is self._synthetic else f" by {owner.name}"
        raise link_error(f"undefined symbol: `{key}` is used{user}, but nothing defines it")

    def _define(self, name: str) -> Symbol | None:
        """One of the linker's own names; `_place` gives it its value."""
        if not resolve.is_linker_name(name):
            return None
        boundary = resolve.boundary_of(name)
        if boundary is not None and boundary[0].isidentifier():
            # A user's section, whose contents are reached by walking from boundary to boundary.
            members = [each for each in self._owners if each.name == boundary[0]]
            if not members:
                return None
            for section in members:
                self._mark_live(section)
        symbol = Symbol(name, GLOBAL, UNTYPED, None, 0, 0)
        symbol.absolute = True
        self._synthetic.symbols[name] = self._globals[name] = symbol
        return symbol

    def _mark_live(self, section: Section | None) -> None:
        if section is not None and section not in self._live and section not in self._discarded:
            self._live.add(section)
            self._pending.append(section)

    def _collect_garbage(self) -> None:
        for section in self._owners:
            if _describes_code(section):
                if not self._strip:
                    self._mark_live(section)
            elif _is_root(section):
                self._mark_live(section)
        while self._pending:
            section = self._pending.pop()
            if section.flags & ALLOCATE:
                self._follow(section, self._owners[section])

    def _follow(self, section: Section, owner: ObjectFile) -> None:
        keeps_code = not _describes_code(section)
        for _, kind, key, _ in section.relocations:
            if key == HERE:
                continue
            symbol = self._find(owner, key)
            target = symbol.section
            if target is not None and (keeps_code or not target.flags & EXECUTE):
                self._mark_live(target)
            if kind in relocations.THROUGH_TABLE:
                entry = symbol, kind == relocations.TLS_GOT_HI20
                self._got_entries.setdefault(entry, self._class.word * len(self._got_entries))
            if symbol.kind == model.INDIRECT_FUNCTION:
                message = f"{owner.name} uses the indirect function `{symbol.name}`"
                raise link_error(message + ", which rvcc's linker does not support")
        procedure = section.procedure
        if procedure is not None and procedure.personality and not self._strip:
            self._mark_live(owner.symbols[procedure.personality].section)
            self._mark_live(owner.symbols[procedure.exception_table].section)

    def _describe(self) -> None:
        """Make the tables for the functions that came straight from the compiler."""
        for source in list(self._objects):
            kept = [each for each in source.sections if each in self._live]
            lines = debug_tables(source, kept)
            for made in (unwind_table(source, kept), lines):
                made.name = source.name
                self._objects.append(made)
                for section in made.sections:
                    self._add_section(section, made)
        terminator = Section(".eh_frame", PROGBITS, ALLOCATE, 4, bytes(4))
        self._add_section(terminator, self._synthetic)

    def _add_section(self, section: Section, owner: ObjectFile) -> None:
        self._owners[section] = owner
        self._live.add(section)

    def _place(self, layout: Layout) -> None:
        for section in self._owners:
            section.output = 0  # An earlier link may have placed it.
        code = [output for output in layout.outputs if output.flags & EXECUTE]
        layout.place()
        while code and code[-1].address + code[-1].size >= relocations.JUMP_REACH:
            if not sum(
                [self._add_veneers(section) for output in code for section in output.inputs]
            ):
                break
            layout.place()
        self._thread_pointer = layout.thread_pointer()
        for name, symbol in self._synthetic.symbols.items():
            if symbol.absolute:
                symbol.value = _linker_value(name, layout)
        words = [
            (symbol.address() - (self._thread_pointer if is_offset else 0)) & self._class.mask
            for symbol, is_offset in self._got_entries
        ]
        self._got.data = b"".join([word.to_bytes(self._class.word, "little") for word in words])

    def _add_veneers(self, section: Section) -> bool:
        def address_of(key: str) -> int | None:
            symbol = self._find(self._owners[section], key)
            return None if symbol.section is section else symbol.address()

        return add_veneers(section, address_of, self._target)

    def _fill(self, output: OutputSection) -> None:
        for section in output.inputs:
            output.put(section, self._relocated(section) if section.relocations else section.data)

    def _relocated(self, section: Section) -> bytes:
        data = bytearray(section.data)
        owner = self._owners[section]
        distances: dict[int, int] = {}  # What each auipc and its partners must add up to.
        for offset, kind, key, addend in section.relocations:
            if kind in relocations.LOWER_PC_RELATIVE or kind == relocations.NONE:
                continue
            if kind not in relocations.WIDTHS:
                raise self._error(section, offset, f"has relocation {kind}, which rvcc lacks")
            value = self._value(section, owner, kind, key) + addend
            if kind in relocations.PC_RELATIVE:
                value = distances[offset] = value - section.address - offset
            fits = relocations.patch(data, offset, kind, value)
            if not (fits or (self._class.xlen == 32 and kind in relocations.WHOLE_WORD)):
                name = "" if key == HERE else self._find(owner, key).name
                target = f"`{name}`" if name else "its target"
                raise self._error(section, offset, f"cannot reach {target}", _LIMITS)
        for offset, kind, _, upper in section.relocations:
            if kind in relocations.LOWER_PC_RELATIVE:
                if upper not in distances:
                    raise self._error(section, offset, "has a %pcrel_lo with no %pcrel_hi")
                relocations.patch(data, offset, kind, distances[upper])
        return bytes(data)

    def _value(self, section: Section, owner: ObjectFile, kind: int, key: str) -> int:
        if key == HERE:
            return section.address
        if not section.flags & ALLOCATE and key not in owner.symbols and key not in self._globals:
            return 0
        symbol = self._find(owner, key)
        if kind in relocations.THROUGH_TABLE:
            entry = self._got_entries.get((symbol, kind == relocations.TLS_GOT_HI20), 0)
            return self._got.address + entry
        if kind in relocations.THREAD_RELATIVE:
            return symbol.address() - self._thread_pointer
        if kind in (relocations.THREAD_WORD, relocations.THREAD_DOUBLEWORD):
            return symbol.address() - self._thread_pointer - relocations.THREAD_BIAS
        return symbol.address()

    def _error(self, section: Section, offset: int, problem: str, help: str = "") -> CompileError:
        function = section.procedure.name if section.procedure else ""
        place = f"`{function}`" if function else section.name
        owner = self._owners[section].name
        return link_error(f"{owner}: the code or data at {place}+{offset:#x} {problem}", help)

    def _symbol_table(self) -> SymbolTable:
        symbols = [
            symbol
            for source in self._objects
            for symbol in source.symbols.values()
            if symbol.binding == LOCAL and symbol.name
        ]
        table = SymbolTable(self._class)
        for symbol in symbols + list(self._globals.values()):
            if symbol.absolute or symbol.section in self._live:
                base = self._thread_pointer if symbol.kind == model.THREAD_DATA else 0
                table.add(symbol, symbol.address() - base)
        return table


def _linker_value(name: str, layout: Layout) -> int:
    boundary = resolve.boundary_of(name)
    if boundary is None:
        is_global = name == resolve.GLOBAL_POINTER
        return layout.global_pointer() if is_global else layout.thread_pointer()
    section, is_end = boundary
    output = layout.by_name.get(section)
    return 0 if output is None else output.address + (output.size if is_end else 0)
