"""Integer constants of any width, in their legal form."""

from rvcc.ir import ops
from rvcc.ir.nodes import MASK64, const
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import words
from rvcc.lower.types.legal_types import Parts


def integer_constant(cx: Context, bits: int, number: int) -> Parts:
    number &= (1 << bits) - 1
    if bits <= 64:
        return [words.constant(bits, number)]
    if bits <= 128:
        return [const(number), const(number >> 64)]
    size = (bits + 63) // 64 * 8
    content = number.to_bytes(size, "little")
    limbs = [int.from_bytes(content[start : start + 8], "little") for start in range(0, size, 8)]
    background = MASK64 if limbs.count(MASK64) > limbs.count(0) else 0
    box = cx.new_limbs(bits)
    memory.fill(cx, box, const(background & 0xFF), const(size))
    for index, limb in enumerate(limbs):
        if limb != background:
            cx.build.store(ops.STORE64, box, const(limb), 8 * index)
    return [box]
