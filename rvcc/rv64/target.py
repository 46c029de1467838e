"""What code generation knows about the whole program."""

from rvcc.ir.module import Symbol
from rvcc.rv64.machine import Window


class Target:
    """With `own_link` every address is below 2 GiB; without it, code is position-independent."""

    __slots__ = ("clobbers", "optimise", "own_link", "pooled", "table_width", "window")

    def __init__(self, optimise: bool, own_link: bool) -> None:
        self.optimise = optimise
        self.own_link = own_link
        self.table_width = 4 if own_link else 8
        self.window = Window()
        # The names of the window's literals, by their symbol and number.
        self.pooled: dict[tuple[str, int], str] = {}
        # The registers that a call destroys, for the functions that are known to spare some.
        self.clobbers: dict[Symbol, int] = {}
