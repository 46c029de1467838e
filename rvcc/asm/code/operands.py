"""Read the operands of a row of the instruction table, and encode it."""

import re
from typing import Final

from rvcc.asm.code import advice
from rvcc.asm.code.aliases import CONTROL_REGISTERS, UPPER_HALVES
from rvcc.asm.code.extensions import other_width
from rvcc.asm.layout.jumps import Jump
from rvcc.asm.layout.stretches import Computed
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.expressions import constant, evaluate, final_number
from rvcc.asm.unit import Unit
from rvcc.asm.values import Expression, Sum, number_of
from rvcc.elf import relocations as elf
from rvcc.riscv import isa, registers
from rvcc.riscv.encoding import compressed, full
from rvcc.riscv.isa import Opcode
from rvcc.riscv.registers import FIRST_FLOAT, RA, ZERO
from rvcc.support.bits import sign_extend

_BASE: Final = re.compile(r"\s*([%$A-Za-z_]\w*)\s*\)")
_MODIFIED: Final = re.compile(r"%(\w+)\s*(\(.*)")
_MODIFIERS: Final = {
    ("hi", isa.U_FIELD): elf.HI20,
    ("lo", isa.I_FIELD): elf.LO12_I,
    ("lo", isa.S_FIELD): elf.LO12_S,
    ("pcrel_hi", isa.U_FIELD): elf.PCREL_HI20,
    ("got_pcrel_hi", isa.U_FIELD): elf.GOT_HI20,
    ("tls_ie_pcrel_hi", isa.U_FIELD): elf.TLS_GOT_HI20,
    ("tls_gd_pcrel_hi", isa.U_FIELD): elf.TLS_GD_HI20,
    ("pcrel_lo", isa.I_FIELD): elf.PCREL_LO12_I,
    ("pcrel_lo", isa.S_FIELD): elf.PCREL_LO12_S,
    ("tprel_hi", isa.U_FIELD): elf.TPREL_HI20,
    ("tprel_lo", isa.I_FIELD): elf.TPREL_LO12_I,
    ("tprel_lo", isa.S_FIELD): elf.TPREL_LO12_S,
}
_RANGES: Final = {
    isa.I_FIELD: range(-2048, 2048),
    isa.S_FIELD: range(-2048, 2048),
    isa.U_FIELD: range(1 << 20),
    isa.WORD_SHIFT_FIELD: range(32),
}


def register(text: str, is_float: bool = False) -> int:
    number = registers.BY_NAME.get(text)
    if number is None or (number >= FIRST_FLOAT) != is_float:
        raise advice.WrongRegister(text, is_float)
    return number


def split_address(text: str) -> tuple[str, str] | None:
    """The offset and the register of `8(sp)`; None if no word in parentheses ends it."""
    offset, parenthesis, rest = text.rpartition("(")
    base, offset = _BASE.fullmatch(rest), offset.strip()
    if not (parenthesis and base) or (offset.startswith("%") and "(" not in offset):
        return None
    return offset or "0", base[1]


def address(text: str, unit: Unit) -> Expression:
    value = evaluate(text, unit)
    if number_of(value) is not None:
        help = f"for a distance from this instruction, write `. + {text}`"
        raise AssemblyError(f"expected a label, not the number `{text}`", text, help)
    return value


def jump_target(text: str, unit: Unit, is_call: bool) -> Expression:
    value = address(text.removesuffix("@plt"), unit)
    if isinstance(value, Sum) and value.label and not value.number:
        value.label.is_called |= is_call
        value.label.is_jumped_to |= not is_call
    return value


def encode(op: Opcode, rd: int, rs1: int, rs2: int, imm: int, compress_for: int = 0) -> bytes:
    """`compress_for` is XLEN, or 0 for the four-byte form."""
    half = compressed(op, rd, rs1, rs2, imm, compress_for) if compress_for else 0
    if half or (compress_for and op is isa.UNIMP):
        return half.to_bytes(2, "little")
    return full(op, rd, rs1, rs2, 0, imm).to_bytes(4, "little")


class Row:
    """One instruction, read from its operands. `imm` is what its name has said of that field."""

    __slots__ = (
        "_operands", "_text", "_unit", "imm", "op", "rd", "relocation", "rs1", "rs2", "rs3",
        "value",
    )  # fmt: skip

    def __init__(self, unit: Unit, op: Opcode, operands: list[str], imm: int = 0) -> None:
        self.op, self.imm = op, imm
        self.rd = self.rs1 = self.rs2 = self.rs3 = self.relocation = 0
        self.value: Expression | None = None  # In place of `imm`, if that is not known yet.
        self._unit, self._operands, self._text = unit, operands, ""
        roles = op.format.operands
        if op.field == isa.FENCE_FIELD:
            roles = ["ordering", "ordering"]
        elif op.field == isa.ROUNDING_FIELD and len(operands) != len(roles):
            roles = roles[:-1]
            self.imm = 0 if op.traits & isa.NEVER_ROUNDS else isa.DYNAMIC_ROUNDING
        if len(operands) != len(roles):
            raise advice.WrongCount(len(roles))
        for role, text in zip(roles, operands, strict=True):
            self._read(role, text)

    def put(self) -> None:
        unit, op = self._unit, self.op
        unit.jumps_indirectly |= op is isa.JALR and self.rd == ZERO and self.rs1 != RA
        # Neither GNU as nor LLVM compresses an instruction with a %hi or a %lo.
        if self.value is None and op.format is not isa.FUSED and not self.relocation:
            unit.put(encode(op, self.rd, self.rs1, self.rs2, self.imm, unit.compress_for()))
        elif self.value is None:
            unit.put(self.word().to_bytes(4, "little"))
        elif op.field in (isa.B_FIELD, isa.J_FIELD):
            unit.add_stretch(Jump(unit, op, self.rd, self.rs1, self.rs2, self.value))
        elif self.relocation:
            unit.refer(self.relocation, self.value)
            unit.put(self.word().to_bytes(4, "little"))
        else:
            unit.add_stretch(Computed(unit.statement, 4, self._encode_late))

    def word(self) -> int:
        return full(self.op, self.rd, self.rs1, self.rs2, self.rs3, self.imm)

    def _encode_late(self, size: int) -> bytes:
        assert self.value is not None
        self._set_immediate(final_number(self.value, self._text))
        return self.word().to_bytes(size, "little")

    def _read(self, role: str, text: str) -> None:
        match role:
            case "rd" | "frd":
                self.rd = register(text, role == "frd")
            case "rs1" | "frs1":
                self.rs1 = register(text, role == "frs1")
            case "rs2" | "frs2":
                self.rs2 = register(text, role == "frs2")
            case "imm":
                self._read_immediate(text)
            case "imm(rs1)" | "(rs1)":
                self._read_address(text, role == "imm(rs1)")
            case "target":
                self.value = jump_target(text, self._unit, self.rd == RA)
                if text in registers.BY_NAME:
                    self._unit.unless_defined(text, advice.register_as_target(text, self.op))
            case "frs3":
                self.rs3 = register(text, True)
            case "uimm":
                self.rs1 = constant(text, self._unit, 0, 31)
            case "csr":
                self.imm = self._control_register(text)
            case "rounding":
                if text not in isa.ROUNDING_MODES:
                    help = f"those are {', '.join(isa.ROUNDING_MODES)}"
                    raise AssemblyError(f"`{text}` is not a rounding mode", text, help)
                self.imm = isa.ROUNDING_MODES[text]
            case "ordering":
                if not (text and re.fullmatch("i?o?r?w?|0", text)):
                    raise AssemblyError(f"expected some of the letters `iorw`, not `{text}`", text)
                letters = [8 >> index for index, letter in enumerate("iorw") if letter in text]
                self.imm = self.imm << 4 | sum(letters)

    def _control_register(self, text: str) -> int:
        unit = self._unit
        known = CONTROL_REGISTERS | UPPER_HALVES if unit.target.xlen == 32 else CONTROL_REGISTERS
        if text.isidentifier() and text not in known and text not in unit.labels:
            if text in UPPER_HALVES:
                raise other_width(f"`{text}`", text, unit.target)
            help = f"a user program has {', '.join(known)}"
            raise AssemblyError(f"there is no control register `{text}`", text, help)
        return known.get(text) or constant(text, unit, 0, 0xFFF)

    def _read_address(self, text: str, has_offset: bool) -> None:
        parts = split_address(text)
        if parts is None:
            raise advice.not_an_address(text, self._operands)
        self.rs1 = register(parts[1])
        if has_offset:
            self._read_immediate(parts[0])
        else:
            constant(parts[0], self._unit, 0, 0)

    def _read_immediate(self, text: str) -> None:
        self._text = text
        if text.startswith("%") and (found := _MODIFIED.fullmatch(text)):
            self._read_modified(found[1].lower(), evaluate(found[2], self._unit))
            return
        if advice.is_like_register(text):
            self._unit.unless_defined(text, advice.register_as_number(text, self.op))
        value = evaluate(text, self._unit)
        number = number_of(value)
        if number is None:
            self.value = value
        else:
            self._set_immediate(number)

    def _set_immediate(self, number: int) -> None:
        target = self._unit.target
        allowed = _RANGES.get(self.op.field) or range(target.xlen)
        if allowed.start < 0 and 0 < number < 1 << target.xlen:
            number = sign_extend(number, target.xlen)  # On RV32, 0xFFFFFFFF is -1.
        if number not in allowed:
            if self.op.field == isa.SHIFT_FIELD and 0 < number < 64:
                raise other_width(f"`{self.op.name}` by {number}", self._text, target)
            raise advice.does_not_fit(self.op, self._operands, self._text, number, allowed)
        self.imm = number

    def _read_modified(self, modifier: str, value: Expression) -> None:
        kind, number = _MODIFIERS.get((modifier, self.op.field)), number_of(value)
        if kind is None:
            names = [f"%{name}" for name, field in _MODIFIERS if field == self.op.field]
            help = f"it takes {', '.join(names)}" if names else ""
            raise AssemblyError(f"`{self.op.name}` cannot take `%{modifier}`", f"%{modifier}", help)
        self.relocation = kind
        if number is not None and modifier == "hi":
            self.imm = elf.upper_field(number) >> 12
        elif number is not None and modifier == "lo":
            self.imm = elf.lower_part(number)
        else:
            self.value = value
