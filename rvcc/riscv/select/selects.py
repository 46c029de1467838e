"""Selection of selects, as a `Select`: a branch over one instruction.

An operation that only one side of the select uses becomes that instruction, in place of a move.

Legal because: the operation is pure, and nothing else reads its result.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import Value
from rvcc.riscv import isa
from rvcc.riscv.mir.function import Select, move_of
from rvcc.riscv.select.arithmetic import select_binary
from rvcc.riscv.select.branches import select_branch
from rvcc.riscv.select.selector import Selector, register_of

_ONE_ALU_INSTRUCTION: Final = frozenset((
    ops.ADD, ops.ADD32, ops.PTRADD, ops.SUB, ops.SUB32, ops.AND, ops.OR, ops.XOR,
    ops.SHL, ops.SHR, ops.SAR, ops.SHL32, ops.SHR32, ops.SAR32,
))  # fmt: skip


def select_select(selector: Selector, value: Value) -> None:
    select_branch(selector, value)
    test = selector.code.pop()
    skips, kept, chosen = test.op, value.args[1], value.args[2]
    if _rank(selector, kept, chosen, value) > _rank(selector, chosen, kept, value):
        skips, kept, chosen = isa.OPPOSITE[skips], chosen, kept
    if _folds(selector, chosen, value):
        select_binary(selector, chosen)
        arm = selector.code.pop()
    else:
        arm = move_of(selector.function, selector.use(chosen), value.type != ops.INT, value.origin)
    select = Select(skips, test.rs1, test.rs2, selector.use(kept), arm, value.origin)
    select.rd, arm.rd = register_of(value), 0
    selector.code.append(select)


def _folds(selector: Selector, side: Value, select: Value) -> bool:
    is_address = side.op is ops.PTRADD and side.args[0].id < 0
    return side.op in _ONE_ALU_INSTRUCTION and not is_address and selector.folds(side, select)


def _rank(selector: Selector, side: Value, other: Value, select: Value) -> int:
    """How well a side suits the instruction that is skipped: best if it updates the other side."""
    if not _folds(selector, side, select):
        return 0
    return 2 if other in side.args else 1
