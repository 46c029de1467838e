"""Loop-invariant code motion (LLVM: licm).

Inner loops go first, so a value climbs as far as it can. One in a block that runs less often
than the preheader stays where it is.

Legal because: a pure op never traps. A load moves only if nothing in the loop may write its bytes,
and it is guaranteed to execute or its address is known to be readable. A call moves only if it is
sure to run, writes nothing, and reads nothing that the loop may write; if it may never return, then
nothing observable comes before it. A value that was not sure to run loses its flags, bounds and
alias tag.
Changes: bodies. Cost: linear for each level of nesting; `tuning.alias_queries` for each loop.
"""

from rvcc.analysis.alias import Aliases, call_traits, is_read_only
from rvcc.ir import ops
from rvcc.ir.module import NO_READ, Function
from rvcc.ir.motion import hoist_to
from rvcc.ir.nodes import VOLATILE, Call, Loop, Value
from rvcc.opt.loops.support.accesses import LoopAccesses
from rvcc.opt.loops.support.canonical import (
    guaranteed_values,
    preheader_of,
    prepare_loops,
    runs_every_iteration,
)
from rvcc.opt.scalar.dce import has_effect


def hoist_invariants(function: Function) -> bool:
    loops = prepare_loops(function, weigh=True)
    if not loops:
        return False
    # After a `longjmp`, memory is as it was left and registers are not.
    aliases = None if function.calls_setjmp else Aliases(function)
    changed = False
    for loop in loops:
        changed = hoist_from(loop, LoopAccesses(loop, aliases) if aliases else None) or changed
    return changed


def hoist_from(loop: Loop, memory: LoopAccesses | None) -> bool:
    """Without `memory`, only pure values move."""
    preheader = preheader_of(loop)
    count = len(preheader.body)
    certain = None if memory is None else memory.certain
    loads = 0
    for block in loop.blocks:
        if block.loop is not loop or block.frequency < preheader.frequency:
            continue
        staying: list[Value] = []
        for value in block.body:
            is_load = value.op.traits & ops.LOADS != 0
            has_room = not is_load or loads < loop.tuning.hoisted_loads
            if has_room and _is_invariant(value, loop) and _may_move(value, loop, memory):
                loads += is_load
                if certain is None:
                    certain = guaranteed_values(loop)
                guaranteed = value in certain or value.op is ops.RESULT
                hoist_to(preheader, value, guaranteed, loop.target)
            else:
                staying.append(value)
        block.body = staying
    return len(preheader.body) != count


def _is_invariant(value: Value, loop: Loop) -> bool:
    for arg in value.args:
        if loop.contains(arg.block):
            return False
    return True


def _may_move(value: Value, loop: Loop, memory: LoopAccesses | None) -> bool:
    op, block = value.op, value.block
    if op.traits & ops.PURE:
        if op.traits & ops.DIVIDES:
            return runs_every_iteration(block, loop)
        # A comparison that feeds only a branch is free.
        return not (op in ops.INVERSE and block.exit.args == [value] and value.uses <= 1)
    if op is ops.RESULT:
        return True  # It follows its call.
    if memory is None:
        return False
    if op.traits & ops.LOADS:
        if value.flags & VOLATILE or memory.is_written(value, []):
            return False
        return memory.may_load_on_entry(value)
    if not (isinstance(value, Call) and is_read_only(value) and value in memory.certain):
        return False
    if has_effect(value) and not _comes_first(value, memory):
        return False
    if call_traits(value) & NO_READ:
        return True
    writers = memory.stores + memory.barriers
    if not memory.may_ask(len(writers)):
        return False
    return not any(memory.aliases.may_change_result(writer, value) for writer in writers)


def _comes_first(call: Call, memory: LoopAccesses) -> bool:
    """Whether nothing observable precedes a call that may never return."""
    loop = memory.loop
    for block in loop.blocks:
        for value in block.body:
            if value is call:
                return True
            is_plain_store = value.op.traits & ops.STORES and not value.flags & VOLATILE
            if not memory.may_ask() or (has_effect(value) and not is_plain_store):
                return False
    return False
