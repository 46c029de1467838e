"""The text of one instruction, by its row's format, or in the short form that people write."""

from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.emit.text.names import with_addend
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import NAMES, RA, ZERO

_MODIFIERS: Final = {
    machine.THREAD_HIGH: "%tprel_hi",
    machine.THREAD_LOW: "%tprel_lo",
    machine.PC_RELATIVE: "%pcrel_hi",
    machine.GOT: "%got_pcrel_hi",
    machine.THREAD_GOT: "%tls_ie_pcrel_hi",
    machine.HIGH: "%hi",
    machine.LOW: "%lo",
    machine.WINDOW: "%gprel",
}
_ROUNDING_NAMES: Final = {number: name for name, number in isa.ROUNDING_MODES.items()}
_ORDERINGS: Final = ("", ".rl", ".aq", ".aqrl")
# With this immediate, or with zero as the first source, or with the same source twice.
_BY_IMMEDIATE: Final = {
    (isa.ADDI, 0): "mv",
    (isa.ADDIW, 0): "sext.w",
    (isa.XORI, -1): "not",
    (isa.SLTIU, 1): "seqz",
}
_FROM_ZERO: Final = {isa.SUB: "neg", isa.SUBW: "negw", isa.SLTU: "snez"}
_SAME_SOURCES: Final = {
    isa.FSGNJ_S: "fmv.s", isa.FSGNJN_S: "fneg.s", isa.FSGNJX_S: "fabs.s",
    isa.FSGNJ_D: "fmv.d", isa.FSGNJN_D: "fneg.d", isa.FSGNJX_D: "fabs.d",
}  # fmt: skip
_AGAINST_ZERO: Final = {isa.BEQ: "beqz", isa.BNE: "bnez", isa.BLT: "bltz", isa.BGE: "bgez"}


def relocated_operand(it: Instruction) -> str:
    """For a pair, this is the operand of its auipc."""
    return f"{_MODIFIERS[it.relocation]}({with_addend(it.symbol, it.imm)})"


def branch_text(op: Opcode, rs1: int, rs2: int, target: str) -> str:
    if op is isa.JAL:
        return f"j\t{target}"
    if rs2 == ZERO and op in _AGAINST_ZERO:
        return f"{_AGAINST_ZERO[op]}\t{NAMES[rs1]}, {target}"
    return f"{op.name}\t{NAMES[rs1]}, {NAMES[rs2]}, {target}"


def instruction_text(it: Instruction, immediate: str = "") -> str:
    """`immediate`, if given, is written in place of the instruction's own."""
    op = it.op
    if not immediate and (short := _short_form(it)):
        return short
    name = op.name + _ORDERINGS[it.imm] if op.field == isa.ATOMIC_FIELD else op.name
    operands = [_operand(it, role, immediate or str(it.imm)) for role in op.format.operands]
    is_usual_rounding = it.imm == isa.DYNAMIC_ROUNDING or op.traits & isa.NEVER_ROUNDS
    if op.field == isa.ROUNDING_FIELD and is_usual_rounding:
        operands.pop()
    return f"{name}\t{', '.join(operands)}" if operands else name


def _short_form(it: Instruction) -> str:
    op = it.op
    if op is isa.ADDI and it.rs1 == ZERO:
        return f"li\t{NAMES[it.rd]}, {it.imm}"
    if op is isa.JALR and it.imm == 0 and it.rd <= RA:
        if it.rd == RA:
            return f"jalr\t{NAMES[it.rs1]}"
        return "ret" if it.rs1 == RA else f"jr\t{NAMES[it.rs1]}"
    if (op, it.imm) in _BY_IMMEDIATE:
        return f"{_BY_IMMEDIATE[op, it.imm]}\t{NAMES[it.rd]}, {NAMES[it.rs1]}"
    if it.rs1 == ZERO and op in _FROM_ZERO:
        return f"{_FROM_ZERO[op]}\t{NAMES[it.rd]}, {NAMES[it.rs2]}"
    if it.rs1 == it.rs2 and op in _SAME_SOURCES:
        return f"{_SAME_SOURCES[op]}\t{NAMES[it.rd]}, {NAMES[it.rs1]}"
    return ""


def _operand(it: Instruction, role: str, immediate: str) -> str:
    match role:
        case "rd" | "frd":
            return NAMES[it.rd]
        case "rs1" | "frs1":
            return NAMES[it.rs1]
        case "rs2" | "frs2":
            return NAMES[it.rs2]
        case "frs3":
            return NAMES[it.rs3]
        case "imm(rs1)":
            return f"{immediate}({NAMES[it.rs1]})"
        case "(rs1)":
            return f"({NAMES[it.rs1]})"
        case "rounding":
            return _ROUNDING_NAMES[it.imm]
        case "ordering":
            return f"{_fence_set(it.imm >> 4)}, {_fence_set(it.imm & 15)}"
        case "uimm":
            return str(it.rs1)
    return immediate


def _fence_set(bits: int) -> str:
    return "".join([letter for index, letter in enumerate("iorw") if bits & 8 >> index])
