"""The psABI's calling conventions, as LLVM applies them to the types of its IR.

A front end has already reshaped C's structs, so here an aggregate is passed field by field. A boxed
value is passed by reference, and so is a vector that would take over two integer registers. A
result of more than two registers is written through a hidden first argument. Narrow integers are
extended as `signext` or `zeroext` says, or else as we hold them. A floating-point number that gets
no floating-point register is passed as the integer of its width.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, Value, const
from rvcc.ir.ops import F32, F64, INT
from rvcc.llvm.model.attributes import SIGNEXT, ZEROEXT
from rvcc.llvm.model.types import FLOAT, INTEGER, VECTOR, Type
from rvcc.lower.types import floats, words
from rvcc.lower.types.legal_types import (
    Operand,
    Parts,
    is_boxed,
    is_scalar,
    is_word,
    kind_of,
    leaves,
    limb_count,
    limits_of,
    part_count,
)
from rvcc.target.target import Target

_REGISTERS: Final = 8  # a0 to a7, and fa0 to fa7.


class Assigner:
    """Assigns a location to each of one function's arguments, in order (LLVM: CCState)."""

    __slots__ = ("floats", "integers", "stack", "target")

    def __init__(self, target: Target) -> None:
        self.target = target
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
        self.stack += self.target.word
        return FIRST_STACK + self.stack - self.target.word

    def align_pair(self, named: bool) -> None:
        """Before a value of two words: only a named one may start at an odd register."""
        if not named:
            self.integers += self.integers % 2
        if self.integers == _REGISTERS:
            self.stack += self.stack % (2 * self.target.word)

    def take_all(self, type: Type) -> list[tuple[int, int]]:
        """The type and location of each value that carries a named argument."""
        target = self.target
        places: list[tuple[int, int]] = []
        if is_boxed(target, type):
            return [(INT, self.take(INT))]
        if type.count == 2 and type.align >= 2 * target.word and _has_integer_lanes(target, type):
            self.align_pair(True)
        for leaf in leaves(type):
            kinds = _carriers(target, leaf)
            if leaf.bits > target.xlen and (kinds[0] == INT or self.floats == _REGISTERS):
                kinds = [INT, INT]
                self.align_pair(True)
            for kind in kinds:
                location = self.take(kind)
                places.append((INT if location < FIRST_FLOAT else kind, location))
        return places


def _is_half(leaf: Type) -> bool:
    return leaf.kind == FLOAT and leaf.bits == 16


def _carriers(target: Target, leaf: Type) -> list[int]:
    """The registers that a scalar takes, while there are enough of each kind."""
    if leaf.kind == FLOAT and leaf.bits <= target.abi_flen:
        return [F64 if leaf.bits == 64 else F32]
    return [INT] * limb_count(target, leaf.bits)


def _has_integer_lanes(target: Target, type: Type) -> bool:
    """Soft floating point counts, as LLVM has made integers of it by then."""
    lane = type.element
    return type.kind == VECTOR and not (lane.kind == FLOAT and lane.bits <= target.flen)


def is_spread(target: Target, type: Type) -> bool:
    """Whether an argument is passed as the address of an array of words, one for each part."""
    return (
        _has_integer_lanes(target, type)
        and part_count(target, type) > 2
        and not is_boxed(target, type)
    )


def is_indirect(target: Target, type: Type) -> bool:
    return is_boxed(target, type) or is_spread(target, type)


def has_excess_bits(target: Target, type: Type) -> bool:
    """Whether it is a boxed integer that does not fill its last limb."""
    return type.kind == INTEGER and is_boxed(target, type) and type.bits % target.xlen != 0


def returns_in_memory(target: Target, type: Type) -> bool:
    if is_scalar(type):
        return is_boxed(target, type)
    return is_boxed(target, type) or len(_all_carriers(target, type)) > 2


def _all_carriers(target: Target, type: Type) -> list[int]:
    return [kind for leaf in leaves(type) for kind in _carriers(target, leaf)]


def result_kinds(target: Target, type: Type) -> list[int]:
    if is_word(target, type):
        return [INT]
    return [] if returns_in_memory(target, type) else _all_carriers(target, type)


def send_word(build: Builder, bits: int, x: Value, flags: int) -> Value:
    if flags & SIGNEXT:
        return words.signed(build, bits, x)
    return words.unsigned(build, bits, x) if flags & ZEROEXT else x


def receive_word(build: Builder, type: Type, x: Value, flags: int, from_us: bool) -> Value:
    """`from_us` says that rvcc compiled the sender, so the default extension is known."""
    bits, target = type.bits, build.target
    if bits == target.xlen:
        return x
    if flags & SIGNEXT:
        x.low, x.high = -(1 << bits - 1), (1 << bits - 1) - 1
        as_held = bits == 32
    elif flags & ZEROEXT:
        x.low, x.high = 0, (1 << bits) - 1
        as_held = bits != 32
    else:
        if from_us:
            x.low, x.high = limits_of(target, type)
        as_held = from_us
    return x if as_held else words.wrap(build, bits, x)


def send(build: Builder, value: Operand, kinds: list[int], flags: int) -> Parts:
    """The values, of these kinds, that carry a value to the other side of a call."""
    target = build.target
    if is_word(target, value.type):
        return [send_word(build, value.type.bits, value.parts[0], flags)]
    if is_boxed(target, value.type):
        return value.parts
    if flags & SIGNEXT and value.type.kind == INTEGER:
        return [value.parts[0], sign_extend_limb(build, value.type.bits, value.parts[1])]
    sent: Parts = []
    owners = [leaf for leaf in leaves(value.type) for _ in range(part_count(target, leaf))]
    for leaf, part in zip(owners, value.parts, strict=True):
        if _is_half(leaf):  # The psABI wants it NaN-boxed.
            part = build.binary(ops.OR, part, const(-1 << 16))
        kind = kinds[len(sent)]
        sent += (
            floats.to_limbs(build, part) if kind == INT else [floats.reinterpret(build, kind, part)]
        )
    return sent


def sign_extend_limb(build: Builder, bits: int, last: Value) -> Value:
    """The last limb of an integer of this width."""
    excess = const(-bits % build.target.xlen)
    return build.binary(ops.SAR, build.binary(ops.SHL, last, excess), excess)


def receive(build: Builder, type: Type, carriers: Parts, flags: int, from_us: bool) -> Parts:
    """The inverse of `send`."""
    target = build.target
    if is_word(target, type):
        return [receive_word(build, type, carriers[0], flags, from_us)]
    if is_boxed(target, type):
        return carriers
    parts: Parts = []
    end = 0
    for leaf in leaves(type):
        start, kind = end, kind_of(target, leaf)
        end += limb_count(target, leaf.bits) if carriers[start].type == INT else 1
        if kind != INT:
            parts.append(floats.from_limbs(build, kind, carriers[start:end]))
        elif leaf.bits > target.xlen:
            high = words.mask(build, leaf.bits - target.xlen, carriers[start + 1])
            parts += [carriers[start], high]
        else:
            bits = floats.reinterpret(build, INT, carriers[start])
            parts.append(words.wrap(build, leaf.bits, bits))
    return parts
