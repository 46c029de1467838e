"""Move work out of a loop and onto the edges that leave it, which the IR has no blocks for.

A result that only one unlikely edge reads is computed on that edge. And where a counter's old value
is read after its step, it is worked out from the new one, so that the loop need not keep both.

Legal because: a sunk instruction is pure, and its one reader is on the edge. A step that dominates
a reader has run since its phi last did, so subtracting the stride gives that phi; a 32-bit step is
undone only for a phi that is sign-extended.
Needs: virtual registers, no critical edge, and the dominators of the IR. Cost: linear.
"""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.nodes import MAX32, MIN32, Value
from rvcc.riscv import isa
from rvcc.riscv.mir.function import Copy, MachineFunction, is_access, is_movable, operands_of
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.registers import FIRST_VIRTUAL
from rvcc.riscv.select.selector import register_of
from rvcc.target.target import fits_immediate

_UNLIKELY: Final = 0.4  # The edge may need a jump once it has code.


def sink_to_edges(function: MachineFunction) -> bool:
    edges = [
        block
        for block in function.blocks
        if block.source is None
        and block.code
        and len(block.preds) == 1
        and block.frequency <= _UNLIKELY * block.preds[0].frequency
    ]
    if not edges:
        return False
    reads = [0] * function.register_limit
    for block in function.blocks:
        for instruction in block.code:
            for operand in operands_of(instruction):
                if operand >= FIRST_VIRTUAL:
                    reads[operand] += 1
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
    return True


def recover_counters(function: MachineFunction) -> bool:
    steps = _find_steps(function)
    if not steps:
        return False
    for block in function.blocks:
        place = (
            block.source
            if block.source is not None or len(block.preds) != 1
            else block.preds[0].source
        )
        if place is None:
            continue
        code: list[Instruction] = []
        for instruction in block.code:
            for old in operands_of(instruction):
                step = steps.get(old)
                if step is not None and _comes_after(step, block, place):
                    _read_through(function, instruction, old, step, block, code)
            code.append(instruction)
        block.code = code
    return True


def _find_steps(function: MachineFunction) -> dict[int, Value]:
    """For the register of each counter, the sum with a constant that is its next value."""
    steps: dict[int, Value] = {}
    for block in function.source.blocks:
        loop = block.loop
        if loop is None or loop.header is not block or len(loop.latches) > 1:
            continue
        edge = block.preds.index(loop.latches[0])
        for phi in block.phis:
            step = phi.args[edge]
            is_narrow = step.op is ops.ADD32 and phi.low >= MIN32 and phi.high <= MAX32
            if (is_narrow or step.op is ops.ADD or step.op is ops.PTRADD) and step.args[0] is phi:
                stride = step.args[1]
                if stride.op is ops.CONST and abs(stride.imm) < 2048 and step.block.loop is loop:
                    steps[register_of(phi)] = step
    return steps


def _comes_after(step: Value, block: Block, place: nodes.Block) -> bool:
    return step.block.dominates(place) and block.source is not step.block


def _read_through(
    function: MachineFunction,
    reader: Instruction,
    old: int,
    step: Value,
    block: Block,
    code: list[Instruction],
) -> None:
    stride, loop = step.args[1].imm, step.block.loop
    is_outside = loop is not None and not block.is_in(loop) and not isinstance(reader, Call)
    is_base = (is_access(reader) or reader.op is isa.ADDI) and reader.rs1 == old != reader.rs2
    if is_base and step.op is not ops.ADD32 and fits_immediate(reader.imm - stride):
        reader.rs1 = register_of(step)
        reader.imm -= stride
    elif is_outside and block.frequency < _UNLIKELY * step.block.frequency:
        recovered = function.new_register(False)
        op = isa.ADDIW if step.op is ops.ADD32 else isa.ADDI
        code.append(Instruction(op, recovered, register_of(step), 0, -stride, reader.origin))
        _replace(reader, old, recovered)


def _replace(reader: Instruction, old: int, new: int) -> None:
    if isinstance(reader, Copy):
        reader.sources = [new if source == old else source for source in reader.sources]
    if reader.rs1 == old:
        reader.rs1 = new
    if reader.rs2 == old:
        reader.rs2 = new
