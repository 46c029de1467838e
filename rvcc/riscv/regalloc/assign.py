"""Register assignment, eviction and spilling (LLVM: greedy; regalloc2 has the same bundles).

Bundles that span blocks choose first, heaviest first. Those inside one block follow in the order
of the code, which packs them best. A bundle that finds nothing free may evict others that have
a lower spill weight in its loop. Failing that, it keeps one register wherever that pays, and
the rest of it tries again: a few times as a whole, then in runs inside blocks, and at last as
single mentions, which go through the scratch register if they can.

It terminates: each split makes the parts smaller, and a bundle evicted too often evicts no more.
"""

from heapq import heappop, heappush
from typing import Final

from rvcc.ir.nodes import Loop
from rvcc.riscv.mir.function import OUTGOING, Copy
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.occupancy import Occupancy
from rvcc.riscv.regalloc.split import Region, Splitter, entries, runs, spill_cost
from rvcc.riscv.regalloc.webs import UNPLACED, Bundle, Segment, Web, reach_of
from rvcc.riscv.registers import FIRST_VIRTUAL, members

# The stages of splitting, as values of `Bundle.rounds`.
_LAST_REGION: Final = 3
_RUN: Final = 4
_MENTION: Final = 5  # It must have a register.

_INFINITE: Final = 1e30


def assign(liveness: Liveness, is_float: bool) -> None:
    """Set the register of each segment of one class. Splitting replaces the segments of a web."""
    webs = [web for web in liveness.webs if web.is_float == is_float and web.segments]
    if webs:
        _Assignment(liveness, Occupancy(liveness, is_float)).run(webs)


class _Assignment:
    __slots__ = ("bundles", "liveness", "occupancy", "queue", "scratch_reads", "splitter", "tuning")

    def __init__(self, liveness: Liveness, occupancy: Occupancy) -> None:
        self.liveness = liveness
        self.occupancy = occupancy
        self.tuning = liveness.function.source.tuning
        self.bundles: list[Bundle] = []
        self.queue: list[tuple[float, int]] = []  # Priorities, and places in `bundles`.
        self.scratch_reads: set[int] = set()  # The positions that read the scratch register.
        self.splitter: Splitter | None = None

    def run(self, webs: list[Web]) -> None:
        occupancy = self.occupancy
        for web in webs:
            segments, web.segments = web.segments, []
            self._note_fixed_hints(web, segments)
            self._enqueue(Bundle(web, segments, 0, UNPLACED))
        while self.queue:
            self._place(self.bundles[heappop(self.queue)[1]])
        for block in self.liveness.function.blocks:
            block.needs |= occupancy.taken_in[block.index] << occupancy.base
            for segment, bundle in occupancy.owners[block.index].items():
                bundle.web.segments.append(segment)

    def _note_fixed_hints(self, web: Web, segments: list[Segment]) -> None:
        occupancy = self.occupancy
        wanted = 0
        for other in web.copied.values():
            if other < FIRST_VIRTUAL:
                wanted |= 1 << other - occupancy.base
        if wanted:
            for segment in segments:
                occupancy.wanted_in[segment.block.index] |= wanted

    def _enqueue(self, bundle: Bundle) -> None:
        priority = float(bundle.segments[0].start) if bundle.is_local() else -bundle.weight
        heappush(self.queue, (priority, len(self.bundles)))
        self.bundles.append(bundle)

    def _place(self, bundle: Bundle) -> None:
        occupancy = self.occupancy
        busy = [occupancy.busy(segment) for segment in bundle.segments]
        free = occupancy.allowed
        for mask in busy:
            free &= ~mask
        hints = self._hints(bundle, bundle.segments)
        negligible, effort = self.tuning.negligible, self.tuning.segment_saving * len(busy)
        if not free:
            is_cold = bundle.weight < negligible + effort
            if len(busy) > self.tuning.longest_evictor:
                if self._split_off_loops(bundle):
                    return
            elif (not is_cold or bundle.is_local()) and self._evict_for(bundle, hints):
                return
            if bundle.rounds >= _LAST_REGION or is_cold:
                self._split_into_runs(bundle, bundle.segments)
            else:
                self._split(bundle, self._best_region(bundle, busy, hints))
            return
        register = self._cheapest(bundle, free, hints)
        if occupancy.temporaries & free or self._is_unspillable(bundle):
            if not (hints and self._claim_hint(bundle, hints, register)):
                occupancy.take(bundle, register)
            return
        cost = self._cost_in(bundle, bundle.segments, register)
        if cost > negligible * (1.0 + bundle.weight) + effort:
            region = self._best_region(bundle, busy, hints)
            alternative = spill_cost(region, bundle.web, occupancy)
            alternative += self._moves(bundle, region.inside, region.register)
            if self._split_off_frameless(bundle, register, min(cost, alternative)):
                return
            if alternative < cost:
                self._split(bundle, region)
                return
        occupancy.take(bundle, register)

    def _is_unspillable(self, bundle: Bundle) -> bool:
        """Whether spilling gains nothing: it is set and used nearby, with no call between."""
        segment = bundle.segments[0]
        if not (
            segment.defines
            and segment.end - segment.start <= self.tuning.short_range
            and bundle.is_local()
        ):
            return bundle.rounds == _MENTION
        return self.occupancy.temporaries & ~self.occupancy.unavailable(segment) != 0

    def _hints(self, bundle: Bundle, segments: list[Segment]) -> dict[int, float]:
        """How many moves each register would save; under UNPLACED, those that none would."""
        hints: dict[int, float] = {}
        copied = bundle.web.copied
        if copied:
            for segment in segments:
                for mention in segment.mentions():
                    other = copied.get(mention, 0)
                    if other:
                        if other >= FIRST_VIRTUAL:
                            other = self.liveness.web(other).register
                        hints[other] = hints.get(other, 0.0) + segment.block.frequency
        return hints

    def _moves(self, bundle: Bundle, segments: list[Segment], register: int) -> float:
        hints = self._hints(bundle, segments)
        return sum(hints.values(), 0.0) - hints.get(self.occupancy.base + register, 0.0)

    def _cost_in(self, bundle: Bundle, segments: list[Segment], register: int) -> float:
        cost = self.occupancy.costs.shared_save * self.occupancy.price(register, reach_of(segments))
        if bundle.web.remat or bundle.rounds:
            cost += bundle.web.load_cost * entries(segments)
        return cost + self._moves(bundle, segments, register)

    def _cheapest(self, bundle: Bundle, choices: int, hints: dict[int, float]) -> int:
        occupancy = self.occupancy
        base = occupancy.base
        best, saving = -1, 0.0
        for hint, frequency in hints.items():
            if hint and frequency > saving and (choices & occupancy.temporaries) >> hint - base & 1:
                best, saving = hint - base, frequency
        if best >= 0:
            return best
        if bundle.hint and (choices & occupancy.temporaries) >> bundle.hint - base & 1:
            return bundle.hint - base
        unwanted = choices & occupancy.temporaries
        for segment in bundle.segments:
            unwanted &= ~occupancy.wanted_in[segment.block.index]
        if unwanted and not hints:
            choices = unwanted
        reach = 1.0 if choices == unwanted else reach_of(bundle.segments)
        least = _INFINITE
        for register in occupancy.order:
            if choices >> register & 1:
                cost = occupancy.price(register, reach) - hints.get(base + register, 0.0)
                if cost == 0.0 and choices == unwanted:
                    return register
                if unwanted >> register & 1:
                    cost -= 1e-9
                if cost < least:
                    best, least = register, cost
        return best

    def _claim_hint(self, bundle: Bundle, hints: dict[int, float], otherwise: int) -> bool:
        """Take the register that saves most moves from bundles that save fewer by it."""
        occupancy = self.occupancy
        wanted, gain = UNPLACED, 0.0
        for hint, frequency in hints.items():
            if hint and frequency > gain:
                wanted, gain = hint, frequency
        gain -= hints.get(occupancy.base + otherwise, 0.0)
        register = wanted - occupancy.base
        if (
            gain < self.tuning.negligible
            or bundle.evictions
            or not occupancy.temporaries >> register & 1
        ):
            return False
        for segment in bundle.segments:
            if occupancy.unavailable(segment) >> register & 1:
                return False
        conflicts = occupancy.conflicts(bundle, 1 << register)
        for conflict in conflicts:
            gain -= (
                self._hints(conflict, conflict.segments).get(wanted, 0.0) + self.tuning.negligible
            )
            if gain <= 0.0 or conflict.evictions or not self._has_alternative(conflict):
                return False
        self._evict(conflicts, bundle, register)
        return True

    def _has_alternative(self, bundle: Bundle) -> bool:
        free = self.occupancy.temporaries
        for segment in bundle.segments:
            free &= ~self.occupancy.busy(segment)
        return free != 0

    def _evict(self, conflicts: dict[Bundle, None], bundle: Bundle, register: int) -> None:
        for conflict in conflicts:
            if conflict.segments[0].register == self.occupancy.base + register:
                self.occupancy.release(conflict)
                conflict.evictions += 1
                self._enqueue(conflict)
        self.occupancy.take(bundle, register)

    def _evict_for(self, bundle: Bundle, hints: dict[int, float]) -> bool:
        occupancy = self.occupancy
        must = bundle.rounds == _MENTION
        choices = occupancy.allowed
        hottest = bundle.segments[0].block
        for segment in bundle.segments:
            choices &= ~occupancy.unavailable(segment)
            if segment.uses and segment.block.frequency > hottest.frequency:
                hottest = segment.block
        if not choices or (bundle.evictions >= self.tuning.evictions and not must):
            return False
        conflicts = occupancy.conflicts(bundle, choices)
        eviction_cost = [0.0] * 32
        for conflict in conflicts:
            register = conflict.segments[0].register - occupancy.base
            density = _INFINITE if conflict.rounds == _MENTION else conflict.density(hottest.loop)
            if conflict.is_local():
                density *= self.tuning.local_weight
            eviction_cost[register] = max(eviction_cost[register], density)
        best = -1
        least = _INFINITE if self._is_unspillable(bundle) else bundle.density(hottest.loop)
        for register in members(choices):
            effort = eviction_cost[register]
            if occupancy.base + register in hints:
                effort *= self.tuning.hinted_eviction
            if effort < least and eviction_cost[register] < _INFINITE:
                best, least = register, effort
        if best < 0:
            return False
        self._evict(conflicts, bundle, best)
        return True

    def _best_region(self, bundle: Bundle, busy: list[int], hints: dict[int, float]) -> Region:
        """The region for the register that is lost least often. None is free throughout."""
        occupancy = self.occupancy
        by_mask: dict[int, float] = {}
        for index in range(len(busy)):
            segment = bundle.segments[index]
            loss = segment.block.frequency * (0.25 + segment.mention_count())
            by_mask[busy[index]] = by_mask.get(busy[index], 0.0) + loss
        reach = reach_of(bundle.segments)
        best, least = -1, _INFINITE
        for register in occupancy.order:
            loss = 0.0
            for mask, frequency in by_mask.items():
                if mask >> register & 1:
                    loss += frequency
            if loss:
                loss += occupancy.price(register, reach) - hints.get(occupancy.base + register, 0.0)
                if loss < least:
                    best, least = register, loss
        return self._splitter().find_region(bundle, busy, best)

    def _splitter(self) -> Splitter:
        if self.splitter is None:
            self.splitter = Splitter(self.liveness.function.blocks, self.occupancy)
        return self.splitter

    def _split_off_frameless(self, bundle: Bundle, register: int, limit: float) -> bool:
        """Leave the saved register to the part that has calls, if that costs less than `limit`."""
        if bundle.rounds or len(bundle.segments) == 1:
            return False
        frameless = self._splitter().frameless
        early = [each for each in bundle.segments if frameless[each.block.index]]
        later = [each for each in bundle.segments if not frameless[each.block.index]]
        if not early or not later:
            return False
        if self._cost_in(bundle, later, register) + entries(later) + entries(early) >= limit:
            return False
        self._enqueue(Bundle(bundle.web, early, 1, UNPLACED))
        self._enqueue(Bundle(bundle.web, later, 1, UNPLACED))
        return True

    def _split_off_loops(self, bundle: Bundle) -> bool:
        """Let the part in each innermost loop that mentions a long bundle compete by itself."""
        parts: dict[Loop | None, list[Segment]] = {None: []}
        for segment in bundle.segments:
            loop = segment.block.loop
            if loop is not None and not loop.children and segment.mention_count():
                parts[loop] = []
        for segment in bundle.segments:
            parts.get(segment.block.loop, parts[None]).append(segment)
        found = [segments for segments in parts.values() if segments]
        if len(found) == 1:
            return False
        for segments in found:
            self._enqueue(Bundle(bundle.web, segments, max(bundle.rounds, 1), UNPLACED))
        return True

    def _split(self, bundle: Bundle, region: Region) -> None:
        web = bundle.web
        if bundle.rounds >= _LAST_REGION or not region.inside:
            self._split_into_runs(bundle, bundle.segments)
            return
        rounds = bundle.rounds + 1
        inside = Bundle(web, region.inside, rounds, self.occupancy.base + region.register)
        self.occupancy.take(inside, region.register)
        outside = Bundle(web, region.outside, rounds, UNPLACED)
        if web.remat or not outside.weight:
            self._split_into_runs(outside, region.outside)
        else:
            self._enqueue(outside)

    def _split_into_runs(self, bundle: Bundle, segments: list[Segment]) -> None:
        """First between calls; then wherever the registers run out."""
        occupancy, web = self.occupancy, bundle.web
        for segment in segments:
            if not segment.uses:
                web.segments.append(segment)
                continue
            found = runs(segment, occupancy.fixed, 0, occupancy.temporaries)
            whole = [(segment.start, segment.end - 1)]
            if bundle.rounds == _RUN or (found == whole and len(segments) == 1):
                through = occupancy.through[segment.block.index]
                found = runs(segment, occupancy.points, through, occupancy.allowed)
                if found == whole:
                    found = []
            rest = [segment]
            for first, last in found:
                if first < last:
                    self._enqueue(
                        Bundle(web, [rest.pop().around(first, last, rest)], _RUN, UNPLACED)
                    )
            for part in rest:
                self._spill(web, part)

    def _spill(self, web: Web, segment: Segment) -> None:
        """Leave a segment in memory, but for the uses that can be served no other way."""
        rest = [segment]
        for use in segment.uses:
            reader = self.liveness.code[use >> 1]
            if isinstance(reader, Copy):
                continue
            # An access to the frame may need the scratch register for its address.
            if use in self.scratch_reads or (reader.relocation >= OUTGOING and not web.is_float):
                self._enqueue(Bundle(web, [rest.pop().around(use, use, rest)], _MENTION, UNPLACED))
            else:
                self.scratch_reads.add(use)
        web.segments += rest
