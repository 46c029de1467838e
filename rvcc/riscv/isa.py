"""The instruction table: one row for each 32-bit instruction of G, Zba, Zbb, Zbs and Zicond.

The encoder, the printer, the assembler and the code generator all read these rows. The word of
an instruction is its row's `bits`, plus its registers in their usual fields, plus its `imm`
placed as its format's `field` says. Compressed forms are chosen while encoding and have no rows.
"""

from functools import cache
from typing import Final

from rvcc.target.target import EXTENSIONS, Target

# What an instruction's `imm` means, and so where it goes in the word.
NO_FIELD: Final = 0
I_FIELD: Final = 1  # signed 12 bits
S_FIELD: Final = 2  # signed 12 bits, split as stores split them
U_FIELD: Final = 3  # the upper 20 bits, from 0 to 0xFFFFF
B_FIELD: Final = 4  # a branch's distance
J_FIELD: Final = 5  # a jump's distance
SHIFT_FIELD: Final = 6  # 0 to XLEN - 1, at bit 20
WORD_SHIFT_FIELD: Final = 7  # 0 to 31, at bit 20
ROUNDING_FIELD: Final = 8  # a rounding mode, at bit 12
ATOMIC_FIELD: Final = 9  # ACQUIRE and RELEASE, at bit 25; written as a suffix of the name
FENCE_FIELD: Final = 10  # predecessors << 4 | successors, each a set of "iorw", at bit 20
CSR_FIELD: Final = 11  # the number of a control register, at bit 20

ROUNDING_MODES: Final = {"rne": 0, "rtz": 1, "rdn": 2, "rup": 3, "rmm": 4, "dyn": 7}
DYNAMIC_ROUNDING: Final = 7
RELEASE: Final = 1
ACQUIRE: Final = 2

# Traits
EFFECT: Final = 1  # does more than compute rd from its operands, or may fault
NEVER_ROUNDS: Final = 2  # so the rounding mode that text leaves out is 0, not "dyn"
PSEUDO: Final = 4  # has no encoding of its own
NOTE: Final = 8  # makes no code at all, as a CFI directive


class Format:
    """How an instruction's operands are written and its `imm` is encoded.

    An operand is a register field (`rd`, `rs1`, `rs2`; `frd` to `frs3` for floats), an address
    (`imm(rs1)`, `(rs1)`), `imm`, `target`, `rounding`, `ordering`, `csr`, or `uimm`: five bits
    that are kept in rs1.
    """

    __slots__ = ("field", "operands")

    def __init__(self, field: int, operands: str) -> None:
        self.field = field
        self.operands = operands.split()


BARE: Final = Format(NO_FIELD, "")
REGISTERS: Final = Format(NO_FIELD, "rd rs1 rs2")
UNARY: Final = Format(NO_FIELD, "rd rs1")
IMMEDIATE: Final = Format(I_FIELD, "rd rs1 imm")
SHIFT: Final = Format(SHIFT_FIELD, "rd rs1 imm")
WORD_SHIFT: Final = Format(WORD_SHIFT_FIELD, "rd rs1 imm")
UPPER: Final = Format(U_FIELD, "rd imm")
LOAD: Final = Format(I_FIELD, "rd imm(rs1)")
STORE: Final = Format(S_FIELD, "rs2 imm(rs1)")
BRANCH: Final = Format(B_FIELD, "rs1 rs2 target")
JUMP: Final = Format(J_FIELD, "rd target")
ORDERING: Final = Format(FENCE_FIELD, "ordering")
CSR: Final = Format(CSR_FIELD, "rd csr rs1")
CSR_IMMEDIATE: Final = Format(CSR_FIELD, "rd csr uimm")
RESERVE: Final = Format(ATOMIC_FIELD, "rd (rs1)")
ATOMIC: Final = Format(ATOMIC_FIELD, "rd rs2 (rs1)")
FLOAT_LOAD: Final = Format(I_FIELD, "frd imm(rs1)")
FLOAT_STORE: Final = Format(S_FIELD, "frs2 imm(rs1)")
FUSED: Final = Format(ROUNDING_FIELD, "frd frs1 frs2 frs3 rounding")
FLOAT_ROUNDED: Final = Format(ROUNDING_FIELD, "frd frs1 frs2 rounding")
FLOAT_UNARY: Final = Format(ROUNDING_FIELD, "frd frs1 rounding")
FLOAT_EXACT: Final = Format(NO_FIELD, "frd frs1 frs2")
FLOAT_COMPARE: Final = Format(NO_FIELD, "rd frs1 frs2")
TO_INTEGER: Final = Format(ROUNDING_FIELD, "rd frs1 rounding")
FROM_INTEGER: Final = Format(ROUNDING_FIELD, "frd rs1 rounding")
BITS_OUT: Final = Format(NO_FIELD, "rd frs1")
BITS_IN: Final = Format(NO_FIELD, "frd rs1")


def _feature(extension: str) -> int:
    """A bit above those of the two widths."""
    return 128 << EXTENSIONS.index(extension)


@cache
def features_of(target: Target) -> int:
    """It has the rows that need no more than this."""
    return target.xlen | sum([_feature(extension) for extension in target.extensions])


class Opcode:
    """One row. `number` is its place among all rows, pseudo-instructions included.

    `extension` is named as in `Target.extensions`. Zicsr and Zifencei count as part of "i". `xlen`
    is 0 unless only one width has the row. `needs` says both as a mask, for `features_of`.
    """

    __slots__ = (
        "bits", "extension", "field", "format", "name", "needs", "number", "traits", "xlen",
    )  # fmt: skip

    def __init__(
        self, name: str, form: Format, bits: int, traits: int = 0,
        extension: str = "i", xlen: int = 0,
    ) -> None:  # fmt: skip
        self.name = name
        self.extension = extension
        self.xlen = xlen
        self.needs = _feature(extension) | xlen
        self.format = form
        self.field = form.field
        self.bits = bits
        self.traits = traits
        self.number = len(ROWS)
        ROWS.append(self)

    def __repr__(self) -> str:
        return self.name


ROWS: Final[list[Opcode]] = []

# Constants and control flow
LUI: Final = Opcode("lui", UPPER, 0x0000_0037)
AUIPC: Final = Opcode("auipc", UPPER, 0x0000_0017)
JAL: Final = Opcode("jal", JUMP, 0x0000_006F, EFFECT)
JALR: Final = Opcode("jalr", LOAD, 0x0000_0067, EFFECT)
BEQ: Final = Opcode("beq", BRANCH, 0x0000_0063, EFFECT)
BNE: Final = Opcode("bne", BRANCH, 0x0000_1063, EFFECT)
BLT: Final = Opcode("blt", BRANCH, 0x0000_4063, EFFECT)
BGE: Final = Opcode("bge", BRANCH, 0x0000_5063, EFFECT)
BLTU: Final = Opcode("bltu", BRANCH, 0x0000_6063, EFFECT)
BGEU: Final = Opcode("bgeu", BRANCH, 0x0000_7063, EFFECT)

# Loads and stores
LB: Final = Opcode("lb", LOAD, 0x0000_0003, EFFECT)
LH: Final = Opcode("lh", LOAD, 0x0000_1003, EFFECT)
LW: Final = Opcode("lw", LOAD, 0x0000_2003, EFFECT)
LD: Final = Opcode("ld", LOAD, 0x0000_3003, EFFECT, xlen=64)
LBU: Final = Opcode("lbu", LOAD, 0x0000_4003, EFFECT)
LHU: Final = Opcode("lhu", LOAD, 0x0000_5003, EFFECT)
LWU: Final = Opcode("lwu", LOAD, 0x0000_6003, EFFECT, xlen=64)
SB: Final = Opcode("sb", STORE, 0x0000_0023, EFFECT)
SH: Final = Opcode("sh", STORE, 0x0000_1023, EFFECT)
SW: Final = Opcode("sw", STORE, 0x0000_2023, EFFECT)
SD: Final = Opcode("sd", STORE, 0x0000_3023, EFFECT, xlen=64)
FLW: Final = Opcode("flw", FLOAT_LOAD, 0x0000_2007, EFFECT, extension="f")
FLD: Final = Opcode("fld", FLOAT_LOAD, 0x0000_3007, EFFECT, extension="d")
FSW: Final = Opcode("fsw", FLOAT_STORE, 0x0000_2027, EFFECT, extension="f")
FSD: Final = Opcode("fsd", FLOAT_STORE, 0x0000_3027, EFFECT, extension="d")

# Integer arithmetic
ADDI: Final = Opcode("addi", IMMEDIATE, 0x0000_0013)
SLTI: Final = Opcode("slti", IMMEDIATE, 0x0000_2013)
SLTIU: Final = Opcode("sltiu", IMMEDIATE, 0x0000_3013)
XORI: Final = Opcode("xori", IMMEDIATE, 0x0000_4013)
ORI: Final = Opcode("ori", IMMEDIATE, 0x0000_6013)
ANDI: Final = Opcode("andi", IMMEDIATE, 0x0000_7013)
SLLI: Final = Opcode("slli", SHIFT, 0x0000_1013)
SRLI: Final = Opcode("srli", SHIFT, 0x0000_5013)
SRAI: Final = Opcode("srai", SHIFT, 0x4000_5013)
ADDIW: Final = Opcode("addiw", IMMEDIATE, 0x0000_001B, xlen=64)
SLLIW: Final = Opcode("slliw", WORD_SHIFT, 0x0000_101B, xlen=64)
SRLIW: Final = Opcode("srliw", WORD_SHIFT, 0x0000_501B, xlen=64)
SRAIW: Final = Opcode("sraiw", WORD_SHIFT, 0x4000_501B, xlen=64)
ADD: Final = Opcode("add", REGISTERS, 0x0000_0033)
SUB: Final = Opcode("sub", REGISTERS, 0x4000_0033)
SLL: Final = Opcode("sll", REGISTERS, 0x0000_1033)
SLT: Final = Opcode("slt", REGISTERS, 0x0000_2033)
SLTU: Final = Opcode("sltu", REGISTERS, 0x0000_3033)
XOR: Final = Opcode("xor", REGISTERS, 0x0000_4033)
SRL: Final = Opcode("srl", REGISTERS, 0x0000_5033)
SRA: Final = Opcode("sra", REGISTERS, 0x4000_5033)
OR: Final = Opcode("or", REGISTERS, 0x0000_6033)
AND: Final = Opcode("and", REGISTERS, 0x0000_7033)
ADDW: Final = Opcode("addw", REGISTERS, 0x0000_003B, xlen=64)
SUBW: Final = Opcode("subw", REGISTERS, 0x4000_003B, xlen=64)
SLLW: Final = Opcode("sllw", REGISTERS, 0x0000_103B, xlen=64)
SRLW: Final = Opcode("srlw", REGISTERS, 0x0000_503B, xlen=64)
SRAW: Final = Opcode("sraw", REGISTERS, 0x4000_503B, xlen=64)
MUL: Final = Opcode("mul", REGISTERS, 0x0200_0033, extension="m")
MULH: Final = Opcode("mulh", REGISTERS, 0x0200_1033, extension="m")
MULHSU: Final = Opcode("mulhsu", REGISTERS, 0x0200_2033, extension="m")
MULHU: Final = Opcode("mulhu", REGISTERS, 0x0200_3033, extension="m")
DIV: Final = Opcode("div", REGISTERS, 0x0200_4033, extension="m")
DIVU: Final = Opcode("divu", REGISTERS, 0x0200_5033, extension="m")
REM: Final = Opcode("rem", REGISTERS, 0x0200_6033, extension="m")
REMU: Final = Opcode("remu", REGISTERS, 0x0200_7033, extension="m")
MULW: Final = Opcode("mulw", REGISTERS, 0x0200_003B, extension="m", xlen=64)
DIVW: Final = Opcode("divw", REGISTERS, 0x0200_403B, extension="m", xlen=64)
DIVUW: Final = Opcode("divuw", REGISTERS, 0x0200_503B, extension="m", xlen=64)
REMW: Final = Opcode("remw", REGISTERS, 0x0200_603B, extension="m", xlen=64)
REMUW: Final = Opcode("remuw", REGISTERS, 0x0200_703B, extension="m", xlen=64)

# System
FENCE: Final = Opcode("fence", ORDERING, 0x0000_000F, EFFECT)
FENCE_TSO: Final = Opcode("fence.tso", BARE, 0x8330_000F, EFFECT)
FENCE_I: Final = Opcode("fence.i", BARE, 0x0000_100F, EFFECT)
ECALL: Final = Opcode("ecall", BARE, 0x0000_0073, EFFECT)
EBREAK: Final = Opcode("ebreak", BARE, 0x0010_0073, EFFECT)
UNIMP: Final = Opcode("unimp", BARE, 0xC000_1073, EFFECT)
CSRRW: Final = Opcode("csrrw", CSR, 0x0000_1073, EFFECT)
CSRRS: Final = Opcode("csrrs", CSR, 0x0000_2073, EFFECT)
CSRRC: Final = Opcode("csrrc", CSR, 0x0000_3073, EFFECT)
CSRRWI: Final = Opcode("csrrwi", CSR_IMMEDIATE, 0x0000_5073, EFFECT)
CSRRSI: Final = Opcode("csrrsi", CSR_IMMEDIATE, 0x0000_6073, EFFECT)
CSRRCI: Final = Opcode("csrrci", CSR_IMMEDIATE, 0x0000_7073, EFFECT)

# Atomics
LR_W: Final = Opcode("lr.w", RESERVE, 0x1000_202F, EFFECT, extension="a")
SC_W: Final = Opcode("sc.w", ATOMIC, 0x1800_202F, EFFECT, extension="a")
AMOSWAP_W: Final = Opcode("amoswap.w", ATOMIC, 0x0800_202F, EFFECT, extension="a")
AMOADD_W: Final = Opcode("amoadd.w", ATOMIC, 0x0000_202F, EFFECT, extension="a")
AMOXOR_W: Final = Opcode("amoxor.w", ATOMIC, 0x2000_202F, EFFECT, extension="a")
AMOAND_W: Final = Opcode("amoand.w", ATOMIC, 0x6000_202F, EFFECT, extension="a")
AMOOR_W: Final = Opcode("amoor.w", ATOMIC, 0x4000_202F, EFFECT, extension="a")
AMOMIN_W: Final = Opcode("amomin.w", ATOMIC, 0x8000_202F, EFFECT, extension="a")
AMOMAX_W: Final = Opcode("amomax.w", ATOMIC, 0xA000_202F, EFFECT, extension="a")
AMOMINU_W: Final = Opcode("amominu.w", ATOMIC, 0xC000_202F, EFFECT, extension="a")
AMOMAXU_W: Final = Opcode("amomaxu.w", ATOMIC, 0xE000_202F, EFFECT, extension="a")
LR_D: Final = Opcode("lr.d", RESERVE, 0x1000_302F, EFFECT, extension="a", xlen=64)
SC_D: Final = Opcode("sc.d", ATOMIC, 0x1800_302F, EFFECT, extension="a", xlen=64)
AMOSWAP_D: Final = Opcode("amoswap.d", ATOMIC, 0x0800_302F, EFFECT, extension="a", xlen=64)
AMOADD_D: Final = Opcode("amoadd.d", ATOMIC, 0x0000_302F, EFFECT, extension="a", xlen=64)
AMOXOR_D: Final = Opcode("amoxor.d", ATOMIC, 0x2000_302F, EFFECT, extension="a", xlen=64)
AMOAND_D: Final = Opcode("amoand.d", ATOMIC, 0x6000_302F, EFFECT, extension="a", xlen=64)
AMOOR_D: Final = Opcode("amoor.d", ATOMIC, 0x4000_302F, EFFECT, extension="a", xlen=64)
AMOMIN_D: Final = Opcode("amomin.d", ATOMIC, 0x8000_302F, EFFECT, extension="a", xlen=64)
AMOMAX_D: Final = Opcode("amomax.d", ATOMIC, 0xA000_302F, EFFECT, extension="a", xlen=64)
AMOMINU_D: Final = Opcode("amominu.d", ATOMIC, 0xC000_302F, EFFECT, extension="a", xlen=64)
AMOMAXU_D: Final = Opcode("amomaxu.d", ATOMIC, 0xE000_302F, EFFECT, extension="a", xlen=64)

# Single precision
FMADD_S: Final = Opcode("fmadd.s", FUSED, 0x0000_0043, extension="f")
FMSUB_S: Final = Opcode("fmsub.s", FUSED, 0x0000_0047, extension="f")
FNMSUB_S: Final = Opcode("fnmsub.s", FUSED, 0x0000_004B, extension="f")
FNMADD_S: Final = Opcode("fnmadd.s", FUSED, 0x0000_004F, extension="f")
FADD_S: Final = Opcode("fadd.s", FLOAT_ROUNDED, 0x0000_0053, extension="f")
FSUB_S: Final = Opcode("fsub.s", FLOAT_ROUNDED, 0x0800_0053, extension="f")
FMUL_S: Final = Opcode("fmul.s", FLOAT_ROUNDED, 0x1000_0053, extension="f")
FDIV_S: Final = Opcode("fdiv.s", FLOAT_ROUNDED, 0x1800_0053, extension="f")
FSQRT_S: Final = Opcode("fsqrt.s", FLOAT_UNARY, 0x5800_0053, extension="f")
FSGNJ_S: Final = Opcode("fsgnj.s", FLOAT_EXACT, 0x2000_0053, extension="f")
FSGNJN_S: Final = Opcode("fsgnjn.s", FLOAT_EXACT, 0x2000_1053, extension="f")
FSGNJX_S: Final = Opcode("fsgnjx.s", FLOAT_EXACT, 0x2000_2053, extension="f")
FMIN_S: Final = Opcode("fmin.s", FLOAT_EXACT, 0x2800_0053, extension="f")
FMAX_S: Final = Opcode("fmax.s", FLOAT_EXACT, 0x2800_1053, extension="f")
FLE_S: Final = Opcode("fle.s", FLOAT_COMPARE, 0xA000_0053, extension="f")
FLT_S: Final = Opcode("flt.s", FLOAT_COMPARE, 0xA000_1053, extension="f")
FEQ_S: Final = Opcode("feq.s", FLOAT_COMPARE, 0xA000_2053, extension="f")
FCVT_W_S: Final = Opcode("fcvt.w.s", TO_INTEGER, 0xC000_0053, extension="f")
FCVT_WU_S: Final = Opcode("fcvt.wu.s", TO_INTEGER, 0xC010_0053, extension="f")
FCVT_L_S: Final = Opcode("fcvt.l.s", TO_INTEGER, 0xC020_0053, extension="f", xlen=64)
FCVT_LU_S: Final = Opcode("fcvt.lu.s", TO_INTEGER, 0xC030_0053, extension="f", xlen=64)
FCVT_S_W: Final = Opcode("fcvt.s.w", FROM_INTEGER, 0xD000_0053, extension="f")
FCVT_S_WU: Final = Opcode("fcvt.s.wu", FROM_INTEGER, 0xD010_0053, extension="f")
FCVT_S_L: Final = Opcode("fcvt.s.l", FROM_INTEGER, 0xD020_0053, extension="f", xlen=64)
FCVT_S_LU: Final = Opcode("fcvt.s.lu", FROM_INTEGER, 0xD030_0053, extension="f", xlen=64)
FCVT_S_D: Final = Opcode("fcvt.s.d", FLOAT_UNARY, 0x4010_0053, extension="d")
FMV_X_W: Final = Opcode("fmv.x.w", BITS_OUT, 0xE000_0053, extension="f")
FCLASS_S: Final = Opcode("fclass.s", BITS_OUT, 0xE000_1053, extension="f")
FMV_W_X: Final = Opcode("fmv.w.x", BITS_IN, 0xF000_0053, extension="f")

# Double precision
FMADD_D: Final = Opcode("fmadd.d", FUSED, 0x0200_0043, extension="d")
FMSUB_D: Final = Opcode("fmsub.d", FUSED, 0x0200_0047, extension="d")
FNMSUB_D: Final = Opcode("fnmsub.d", FUSED, 0x0200_004B, extension="d")
FNMADD_D: Final = Opcode("fnmadd.d", FUSED, 0x0200_004F, extension="d")
FADD_D: Final = Opcode("fadd.d", FLOAT_ROUNDED, 0x0200_0053, extension="d")
FSUB_D: Final = Opcode("fsub.d", FLOAT_ROUNDED, 0x0A00_0053, extension="d")
FMUL_D: Final = Opcode("fmul.d", FLOAT_ROUNDED, 0x1200_0053, extension="d")
FDIV_D: Final = Opcode("fdiv.d", FLOAT_ROUNDED, 0x1A00_0053, extension="d")
FSQRT_D: Final = Opcode("fsqrt.d", FLOAT_UNARY, 0x5A00_0053, extension="d")
FSGNJ_D: Final = Opcode("fsgnj.d", FLOAT_EXACT, 0x2200_0053, extension="d")
FSGNJN_D: Final = Opcode("fsgnjn.d", FLOAT_EXACT, 0x2200_1053, extension="d")
FSGNJX_D: Final = Opcode("fsgnjx.d", FLOAT_EXACT, 0x2200_2053, extension="d")
FMIN_D: Final = Opcode("fmin.d", FLOAT_EXACT, 0x2A00_0053, extension="d")
FMAX_D: Final = Opcode("fmax.d", FLOAT_EXACT, 0x2A00_1053, extension="d")
FLE_D: Final = Opcode("fle.d", FLOAT_COMPARE, 0xA200_0053, extension="d")
FLT_D: Final = Opcode("flt.d", FLOAT_COMPARE, 0xA200_1053, extension="d")
FEQ_D: Final = Opcode("feq.d", FLOAT_COMPARE, 0xA200_2053, extension="d")
FCVT_W_D: Final = Opcode("fcvt.w.d", TO_INTEGER, 0xC200_0053, extension="d")
FCVT_WU_D: Final = Opcode("fcvt.wu.d", TO_INTEGER, 0xC210_0053, extension="d")
FCVT_L_D: Final = Opcode("fcvt.l.d", TO_INTEGER, 0xC220_0053, extension="d", xlen=64)
FCVT_LU_D: Final = Opcode("fcvt.lu.d", TO_INTEGER, 0xC230_0053, extension="d", xlen=64)
FCVT_D_W: Final = Opcode("fcvt.d.w", FROM_INTEGER, 0xD200_0053, NEVER_ROUNDS, extension="d")
FCVT_D_WU: Final = Opcode("fcvt.d.wu", FROM_INTEGER, 0xD210_0053, NEVER_ROUNDS, extension="d")
FCVT_D_L: Final = Opcode("fcvt.d.l", FROM_INTEGER, 0xD220_0053, extension="d", xlen=64)
FCVT_D_LU: Final = Opcode("fcvt.d.lu", FROM_INTEGER, 0xD230_0053, extension="d", xlen=64)
FCVT_D_S: Final = Opcode("fcvt.d.s", FLOAT_UNARY, 0x4200_0053, NEVER_ROUNDS, extension="d")
FMV_X_D: Final = Opcode("fmv.x.d", BITS_OUT, 0xE200_0053, extension="d", xlen=64)
FCLASS_D: Final = Opcode("fclass.d", BITS_OUT, 0xE200_1053, extension="d")
FMV_D_X: Final = Opcode("fmv.d.x", BITS_IN, 0xF200_0053, extension="d", xlen=64)

# Address generation
ADD_UW: Final = Opcode("add.uw", REGISTERS, 0x0800_003B, extension="zba", xlen=64)
SH1ADD: Final = Opcode("sh1add", REGISTERS, 0x2000_2033, extension="zba")
SH2ADD: Final = Opcode("sh2add", REGISTERS, 0x2000_4033, extension="zba")
SH3ADD: Final = Opcode("sh3add", REGISTERS, 0x2000_6033, extension="zba")
SH1ADD_UW: Final = Opcode("sh1add.uw", REGISTERS, 0x2000_203B, extension="zba", xlen=64)
SH2ADD_UW: Final = Opcode("sh2add.uw", REGISTERS, 0x2000_403B, extension="zba", xlen=64)
SH3ADD_UW: Final = Opcode("sh3add.uw", REGISTERS, 0x2000_603B, extension="zba", xlen=64)
SLLI_UW: Final = Opcode("slli.uw", SHIFT, 0x0800_101B, extension="zba", xlen=64)

# Basic bit manipulation
ANDN: Final = Opcode("andn", REGISTERS, 0x4000_7033, extension="zbb")
ORN: Final = Opcode("orn", REGISTERS, 0x4000_6033, extension="zbb")
XNOR: Final = Opcode("xnor", REGISTERS, 0x4000_4033, extension="zbb")
CLZ: Final = Opcode("clz", UNARY, 0x6000_1013, extension="zbb")
CTZ: Final = Opcode("ctz", UNARY, 0x6010_1013, extension="zbb")
CPOP: Final = Opcode("cpop", UNARY, 0x6020_1013, extension="zbb")
CLZW: Final = Opcode("clzw", UNARY, 0x6000_101B, extension="zbb", xlen=64)
CTZW: Final = Opcode("ctzw", UNARY, 0x6010_101B, extension="zbb", xlen=64)
CPOPW: Final = Opcode("cpopw", UNARY, 0x6020_101B, extension="zbb", xlen=64)
MIN: Final = Opcode("min", REGISTERS, 0x0A00_4033, extension="zbb")
MINU: Final = Opcode("minu", REGISTERS, 0x0A00_5033, extension="zbb")
MAX: Final = Opcode("max", REGISTERS, 0x0A00_6033, extension="zbb")
MAXU: Final = Opcode("maxu", REGISTERS, 0x0A00_7033, extension="zbb")
SEXT_B: Final = Opcode("sext.b", UNARY, 0x6040_1013, extension="zbb")
SEXT_H: Final = Opcode("sext.h", UNARY, 0x6050_1013, extension="zbb")
ZEXT_H: Final = Opcode("zext.h", UNARY, 0x0800_403B, extension="zbb", xlen=64)
ROL: Final = Opcode("rol", REGISTERS, 0x6000_1033, extension="zbb")
ROR: Final = Opcode("ror", REGISTERS, 0x6000_5033, extension="zbb")
RORI: Final = Opcode("rori", SHIFT, 0x6000_5013, extension="zbb")
ROLW: Final = Opcode("rolw", REGISTERS, 0x6000_103B, extension="zbb", xlen=64)
RORW: Final = Opcode("rorw", REGISTERS, 0x6000_503B, extension="zbb", xlen=64)
RORIW: Final = Opcode("roriw", WORD_SHIFT, 0x6000_501B, extension="zbb", xlen=64)
ORC_B: Final = Opcode("orc.b", UNARY, 0x2870_5013, extension="zbb")
REV8: Final = Opcode("rev8", UNARY, 0x6B80_5013, extension="zbb", xlen=64)

# Single bits
BCLR: Final = Opcode("bclr", REGISTERS, 0x4800_1033, extension="zbs")
BEXT: Final = Opcode("bext", REGISTERS, 0x4800_5033, extension="zbs")
BINV: Final = Opcode("binv", REGISTERS, 0x6800_1033, extension="zbs")
BSET: Final = Opcode("bset", REGISTERS, 0x2800_1033, extension="zbs")
BCLRI: Final = Opcode("bclri", SHIFT, 0x4800_1013, extension="zbs")
BEXTI: Final = Opcode("bexti", SHIFT, 0x4800_5013, extension="zbs")
BINVI: Final = Opcode("binvi", SHIFT, 0x6800_1013, extension="zbs")
BSETI: Final = Opcode("bseti", SHIFT, 0x2800_1013, extension="zbs")

# Conditional zeroing
CZERO_EQZ: Final = Opcode("czero.eqz", REGISTERS, 0x0E00_5033, extension="zicond")
CZERO_NEZ: Final = Opcode("czero.nez", REGISTERS, 0x0E00_7033, extension="zicond")

BY_NAME: Final = {row.name: row for row in ROWS}

# RV32 has these two as well, with other bits.
ON_RV32: Final = {
    ZEXT_H: Opcode("zext.h", UNARY, 0x0800_4033, extension="zbb", xlen=32),
    REV8: Opcode("rev8", UNARY, 0x6980_5013, extension="zbb", xlen=32),
}

# Pseudo-instructions of a finished function; machine.py says what each stands for.
CALL: Final = Opcode("call", BARE, 0, PSEUDO | EFFECT)
TAIL: Final = Opcode("tail", BARE, 0, PSEUDO | EFFECT)
ASSEMBLY: Final = Opcode("asm", BARE, 0, PSEUDO | EFFECT)
CFI_DEF_CFA: Final = Opcode(".cfi_def_cfa", BARE, 0, PSEUDO | EFFECT | NOTE)
CFI_OFFSET: Final = Opcode(".cfi_offset", BARE, 0, PSEUDO | EFFECT | NOTE)
CFI_RESTORE: Final = Opcode(".cfi_restore", BARE, 0, PSEUDO | EFFECT | NOTE)

# The branch that is taken exactly when the key is not.
OPPOSITE: Final = {BEQ: BNE, BNE: BEQ, BLT: BGE, BGE: BLT, BLTU: BGEU, BGEU: BLTU}


def at_width(op: Opcode, xlen: int) -> Opcode:
    """The row that has this one's name for that width, if it is another."""
    return ON_RV32.get(op, op) if xlen == 32 else op
