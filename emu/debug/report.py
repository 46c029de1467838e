"""Lay out a report: the cause, the line of source or else some assembly, and the backtrace."""

import os
from collections import deque
from collections.abc import Iterator
from typing import Final

from emu.debug.backtrace import Backtrace
from emu.debug.info import DebugInfo
from emu.debug.sources import Place

_FIRST_FRAMES: Final = 24
_LAST_FRAMES: Final = 8
_INSTRUCTIONS_BEFORE: Final = 4
_MAX_COLUMN: Final = 44


def format_report(
    info: DebugInfo, headline: str, details: list[str], backtrace: Backtrace, is_trap: bool
) -> str:
    addresses = [address for run in backtrace.runs for address in run.addresses]
    innermost = addresses[0]
    lines = [headline]
    if culprit := _innermost_of_program(info, addresses):
        address, place = culprit
        margin = " " * len(str(place.line))
        lines.append(f"{margin}--> {place}, in {info.origin_at(address)}")
        if text := info.sources.text_at(place):
            lines += [f"{margin} |", f"{place.line} | {text}", f"{margin} |"]
        if address != innermost and is_trap:
            callee = info.name_at(addresses[addresses.index(address) - 1])
            details = [*details, f"it happened inside {callee}"]
    else:
        margin = " "
        lines.append(f" --> {innermost:#x}, in {info.name_at(innermost)}")
        if is_trap:
            lines += _disassemble(info, innermost)
    lines += (f"{margin} = {detail}" for detail in details)
    if len(addresses) > 1 or backtrace.runs[0].repeated:
        lines += ["backtrace, innermost first:", *_format_frames(info, backtrace)]
    return "\n".join(lines) + "\n"


def _innermost_of_program(info: DebugInfo, addresses: list[int]) -> tuple[int, Place] | None:
    """Most libraries have no lines. One that has is told apart by lying in a folder of its own."""
    placed = [(address, place) for address in addresses if (place := info.place_at(address))]
    mains = (info.place_at(it.address) for it in info.functions if it.name == "main")
    homes = [os.path.dirname(place.path) for place in mains if place]
    own = [
        (address, place)
        for address, place in placed
        if place.path.endswith((".ll", ".s", ".inc")) or os.path.dirname(place.path) in homes
    ]
    return next(iter(own or placed), None)


def _locate(info: DebugInfo, address: int) -> str:
    """A short form, for a column of the backtrace."""
    where = str(info.place_at(address) or hex(address))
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


def _format_frames(info: DebugInfo, backtrace: Backtrace) -> list[str]:
    rows: list[int | str] = []
    for addresses, repeated in backtrace.runs:
        rows += addresses
        if repeated:
            above = "the one" if len(addresses) == 1 else f"the {len(addresses)}"
            rows.append(f"... {repeated:,} more frames that repeat {above} above")
    if len(rows) > _FIRST_FRAMES + _LAST_FRAMES + 1 or backtrace.is_cut:
        last = [] if backtrace.is_cut else rows[-_LAST_FRAMES:]
        rows = [*rows[:_FIRST_FRAMES], "... more frames", *last]
    shown = [row for row in rows if isinstance(row, int)]
    names = {address: info.origin_at(address) for address in set(shown)}
    name_width = min(max(map(len, names.values())), _MAX_COLUMN)
    place_width = max(len(_locate(info, address)) for address in shown)

    def format_frame(address: int) -> str:
        place = info.place_at(address)
        text = info.sources.text_at(place) if place else ""
        return f"{names[address]:{name_width}}  {_locate(info, address):{place_width}}  {text}"

    return [f"  {row if isinstance(row, str) else format_frame(row)}".rstrip() for row in rows]
