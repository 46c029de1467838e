"""Selection of pure operations.

Legal because: each pattern gives the same bits for all operands, and reads no bounds. A product
and a sum are fused only if both have `contract`.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import CONTRACT, MAX32, Value
from rvcc.riscv import isa
from rvcc.riscv.isa import Opcode
from rvcc.riscv.materialise import is_one_step
from rvcc.riscv.registers import ZERO
from rvcc.riscv.select.selector import Selector, register_of
from rvcc.target.target import REACH, fits_immediate

ON_REGISTERS: Final = {
    ops.ADD: isa.ADD, ops.PTRADD: isa.ADD, ops.SUB: isa.SUB, ops.MUL: isa.MUL,
    ops.MULH: isa.MULH, ops.MULHU: isa.MULHU,
    ops.DIV: isa.DIV, ops.DIVU: isa.DIVU, ops.REM: isa.REM, ops.REMU: isa.REMU,
    ops.AND: isa.AND, ops.OR: isa.OR, ops.XOR: isa.XOR,
    ops.SHL: isa.SLL, ops.SHR: isa.SRL, ops.SAR: isa.SRA,
    ops.ADD32: isa.ADDW, ops.SUB32: isa.SUBW, ops.MUL32: isa.MULW,
    ops.DIV32: isa.DIVW, ops.DIVU32: isa.DIVUW, ops.REM32: isa.REMW, ops.REMU32: isa.REMUW,
    ops.SHL32: isa.SLLW, ops.SHR32: isa.SRLW, ops.SAR32: isa.SRAW,
    ops.LT: isa.SLT, ops.LTU: isa.SLTU,
}  # fmt: skip

_ON_IMMEDIATE: Final = {
    isa.ADD: isa.ADDI, isa.ADDW: isa.ADDIW, isa.AND: isa.ANDI, isa.OR: isa.ORI, isa.XOR: isa.XORI,
    isa.SLT: isa.SLTI, isa.SLTU: isa.SLTIU,
    isa.SLL: isa.SLLI, isa.SRL: isa.SRLI, isa.SRA: isa.SRAI,
    isa.SLLW: isa.SLLIW, isa.SRLW: isa.SRLIW, isa.SRAW: isa.SRAIW,
}  # fmt: skip

# The instructions for single and for double precision.
ON_FLOATS: Final = {
    ops.FADD: (isa.FADD_S, isa.FADD_D), ops.FSUB: (isa.FSUB_S, isa.FSUB_D),
    ops.FMUL: (isa.FMUL_S, isa.FMUL_D), ops.FDIV: (isa.FDIV_S, isa.FDIV_D),
    ops.FMIN: (isa.FMIN_S, isa.FMIN_D), ops.FMAX: (isa.FMAX_S, isa.FMAX_D),
    ops.FCOPYSIGN: (isa.FSGNJ_S, isa.FSGNJ_D), ops.FSQRT: (isa.FSQRT_S, isa.FSQRT_D),
    ops.FNEG: (isa.FSGNJN_S, isa.FSGNJN_D), ops.FABS: (isa.FSGNJX_S, isa.FSGNJX_D),
    ops.FEQ: (isa.FEQ_S, isa.FEQ_D), ops.FLT: (isa.FLT_S, isa.FLT_D),
    ops.FLE: (isa.FLE_S, isa.FLE_D),
    ops.I32_TO_FLOAT: (isa.FCVT_S_W, isa.FCVT_D_W),
    ops.U32_TO_FLOAT: (isa.FCVT_S_WU, isa.FCVT_D_WU),
    ops.I64_TO_FLOAT: (isa.FCVT_S_L, isa.FCVT_D_L),
    ops.U64_TO_FLOAT: (isa.FCVT_S_LU, isa.FCVT_D_LU),
    ops.FLOAT_TO_I32: (isa.FCVT_W_S, isa.FCVT_W_D),
    ops.FLOAT_TO_U32: (isa.FCVT_WU_S, isa.FCVT_WU_D),
    ops.FLOAT_TO_I64: (isa.FCVT_L_S, isa.FCVT_L_D),
    ops.FLOAT_TO_U64: (isa.FCVT_LU_S, isa.FCVT_LU_D),
    ops.FLOAT_TO_FLOAT: (isa.FCVT_S_D, isa.FCVT_D_S),
    ops.FLOAT_TO_BITS: (isa.FMV_X_W, isa.FMV_X_D), ops.BITS_TO_FLOAT: (isa.FMV_W_X, isa.FMV_D_X),
}  # fmt: skip

# By whether the product, and whether the addend, is negated.
_FUSED: Final = {
    (False, False): (isa.FMADD_S, isa.FMADD_D), (False, True): (isa.FMSUB_S, isa.FMSUB_D),
    (True, False): (isa.FNMSUB_S, isa.FNMSUB_D), (True, True): (isa.FNMADD_S, isa.FNMADD_D),
}  # fmt: skip


def apply(selector: Selector, op: Opcode, rd: int, x: Value, y: Value) -> None:
    """Emit rd = x op y, with y as an immediate if it can be one."""
    if y.op is ops.CONST:
        short = _ON_IMMEDIATE.get(op)
        if short is not None:
            number = y.imm
            if short.field == isa.SHIFT_FIELD:
                number &= selector.xlen - 1
            elif short.field == isa.WORD_SHIFT_FIELD:
                number &= 31
            if fits_immediate(number):
                selector.emit(short, rd, selector.use(x), 0, number)
                return
    selector.emit(op, rd, selector.use(x), selector.use(y))


def select_binary(selector: Selector, value: Value) -> None:
    x, y = value.args[0], value.args[1]
    if x.op is ops.CONST and value.op.traits & ops.COMMUTES:
        x, y = y, x
    apply(selector, ON_REGISTERS[value.op], register_of(value), x, y)


def select_multiply(selector: Selector, value: Value) -> None:
    """A product by 2**k + 1 or 2**k - 1 is a shift and a sum, which need no early operand."""
    x, y = value.args
    source = selector.function.source
    if (
        y.op is ops.CONST
        and 2 < y.imm <= MAX32
        and selector.optimise
        and source.tuning.shifts_to_multiply
    ):
        for sign in (1, -1):
            power = y.imm - sign
            if not power & power - 1:
                sums = (isa.ADD, isa.SUB) if value.op is ops.MUL else (isa.ADDW, isa.SUBW)
                shifted = selector.compute(isa.SLLI, selector.use(x), 0, power.bit_length() - 1)
                selector.emit(sums[sign < 0], register_of(value), shifted, selector.use(x))
                return
    select_binary(selector, value)


def select_subtract(selector: Selector, value: Value) -> None:
    y = value.args[1]
    if y.op is ops.CONST and fits_immediate(-y.imm):
        op = isa.ADDI if value.op is ops.SUB else isa.ADDIW
        selector.emit(op, register_of(value), selector.use(value.args[0]), 0, -y.imm)
    else:
        select_binary(selector, value)


def run_of_ones(value: Value, xlen: int) -> tuple[int, int]:
    """For an AND with a constant whose ones are all in a row, their start and end; else 0, 0."""
    if value.op is not ops.AND or value.args[1].op is not ops.CONST:
        return 0, 0
    mask = value.args[1].imm & (1 << xlen) - 1
    lowest = mask & -mask
    if mask == 0 or mask + lowest & mask:
        return 0, 0
    return lowest.bit_length() - 1, mask.bit_length()


def _two_shifts(selector: Selector, value: Value, x: Value, up: int, op: Opcode, down: int) -> None:
    source = selector.use(x)
    if up:
        source = selector.compute(isa.SLLI, source, 0, up)
    selector.emit(op, register_of(value), source, 0, down)


def select_and(selector: Selector, value: Value) -> None:
    start, end = run_of_ones(value, selector.xlen)
    x, mask = value.args[0], value.args[1].imm
    xlen = selector.xlen
    cheap = selector.hoists or is_one_step(mask)
    if end == 0 or fits_immediate(mask):
        select_binary(selector, value)
    elif _is_right_shift(x, end, xlen) and (start == 0 or not cheap) and selector.folds(x, value):
        _keep_bits(selector, value, x.args[0], x.args[1].imm + start, x.args[1].imm + end, start)
    elif _shifts_left_by(x, start) and selector.folds(x, value):
        _two_shifts(selector, value, x.args[0], xlen - end + start, isa.SRLI, xlen - end)
    elif cheap:
        select_binary(selector, value)
    elif start == 0 or end == xlen:
        _keep_bits(selector, value, x, start, end, start)
    else:
        select_binary(selector, value)


def _keep_bits(
    selector: Selector, value: Value, x: Value, start: int, end: int, place: int
) -> None:
    """Make `value` the bits of `x` from `start` to `end`, moved to begin at `place`."""
    xlen = selector.xlen
    if place == 0:
        _two_shifts(selector, value, x, xlen - end, isa.SRLI, xlen - end + start)
        return
    source = selector.use(x)
    if end < xlen:
        source = selector.compute(isa.SLLI, source, 0, xlen - end)
    field = selector.compute(isa.SRLI, source, 0, xlen - end + start)
    selector.emit(isa.SLLI, register_of(value), field, 0, place)


def _is_right_shift(value: Value, end: int, xlen: int) -> bool:
    """Whether it is a shift by a constant, and its bits below `end` are all its operand's."""
    op = value.op
    width = (
        xlen if op is ops.SHR or op is ops.SAR else 32 if op is ops.SHR32 or op is ops.SAR32 else 0
    )
    return width > 0 and value.args[1].op is ops.CONST and 0 <= value.args[1].imm <= width - end


def _shifts_left_by(value: Value, count: int) -> bool:
    return value.op is ops.SHL and value.args[1].op is ops.CONST and value.args[1].imm == count


def select_shift_left(selector: Selector, value: Value) -> None:
    """An extension and a shift are two shifts together, and need no mask in a register."""
    x, count, xlen = value.args[0], value.args[1], selector.xlen
    if count.op is ops.CONST and 0 < count.imm < xlen and selector.folds(x, value):
        start, end = run_of_ones(x, xlen)
        if start == 0 and end > 11:
            if count.imm + end >= xlen:
                apply(selector, isa.SLL, register_of(value), x.args[0], count)
            else:
                _two_shifts(
                    selector, value, x.args[0], xlen - end, isa.SRLI, xlen - end - count.imm
                )
            return
        if (x.op is ops.SEXT8 or x.op is ops.SEXT16) and count.imm < xlen - 16:
            spare = xlen - 8 * x.op.size
            _two_shifts(selector, value, x.args[0], spare, isa.SRAI, spare - count.imm)
            return
    select_binary(selector, value)


def select_shift_right(selector: Selector, value: Value) -> None:
    x, count, xlen = value.args[0], value.args[1], selector.xlen
    if count.op is ops.CONST and count.imm > 0:
        end = run_of_ones(x, xlen)[1]
        if count.imm < end < xlen and x.args[1].imm | (1 << count.imm) - 1 == (1 << end) - 1:
            if end == 32 and selector.optimise:
                apply(selector, isa.SRLW, register_of(value), x.args[0], count)
                return
            if selector.folds(x, value):
                _two_shifts(
                    selector, value, x.args[0], xlen - end, isa.SRLI, xlen - end + count.imm
                )
                return
        if value.op is ops.SAR and x.op is ops.SEXT32 and count.imm < 32:
            apply(selector, isa.SRAW, register_of(value), x.args[0], count)
            return
    select_binary(selector, value)


def select_extend(selector: Selector, value: Value) -> None:
    x = value.args[0]
    if value.op is ops.SEXT32:
        selector.emit(isa.ADDIW, register_of(value), selector.use(x))
    else:
        spare = selector.xlen - 8 * value.op.size
        _two_shifts(selector, value, x, spare, isa.SRAI, spare)


def select_equality(selector: Selector, value: Value) -> None:
    x, y = value.args[0], value.args[1]
    rd = register_of(value)
    if y.op is ops.CONST and y.imm == 0:
        difference = selector.use(x)
    else:
        difference = selector.function.new_register(False)
        apply(selector, isa.XOR, difference, x, y)
    if value.op is ops.EQ:
        selector.emit(isa.SLTIU, rd, difference, 0, 1)
    else:
        selector.emit(isa.SLTU, rd, ZERO, difference)


def select_at_least(selector: Selector, value: Value) -> None:
    x, y = value.args[0], value.args[1]
    signed = value.op is ops.GE
    less = isa.SLT if signed else isa.SLTU
    rd = register_of(value)
    if y.op is ops.CONST and y.imm != (-1 << selector.xlen - 1 if signed else 0):
        selector.emit(less, rd, selector.number(y.imm - 1), selector.use(x))
    elif x.op is ops.CONST and 0 <= x.imm < REACH - 1:
        selector.emit(_ON_IMMEDIATE[less], rd, selector.use(y), 0, x.imm + 1)
    else:
        opposite = selector.function.new_register(False)
        apply(selector, less, opposite, x, y)
        selector.emit(isa.XORI, rd, opposite, 0, 1)


def select_float(selector: Selector, value: Value) -> None:
    args = value.args
    if (value.op is ops.FADD or value.op is ops.FSUB) and _contract(selector, value):
        return
    single, double = ON_FLOATS[value.op]
    kind = args[0].type if value.type == ops.INT else value.type
    op = single if kind == ops.F32 else double
    rounding = 0
    if op.format is isa.TO_INTEGER:
        rounding = isa.ROUNDING_MODES["rtz"]
    elif op.field == isa.ROUNDING_FIELD and not op.traits & isa.NEVER_ROUNDS:
        rounding = isa.DYNAMIC_ROUNDING
    rs1 = selector.use(args[0])
    rs2 = selector.use(args[-1]) if len(args) == 2 or op.format is isa.FLOAT_EXACT else 0
    selector.emit(op, register_of(value), rs1, rs2, rounding)


def _contract(selector: Selector, value: Value) -> bool:
    """Fuse a sum with a product, if the IR allows it."""
    if value.flags & CONTRACT:
        subtracts = value.op is ops.FSUB
        for side in (0, 1):
            product = value.args[side]
            if (
                product.op is ops.FMUL
                and product.flags & CONTRACT
                and selector.folds(product, value)
            ):
                operands = [*product.args, value.args[1 - side]]
                _fuse(selector, value, operands, subtracts and side == 1, subtracts and side == 0)
                return True
    return False


def select_fused(selector: Selector, value: Value) -> None:
    _fuse(selector, value, value.args, False, False)


def _fuse(
    selector: Selector, value: Value, operands: list[Value], minus_product: bool, minus_addend: bool
) -> None:
    negated = [operand.op is ops.FNEG for operand in operands]
    x, y, z = [selector.use(each.args[0] if each.op is ops.FNEG else each) for each in operands]
    single, double = _FUSED[minus_product ^ negated[0] ^ negated[1], minus_addend ^ negated[2]]
    op = single if value.type == ops.F32 else double
    selector.emit(op, register_of(value), x, y, isa.DYNAMIC_ROUNDING).rs3 = z
