"""Sums of values with constant coefficients, modulo 2**64.

Constants and coefficients wrap too, on RV32 as well: what holds modulo 2**64 holds modulo 2**32. A
sum equals its machine value exactly if its `bounds` fit in a register, and the same must be asked
again of any sum made from it.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import MASK64, MAX64, MIN64, Value
from rvcc.target.target import Target

Shape = tuple[Value | None, frozenset[tuple[Value, int]]]

MODEST: Final = 1 << 61  # Sums and differences of two such numbers cannot wrap.
SMALL: Final = 1 << 40  # Nor can products of such numbers and the sizes of elements.


def modest_limit(target: Target) -> int:
    """`MODEST`, for arithmetic in a register."""
    return 1 << target.xlen - 3


def small_limit(target: Target) -> int:
    """`SMALL`, for arithmetic in a register: a factor of 64 is safe."""
    return min(SMALL, target.most >> 7)


def _wrap(number: int) -> int:
    return number if MIN64 <= number <= MAX64 else (number - MIN64 & MASK64) + MIN64


class Linear:
    """`constant` plus each term times its coefficient. It is never changed in place."""

    __slots__ = ("base", "constant", "terms")

    def __init__(self, terms: dict[Value, int], constant: int, base: Value | None = None) -> None:
        self.terms = terms
        self.constant = _wrap(constant)
        self.base = base  # If the sum is an address, the pointer into whose object it points.

    def plus(self, other: "Linear", times: int = 1) -> "Linear":
        """`self + other * times`; an address stays one."""
        terms = self.terms
        if other.terms:
            terms = terms.copy()
            for term, coefficient in other.terms.items():
                total = _wrap(terms.get(term, 0) + coefficient * times)
                if total:
                    terms[term] = total
                else:
                    terms.pop(term, None)
        return Linear(terms, self.constant + other.constant * times, self.base)

    def times(self, factor: int) -> "Linear":
        return NOTHING.plus(self, factor)

    def shifted(self, distance: int) -> "Linear":
        return Linear(self.terms, self.constant + distance, self.base)

    def as_number(self) -> "Linear":
        return self if self.base is None else Linear(self.terms, self.constant)

    def shape(self) -> Shape:
        """Equal for two sums that differ by a constant."""
        return self.base, frozenset(self.terms.items())

    def bounds(self) -> tuple[int, int]:
        """Of the sum in exact arithmetic."""
        low = high = self.constant
        for term, coefficient in self.terms.items():
            low += coefficient * (term.low if coefficient > 0 else term.high)
            high += coefficient * (term.high if coefficient > 0 else term.low)
        return low, high

    def within(self, least: int, most: int) -> bool:
        low, high = self.bounds()
        return least <= low and high <= most

    def is_modest(self) -> bool:
        return self.within(-MODEST, MODEST)

    def is_small(self, target: Target) -> bool:
        return self.magnitude() <= small_limit(target)

    def fits(self, target: Target) -> bool:
        return self.within(target.least, target.most)

    def ratio(self, other: "Linear") -> int:
        """The whole number of times that `other` goes into this sum, without wrapping; or 0."""
        mine, theirs = self.constant, other.constant
        if other.terms:
            term = next(iter(other.terms))
            mine, theirs = self.terms.get(term, 0), other.terms[term]
        times = mine // theirs if theirs else 0
        scaled = {term: coefficient * times for term, coefficient in other.terms.items()}
        return times if self.terms == scaled and self.constant == other.constant * times else 0

    def magnitude(self) -> int:
        low, high = self.bounds()
        return max(-low, high)

    def largest_number(self) -> int:
        """The magnitude of its constant or of a coefficient, whichever is greatest."""
        return max([abs(number) for number in [self.constant, *self.terms.values()]])

    def divisible_by(self, divisor: int) -> bool:
        for coefficient in self.terms.values():
            if coefficient % divisor:
                return False
        return self.constant % divisor == 0

    def divided(self, divisor: int) -> "Linear":
        terms = {term: coefficient // divisor for term, coefficient in self.terms.items()}
        return Linear(terms, self.constant // divisor)


NOTHING: Final = Linear({}, 0)


def term_of(value: Value) -> Linear:
    """A value taken whole."""
    return Linear({}, value.imm) if value.op is ops.CONST else Linear({value: 1}, 0)


def pointer_of(value: Value) -> Linear:
    return Linear({}, value.imm) if value.op is ops.CONST else Linear({value: 1}, 0, value)
