"""Register numbers and their roles in the calling convention.

A register is an int: 0 to 31 are x0 to x31, 32 to 63 are f0 to f31, and the rest are virtual.
A virtual register is odd if it holds a float and even otherwise. A set of physical registers is
an int with one bit for each.
"""

from collections.abc import Iterable
from typing import Final

from rvcc.riscv import isa
from rvcc.target.target import Target

ZERO: Final = 0
RA: Final = 1
SP: Final = 2
GP: Final = 3
TP: Final = 4
FRAME_POINTER: Final = 8
A0: Final = 10
A1: Final = 11
FIRST_FLOAT: Final = 32
FA0: Final = 42
FIRST_VIRTUAL: Final = 64

# These two are never allocated. Any step after allocation may use them between two neighbouring
# instructions: for far jumps and calls, large frame offsets and cycles of moves.
SCRATCH: Final = 6
FLOAT_SCRATCH: Final = 63

_NAMES: Final = (
    "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 "
    "s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6 "
    "ft0 ft1 ft2 ft3 ft4 ft5 ft6 ft7 fs0 fs1 fa0 fa1 fa2 fa3 fa4 fa5 fa6 fa7 "
    "fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11 ft8 ft9 ft10 ft11"
)
NAMES: Final = _NAMES.split()

# Every spelling that an assembler accepts.
BY_NAME: Final = {
    **{name: number for number, name in enumerate(NAMES)},
    **{f"x{number}": number for number in range(32)},
    **{f"f{number}": FIRST_FLOAT + number for number in range(32)},
    "fp": FRAME_POINTER,
}


def set_of(registers: Iterable[int]) -> int:
    mask = 0
    for register in registers:
        mask |= 1 << register
    return mask


def members(mask: int) -> list[int]:
    registers: list[int] = []
    while mask:
        registers.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return registers


def is_float(register: int) -> bool:
    return register & 1 == 1 if register >= FIRST_VIRTUAL else register >= FIRST_FLOAT


def name_of(register: int) -> str:
    return NAMES[register] if register < FIRST_VIRTUAL else f"v{register}"


# Each list is in order of preference: those that compressed instructions can name come first.
TEMPORARIES: Final = [15, 14, 13, 12, 11, 10, 16, 17, 5, 7, 28, 29, 30, 31]
SAVED: Final = [8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27]
FLOAT_TEMPORARIES: Final = [47, 46, 45, 44, 43, 42, 48, 49, *range(32, 40), 60, 61, 62]
FLOAT_SAVED: Final = [FIRST_FLOAT + register for register in SAVED]

FRAME: Final = 1 << SP  # In a set of saved registers, that the frame exists.
CALLER_SAVED: Final = set_of([RA, SCRATCH, FLOAT_SCRATCH, *TEMPORARIES, *FLOAT_TEMPORARIES])
"""Under every ABI."""


class RegisterFile:
    """How one target moves its whole registers, and which of them a call preserves."""

    def __init__(self, target: Target) -> None:
        self.word = target.word
        self.float_size = target.flen // 8
        self.widest = max(self.word, self.float_size)  # The size of a spill slot and a literal.
        self.load = isa.LD if self.word == 8 else isa.LW
        self.store = isa.SD if self.word == 8 else isa.SW
        self.float_load = isa.FLD if self.float_size == 8 else isa.FLW
        self.float_store = isa.FSD if self.float_size == 8 else isa.FSW
        self.float_move = isa.FSGNJ_D if self.float_size == 8 else isa.FSGNJ_S
        # An ABI that passes no floats in their registers preserves none of those either.
        self.float_saved = FLOAT_SAVED if target.abi_flen else []
        self.float_temporaries = FLOAT_TEMPORARIES + ([] if target.abi_flen else FLOAT_SAVED)
        self.caller_saved = CALLER_SAVED | set_of(self.float_temporaries)
        self.preserved = set_of([RA, *SAVED, *self.float_saved])  # To be saved before it is set.

    def load_of(self, register: int) -> isa.Opcode:
        return self.load if register < FIRST_FLOAT else self.float_load

    def store_of(self, register: int) -> isa.Opcode:
        return self.store if register < FIRST_FLOAT else self.float_store


_FILES: Final[dict[tuple[int, int, int], RegisterFile]] = {}


def register_file(target: Target) -> RegisterFile:
    key = target.xlen, target.flen, target.abi_flen
    if key not in _FILES:
        _FILES[key] = RegisterFile(target)
    return _FILES[key]
