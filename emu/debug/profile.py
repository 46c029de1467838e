"""Count every instruction by address, and sum the counts by function and by line.

A hook counts whole blocks. When execution stops inside one, the rest of it is subtracted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

from emu.core.processor import SERVICE_START
from emu.debug.info import DebugInfo
from emu.loader import EXECUTE
from emu.process import Process

_ROWS: Final = 20


class Profiler:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._blocks: defaultdict[tuple[int, int], int] = defaultdict(int)
        self._block = (0, 0)
        process.engine.on_block(self._enter, range(SERVICE_START))
        process.pause_hooks.append(self._leave)

    def counts(self) -> dict[int, int]:
        counts: Counter[int] = Counter()
        memory = self._process.memory
        for (start, size), times in self._blocks.items():
            address = start
            while address < start + size and memory.allows(address, 2, EXECUTE):
                counts[address] += times
                address += 4 if memory.view(address, 1, EXECUTE)[0] & 3 == 3 else 2
        return dict(sorted((+counts).items()))

    def _enter(self, _: object, address: int, size: int) -> None:
        self._block = block = (address, size)
        self._blocks[block] += 1

    def _leave(self) -> None:
        (start, size), pc = self._block, self._process.processor.pc
        if start <= pc < start + size:
            self._blocks[pc, start + size - pc] -= 1
        self._block = (0, 0)


def format_profile(counts: Mapping[int, int], info: DebugInfo) -> str:
    functions: Counter[str] = Counter()
    lines: Counter[str] = Counter()
    for address, count in counts.items():
        functions[info.name_at(address)] += count
        if place := info.place_at(address):
            lines[f"{place}  {info.sources.text_at(place)}".rstrip()] += count
    total = sum(counts.values())
    tables = (_table("function", functions, total), _table("line", lines, total))
    return "".join(row + "\n" for table in tables for row in table)


def _table(title: str, counts: Counter[str], total: int) -> Iterator[str]:
    if counts:
        yield f"{'instructions':>15}  {'share':>6}  {title}"
    rows = counts.most_common()
    if len(rows) > _ROWS:
        rest = rows[_ROWS - 1 :]
        rows[_ROWS - 1 :] = [(f"({len(rest):,} more)", sum(count for _, count in rest))]
    for label, count in rows:
        yield f"{count:15,}  {count / total:6.1%}  {label}"
