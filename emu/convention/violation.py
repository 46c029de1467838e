"""A breach of the calling convention, as the checker saw it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from emu.stops import SIGABRT, Fault

Kind: TypeAlias = Literal["not-restored", "misaligned", "unwritten", "clobbered", "stale"]
"""The last three are reads of a temporary: one that no checked code has written, one that the last
call may have changed, and one that an earlier call may have."""


class Violation(Fault):
    """It is at the pc. An address of zero means that there is no such instruction."""

    def __init__(
        self,
        kind: Kind,
        register: int,
        callers: Sequence[int],
        *,
        writer: int = 0,
        call: int = 0,
        values: tuple[int, int] = (0, 0),
        others: Sequence[int] = (),
    ) -> None:
        super().__init__(SIGABRT, "")
        self.kind = kind
        self.register = register
        self.callers = callers
        """The calls in progress, innermost first."""
        self.writer = writer
        """The instruction that changed the register."""
        self.call = call
        self.values = values
        """What it held at the call, and what it holds now."""
        self.others = others
        """More registers that were not restored."""
