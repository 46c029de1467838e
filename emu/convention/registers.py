"""The psABI's classes of registers, as sets in the form of `Instruction.reads`."""

from typing import Final

from emu.core.decode import FLOAT_NAMES, INTEGER_NAMES

NAMES: Final = (*INTEGER_NAMES, *FLOAT_NAMES)
RA, SP, A0 = map(NAMES.index, ("ra", "sp", "a0"))


def members(registers: int) -> list[int]:
    return [number for number in range(64) if registers >> number & 1]


def _named(*prefixes: str) -> int:
    return sum(1 << number for number, name in enumerate(NAMES) if name.startswith(prefixes))


PRESERVED: Final = _named("s", "fs", "gp", "tp")
"""With sp."""
ARGUMENTS: Final = _named("a", "fa")
TEMPORARIES: Final = (_named("t", "ft") | ARGUMENTS) & ~PRESERVED
"""With the arguments."""
RESULTS: Final = _named("a0", "a1", "fa0", "fa1")
MAIN_ARGUMENTS: Final = _named("a0", "a1", "a2")
UNCHECKED: Final = 1
"""In a set of registers that were written, x0 stands for all that unchecked code may write."""
