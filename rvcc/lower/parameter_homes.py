"""At -O0, keep each parameter in the frame, so that a backtrace shows every call's arguments."""

from rvcc.ir.alignment import FLOAT_STORES, STORES, preferred_alignment, store_at
from rvcc.ir.module import NAKED
from rvcc.ir.nodes import Slot
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.syntax import Parameter, Statement
from rvcc.llvm.model.types import POINTER
from rvcc.lower.context import Context
from rvcc.lower.pieces import pieces_of

Homes = dict[syntax.Value, Slot | Statement]
"""Where each parameter stays once it is stored: a new slot, or an alloca of the program's."""


def keep_parameters(cx: Context, body: syntax.Body) -> Homes:
    """Store those that the program does not keep in an alloca itself."""
    homes = _allocas_of_parameters(body)
    for it in [] if cx.function.symbol.traits & NAKED else body.parameters:
        if it not in homes and (pieces := pieces_of(cx, it)):
            slot = homes[it] = cx.function.new_slot(it.type.size, preferred_alignment(it.type.size))
            offset = 0
            for size, part in pieces:
                if part is not None:
                    op = STORES[size] if part.type == INT else FLOAT_STORES[size]
                    store_at(cx.build, op, slot, part, offset, slot.align, 0)
                offset += size
    return homes


def _allocas_of_parameters(body: syntax.Body) -> Homes:
    """The alloca that each parameter is first stored in, if that is otherwise only loaded."""
    stores: dict[Statement, Statement] = {}
    for statement in body.blocks[0].statements:
        if statement.op == "store" and isinstance(statement.operands[0], Parameter):
            type, slot = statement.operands[0].type, statement.operands[1]
            fills_it = type.kind <= POINTER and type.store_size == type.size
            if fills_it and isinstance(slot, Statement) and slot.op == "alloca":
                stores[slot] = statement
    if not stores:
        return {}
    last = max([slot.index for slot in stores])  # Most operands come later, and need no look-up.
    for block in body.order:
        for statement in block.statements:
            for operand in statement.operands:
                if not isinstance(operand, Statement) or operand.index > last:
                    continue
                if statement.op != "load" and stores.get(operand, statement) is not statement:
                    del stores[operand]
    return {store.operands[0]: slot for slot, store in stores.items()}
