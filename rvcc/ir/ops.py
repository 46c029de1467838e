"""The types and operations of the IR.

An INT is one register, of XLEN bits. Integers below 32 bits are held zero-extended. On RV64 an i32
is held sign-extended, as the ABI holds it, and an op named `...32` reads the low 32 bits of its
operands and sign-extends its result. On RV32 an i32 has the plain ops; `verify` says which ops a
target lacks. Every pure op means what its instruction means, for all operands: shifts take their
count modulo the width, and division never traps. So any pure op may run speculatively.
"""

from typing import Final

VOID: Final = 0
INT: Final = 1
F32: Final = 2
F64: Final = 3
TYPE_NAMES: Final = ("void", "int", "f32", "f64")

PURE: Final = 1  # The result depends on the operands alone.
COMMUTES: Final = 2
NARROW: Final = 4  # Reads only the low 32 bits of its operands.
COMPARES: Final = 8  # Gives 0 or 1.
LOADS: Final = 16  # A plain load; `size` is its width.
STORES: Final = 32  # A plain store; `size` is its width.
EFFECT: Final = 64  # Must run, even if nothing uses the result.
BARRIER: Final = 128  # May read and write any memory whose address has escaped.
TERMINATES: Final = 256
CONSTANT: Final = 512  # Belongs to no block.
DIVIDES: Final = 1024

OPS: Final[list["Op"]] = []


class Op:
    """One operation. Compare ops with `is`; `index` is its place in `OPS`."""

    __slots__ = ("index", "name", "size", "traits")

    def __init__(self, name: str, traits: int = 0, size: int = 0) -> None:
        self.name = name
        self.traits = traits
        self.size = size
        self.index = len(OPS)
        OPS.append(self)

    def __repr__(self) -> str:
        return self.name


CONST: Final = Op("const", CONSTANT)  # `imm` is the signed value.
FCONST: Final = Op("fconst", CONSTANT)  # `imm` is the unsigned bit pattern.
SYMBOL: Final = Op("symbol", CONSTANT)  # The address of a `Symbol`.
SLOT: Final = Op("slot", CONSTANT)  # The address of a `Slot`.

PARAM: Final = Op("param")  # In `Function.params`, and in no block's body.
PHI: Final = Op("phi")  # The operands follow the block's `preds`.

ADD: Final = Op("add", PURE | COMMUTES)
PTRADD: Final = Op("ptradd", PURE)  # (pointer, offset): a sum that stays in the pointer's object.
SUB: Final = Op("sub", PURE)
MUL: Final = Op("mul", PURE | COMMUTES)
MULH: Final = Op("mulh", PURE | COMMUTES)
MULHU: Final = Op("mulhu", PURE | COMMUTES)
DIV: Final = Op("div", PURE | DIVIDES)
DIVU: Final = Op("divu", PURE | DIVIDES)
REM: Final = Op("rem", PURE | DIVIDES)
REMU: Final = Op("remu", PURE | DIVIDES)
AND: Final = Op("and", PURE | COMMUTES)  # Also every zero extension.
OR: Final = Op("or", PURE | COMMUTES)
XOR: Final = Op("xor", PURE | COMMUTES)
SHL: Final = Op("shl", PURE)
SHR: Final = Op("shr", PURE)
SAR: Final = Op("sar", PURE)
ROTR: Final = Op("rotr", PURE)  # Rotates right. Without Zbb only rules make one, so not at -O0.
# Only a target with Zbb has these. A count of zeros is XLEN for zero.
CLZ: Final = Op("clz", PURE)
CTZ: Final = Op("ctz", PURE)
CPOP: Final = Op("cpop", PURE)
BSWAP: Final = Op("bswap", PURE)

ADD32: Final = Op("add32", PURE | NARROW | COMMUTES)
SUB32: Final = Op("sub32", PURE | NARROW)
MUL32: Final = Op("mul32", PURE | NARROW | COMMUTES)
DIV32: Final = Op("div32", PURE | NARROW | DIVIDES)
DIVU32: Final = Op("divu32", PURE | NARROW | DIVIDES)
REM32: Final = Op("rem32", PURE | NARROW | DIVIDES)
REMU32: Final = Op("remu32", PURE | NARROW | DIVIDES)
SHL32: Final = Op("shl32", PURE | NARROW)
SHR32: Final = Op("shr32", PURE | NARROW)
SAR32: Final = Op("sar32", PURE | NARROW)
ROTR32: Final = Op("rotr32", PURE | NARROW)

SEXT8: Final = Op("sext8", PURE | NARROW, 1)
SEXT16: Final = Op("sext16", PURE | NARROW, 2)
SEXT32: Final = Op("sext32", PURE | NARROW, 4)

# For "greater than" and "at most", swap the operands.
EQ: Final = Op("eq", PURE | COMPARES | COMMUTES)
NE: Final = Op("ne", PURE | COMPARES | COMMUTES)
LT: Final = Op("lt", PURE | COMPARES)
GE: Final = Op("ge", PURE | COMPARES)
LTU: Final = Op("ltu", PURE | COMPARES)
GEU: Final = Op("geu", PURE | COMPARES)

# (condition, if not zero, if zero), with a chance in `imm` as for BRANCH.
SELECT: Final = Op("select", PURE)

# A floating-point op has the precision of its operands.
FADD: Final = Op("fadd", PURE | COMMUTES)
FSUB: Final = Op("fsub", PURE)
FMUL: Final = Op("fmul", PURE | COMMUTES)
FDIV: Final = Op("fdiv", PURE)
FMIN: Final = Op("fmin", PURE | COMMUTES)
FMAX: Final = Op("fmax", PURE | COMMUTES)
FCOPYSIGN: Final = Op("fcopysign", PURE)
FMA: Final = Op("fma", PURE)  # a * b + c, rounded once.
FSQRT: Final = Op("fsqrt", PURE)
FNEG: Final = Op("fneg", PURE)
FABS: Final = Op("fabs", PURE)
FEQ: Final = Op("feq", PURE | COMPARES | COMMUTES)  # These three give 0 for a NaN.
FLT: Final = Op("flt", PURE | COMPARES)
FLE: Final = Op("fle", PURE | COMPARES)

I32_TO_FLOAT: Final = Op("i32_to_float", PURE | NARROW)
U32_TO_FLOAT: Final = Op("u32_to_float", PURE | NARROW)
I64_TO_FLOAT: Final = Op("i64_to_float", PURE)
U64_TO_FLOAT: Final = Op("u64_to_float", PURE)
# These four round towards zero and saturate; NaN gives the maximum. 32 bits are sign-extended.
FLOAT_TO_I32: Final = Op("float_to_i32", PURE)
FLOAT_TO_U32: Final = Op("float_to_u32", PURE)
FLOAT_TO_I64: Final = Op("float_to_i64", PURE)
FLOAT_TO_U64: Final = Op("float_to_u64", PURE)
FLOAT_TO_FLOAT: Final = Op("float_to_float", PURE)  # To the other precision.
FLOAT_TO_BITS: Final = Op("float_to_bits", PURE)  # The bits of an F32 are sign-extended.
BITS_TO_FLOAT: Final = Op("bits_to_float", PURE)

# A load takes (address) and a store (address, value). Both add `imm`, of any size, to the address.
LOAD8S: Final = Op("load8s", LOADS, 1)
LOAD8U: Final = Op("load8u", LOADS, 1)
LOAD16S: Final = Op("load16s", LOADS, 2)
LOAD16U: Final = Op("load16u", LOADS, 2)
LOAD32S: Final = Op("load32s", LOADS, 4)
LOAD32U: Final = Op("load32u", LOADS, 4)
LOAD64: Final = Op("load64", LOADS, 8)
LOADF32: Final = Op("loadf32", LOADS, 4)
LOADF64: Final = Op("loadf64", LOADS, 8)
STORE8: Final = Op("store8", STORES | EFFECT, 1)
STORE16: Final = Op("store16", STORES | EFFECT, 2)
STORE32: Final = Op("store32", STORES | EFFECT, 4)
STORE64: Final = Op("store64", STORES | EFFECT, 8)
STOREF32: Final = Op("storef32", STORES | EFFECT, 4)
STOREF64: Final = Op("storef64", STORES | EFFECT, 8)

# Sequentially consistent, on `imm` bytes (4 or 8). They take (address, operand) and give the old
# value, sign-extended.
ATOMIC_SWAP: Final = Op("atomic_swap", EFFECT | BARRIER)
ATOMIC_ADD: Final = Op("atomic_add", EFFECT | BARRIER)
ATOMIC_AND: Final = Op("atomic_and", EFFECT | BARRIER)
ATOMIC_OR: Final = Op("atomic_or", EFFECT | BARRIER)
ATOMIC_XOR: Final = Op("atomic_xor", EFFECT | BARRIER)
ATOMIC_MIN: Final = Op("atomic_min", EFFECT | BARRIER)
ATOMIC_MAX: Final = Op("atomic_max", EFFECT | BARRIER)
ATOMIC_MINU: Final = Op("atomic_minu", EFFECT | BARRIER)
ATOMIC_MAXU: Final = Op("atomic_maxu", EFFECT | BARRIER)
COMPARE_SWAP: Final = Op("compare_swap", EFFECT | BARRIER)  # (address, expected, new)
# `imm` is the ISA's `pred << 4 | succ`; 0 emits nothing.
FENCE: Final = Op("fence", EFFECT | BARRIER)

ALLOCATE: Final = Op("allocate", EFFECT)  # (bytes) from the stack, aligned to `imm`.
STACK_SAVE: Final = Op("stack_save", EFFECT)
STACK_RESTORE: Final = Op("stack_restore", EFFECT | BARRIER)  # (saved)
VARARGS: Final = Op("varargs")  # The address of the variadic arguments: an array of words.
FRAME_ADDRESS: Final = Op("frame_address")  # The stack pointer on entry.
RETURN_ADDRESS: Final = Op("return_address")

CALL: Final = Op("call", EFFECT | BARRIER)  # A `Call`.
ASSEMBLY: Final = Op("assembly", EFFECT | BARRIER)  # An `Assembly`.
# Result `imm` of its operand. Results follow their call directly, or open an invoke's first
# successor. They come in a0, a1 and fa0, fa1: see `Call.results`. An unused one may be missing.
RESULT: Final = Op("result")
# Opens an invoke's second successor, and has the invoke as its operand. `imm` 0 is the exception
# (a0) and 1 the selector (a1).
CAUGHT: Final = Op("caught")

JUMP: Final = Op("jump", TERMINATES | EFFECT)
# (condition): the first successor unless it is zero. `imm` is the chance of that, in thousandths
# from 1 to 999, or 0 if nothing is known.
BRANCH: Final = Op("branch", TERMINATES | EFFECT)
SWITCH: Final = Op("switch", TERMINATES | EFFECT)  # A `Switch`.
INDIRECT: Final = Op("indirect", TERMINATES | EFFECT)  # (address): to the successor of that label.
# A `Call` that goes on at the first successor, or unwinds to the second. It is their only
# predecessor, and they have no phis.
INVOKE: Final = Op("invoke", TERMINATES | EFFECT | BARRIER)
RETURN: Final = Op("return", TERMINATES | EFFECT)  # (results...)
UNREACHABLE: Final = Op("unreachable", TERMINATES | EFFECT)  # Traps, if it is reached after all.
TRAP: Final = Op("trap", TERMINATES | EFFECT)  # Traps on purpose.

INVERSE: Final = {EQ: NE, NE: EQ, LT: GE, GE: LT, LTU: GEU, GEU: LTU}
# What a narrow op computes when it does not wrap.
WIDE: Final = {ADD32: ADD, SUB32: SUB, MUL32: MUL, SHL32: SHL}
NARROWED: Final = {ADD: ADD32, SUB: SUB32, MUL: MUL32, SHL: SHL32}
COUNTS: Final = (CLZ, CTZ, CPOP)
EXTENSION_FROM: Final = {1: SEXT8, 2: SEXT16, 4: SEXT32}  # By size in bytes.
SIGN_EXTENSION: Final = {LOAD8S: SEXT8, LOAD16S: SEXT16, LOAD32S: SEXT32}
