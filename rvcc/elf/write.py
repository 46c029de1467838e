"""Write a relocatable object that any RISC-V linker accepts.

No relocation is marked for relaxation, so a linker moves nothing within our sections. That is
why branches, line programs and frame descriptions need no relocations of their own.
"""

from struct import pack
from typing import Final

from rvcc.debuginfo.dwarf import debug_tables
from rvcc.debuginfo.unwind import unwind_table
from rvcc.elf import format as elf
from rvcc.elf.format import OutputSection, SymbolTable
from rvcc.elf.image import Image
from rvcc.elf.model import (
    EXECUTE,
    GLOBAL,
    HERE,
    LOCAL,
    PROGBITS,
    RETAIN,
    UNTYPED,
    ObjectFile,
    Section,
    Symbol,
)
from rvcc.elf.relocations import JUMP_REACH, NONE
from rvcc.elf.veneers import add_veneers

_LABEL_NAME: Final = ".L0 "  # What GNU as calls the labels that it makes; tools hide them.
_MAX_GROUPED: Final = 20_000  # With a group and relocations each, these use up ELF's numbers.


def write_object(source: ObjectFile) -> Image:
    whole = ObjectFile("", source.target)
    whole.absorb(source)
    whole.absorb(unwind_table(source, source.sections))
    whole.absorb(debug_tables(source, source.sections))
    return _Writer(whole).write()


class _Writer:
    def __init__(self, source: ObjectFile) -> None:
        self._source = source
        self._outputs: list[OutputSection] = []
        self._contents: list[OutputSection] = []
        self._groups: dict[str, tuple[OutputSection, list[OutputSection]]] = {}
        self._class = elf.CLASSES[source.target.xlen]
        self._table = SymbolTable(self._class)
        self._indices: dict[str, int] = {}  # In the table, by key.
        self._labels: dict[tuple[int, int], int] = {}  # Likewise, by section number and offset.
        self._signatures: dict[str, int] = {}  # Likewise, for groups that no symbol names.

    def write(self) -> Image:
        self._gather()
        for output in self._contents:
            self._place(output)
            for section in output.inputs:
                output.put(section, section.data)
        self._add_locals()
        self._add_globals()
        for output in self._contents:
            self._add_relocations(output)
        self._add(OutputSection(".note.GNU-stack", PROGBITS, 0, 1, b""))
        self._add(elf.attributes_section(self._source.target))
        table_number = len(self._outputs) + 1
        for output in self._outputs:
            if output.kind in (elf.RELOCATIONS, elf.GROUP):
                output.link = table_number
        for signature, (group, members) in self._groups.items():
            numbers = [elf.COMDAT] + [member.number for member in members]
            group.chunks = [(0, pack(f"<{len(numbers)}I", *numbers))]
            group.size, group.entry_size = 4 * len(numbers), 4
            group.info = self._signatures.get(signature) or self._indices[signature]
            for member in members:
                member.flags |= elf.IN_GROUP
        outputs = self._outputs + self._table.to_outputs(table_number)
        return elf.build_file(self._source.target, elf.RELOCATABLE, 0, [], outputs)

    def _add(self, output: OutputSection, group: str = "") -> OutputSection:
        if group in self._groups:
            self._groups[group][1].append(output)
        self._outputs.append(output)
        output.number = len(self._outputs)
        return output

    def _gather(self) -> None:
        """Join the sections that share a name and a group, and are alike in being retained."""
        sections = self._source.sections
        grouped = [section for section in sections if section.group]
        # Without groups a linker keeps duplicates, and weak binding still picks one of them.
        for section in grouped if len(grouped) <= _MAX_GROUPED else []:
            if section.group not in self._groups:
                self._groups[section.group] = (
                    self._add(OutputSection(".group", elf.GROUP, 0, 4, b"")),
                    [],
                )
        by_name: dict[tuple[str, str, int], OutputSection] = {}
        for section in sections:
            group = section.group if self._groups else ""
            key = section.name, group, section.flags & RETAIN
            output = by_name.get(key)
            if output is None:
                output = self._add(OutputSection(section.name, section.kind, 0, 1, b""), group)
                by_name[key] = output
                self._contents.append(output)
            output.add(section)

    def _place(self, output: OutputSection) -> None:
        def address_of(key: str) -> int | None:
            symbol = self._source.symbols.get(key)
            if symbol is None or symbol.section is None or symbol.section not in inputs:
                return None
            return symbol.address()

        output.place(0)
        if output.flags & EXECUTE and output.size >= JUMP_REACH:
            inputs, target = set(output.inputs), self._source.target
            while sum([add_veneers(section, address_of, target) for section in output.inputs]):
                output.place(0)

    def _add_locals(self) -> None:
        table, symbols = self._table, self._source.symbols
        for key, symbol in symbols.items():
            if symbol.binding != LOCAL:
                continue
            if symbol.name or symbol.section is None:
                self._indices[key] = table.add(symbol, symbol.address())
            else:
                self._indices[key] = self._label_at(symbol.section, symbol.value)
        for signature, (group, _) in self._groups.items():
            if signature not in symbols or not symbols[signature].is_defined():
                self._signatures[signature] = table.add_local(signature, group.number, 0)
        for section in self._source.sections:
            for _, _, key, addend in section.relocations:
                if key == HERE:
                    self._label_at(section, addend)

    def _label_at(self, section: Section, offset: int) -> int:
        """A label, and not a section's symbol with an addend, stays right even after `ld -r` has
        put other code, which will be shortened, in front of ours.
        """
        place = section.output, section.address + offset
        index = self._labels.get(place)
        if index is None:
            index = self._labels[place] = self._table.add_local(_LABEL_NAME, place[0], place[1])
        return index

    def _add_globals(self) -> None:
        for key, symbol in self._source.symbols.items():
            if symbol.binding != LOCAL and symbol.is_defined():
                value = symbol.value if symbol.common else symbol.address()
                self._indices[key] = self._table.add(symbol, value)

    def _add_relocations(self, output: OutputSection) -> None:
        entries: list[bytes] = []
        form = self._class
        for section in output.inputs:
            for offset, kind, key, addend in section.relocations:
                if kind == NONE:  # Tied sections have been joined.
                    continue
                index = self._index_of(key) if key else self._label_at(section, addend)
                place = section.address + offset
                entries.append(form.pack_relocation(place, kind, index, addend if key else 0))
        if entries:
            name, data = ".rela" + output.name, b"".join(entries)
            table = OutputSection(name, elf.RELOCATIONS, elf.INFO_LINK, form.word, data)
            table.info, table.entry_size = output.number, form.relocation.size
            self._add(table, output.inputs[0].group)

    def _index_of(self, key: str) -> int:
        """An undefined symbol enters the table when something first refers to it."""
        index = self._indices.get(key)
        if index is None:
            symbol = self._source.symbols.get(key) or Symbol(key, GLOBAL, UNTYPED, None, 0, 0)
            index = self._indices[key] = self._table.add(symbol, 0)
        return index
