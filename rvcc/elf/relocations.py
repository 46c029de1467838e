"""The relocations of the RISC-V psABI, and the instruction fields that they fill."""

from typing import Final

NONE: Final = 0  # Changes nothing, but keeps its target in the link.
WORD: Final = 1
DOUBLEWORD: Final = 2
THREAD_WORD: Final = 8
THREAD_DOUBLEWORD: Final = 9
BRANCH: Final = 16
JAL: Final = 17
CALL: Final = 18
CALL_PLT: Final = 19
GOT_HI20: Final = 20
TLS_GOT_HI20: Final = 21
TLS_GD_HI20: Final = 22  # Only for other linkers: its code calls into the C library.
PCREL_HI20: Final = 23
PCREL_LO12_I: Final = 24  # These two point at their auipc, by the key HERE and its offset.
PCREL_LO12_S: Final = 25
HI20: Final = 26
LO12_I: Final = 27
LO12_S: Final = 28
TPREL_HI20: Final = 29
TPREL_LO12_I: Final = 30
TPREL_LO12_S: Final = 31
TPREL_ADD: Final = 32
ADD8: Final = 33
ADD16: Final = 34
ADD32: Final = 35
ADD64: Final = 36
SUB8: Final = 37
SUB16: Final = 38
SUB32: Final = 39
SUB64: Final = 40
GOT32_PCREL: Final = 41
ALIGN: Final = 43
RVC_BRANCH: Final = 44
RVC_JUMP: Final = 45
RELAX: Final = 51
SUB6: Final = 52
SET6: Final = 53
SET8: Final = 54
SET16: Final = 55
SET32: Final = 56
PCREL32: Final = 57
PLT32: Final = 59
SET_ULEB128: Final = 60
SUB_ULEB128: Final = 61

# By the size of the field in bytes. A field that starts as zero is set by adding to it.
ABSOLUTE: Final = {1: ADD8, 2: ADD16, 4: WORD, 8: DOUBLEWORD}
ADD: Final = {1: ADD8, 2: ADD16, 4: ADD32, 8: ADD64}
SUBTRACT: Final = {1: SUB8, 2: SUB16, 4: SUB32, 8: SUB64}

# How many bytes each known kind changes (at least, for ULEB128).
WIDTHS: Final = {
    kind: width
    for width, kinds in {
        1: [ADD8, SUB8, SET8, SUB6, SET6, SET_ULEB128, SUB_ULEB128],
        2: [ADD16, SUB16, SET16, RVC_BRANCH, RVC_JUMP],
        4: [
            WORD, THREAD_WORD, ADD32, SUB32, SET32, PCREL32, PLT32, GOT32_PCREL, BRANCH, JAL,
            GOT_HI20, TLS_GOT_HI20, PCREL_HI20, PCREL_LO12_I, PCREL_LO12_S, HI20, LO12_I, LO12_S,
            TPREL_HI20, TPREL_LO12_I, TPREL_LO12_S,
        ],
        8: [DOUBLEWORD, THREAD_DOUBLEWORD, ADD64, SUB64, CALL, CALL_PLT],
    }.items()
    for kind in kinds
}  # fmt: skip

UPPER_PC_RELATIVE: Final = frozenset([PCREL_HI20, GOT_HI20, TLS_GOT_HI20])
LOWER_PC_RELATIVE: Final = frozenset([PCREL_LO12_I, PCREL_LO12_S])
PC_RELATIVE: Final = UPPER_PC_RELATIVE | frozenset(
    [BRANCH, JAL, CALL, CALL_PLT, RVC_BRANCH, RVC_JUMP, PCREL32, PLT32, GOT32_PCREL]
)
THREAD_RELATIVE: Final = frozenset([TPREL_HI20, TPREL_LO12_I, TPREL_LO12_S, TLS_GOT_HI20])
THROUGH_TABLE: Final = frozenset([GOT_HI20, TLS_GOT_HI20, GOT32_PCREL])

THREAD_BIAS: Final = 0x800
"""How far into the block of thread-locals THREAD_WORD and THREAD_DOUBLEWORD count from."""

# How far each kind of jump goes, either way.
SHORT_BRANCH_REACH: Final = 1 << 8
SHORT_JUMP_REACH: Final = 1 << 11
BRANCH_REACH: Final = 1 << 12
JUMP_REACH: Final = 1 << 20
PAIR_REACH: Final = 1 << 31

_UPPER: Final = UPPER_PC_RELATIVE | frozenset([HI20, TPREL_HI20])
WHOLE_WORD: Final = _UPPER | frozenset([CALL, CALL_PLT, WORD, PCREL32, PLT32, GOT32_PCREL])
"""These have 32 bits. On RV32 addresses wrap around at that, so they reach everywhere."""
_LOWER_I: Final = frozenset([LO12_I, PCREL_LO12_I, TPREL_LO12_I])
_LOWER_S: Final = frozenset([LO12_S, PCREL_LO12_S, TPREL_LO12_S])


def reaches(distance: int, reach: int) -> bool:
    return -reach <= distance < reach


def i_field(value: int) -> int:
    return (value & 0xFFF) << 20


def s_field(value: int) -> int:
    return (value & 0xFE0) << 20 | (value & 0x1F) << 7


def upper_field(value: int) -> int:
    """What a lui or auipc adds, so that the signed low 12 bits of `value` complete it."""
    return value + 0x800 & 0xFFFF_F000


def lower_part(value: int) -> int:
    return (value + 0x800 & 0xFFF) - 0x800


def branch_field(distance: int) -> int:
    high = (distance & 0x1000) << 19 | (distance & 0x7E0) << 20
    return high | (distance & 0x1E) << 7 | (distance & 0x800) >> 4


def jump_field(distance: int) -> int:
    high = (distance & 0x10_0000) << 11 | (distance & 0x7FE) << 20
    return high | (distance & 0x800) << 9 | distance & 0xF_F000


def short_branch_field(distance: int) -> int:
    high = (distance & 0x100) << 4 | (distance & 0x18) << 7
    return high | (distance & 0xC0) >> 1 | (distance & 6) << 2 | (distance & 0x20) >> 3


def short_jump_field(distance: int) -> int:
    high = (distance & 0xB40) << 1 | (distance & 0x10) << 7 | (distance & 0x400) >> 2
    return high | (distance & 0x80) >> 1 | (distance & 0xE) << 2 | (distance & 0x20) >> 3


def patch(data: bytearray, offset: int, kind: int, value: int) -> bool:
    """Put `value`, already relative if its kind is, into a field. False if it does not fit."""
    if kind in (SET_ULEB128, SUB_ULEB128):
        return _patch_uleb128(data, offset, kind, value)
    width = WIDTHS[kind]
    old = int.from_bytes(data[offset : offset + width], "little")
    fits = True
    if kind == JAL:
        new, fits = old & 0xFFF | jump_field(value), _lands(value, JUMP_REACH)
    elif kind in _UPPER:
        new, fits = old & 0xFFF | upper_field(value), reaches(value + 0x800, PAIR_REACH)
    elif kind in _LOWER_I:
        new = old & 0xF_FFFF | i_field(value)
    elif kind in _LOWER_S:
        new = old & 0x1FF_F07F | s_field(value)
    elif kind in (CALL, CALL_PLT):
        new = old & 0xF_FFFF_0000_0FFF | upper_field(value) | i_field(value) << 32
        fits = reaches(value + 0x800, PAIR_REACH)
    elif kind == BRANCH:
        new, fits = old & 0x1FF_F07F | branch_field(value), _lands(value, BRANCH_REACH)
    elif kind == RVC_BRANCH:
        new, fits = old & 0xE383 | short_branch_field(value), _lands(value, SHORT_BRANCH_REACH)
    elif kind == RVC_JUMP:
        new, fits = old & 0xE003 | short_jump_field(value), _lands(value, SHORT_JUMP_REACH)
    elif ADD8 <= kind <= ADD64:
        new = old + value
    elif SUB8 <= kind <= SUB64:
        new = old - value
    elif kind in (SET6, SUB6):
        new = old & 0xC0 | (value if kind == SET6 else old - value) & 0x3F
    elif kind == WORD:
        new, fits = value, -(1 << 31) <= value < 1 << 32
    else:
        new, fits = value, kind not in PC_RELATIVE or reaches(value, PAIR_REACH)
    data[offset : offset + width] = (new & (1 << 8 * width) - 1).to_bytes(width, "little")
    return fits


def _lands(distance: int, reach: int) -> bool:
    return distance & 1 == 0 and reaches(distance, reach)


def _patch_uleb128(data: bytearray, offset: int, kind: int, value: int) -> bool:
    """The field keeps the length that the assembler gave it, and wraps as other sums do."""
    old = 0
    for length in range(min(10, len(data) - offset)):
        old |= (data[offset + length] & 0x7F) << 7 * length
        if data[offset + length] < 0x80:
            new = value if kind == SET_ULEB128 else old - value
            for index in range(length + 1):
                data[offset + index] = data[offset + index] & 0x80 | new >> 7 * index & 0x7F
            return True
    return False
