"""A profiled run: how often each instruction ran, where it stopped, and what it printed."""

from bisect import bisect_right
from collections import Counter
from itertools import pairwise
from typing import Final, NamedTuple

from emu import Result
from emu.debug.info import DebugInfo

_OUTPUT_END: Final = 32 << 10  # How much is kept of each end of an output.


class Count(NamedTuple):
    """A row of a listing may be several instructions, as a far call is."""

    runs: int = 0
    executed: int = 0


class Run:
    """Each count is taken once, so what is left belongs to no known function."""

    def __init__(self, executable: bytes, result: Result) -> None:
        self._result = result
        self._counts = dict(result.profile or {})
        self._info = DebugInfo(executable)
        # The runtime may have a function of the same name, but it has no lines.
        symbols = sorted(self._info.functions, key=lambda it: bool(self._info.place_at(it.address)))
        self._symbols = {symbol.name: symbol for symbol in symbols}
        self._stop = next(filter(self._info.place_at, result.frames), -1)

    def take_counts(self, function: str, offsets: list[int]) -> dict[int, Count]:
        """For the row at each offset."""
        counts: dict[int, Count] = {}
        if symbol := self._symbols.get(function):
            for start, end in pairwise([*offsets, symbol.size]):
                own = [self._counts.pop(symbol.address + at, 0) for at in range(start, end, 2)]
                counts[start] = Count(own[0] if own else 0, sum(own))
        return counts

    def stop_in(self, function: str, offsets: list[int]) -> int | None:
        """Which of a function's rows the program was last at, if it was cut short there."""
        symbol = self._symbols.get(function)
        if symbol and offsets and 0 <= self._stop - symbol.address < symbol.size:
            return bisect_right(offsets, self._stop - symbol.address) - 1
        return None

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
