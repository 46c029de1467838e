"""Tail recursion elimination (LLVM: tailcallelim): a last call of itself becomes a loop.

The result may still be added to, multiplied or masked after the call: an accumulator then does
that work on the way down instead.

Legal because: no slot escapes, so one frame can serve every call. The accumulator's op is
associative and commutative, and its identity changes no result. What follows the call is pure, or a
load that the call cannot change or prevent, and loses its promises as it moves up.
Changes: the flow graph. Cost: linear.
"""

from typing import Final

from rvcc.analysis.alias import Aliases, call_traits, is_always_readable
from rvcc.analysis.call_graph import callee_of, calls_in
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import add_jump, count_uses, resolve_all, split_block
from rvcc.ir.clone import Repair, can_copy, copy_for
from rvcc.ir.module import MUST_PROGRESS, NO_CALLBACK, NO_TAIL_CALL, NO_WRITE, WILL_RETURN, Function
from rvcc.ir.motion import hoist_to
from rvcc.ir.nodes import (
    FINITE,
    MUST_TAIL,
    NOALIAS,
    ONE,
    VOLATILE,
    ZERO,
    Block,
    Call,
    Value,
    const,
    resolve_args,
)
from rvcc.ir.ops import Op
from rvcc.opt.scalar.simplify_cfg import simplify_cfg

_IDENTITY: Final = {
    ops.ADD: ZERO, ops.ADD32: ZERO, ops.OR: ZERO, ops.XOR: ZERO,
    ops.MUL: ONE, ops.MUL32: ONE, ops.AND: const(-1),
}  # fmt: skip


class _Tail:
    """A call of the function itself, and the `steps` of one op from its result to the return."""

    def __init__(self, call: Call, result: Value | None, steps: list[Value]) -> None:
        self.call = call
        self.result = result
        self.steps = steps


def loop_tail_calls(function: Function) -> bool:
    own = [call for call in calls_in(function) if callee_of(call) is function]
    if not own or not _frame_is_private(function):
        return False
    copied = _copy_returns(function, {call.block for call in own})
    count_uses(function)
    tails: list[_Tail] = []
    op: Op | None = None
    allowed = _accumulating_ops(function)
    for block in function.blocks:
        tail = _tail_of(function, block)
        if tail is not None and (not tail.steps or tail.steps[0].op in allowed):
            tails.append(tail)
            if tail.steps:
                op = tail.steps[0].op
                allowed = [op]
    if not tails or _never_ends(function, tails):
        return copied
    _make_loop(function, tails, op)
    # One call now stands for any number, so only a promise about all of them still holds.
    for block in function.blocks:
        block.exit.flags &= ~FINITE
        if function.symbol.traits & MUST_PROGRESS and block.exit.op is ops.BRANCH:
            block.exit.flags |= FINITE
    return True


def _accumulating_ops(function: Function) -> list[Op]:
    """Those that can be applied at every return, and with their identity change no result."""
    for call in calls_in(function):
        if call.flags & MUST_TAIL and callee_of(call) is not function:
            return []
    returns = [block.exit for block in function.blocks if block.exit.op is ops.RETURN]
    all_narrow = all(is_int32(result) for each in returns for result in each.args)
    return [op for op in _IDENTITY if all_narrow or not op.traits & ops.NARROW]


def _never_ends(function: Function, tails: list[_Tail]) -> bool:
    """With no base case and no call that may exit, an overflow tells more than a hang would."""
    if len(tails) < sum(block.exit.op is ops.RETURN for block in function.blocks):
        return False
    calls = calls_in(function)
    return all(callee_of(call) is function or call_traits(call) & NO_CALLBACK for call in calls)


def _frame_is_private(function: Function) -> bool:
    """Whether no callee can see into the function's frame."""
    if function.variadic or function.calls_setjmp:
        return False
    for block in function.blocks:
        for value in block.body:
            op = value.op
            if op is ops.ALLOCATE or op is ops.FRAME_ADDRESS or op is ops.RETURN_ADDRESS:
                return False
    return not any(root.op is ops.SLOT for root in Aliases(function).escaped)


def _copy_returns(function: Function, blocks: set[Block]) -> bool:
    """Give each of the blocks its own copy of the few small blocks between it and a return."""
    repair = Repair(function)
    count = len(function.blocks)
    for block in function.blocks[:count]:
        if block in blocks:
            for follower in _path_to_return(block, function.tuning.accumulating_size):
                block = copy_for([block], follower, repair)
    if len(function.blocks) == count:
        return False
    repair.finish()
    simplify_cfg(function)
    return True


def _path_to_return(block: Block, size: int) -> list[Block]:
    path: list[Block] = []
    while block.exit.op is ops.JUMP and len(path) < 4:
        block = block.succs[0]
        size -= len(block.body)
        if size < 0 or not can_copy(block) or any(it.op.traits & ops.EFFECT for it in block.body):
            return []
        path.append(block)
    return path if block.exit.op is ops.RETURN else []


def _tail_of(function: Function, block: Block) -> _Tail | None:
    if block.exit.op is not ops.RETURN:
        return None
    after: list[Value] = []
    for value in reversed(block.body):
        if isinstance(value, Call):
            after.reverse()
            may_jump = callee_of(value) is function and not value.traits & NO_TAIL_CALL
            return _trace_result(value, after) if may_jump else None
        if not (value.op is ops.RESULT or _may_precede_call(value, function.symbol.traits)):
            break
        after.append(value)
    return None


def _may_precede_call(value: Value, traits: int) -> bool:
    if not value.op.traits & ops.LOADS:
        return bool(value.op.traits & ops.PURE)
    if value.flags & VOLATILE or not traits & NO_WRITE:
        return False
    return bool(traits & WILL_RETURN) or is_always_readable(value)


def _trace_result(call: Call, after: list[Value]) -> _Tail | None:
    returned = call.block.exit.args
    results = [value for value in after if value.op is ops.RESULT]
    if returned == results:
        return _Tail(call, None, [])
    if len(results) != 1 or len(returned) != 1:
        return None
    steps: list[Value] = []
    latest = results[0]
    for value in after:
        if latest in value.args:
            if (
                latest.uses > 1
                or value.op not in _IDENTITY
                or (steps and value.op is not latest.op)
            ):
                return None
            steps.append(value)
            latest = value
    return _Tail(call, results[0], steps) if latest is returned[0] else None


def _make_loop(function: Function, tails: list[_Tail], op: Op | None) -> None:
    entry = function.blocks[0]
    body, entry.body = entry.body, []
    header = split_block(function, entry, body)
    build = Builder(function, optimise=False)
    build.jump(header)
    for index, param in enumerate(function.params):
        fresh = function.params[index] = function.adopt(Value(ops.PARAM, param.type, []), entry)
        fresh.low, fresh.high, fresh.origin = param.low, param.high, param.origin
        fresh.flags = param.flags & NOALIAS
        param.op, param.args, param.block, param.flags = ops.PHI, [fresh], header, 0
        header.phis.append(param)
    total = ZERO if op is None else function.new_phi(header, ops.INT, [_IDENTITY[op]])
    if op is not None:
        total.origin = tails[-1].call.origin
    for tail in tails:
        call, block = tail.call, tail.call.block
        place = block.body.index(call)
        block.body, after = block.body[:place], block.body[place + 1 :]
        if tail.result is not None:
            tail.result.replacement = total
        for value in after:
            if value.op is not ops.RESULT:
                resolve_args(value)
                # The call might not have returned.
                hoist_to(block, value, guaranteed=False, target=function.target)
        operands = [*call.args[1:], tail.steps[-1] if tail.steps else total]
        for phi, operand in zip(header.phis, operands, strict=False):
            phi.args.append(operand)
        add_jump(function, block, header, call.origin)
    if op is not None:
        for block in function.blocks:
            if block.exit.op is ops.RETURN:
                build.block, build.origin = block, block.exit.origin
                block.exit.args = [build.binary(op, total, block.exit.args[0])]
    resolve_all(function)
