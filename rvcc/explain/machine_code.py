"""A finished function, as the blocks of instructions that the page shows."""

import re
import struct
from typing import Final, NamedTuple

from rvcc.explain.edges import machine_edges
from rvcc.riscv.emit.module import Emitter
from rvcc.riscv.emit.text.names import spell, with_addend
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.mir.machine import Literal

_RELOCATED: Final = re.compile(r"%\w+\(([^()]+)\)")
_LOADED_AS: Final = {"ld": "<q", "lw": "<i", "fld": "<d", "flw": "<f"}


class Instruction(NamedTuple):
    """One row of a listing, which is `size` instructions: a far call is two."""

    offset: int
    origin: int
    text: str
    size: int


class Block(NamedTuple):
    """`edges` gives a label for the number of each successor. A branch's taken one is first."""

    name: str
    code: list[Instruction]
    edges: dict[int, str]


def blocks_of(function: MachineFunction, emitter: Emitter) -> list[Block]:
    blocks: list[Block] = []
    for block in function.blocks:
        edges = {to.index: label for to, label in machine_edges(block, function).items()}
        blocks.append(Block(f".L{block.index}", [], edges))
    literals = {spell(it.name): it for it in function.context.window.literals + function.literals}
    rows, code = emitter.listing(function)
    ends = [*(offset for _, offset, _, _ in rows), len(code)][1:]
    origin, symbol = function.origin, ""
    for (number, offset, own_origin, text), end in zip(rows, ends, strict=True):
        origin = own_origin or origin  # As in the line table.
        if "%pcrel_lo" not in text:  # That has the symbol of the row before.
            symbol = found[1] if (found := _RELOCATED.search(text)) else ""
        text = aligned(text)
        if symbol in literals and (layout := _LOADED_AS.get(text.split()[0])):
            text += f"  # {_value_of(literals[symbol], layout)}"
        blocks[number].code.append(Instruction(offset, origin, text, _count(code[offset:end])))
    return blocks


def aligned(text: str) -> str:
    """On one line, with the operands in a column."""
    parts = (line.split(maxsplit=1) for line in text.splitlines())
    return "; ".join(f"{it[0]:6} {''.join(it[1:])}".rstrip() for it in parts if it)


def _value_of(literal: Literal, layout: str) -> str:
    if literal.symbol:
        return with_addend(literal.symbol, literal.number)
    (value,) = struct.unpack_from(layout, (literal.number % 2**64).to_bytes(8, "little"))
    return f"{value:.9g}" if layout == "<f" else str(value)


def _count(code: bytes) -> int:
    """Of instructions, which are compressed unless both low bits are set."""
    at = count = 0
    while at < len(code):
        at += 4 if code[at] & 3 == 3 else 2
        count += 1
    return count
