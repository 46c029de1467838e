"""A profiled run: how often each instruction ran, where it stopped, and what it printed."""

import os
from bisect import bisect_right
from collections import Counter
from itertools import pairwise
from typing import Final, NamedTuple

from emu import Result
from emu.debug.info import DebugInfo, Symbol

_OUTPUT_END: Final = 32 << 10  # How much is kept of each end of an output.


class Counts(NamedTuple):
    """For each row of a function: how often it ran, and how many instructions that executed."""

    rows: list[tuple[int, int]]
    stop: int | None = None  # The row that the program was last at, if it was cut short there.


class Run:
    """Each count is taken once, so what is left belongs to no known function."""

    def __init__(self, executable: bytes, result: Result) -> None:
        self._result = result
        self._counts = dict(result.profile or {})
        self._info = DebugInfo(executable)
        self._symbols: dict[str, list[Symbol]] = {}
        for symbol in self._info.functions:
            self._symbols.setdefault(symbol.name, []).append(symbol)
        self._stop = next(filter(self._info.place_at, result.frames), -1)

    def take_counts(self, function: str, path: str, offsets: list[int]) -> Counts | None:
        """`path` is that of the file which the first of the rows at these `offsets` came from."""

        def likeness(symbol: Symbol) -> int:
            # Other files may have local functions of this name, and so may the runtime.
            place = self._info.place_at(symbol.address)
            return 1 + (os.path.abspath(place.path) == os.path.abspath(path)) if place else 0

        symbol = max(self._symbols.get(function, []), key=likeness, default=None)
        if symbol is None:
            return None
        rows = []
        for start, end in pairwise([*offsets, symbol.size]):
            own = [self._counts.pop(symbol.address + at, 0) for at in range(start, end, 2)]
            rows.append((own[0] if own else 0, sum(own)))
        stop = self._stop - symbol.address
        return Counts(rows, bisect_right(offsets, stop) - 1 if 0 <= stop < symbol.size else None)

    def facts(self) -> dict[str, object]:
        result = self._result
        outside: Counter[str] = Counter()
        for address, count in self._counts.items():
            outside[self._info.name_at(address)] += count
        return {
            "status": result.status,
            "ending": result.ending,
            "report": result.report,
            "stdout": _excerpt(result.stdout),
            "stderr": _excerpt(result.stderr),
            "instructions": result.instructions,
            "outside": outside.most_common(),
        }


def _excerpt(output: bytes) -> str:
    """Its start and its end, in whole lines if it has any."""
    if len(output) > 2 * _OUTPUT_END:
        start, end = output[:_OUTPUT_END], output[-_OUTPUT_END:]
        start, end = start.rpartition(b"\n")[0] or start, end.partition(b"\n")[2] or end
        gap = f"\n… {len(output) - len(start) - len(end):,} bytes left out …\n"
        output = start + gap.encode() + end
    return output.decode(errors="replace")
