"""What code generation knows about the whole program.

Legal because: a callee's clobbers (interprocedural register allocation) are noted only from the
definition that will run, once it is allocated, so recursion assumes them all. They include its own
calls, and the scratch registers for veneers and far jumps. A block that never returns is left out,
since `longjmp` and unwinding restore only what the psABI preserves.
"""

from typing import Final

from rvcc.ir.module import Symbol
from rvcc.riscv.isa import ASSEMBLY
from rvcc.riscv.mir.function import MachineFunction, leaves_function
from rvcc.riscv.mir.machine import Call, Window
from rvcc.riscv.registers import FLOAT_SCRATCH, RA, SCRATCH, set_of

_ALWAYS_CLOBBERED: Final = set_of([RA, SCRATCH, FLOAT_SCRATCH])


class CodegenContext:
    """With `own_link` every address is below 2 GiB; without it, code is position-independent."""

    __slots__ = ("clobbers", "optimise", "own_link", "pooled", "verifies", "window")

    def __init__(self, optimise: bool, own_link: bool, verifies: bool) -> None:
        self.verifies = verifies
        self.optimise = optimise
        self.own_link = own_link
        self.window = Window()
        # The names of the window's literals, by their symbol and number.
        self.pooled: dict[tuple[str, int], str] = {}
        # The registers that a call destroys, for the functions that are known to spare some.
        self.clobbers: dict[Symbol, int] = {}

    def note_clobbers(self, function: MachineFunction) -> None:
        """Learn from a function whose registers are allocated."""
        symbol = function.source.symbol
        if not symbol.is_analysable():
            return
        written = 0
        for block in function.blocks:
            if not block.succs and not leaves_function(block):
                continue
            for instruction in block.code:
                if instruction.op is ASSEMBLY:
                    return
                if isinstance(instruction, Call):
                    written |= instruction.clobbers | instruction.reads
                else:
                    written |= 1 << instruction.rd
        self.clobbers[symbol] = (written | _ALWAYS_CLOBBERED) & function.registers.caller_saved
