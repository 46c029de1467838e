"""Take `lr` and `sc` out of an executable. musl cannot be built without them, and a target may
lack them.
"""

import re
from struct import pack_into, unpack_from
from typing import Final

from rvcc.elf.format import CLASSES
from rvcc.support.bits import sign_extend

_LOAD, _EXECUTE = 1, 1
_LR, _SC, _ATOMIC_MASK = 0x1000_202F, 0x1800_202F, 0xF800_607F  # Of either size.
_BNEZ, _BNEZ_MASK, _C_BNEZ, _C_BNEZ_MASK = 0x1063, 0x01F0_707F, 0xE001, 0xE003
# An `sc`, by its first and last bytes.
_MAY_BE_SC: Final = rb"(?s)(?=[\x2f\xaf]..[\x18-\x1f])"


def remove_reservations(executable: bytes, xlen: int) -> bytes:
    """Turn each loop of `lr`, `sc` and `bnez` into a load and a store, as suits a single thread."""
    data, layout = bytearray(executable), CLASSES[xlen]
    header = layout.file_header.unpack_from(data)
    for number in range(header[10]):
        fields = layout.program_header.unpack_from(data, header[5] + number * header[9])
        flags, start, size = [fields[at] for at in ((1, 2, 5) if xlen == 64 else (6, 1, 4))]
        if fields[0] == _LOAD and flags & _EXECUTE:
            for found in re.compile(_MAY_BE_SC).finditer(executable, start, start + size):
                _rewrite_loop(data, found.start())
    return bytes(data)


def _rewrite_loop(data: bytearray, at: int) -> None:
    """If `at` is an `sc` whose failure is followed at once by a branch back to an `lr`."""
    store, branch = unpack_from("<II", data, at)
    if at % 2 or store & _ATOMIC_MASK != _SC:
        return
    result = store >> 7 & 31
    if branch & _BNEZ_MASK == _BNEZ and branch >> 15 & 31 == result:
        distance = _backward_offset(branch, 13, [(8, 4, 1), (25, 6, 5), (7, 1, 11)])
        form, success = "<I", result << 7 | 0x13  # li result, 0
    elif branch & _C_BNEZ_MASK == _C_BNEZ and 8 + (branch >> 7 & 7) == result:
        distance = _backward_offset(branch, 9, [(3, 2, 1), (10, 2, 3), (2, 1, 5), (5, 2, 6)])
        form, success = "<H", result << 7 | 0x4001  # c.li result, 0
    else:
        return
    start = at + 4 + distance
    load = unpack_from("<I", data, start)[0] if start >= 0 else 0
    if load & _ATOMIC_MASK == _LR:
        pack_into("<I", data, start, load & 0x000F_FF80 | 0x03)
        pack_into("<I", data, at, store & 0x01FF_F000 | 0x23)
        pack_into(form, data, at + 4, success)


def _backward_offset(branch: int, bits: int, fields: list[tuple[int, int, int]]) -> int:
    """Each field is its place in the instruction, its length and its place in the offset."""
    offset = sum((branch >> at & (1 << length) - 1) << to for at, length, to in fields)
    return sign_extend(offset | 1 << bits - 1, bits)
