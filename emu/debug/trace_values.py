"""Which values of the IR a trace shows, and at which addresses.

A line's result is shown where it is first to be had. A line that became no instruction is shown
before the next one of its block that did.
"""

from functools import cache

from emu.debug.entries import Variable
from emu.debug.info import DebugInfo
from emu.debug.sources import Place
from emu.debug.statements import begins_block, ends_block


class Results:
    def __init__(self, info: DebugInfo) -> None:
        self._info = info
        self._of_function = cache(self._read_function)

    def new_at(self, address: int) -> list[Variable]:
        """Those that the code before has just made, or that the function has just received."""
        function = self._info.described_function_at(address)
        return self._of_function(function.code)[2].get(address, []) if function else []

    def passed_before(self, address: int, place: Place) -> list[Variable]:
        """Those of the lines without code that lead up to this one, if it begins here."""
        function = self._info.described_function_at(address)
        if function is None or not function.variables:
            return []
        starts, by_line, _ = self._of_function(function.code)
        found: list[Variable] = []
        line = place.line
        while starts.get(place.line) == address and not begins_block(self._text(place, line)):
            line -= 1
            if not line or line in starts or ends_block(self._text(place, line)):
                break
            found[:0] = by_line.get(line, [])
        return found if self._text(place, place.line) else []

    def passed_after(self, address: int, place: Place) -> list[Variable]:
        """Those of the lines that follow, if all the rest of the block is without code."""
        function = self._info.described_function_at(address)
        if function is None or not function.variables:
            return []
        starts, by_line, _ = self._of_function(function.code)
        text = self._text(place, place.line)
        if ends_block(text) and not text.lstrip().startswith("define"):
            return []
        found: list[Variable] = []
        for line in range(place.line + 1, max(starts)):
            if line in starts:
                break
            if ends_block(self._text(place, line)):
                return found
            found += by_line.get(line, [])
        return []

    def _text(self, place: Place, line: int) -> str:
        return self._info.sources.whole_line(place._replace(line=line))

    def _read_function(
        self, code: range
    ) -> tuple[dict[int, int], dict[int, list[Variable]], dict[int, list[Variable]]]:
        """The first address of each line; results without code, by line; the rest, by address."""
        function = self._info.described_function_at(code.start)
        starts = {place.line: address for address, place in reversed(self._info.rows_in(code))}
        by_line: dict[int, list[Variable]] = {}
        by_address: dict[int, list[Variable]] = {}
        for each in function.variables if function else []:
            if not (each.is_parameter or each.line in starts):
                by_line.setdefault(each.line, []).append(each)
            elif each.locations:
                by_address.setdefault(min(each.locations)[0], []).append(each)
        return starts, by_line, by_address
