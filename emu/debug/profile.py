"""Sum the counts of instructions by function and by line."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final

from emu.debug.info import DebugInfo

_ROWS: Final = 20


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
