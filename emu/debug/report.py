"""Lay out a report: the cause, the line of source or else some assembly, and the backtrace."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from emu.debug.backtrace import Backtrace
from emu.debug.info import DebugInfo
from emu.debug.sources import Place
from emu.debug.stack_values import StackValues

_FIRST_FRAMES: Final = 24
_LAST_FRAMES: Final = 8
_INSTRUCTIONS_BEFORE: Final = 4
_MAX_COLUMN: Final = 44
_MAX_WIDTH: Final = 100  # Of a row of arguments.
_MAX_VALUES: Final = 16  # Of one line or frame.


def format_report(
    info: DebugInfo,
    headline: str,
    details: list[str],
    backtrace: Backtrace,
    is_trap: bool,
    read_values: Callable[[Sequence[int]], StackValues] | None = None,
) -> str:
    """`read_values` is given the frames that will be shown."""
    addresses, rows = backtrace.frames(), _rows(backtrace)
    culprit = _innermost_of_program(info, addresses)
    shown = {row for row in rows if isinstance(row, int)} | {culprit[0] if culprit else 0}
    values = read_values(sorted(shown)) if read_values else None
    lines = [headline]
    if culprit:
        index, place = culprit
        source = info.source_of(place)
        margin = " " * len(str(max(place.line, source[0].line if source else 0)))
        where = f"{place}, in {info.origin_at(addresses[index])}"
        lines += _quote(margin, where, place, info.sources.text_at(place))
        if source:
            lines += _quote(margin, str(source[0]), *source)
        if index and is_trap:
            details = [*details, f"it happened inside {info.name_at(addresses[index - 1])}"]
        details = [*details, *_capped(values.operands(index) if values else [])]
    else:
        margin = " "
        lines.append(f" --> {addresses[0]:#x}, in {info.name_at(addresses[0])}")
        if is_trap:
            lines += _disassemble(info, addresses[0])
    lines += (f"{margin} = {detail}" for detail in details)
    has_arguments = values is not None and bool(values.arguments(0))
    if len(rows) > 1 or len(info.calls_at(addresses[0])) > 1 or has_arguments:
        lines += ["backtrace, innermost first:", *_format_frames(info, addresses, rows, values)]
    return "\n".join(lines) + "\n"


def _quote(margin: str, where: str, place: Place, text: str) -> Iterator[str]:
    yield f"{margin}--> {where}"
    if text:
        yield from (f"{margin} |", f"{place.line:{len(margin)}} | {text}", f"{margin} |")


def _capped(values: list[str]) -> list[str]:
    return values[:_MAX_VALUES] + ["..."] * (len(values) > _MAX_VALUES)


def _innermost_of_program(info: DebugInfo, addresses: Sequence[int]) -> tuple[int, Place] | None:
    """Most libraries have no lines. One that has is told apart by lying in a folder of its own."""
    placed = [(index, place) for index, at in enumerate(addresses) if (place := info.place_at(at))]
    mains = (info.place_at(it.address) for it in info.functions if it.name == "main")
    homes = [os.path.dirname(place.path) for place in mains if place]
    own = [
        (index, place)
        for index, place in placed
        if place.path.endswith((".ll", ".s", ".inc")) or os.path.dirname(place.path) in homes
    ]
    return next(iter(own or placed), None)


def _shorten(where: str) -> str:
    """For a column of the backtrace."""
    if len(where) > _MAX_COLUMN and where.count(os.sep) > 2:
        return os.path.join("...", *where.split(os.sep)[-2:])
    return where


def _disassemble(info: DebugInfo, pc: int) -> Iterator[str]:
    """Instructions differ in length, so those before the pc can be found only from a symbol."""
    function = info.function_at(pc)
    before = deque(
        info.instructions(function.address if function else pc, pc), _INSTRUCTIONS_BEFORE
    )
    if before and before[-1][0] + before[-1][1].size != pc:
        before.clear()
    for address, instruction in (*before, *info.instructions(pc, pc + 1)):
        yield f"  {'>' if address == pc else '|'} {address:#x}  {instruction.format(address)}"


def _rows(backtrace: Backtrace) -> list[int | str | tuple[int, int]]:
    """Frames to show, by their places in `frames`; remarks; and each cycle's length and repeats."""
    rows: list[int | str | tuple[int, int]] = []
    count = 0
    for addresses, repeated, _ in backtrace.runs:
        rows += range(count, count + len(addresses))
        count += len(addresses)
        if repeated:
            rows.append((len(addresses), repeated))
    if len(rows) > _FIRST_FRAMES + _LAST_FRAMES + 1 or backtrace.is_cut:
        last = [] if backtrace.is_cut else rows[-_LAST_FRAMES:]
        rows = [*rows[:_FIRST_FRAMES], "... more frames", *last]
    return rows


def _format_frames(
    info: DebugInfo,
    addresses: Sequence[int],
    rows: list[int | str | tuple[int, int]],
    values: StackValues | None,
) -> Iterator[str]:
    calls = {row: info.calls_at(addresses[row]) for row in rows if isinstance(row, int)}
    cells = [(name, place or hex(addresses[row])) for row in calls for name, place in calls[row]]
    name_width = min(max(len(name) for name, _ in cells), _MAX_COLUMN)
    place_width = max(len(_shorten(str(place))) for _, place in cells)
    mark_width = len("inlined  ") * (len(cells) > len(calls))
    indent, last = " " * (name_width + 4), 0
    for row in rows:
        if isinstance(row, str):
            yield f"  {row}"
        elif isinstance(row, tuple):
            sizes = [len(info.calls_at(it)) for it in addresses[last + 1 - row[0] : last + 1]]
            turns, rest = divmod(row[1], row[0])
            above = "the one" if sum(sizes) == 1 else f"the {sum(sizes)}"
            repeated = turns * sum(sizes) + sum(sizes[:rest])
            yield f"  ... {repeated:,} more frames that repeat {above} above"
        else:
            last = row
            for depth, (name, place) in enumerate(calls[row], 1):
                where = _shorten(str(place or hex(addresses[row])))
                mark = "inlined" * (depth < len(calls[row]))
                text = info.sources.text_at(place) if place else ""
                columns = f"{name:{name_width}}  {where:{place_width}}  {mark:{mark_width}}"
                yield f"  {columns}{text}".rstrip()
                if source := place and info.source_of(place):
                    yield f"{indent}from {_shorten(str(source[0]))}  {source[1]}".rstrip()
            yield from _wrap(indent, _capped(values.arguments(row) if values else []))


def _wrap(indent: str, arguments: list[str]) -> Iterator[str]:
    row = ""
    for argument in arguments:
        if row and len(row) + len(argument) > _MAX_WIDTH:
            yield row + ","
            row = f"{indent}     {argument}"
        else:
            row = f"{row}, {argument}" if row else f"{indent}with {argument}"
    if row:
        yield row
