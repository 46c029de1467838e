"""The registers and the addresses that translated code keeps for itself."""

from typing import Final

from emu.core.decode import INTEGER_NAMES
from emu.width import Width

X: Final = "gp"
Y: Final = "tp"
"""Two scratch registers, which hold nothing from one of the program's instructions to the next."""
BUDGET: Final = "s11"
"""Falls by one for each of the program's instructions."""
STOLEN: Final = tuple(map(INTEGER_NAMES.index, (X, Y, BUDGET)))
"""Programs use these least. While the CPU runs, the program's values of them are in slots."""

SLOT: Final = 8
"""The bytes from one register's slot to the next, at either width."""
TABLE_BITS: Final = 15


class Layout:
    """The addresses, which are the last of the address space."""

    def __init__(self, width: Width) -> None:
        self.end = end = width.user_end
        self.code = end - (68 << 20)
        self.counts = end - (34 << 20)
        """How often each block has run."""
        self.slots = end - (1 << 20)
        """A word for each integer register, by its number."""
        self.table = end - (width.word // 2 << TABLE_BITS)
        """Where an indirect jump goes, by the low bits of its target."""
