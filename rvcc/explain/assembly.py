"""The functions of a file of assembly, as the blocks of instructions that it became."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

from emu.core import decode
from rvcc.elf.model import ANONYMOUS, FUNCTION, Section, Symbol
from rvcc.explain.recorder import Block, Instruction

if TYPE_CHECKING:
    from rvcc.asm.assembler import Assembled


def functions_of(file: "Assembled", xlen: int) -> Iterator[tuple[str, list[str], list[Block]]]:
    """The name of each, and the names of its blocks, and those."""
    symbols = file.object.symbols
    for section, (offsets, origins) in file.rows.items():
        own = [it for it in symbols.values() if it.section is section and it.name]
        labels = {it.value: it.name for it in own}
        # The linker fills in these fields, so they are shown as objdump shows them.
        targets = {
            at: symbols[key].name if key in symbols else key
            for at, _, key, _ in section.relocations
        }
        functions = {it.value: it for it in own if it.kind == FUNCTION and it.size}
        for start, function in sorted(functions.items()) if offsets else []:
            code = dict(_decoded(section, function, xlen))
            leaders = _leaders(code, start, targets)
            names = [labels.get(at, f".L{number}") for at, number in leaders.items()]
            blocks = [Block([], {}) for _ in leaders]
            number = 0
            for at, it in code.items():
                number = leaders.get(at, number)
                text = it.format(at) if it else "(data)"
                goal = _goal(at, it, targets)
                if goal in leaders:
                    text = text.replace(hex(goal), names[leaders[goal]])
                    blocks[number].edges[leaders[goal]] = ""
                if at + (it.size if it else 2) in leaders and not _leaves(it):
                    blocks[number].edges[number + 1] = ""
                if (target := targets.get(at)) and not target.startswith(ANONYMOUS):
                    text += f" <{target}>"
                origin = origins[bisect_right(offsets, at) - 1]
                blocks[number].code.append(Instruction(at - start, origin, text))
            yield function.name, names, blocks


def _decoded(
    section: Section, function: Symbol, xlen: int
) -> Iterator[tuple[int, decode.Instruction | None]]:
    at = function.value
    while at < min(function.value + function.size, len(section.data)):
        instruction = decode.decode(int.from_bytes(section.data[at : at + 4], "little"), xlen)
        yield at, instruction
        at += instruction.size if instruction else 2


def _leaves(it: decode.Instruction | None) -> bool:
    return it is not None and it.name in ("jal", "jalr") and it.rd == 0


def _goal(at: int, it: decode.Instruction | None, targets: dict[int, str]) -> int:
    """Where a branch or a jump goes within its section, or else -1."""
    if it and at not in targets and (it.is_branch or (it.name == "jal" and it.rd == 0)):
        return at + it.immediate
    return -1


def _leaders(
    code: dict[int, decode.Instruction | None], start: int, targets: dict[int, str]
) -> dict[int, int]:
    """The number of the block that begins at each offset."""
    found = {start}
    for at, it in code.items():
        if it and (it.is_branch or _leaves(it)):
            found.update([at + it.size, _goal(at, it, targets)])
    return {at: number for number, at in enumerate(sorted(found.intersection(code)))}
