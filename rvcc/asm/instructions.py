"""Assemble one instruction: a row of the table, or a pseudo-instruction made of them."""

import re
from typing import Final

from rvcc.asm.aliases import ALIASES, CONTROL_REGISTERS, WITH_NUMBER
from rvcc.asm.expressions import address, constant
from rvcc.asm.unit import AssemblyError, Unit
from rvcc.elf import relocations as elf
from rvcc.riscv import isa, registers
from rvcc.riscv.encoding import compressed, full
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import FIRST_FLOAT, RA, SCRATCH, ZERO

_MEMORY: Final = re.compile(r"(.*)\(\s*(\w+)\s*\)")
_MODIFIED: Final = re.compile(r"%(\w+)\s*\((.*)\)")
_ORDERINGS: Final = {"aq": isa.ACQUIRE, "rl": isa.RELEASE, "aqrl": isa.ACQUIRE | isa.RELEASE}
_MODIFIERS: Final = {
    ("hi", isa.U_FIELD): elf.HI20,
    ("lo", isa.I_FIELD): elf.LO12_I,
    ("lo", isa.S_FIELD): elf.LO12_S,
    ("pcrel_hi", isa.U_FIELD): elf.PCREL_HI20,
    ("got_pcrel_hi", isa.U_FIELD): elf.GOT_HI20,
    ("tls_ie_pcrel_hi", isa.U_FIELD): elf.TLS_GOT_HI20,
    ("pcrel_lo", isa.I_FIELD): elf.PCREL_LO12_I,
    ("pcrel_lo", isa.S_FIELD): elf.PCREL_LO12_S,
    ("tprel_hi", isa.U_FIELD): elf.TPREL_HI20,
    ("tprel_lo", isa.I_FIELD): elf.TPREL_LO12_I,
    ("tprel_lo", isa.S_FIELD): elf.TPREL_LO12_S,
}
_RANGES: Final = {
    isa.I_FIELD: (-2048, 2047),
    isa.S_FIELD: (-2048, 2047),
    isa.U_FIELD: (0, 0xFFFFF),
    isa.SHIFT_FIELD: (0, 63),
    isa.WORD_SHIFT_FIELD: (0, 31),
}
# How each of these begins, and what completes it.
_ADDRESS_LOADS: Final = {
    "la": (elf.PCREL_HI20, isa.ADDI),
    "lla": (elf.PCREL_HI20, isa.ADDI),
    "lga": (elf.GOT_HI20, isa.LD),
    "la.tls.ie": (elf.TLS_GOT_HI20, isa.LD),
}
# A shift left and a shift right by this much.
_EXTENSIONS: Final = {
    "sext.b": (isa.SRAI, 56),
    "sext.h": (isa.SRAI, 48),
    "zext.h": (isa.SRLI, 48),
    "zext.w": (isa.SRLI, 32),
}


def assemble_instruction(unit: Unit, name: str, operands: list[str]) -> None:
    alias = ALIASES.get((name, len(operands)))
    if alias is not None:
        name, operands = alias[0], [each.format(*operands) for each in alias[1:]]
    if name == "add" and len(operands) == 4 and operands[3].startswith("%tprel_add"):
        operands = operands[:3]  # Only a hint for linkers that relax.
    if name in WITH_NUMBER and len(operands) == 3 and operands[2] not in registers.BY_NAME:
        name = WITH_NUMBER[name]
    if name == "jalr" and len(operands) == 2 and operands[1] in registers.BY_NAME:
        operands = [operands[0], f"({operands[1]})"]
    stem, _, suffix = name.rpartition(".")
    if suffix in _ORDERINGS and stem in isa.BY_NAME and isa.BY_NAME[stem].field == isa.ATOMIC_FIELD:
        _assemble_row(unit, isa.BY_NAME[stem], operands, _ORDERINGS[suffix])
    elif name not in isa.BY_NAME or name in _EXTENSIONS:
        _assemble_macro(unit, name, operands)
    elif _accesses_symbol(isa.BY_NAME[name], operands):
        _access_symbol(unit, isa.BY_NAME[name], operands)
    else:
        _assemble_row(unit, isa.BY_NAME[name], operands, 0)


def _put(unit: Unit, op: Opcode, rd: int, rs1: int, rs2: int, imm: int) -> None:
    half = compressed(op, rd, rs1, rs2, imm) if unit.compress else 0
    if half:
        unit.put(half.to_bytes(2, "little"))
    else:
        _put_full(unit, full(op, rd, rs1, rs2, 0, imm))


def _put_full(unit: Unit, word: int) -> None:
    unit.put(word.to_bytes(4, "little"))


def _expect(name: str, operands: list[str], count: int) -> None:
    if len(operands) != count:
        noun = "operand" if count == 1 else "operands"
        raise AssemblyError(f"`{name}` takes {count} {noun}, not {len(operands)}")


def _register(text: str, is_float: bool = False) -> int:
    number = registers.BY_NAME.get(text)
    if number is None or (number >= FIRST_FLOAT) != is_float:
        wanted = "a floating-point" if is_float else "an integer"
        raise AssemblyError(f"expected {wanted} register, not `{text}`")
    return number


def _assemble_row(unit: Unit, op: Opcode, operands: list[str], imm: int) -> None:
    roles = op.format.operands
    if op.field == isa.FENCE_FIELD:
        _expect(op.name, operands, 2)
        roles, imm = [], _fence_set(operands[0]) << 4 | _fence_set(operands[1])
    elif op.field == isa.ROUNDING_FIELD and len(operands) != len(roles):
        roles, imm = roles[:-1], 0 if op.traits & isa.NEVER_ROUNDS else isa.DYNAMIC_ROUNDING
    if op.field != isa.FENCE_FIELD:
        _expect(op.name, operands, len(roles))
    it = Instruction(op, 0, 0, 0, imm, 0)
    for index, role in enumerate(roles):
        _read_operand(unit, it, role, operands[index])
    if it.relocation == elf.BRANCH and unit.is_far_branch(it.symbol, it.imm):
        _put_full(unit, full(isa.OPPOSITE[op], 0, it.rs1, it.rs2, 0, 8))
        unit.refer(elf.JAL, it.symbol, it.imm)
        _put_full(unit, full(isa.JAL, ZERO, 0, 0, 0, 0))
    elif it.relocation:
        unit.refer(it.relocation, it.symbol, it.imm)
        _put_full(unit, full(op, it.rd, it.rs1, it.rs2, 0, 0))
    elif op.format is isa.FUSED:
        _put_full(unit, full(op, it.rd, it.rs1, it.rs2, it.rs3, it.imm))
    else:
        _put(unit, op, it.rd, it.rs1, it.rs2, it.imm)


def _read_operand(unit: Unit, it: Instruction, role: str, text: str) -> None:
    match role:
        case "rd" | "frd":
            it.rd = _register(text, role == "frd")
        case "rs1" | "frs1":
            it.rs1 = _register(text, role == "frs1")
        case "rs2" | "frs2":
            it.rs2 = _register(text, role == "frs2")
        case "frs3":
            it.rs3 = _register(text, True)
        case "imm":
            _read_immediate(unit, it, text)
        case "uimm":
            it.rs1 = constant(text, unit, 0, 31)
        case "csr":
            it.imm = CONTROL_REGISTERS.get(text) or constant(text, unit, 0, 0xFFF)
        case "rounding":
            if text not in isa.ROUNDING_MODES:
                raise AssemblyError(f"`{text}` is not a rounding mode")
            it.imm = isa.ROUNDING_MODES[text]
        case "target":
            target = address(text, unit)
            it.relocation = elf.JAL if it.op is isa.JAL else elf.BRANCH
            it.symbol, it.imm = target.symbol, target.number
        case _:
            found = _MEMORY.fullmatch(text)
            if found is None:
                raise AssemblyError(f"expected an address such as `0(a0)`, not `{text}`")
            it.rs1, offset = _register(found[2]), found[1].strip() or "0"
            if role == "(rs1)":
                constant(offset, unit, 0, 0)
            else:
                _read_immediate(unit, it, offset)


def _read_immediate(unit: Unit, it: Instruction, text: str) -> None:
    found = _MODIFIED.fullmatch(text)
    if found is None:
        lowest, highest = _RANGES[it.op.field]
        it.imm = constant(text, unit, lowest, highest)
    elif (found[1], it.op.field) in _MODIFIERS:
        target = address(found[2], unit)
        it.relocation = _MODIFIERS[found[1], it.op.field]
        it.symbol, it.imm = target.symbol, target.number
    else:
        raise AssemblyError(f"`{it.op.name}` cannot take `%{found[1]}`")


def _fence_set(text: str) -> int:
    if not re.fullmatch("i?o?r?w?|0", text):
        raise AssemblyError(f"expected some of the letters `iorw`, not `{text}`")
    return sum([8 >> index for index, letter in enumerate("iorw") if letter in text])


def _accesses_symbol(op: Opcode, operands: list[str]) -> bool:
    """Whether it is a load or store such as `lw a0, name` or `sw a0, name, t0`."""
    if op is isa.JALR or op.format not in (isa.LOAD, isa.STORE, isa.FLOAT_LOAD, isa.FLOAT_STORE):
        return False
    count = 2 if op.format is isa.LOAD else 3
    return (
        len(operands) == count
        and not operands[1].endswith(")")
        and operands[1] not in registers.BY_NAME
    )


def _access_symbol(unit: Unit, op: Opcode, operands: list[str]) -> None:
    value = _register(operands[0], op.format in (isa.FLOAT_LOAD, isa.FLOAT_STORE))
    base = _register(operands[2]) if len(operands) == 3 else value
    _put_pair(unit, elf.PCREL_HI20, operands[1], op, value, base)


def _put_pair(unit: Unit, upper: int, text: str, op: Opcode, register: int, base: int) -> None:
    target, label = address(text, unit), unit.here()
    unit.refer(upper, target.symbol, target.number)
    _put_full(unit, full(isa.AUIPC, base, 0, 0, 0, 0))
    if op.field == isa.S_FIELD:
        unit.refer(elf.PCREL_LO12_S, label, 0)
        _put_full(unit, full(op, 0, base, register, 0, 0))
    else:
        unit.refer(elf.PCREL_LO12_I, label, 0)
        _put_full(unit, full(op, register, base, 0, 0, 0))


def _assemble_macro(unit: Unit, name: str, operands: list[str]) -> None:
    if name == "call" and len(operands) == 2:
        _put_call(unit, operands[1], _register(operands[0]), SCRATCH)
    elif name in ("call", "tail"):
        _expect(name, operands, 1)
        _put_call(
            unit, operands[0], RA if name == "call" else ZERO, RA if name == "call" else SCRATCH
        )
    elif name == "jump":
        _expect(name, operands, 2)
        _put_call(unit, operands[0], ZERO, _register(operands[1]))
    elif name == "li":
        _expect(name, operands, 2)
        _load_number(unit, _register(operands[0]), constant(operands[1], unit))
    elif name in _ADDRESS_LOADS:
        _expect(name, operands, 2)
        (upper, op), rd = _ADDRESS_LOADS[name], _register(operands[0])
        _put_pair(unit, upper, operands[1], op, rd, rd)
    elif name in _EXTENSIONS:
        _expect(name, operands, 2)
        (op, shift), rd = _EXTENSIONS[name], _register(operands[0])
        _put(unit, isa.SLLI, rd, _register(operands[1]), 0, shift)
        _put(unit, op, rd, rd, 0, shift)
    else:
        for alias, count in ALIASES:
            if alias == name:
                _expect(name, operands, count)
        raise AssemblyError(f"`{name}` is not an RV64GC instruction")


def _put_call(unit: Unit, text: str, link: int, base: int) -> None:
    target = address(text.removesuffix("@plt"), unit)
    unit.refer(elf.CALL_PLT, target.symbol, target.number)
    _put_full(unit, full(isa.AUIPC, base, 0, 0, 0, 0))
    _put_full(unit, full(isa.JALR, link, base, 0, 0, 0))


def _load_number(unit: Unit, rd: int, number: int) -> None:
    """Each level of recursion takes twelve bits off a signed 64-bit number."""
    low = (number + 0x800 & 0xFFF) - 0x800
    if number == low:
        _put(unit, isa.ADDI, rd, ZERO, 0, low)
        return
    fits_word = -(1 << 31) <= number < 1 << 31
    if fits_word:
        _put(unit, isa.LUI, rd, 0, 0, elf.upper_field(number) >> 12)
    else:
        high = number - low
        shift = (high & -high).bit_length() - 1
        _load_number(unit, rd, high >> shift)
        _put(unit, isa.SLLI, rd, rd, 0, shift)
    if low:
        _put(unit, isa.ADDIW if fits_word else isa.ADDI, rd, rd, 0, low)
