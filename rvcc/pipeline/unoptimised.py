"""The rows of the pass table that -O0 runs. They stand apart so that it loads no optimiser."""

from collections.abc import Callable
from typing import Final

from rvcc.pipeline.manager import MachinePass, Pass
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.passes.insert_branches import insert_branches
from rvcc.riscv.passes.stack_frame import build_frame
from rvcc.riscv.regalloc.local import allocate_locally


def checked(allocate: Callable[[MachineFunction], None]) -> Callable[[MachineFunction], bool]:
    """A register allocator as a pass. When verifying, the symbolic checker judges its work."""

    def run(function: MachineFunction) -> bool:
        if function.context.verifies:
            from rvcc.riscv.regalloc.check import Checker

            checker = Checker(function)
            allocate(function)
            checker.check()
        else:
            allocate(function)
        return True

    return run


# These two make a function of the next kind, so the driver and `Backend` call them directly.
LOWER: Final = Pass("lower", "Turns LLVM IR into rvcc's SSA form, which has three types.", True)
ISEL: Final = Pass("isel", "Selects RISC-V instructions, on virtual registers.", True)

FAST_REGALLOC: Final = MachinePass(
    "fast-regalloc",
    checked(allocate_locally),
    "Assigns registers one block at a time, at -O0.",
    required=True,
)
FRAME: Final = MachinePass(
    "frame",
    build_frame,
    "Lays out the stack frame and saves registers, at -O2 only on the paths that need it.",
    required=True,
)
BRANCHES: Final = MachinePass(
    "branches",
    insert_branches,
    "Writes the branches and jumps that the order of the blocks calls for.",
    required=True,
)

UNOPTIMISED: Final = [FAST_REGALLOC, FRAME, BRANCHES]
