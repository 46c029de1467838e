"""R_RISCV_ALIGN relaxation, for code that was assembled for a linker that relaxes.

Its assembler cannot know where anything will end up, so it pads for the worst case and marks
the no-ops with R_RISCV_ALIGN. rvcc shortens nothing else, so it can trim them once, on reading.
"""

from bisect import bisect_left
from typing import Final

from rvcc.elf.model import ObjectFile, Section, Symbol
from rvcc.elf.relocations import ALIGN, WIDTHS

_NOP: Final = b"\x13\0\0\0"
_SHORT_NOP: Final = b"\x01\0"


def trim_padding(source: ObjectFile) -> bool:
    """False if some padding cannot give the alignment that it stands for."""
    symbols: dict[Section, list[Symbol]] = {}
    for symbol in source.symbols.values():
        if symbol.section is not None:
            symbols.setdefault(symbol.section, []).append(symbol)
    return all(_trim(section, symbols.get(section, [])) for section in source.sections)


def _trim(section: Section, symbols: list[Symbol]) -> bool:
    pads = sorted([(at, size) for at, kind, _, size in section.relocations if kind == ALIGN])
    if not pads:
        return True
    data = bytearray()
    starts: list[int] = []  # Of the runs that are cut out.
    totals = [0]  # The bytes in the first n runs, for each n.
    end = 0
    for offset, size in pads:
        alignment = 1 << size.bit_length()
        data += section.data[end:offset]
        kept = -len(data) % alignment
        if offset < end or kept > size or kept % 2:
            return False
        data += _NOP * (kept // 4) + _SHORT_NOP * (kept % 4 // 2)
        starts.append(offset + kept)
        totals.append(totals[-1] + size - kept)
        section.alignment = max(section.alignment, alignment)
        end = offset + size
    section.data = bytes(data) + section.data[end:]
    section.size = len(section.data)

    def moved(offset: int) -> int:
        count = bisect_left(starts, offset)
        return (
            max(offset - totals[count], starts[count - 1] - totals[count - 1]) if count else offset
        )

    for symbol in symbols:
        start = moved(symbol.value)
        symbol.value, symbol.size = start, moved(symbol.value + symbol.size) - start
    section.relocations = [
        (moved(offset), kind, key, addend)
        for offset, kind, key, addend in section.relocations
        if kind != ALIGN
    ]
    return all(
        offset + WIDTHS.get(kind, 0) <= section.size for offset, kind, _, _ in section.relocations
    )
