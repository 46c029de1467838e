"""Aggressive copy coalescing (LLVM: register-coalescer).

The two sides of each copy are merged into one web, hottest copy first, unless they interfere.
That is always safe: a web that then finds no register is split at a better place.
"""

from rvcc.riscv.mir.function import Copy
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.webs import Segment, Web, start_of
from rvcc.riscv.registers import FIRST_VIRTUAL


def coalesce(liveness: Liveness) -> None:
    """Leaves each web's segments in order, and in each copy only what is still to be moved."""
    # After a longjmp, a value must be found in its slot even if it seemed to be dead.
    if not liveness.function.source.calls_setjmp:
        _merge_webs(liveness)
    dropped: dict[Web, set[int]] = {}
    for copy, _, position in liveness.copies:
        _trim(liveness, copy, position, dropped)
    spill = liveness.function.source.target.costs.spill
    for web in liveness.webs:
        if len(web.segments) > 1:
            web.segments.sort(key=start_of)
            if web in dropped:
                _join_segments(web, dropped[web])
        for segment in web.segments:
            if segment.defines:
                web.store_cost += spill * segment.block.frequency


def _root(web: Web) -> Web:
    while (parent := web.merged_into) is not None:
        web = parent
    return web


def _merge_webs(liveness: Liveness) -> None:
    costs = liveness.function.source.target.costs
    pairs: list[tuple[float, int, int]] = []
    for copy, block, _ in liveness.copies:
        for target, source in zip(copy.targets, copy.sources, strict=True):
            if target >= FIRST_VIRTUAL and source >= FIRST_VIRTUAL:
                cost = block.frequency * (costs.edge_move if len(block.code) == 1 else costs.move)
                pairs.append((-cost, target, source))
    if not pairs:
        return
    by_block: dict[Web, dict[int, list[Segment]]] = {}
    apart: set[tuple[Web, Web]] = set()
    for _, target, source in sorted(pairs):
        large, small = _root(liveness.web(target)), _root(liveness.web(source))
        if len(large.segments) < len(small.segments):
            large, small = small, large
        if (
            large is small
            or _cannot_merge(large)
            or _cannot_merge(small)
            or (large, small) in apart
        ):
            continue
        if large not in by_block:
            by_block[large] = {}
            _add(large.segments, by_block[large])
        if _overlaps(small.segments, by_block[large]):
            apart.add((large, small))
        else:
            _add(small.segments, by_block[large])
            large.segments += small.segments
            small.merged_into = large
    liveness.web_of = [None if web is None else _root(web) for web in liveness.web_of]
    liveness.webs = [web for web in liveness.webs if web.merged_into is None]


def _cannot_merge(web: Web) -> bool:
    return web.remat != 0 or web.has_gaps


def _add(segments: list[Segment], by_block: dict[int, list[Segment]]) -> None:
    for segment in segments:
        by_block.setdefault(segment.block.index, []).append(segment)


def _overlaps(segments: list[Segment], by_block: dict[int, list[Segment]]) -> bool:
    for segment in segments:
        others = by_block.get(segment.block.index)
        if others is not None:
            for other in others:
                if other.start < segment.end and segment.start < other.end:
                    return True
    return False


def _trim(liveness: Liveness, copy: Copy, position: int, dropped: dict[Web, set[int]]) -> None:
    targets: list[int] = []
    sources: list[int] = []
    for target, source in zip(copy.targets, copy.sources, strict=True):
        written = liveness.web(target) if target >= FIRST_VIRTUAL else None
        read = liveness.web(source) if source >= FIRST_VIRTUAL else None
        if read is not None and read is written:
            dropped.setdefault(read, set()).add(position)
            continue
        targets.append(target)
        sources.append(source)
        if read is not None:
            read.copied[position] = target
        if written is not None and source > 0:
            written.copied[position + 1] = source
    copy.targets, copy.sources = targets, sources


def _join_segments(web: Web, dropped: set[int]) -> None:
    """Join the segments on both sides of the copies at these positions."""
    segments: list[Segment] = []
    for segment in web.segments:
        position = segment.start - 1
        if not segment.defines or position not in dropped:
            segments.append(segment)
            continue
        before = segments[-1]
        if position not in web.copied:
            before.uses.pop()
        before.uses += segment.uses
        before.end, before.live_out = segment.end, segment.live_out
    web.segments = segments
