"""Translate an instruction whose effect does not depend on where it lies.

Most are copied. One that names a stolen register works on a copy of that register's slot.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from emu.core.decode import INTEGER_NAMES, Instruction, decode
from emu.translation.assemble import assemble, encode
from emu.translation.expansions import expand
from emu.translation.layout import SLOTS, STOLEN, X, Y

ILLEGAL: Final = Instruction("(illegal)", "")
_NEEDS_TRANSLATOR: Final = ("auipc", "jal", "jalr", "ecall", "ebreak", "fence.i", "unimp")
_X, _Y, _ = STOLEN
_STOLEN_SET: Final = sum(1 << number for number in STOLEN)


@lru_cache(maxsize=1 << 16)
def rewrite(word: int) -> tuple[Instruction, bytes | None]:
    """The instruction, and its translation if that is the same wherever it lies."""
    instruction = decode(word)
    if instruction is None:
        return ILLEGAL, None
    if instruction.name in _NEEDS_TRANSLATOR or instruction.is_branch or instruction.counter:
        return instruction, None
    if instruction.extension:
        return instruction, with_own_registers(instruction, lambda it: expand(it, X, Y))
    if not (instruction.reads | instruction.writes) & _STOLEN_SET:
        return instruction, word.to_bytes(instruction.size, "little")
    if instruction.size == 2:
        word = int.from_bytes(encode(instruction), "little")
    return instruction, _through_scratch(instruction, word)


def load_sources(instruction: Instruction) -> tuple[bytes, Instruction]:
    """Code that brings any stolen sources into X and Y, and the instruction that reads those."""
    code = ""
    if "s" in instruction.operands and instruction.rs1 in STOLEN:
        code += load_slot(X, instruction.rs1)
        instruction = instruction._replace(rs1=_X)
    if "t" in instruction.operands and instruction.rs2 in STOLEN:
        code += load_slot(Y, instruction.rs2)
        instruction = instruction._replace(rs2=_Y)
    return assemble(code), instruction


def load_slot(register: str, number: int) -> str:
    return f"li {register}, {SLOTS}; ld {register}, {8 * number}({register});"


def with_own_registers(instruction: Instruction, body: Callable[[Instruction], str]) -> bytes:
    """Assemble `body`, which may use both X and Y but cannot fault. Y is left as it leaves it.

    Each stolen register that the instruction names is replaced by one that it does not name.
    """
    used = instruction.reads | instruction.writes
    if not used & _STOLEN_SET:
        return assemble(body(instruction))
    spare = (number for number in range(5, 12) if not used >> number & 1)
    borrowed = {number: next(spare) for number in STOLEN if used >> number & 1}
    before = after = f"li {X}, {SLOTS};"
    for stolen, number in borrowed.items():
        name = INTEGER_NAMES[number]
        before += f"sd {name}, {8 * number}({X}); ld {name}, {8 * stolen}({X});"
        after += f"sd {name}, {8 * stolen}({X}); ld {name}, {8 * number}({X});"
    rd, rs1, rs2 = (borrowed.get(number, number) for number in instruction[2:5])
    return assemble(f"{before} {body(instruction._replace(rd=rd, rs1=rs1, rs2=rs2))}; {after}")


def _through_scratch(instruction: Instruction, word: int) -> bytes:
    """Only the register fields of `word` change. If it faults, nothing of the program's has."""
    before, renamed = load_sources(instruction)
    word ^= (instruction.rs1 ^ renamed.rs1) << 15 | (instruction.rs2 ^ renamed.rs2) << 20
    after = ""
    if instruction.writes & _STOLEN_SET:
        word ^= (instruction.rd ^ _X) << 7
        after = f"li {Y}, {SLOTS}; sd {X}, {8 * instruction.rd}({Y})"
    return before + word.to_bytes(4, "little") + assemble(after)
