"""Where the sections of an executable go, in memory and in the file.

    headers, code | constants, window | gp: window | data, thread-locals, zeros

Each bar is a page boundary at which permissions may change. All that code addresses directly
lies below 2 GiB; the largest arrays of zeros come last, and may reach beyond.
"""

from typing import Final

from rvcc.elf import model
from rvcc.elf.format import (
    MAX_CONTENTS,
    MAX_MEMORY,
    ElfClass,
    OutputSection,
    link_error,
)
from rvcc.elf.model import (
    ALLOCATE,
    EXECUTE,
    NOBITS,
    PROGBITS,
    THREAD_LOCAL,
    WINDOW_CONSTANTS,
    WINDOW_DATA,
    WINDOW_ZEROS,
    WRITE,
    Section,
    align,
    is_within,
)

BASE: Final = 0x10000  # Lower addresses stay unmapped, to catch null pointers.
PAGE: Final = 0x1000
_LARGE: Final = 1 << 16

_LOAD: Final = 1
_THREAD_LOCALS: Final = 7
_STACK: Final = 0x6474_E551
_MAY_RUN: Final = 1
_MAY_WRITE: Final = 2
_MAY_READ: Final = 4

# The usual output sections in order, with their kinds and flags. An orphan follows the first of
# these that has their permissions.
_STANDARD: Final = {
    ".text": (PROGBITS, ALLOCATE | EXECUTE),
    ".rodata": (PROGBITS, ALLOCATE),
    ".eh_frame": (PROGBITS, ALLOCATE),
    ".init_array": (model.INIT_ARRAY, ALLOCATE),
    ".fini_array": (model.FINI_ARRAY, ALLOCATE),
    WINDOW_CONSTANTS: (PROGBITS, ALLOCATE),
    WINDOW_DATA: (PROGBITS, ALLOCATE | WRITE),
    WINDOW_ZEROS: (NOBITS, ALLOCATE | WRITE),
    ".data": (PROGBITS, ALLOCATE | WRITE),
    ".tdata": (PROGBITS, ALLOCATE | WRITE | THREAD_LOCAL),
    ".tbss": (NOBITS, ALLOCATE | WRITE | THREAD_LOCAL),
    ".bss": (NOBITS, ALLOCATE | WRITE),
}
_FAMILIES: Final = (
    ".text",
    ".rodata",
    ".srodata",
    ".gcc_except_table",
    ".data",
    ".sdata",
    ".bss",
    ".sbss",
)
_LAST_PRIORITY: Final = 1 << 16


def _output_name(section: Section) -> str:
    flags = section.flags
    if section.kind in (model.INIT_ARRAY, model.PREINIT_ARRAY):
        return ".init_array"
    if section.kind == model.FINI_ARRAY:
        return ".fini_array"
    if flags & THREAD_LOCAL:
        return ".tbss" if section.kind == NOBITS else ".tdata"
    if not section.name.startswith(_FAMILIES):
        return section.name
    if flags & EXECUTE:
        return ".text"
    if section.kind == NOBITS:
        return ".bss"
    return ".data" if flags & WRITE and not is_within(section.name, ".data.rel.ro") else ".rodata"


def _priority(section: Section) -> int:
    if section.kind == model.PREINIT_ARRAY:
        return -1
    suffix = section.name.rpartition(".")[2][:10]
    return int(suffix) if suffix.isascii() and suffix.isdigit() else _LAST_PRIORITY


def _permissions(output: OutputSection) -> int:
    flags = output.flags
    return _MAY_READ | (_MAY_WRITE if flags & WRITE else 0) | (_MAY_RUN if flags & EXECUTE else 0)


class Layout:
    """The outputs that `sections` make up. `place` gives them addresses, as often as asked."""

    def __init__(self, sections: list[Section], elf_class: ElfClass) -> None:
        self._class = elf_class
        self.by_name = {
            name: OutputSection(name.lstrip(model.ANONYMOUS), kind, flags, 1, b"")
            for name, (kind, flags) in _STANDARD.items()
        }
        unloaded: dict[str, OutputSection] = {}
        for section in sections:
            name = _output_name(section) if section.flags & ALLOCATE else section.name
            table = self.by_name if section.flags & ALLOCATE else unloaded
            if name not in table:
                table[name] = OutputSection(name, section.kind, 0, 1, b"")
            table[name].add(section)
        self._arrange()
        self._loaded = self._in_order()
        self._unloaded = list(unloaded.values())
        self.outputs = [output for output in self._loaded if output.inputs] + self._unloaded
        for number, output in enumerate(self.outputs, 1):
            output.number = number
        self._segments = self._divide()

    def _arrange(self) -> None:
        outputs = self.by_name
        for name, (_, flags) in _STANDARD.items():
            outputs[name].flags = flags
        outputs[".init_array"].inputs.sort(key=_priority)
        outputs[".fini_array"].inputs.sort(key=_priority)
        outputs[".bss"].inputs.sort(key=lambda section: max(section.size, _LARGE))
        # Offsets from tp keep their alignment only if the whole block has the strictest.
        first = outputs[".tdata"]
        first.alignment = max(first.alignment, outputs[".tbss"].alignment)

    def _in_order(self) -> list[OutputSection]:
        orphans: dict[str, list[OutputSection]] = {}
        for name, output in self.by_name.items():
            if name not in _STANDARD:
                flags = output.flags
                leader = ".data" if flags & WRITE else ".text" if flags & EXECUTE else ".rodata"
                orphans.setdefault(leader, []).append(output)
        ordered: list[OutputSection] = []
        for name in _STANDARD:
            ordered += [self.by_name[name], *orphans.get(name, [])]
        return ordered

    def _divide(self) -> list[list[OutputSection]]:
        """Runs of outputs that can share a segment. An empty output joins whichever is open."""
        segments = [[self._loaded[0]]]
        last = self._loaded[0]
        for output in self._loaded[1:]:
            if output.inputs:
                follows_zeros = last.kind == NOBITS and output.kind != NOBITS
                if follows_zeros or _permissions(output) != _permissions(last):
                    segments.append([])
                last = output
            segments[-1].append(output)
        return segments

    def place(self) -> None:
        form = self._class
        offset = form.file_header.size + (len(self._segments) + 2) * form.program_header.size
        address = BASE + offset
        for segment in self._segments:
            if segment is not self._segments[0]:
                address = align(address, PAGE) + offset % PAGE
            shift = address - offset
            for output in segment:
                address = align(address, output.alignment)
                if output is self.by_name[WINDOW_CONSTANTS] and output.inputs:
                    size = output.inputs[0].size
                    address = align(address + size, PAGE) - size
                output.place(address)
                output.offset = address - shift
                address += output.size
                if output.inputs and output.kind != NOBITS:
                    offset = address - shift
        if offset > MAX_CONTENTS or address > min(MAX_MEMORY, form.mask):
            raise link_error(f"the program is too large: it needs {address - BASE:,} bytes")
        for output in self._unloaded:
            output.place(0)

    def global_pointer(self) -> int:
        return self.by_name[WINDOW_DATA].address

    def thread_pointer(self) -> int:
        first = self.by_name[".tdata"]
        return first.address if first.inputs else self.by_name[".tbss"].address

    def program_headers(self) -> list[bytes]:
        headers = []
        for segment in self._segments:
            first = segment[0]
            before = first.offset if segment is self._segments[0] else 0
            used = [output for output in segment if output.inputs or output is first]
            headers.append(self._header(_LOAD, used, before, PAGE))
        thread_locals = [self.by_name[name] for name in (".tdata", ".tbss")]
        if used := [output for output in thread_locals if output.inputs]:
            headers.append(self._header(_THREAD_LOCALS, used, 0, used[0].alignment))
        return [*headers, self._class.pack_segment(_STACK, _MAY_READ | _MAY_WRITE, [0] * 5, 16)]

    def _header(
        self, kind: int, outputs: list[OutputSection], before: int, alignment: int
    ) -> bytes:
        """The segment starts `before` bytes ahead of its first output."""
        first, last = outputs[0], outputs[-1]
        start = first.address - before
        ends = [it.address + it.size for it in outputs if it.kind != NOBITS]
        stored = max([start, *ends]) - start
        offset = first.offset - before if stored else start % PAGE
        place = [offset, start, start, stored, last.address + last.size - start]
        return self._class.pack_segment(kind, _permissions(first), place, alignment)
