"""Price a run from the counts of its blocks, in all and between the calls of SysY's timers."""

from collections import Counter
from collections.abc import Mapping
from operator import mul
from typing import Final

from emu.cost import CLASSES, class_of
from emu.debug.frames import RA
from emu.debug.info import DebugInfo
from emu.results import Cost
from emu.translation.translator import Translator

_STARTS: Final = ("starttime", "_sysy_starttime")
_STOPS: Final = ("stoptime", "_sysy_stoptime")


class CostMeter:
    def __init__(self, translator: Translator, info: DebugInfo, weights: Mapping[str, int]) -> None:
        self._translator = translator
        self._info = info
        self._weights = weights
        self._counts = translator.count_blocks()
        self._prices: list[int] = []
        """Of each block that has been counted so far."""
        self._timed: int | None = None
        self._started_at: int | None = None
        self._returns: set[int] = set()
        self._awaited: int | None = None
        """Where the running call of starttime will return. The timer's own code is not timed."""
        for names, observe in ((_STARTS, self._on_start), (_STOPS, self._on_stop)):
            for address in info.addresses_of(names):
                translator.probe(range(address, address + 1), observe)

    def result(self) -> Cost:
        classes = Counter(dict.fromkeys(CLASSES, 0))
        runtime = 0
        for block, times in zip(self._counts.blocks, self._counts.counts(), strict=True):
            for address, instruction in block.located() if times else ():
                kind = class_of(instruction)
                classes[kind] += times
                if self._info.place_at(address) is None:
                    runtime += times * self._weights[kind]
        known = runtime if self._info.program_has_lines else None
        return Cost(self._so_far(), self._timed, known, dict(classes))

    def _so_far(self) -> int:
        for block in self._counts.blocks[len(self._prices) :]:
            self._prices.append(sum(self._weights[class_of(each)] for each in block.instructions))
        return sum(map(mul, self._prices, self._counts.counts()))

    def _on_start(self, _: int) -> None:
        self._awaited = address = self._translator.read(RA)
        if address not in self._returns:
            self._returns.add(address)
            self._translator.probe(range(address, address + 1), self._on_return)

    def _on_return(self, address: int) -> None:
        if address == self._awaited:
            self._awaited, self._started_at = None, self._so_far()

    def _on_stop(self, _: int) -> None:
        if self._started_at is not None:
            self._timed = (self._timed or 0) + self._so_far() - self._started_at
            self._started_at = None
