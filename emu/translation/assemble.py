"""Assemble the few forms of instruction that the translator writes.

So that one text serves both widths, `lx` and `sx` load and store a whole register, and the suffix
`.x` makes an atomic as wide as one.
"""

import re
from functools import lru_cache
from typing import Final

from emu.core.bits import signed
from emu.core.decode import ENCODINGS, FLOAT_NAMES, INTEGER_NAMES, Instruction

_REGISTERS: Final = {
    name: number for names in (INTEGER_NAMES, FLOAT_NAMES) for number, name in enumerate(names)
}
_SEPARATORS: Final = re.compile(r"[\s,()]+")


@lru_cache(maxsize=1 << 12)
def assemble(text: str, xlen: int) -> bytes:
    """Statements end with `;` or a newline. The target of a branch is a distance in bytes."""
    return b"".join(_statement(line, xlen) for line in text.replace("\n", ";").split(";"))


def encode(instruction: Instruction) -> bytes:
    """Its 32-bit form."""
    name, operands, rd, rs1, rs2, value, _ = instruction
    word = ENCODINGS[name][0]
    for letter, number, shift in (("d", rd, 7), ("s", rs1, 15), ("t", rs2, 20)):
        if letter in operands.lower():
            word |= number << shift
    if operands == "d,p":
        word |= (value >> 20 & 1) << 31 | (value & 0x7FE) << 20
        word |= (value & 0x800) << 9 | value & 0xFF000
    elif operands == "s,t,p":
        word |= (value >> 12 & 1) << 31 | (value & 0x7E0) << 20
        word |= (value & 0x1E) << 7 | (value & 0x800) >> 4
    elif operands == "d,u":
        word |= (value & 0xFFFFF) << 12
    elif instruction.stores:
        word |= (value & 0xFE0) << 20 | (value & 31) << 7
    else:
        word |= (value & 0xFFF) << 20
    return word.to_bytes(4, "little")


def split_offset(value: int) -> tuple[int, int]:
    """The immediates of a lui or auipc, and of the instruction that completes it."""
    return value + 0x800 >> 12, signed(value, 12)


@lru_cache(maxsize=1 << 14)
def _statement(text: str, xlen: int) -> bytes:
    name, *fields = _SEPARATORS.split(text.strip().rstrip(")"))
    if not name:
        return b""
    if name == "li":
        return _constant(fields[0], signed(int(fields[1], 0), xlen), xlen)
    if name in ("lx", "sx") or (name.startswith("amo") and name.endswith(".x")):
        name = name[:-1] + ("d" if xlen == 64 else "w")
    operands = ENCODINGS[name][1]
    values = {
        letter if letter in "dst" else "i": _REGISTERS[it] if letter in "dst" else int(it, 0)
        for letter, it in zip(filter(str.isalpha, operands.lower()), fields, strict=True)
    }
    return encode(Instruction(name, operands, *(values.get(letter, 0) for letter in "dsti")))


def _constant(register: str, value: int, xlen: int) -> bytes:
    """A long sequence costs nothing to run, since Unicorn folds it."""
    high, low = split_offset(value)
    if high == 0:
        return _statement(f"addi {register}, zero, {low}", xlen)
    if high == signed(high, 20) or xlen == 32:
        code = _statement(f"lui {register}, {high}", xlen)
    else:
        shift = (high & -high).bit_length() - 1
        if high >> shift != signed(high >> shift, 20):
            shift += 12
        code = _constant(register, value - low >> shift, xlen)
        code += _statement(f"slli {register}, {register}, {shift}", xlen)
    return code + _statement(f"addi {register}, {register}, {low}", xlen) if low else code
