"""The sections and symbols of a module's data, and of each function's literals and tables."""

from bisect import bisect_right
from typing import Final

from rvcc.elf import model as elf
from rvcc.elf import relocations
from rvcc.elf.model import (
    ALLOCATE,
    ANONYMOUS,
    EXECUTE,
    PROGBITS,
    THREAD_LOCAL,
    WRITE,
    ObjectFile,
    Section,
    is_within,
    zeros,
)
from rvcc.ir import module as ir
from rvcc.riscv.mir.machine import JumpTable, Literal, Window
from rvcc.riscv.registers import register_file

RELOCATED_CONSTANTS: Final = ".data.rel.ro"
"""Addresses that a position-independent executable fills in as it starts."""

_DEFAULT_PRIORITY: Final = 65535
# Making a constant read-only is not worth this many zeros in the file.
_MAX_STORED_ZEROS: Final = 1 << 20
_MAX_HELD_ZEROS: Final = 1 << 12  # In a row, in memory while compiling.


def group_of(symbol: ir.Symbol) -> str:
    """An internal symbol stays out of its comdat: inlining may have made other code use it."""
    return "" if symbol.linkage == ir.INTERNAL else symbol.comdat


def elf_symbol(symbol: ir.Symbol, kind: int, section: Section | None, size: int) -> elf.Symbol:
    if symbol.linkage == ir.INTERNAL:
        binding = elf.LOCAL
    else:
        binding = elf.WEAK if symbol.linkage in (ir.WEAK, ir.ONE_OF_MANY) else elf.GLOBAL
    kind = elf.THREAD_DATA if symbol.thread_local else kind
    result = elf.Symbol(symbol.name, binding, kind, section, 0, size)
    if symbol.traits & ir.HIDDEN and binding != elf.LOCAL:
        result.visibility = elf.HIDDEN
    elif symbol.traits & ir.PROTECTED and binding != elf.LOCAL:
        result.visibility = elf.PROTECTED
    return result


def aliased_place(alias: ir.Symbol) -> tuple[ir.Symbol, int]:
    """The symbol at the end of a chain of aliases, and the offset from it."""
    target, offset = alias, 0
    while target.alias_of is not None:
        offset += target.imm
        target = target.alias_of
    return target, offset


def _retention(symbol: ir.Symbol) -> int:
    return elf.RETAIN if symbol.traits & ir.RETAINED else 0


def code_section(function: ir.Function) -> Section:
    """With a preamble, the alignment applies to the preamble."""
    symbol = function.symbol
    least = elf.code_alignment(function.target)
    alignment = max(function.align, least) if function.preamble is None else least
    flags = ALLOCATE | EXECUTE | _retention(symbol)
    section = Section(symbol.section or ".text", PROGBITS, flags, alignment, b"")
    section.group = group_of(symbol)
    return section


def preamble_section(function: ir.Function, data: ir.Data, code: Section) -> tuple[Section, int]:
    """What must be placed just before `code`, and where in it the function is entered."""
    padding = -data.size % code.alignment
    alignment, contents = max(data.align, code.alignment), bytes(padding) + _contents(data)
    section = Section(code.name, PROGBITS, code.flags, alignment, contents)
    section.group = code.group
    _add_pointers(section, padding, data.pointers)
    return section, padding + function.prefix_size


def tie(result: ObjectFile, key: str, first: Section, second: Section) -> None:
    """A linker that keeps the first must keep the second."""
    result.add_label(ANONYMOUS + key, second)
    first.relocations.append((0, relocations.NONE, ANONYMOUS + key, 0))


def add_variable(result: ObjectFile, symbol: ir.Symbol, data: ir.Data) -> None:
    if symbol.linkage == ir.COMMON and not (symbol.thread_local or symbol.section):
        common = result.symbols[symbol.name] = elf_symbol(symbol, elf.DATA, None, data.size)
        common.common, common.value = True, data.align
        return
    is_zero = _is_zero(data)
    name = symbol.section or _section_name(symbol, data, is_zero)
    kind, flags = elf.section_kind(name), ALLOCATE | _retention(symbol)
    if symbol.thread_local:
        flags |= WRITE | THREAD_LOCAL
    elif data.constant and is_within(name, ".text"):
        flags |= EXECUTE
    elif data.pointers or not data.constant or kind == elf.NOBITS:
        flags |= WRITE
    if kind == elf.NOBITS and is_zero:
        pieces = [zeros(name, flags, data.align, data.size)]
    else:
        pieces = _pieces(name, PROGBITS if kind == elf.NOBITS else kind, flags, data)
    for number, piece in enumerate(pieces):
        piece.group = group_of(symbol)
        if number:
            tie(result, f"{symbol.name}.{number}", pieces[0], piece)
    result.sections += pieces
    result.symbols[symbol.name] = elf_symbol(symbol, elf.DATA, pieces[0], data.size)


def _pieces(name: str, kind: int, flags: int, data: ir.Data) -> list[Section]:
    """Sections that follow one another. Each long run of zeros ends one, and so is never held."""
    spans = [(offset, offset + len(run)) for offset, run in data.runs]
    spans += [(it.offset, it.offset + it.size) for it in data.pointers]
    starts, ends = [0], [0]
    for start, end in sorted(spans):
        if start - ends[-1] > _MAX_HELD_ZEROS:
            starts.append(start)
            ends.append(end)
        ends[-1] = max(ends[-1], end)
    buffers = [bytearray(end - start) for start, end in zip(starts, ends, strict=True)]
    for offset, run in data.runs:
        number = bisect_right(starts, offset) - 1
        buffers[number][offset - starts[number] : offset - starts[number] + len(run)] = run
    pieces = [Section(name, kind, flags, 1, bytes(buffer)) for buffer in buffers]
    pieces[0].alignment = data.align
    for piece, start, end in zip(pieces, starts, [*starts[1:], data.size], strict=True):
        piece.size = end - start
    for pointer in data.pointers:
        number = bisect_right(starts, pointer.offset) - 1
        _add_pointers(pieces[number], -starts[number], [pointer])
    return pieces


def _is_zero(data: ir.Data) -> bool:
    for _, run in data.runs:
        if run.count(0) != len(run):
            return False
    return not data.pointers


def _section_name(symbol: ir.Symbol, data: ir.Data, is_zero: bool) -> str:
    if symbol.thread_local:
        return ".tbss" if is_zero else ".tdata"
    if is_zero and not (data.constant and data.size <= _MAX_STORED_ZEROS):
        return ".bss"
    if data.constant:
        return RELOCATED_CONSTANTS if data.pointers else ".rodata"
    return ".data"


def _contents(data: ir.Data) -> bytes:
    parts: list[bytes] = []
    end = 0
    for offset, run in data.runs:
        if offset > end:
            parts.append(bytes(offset - end))
        parts.append(run)
        end = offset + len(run)
    parts.append(bytes(data.size - end))
    return b"".join(parts)


def _add_pointers(section: Section, start: int, pointers: list[ir.Pointer]) -> None:
    for it in pointers:
        kinds = relocations.ABSOLUTE if it.base is None else relocations.ADD
        offset = start + it.offset
        section.relocations.append((offset, kinds[it.size], it.target.name, it.addend))
        if it.base is not None:
            section.relocations.append((offset, relocations.SUBTRACT[it.size], it.base.name, 0))


def add_window(result: ObjectFile, window: Window, symbols: list[ir.Symbol]) -> None:
    """The variables and literals that lie around the global pointer."""
    members: list[tuple[int, ir.Symbol, ir.Data]] = []
    for symbol in symbols:
        if symbol.data is not None and symbol.name in window.offsets:
            members.append((window.offsets[symbol.name], symbol, symbol.data))
    lowest = min(0, min(window.offsets.values()))
    stored = max([0, *[at + data.size for at, _, data in members if not _is_zero(data)]])
    end = max([0, *[at + data.size for at, _, data in members]])
    # A long tail of zeros takes no room in the file; a short one is not worth another segment.
    tail = max([stored, *[at for at, _, _ in members]]) if end - stored > 4096 else end
    image = bytearray(tail - lowest)
    below = Section(elf.WINDOW_CONSTANTS, PROGBITS, ALLOCATE | elf.RETAIN, 1, b"")
    above = Section(elf.WINDOW_DATA, PROGBITS, ALLOCATE | WRITE | elf.RETAIN, 1, b"")
    rest = zeros(elf.WINDOW_ZEROS, ALLOCATE | WRITE | elf.RETAIN, 1, end - tail)
    result.sections += [below, above, rest] if rest.size else [below, above]

    def place_of(offset: int) -> tuple[Section, int]:
        if offset < 0:
            return below, offset - lowest
        return (rest, offset - tail) if offset >= tail and rest.size else (above, offset)

    for offset, symbol, data in members:
        section, start = place_of(offset)
        defined = result.symbols[symbol.name] = elf_symbol(symbol, elf.DATA, section, data.size)
        defined.value = start
        if section is not rest:
            image[offset - lowest : offset - lowest + data.size] = _contents(data)
            _add_pointers(section, start, data.pointers)
    for literal in window.literals:
        offset = window.offsets[literal.name]
        section, start = place_of(offset)
        contents = _literal_bytes(result, literal, section, start)
        image[offset - lowest : offset - lowest + len(contents)] = contents
        result.add_label(literal.name, section, start)
    below.data, above.data = bytes(image[:-lowest]), bytes(image[-lowest:])
    below.size, above.size = len(below.data), len(above.data)


def _literal_bytes(owner: ObjectFile, literal: Literal, section: Section, offset: int) -> bytes:
    size = register_file(owner.target).widest
    if not literal.symbol:
        return literal.number.to_bytes(8, "little")[:size]
    kind = relocations.ABSOLUTE[owner.target.word]
    section.relocations.append((offset, kind, literal.symbol, literal.number))
    return bytes(size)


def add_literals(result: ObjectFile, literals: list[Literal]) -> None:
    size = register_file(result.target).widest
    section = Section(".rodata", PROGBITS, ALLOCATE, size, b"")
    words = []
    for index, literal in enumerate(literals):
        words.append(_literal_bytes(result, literal, section, size * index))
        result.add_label(literal.name, section, size * index)
    section.data, section.size = b"".join(words), size * len(words)
    if section.relocations:
        section.name, section.flags = RELOCATED_CONSTANTS, ALLOCATE | WRITE
    result.sections.append(section)


def add_jump_table(
    result: ObjectFile, table: JumpTable, targets: list[tuple[str, int]], group: str, own_link: bool
) -> None:
    """Each of `targets` is a key and an addend."""
    width = table.width
    name, flags = (".rodata", ALLOCATE) if own_link else (RELOCATED_CONSTANTS, ALLOCATE | WRITE)
    section = Section(name, PROGBITS, flags, width, bytes(width * len(targets)))
    section.group = group
    for index, (key, addend) in enumerate(targets):
        section.relocations.append((width * index, relocations.ABSOLUTE[width], key, addend))
    result.sections.append(section)
    result.add_label(table.name, section)


def address_word(name: str, kind: int, target: str, size: int) -> Section:
    section = Section(name, kind, ALLOCATE | WRITE, size, bytes(size))
    section.relocations.append((0, relocations.ABSOLUTE[size], target, 0))
    return section


def add_array(result: ObjectFile, family: str, entries: list[tuple[int, ir.Symbol, str]]) -> None:
    """Constructors or destructors. Linkers sort them by the priority in the section's name."""
    for priority, function, group in entries:
        name = family if priority >= _DEFAULT_PRIORITY else f"{family}.{max(priority, 0):05}"
        section = address_word(name, elf.section_kind(family), function.name, result.target.word)
        section.group = group
        result.sections.append(section)
