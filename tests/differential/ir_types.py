"""The types that generated programs use, and random constants of them."""

import math
import struct
from typing import NamedTuple

FLOAT_NAMES = {16: "half", 32: "float", 64: "double", 128: "fp128"}
COMMON_WIDTHS = (1, 8, 16, 32, 32, 32, 64, 64)
ODD_WIDTHS = (2, 3, 7, 9, 13, 17, 24, 31, 33, 40, 48, 63, 65, 72, 96, 127, 128, 128, 129, 200, 256)


class Type(NamedTuple):
    """An integer or float, a vector of them if it has `lanes`, or else a struct or array."""

    kind: str
    bits: int = 0
    lanes: int = 0
    members: tuple = ()

    def __str__(self):
        if self.kind == "array":
            return f"[{len(self.members)} x {self.members[0]}]"
        if self.kind == "struct":
            return "{ " + ", ".join(map(str, self.members)) + " }"
        scalar = f"i{self.bits}" if self.kind == "int" else FLOAT_NAMES[self.bits]
        return f"<{self.lanes} x {scalar}>" if self.lanes else scalar

    @property
    def scalar(self):
        return self._replace(lanes=0)

    @property
    def total_bits(self):
        return self.bits * max(self.lanes, 1)

    @property
    def suffix(self):
        """How an intrinsic's name spells it."""
        return (f"v{self.lanes}" if self.lanes else "") + f"{self.kind[0]}{self.bits}"

    def of(self, kind, bits):
        """Another scalar in the same shape."""
        return Type(kind, bits, self.lanes)


class Value(NamedTuple):
    type: Type
    text: str

    def __str__(self):
        return f"{self.type} {self.text}"


def integer(bits):
    return Type("int", bits)


I1, I32, I64 = integer(1), integer(32), integer(64)


def random_scalar(random, exotic):
    odd = random.random() < exotic
    if random.random() < 0.2:
        return Type("float", random.choice((16, 128) if odd else (32, 64)))
    return integer(random.choice(ODD_WIDTHS if odd else COMMON_WIDTHS))


def random_type(random, exotic, depth=2):
    """`exotic` is the chance of what C rarely gives."""
    if not depth or random.random() > 0.6 * exotic:
        return random_scalar(random, exotic)
    shape = random.choice(("vector", "vector", "struct", "array"))
    if shape == "vector":
        scalar = random_scalar(random, exotic / 2)
        counts = (1, 2, 2, 3, 4, 4, 5, 8, 34) if scalar.bits <= 64 else (1, 2, 3)
        return scalar._replace(lanes=random.choice(counts))
    if shape == "array":
        if random.random() < 0.15:
            return Type("array", members=(random_scalar(random, 0),) * 33)
        return Type("array", members=(random_type(random, exotic, depth - 1),) * 2)
    count = random.randint(1, 4)
    return Type(
        "struct", members=tuple(random_type(random, exotic, depth - 1) for _ in range(count))
    )


def number(type, value):
    """That number in every lane."""
    text = _spell(type.scalar, value)
    return Value(type, f"splat ({type.scalar} {text})" if type.lanes else text)


def random_constant(random, type):
    if random.random() < 0.05 and (type.members or type.lanes):
        return Value(type, "zeroinitializer")
    if type.members or type.lanes:
        members = type.members or [type.scalar] * type.lanes
        opening, closing = {"array": "[]", "struct": "{}"}.get(type.kind, "<>")
        inside = ", ".join(str(random_constant(random, member)) for member in members)
        return Value(type, opening + inside + closing)
    if type.kind == "float":
        special = random.choice((0.0, -0.0, 0.5, -1.5, 2.5, 1.0, math.inf, -math.inf, 65504.0))
        ordinary = random.randint(-2047, 2047) * 2.0 ** random.randint(-12, 4)
        return number(type, special if random.random() < 0.3 else ordinary)
    edge = (1 << random.choice((0, type.bits - 1, random.randrange(type.bits)))) + random.randint(
        -1, 1
    )
    small, anything = random.randint(-9, 20), random.getrandbits(type.bits)
    return number(type, random.choice((edge, -edge, small, small, anything, anything)))


def _spell(type, value):
    """A float must be one that every format holds."""
    if type.kind == "int":
        return str(value % (1 << type.bits))
    bits = int.from_bytes(struct.pack("<d", value), "little")
    if type.bits < 128:
        return f"0x{bits:016X}"
    exponent = bits >> 52 & 0x7FF
    exponent = {0: 0, 0x7FF: 0x7FFF}.get(exponent, exponent - 1023 + 16383)
    quad = bits >> 63 << 127 | exponent << 112 | bits % (1 << 52) << 60
    return f"0xL{quad % (1 << 64):016X}{quad >> 64:016X}"
