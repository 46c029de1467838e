"""Live range splitting (LLVM: SplitKit and SpillPlacement, whose edge bundles are our junctions).

The best part to keep in a given register is a minimum cut. Its nodes are junctions: the places
where edges meet, at which the value is either in the register or not. A segment that mentions the
value pulls its junctions towards the register, one that loses the register pushes them away, and
one that merely runs through a block ties its two junctions together. The cut is found greedily:
ties are closed hottest first, unless both ends have more to lose than the tie.
"""

from typing import Final

from rvcc.ir.nodes import Loop
from rvcc.riscv.mir.function import edge_frequency
from rvcc.riscv.mir.machine import Block
from rvcc.riscv.regalloc.occupancy import Occupancy, union
from rvcc.riscv.regalloc.webs import Bundle, Segment, Web, reach_of

_NUDGE: Final = 0.01  # Of a load: what decides between two choices that cost the same.


class Region:
    """`inside` is to have `register`."""

    __slots__ = ("inside", "outside", "register")

    def __init__(self, register: int) -> None:
        self.register = register
        self.inside: list[Segment] = []
        self.outside: list[Segment] = []


class _Junction:
    """`pull` is towards the register. A root has the sum of all that are tied to it."""

    __slots__ = ("parent", "pull")

    def __init__(self) -> None:
        self.parent = self
        self.pull = 0.0

    def root(self) -> "_Junction":
        junction = self
        while junction.parent is not junction:
            junction.parent = junction.parent.parent
            junction = junction.parent
        return junction

    def tie(self, other: "_Junction", strength: float) -> None:
        first, second = self.root(), other.root()
        if first.pull < second.pull:
            first, second = second, first
        if first.pull > strength and second.pull < -strength:
            first.pull -= strength
            second.pull += strength
        elif first is not second:
            second.parent = first
            first.pull += second.pull


class Splitter:
    """`entrances` and `exits` have the junctions at both ends of each block."""

    __slots__ = ("entrances", "exits", "frameless", "occupancy", "ranked", "ranks")

    def __init__(self, blocks: list[Block], occupancy: Occupancy) -> None:
        self.occupancy = occupancy
        self.frameless = _frameless_blocks(blocks, occupancy.calling)
        self.entrances = [_Junction() for _ in blocks]
        self.exits = [
            self.entrances[block.succs[0].index] if block.succs else _Junction() for block in blocks
        ]
        for block in blocks:
            for succ in block.succs:
                self.entrances[succ.index] = self.exits[block.index]
        self.ranked = sorted(blocks, key=_coldness)
        self.ranks = [0] * len(blocks)
        for rank, block in enumerate(self.ranked):
            self.ranks[block.index] = rank

    def find_region(self, bundle: Bundle, busy: list[int], register: int) -> Region:
        """`busy` has the mask of each segment."""
        bit, segments = 1 << register, bundle.segments
        self._solve(bundle, busy, bit)
        region = Region(register)
        for index in range(len(segments)):
            segment = segments[index]
            enters = segment.live_in and self.entrances[segment.block.index].root().pull > 0.0
            leaves = segment.live_out and self.exits[segment.block.index].root().pull > 0.0
            if enters and leaves and not busy[index] & bit:
                region.inside.append(segment)
            elif not (enters or leaves) or not segment.mention_count():
                region.outside.append(segment)
            else:
                if busy[index] & bit:
                    head, tail = _clear_mentions(segment, bit, self.occupancy)
                else:
                    mentions = segment.mentions()
                    head, tail = mentions[-1], mentions[0]
                _divide(region, segment, head if enters else 0, tail if leaves else 0)
        return region

    def _solve(self, bundle: Bundle, busy: list[int], bit: int) -> None:
        web, segments = bundle.web, bundle.segments
        for segment in segments:
            entrance, exit_ = self.entrances[segment.block.index], self.exits[segment.block.index]
            entrance.parent, exit_.parent = entrance, exit_
            entrance.pull = exit_.pull = 0.0
        ties: list[int] = []
        for index in range(len(segments)):
            segment = segments[index]
            loses = busy[index] & bit
            if segment.live_in and segment.live_out and not (loses or segment.uses):
                ties.append(self.ranks[segment.block.index])
            else:
                self._pull(web, segment, loses)
        if web.remat:
            leaving = {segment.block for segment in segments if segment.live_out}
            for segment in segments:
                if segment.live_in:
                    cost = web.load_cost * _arrivals(segment.block, leaving)
                    self.entrances[segment.block.index].pull -= cost
        ties.sort()
        for rank in ties:
            block = self.ranked[rank]
            self.entrances[block.index].tie(
                self.exits[block.index], block.frequency * web.load_cost
            )

    def _pull(self, web: Web, segment: Segment, lost: int) -> None:
        block = segment.block
        load = block.frequency * web.load_cost
        store = min(block.frequency * self.occupancy.costs.spill, web.store_cost)
        if lost:
            head, tail = _clear_mentions(segment, lost, self.occupancy)
            entering = (load * (1.0 + _NUDGE) if head else 0.0) - store - _NUDGE * load
            leaving = _NUDGE * load if tail else -load
        elif segment.mention_count():
            entering, leaving = load, store + _NUDGE * load
        else:
            entering, leaving = 0.0, -load
        if segment.live_in:
            self.entrances[block.index].pull += entering
        if segment.live_out:
            self.exits[block.index].pull += leaving


def _coldness(block: Block) -> float:
    return -block.frequency


def _clear_mentions(segment: Segment, bit: int, occupancy: Occupancy) -> tuple[int, int]:
    """The last mention before a segment loses a register, and the first after it is free again."""
    if not segment.mention_count() or occupancy.through[segment.block.index] & bit:
        return 0, 0
    first, last = segment.start, segment.end - 1
    while not occupancy.points[first] & bit:
        first += 1
    while not occupancy.points[last] & bit:
        last -= 1
    head = tail = 0
    for mention in segment.mentions():
        if mention < first:
            head = mention
        elif mention > last and not tail:
            tail = mention
    return head, tail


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


def spill_cost(region: Region, web: Web, occupancy: Occupancy) -> float:
    """What the reloads and spills cost, if what is outside the region has no register."""
    loads = entries(region.inside)
    stores = entries(region.outside)
    for segment in region.outside:
        if segment.mention_count():
            count = len(runs(segment, occupancy.fixed, 0, occupancy.temporaries))
            loads += segment.block.frequency * (count - 1 if segment.defines else count)
            if segment.defines and (count > 1 or segment.live_out):
                stores += segment.block.frequency
    if web.remat:
        return loads * web.load_cost
    stores = min(stores * occupancy.costs.spill, web.store_cost)
    return loads * web.load_cost + stores + occupancy.frame_price(reach_of(region.outside))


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


def _frameless_blocks(blocks: list[Block], calling: list[Block]) -> list[bool]:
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
