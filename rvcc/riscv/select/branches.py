"""Selection of conditional branches, with the comparison folded in.

Legal because: a bound moves by one only where that cannot wrap. A branch demands all the bits of
what it compares, so the demanded-bits pass leaves those values and their bounds true.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import ONE, ZERO, Value
from rvcc.riscv import isa
from rvcc.riscv.isa import OPPOSITE, Opcode
from rvcc.riscv.materialise import is_one_step
from rvcc.riscv.select.arithmetic import run_of_ones
from rvcc.riscv.select.selector import Selector
from rvcc.support.bits import sign_extend
from rvcc.target.target import fits_immediate

_BRANCHES: Final = {
    ops.EQ: isa.BEQ, ops.NE: isa.BNE, ops.LT: isa.BLT, ops.GE: isa.BGE,
    ops.LTU: isa.BLTU, ops.GEU: isa.BGEU,
}  # fmt: skip


def select_branch(selector: Selector, value: Value) -> None:
    condition = value.args[0]
    inverted = False
    while _is_negation(condition):
        condition = condition.args[0]
        inverted = not inverted
    op = _BRANCHES.get(condition.op)
    # A comparison from elsewhere that is computed anyway takes one register, not two.
    if op is None or (condition.block is not value.block and condition.uses > 1):
        op, x, y = isa.BNE, condition, ZERO
    else:
        x, y = condition.args[0], condition.args[1]
    if inverted:
        op = OPPOSITE[op]
    if op is isa.BEQ or op is isa.BNE:
        _test_equality(selector, op, x, y)
    elif y.op is ops.CONST and _is_cheaper(selector, y.imm - 1, y.imm, op):
        # Being less than c is being at most c - 1.
        selector.emit(OPPOSITE[op], 0, selector.number(y.imm - 1), selector.use(x))
    elif x.op is ops.CONST and _is_cheaper(selector, x.imm + 1, x.imm, op):
        # Being more than c is being at least c + 1.
        selector.emit(OPPOSITE[op], 0, selector.use(y), selector.number(x.imm + 1))
    else:
        selector.emit(op, 0, selector.use(x), selector.use(y))


def _is_negation(value: Value) -> bool:
    if value.op is not ops.XOR and value.op is not ops.EQ:
        return False
    other = value.args[1]
    if other.op is not ops.CONST or other.imm != (1 if value.op is ops.XOR else 0):
        return False
    return value.args[0].op.traits & ops.COMPARES != 0


def _is_cheaper(selector: Selector, neighbour: int, number: int, op: Opcode) -> bool:
    """Whether a bound may be replaced by its neighbour, and that takes fewer instructions."""
    if number == 0 or sign_extend(neighbour, selector.xlen) != neighbour:
        return False
    if neighbour == 0:
        return number > 0 or op is isa.BLT or op is isa.BGE
    return selector.optimise and is_one_step(neighbour) and not is_one_step(number)


def _test_equality(selector: Selector, op: Opcode, x: Value, y: Value) -> None:
    if y is ZERO and x.uses == 1 and selector.optimise:
        start, end = run_of_ones(x, selector.xlen)
        if end and not fits_immediate(x.args[1].imm):
            # One shift drops the other bits, or brings a single bit to the sign.
            if start == 0:
                rest = selector.compute(isa.SLLI, selector.use(x.args[0]), 0, selector.xlen - end)
                selector.emit(op, 0, rest, 0)
                return
            if end == selector.xlen or end == 32:
                shift = isa.SRLI if end == selector.xlen else isa.SRLIW
                selector.emit(op, 0, selector.compute(shift, selector.use(x.args[0]), 0, start), 0)
                return
            if end == start + 1:
                sign = selector.compute(isa.SLLI, selector.use(x.args[0]), 0, selector.xlen - end)
                selector.emit(isa.BGE if op is isa.BEQ else isa.BLT, 0, sign, 0)
                return
    elif y is ONE and x.low == 0 and x.high == 1:
        op, y = OPPOSITE[op], ZERO
    selector.emit(op, 0, selector.use(x), selector.use(y))
