"""Rewrite late uses of a counter's old value to use its new one (LLVM: loop-reduce, post-inc uses).

A use of an induction variable after its increment keeps both values live, which costs a move in
every iteration. An address subtracts the stride from its offset instead, and an unlikely use
outside the loop recomputes the old value.

Legal because: an increment that dominates a use has run since its phi last did, so subtracting the
stride gives that phi; a 32-bit increment is undone only for a phi that is sign-extended.
Needs: virtual registers, no critical edge, and the dominators of the IR. Cost: linear.
"""

from rvcc.ir import nodes, ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.nodes import Value
from rvcc.riscv import isa
from rvcc.riscv.mir.function import MachineFunction, is_access, operands_of, replace_operand
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.select.selector import register_of
from rvcc.target.target import REACH, fits_immediate


def recover_counters(function: MachineFunction) -> bool:
    steps = _find_steps(function)
    if not steps:
        return False
    changed = False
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
                    changed |= _rewrite_use(function, instruction, old, step, block, code)
            code.append(instruction)
        block.code = code
    return changed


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
            is_narrow = step.op is ops.ADD32 and is_int32(phi)
            if (is_narrow or step.op is ops.ADD or step.op is ops.PTRADD) and step.args[0] is phi:
                stride = step.args[1]
                if stride.op is ops.CONST and abs(stride.imm) < REACH and step.block.loop is loop:
                    steps[register_of(phi)] = step
    return steps


def _comes_after(step: Value, block: Block, place: nodes.Block) -> bool:
    return step.block.dominates(place) and block.source is not step.block


def _rewrite_use(
    function: MachineFunction,
    reader: Instruction,
    old: int,
    step: Value,
    block: Block,
    code: list[Instruction],
) -> bool:
    stride, loop = step.args[1].imm, step.block.loop
    is_outside = loop is not None and not block.is_in(loop) and not isinstance(reader, Call)
    is_base = (is_access(reader) or reader.op is isa.ADDI) and reader.rs1 == old != reader.rs2
    if is_base and step.op is not ops.ADD32 and fits_immediate(reader.imm - stride):
        reader.rs1 = register_of(step)
        reader.imm -= stride
        return True
    unlikely = function.source.tuning.unlikely_edge
    if is_outside and block.frequency < unlikely * step.block.frequency:
        recovered = function.new_register(False)
        op = isa.ADDIW if step.op is ops.ADD32 else isa.ADDI
        code.append(Instruction(op, recovered, register_of(step), 0, -stride, reader.origin))
        replace_operand(reader, old, recovered)
        return True
    return False
