"""The canonical form of loops (LLVM: loop-simplify), and queries that the loop passes share.

A prepared loop is entered only from its *preheader*, a block that ends in a jump, and goes round
only from its *latch*, which is in no inner loop. They are the header's predecessors, in that
order. `simplify` takes empty blocks out again, so each pass prepares the loops for itself.
"""

from typing import Final

from rvcc.analysis.alias import call_traits
from rvcc.analysis.frequency import estimate_frequencies
from rvcc.analysis.loops import exit_edges, find_loops
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import ExitTest, count_trips
from rvcc.ir import ops
from rvcc.ir.cfg import set_jump, split_edge
from rvcc.ir.clone import can_copy
from rvcc.ir.module import COLD, NO_UNWIND, WILL_RETURN, Function
from rvcc.ir.nodes import VOLATILE, Block, Call, Loop, Value

COMES_BACK: Final = WILL_RETURN | NO_UNWIND


def prepare_loops(function: Function, weigh: bool = False, exits: bool = False) -> list[Loop]:
    """The loops that passes may change, inner before outer.

    With `weigh`, blocks get their frequencies. With `exits`, an edge out of a loop gets a block
    of its own, unless the loop has very many.
    """
    chosen = _workable(function, weigh)
    count = len(function.blocks)
    if exits:
        for block, succ in dict.fromkeys(edge for loop in chosen for edge in _shared_exits(loop)):
            split_edge(function, block, succ)
    for loop in chosen:
        _shape_header(function, loop)
    return chosen if len(function.blocks) == count else _workable(function, weigh)


def heights(loops: list[Loop]) -> dict[Loop, int]:
    """The levels of each nest, from 1 for an innermost loop. `loops` has inner before outer."""
    found = dict.fromkeys(loops, 1)
    for loop in loops:
        parent = loop.parent
        if parent is not None and parent in found:
            found[parent] = max(found[parent], found[loop] + 1)
    return found


def _workable(function: Function, weigh: bool) -> list[Loop]:
    loops = estimate_frequencies(function) if weigh else find_loops(function)
    return [
        loop
        for loop, height in heights(loops).items()
        if height <= function.tuning.nest_height and loop.header.label is None
    ]


def _shared_exits(loop: Loop) -> list[tuple[Block, Block]]:
    edges = exit_edges(loop)
    if len(edges) > loop.tuning.loop_exits:
        return []
    return [(block, succ) for block, succ in edges if len(succ.preds) > 1 and succ.label is None]


def _shape_header(function: Function, loop: Loop) -> None:
    header = loop.header
    entries: list[int] = []
    back_edges: list[int] = []
    for index, pred in enumerate(header.preds):
        # A block that was just put on an edge has no place among the loops yet.
        source = pred.preds[0] if pred.idom is pred and pred.preds else pred
        (back_edges if loop.contains(source) else entries).append(index)
    preheader, latch = header.preds[entries[0]], header.preds[back_edges[0]]
    if len(entries) > 1 or preheader.exit.op is not ops.JUMP:
        preheader = _gather(function, header, entries)
    if len(back_edges) > 1 or (latch.loop is not loop and latch.exit.op is not ops.JUMP):
        latch = _gather(function, header, back_edges)
    header.preds = [preheader, latch]
    for phi in header.phis:
        phi.args = [
            _merged(function, phi, entries, preheader),
            _merged(function, phi, back_edges, latch),
        ]


def _gather(function: Function, header: Block, ways: list[int]) -> Block:
    block = function.new_block()
    set_jump(function, block, header, header.exit.origin)
    block.preds = [header.preds[index] for index in ways]
    for pred in block.preds:
        pred.succs[pred.succs.index(header)] = block
    return block


def _merged(function: Function, phi: Value, ways: list[int], block: Block) -> Value:
    args = [phi.args[index] for index in ways]
    if args.count(args[0]) == len(args):
        return args[0]
    merged = function.new_phi(block, phi.type, args)
    merged.origin, merged.low, merged.high = phi.origin, phi.low, phi.high
    return merged


def preheader_of(loop: Loop) -> Block:
    return loop.header.preds[0]


def latch_of(loop: Loop) -> Block:
    return loop.header.preds[1]


def runs_every_iteration(block: Block, loop: Loop) -> bool:
    return block.dominates(latch_of(loop))


def may_stop(value: Value) -> bool:
    """Whether it may end the program or unwind."""
    if isinstance(value, Call):
        return call_traits(value) & COMES_BACK != COMES_BACK
    if value.op.traits & ops.STORES:
        return value.flags & VOLATILE != 0  # It may power the machine off.
    return value.op.traits & ops.BARRIER != 0


def may_stall(loop: Loop) -> bool:
    """Whether an iteration may come neither to the latch nor to an exit."""
    for block in loop.blocks:
        if block is not loop.header and _closes_cycle(block) and not _is_counted(block):
            return True
        if may_stop(block.exit) or any(map(may_stop, block.body)):
            return True
    return False


def guaranteed_values(loop: Loop) -> dict[Value, None]:
    """The values that every iteration reaches once it has begun, in order."""
    certain: dict[Value, None] = {}
    for block in loop.blocks:
        if block is not loop.header and _closes_cycle(block) and not _is_passed(block, loop):
            break
        is_certain = runs_every_iteration(block, loop)
        for value in block.body:
            if is_certain:
                certain[value] = None
            if may_stop(value):
                return certain
        if may_stop(block.exit) or not all(loop.contains(succ) for succ in block.succs):
            break
    return certain


def _closes_cycle(block: Block) -> bool:
    for pred in block.preds:
        if pred.order >= block.order:
            return True
    return False


def _is_passed(header: Block, outer: Loop) -> bool:
    """Whether an iteration of `outer` that enters the cycle through `header` surely leaves it.

    The cycle is judged whole, since reverse postorder may put some of it after its exit.
    """
    inner = header.loop
    if inner is None or inner.header is not header:
        return False
    if inner.parent is not outer:
        return True  # It was judged with its parent.
    if not all(outer.contains(succ) for _, succ in exit_edges(inner)):
        return False
    return _is_counted(header) and not may_stall(inner)


def _is_counted(header: Block) -> bool:
    """Whether the cycle through a block is a counted loop."""
    loop = header.loop
    if loop is None or loop.header is not header or header.label is not None:
        return False
    trips = count_trips(Induction(loop))
    return trips is not None and (trips.monotonic or trips.ends())


def expect_trips(test: ExitTest, count: int) -> None:
    """Tell `analysis.frequency` how long a loop runs."""
    leaving = min(max(1000 // count, 1), 999)
    test.block.exit.imm = leaving if test.block.succs[1] is test.stay else 1000 - leaving


def size_of(loop: Loop) -> int:
    total = 0
    for block in loop.blocks:
        total += len(block.body) + (block.exit.op is not ops.JUMP)
    return total


def room_to_grow(function: Function, base: int, share: float) -> int:
    """How many instructions one pass may add to a function by copying loops."""
    if function.symbol.traits & COLD:
        return 0
    return min(base + int(share * function.size()), function.tuning.most_growth)


def is_copyable(loop: Loop) -> bool:
    for block in loop.blocks:
        if not can_copy(block):
            return False
    return True


def calls_often(loop: Loop) -> bool:
    """Whether many of its iterations make a call. Needs frequencies."""
    total = 0.0
    for block in loop.blocks:
        for value in block.body:
            if value.op is ops.CALL:
                total += block.frequency
    return total / loop.header.frequency >= loop.tuning.frequent_calls


def users_after_loops(function: Function) -> dict[Value, list[Value]]:
    """For each value made in a loop, its users outside the innermost loop that holds it."""
    found: dict[Value, list[Value]] = {}
    for block in function.blocks:
        for user in block.values():
            for arg in user.args:
                home = arg.block.loop
                if home is not None and home is not block.loop and not home.contains(block):
                    found.setdefault(arg, []).append(user)
    return found
