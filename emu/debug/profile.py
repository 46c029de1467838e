"""Sum the counts of instructions by function, by line, and by the front end's line."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final

from emu.debug.info import DebugInfo

_ROWS: Final = 20


def format_profile(counts: Mapping[int, int], info: DebugInfo) -> str:
    functions: Counter[str] = Counter()
    lines: Counter[str] = Counter()
    source_lines: Counter[str] = Counter()
    for address, count in counts.items():
        functions[info.name_at(address)] += count
        if place := info.place_at(address):
            label = f"{place}  {info.sources.text_at(place)}".rstrip()
            if source := info.source_of(place):
                source_lines[f"{source[0]}  {source[1]}".rstrip()] += count
                label += f"  ; from {source[0]}"
            lines[label] += count
    total = sum(counts.values())
    titles = {"function": functions, "line": lines, "line of source": source_lines}
    tables = (_table(title, each, total) for title, each in titles.items())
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
