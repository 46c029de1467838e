"""The registers and the addresses that translated code keeps for itself."""

from typing import Final

from emu.core.address_space import USER_END
from emu.core.decode import INTEGER_NAMES

X: Final = "gp"
Y: Final = "tp"
"""Two scratch registers, which hold nothing from one of the program's instructions to the next."""
BUDGET: Final = "s11"
"""Falls by one for each of the program's instructions."""
STOLEN: Final = tuple(map(INTEGER_NAMES.index, (X, Y, BUDGET)))
"""Programs use these least. While the CPU runs, the program's values of them are in `SLOTS`."""

CODE: Final = USER_END - (66 << 20)
COUNTS: Final = USER_END - (34 << 20)
"""How often each block has run."""
SLOTS: Final = USER_END - (1 << 20)
"""A word for each integer register, by its number."""
TABLE_BITS: Final = 15
TABLE: Final = USER_END - (4 << TABLE_BITS)
"""Where an indirect jump goes, by the low bits of its target. Ones in all higher bits lead here."""
