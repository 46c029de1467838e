"""Block frequencies from static guesses at each branch (LLVM: branch-prob, block-freq).

The guesses follow Ball and Larus (1993): loops repeat, equality is rare, and paths that end in
a trap or a cold call are not taken. A loop's header runs a fixed number of times per entry, and
what enters a loop leaves it again, shared among its exits.

Frequencies only choose among transformations that are all legal.
"""

from typing import Final

from rvcc.analysis.loops import depth_of, exit_edges, find_loops
from rvcc.ir import ops
from rvcc.ir.module import COLD, NO_RETURN, Function, Symbol
from rvcc.ir.nodes import ZERO, Block, Call, Loop, Switch, Value

TRIPS: Final = 12.0
MOST_TRIPS: Final = 4 * TRIPS
RARE: Final = 0.001
UNLIKELY: Final = 0.35
LEAST: Final = 1e-9
MOST: Final = 1e12


def estimate_frequencies(function: Function) -> list[Loop]:
    """Set the dominators, the loops and `Block.frequency`; return the loops, inner first."""
    loops = find_loops(function)
    blocks = function.blocks
    _mark_cold(blocks)
    # First the flow through one iteration of each loop, to learn how its exits share what leaves.
    trips: dict[Loop, float] = {}
    for loop in loops:
        _spread(loop.blocks, trips)
        leaving = 0.0
        for block in dict.fromkeys(block for block, _ in exit_edges(loop)):
            for succ, chance in zip(block.succs, _chances(block), strict=True):
                if not loop.contains(succ):
                    leaving += block.frequency * chance * _uncounted(block, succ, trips)
        trips[loop] = 1.0 / max(leaving, LEAST)
    _spread(blocks, trips)
    return loops


def _spread(blocks: list[Block], trips: dict[Loop, float]) -> None:
    for block in blocks:
        block.frequency = 0.0
    blocks[0].frequency = 1.0
    for block in blocks:
        loop = block.loop
        if loop is not None and loop.header is block:
            block.frequency *= min(trips.get(loop, 1.0), MOST_TRIPS)
        frequency = block.frequency = min(max(block.frequency, LEAST), MOST)
        succs = block.succs
        if len(succs) == 1:
            if succs[0].order > block.order:
                succs[0].frequency += frequency
        elif succs:
            for succ, chance in zip(succs, _chances(block), strict=True):
                if succ.order > block.order:
                    succ.frequency += frequency * chance * _uncounted(block, succ, trips)


def _uncounted(block: Block, succ: Block, trips: dict[Loop, float]) -> float:
    """What an edge gains from the iterations past MOST_TRIPS of the loops that it leaves."""
    factor, loop = 1.0, block.loop
    while loop is not None and loop in trips and not loop.contains(succ):
        factor *= max(trips[loop] / MOST_TRIPS, 1.0)
        loop = loop.parent
    return factor


def edge_frequencies(block: Block) -> list[float]:
    """How often each edge out of a block is taken, in the order of `succs`."""
    return [block.frequency * chance for chance in _chances(block)]


def _chances(block: Block) -> list[float]:
    terminator = block.exit
    succs = block.succs
    if terminator.op is ops.BRANCH:
        chance = _branch_chance(block, succs[0], succs[1])
        return [chance, 1.0 - chance]
    if terminator.op is ops.INVOKE:
        return [1.0 - RARE, RARE]
    weights = [1.0] * len(succs)
    if isinstance(terminator, Switch):
        for index in terminator.cases.values():
            weights[index] += 0.25
    for index, succ in enumerate(succs):
        if succ.cold:
            weights[index] *= RARE
        elif _leaves(block, succ):
            weights[index] /= TRIPS
    total = sum(weights)
    return [weight / total for weight in weights]


def _branch_chance(block: Block, then: Block, otherwise: Block) -> float:
    if block.exit.imm:
        return block.exit.imm / 1000
    if then.cold != otherwise.cold:
        return RARE if then.cold else 1.0 - RARE
    leaves = _leaves(block, then)
    if leaves != _leaves(block, otherwise):
        return 1 / TRIPS if leaves else 1.0 - 1 / TRIPS
    guards = _enters_loop(block, then)
    if guards != _enters_loop(block, otherwise):
        return 0.75 if guards else 0.25
    return _condition_chance(block.exit.args[0])


def _leaves(block: Block, succ: Block) -> bool:
    return block.loop is not None and not block.loop.contains(succ)


def _enters_loop(block: Block, succ: Block) -> bool:
    if succ.exit.op is ops.JUMP and len(succ.preds) == 1:
        succ = succ.succs[0]
    return depth_of(succ) > depth_of(block)


def _condition_chance(condition: Value) -> float:
    op = condition.op
    if op is ops.EQ or op is ops.NE or op is ops.FEQ:
        x = condition.args[0]
        if x.op is ops.AND or x.high - x.low == 1:
            return 0.5
        return 1.0 - UNLIKELY if op is ops.NE else UNLIKELY
    if (op is ops.LT or op is ops.GE) and condition.args[1] is ZERO:
        return UNLIKELY if op is ops.LT else 1.0 - UNLIKELY
    return 0.5


def _mark_cold(blocks: list[Block]) -> None:
    """A block is cold if it calls a cold function, or all the ways on from it are cold."""
    for block in blocks:
        block.cold = False
    for block in reversed(blocks):
        cold = block.exit.op is not ops.RETURN
        for succ in block.succs:
            if not succ.cold:
                cold = False
                break
        block.cold = cold or _calls_cold(block)


def _calls_cold(block: Block) -> bool:
    for value in block.body:
        if isinstance(value, Call):
            callee = value.args[0]
            traits = value.traits | (callee.traits if isinstance(callee, Symbol) else 0)
            if traits & (COLD | NO_RETURN):
                return True
    return False
