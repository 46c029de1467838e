"""The bits of an unboxed scalar or vector, as limbs of XLEN bits: what a bitcast keeps."""

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import ZERO, Value, const
from rvcc.ir.ops import INT
from rvcc.llvm.model.types import Type
from rvcc.lower.types import floats, words
from rvcc.lower.types.legal_types import Parts, kind_of, limb_count


def pack(build: Builder, type: Type, parts: Parts) -> Parts:
    """The last limb is zero-extended."""
    target, lane = build.target, type.scalar.bits
    xlen = target.xlen
    limbs = [ZERO] * limb_count(target, type.bits)
    position = 0
    for part in parts:
        for piece in floats.to_limbs(build, part):
            bits = words.unsigned(build, lane, piece)
            width = min(lane - position % lane, xlen)
            index, shift = divmod(position, xlen)
            if shift:
                shifted = build.binary(ops.SHL, bits, const(shift))
                limbs[index] = build.binary(ops.OR, limbs[index], shifted)
            else:
                limbs[index] = bits
            if shift + width > xlen:
                limbs[index + 1] = build.binary(ops.SHR, bits, const(xlen - shift))
            position += width
    return limbs


def unpack(build: Builder, type: Type, limbs: Parts) -> Parts:
    """Bits past the type's own are ignored."""
    target, lane = build.target, type.scalar.bits
    kind, xlen = kind_of(target, type.scalar), target.xlen
    parts: Parts = []
    for start in range(0, type.bits, lane):
        pieces: Parts = []
        for offset in range(0, lane, xlen):
            width = min(lane - offset, xlen)
            bits = _bits_at(build, limbs, start + offset, width)
            if kind == INT:
                bits = words.wrap(build, 32, bits) if lane == 32 else words.mask(build, width, bits)
            pieces.append(bits)
        parts += pieces if kind == INT else [floats.from_limbs(build, kind, pieces)]
    return parts


def _bits_at(build: Builder, limbs: Parts, position: int, width: int) -> Value:
    """A value whose low `width` bits are those at `position`."""
    xlen = build.target.xlen
    index, shift = divmod(position, xlen)
    bits = build.binary(ops.SHR, limbs[index], const(shift)) if shift else limbs[index]
    if shift + width <= xlen:
        return bits
    return build.binary(ops.OR, bits, build.binary(ops.SHL, limbs[index + 1], const(xlen - shift)))
