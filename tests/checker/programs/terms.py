"""Arithmetic that makes every promise that is true, though the compiler cannot prove it.

The generator knows bounds of each integer from the inputs that it will give. So it says `nsw` of
what cannot wrap in this run, and in code that never runs it promises anything at all.
"""

import operator
from contextlib import contextmanager
from typing import NamedTuple

from ..interpreter.integers import signed
from .writer import Writer

PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
_EXACT = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "shl": operator.lshift}


class Term(NamedTuple):
    """An integer, with signed bounds that hold whenever it is computed."""

    text: str
    bits: int
    low: int
    high: int

    def __str__(self):
        return f"i{self.bits} {self.text}"

    def within(self, low, high):
        return self._replace(low=low, high=high)

    def fits(self, bits):
        return signed(self.low, bits) == self.low and signed(self.high, bits) == self.high


def unbounded(text, bits):
    return Term(text, bits, -(1 << bits - 1), (1 << bits - 1) - 1)


def constant(number, bits=32):
    number = signed(number, bits)
    return Term(str(number), bits, number, number)


def edge_number(random, bits):
    """Often one at which some width wraps."""
    shift = random.choice((7, 8, 15, 16, 31, 31, 32, bits - 1, bits - 1, bits - 2, bits - 3))
    edge = random.choice((1, 1, -1, -1, 3)) << shift
    small = random.randint(-4, 12)
    near = edge + random.randint(-2, 2)
    return signed(random.choice((near, near, small, small, random.getrandbits(bits))), bits)


class Terms(Writer):
    def __init__(self, random):
        super().__init__(uses_phis=random.random() < 0.5)
        self.random = random
        self.candour = random.choice((0.0, 0.6, 1.0, 1.0, 1.0))  # The share of promises made.
        self.known = []  # Terms that dominate the next line, and are not poison.
        self.is_dead = False  # Whether the next line never runs.

    def chance(self, share):
        return self.random.random() < share

    def pick(self, *choices):
        return self.random.choice(choices)

    def promise(self, word, holds):
        return f" {word}" if self.is_dead or (holds and self.chance(self.candour)) else ""

    @contextmanager
    def scope(self, is_dead=False):
        """For lines that do not dominate what follows them."""
        count, was_dead = len(self.known), self.is_dead
        self.is_dead |= is_dead
        yield
        del self.known[count:]
        self.is_dead = was_dead

    def keep(self, term):
        self.known.append(term)
        return term

    def binary(self, op, x, y):
        """The caller sees to it that a shift's count and a divisor are valid."""
        y = constant(y, x.bits) if isinstance(y, int) else y
        low, high = _bounds(op, x, y)
        result = Term("", x.bits, low, high)
        holds = result.fits(x.bits)
        flags = ""
        if op in _EXACT:
            flags = self.promise("nuw", holds and min(x.low, y.low, low) >= 0)
            flags += self.promise("nsw", holds)
        elif op in ("ashr", "lshr", "sdiv", "udiv"):
            flags = self.promise("exact", False)
        text = self.emit(f"{op}{flags} {x}, {y.text}")
        return result._replace(text=text) if holds else unbounded(text, x.bits)

    def resize(self, x, bits):
        """Keeps the number, if it is known to fit."""
        if x.bits < bits:
            return self.extend(x, bits, "zext" if x.low >= 0 and self.chance(0.4) else "sext")
        if x.bits == bits:
            return x
        flags = self.promise("nuw", x.low >= 0 and x.fits(bits)) + self.promise("nsw", x.fits(bits))
        text = self.emit(f"trunc{flags} {x} to i{bits}")
        return x._replace(text=text, bits=bits) if x.fits(bits) else unbounded(text, bits)

    def extend(self, x, bits, op):
        flags = self.promise("nneg", x.low >= 0) if op == "zext" else ""
        result = x._replace(text=self.emit(f"{op}{flags} {x} to i{bits}"), bits=bits)
        return result.within(0, (1 << x.bits) - 1) if op == "zext" and x.low < 0 else result

    def convert(self, x, bits):
        if x.bits < bits:
            return self.extend(x, bits, self.pick("sext", "zext"))
        return self.resize(x, bits)

    def compare(self, predicate, x, y):
        y = constant(y, x.bits) if isinstance(y, int) else y
        return self.emit(f"icmp {predicate} {x}, {y.text}")

    def select(self, condition, x, y):
        text = self.emit(f"select i1 {condition}, {x}, {y}")
        return Term(text, x.bits, min(x.low, y.low), max(x.high, y.high))

    def flag(self, condition, bits=32):
        return Term(self.emit(f"zext i1 {condition} to i{bits}"), bits, 0, 1)

    def guard(self, x):
        """A condition, and `x` with the bounds that it has if that is true."""
        limit = self.pick(2, 8, 13, 100)
        if self.chance(0.5):
            return self.compare("ult", x, limit), x.within(0, limit - 1)
        if self.chance(0.5):
            return self.compare("slt", x, limit), x.within(min(x.low, limit - 1), limit - 1)
        return self.compare("sgt", x, -limit), x.within(1 - limit, max(x.high, 1 - limit))

    def never(self):
        """A condition that is false."""
        x = self.random.choice([it for it in self.known if -100 < it.low <= it.high < 100])
        if self.chance(0.5):
            return self.compare(self.pick("sgt", "sge", "eq"), x, x.high + self.pick(1, 20))
        return self.compare(self.pick("slt", "eq"), x, x.low - 1)


def _bounds(op, x, y):
    """Of the exact result; or else bounds that no type holds."""
    if op in _EXACT:
        corners = [_EXACT[op](a, b) for a in (x.low, x.high) for b in (y.low, y.high)]
        return min(corners), max(corners)
    if op == "and" and y.low >= 0:
        return 0, y.high
    if op == "ashr" or (op == "lshr" and x.low >= 0):
        return min(x.low >> y.low, 0), max(x.high >> y.low, 0)
    if op in ("urem", "srem") and y.low > 0:
        return (0 if op == "urem" or x.low >= 0 else 1 - y.high), y.high - 1
    return 0, 1 << x.bits
