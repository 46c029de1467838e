"""Ways to split a bundle that cannot have one register throughout, or not cheaply.

The best part to keep in a given register is a minimum cut. Its nodes are junctions: the places
where edges meet, at which the value is either in the register or not. A segment that mentions the
value pulls its junctions towards the register, one that loses the register pushes them away, and
one that merely runs through a block ties its two junctions together. The cut is found greedily:
ties are closed hottest first, unless both ends have more to lose than the tie.
"""

from typing import Final

from rvcc.ir.nodes import Loop
from rvcc.regalloc.occupancy import Occupancy, union
from rvcc.regalloc.webs import Bundle, Segment, Web, reach_of
from rvcc.rv64.draft import edge_frequency
from rvcc.rv64.machine import Block

_NUDGE: Final = 0.01  # Of a load: what decides between two choices that cost the same.


class Region:
    """`inside` is to have `register`. `cost` counts loads and stores if the rest has none."""

    __slots__ = ("cost", "inside", "outside", "register")

    def __init__(self, register: int) -> None:
        self.register = register
        self.inside: list[Segment] = []
        self.outside: list[Segment] = []
        self.cost = 0.0


def _entrance(block: Block) -> int:
    return 2 * block.preds[0].index + 1 if len(block.preds) == 1 else 2 * block.index


def _exit(block: Block) -> int:
    joins = len(block.succs) == 1 and len(block.succs[0].preds) > 1
    return 2 * block.succs[0].index if joins else 2 * block.index + 1


class _Cut:
    """The pull of each junction towards the register, summed over those that are tied."""

    __slots__ = ("parents", "pulls", "ties")

    def __init__(self) -> None:
        self.pulls: dict[int, float] = {}
        self.parents: dict[int, int] = {}
        self.ties: list[tuple[float, int, int]] = []

    def pull(self, junction: int, strength: float) -> None:
        self.pulls[junction] = self.pulls.get(junction, 0.0) + strength

    def solve(self) -> None:
        for strength, one, other in sorted(self.ties, reverse=True):
            first, second = self._root(one), self._root(other)
            if first == second:
                continue
            x, y = self.pulls.get(first, 0.0), self.pulls.get(second, 0.0)
            if min(x, y) < -strength and max(x, y) > strength:
                self.pulls[first] = x - strength if x > 0 else x + strength
                self.pulls[second] = y - strength if y > 0 else y + strength
            else:
                self.parents[second] = first
                self.pulls[first] = x + y

    def _root(self, junction: int) -> int:
        parents = self.parents
        while (parent := parents.get(junction, -1)) >= 0:
            further = parents[junction] = parents.get(parent, parent)
            junction = further
        return junction

    def keeps(self, junction: int) -> bool:
        return self.pulls.get(self._root(junction), 0.0) > 0.0


def find_region(bundle: Bundle, busy: list[int], register: int, occupancy: Occupancy) -> Region:
    """`busy` has the mask of each segment."""
    web, bit = bundle.web, 1 << register
    region, cut = Region(register), _Cut()
    # For each segment, the last mention before it loses the register and the first one after.
    spans = [
        _clear_mentions(segment, bit, occupancy) if busy[index] & bit else (0, 0)
        for index, segment in enumerate(bundle.segments)
    ]
    leaving = {segment.block for segment in bundle.segments if segment.live_out}
    for index, segment in enumerate(bundle.segments):
        _add_pulls(cut, web, segment, busy[index] & bit != 0, spans[index])
        if segment.live_in and web.recipe:
            cut.pull(_entrance(segment.block), -web.load_cost * _arrivals(segment.block, leaving))
    cut.solve()
    for index, segment in enumerate(bundle.segments):
        enters = segment.live_in and cut.keeps(_entrance(segment.block))
        leaves = segment.live_out and cut.keeps(_exit(segment.block))
        if busy[index] & bit:
            head, tail = spans[index]
        elif enters and leaves:
            region.inside.append(segment)
            continue
        else:
            mentions = segment.mentions()
            head, tail = (mentions[-1], mentions[0]) if mentions else (0, 0)
        _divide(region, segment, head if enters else 0, tail if leaves else 0)
    region.cost = _cost(region, bundle, occupancy)
    return region


def _clear_mentions(segment: Segment, bit: int, occupancy: Occupancy) -> tuple[int, int]:
    mentions = segment.mentions()
    if not mentions or occupancy.through[segment.block.index] & bit:
        return 0, 0
    first, last = segment.start, segment.end - 1
    while not occupancy.points[first] & bit:
        first += 1
    while not occupancy.points[last] & bit:
        last -= 1
    head = tail = 0
    for mention in mentions:
        if mention < first:
            head = mention
        elif mention > last and not tail:
            tail = mention
    return head, tail


def _add_pulls(cut: _Cut, web: Web, segment: Segment, loses: bool, span: tuple[int, int]) -> None:
    block = segment.block
    load, store = block.frequency * web.load_cost, min(block.frequency, web.store_cost)
    if loses:
        entering = (load * (1.0 + _NUDGE) if span[0] else 0.0) - store - _NUDGE * load
        leaving = _NUDGE * load if span[1] else -load
    elif segment.uses or segment.defines:
        entering, leaving = load, store + _NUDGE * load
    elif segment.live_in and segment.live_out:
        cut.ties.append((load, _entrance(block), _exit(block)))
        return
    else:
        entering, leaving = 0.0, -load
    if segment.live_in:
        cut.pull(_entrance(block), entering)
    if segment.live_out:
        cut.pull(_exit(block), leaving)


def _divide(region: Region, segment: Segment, head: int, tail: int) -> None:
    """Keep a segment up to the mention `head` and from the mention `tail`, where they are not 0."""
    rest = [segment]
    if head:
        region.inside.append(rest.pop().around(segment.start, head, rest))
    if tail:
        region.inside.append(rest.pop().around(tail, segment.end - 1, rest))
    region.outside += rest


def _arrivals(block: Block, leaving: set[Block]) -> float:
    """How often a block is entered from others than these."""
    frequency = 0.0
    for pred in block.preds:
        if pred not in leaving:
            frequency += edge_frequency(pred, block)
    return frequency


def entries(segments: list[Segment]) -> float:
    """How often the value has to be brought into these segments."""
    leaving = {segment.block for segment in segments if segment.live_out}
    frequency = 0.0
    for segment in segments:
        if segment.live_in:
            frequency += _arrivals(segment.block, leaving)
        elif not segment.defines:
            frequency += segment.block.frequency
    return frequency


def _cost(region: Region, bundle: Bundle, occupancy: Occupancy) -> float:
    web = bundle.web
    loads = entries(region.inside)
    stores = entries(region.outside)
    for segment in region.outside:
        if segment.mention_count():
            count = len(runs(segment, occupancy.fixed, 0, occupancy.temporaries))
            loads += segment.block.frequency * (count - 1 if segment.defines else count)
            if segment.defines and (count > 1 or segment.live_out):
                stores += segment.block.frequency
    if web.recipe:
        return loads * web.load_cost
    return loads + min(stores, web.store_cost) + occupancy.frame_price(reach_of(region.outside))


def runs(segment: Segment, masks: list[int], busy: int, choices: int) -> list[tuple[int, int]]:
    """The first and last mention of each stretch that one of `choices` is free for."""
    found: list[tuple[int, int]] = []
    mask = 0
    for mention in segment.mentions():
        if found:
            first, last = found[-1]
            mask |= union(masks, last, mention + 1)
            if choices & ~mask:
                found[-1] = first, mention
                continue
        found.append((mention, mention))
        mask = busy
    return found


def frameless_blocks(blocks: list[Block], calling: list[Block]) -> list[bool]:
    """Whether each block may be reached before any call, and before any loop that has one."""
    loops: set[Loop] = set()
    for block in calling:
        loop = block.loop
        while loop is not None and loop not in loops:
            loops.add(loop)
            loop = loop.parent
    barred = set(calling)
    frameless = [False] * len(blocks)
    work = [blocks[0]]
    while work:
        block = work.pop()
        if not frameless[block.index] and block not in barred and block.loop not in loops:
            frameless[block.index] = True
            work += block.succs
    return frameless
