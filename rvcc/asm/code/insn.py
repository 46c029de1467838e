"""`.insn`, which spells an instruction by its format and fields."""

from typing import Final

from rvcc.asm.code.operands import Row, split_address
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.expressions import constant
from rvcc.asm.unit import Unit
from rvcc.elf import relocations
from rvcc.riscv import isa, registers

_MAJOR_OPCODES: Final = {
    "LOAD": 0x03, "LOAD_FP": 0x07, "CUSTOM_0": 0x0B, "MISC_MEM": 0x0F, "OP_IMM": 0x13,
    "AUIPC": 0x17, "OP_IMM_32": 0x1B, "STORE": 0x23, "STORE_FP": 0x27, "CUSTOM_1": 0x2B,
    "AMO": 0x2F, "OP": 0x33, "LUI": 0x37, "OP_32": 0x3B, "MADD": 0x43, "MSUB": 0x47, "NMSUB": 0x4B,
    "NMADD": 0x4F, "OP_FP": 0x53, "CUSTOM_2": 0x5B, "BRANCH": 0x63, "JALR": 0x67, "JAL": 0x6F,
    "SYSTEM": 0x73, "CUSTOM_3": 0x7B,
}  # fmt: skip
# A row of each format, whose operands are read as its own, and the fields that come before them.
_FORMATS: Final = {
    "r": (isa.ADD, 3), "r4": (isa.FMADD_S, 3), "i": (isa.ADDI, 2), "s": (isa.SW, 2),
    "b": (isa.BEQ, 2), "sb": (isa.BEQ, 2), "u": (isa.LUI, 1), "j": (isa.JAL, 1), "uj": (isa.JAL, 1),
}  # fmt: skip
_FIELDS: Final = ((0, 0x7F), (12, 7), (25, 0x7F))  # The place and the largest value of each.


def assemble_insn(unit: Unit, operands: list[str]) -> None:
    form, *first = (operands[0].split(None, 1) if operands else []) or [""]
    if form in _FORMATS:
        unit.put(_by_format(unit, form, first + operands[1:]).to_bytes(4, "little"))
        return
    if len(operands) not in (1, 2):
        raise AssemblyError(f"`.insn` takes a number, or one of the formats {', '.join(_FORMATS)}")
    word = constant(operands[-1], unit, 0, 0xFFFF_FFFF)
    size = 4 if word & 3 == 3 else 2
    if word >> 8 * size or (len(operands) == 2 and constant(operands[0], unit) != size):
        raise AssemblyError(f"the low bits of `{operands[-1]}` say that it has {size} bytes")
    unit.put(word.to_bytes(size, "little"))


def _by_format(unit: Unit, form: str, operands: list[str]) -> int:
    op, count = _FORMATS["r4" if form == "r" and len(operands) == 7 else form]
    if form == "i" and operands and split_address(operands[-1]):
        op = isa.LW
    roles = [role for role in op.format.operands if role != "rounding"]
    if len(operands) != count + len(roles):
        raise AssemblyError(f"`.insn {form}` takes {count + len(roles)} operands")
    bits = 0
    for text, (place, largest) in zip(operands[:count], _FIELDS, strict=False):
        largest = 3 if op is isa.FMADD_S and place == 25 else largest
        bits |= (_MAJOR_OPCODES.get(text) or constant(text, unit, 0, largest)) << place
    row = Row(unit, op, list(map(_in_class, roles, operands[count:])))
    if op is isa.FMADD_S:
        row.imm = 0
    if row.value:
        kind = {isa.BEQ: relocations.BRANCH, isa.JAL: relocations.JAL}.get(op, row.relocation)
        if not kind:
            raise AssemblyError("the immediate of an `.insn` must be known by now")
        unit.refer(kind, row.value)
    return row.word() ^ op.bits | bits


def _in_class(role: str, text: str) -> str:
    """A field may name a register of either class."""
    number = registers.BY_NAME.get(text)
    if number is None or not role.removeprefix("f").startswith("r"):
        return text
    return f"{'f' if role.startswith('f') else 'x'}{number % 32}"
