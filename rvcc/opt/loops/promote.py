"""Scalar promotion (LLVM: part of licm): keep in a variable a location that a loop updates.

Its loads always go. Its stores move to the exits if nothing else in the loop can see the location,
and if that adds a store to no path that had none, which another thread could notice.

Legal because: nothing else in the loop may write the location, and loading it in the preheader
cannot fault. Stores sink only if nothing else may read it. Then either a store dominates each exit
and no call may unwind or end the program, or the location is in a slot that does not escape. A
function that calls `setjmp` is left alone. Alias tags are believed between stores, as LLVM's licm
does.
Changes: bodies and phis. Cost: `tuning.alias_queries` for each loop.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.loops import exit_edges
from rvcc.ir import ops
from rvcc.ir.alignment import weakest_flag
from rvcc.ir.builder import Builder
from rvcc.ir.forwarding import LOAD_FOR
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Slot, Value
from rvcc.ir.variables import Variable
from rvcc.opt.loops.support.accesses import LoopAccesses, common_tag
from rvcc.opt.loops.support.canonical import may_stop, preheader_of, prepare_loops
from rvcc.opt.loops.support.shadow_variable import ShadowVariable, can_shadow
from rvcc.opt.scalar.dce import remove_dead


def promote_locations(function: Function) -> bool:
    loops = prepare_loops(function, weigh=True, exits=True)
    if not loops or function.calls_setjmp:
        return False
    aliases = Aliases(function)
    build = Builder(function)
    changed = False
    for loop in loops:
        memory = LoopAccesses(loop, aliases)
        promoted = 0
        for accesses in _locations_of(memory):
            if promoted < loop.tuning.promoted_locations and _promote(build, memory, accesses):
                promoted += 1
                changed = True
    if changed:
        build.finish()
        # A location that is only stored may not need its first value, and the function's effects
        # do not allow for reading it.
        remove_dead(function)
    return changed


def _locations_of(memory: LoopAccesses) -> list[list[Value]]:
    """The accesses to each fixed place that is stored to, stores first."""
    locations: dict[tuple[Value, int], list[Value]] = {}
    for store in memory.stores:
        if not memory.loop.contains(store.args[0].block):
            locations.setdefault((store.args[0], store.imm), []).append(store)
    for load in memory.loads:
        accesses = locations.get((load.args[0], load.imm))
        if accesses is not None:
            accesses.append(load)
    return [accesses for accesses in locations.values() if can_shadow(accesses)]


def _promote(build: Builder, memory: LoopAccesses, accesses: list[Value]) -> bool:
    loop = memory.loop
    preheader = preheader_of(loop)
    stores = [access for access in accesses if access.op.traits & ops.STORES]
    model = Value(stores[0].op, ops.VOID, stores[0].args.copy(), stores[0].imm)
    model.tag, model.flags = common_tag(accesses), weakest_flag(accesses)
    if sum([access.block.frequency for access in accesses]) < 2 * preheader.frequency:
        return False
    own = set(accesses)
    if memory.is_written(model, own):
        return False
    if not any(memory.may_load_on_entry(access) for access in accesses):
        return False
    sinks = _may_sink(memory, stores, model, own) and not memory.is_read(model, own)
    if not sinks and len(stores) == len(accesses):
        return False
    shadow = ShadowVariable(build, accesses, LOAD_FOR.get(accesses[-1].op, accesses[-1].op))
    build.block, build.origin = preheader, accesses[-1].origin
    tag = memory.tag_on_entry(accesses)
    first = build.load(shadow.load_op, model.args[0], model.imm, model.flags, tag)
    build.write(shadow.variable, first)
    shadow.track(replace_loads=True, drop_stores=sinks)
    if sinks:
        for _, leave in exit_edges(loop):
            _store_at_top(build, leave, model, shadow.variable, stores[0].origin)
    return True


def _may_sink(memory: LoopAccesses, stores: list[Value], model: Value, own: set[Value]) -> bool:
    root = memory.aliases.root(stores[0].args[0])
    private = isinstance(root, Slot) and not root.escapes
    if not private and any(may_stop(barrier) for barrier in memory.barriers):
        return False
    edges = exit_edges(memory.loop)
    if len(edges) > memory.loop.tuning.loop_exits:
        return False
    always_stored = True
    for block, leave in edges:
        if len(leave.preds) > 1 or block.exit.op is ops.INVOKE:
            return False
        always_stored = always_stored and any(store.block.dominates(block) for store in stores)
    if always_stored or not private:
        return always_stored
    # A store that the program did not make must not undo one of another type that it did.
    model.tag = 0
    return not memory.is_written(model, own)


def _store_at_top(
    build: Builder, block: Block, model: Value, location: Variable, origin: int
) -> None:
    body, build.origin = build.take_body(block), origin
    build.store(model.op, model.args[0], build.read(location), model.imm, model.flags, model.tag)
    block.body += body
