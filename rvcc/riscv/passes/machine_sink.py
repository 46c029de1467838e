"""Machine code sinking (LLVM: machine-sink).

A result that only one unlikely edge reads, such as a loop's exit, is computed on that edge. The
IR's `sink` cannot do this, since the IR has no blocks on its edges.

Legal because: a sunk instruction is pure, and its one use is on the edge.
Needs: virtual registers, and no critical edge. Cost: linear.
"""

from rvcc.riscv.mir.function import Copy, MachineFunction, is_movable, operands_of
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import FIRST_VIRTUAL


def sink_to_edges(function: MachineFunction) -> bool:
    unlikely = function.source.tuning.unlikely_edge
    edges = [
        block
        for block in function.blocks
        if block.source is None  # It begins no IR block, as when it splits an edge.
        and block.code
        and len(block.preds) == 1
        and block.frequency <= unlikely * block.preds[0].frequency
    ]
    if not edges:
        return False
    reads = [0] * function.register_limit
    for block in function.blocks:
        for instruction in block.code:
            for operand in operands_of(instruction):
                if operand >= FIRST_VIRTUAL:
                    reads[operand] += 1
    changed = False
    for edge in edges:
        copy, pred = edge.code[0], edge.preds[0]
        if not isinstance(copy, Copy) or len(pred.succs) != 2:
            continue
        wanted = {each for each in copy.sources if each >= FIRST_VIRTUAL and reads[each] == 1}
        kept: list[Instruction] = []
        sunk: list[Instruction] = []
        for instruction in reversed(pred.code):
            if instruction.rd in wanted and is_movable(instruction):
                sunk.append(instruction)
                wanted.update(
                    [
                        each
                        for each in operands_of(instruction)
                        if each >= FIRST_VIRTUAL and reads[each] == 1
                    ]
                )
            else:
                kept.append(instruction)
        pred.code, edge.code = kept[::-1], sunk[::-1] + edge.code
        changed |= bool(sunk)
    return changed
