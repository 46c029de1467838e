"""Translate an instruction whose effect does not depend on where it lies.

Most are copied. One that names a stolen register works on a copy of that register's slot.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from emu.core.decode import INTEGER_NAMES, Instruction, decode
from emu.translation.assemble import assemble, encode
from emu.translation.expansions import expand
from emu.translation.layout import SLOT, STOLEN, Layout, X, Y
from emu.width import Width

ILLEGAL: Final = Instruction("(illegal)", "")
_NEEDS_TRANSLATOR: Final = ("auipc", "jal", "jalr", "ecall", "ebreak", "fence.i", "unimp")
_X, _Y, _ = STOLEN
_STOLEN_SET: Final = sum(1 << number for number in STOLEN)


@lru_cache(maxsize=1 << 16)
def rewrite(word: int, width: Width) -> tuple[Instruction, bytes | None]:
    """The instruction, and its translation if that is the same wherever it lies."""
    instruction = decode(word, width.xlen)
    if instruction is None or (width.xlen == 64 and instruction.counter.endswith("h")):
        return ILLEGAL, None
    if instruction.name in _NEEDS_TRANSLATOR or instruction.is_branch or instruction.counter:
        return instruction, None
    if instruction.extension:
        code = with_own_registers(instruction, lambda it: expand(it, X, Y, width.xlen), width)
        return instruction, code
    if not (instruction.reads | instruction.writes) & _STOLEN_SET:
        return instruction, word.to_bytes(instruction.size, "little")
    if instruction.size == 2:
        word = int.from_bytes(encode(instruction), "little")
    return instruction, _through_scratch(instruction, word, width)


def load_sources(instruction: Instruction, width: Width) -> tuple[bytes, Instruction]:
    """Code that brings any stolen sources into X and Y, and the instruction that reads those."""
    code = ""
    if "s" in instruction.operands and instruction.rs1 in STOLEN:
        code += load_slot(X, instruction.rs1, width)
        instruction = instruction._replace(rs1=_X)
    if "t" in instruction.operands and instruction.rs2 in STOLEN:
        code += load_slot(Y, instruction.rs2, width)
        instruction = instruction._replace(rs2=_Y)
    return assemble(code, width.xlen), instruction


def load_slot(register: str, number: int, width: Width) -> str:
    return f"li {register}, {Layout(width).slots}; lx {register}, {SLOT * number}({register});"


def with_own_registers(
    instruction: Instruction, body: Callable[[Instruction], str], width: Width
) -> bytes:
    """Assemble `body`, which may use both X and Y but cannot fault. Y is left as it leaves it.

    Each stolen register that the instruction names is replaced by one that it does not name.
    """
    used = instruction.reads | instruction.writes
    if not used & _STOLEN_SET:
        return assemble(body(instruction), width.xlen)
    spare = (number for number in range(5, 12) if not used >> number & 1)
    borrowed = {number: next(spare) for number in STOLEN if used >> number & 1}
    before = after = f"li {X}, {Layout(width).slots};"
    for stolen, number in borrowed.items():
        name = INTEGER_NAMES[number]
        before += f"sx {name}, {SLOT * number}({X}); lx {name}, {SLOT * stolen}({X});"
        after += f"sx {name}, {SLOT * stolen}({X}); lx {name}, {SLOT * number}({X});"
    rd, rs1, rs2 = (borrowed.get(number, number) for number in instruction[2:5])
    renamed = instruction._replace(rd=rd, rs1=rs1, rs2=rs2)
    return assemble(f"{before} {body(renamed)}; {after}", width.xlen)


def _through_scratch(instruction: Instruction, word: int, width: Width) -> bytes:
    """Only the register fields of `word` change. If it faults, nothing of the program's has."""
    before, renamed = load_sources(instruction, width)
    word ^= (instruction.rs1 ^ renamed.rs1) << 15 | (instruction.rs2 ^ renamed.rs2) << 20
    after = ""
    if instruction.writes & _STOLEN_SET:
        word ^= (instruction.rd ^ _X) << 7
        after = f"li {Y}, {Layout(width).slots}; sx {X}, {SLOT * instruction.rd}({Y})"
    return before + word.to_bytes(4, "little") + assemble(after, width.xlen)
