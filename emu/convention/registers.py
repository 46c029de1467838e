"""The psABI's classes of registers, as sets in the form of `Instruction.reads`."""

from typing import Final

from emu.core.decode import FLOAT_NAMES, INTEGER_NAMES

NAMES: Final = (*INTEGER_NAMES, *FLOAT_NAMES)
RA, SP, A0 = map(NAMES.index, ("ra", "sp", "a0"))


def members(registers: int) -> list[int]:
    return [number for number in range(64) if registers >> number & 1]


def _named(*prefixes: str) -> int:
    return sum(1 << number for number, name in enumerate(NAMES) if name.startswith(prefixes))


class Convention:
    """With soft float, every floating-point register is a temporary, and none carries a value."""

    def __init__(self, abi_flen: int) -> None:
        self.abi_flen = min(abi_flen, 64)
        """How many bits of an fs register a call preserves."""
        assigned = (1 << (64 if abi_flen else 32)) - 1
        self.preserved = _named("s", "fs", "gp", "tp") & assigned
        """With sp."""
        self.arguments = _named("a", "fa") & assigned
        self.temporaries = _named("t", "a", "f") & ~self.preserved
        """With the arguments."""
        self.results = _named("a0", "a1", "fa0", "fa1") & assigned


MAIN_ARGUMENTS: Final = _named("a0", "a1", "a2")
UNCHECKED: Final = 1
"""In a set of registers that were written, x0 stands for all that unchecked code may write."""
