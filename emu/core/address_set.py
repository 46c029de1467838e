"""A set of addresses, stored as the sorted boundaries of its ranges."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator


class AddressSet:
    def __init__(self) -> None:
        self._edges: list[int] = []
        """An address is in the set if an odd number of these are at or below it."""

    def add(self, start: int, end: int) -> None:
        self._set(start, end, 1)

    def remove(self, start: int, end: int) -> None:
        self._set(start, end, 0)

    def gaps(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The parts of a range that are not in the set, in order."""
        first, last = bisect_right(self._edges, start), bisect_left(self._edges, end)
        edges = [start, *self._edges[first:last], end][first % 2 :]
        return zip(edges[::2], edges[1::2], strict=False)

    def covers(self, start: int, end: int) -> bool:
        return start >= end or not any(self.gaps(start, end))

    def overlaps(self, start: int, end: int) -> bool:
        return start < end and (start, end) not in self.gaps(start, end)

    def _set(self, start: int, end: int, parity: int) -> None:
        if start < end:
            first, last = bisect_left(self._edges, start), bisect_right(self._edges, end)
            self._edges[first:last] = [start] * (first % 2 != parity) + [end] * (last % 2 != parity)
