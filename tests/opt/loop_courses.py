"""How the counter of a generated loop moves, found by running it on every input it may get."""

import itertools
import operator
from dataclasses import dataclass

MOST_TRIPS = 45
ORDER = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
RELATIONS = {"ne": operator.ne, **{s + name: ORDER[name] for s in "su" for name in ORDER}}


def signed(number, bits):
    return (number + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


@dataclass
class Amount:
    """`factor * slot + constant`, where the slot holds one of `values`."""

    slot: str
    values: tuple
    factor: int
    constant: int

    def all(self):
        return sorted({self.factor * value + self.constant for value in self.values})


@dataclass
class Counter:
    """It holds `origin` plus a small offset."""

    slot: str
    bits: int
    origin: int
    offsets: tuple


@dataclass
class Course:
    bits: int
    origin: int
    start: Amount
    bound: Amount
    step: Amount
    relation: str
    style: str  # Where the test is: "while", "do", or "post" for one on the value before the step.

    def simulate(self):
        """The counter's offsets and whether it wraps as a signed number; None if it runs on."""
        offsets, wraps = set(), False
        cases = itertools.product(self.start.all(), self.bound.all(), self.step.all())
        for offset, bound, step in cases:
            offsets.add(offset)
            goes_on = self.style != "while" or self.holds(offset, bound)
            for _ in range(MOST_TRIPS):
                if not goes_on:
                    break
                exact = signed(self.origin + offset, self.bits) + step
                wraps = wraps or exact != signed(exact, self.bits)
                goes_on = self.holds(offset + step * (self.style != "post"), bound)
                offset += step
                offsets.add(offset)
            if goes_on or abs(offset) > 100:
                return None
        return tuple(range(min(offsets), max(offsets) + 1)), wraps

    def holds(self, offset, bound):
        pair = [signed(self.origin + it, self.bits) for it in (offset, bound)]
        if self.relation[0] == "u":
            pair = [it % (1 << self.bits) for it in pair]
        return RELATIONS[self.relation](*pair)
