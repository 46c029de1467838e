"""From a row of the instruction table and its operands to bits.

An encoding is an int whose two low bits are both set if it is four bytes long, as in the ISA.
"""

from typing import Final

from rvcc.elf.relocations import (
    branch_field,
    i_field,
    jump_field,
    s_field,
    short_branch_field,
    short_jump_field,
)
from rvcc.riscv import isa
from rvcc.riscv.isa import Opcode
from rvcc.riscv.registers import RA, SP, ZERO

NOP: Final = isa.ADDI.bits
SHORT_NOP: Final = 0x0001

# The compressed forms of `op rd, rd, rs2` that name only x8 to x15.
_NARROW_ARITHMETIC: Final = {
    isa.SUB: 0x8C01,
    isa.XOR: 0x8C21,
    isa.OR: 0x8C41,
    isa.AND: 0x8C61,
    isa.SUBW: 0x9C01,
    isa.ADDW: 0x9C21,
}


def full(op: Opcode, rd: int, rs1: int, rs2: int, rs3: int, imm: int) -> int:
    """The four-byte encoding."""
    word = op.bits | (rd & 31) << 7 | (rs1 & 31) << 15 | (rs2 & 31) << 20
    field = op.field
    if field == isa.I_FIELD:
        return word | i_field(imm)
    if field == isa.S_FIELD:
        return word | s_field(imm)
    if field == isa.NO_FIELD:
        return word
    if field == isa.U_FIELD:
        return word | imm << 12
    if field == isa.ROUNDING_FIELD:
        return word | (rs3 & 31) << 27 | imm << 12
    if field == isa.B_FIELD:
        return word | branch_field(imm)
    if field == isa.J_FIELD:
        return word | jump_field(imm)
    if field == isa.ATOMIC_FIELD:
        return word | imm << 25
    return word | imm << 20


def has_short_jump(link: int, xlen: int) -> bool:
    return link == ZERO or (link == RA and xlen == 32)


def short_jump(link: int, distance: int) -> int:
    return (0xA001 if link == ZERO else 0x2001) | short_jump_field(distance)


def has_short_branch(op: Opcode, rs1: int, rs2: int) -> bool:
    return (op is isa.BEQ or op is isa.BNE) and ZERO in (rs1, rs2) and _is_narrow(rs1 | rs2)


def short_branch(op: Opcode, register: int, distance: int) -> int:
    bits = 0xC001 if op is isa.BEQ else 0xE001
    return bits | (register & 7) << 7 | short_branch_field(distance)


def short_stack_step(imm: int) -> int:
    high = (imm & 0x200) << 3 | (imm & 0x10) << 2
    return 0x6101 | high | (imm & 0x40) >> 1 | (imm & 0x180) >> 4 | (imm & 0x20) >> 3


def compressed(op: Opcode, rd: int, rs1: int, rs2: int, imm: int, xlen: int) -> int:
    """The two-byte encoding of an instruction that is not a branch, or 0 if it has none."""
    if op is isa.LD or op is isa.FLD:
        return _load_double(0x6000 if op is isa.LD else 0x2000, rd, rs1, imm)
    if op is isa.SD or op is isa.FSD:
        return _store_double(0xE000 if op is isa.SD else 0xA000, rs2, rs1, imm)
    if op is isa.ADDI:
        return _add_immediate(rd, rs1, imm)
    # RV32 gives single floats the codes of `ld` and `sd`.
    if op is isa.LW or (op is isa.FLW and xlen == 32):
        return _load_word(0x4000 if op is isa.LW else 0x6000, rd, rs1, imm)
    if op is isa.SW or (op is isa.FSW and xlen == 32):
        return _store_word(0xC000 if op is isa.SW else 0xE000, rs2, rs1, imm)
    if op is isa.JALR:
        return 0x8002 | rd << 12 | rs1 << 7 if imm == 0 and rs1 != ZERO and rd <= RA else 0
    if rd == ZERO:
        return 0x9002 if op is isa.EBREAK else 0
    if op.field == isa.NO_FIELD:
        return _two_registers(op, rd, rs1, rs2)
    return _with_immediate(op, rd, rs1, imm)


def _is_narrow(register: int) -> bool:
    """Whether three bits can name it: x8 to x15, or f8 to f15."""
    return register & 0x18 == 8


def _six_bits(bits: int, rd: int, imm: int) -> int:
    return bits | (imm & 0x20) << 7 | rd << 7 | (imm & 0x1F) << 2


def _load_double(bits: int, rd: int, base: int, offset: int) -> int:
    if base == SP and rd != ZERO and offset & ~0x1F8 == 0:
        scattered = (offset & 0x20) << 7 | (offset & 0x18) << 2 | offset >> 6 << 2
        return bits | 2 | (rd & 31) << 7 | scattered
    return _narrow_double(bits, rd, base, offset)


def _store_double(bits: int, source: int, base: int, offset: int) -> int:
    if base == SP and offset & ~0x1F8 == 0:
        return bits | 2 | (offset & 0x38) << 7 | (offset & 0x1C0) << 1 | (source & 31) << 2
    return _narrow_double(bits, source, base, offset)


def _narrow_double(bits: int, register: int, base: int, offset: int) -> int:
    if _is_narrow(register) and _is_narrow(base) and offset & ~0xF8 == 0:
        scattered = (offset & 0x38) << 7 | (offset & 0xC0) >> 1
        return bits | scattered | (base & 7) << 7 | (register & 7) << 2
    return 0


def _load_word(bits: int, rd: int, base: int, offset: int) -> int:
    if base == SP and rd != ZERO and offset & ~0xFC == 0:
        scattered = (offset & 0x20) << 7 | (offset & 0x1C) << 2 | offset >> 6 << 2
        return bits | 2 | (rd & 31) << 7 | scattered
    return _narrow_word(bits, rd, base, offset)


def _store_word(bits: int, source: int, base: int, offset: int) -> int:
    if base == SP and offset & ~0xFC == 0:
        return bits | 2 | (offset & 0x3C) << 7 | (offset & 0xC0) << 1 | (source & 31) << 2
    return _narrow_word(bits, source, base, offset)


def _narrow_word(bits: int, register: int, base: int, offset: int) -> int:
    if _is_narrow(register) and _is_narrow(base) and offset & ~0x7C == 0:
        scattered = (offset & 0x38) << 7 | (offset & 4) << 4 | (offset & 0x40) >> 1
        return bits | scattered | (base & 7) << 7 | (register & 7) << 2
    return 0


def _add_immediate(rd: int, rs1: int, imm: int) -> int:
    if rd == ZERO:
        return SHORT_NOP if rs1 == ZERO and imm == 0 else 0
    if -32 <= imm < 32:
        if rs1 == ZERO:
            return _six_bits(0x4001, rd, imm)
        if imm == 0:
            return 0x8002 | rd << 7 | rs1 << 2
        if rd == rs1:
            return _six_bits(0x0001, rd, imm)
    if rs1 != SP:
        return 0
    if rd == SP and imm & 15 == 0 and -512 <= imm < 512:
        return short_stack_step(imm)
    if _is_narrow(rd) and imm & ~0x3FC == 0:
        high = (imm & 0x30) << 7 | (imm & 0x3C0) << 1
        return high | (imm & 4) << 4 | (imm & 8) << 2 | (rd & 7) << 2
    return 0


def _two_registers(op: Opcode, rd: int, rs1: int, rs2: int) -> int:
    if op is isa.ADD:
        if rs1 == ZERO or rs2 == ZERO:
            return 0x8002 | rd << 7 | (rs1 | rs2) << 2 if rs1 != rs2 else 0
        return 0x9002 | rd << 7 | (rs1 ^ rs2 ^ rd) << 2 if rd in (rs1, rs2) else 0
    if rd == rs1 or (rd == rs2 and op is not isa.SUB and op is not isa.SUBW):
        other = rs1 ^ rs2 ^ rd
        if _is_narrow(rd) and _is_narrow(other) and op in _NARROW_ARITHMETIC:
            return _NARROW_ARITHMETIC[op] | (rd & 7) << 7 | (other & 7) << 2
    return 0


def _with_immediate(op: Opcode, rd: int, rs1: int, imm: int) -> int:
    is_small = -32 <= imm < 32
    if op is isa.LUI:
        return _six_bits(0x6001, rd, imm) if rd != SP and (0 < imm < 32 or imm >= 0xFFFE0) else 0
    if op is isa.ADDIW and is_small and rs1 == ZERO:
        return _six_bits(0x4001, rd, imm)
    if rd != rs1:
        return 0
    if op is isa.ADDIW:
        return _six_bits(0x2001, rd, imm) if is_small else 0
    if op is isa.SLLI:
        return _six_bits(0x0002, rd, imm) if imm else 0
    if not _is_narrow(rd):
        return 0
    if op is isa.ANDI:
        return _six_bits(0x8801, rd & 7, imm) if is_small else 0
    if (op is isa.SRLI or op is isa.SRAI) and imm:
        return _six_bits(0x8001 if op is isa.SRLI else 0x8401, rd & 7, imm)
    return 0
