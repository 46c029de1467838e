"""Sibling call optimisation (LLVM: tailcallelim's marking; codegenprepare's copying of returns).

Legal because: the results are returned in the same registers, no argument is on the stack, and the
frame is dead: the function calls no `setjmp`, and either it takes no address in the frame or `tail`
promises that the callee uses none.
"""

from rvcc.ir import ops
from rvcc.ir.cfg import order_blocks, set_exit, unlink
from rvcc.ir.module import NO_TAIL_CALL, Function
from rvcc.ir.nodes import FIRST_STACK, MUST_TAIL, TAIL, Block, Call, Value


def mark_tail_calls(function: Function) -> bool:
    """They get the flag MUST_TAIL."""
    # A backtrace should end in main.
    if function.calls_setjmp or function.symbol.name == "main":
        return False
    has_slots = _has_slots(function)
    changed = False
    for block in function.blocks:
        index = last_call(block)
        if index < 0:
            continue
        call = block.body[index]
        # Recursion that is still here has no end: it should overflow the stack, not hang.
        if call.args[0] is function.symbol and not call.flags & TAIL:
            continue
        if block.exit.op is ops.RETURN:
            if _may_jump(call, block.exit.args, has_slots):
                call.flags |= MUST_TAIL
                changed = True
        elif block.exit.op is ops.JUMP:
            returned = _returned_after(block)
            if returned is not None and _may_jump(call, returned, has_slots):
                call.flags |= MUST_TAIL
                changed = True
                unlink(block, block.succs.pop())
                set_exit(function, block, Value(ops.RETURN, ops.VOID, returned), block.exit.origin)
    if changed:
        order_blocks(function)
    return changed


def last_call(block: Block) -> int:
    """The place of a call that only its own results follow in the block's body, or else -1."""
    index = len(block.body) - 1
    while index >= 0 and block.body[index].op is ops.RESULT:
        index -= 1
    return index if index >= 0 and block.body[index].op is ops.CALL else -1


def _returned_after(block: Block) -> list[Value] | None:
    succ = block.succs[0]
    if succ.body or succ.exit.op is not ops.RETURN:
        return None
    edge = succ.preds.index(block)
    return [arg.args[edge] if arg.block is succ else arg for arg in succ.exit.args]


def _has_slots(function: Function) -> bool:
    """Whether a callee might be given an address in the frame."""
    for block in function.blocks:
        for value in block.values():
            op = value.op
            if op is ops.ALLOCATE or op is ops.VARARGS or op is ops.FRAME_ADDRESS:
                return True
            for arg in value.args:
                if arg.op is ops.SLOT:
                    return True
    return False


def _may_jump(call: Value, returned: list[Value], has_slots: bool) -> bool:
    assert isinstance(call, Call)
    if (has_slots and not call.flags & TAIL) or call.traits & NO_TAIL_CALL:
        return False
    for location in call.locations:
        if location >= FIRST_STACK:
            return False
    for index, result in enumerate(returned):
        if result.op is not ops.RESULT or result.args[0] is not call or result.imm != index:
            return False
    return True
