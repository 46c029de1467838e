"""Sections of data and their symbols, as directives. They are the ones that an object would get."""

import re
from typing import Final

from rvcc.elf import model as elf
from rvcc.elf import relocations
from rvcc.elf.model import ObjectFile, Section, Symbol
from rvcc.riscv.emit.text.names import quote, section_name, spell, with_addend

_FLAG_LETTERS: Final = {
    elf.ALLOCATE: "a", elf.WRITE: "w", elf.EXECUTE: "x", elf.THREAD_LOCAL: "T", elf.RETAIN: "R",
}  # fmt: skip
_VISIBILITIES: Final = {elf.HIDDEN: ".hidden", elf.PROTECTED: ".protected"}
_SECTION_KINDS: Final = {
    elf.PROGBITS: "progbits",
    elf.NOBITS: "nobits",
    elf.NOTE: "note",
    elf.INIT_ARRAY: "init_array",
    elf.FINI_ARRAY: "fini_array",
    elf.PREINIT_ARRAY: "preinit_array",
}
_SYMBOL_KINDS: Final = {elf.FUNCTION: "function", elf.DATA: "object", elf.THREAD_DATA: "tls_object"}
_DIRECTIVES: Final = {1: ".byte", 2: ".half", 4: ".word", 8: ".dword"}
_ZEROS: Final = re.compile(rb"\0{32,}")
_TEXT: Final = re.compile(rb"[\t\n -~]{2,}\0*")
_STRING_LINE: Final = 64
_NUMBERS_LINE: Final = 8


def enter(section: Section) -> list[str]:
    name = section_name(section.name)
    letters = "".join([letter for flag, letter in _FLAG_LETTERS.items() if section.flags & flag])
    kind = _SECTION_KINDS[section.kind]
    if section.group:
        line = f'\t.section\t{name}, "{letters}G", @{kind}, {spell(section.group)}, comdat'
    elif name in (".text", ".data") and not section.flags & elf.RETAIN:
        line = f"\t{name}"
    else:
        line = f'\t.section\t{name}, "{letters}", @{kind}'
    if section.flags & elf.RETAIN:  # Apart from others of its name, which lack the flag.
        line += ", unique, 1"
    bits = section.alignment.bit_length() - 1
    return ["", line, f"\t.p2align\t{bits}"] if bits else ["", line]


def describe(key: str, symbol: Symbol) -> list[str]:
    """Its binding, visibility and kind."""
    name = spell(key)
    lines = []
    # To an assembler, a name that begins with .L is always local.
    if symbol.binding != elf.LOCAL and not name.startswith(".L"):
        lines.append(f"\t{'.weak' if symbol.binding == elf.WEAK else '.globl'}\t{name}")
    if symbol.visibility in _VISIBILITIES:
        lines.append(f"\t{_VISIBILITIES[symbol.visibility]}\t{name}")
    if symbol.kind in _SYMBOL_KINDS:
        lines.append(f"\t.type\t{name}, @{_SYMBOL_KINDS[symbol.kind]}")
    return lines


def print_contents(contents: ObjectFile) -> list[str]:
    lines: list[str] = []
    labels: dict[Section, list[tuple[str, Symbol]]] = {}
    for key, symbol in contents.symbols.items():
        if symbol.section is not None:
            labels.setdefault(symbol.section, []).append((key, symbol))
        elif symbol.common:
            lines.append(f"\t.comm\t{spell(key)}, {symbol.size}, {symbol.value}")
        else:
            lines += describe(key, symbol)
    # Assemblers refuse to change a section's flags, so each name gets all that it needs at once.
    flags: dict[str, int] = {}
    for section in contents.sections:
        flags[section.name] = flags.get(section.name, 0) | section.flags & ~elf.RETAIN
    for section in contents.sections:
        section.flags |= flags[section.name]
        lines += enter(section) + print_section(section, labels.get(section, []))
    return lines


def print_section(section: Section, labels: list[tuple[str, Symbol]]) -> list[str]:
    starts: dict[int, list[str]] = {}
    for key, symbol in labels:
        is_data = symbol.name and symbol.kind != elf.FUNCTION
        sizes = [f"\t.size\t{spell(key)}, {symbol.size}"] if is_data else []
        starts.setdefault(symbol.value, []).extend(
            [*describe(key, symbol), *sizes, f"{spell(key)}:"]
        )
    fields = _fields(section)
    lines: list[str] = []
    done = 0
    for offset in sorted({*starts, *fields, section.size}):
        lines += _print_bytes(section, done, offset) + starts.get(offset, [])
        done = offset
        if offset in fields:
            width, text = fields[offset]
            lines.append(f"\t{_DIRECTIVES[width]}\t{text}")
            done += width
    return lines


def _fields(section: Section) -> dict[int, tuple[int, str]]:
    """The width and expression of each field that has relocations, by offset."""
    fields: dict[int, tuple[int, str]] = {}
    for offset, kind, key, addend in section.relocations:
        if kind == relocations.NONE:
            continue
        text = with_addend(key, addend)
        if kind in relocations.SUBTRACT.values():
            text = f"{fields[offset][1]}-{text}"
        elif kind == relocations.PCREL32:
            text += "-."
        fields[offset] = relocations.WIDTHS[kind], text
    return fields


def _print_bytes(section: Section, start: int, end: int) -> list[str]:
    held = max(start, min(end, len(section.data)))
    if held < end:
        return [*_print_bytes(section, start, held), f"\t.zero\t{end - held}"]
    width = min(section.alignment, 8)
    lines: list[str] = []
    for zeros in _ZEROS.finditer(section.data, start, end):
        first, last = elf.align(zeros.start(), width), zeros.end() & -width
        lines += [*_print_run(section.data[start:first], width), f"\t.zero\t{last - first}"]
        start = last
    return lines + _print_run(section.data[start:end], width)


def _print_run(data: bytes, width: int) -> list[str]:
    """As a string if it reads like one, or else as numbers."""
    if _TEXT.fullmatch(data) and (width == 1 or len(data) > 8):
        pieces = [data[at : at + _STRING_LINE] for at in range(0, len(data), _STRING_LINE)]
        return [f"\t.ascii\t{quote(piece)}" for piece in pieces]
    while len(data) % width:
        width //= 2
    numbers = [
        str(int.from_bytes(data[at : at + width], "little", signed=width > 1))
        for at in range(0, len(data), width)
    ]
    return [
        f"\t{_DIRECTIVES[width]}\t{', '.join(numbers[at : at + _NUMBERS_LINE])}"
        for at in range(0, len(numbers), _NUMBERS_LINE)
    ]
