"""The functions of a file of assembly, as the blocks of instructions that it became."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from emu.core import decode
from rvcc.elf import relocations as elf
from rvcc.elf.model import FUNCTION, HERE, Section, Symbol
from rvcc.explain.machine_code import Block, Instruction, aligned
from rvcc.riscv.emit.text.names import with_addend

if TYPE_CHECKING:
    from rvcc.asm.assembler import Assembled

_OPERATORS: Final = {
    kind: operator
    for operator, kinds in {
        "%hi": [elf.HI20],
        "%lo": [elf.LO12_I, elf.LO12_S],
        "%pcrel_hi": [elf.PCREL_HI20, elf.CALL, elf.CALL_PLT],
        "%pcrel_lo": [elf.PCREL_LO12_I, elf.PCREL_LO12_S],
        "%got_pcrel_hi": [elf.GOT_HI20],
        "%tls_ie_pcrel_hi": [elf.TLS_GOT_HI20],
        "%tls_gd_pcrel_hi": [elf.TLS_GD_HI20],
        "%tprel_hi": [elf.TPREL_HI20],
        "%tprel_lo": [elf.TPREL_LO12_I, elf.TPREL_LO12_S],
    }.items()
    for kind in kinds
}
_DATA: Final = decode.Instruction("(data)", "", size=2)


def functions_of(file: "Assembled", xlen: int) -> Iterator[tuple[str, list[Block]]]:
    """The name and the blocks of each."""
    for section, (offsets, _) in file.rows.items():
        own = (it for it in file.object.symbols.values() if it.section is section)
        functions = {it.value: it for it in own if it.name and it.kind == FUNCTION and it.size}
        reader = _Reader(file, section, xlen)
        for _, function in sorted(functions.items()) if offsets else []:
            yield function.name, reader.blocks_of(function)


class _Reader:
    """Of one section."""

    def __init__(self, file: "Assembled", section: Section, xlen: int) -> None:
        self._data, self._xlen = section.data, xlen
        self._offsets, self._origins = file.rows[section]
        self._labels = file.labels_in(section)
        self._unlinked = dict(_unlinked_operands(section))

    def blocks_of(self, function: Symbol) -> list[Block]:
        def name(at: int) -> str:
            return self._labels.get(at) or f"{function.name}{at - function.value:+}"

        code = dict(self._decoded(function))
        leaders = self._leaders(code)
        blocks = [Block(name(at), [], {}) for at in leaders]
        number = 0
        for at, it in code.items():
            number = leaders.get(at, number)
            for goal in self._successors(at, it):
                if goal in leaders:
                    blocks[number].edges[leaders[goal]] = ""
            target = name(at + it.immediate) if "p" in it.operands else ""
            text = aligned(it.format(at, self._unlinked.get(at, target)))
            origin = self._origins[bisect_right(self._offsets, at) - 1]
            blocks[number].code.append(Instruction(at - function.value, origin, text, 1))
        return blocks

    def _decoded(self, function: Symbol) -> Iterator[tuple[int, decode.Instruction]]:
        at = function.value
        while at < min(function.value + function.size, len(self._data)):
            word = int.from_bytes(self._data[at : at + 4], "little")
            instruction = decode.decode(word, self._xlen) or _DATA
            yield at, instruction
            at += instruction.size

    def _successors(self, at: int, it: decode.Instruction) -> list[int]:
        """Those in this section, with the taken one first. A call comes back."""
        is_jump = it.name in ("jal", "jalr") and it.rd == 0
        is_near = (it.is_branch or is_jump) and it.name != "jalr" and at not in self._unlinked
        return [at + it.immediate] * is_near + [at + it.size] * (not is_jump)

    def _leaders(self, code: dict[int, decode.Instruction]) -> dict[int, int]:
        """The number of the block that begins at each offset."""
        found = {min(code, default=0)}
        for at, it in code.items():
            if (goals := self._successors(at, it)) != [at + it.size]:
                found.update([at + it.size, *goals])
        return {at: number for number, at in enumerate(sorted(found.intersection(code)))}


def _unlinked_operands(section: Section) -> Iterator[tuple[int, str]]:
    """Each operand that the linker fills in, as it would be written, by its offset."""
    for at, kind, key, addend in section.relocations:
        target = f".{addend - at:+}" if key == HERE else with_addend(key, addend)
        yield at, f"{_OPERATORS[kind]}({target})" if kind in _OPERATORS else target
        if kind in (elf.CALL, elf.CALL_PLT):
            yield at + 4, "%pcrel_lo(.-4)"
