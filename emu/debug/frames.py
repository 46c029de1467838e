"""Unwind one frame: by the CFI, or else by analysing the prologue."""

from typing import Final, NamedTuple

from elftools.dwarf.callframe import RegisterRule

from emu.core.bits import signed
from emu.debug.info import DebugInfo

RA: Final = 1
SP: Final = 2
FP: Final = 8


class Layout(NamedTuple):
    """The caller's sp is register `base` plus `offset`. `saved` registers lie relative to that."""

    base: int
    offset: int
    saved: dict[int, int]


def layout_at(info: DebugInfo, address: int) -> Layout | None:
    """The frame's layout just before the instruction at `address`."""
    if found := info.unwind_entry_at(address):
        entry, location = found
        try:
            row = [row for row in entry.get_decoded().table if row["pc"] <= location][-1]
            rules = {number: row[number] for number in range(32) if number in row}
            if RA in rules and rules[RA].type == RegisterRule.UNDEFINED:
                return None
            saved = {number: rule.arg for number, rule in rules.items() if rule.type == "OFFSET"}
            if row["cfa"].reg in range(32):
                return Layout(row["cfa"].reg, int(row["cfa"].offset), saved)
        except Exception:  # A damaged entry: try the prologue.
            pass
    function = info.function_at(address)
    return _read_prologue(info, function.address, address) if function else None


def _read_prologue(info: DebugInfo, start: int, end: int) -> Layout:
    """Follow what the code from `start` up to `end` does to sp, ra and the frame pointer.

    An early return undoes the frame, but the code after it is reached with the frame in place.
    """
    layout = body = Layout(SP, 0, {})
    depth = body_depth = 0
    constants: dict[int, int] = {}
    for _, instruction in info.instructions(start, end):
        name, _, rd, rs1, rs2, immediate, _ = instruction
        previous_depth, previous = depth, layout
        if rd == rs1 == SP and name in ("addi", "add", "sub"):
            amount = immediate if name == "addi" else constants.get(rs2, 0)
            depth += amount if name == "sub" else -amount
            if layout.base == SP:
                layout = layout._replace(offset=depth)
        elif (name, rd, rs1, immediate) == ("addi", FP, SP, depth) and FP in layout.saved:
            layout = layout._replace(base=FP, offset=0)
        elif name == "sd" and rs1 == SP and rs2 in (RA, FP) and rs2 not in layout.saved:
            layout = layout._replace(saved={**layout.saved, rs2: immediate - depth})
        elif name == "ld" and rs1 == SP and layout.saved.get(rd) == immediate - depth:
            saved = {number: at for number, at in layout.saved.items() if number != rd}
            layout = Layout(SP, depth, saved)
            continue
        elif name in ("jal", "jalr") and rd == 0:
            layout, depth = body, body_depth
        elif name == "lui":
            constants[rd] = signed(immediate << 12, 32)
        elif name in ("addi", "addiw"):
            constants[rd] = constants.get(rs1, 0) + immediate
        if depth >= previous_depth and layout != previous:
            body, body_depth = layout, depth
    return layout
