"""Give each bundle a register, or split it, by what each choice costs in instructions.

Bundles that span blocks choose first, heaviest first. Those inside one block follow in the order
of the code, which packs them best. A bundle that finds nothing free may evict others that are
mentioned less densely in its loop. Failing that, it keeps one register wherever that pays, and
the rest of it tries again: a few times as a whole, then in runs inside blocks, and at last as
single mentions, which go through the scratch register if they can.

This ends: each split makes the parts smaller, and a bundle that is evicted twice evicts no more.
"""

from heapq import heappop, heappush
from typing import Final

from rvcc.ir.nodes import Loop
from rvcc.riscv.mir.function import OUTGOING, Copy
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.occupancy import Occupancy
from rvcc.riscv.regalloc.split import Region, Splitter, entries, runs, traffic
from rvcc.riscv.regalloc.webs import UNPLACED, Bundle, Segment, Web, reach_of
from rvcc.riscv.registers import FIRST_VIRTUAL, members

# `Bundle.rounds`.
_LAST_REGION: Final = 3
_RUN: Final = 4
_MENTION: Final = 5  # It must have a register.

_MOST_EVICTIONS: Final = 2
_LONGEST_EVICTOR: Final = 150  # Segments. A longer bundle would evict too many, too slowly.
_LOCAL_TENACITY: Final = 2.0  # Evicting a longer bundle makes room for others as well.
_BRIEF: Final = 12  # Positions.
# A register that is saved for one bundle is then free for others.
_SHARED_PRICE: Final = 0.8
_NEGLIGIBLE: Final = 0.02  # Instructions per call, or a share, that repay no search.
_LEAST_PER_SEGMENT: Final = 0.001
_UNBEATABLE: Final = 1e30


def assign(liveness: Liveness, is_float: bool) -> None:
    """Set the register of each segment of one kind. Splitting replaces the segments of a web."""
    webs = [web for web in liveness.webs if web.is_float == is_float and web.segments]
    if webs:
        _Assignment(liveness, Occupancy(liveness, is_float)).run(webs)


class _Assignment:
    __slots__ = ("bundles", "liveness", "occupancy", "queue", "relayed", "splitter")

    def __init__(self, liveness: Liveness, occupancy: Occupancy) -> None:
        self.liveness = liveness
        self.occupancy = occupancy
        self.bundles: list[Bundle] = []
        self.queue: list[tuple[float, int]] = []  # Priorities, and places in `bundles`.
        self.relayed: set[int] = set()  # The positions that read the scratch register.
        self.splitter: Splitter | None = None

    def run(self, webs: list[Web]) -> None:
        occupancy = self.occupancy
        for web in webs:
            segments, web.segments = web.segments, []
            self._note_wishes(web, segments)
            self._enqueue(Bundle(web, segments, 0, UNPLACED))
        while self.queue:
            self._place(self.bundles[heappop(self.queue)[1]])
        for block in self.liveness.function.blocks:
            block.needs |= occupancy.taken_in[block.index] << occupancy.base
            for segment, bundle in occupancy.owners[block.index].items():
                bundle.web.segments.append(segment)

    def _note_wishes(self, web: Web, segments: list[Segment]) -> None:
        occupancy = self.occupancy
        wanted = 0
        for partner in web.partners.values():
            if partner < FIRST_VIRTUAL:
                wanted |= 1 << partner - occupancy.base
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
        if not free:
            is_slight = bundle.weight < _NEGLIGIBLE + _LEAST_PER_SEGMENT * len(busy)
            if len(busy) > _LONGEST_EVICTOR:
                if self._split_off_loops(bundle):
                    return
            elif (not is_slight or bundle.is_local()) and self._evict_for(bundle, hints):
                return
            if bundle.rounds >= _LAST_REGION or is_slight:
                self._split_into_runs(bundle, bundle.segments)
            else:
                self._split(bundle, self._best_region(bundle, busy, hints))
            return
        register = self._cheapest(bundle, free, hints)
        if occupancy.temporaries & free or self._is_brief(bundle):
            if not (hints and self._claim_hint(bundle, hints, register)):
                occupancy.take(bundle, register)
            return
        cost = self._cost_in(bundle, bundle.segments, register)
        if cost > _NEGLIGIBLE * (1.0 + bundle.weight) + _LEAST_PER_SEGMENT * len(busy):
            region = self._best_region(bundle, busy, hints)
            alternative = traffic(region, bundle.web, occupancy)
            alternative += self._moves(bundle, region.inside, region.register)
            if self._split_off_frameless(bundle, register, min(cost, alternative)):
                return
            if alternative < cost:
                self._split(bundle, region)
                return
        occupancy.take(bundle, register)

    def _is_brief(self, bundle: Bundle) -> bool:
        """Whether memory is no place for it: it is set and used nearby, with no call between."""
        segment = bundle.segments[0]
        if not (segment.defines and segment.end - segment.start <= _BRIEF and bundle.is_local()):
            return bundle.rounds == _MENTION
        return self.occupancy.temporaries & ~self.occupancy.unavailable(segment) != 0

    def _hints(self, bundle: Bundle, segments: list[Segment]) -> dict[int, float]:
        """How many moves each register would save; under UNPLACED, those that none would."""
        hints: dict[int, float] = {}
        partners = bundle.web.partners
        if partners:
            for segment in segments:
                for mention in segment.mentions():
                    partner = partners.get(mention, 0)
                    if partner:
                        if partner >= FIRST_VIRTUAL:
                            partner = self.liveness.web(partner).register
                        hints[partner] = hints.get(partner, 0.0) + segment.block.frequency
        return hints

    def _moves(self, bundle: Bundle, segments: list[Segment], register: int) -> float:
        hints = self._hints(bundle, segments)
        return sum(hints.values(), 0.0) - hints.get(self.occupancy.base + register, 0.0)

    def _cost_in(self, bundle: Bundle, segments: list[Segment], register: int) -> float:
        cost = _SHARED_PRICE * self.occupancy.price(register, reach_of(segments))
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
        least = _UNBEATABLE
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
        """Take the register that saves most moves from those who save fewer by it."""
        occupancy = self.occupancy
        wanted, gain = UNPLACED, 0.0
        for hint, frequency in hints.items():
            if hint and frequency > gain:
                wanted, gain = hint, frequency
        gain -= hints.get(occupancy.base + otherwise, 0.0)
        register = wanted - occupancy.base
        if gain < _NEGLIGIBLE or bundle.evictions or not occupancy.temporaries >> register & 1:
            return False
        for segment in bundle.segments:
            if occupancy.unavailable(segment) >> register & 1:
                return False
        rivals = occupancy.rivals(bundle, 1 << register)
        for rival in rivals:
            gain -= self._hints(rival, rival.segments).get(wanted, 0.0) + _NEGLIGIBLE
            if gain <= 0.0 or rival.evictions or not self._has_alternative(rival):
                return False
        self._displace(rivals, bundle, register)
        return True

    def _has_alternative(self, bundle: Bundle) -> bool:
        free = self.occupancy.temporaries
        for segment in bundle.segments:
            free &= ~self.occupancy.busy(segment)
        return free != 0

    def _displace(self, rivals: dict[Bundle, None], bundle: Bundle, register: int) -> None:
        for rival in rivals:
            if rival.segments[0].register == self.occupancy.base + register:
                self.occupancy.release(rival)
                rival.evictions += 1
                self._enqueue(rival)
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
        if not choices or (bundle.evictions >= _MOST_EVICTIONS and not must):
            return False
        rivals = occupancy.rivals(bundle, choices)
        resistance = [0.0] * 32
        for rival in rivals:
            register = rival.segments[0].register - occupancy.base
            density = _UNBEATABLE if rival.rounds == _MENTION else rival.density(hottest.loop)
            if rival.is_local():
                density *= _LOCAL_TENACITY
            resistance[register] = max(resistance[register], density)
        best = -1
        least = _UNBEATABLE if self._is_brief(bundle) else bundle.density(hottest.loop)
        for register in members(choices):
            effort = resistance[register] * (0.9 if occupancy.base + register in hints else 1.0)
            if effort < least and resistance[register] < _UNBEATABLE:
                best, least = register, effort
        if best < 0:
            return False
        self._displace(rivals, bundle, best)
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
        best, least = -1, _UNBEATABLE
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
            if use in self.relayed or (reader.relocation >= OUTGOING and not web.is_float):
                self._enqueue(Bundle(web, [rest.pop().around(use, use, rest)], _MENTION, UNPLACED))
            else:
                self.relayed.add(use)
        web.segments += rest
