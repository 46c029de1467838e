"""Selection of the instructions of Zba, Zbb, Zbs and Zicond.

A pattern emits its instructions and says so, or else leaves the value to the base ISA's handler.

Legal because: each pattern gives the same bits for all operands, and reads no bounds.
"""

from collections.abc import Callable
from functools import cache
from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import MASK32, ONE, ZERO, Value
from rvcc.riscv import isa, registers
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir.function import FRAME_BASE
from rvcc.riscv.select.selector import Selector, register_of
from rvcc.target.target import Target, fits_immediate

Pattern = Callable[[Selector, Value], bool]

_SHIFTED_ADDS: Final = (isa.ADD, isa.SH1ADD, isa.SH2ADD, isa.SH3ADD)
_UNSIGNED_ADDS: Final = (isa.ADD_UW, isa.SH1ADD_UW, isa.SH2ADD_UW, isa.SH3ADD_UW)
_WITH_COMPLEMENT: Final = {ops.AND: isa.ANDN, ops.OR: isa.ORN, ops.XOR: isa.XNOR}
_UNARY: Final = {
    ops.SEXT8: isa.SEXT_B, ops.SEXT16: isa.SEXT_H, ops.BSWAP: isa.REV8,
    ops.CLZ: isa.CLZ, ops.CTZ: isa.CTZ, ops.CPOP: isa.CPOP,
}  # fmt: skip
# Right by a register, right by a constant, and left by a register.
_ROTATES: Final = {
    ops.ROTR: (isa.ROR, isa.RORI, isa.ROL),
    ops.ROTR32: (isa.RORW, isa.RORIW, isa.ROLW),
}
# What a select is if it takes the left, or the right, operand of its own comparison.
_EXTREMES: Final = {
    ops.LT: (isa.MIN, isa.MAX), ops.GE: (isa.MAX, isa.MIN),
    ops.LTU: (isa.MINU, isa.MAXU), ops.GEU: (isa.MAXU, isa.MINU),
}  # fmt: skip
_ON_ONE_BIT: Final = {
    ops.OR: (isa.BSET, isa.BSETI),
    ops.XOR: (isa.BINV, isa.BINVI),
    ops.AND: (isa.BCLR, isa.BCLRI),
}
_ZERO_IS_NEUTRAL: Final = {ops.ADD: isa.ADD, ops.SUB: isa.SUB, ops.OR: isa.OR, ops.XOR: isa.XOR}


def _is_with(value: Value, op: ops.Op, number: int) -> bool:
    """Whether it is `op` of something and this constant."""
    return value.op is op and value.args[1].op is ops.CONST and value.args[1].imm == number


def _emit(selector: Selector, op: Opcode, value: Value, x: Value, y: Value = ZERO) -> bool:
    row = isa.at_width(op, selector.xlen)
    selector.emit(row, register_of(value), selector.use(x), selector.use(y))
    return True


def _emit_immediate(selector: Selector, op: Opcode, value: Value, x: Value, number: int) -> bool:
    selector.emit(op, register_of(value), selector.use(x), 0, number)
    return True


# Zba


def _scaled(index: Value, user: Value) -> tuple[Opcode, Value]:
    """The addition that takes over the most of an operand's work, and what is then its rs1.

    Only work in the user's own loop is taken over, so that one value lives across it and not two.
    """
    shift = 0
    if index.op is ops.SHL and index.block.loop is user.block.loop:
        count = index.args[1]
        if count.op is ops.CONST and 1 <= count.imm <= 3:
            index, shift = index.args[0], count.imm
    if _is_with(index, ops.AND, MASK32) and index.block.loop is user.block.loop:
        return _UNSIGNED_ADDS[shift], index.args[0]
    return _SHIFTED_ADDS[shift], index


def _shifted_add(selector: Selector, value: Value) -> bool:
    x, y = value.args
    if value in selector.biased:
        op, source = _scaled(y, value)
        if op is not isa.ADD:
            pointer = registers.SP if x.op is ops.SLOT else registers.GP
            add = selector.emit(op, register_of(value), selector.use(source), pointer)
            add.relocation = FRAME_BASE if x.op is ops.SLOT else 0
        return op is not isa.ADD
    for index, base in ((y, x), (x, y)):
        op, source = _scaled(index, value)
        if op is not isa.ADD and not (base.op is ops.CONST and fits_immediate(base.imm)):
            return _emit(selector, op, value, source, base)
    return False


def _small_product(selector: Selector, value: Value) -> bool:
    x, y = value.args
    if y.op is not ops.CONST or y.imm not in (3, 5, 9):
        return False
    return _emit(selector, _SHIFTED_ADDS[y.imm.bit_length() - 1], value, x, x)


def _unsigned_word(selector: Selector, value: Value) -> bool:
    x, y = value.args
    if _is_with(value, ops.AND, MASK32) and x.op is not ops.SHR:
        return _emit(selector, isa.ADD_UW, value, x)
    if value.op is ops.SHL and y.op is ops.CONST and _is_with(x, ops.AND, MASK32):
        return _emit_immediate(selector, isa.SLLI_UW, value, x.args[0], y.imm & 63)
    return False


# Zbb


def _with_complement(selector: Selector, value: Value) -> bool:
    x, y = value.args
    if _is_with(value, ops.XOR, -1) and x.op is ops.XOR and selector.folds(x, value):
        return _emit(selector, isa.XNOR, value, x.args[0], x.args[1])
    for plain, inverted in ((x, y), (y, x)):
        if plain.op is not ops.CONST and _is_with(inverted, ops.XOR, -1):
            return _emit(selector, _WITH_COMPLEMENT[value.op], value, plain, inverted.args[0])
    return False


def _unsigned_half(selector: Selector, value: Value) -> bool:
    x = value.args[0]
    is_half = _is_with(value, ops.AND, 0xFFFF) and x.op is not ops.SHR
    return is_half and _emit(selector, isa.ZEXT_H, value, x)


def _unary(selector: Selector, value: Value) -> bool:
    x = value.args[0]
    if value.op is ops.CPOP and _is_with(x, ops.AND, MASK32):
        return _emit(selector, isa.CPOPW, value, x.args[0])
    if value.op is ops.CTZ and _is_with(x, ops.OR, 1 << 32):
        return _emit(selector, isa.CTZW, value, x.args[0])
    return _emit(selector, _UNARY[value.op], value, x)


def _leading_zeros_of_word(selector: Selector, value: Value) -> bool:
    count = value.args[0]
    if not (_is_with(value, ops.ADD, -32) and count.op is ops.CLZ):
        return False
    word = count.args[0]
    return _is_with(word, ops.AND, MASK32) and _emit(selector, isa.CLZW, value, word.args[0])


def _rotate(selector: Selector, value: Value) -> bool:
    x, count = value.args
    right, by_constant, left = _ROTATES[value.op]
    if count.op is ops.CONST:
        width = selector.xlen if value.op is ops.ROTR else 32
        return _emit_immediate(selector, by_constant, value, x, count.imm % width)
    if (count.op is ops.SUB or count.op is ops.SUB32) and count.args[0] is ZERO:
        return _emit(selector, left, value, x, count.args[1])
    return _emit(selector, right, value, x, count)


def _extreme(selector: Selector, value: Value) -> bool:
    test, x, y = value.args
    if value.type != ops.INT or test.op not in _EXTREMES:
        return False
    left, right = test.args
    for side, (taken, other) in enumerate(((x, y), (y, x))):
        if taken is left and _is_same_bound(test, other, right):
            return _emit(selector, _EXTREMES[test.op][side], value, taken, other)
    return False


def _is_same_bound(test: Value, number: Value, bound: Value) -> bool:
    """Whether `x < bound` tells which is the less of x and `number`: x <= 9 is kept as x < 10."""
    if number.op is not ops.CONST or bound.op is not ops.CONST or number is bound:
        return number is bound
    return number.imm == bound.imm - 1 and (bound is not ZERO or test.op in (ops.LT, ops.GE))


# Zbs


def _one_bit(selector: Selector, value: Value) -> bool:
    by_register, by_constant = _ON_ONE_BIT[value.op]
    clears = value.op is ops.AND
    x, y = value.args
    if y.op is ops.CONST:
        bit = (~y.imm if clears else y.imm) & (1 << selector.xlen) - 1
        if fits_immediate(y.imm) or bit & bit - 1:
            return False
        return _emit_immediate(selector, by_constant, value, x, bit.bit_length() - 1)
    for word, mask in ((x, y), (y, x)):
        if clears and not _is_with(mask, ops.XOR, -1):
            continue
        single = mask.args[0] if clears else mask
        if single.op is ops.SHL and single.args[0] is ONE:
            return _emit(selector, by_register, value, word, single.args[1])
    return False


def _power_of_two(selector: Selector, value: Value) -> bool:
    return value.args[0] is ONE and _emit(selector, isa.BSET, value, ZERO, value.args[1])


def _extracted_bit(selector: Selector, value: Value) -> bool:
    shift = value.args[0]
    is_wide = shift.op is ops.SHR or shift.op is ops.SAR
    if value.args[1] is not ONE or not (is_wide or shift.op in (ops.SHR32, ops.SAR32)):
        return False
    x, count = shift.args
    if count.op is ops.CONST:
        place = count.imm % (selector.xlen if is_wide else 32)
        return _emit_immediate(selector, isa.BEXTI, value, x, place)
    return is_wide and _emit(selector, isa.BEXT, value, x, count)


# Zicond


def _conditional_zero(selector: Selector, value: Value) -> bool:
    """A select with a side of zero, or of `x op y` and `x`, which is `x op` such a select."""
    test, then, otherwise = value.args
    if value.type != ops.INT:
        return False
    if _is_with(test, ops.EQ, 0):
        test, then, otherwise = test.args[0], otherwise, then
    elif _is_with(test, ops.NE, 0):
        test = test.args[0]
    for zeroing, side, other in (
        (isa.CZERO_EQZ, then, otherwise),
        (isa.CZERO_NEZ, otherwise, then),
    ):
        if other is ZERO:
            return _emit(selector, zeroing, value, side, test)
        if side.op in _ZERO_IS_NEUTRAL and side.args[0] is other and selector.folds(side, value):
            term = selector.compute(zeroing, selector.use(side.args[1]), selector.use(test))
            selector.emit(_ZERO_IS_NEUTRAL[side.op], register_of(value), selector.use(other), term)
            return True
    return False


# In the order in which they are tried.
_PATTERNS: Final[list[tuple[str, Pattern, tuple[ops.Op, ...]]]] = [
    ("zbb", _leading_zeros_of_word, (ops.ADD,)),
    ("zba", _shifted_add, (ops.ADD, ops.PTRADD)),
    ("zba", _small_product, (ops.MUL,)),
    ("zba", _unsigned_word, (ops.AND, ops.SHL)),
    ("zbs", _extracted_bit, (ops.AND,)),
    ("zbs", _one_bit, tuple(_ON_ONE_BIT)),
    ("zbs", _power_of_two, (ops.SHL,)),
    ("zbb", _with_complement, tuple(_WITH_COMPLEMENT)),
    ("zbb", _unsigned_half, (ops.AND,)),
    ("zbb", _unary, tuple(_UNARY)),
    ("zbb", _rotate, tuple(_ROTATES)),
    ("zbb", _extreme, (ops.SELECT,)),
    ("zicond", _conditional_zero, (ops.SELECT,)),
]


@cache
def patterns_for(target: Target) -> dict[ops.Op, list[Pattern]]:
    patterns: dict[ops.Op, list[Pattern]] = {}
    for extension, pattern, roots in _PATTERNS:
        if target.has(extension):
            for op in roots:
                patterns.setdefault(op, []).append(pattern)
    return patterns
