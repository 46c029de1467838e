"""The lines of the program that a front end made the IR from, as its `!dbg` gives them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final

from emu.debug.sources import Place, Sources

_LONGEST_GAP: Final = 12  # Between two lines with code, this many without are shown too.


def excerpts(
    places: Iterable[Place], sources: Sources
) -> Iterator[tuple[str, list[tuple[int, str]]]]:
    """The path of each file, with the number and text of the lines at and between these places.

    A line of a file that cannot be read, or that a report would not quote, has no text.
    """
    for path, group in groupby(sorted(set(places)), lambda place: place.path):
        numbers: list[int] = []
        for place in group:
            is_near = numbers and place.line - numbers[-1] <= _LONGEST_GAP + 1
            numbers += range(numbers[-1] + 1 if is_near else place.line, place.line + 1)
        yield path, [(number, sources.front_end_line(Place(path, number))) for number in numbers]
