"""How the counter of a generated loop moves, found by running it on every input it may get."""

import itertools
import operator
from typing import NamedTuple

from ..interpreter.integers import signed

_ORDER = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
RELATIONS = {"ne": operator.ne, **{s + name: _ORDER[name] for s in "su" for name in _ORDER}}


class Amount(NamedTuple):
    """`source + constant`, where the source is a term that takes one of `values`, or None."""

    constant: int
    source: object = None
    values: tuple = (0,)

    def all(self):
        return [value + self.constant for value in self.values]


class Course(NamedTuple):
    """The counter holds `origin + scale * offset`, and the amounts are offsets."""

    bits: int
    origin: int
    scale: int
    start: Amount
    bound: Amount
    step: Amount
    relation: str
    style: str  # Where the test is: "while", "do", or "post" for one on the value before the step.

    def simulate(self, most_trips):
        """None if it may make more trips than that."""
        low, high, longest, wraps = min(self.start.all()), max(self.start.all()), 0, False
        cases = itertools.product(self.start.all(), self.bound.all(), self.step.all())
        for offset, bound, step in cases:
            trips, goes_on = 0, self.style != "while" or self._holds(offset, bound)
            while goes_on:
                trips += 1
                if trips > most_trips:
                    return None
                exact = self._held(offset) + signed(self.scale * step, self.bits)
                wraps = wraps or exact != signed(exact, self.bits)
                goes_on = self._holds(offset + step * (self.style != "post"), bound)
                offset += step
            low, high, longest = min(low, offset), max(high, offset), max(longest, trips)
        return Extent(low, high, longest, wraps) if low > -100 and high < 100 else None

    def _held(self, offset):
        return signed(self.origin + self.scale * offset, self.bits)

    def _holds(self, offset, bound):
        x, y = self._held(offset), self._held(bound)
        if self.relation[0] == "u":
            x, y = x % (1 << self.bits), y % (1 << self.bits)
        return RELATIONS[self.relation](x, y)


class Extent(NamedTuple):
    """The offsets that a counter takes, its most trips, and whether a signed step ever wraps."""

    low: int
    high: int
    trips: int
    wraps: bool
