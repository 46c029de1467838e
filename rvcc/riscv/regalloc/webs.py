"""Live ranges, as the global allocator sees them: webs, their segments, and bundles of those.

Instructions are numbered through the function, with one number more for the start of each block.
Instruction n reads at position 2n, and writes or clobbers at 2n + 1. A *mention* of a value
is a use or a definition of it.
"""

from typing import Final

from rvcc.ir.nodes import Loop
from rvcc.riscv.mir.machine import Block

UNPLACED: Final = 0  # As a register: x0 is never given out.


class Web:
    """Virtual registers that copies join and that never hold different values at once.

    What is not in a register is in the web's spill slot, or for a constant is rematerialised.
    """

    __slots__ = (
        "copied", "has_gaps", "is_float", "load_cost", "merged_into", "places", "register", "remat",
        "segments", "store_cost",
    )  # fmt: skip

    def __init__(self, is_float: bool, load_cost: float) -> None:
        self.is_float = is_float
        self.segments: list[Segment] = []
        self.remat = 0
        self.has_gaps = False  # It is live in blocks that it has no segment in, so in memory.
        self.load_cost = load_cost
        self.store_cost = 0.0  # Of storing it each time that it is set.
        self.merged_into: Web | None = None
        self.copied: dict[int, int] = {}  # The other operand of each copy, by position.
        self.register = UNPLACED  # The latest that any part of it was given.
        self.places: dict[int, int] | None = None  # If it is not always there: where, by position.


class Segment:
    """A stretch of one block in which a web holds one value, from `start` to before `end`.

    It gets that value from the instruction that `defines` it, from the block's predecessors, or
    from the segment before it, by a move ahead of the instruction at `start`. If it is `late`,
    that instruction still reads from the segment before.
    """

    __slots__ = (
        "block", "defines", "end", "late", "live_in", "live_out", "mark", "register", "start",
        "uses",
    )  # fmt: skip

    def __init__(self, block: Block, start: int, end: int) -> None:
        self.block = block
        self.start = start
        self.end = end
        self.uses: list[int] = []
        self.defines = False
        self.late = False
        self.live_in = False
        self.live_out = False
        self.register = UNPLACED
        self.mark = 0  # Scratch.

    def mention_count(self) -> int:
        return len(self.uses) + (1 if self.defines else 0)

    def mentions(self) -> list[int]:
        return [self.start, *self.uses] if self.defines else self.uses

    def around(self, first: int, last: int, rest: "list[Segment]") -> "Segment":
        """A new segment from one mention to another; those before and after it go to `rest`.

        `first` may also be `start`, and `last` may be `end` - 1.
        """
        middle = self._part(first, last + 1, first, last + 1)
        if first > self.start:
            rest.append(self._part(self.start, first, self.start, first))
        if last + 1 < self.end:
            after = self._part(last + 1 & ~1, self.end, last + 1, self.end)
            after.late = last & 1 == 0
            rest.append(after)
        return middle

    def _part(self, start: int, end: int, first_use: int, use_limit: int) -> "Segment":
        part = Segment(self.block, start, end)
        part.uses = [use for use in self.uses if first_use <= use < use_limit]
        if first_use == self.start:
            part.defines, part.late, part.live_in = self.defines, self.late, self.live_in
        part.live_out = self.live_out and end == self.end
        return part


class Bundle:
    """Segments of one web that get one register, or else are split further.

    `weight` is what their mentions would cost in memory. `rounds` counts the splits so far.
    """

    __slots__ = ("densities", "evictions", "hint", "rounds", "segments", "web", "weight")

    def __init__(self, web: Web, segments: list[Segment], rounds: int, hint: int) -> None:
        self.web = web
        self.segments = segments
        self.rounds = rounds
        self.hint = hint
        self.evictions = 0
        self.densities: dict[Loop | None, float] | None = None
        weight = 0.0
        for segment in segments:
            weight += segment.block.frequency * segment.mention_count()
        self.weight = weight * web.load_cost

    def is_local(self) -> bool:
        first = self.segments[0]
        return len(self.segments) == 1 and not (first.live_in or first.live_out)

    def density(self, loop: Loop | None) -> float:
        """Spill weight per position, in one loop, at whose borders a bundle is cheap to split."""
        if self.densities is None:
            self.densities = {}
        density = self.densities.get(loop)
        if density is None:
            weight = 0.0
            length = 8
            trips = 1.0 if loop is None else loop.header.frequency
            for segment in self.segments:
                block = segment.block
                if block.loop is loop:
                    weight += block.frequency * segment.mention_count()
                elif loop is not None and not block.is_in(loop):
                    continue
                elif segment.mention_count():
                    weight += min(block.frequency, trips)
                length += segment.end - segment.start
            density = self.densities[loop] = weight * self.web.load_cost / length
        return density


def start_of(segment: Segment) -> int:
    """The key that puts the segments of a web in order."""
    return 2 * segment.start + (1 if segment.late else 0)


def reach_of(segments: list[Segment]) -> float:
    """About the chance that a call of the function gets to any of them."""
    reach = 0.0
    for segment in segments:
        reach = max(reach, segment.block.reach)
    return reach
