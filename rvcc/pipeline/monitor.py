"""The one way to follow a compilation: for progress, timings, dumps and the explain page."""

from typing import TYPE_CHECKING

from rvcc.diagnostics.errors import Diagnostic, InternalError
from rvcc.support.bug_reports import describe

if TYPE_CHECKING:
    from rvcc.ir.module import Function, Module
    from rvcc.riscv.emit.module import Emitter
    from rvcc.riscv.mir.function import MachineFunction


class Monitor:
    """This one only remembers where the compiler is, and what it has said. Subclasses do more."""

    sees_everything = False
    """Whether all the work must stay in this process, where the hooks are."""

    def __init__(self) -> None:
        self.phase = "reading"
        """How far the whole job has come, in words."""
        self.stage = "start"
        self.function = ""
        self.diagnostics: list[Diagnostic] = []

    def enter(self, stage: str, function: str = "") -> None:
        """A stage or a pass begins, on one function or on the whole program."""
        self.stage = stage
        self.function = function

    def lowered(self, module: "Module") -> None:
        """The whole program has been lowered, and is about to be optimised."""

    def allow(self, name: str, function: "Function | None") -> bool:
        """An optimisation pass is about to run; False skips it."""
        self.enter(name, function.symbol.name if function else "")
        return True

    def changed(self, stage: str, function: "Function") -> None:
        """`function` has just been lowered, or changed by a pass."""

    def changed_machine(self, stage: str, function: "MachineFunction") -> None:
        """`function` has just been selected, or changed by a machine pass."""

    def generated(self, function: "MachineFunction", emitter: "Emitter") -> None:
        """`function` is finished, and `emitter` is about to encode it."""

    def report(self, diagnostics: list[Diagnostic]) -> None:
        """Warnings and notes; errors are raised."""
        self.diagnostics += diagnostics

    def internal_error(self, cause: Exception) -> InternalError:
        where = f" on @{self.function}" if self.function else ""
        return InternalError(f"in `{self.stage}`{where}: {describe(cause)}")
