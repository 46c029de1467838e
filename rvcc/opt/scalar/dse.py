"""Dead store elimination (LLVM: dse): a store goes if it is overwritten, or its slot dies unread.

Legal because: on every path, the covering store comes before any possible read, unwinding or
return, and has the same address value and a compatible alias tag. Back edges cover nothing.
Volatile stores stay, and so do all those of a function that calls `setjmp`.
Changes: bodies. Cost: linear, since only `tuning.pending_stores` later stores are remembered.
"""

from rvcc.analysis.alias import Aliases, call_traits
from rvcc.ir import ops
from rvcc.ir.cfg import order_blocks
from rvcc.ir.module import NO_UNWIND, Function
from rvcc.ir.nodes import VOLATILE, Block, Call, Slot, Value


def remove_dead_stores(function: Function) -> bool:
    if function.calls_setjmp:
        return False
    order_blocks(function)
    aliases = Aliases(function)
    read = _roots_read(function, aliases)
    overwritten: dict[Block, list[Value]] = {}  # What is surely stored, unread, after a top.
    most = function.tuning.pending_stores
    changed = False
    for block in reversed(function.blocks):
        later = _stored_by_all(block, overwritten)[-most:]
        dying = block.exit.op is ops.RETURN
        kept: list[Value] = []
        for value in reversed(block.body):
            traits = value.op.traits
            if traits & ops.STORES and not value.flags & VOLATILE:
                root = aliases.root(value.args[0])
                unread = isinstance(root, Slot) and (dying or not (root.escapes or root in read))
                if unread or _is_covered(value, later):
                    changed = True
                    continue
                later.append(value)
                del later[:-most]
            elif traits & (ops.LOADS | ops.BARRIER):
                dying = False
                later = _unread(value, later, aliases)
            kept.append(value)
        kept.reverse()
        block.body = kept
        overwritten[block] = [store for store in later if store.args[0].block is not block]
    return changed


def _roots_read(function: Function, aliases: Aliases) -> set[Value]:
    return {
        aliases.root(value.args[0])
        for block in function.blocks
        for value in block.body
        if value.op.traits & ops.LOADS
    }


def _stored_by_all(block: Block, overwritten: dict[Block, list[Value]]) -> list[Value]:
    succs = block.succs
    if not 0 < len(succs) <= 2 or block.exit.op is ops.INVOKE:
        return []
    first, second = overwritten.get(succs[0], []), overwritten.get(succs[-1], [])
    if first is second:
        return first.copy()
    common = [store for store in first if _is_covered(store, second)]
    common += [it for it in second if _is_covered(it, first) and not _is_covered(it, common)]
    return common


def _unread(reader: Value, stores: list[Value], aliases: Aliases) -> list[Value]:
    if not stores or (isinstance(reader, Call) and not call_traits(reader) & NO_UNWIND):
        return []
    return [store for store in stores if not aliases.may_read(reader, store)]


def _is_covered(store: Value, later: list[Value]) -> bool:
    """The loads in between were judged by the later store's alias tag, so it must fit both."""
    for other in later:
        inside = other.imm <= store.imm <= other.imm + other.op.size - store.op.size
        if inside and other.args[0] is store.args[0] and other.tag in (0, store.tag):
            return True
    return False
