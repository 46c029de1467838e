"""Reuse what the iteration before loaded or stored (LLVM: loop-load-elim; GCC: pcom).

In `b[i] = a[i - 1] + a[i] + a[i + 1]` only `a[i + 1]` is new. Each value moves down a chain of
phis, and unrolling later removes the moves. This is predictive commoning, one iteration at a time.

Legal because: the loop has no call or fence, every path of the iteration before accesses the place,
and any store that may reach it is to exactly that place, and is followed. The load in the preheader
reads what the first iteration is sure to access.
Changes: bodies and phis. Cost: `tuning.alias_queries` for each innermost loop.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.scev.induction import Family, Recurrence
from rvcc.ir import ops
from rvcc.ir.alignment import weakest_flag
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Loop, Value
from rvcc.opt.loops.support.accesses import LoopAccesses
from rvcc.opt.loops.support.canonical import latch_of, prepare_loops
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.loops.support.shadow_variable import ShadowVariable, can_shadow


class _Stream:
    """The accesses that move in step, by their offset from `path`."""

    def __init__(self, path: Recurrence) -> None:
        self.path = path
        self.places: dict[int, list[Value]] = {}
        self.offsets: dict[Value, int] = {}


def carry_values(function: Function) -> bool:
    loops = [loop for loop in prepare_loops(function) if not loop.children]
    if not loops:
        return False
    aliases = Aliases(function)
    build = Expander(function)
    changed = False
    for loop in loops:
        memory = LoopAccesses(loop, aliases)
        if memory.loads and not memory.barriers:
            room = loop.tuning.commoned_loads
            for stream in _streams_of(memory):
                room -= _carry_stream(build, memory, stream, room)
            changed = changed or room < loop.tuning.commoned_loads
    if changed:
        build.finish()
    return changed


def _streams_of(memory: LoopAccesses) -> list[_Stream]:
    streams: dict[Family, _Stream] = {}
    for access in memory.loads + memory.stores:
        path = memory.induction().address(access)
        if path is not None and path.stride():
            stream = streams.setdefault(path.family(), _Stream(path))
            distance = path.start.constant - stream.path.start.constant
            offset = stream.offsets[access] = memory.loop.target.wrap(distance)
            stream.places.setdefault(offset, []).append(access)
    return list(streams.values())


def _carry_stream(build: Expander, memory: LoopAccesses, stream: _Stream, room: int) -> int:
    """Return how many phis it made. The place that the loop reaches first goes first."""
    loop, stride = memory.loop, stream.path.stride()
    shadows: dict[int, ShadowVariable] = {}
    made = 0
    for offset in sorted(stream.places, reverse=stride > 0):
        accesses, ahead = stream.places[offset], stream.places.get(offset + stride)
        if made == room or ahead is None or not _may_carry(memory, stream, accesses, ahead):
            continue
        source = shadows.get(offset + stride)
        shadow = ShadowVariable(build, accesses, accesses[0].op)
        if source is None:
            if not memory.may_ask(len(loop.blocks)) or not _is_on_every_path(loop, ahead):
                continue
            source = ShadowVariable(build, ahead, shadow.load_op)
            source.track(replace_loads=False)
        if source.load_op is not shadow.load_op:
            continue
        address = build.on_entry(loop, stream.path.start.shifted(offset), accesses[0].origin)
        tag = memory.tag_on_entry(accesses)
        first = build.load(shadow.load_op, address, 0, weakest_flag(accesses), tag)
        build.block = latch_of(loop)
        phi = build.function.new_phi(loop.header, first.type, [first, build.read(source.variable)])
        phi.origin, phi.low, phi.high = first.origin, first.low, first.high
        build.block = loop.header
        build.write(shadow.variable, phi)
        shadow.track(replace_loads=True)
        shadows[offset] = shadow
        made += 1
    return made


def _may_carry(
    memory: LoopAccesses, stream: _Stream, here: list[Value], ahead: list[Value]
) -> bool:
    load = here[0]
    if not load.op.traits & ops.LOADS or not can_shadow(here + ahead):
        return False
    if not any(access in memory.certain for access in here):
        return False
    size, offset, stride = load.op.size, stream.offsets[load], stream.path.stride()
    for store in memory.stores:
        if not memory.may_ask():
            return False
        at = stream.offsets.get(store)
        if at is None:
            if any(memory.aliases.may_overlap(store, access, False) for access in here):
                return False
            continue
        for place in (offset, offset + stride):
            if at != place and at < place + size and place < at + store.op.size:
                return False
    return True


def _is_on_every_path(loop: Loop, accesses: list[Value]) -> bool:
    covered: set[Block] = {access.block for access in accesses}
    for block in loop.blocks[1:]:
        if all(pred in covered for pred in block.preds):
            covered.add(block)
    return latch_of(loop) in covered
