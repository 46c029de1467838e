"""The shadow of each value of one function, and the operations common to all shadows.

A mask is an integer as wide as its value, or a vector of them. That of a struct or array has the
value's own type, and so its layout, with the bits of a mask in each member.
"""

from typing import NamedTuple

from rvcc.llvm.model.syntax import Local, Statement, Value, Zero
from rvcc.llvm.model.types import ARRAY, FLOAT, INTEGER, POINTER, STRUCT, VECTOR, Type
from rvcc.sanitize.program import Program
from rvcc.sanitize.rewriter import Code, is_zero


class Shadow(NamedTuple):
    """Only the tag of a pointer means anything while the mask is zero."""

    mask: Value
    tag: Value

    @property
    def is_clean(self) -> bool:
        """Known to be defined on every run."""
        return is_zero(self.mask)


def is_aggregate(type: Type) -> bool:
    return type.kind in (STRUCT, ARRAY)


def fits_i64(type: Type) -> bool:
    return type.kind in (INTEGER, FLOAT, POINTER) and type.bits <= 64


class Shadows:
    def __init__(self, code: Code, program: Program) -> None:
        self.code = code
        self.program = program
        self.types = program.types
        self.no_tag: Value = Zero(program.types.ptr)
        self._known: dict[Value, Shadow] = {}

    def __getitem__(self, value: Value) -> Shadow:
        """`undef` and `poison` count as defined: optimisers write them where nothing matters."""
        if known := self._known.get(value):
            return known
        clean = self.clean(value.type)
        if value.type.kind == POINTER and not isinstance(value, Local):
            return Shadow(clean.mask, self.program.tag_of(value))
        return clean

    def __setitem__(self, value: Value, shadow: Shadow) -> None:
        self._known[value] = shadow

    def fits_word(self, type: Type) -> bool:
        return fits_i64(type) and type.bits <= self.types.word.bits

    def mask_type(self, type: Type) -> Type:
        if is_aggregate(type) or type.scalar.kind == INTEGER:
            return type
        return self.types.like(type, self.types.integer(type.scalar.bits))

    def clean(self, type: Type) -> Shadow:
        return Shadow(self.code.constant(self.mask_type(type)), self.no_tag)

    def bits_of(self, value: Value) -> Value:
        """The same bits, in the type of the value's mask."""
        type = self.mask_type(value.type)
        if type is value.type:
            return value
        op = "ptrtoint" if value.type.scalar.kind == POINTER else "bitcast"
        return self.code.cast(op, value, type)

    def as_member(self, mask: Value, type: Type) -> Value:
        """The inverse of `bits_of`."""
        if self.mask_type(type) is type:
            return mask
        return self.code.cast("inttoptr" if type.scalar.kind == POINTER else "bitcast", mask, type)

    def any(self, bits: Value) -> Value:
        """An i1: whether an integer or a vector has a bit set."""
        if bits.type.kind == VECTOR:
            bits = self.code.cast("bitcast", bits, self.types.integer(bits.type.bits))
        return bits if bits.type.bits == 1 else self.code.compare("ne", bits, 0)

    def spread(self, flags: Value, type: Type) -> Value:
        """The mask for a `type` that is wholly undefined, or whose lanes are, where `flags` say."""
        code, mask_type = self.code, self.mask_type(type)
        if type.kind == STRUCT:
            mask = code.constant(type)
            for index, field in enumerate(type.fields):
                mask = code.insert(mask, self.as_member(self.spread(flags, field), field), [index])
            return mask
        if type.kind == VECTOR and flags.type.kind != VECTOR:
            return code.select(flags, code.constant(mask_type, -1), code.constant(mask_type))
        return code.resize(flags, mask_type, "sext")

    def blame(self, *shadows: Shadow) -> Value:
        """The tag of the first that is undefined. Only the last may be an aggregate's."""
        *earlier, tag = [it for it in shadows if not it.is_clean] or [shadows[-1]]
        result = tag.tag
        for shadow in reversed(earlier):
            result = self.code.select(self.any(shadow.mask), shadow.tag, result)
        return result

    def site(self, name: str, cause: str = "") -> Value:
        """A site at the statement that is being instrumented."""
        return self.program.sites.add(self.code.origin, name, cause)

    def runtime(self, name: str, *arguments: Value) -> Statement:
        return self.code.call(self.program.interface.function(name), list(arguments))

    def require(self, value: Value, role: str, any_bit: bool = True) -> None:
        """Stop the program if any bit of `value` is undefined; or only if all are."""
        mask, tag = self[value]
        if is_zero(mask) or is_aggregate(value.type):
            return
        failed = self.any(mask) if any_bit else self.code.compare("eq", mask, -1)
        self.code.guard(failed, lambda: self.runtime("fail_use", self.site(role), tag))
