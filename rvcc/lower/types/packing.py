"""The bits of an unboxed scalar or vector, as 64-bit limbs: what a bitcast keeps."""

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import ZERO, const
from rvcc.ir.ops import INT
from rvcc.llvm.model.types import Type
from rvcc.lower.types import floats, words
from rvcc.lower.types.legal_types import Parts, kind_of


def _part_widths(type: Type) -> list[int]:
    bits = type.scalar.bits
    return ([bits] if bits <= 64 else [64, bits - 64]) * (type.bits // bits)


def pack(build: Builder, type: Type, parts: Parts) -> Parts:
    """The last limb is zero-extended."""
    limbs = [ZERO] * ((type.bits + 63) // 64)
    position = 0
    for part, width in zip(parts, _part_widths(type), strict=True):
        bits = words.unsigned(build, type.scalar.bits, floats.reinterpret(build, INT, part))
        index, shift = divmod(position, 64)
        if shift:
            shifted = build.binary(ops.SHL, bits, const(shift))
            limbs[index] = build.binary(ops.OR, limbs[index], shifted)
        else:
            limbs[index] = bits
        if shift + width > 64:
            limbs[index + 1] = build.binary(ops.SHR, bits, const(64 - shift))
        position += width
    return limbs


def unpack(build: Builder, type: Type, limbs: Parts) -> Parts:
    """Bits past the type's own are ignored."""
    kind = kind_of(type.scalar)
    parts: Parts = []
    position = 0
    for width in _part_widths(type):
        index, shift = divmod(position, 64)
        bits = build.binary(ops.SHR, limbs[index], const(shift)) if shift else limbs[index]
        if shift + width > 64:
            rest = build.binary(ops.SHL, limbs[index + 1], const(64 - shift))
            bits = build.binary(ops.OR, bits, rest)
        if kind != INT:
            parts.append(floats.reinterpret(build, kind, bits))
        elif type.scalar.bits == 32:
            parts.append(words.wrap(build, 32, bits))
        else:
            parts.append(words.mask(build, width, bits))
        position += width
    return parts
