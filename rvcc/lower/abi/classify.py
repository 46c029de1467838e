"""The LP64D calling convention, as LLVM applies it to the types of its IR.

A front end has already reshaped C's structs, so here an aggregate is passed field by field. A boxed
value is passed by reference, and so is a vector that would take over two integer registers. A
result of more than two parts is written through a hidden first argument. Narrow integers are
extended as `signext` or `zeroext` says, or else as we hold them.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, Value, const
from rvcc.ir.ops import F32, INT
from rvcc.llvm.model.attributes import SIGNEXT, ZEROEXT
from rvcc.llvm.model.types import FLOAT, INTEGER, VECTOR, Type
from rvcc.lower.types import floats, words
from rvcc.lower.types.legal_types import (
    Operand,
    Parts,
    is_boxed,
    is_word,
    kind_of,
    leaves,
    limits_of,
    part_count,
)
from rvcc.target.target import Target

_REGISTERS: Final = 8  # a0 to a7, and fa0 to fa7.


class Assigner:
    """Assigns a location to each of one function's arguments, in order (LLVM: CCState)."""

    __slots__ = ("floats", "integers", "stack", "word")

    def __init__(self, target: Target) -> None:
        self.word = target.word
        self.integers = 0
        self.floats = 0
        self.stack = 0

    def take(self, kind: int) -> int:
        """When the float registers are used up, a float is passed as an integer is."""
        if kind != INT and self.floats < _REGISTERS:
            self.floats += 1
            return FIRST_FLOAT + self.floats - 1
        if self.integers < _REGISTERS:
            self.integers += 1
            return self.integers - 1
        self.stack += self.word
        return FIRST_STACK + self.stack - self.word

    def align_pair(self, named: bool) -> None:
        """Before a value of two words: only a named one may start at an odd register."""
        if not named:
            self.integers += self.integers % 2
        if self.integers == _REGISTERS:
            self.stack += self.stack % (2 * self.word)

    def take_all(self, type: Type) -> list[tuple[int, int]]:
        """The type and location of each part of a named argument."""
        places: list[tuple[int, int]] = []
        if is_boxed(type):
            return [(INT, self.take(INT))]
        if type.count == 2 and type.align >= 2 * self.word and _has_integer_lanes(type):
            self.align_pair(True)
        for leaf in leaves(type):
            if leaf.bits > 8 * self.word:
                self.align_pair(True)
            for _ in range(part_count(leaf)):
                kind = _carrier(leaf)
                location = self.take(kind)
                places.append((INT if location < FIRST_FLOAT else kind, location))
        return places


def _is_half(leaf: Type) -> bool:
    return leaf.kind == FLOAT and leaf.bits == 16


def _carrier(leaf: Type) -> int:
    return F32 if _is_half(leaf) else kind_of(leaf)


def _has_integer_lanes(type: Type) -> bool:
    return type.kind == VECTOR and _carrier(type.element) == INT


def is_spread(type: Type) -> bool:
    """Whether an argument is passed as the address of an array of words, one for each part."""
    return _has_integer_lanes(type) and part_count(type) > 2 and not is_boxed(type)


def is_indirect(type: Type) -> bool:
    return is_boxed(type) or is_spread(type)


def has_excess_bits(type: Type) -> bool:
    """Whether it is a boxed integer that does not fill its last limb."""
    return type.kind == INTEGER and is_boxed(type) and type.bits % 64 != 0


def returns_in_memory(type: Type) -> bool:
    return part_count(type) > 2


def result_kinds(type: Type) -> list[int]:
    if is_word(type):
        return [INT]
    if returns_in_memory(type):
        return []
    return [_carrier(leaf) for leaf in leaves(type) for _ in range(part_count(leaf))]


def send_word(build: Builder, bits: int, x: Value, flags: int) -> Value:
    if flags & SIGNEXT:
        return words.signed(build, bits, x)
    return words.unsigned(build, bits, x) if flags & ZEROEXT else x


def receive_word(build: Builder, type: Type, x: Value, flags: int, from_us: bool) -> Value:
    """`from_us` says that rvcc compiled the sender, so the default extension is known."""
    bits = type.bits
    if bits == build.function.target.xlen:
        return x
    if flags & SIGNEXT:
        x.low, x.high = -(1 << bits - 1), (1 << bits - 1) - 1
        as_held = bits == 32
    elif flags & ZEROEXT:
        x.low, x.high = 0, (1 << bits) - 1
        as_held = bits != 32
    else:
        if from_us:
            x.low, x.high = limits_of(type)
        as_held = from_us
    return x if as_held else words.wrap(build, bits, x)


def send(build: Builder, value: Operand, kinds: list[int], flags: int) -> Parts:
    """The values, of these kinds, that carry a value to the other side of a call."""
    if is_word(value.type):
        return [send_word(build, value.type.bits, value.parts[0], flags)]
    if is_boxed(value.type):
        return value.parts
    if flags & SIGNEXT and value.type.kind == INTEGER:
        return [value.parts[0], sign_extend_limb(build, value.type.bits, value.parts[1])]
    sent: Parts = []
    for leaf in leaves(value.type):
        for _ in range(part_count(leaf)):
            part = value.parts[len(sent)]
            if _is_half(leaf):  # The psABI wants it NaN-boxed.
                part = build.binary(ops.OR, part, const(-1 << 16))
            sent.append(floats.reinterpret(build, kinds[len(sent)], part))
    return sent


def sign_extend_limb(build: Builder, bits: int, last: Value) -> Value:
    """The last limb of an integer of this width."""
    excess = const(-bits % build.function.target.xlen)
    return build.binary(ops.SAR, build.binary(ops.SHL, last, excess), excess)


def receive(build: Builder, type: Type, carriers: Parts, flags: int, from_us: bool) -> Parts:
    """The inverse of `send`."""
    if is_word(type):
        return [receive_word(build, type, carriers[0], flags, from_us)]
    if is_boxed(type):
        return carriers
    parts: Parts = []
    xlen = build.function.target.xlen
    for leaf in leaves(type):
        part = floats.reinterpret(build, kind_of(leaf), carriers[len(parts)])
        if leaf.bits > xlen:
            parts += [part, words.mask(build, leaf.bits - xlen, carriers[len(parts) + 1])]
        else:
            parts.append(words.wrap(build, leaf.bits, part) if part.type == INT else part)
    return parts
