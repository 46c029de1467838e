"""Assemble one instruction: a row of the table, under its own name or another, or a pseudo one."""

from typing import Final

from rvcc.asm.code import advice, extensions
from rvcc.asm.code.aliases import ALIASES, ONLY_RV32, WITH_NUMBER
from rvcc.asm.code.operands import Row, register, split_address
from rvcc.asm.code.pseudo import PSEUDO, access_symbol, assemble_pseudo
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.unit import Unit
from rvcc.riscv import encoding, isa, registers
from rvcc.riscv.isa import Opcode

_ORDERINGS: Final = {
    "": 0, ".aq": isa.ACQUIRE, ".rl": isa.RELEASE, ".aqrl": isa.ACQUIRE | isa.RELEASE,
}  # fmt: skip
# Each spelling of a row, with what it says of the row's `imm`.
_ROWS: Final = {
    name + suffix: (op, bits)
    for name, op in isa.BY_NAME.items()
    for suffix, bits in _ORDERINGS.items()
    if op.field == isa.ATOMIC_FIELD or not suffix
}
_ACCESSES: Final = (isa.LOAD, isa.STORE, isa.FLOAT_LOAD, isa.FLOAT_STORE)
MNEMONICS: Final = frozenset([*_ROWS, *PSEUDO, *[name for name, _ in ALIASES]])


def assemble_instruction(unit: Unit, name: str, operands: list[str]) -> None:
    """`name` is one of `MNEMONICS`."""
    try:
        if name in PSEUDO:
            assemble_pseudo(unit, name, operands)
        else:
            _assemble_row(unit, name, operands)
    except advice.WrongCount as mistake:
        raise mistake.explained(name, operands) from None
    except advice.WrongRegister as mistake:
        raise mistake.explained(name, operands) from None


def _assemble_row(unit: Unit, written: str, operands: list[str]) -> None:
    name, operands = _canonical(written, operands)
    if name not in _ROWS:
        raise advice.WrongCount(next(count for alias, count in ALIASES if alias == name))
    op, imm = _ROWS[name]
    op = isa.at_width(op, unit.target.xlen)
    width = 32 if written in ONLY_RV32 else op.xlen
    if width and width != unit.target.xlen:
        raise extensions.other_width(f"`{written}`", written, unit.target)
    if width:
        unit.shows_width = True
    elif op is isa.SW and _saves_return_address(operands):
        unit.narrow_save = unit.narrow_save or unit.statement
    extensions.require(unit.settings, op.extension, written, unit.target)
    unit.used_extensions.add(op.extension)
    if _accesses_symbol(op, operands):
        access_symbol(unit, op, operands)
    elif written.startswith("c."):
        extensions.require(unit.settings, "c", written, unit.target)
        _put_compressed(unit, written, Row(unit, op, operands, imm))
    else:
        Row(unit, op, operands, imm).put()


def _saves_return_address(operands: list[str]) -> bool:
    return operands[:1] in (["ra"], ["x1"]) and operands[-1].endswith(("(sp)", "(x2)"))


def _canonical(name: str, operands: list[str]) -> tuple[str, list[str]]:
    if name == "jalr" and len(operands) == 2 and not split_address(operands[1]):
        # The second is the register to jump through, or else an offset from the first.
        operands = [*operands, "0"] if operands[1] in registers.BY_NAME else ["ra", *operands]
    elif name in ("jr", "jalr") and len(operands) == 1 and not split_address(operands[0]):
        operands = [f"({registers.name_of(register(operands[0]))})"]
    if alias := ALIASES.get((name, len(operands))):
        name, operands = alias[0], [each.format(*operands) for each in alias[1:]]
    if name == "add" and len(operands) == 4 and operands[3].startswith("%tprel_add"):
        operands = operands[:3]  # Only a hint for linkers that relax.
    if name in WITH_NUMBER and len(operands) == 3 and operands[2] not in registers.BY_NAME:
        name = WITH_NUMBER[name]
    return name, operands


def _accesses_symbol(op: Opcode, operands: list[str]) -> bool:
    if op is isa.JALR or op.format not in _ACCESSES:
        return False
    if len(operands) == 3 and operands[1] in registers.BY_NAME and advice.is_number(operands[2]):
        raise advice.not_an_address(operands[1], operands)
    if len(operands) != (2 if op.format is isa.LOAD else 3) or operands[1].startswith("%"):
        return False
    parts = split_address(operands[1])
    return parts is None or (parts[0] == "0" and not advice.is_like_register(parts[1]))


def _put_compressed(unit: Unit, name: str, row: Row) -> None:
    """As in GNU as, a compressed branch or jump still grows if it cannot reach."""
    op = row.op
    if op.field == isa.B_FIELD:
        fits = encoding.has_short_branch(op, row.rs1, row.rs2)
    elif op is isa.JAL or op is isa.UNIMP:
        fits = True
    else:
        half = encoding.compressed(op, row.rd, row.rs1, row.rs2, row.imm, unit.target.xlen)
        fits = half != 0 and not row.value
    if not fits:
        help = "leave out the `c.`: an instruction is compressed wherever it can be"
        raise AssemblyError(f"these operands do not fit the compressed `{name}`", "", help)
    if name == "c.addi16sp" and row.rd == registers.SP and row.imm and row.imm % 16 == 0:
        unit.put(encoding.short_stack_step(row.imm).to_bytes(2, "little"))
    else:
        row.put()
