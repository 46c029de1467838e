"""The register allocator of -O2: priority-based, with live range splitting (LLVM: greedy).

Needs: no critical edge, and the `split-blocks` pass.
Cost: linear, since blocks are short and the values live through each are bounded.
"""

from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.regalloc.assign import assign
from rvcc.riscv.regalloc.coalesce import coalesce
from rvcc.riscv.regalloc.constant_hoisting import hoist_constants
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.rewrite import rewrite


def allocate(function: MachineFunction) -> None:
    liveness = Liveness(function, hoist_constants(function))
    coalesce(liveness)
    assign(liveness, False)
    assign(liveness, True)
    rewrite(liveness)
