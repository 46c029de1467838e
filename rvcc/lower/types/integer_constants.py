"""Integer constants of any width, in their legal form."""

from rvcc.ir.copies import Place
from rvcc.ir.nodes import const
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import words
from rvcc.lower.types.legal_types import Parts


def integer_constant(cx: Context, bits: int, number: int) -> Parts:
    number &= (1 << bits) - 1
    xlen, word = cx.target.xlen, cx.target.word
    if bits <= xlen:
        return [words.constant(bits, number)]
    if bits <= 2 * xlen:
        return [cx.build.const(number), cx.build.const(number >> xlen)]
    size = (bits + xlen - 1) // xlen * word
    content = number.to_bytes(size, "little")
    limbs = [
        int.from_bytes(content[at : at + word], "little", signed=True)
        for at in range(0, size, word)
    ]
    background = -1 if limbs.count(-1) > limbs.count(0) else 0
    box = cx.new_limbs(bits)
    memory.fill(cx, Place(box), const(background & 0xFF), const(size))
    for index, limb in enumerate(limbs):
        if limb != background:
            words.store(cx.build, box, const(limb), word * index)
    return [box]
