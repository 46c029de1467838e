"""Speculative hoisting over one branch (LLVM: speculative-execution; a step of trace scheduling).

Short blocks leave the core's second slot empty, and then stall on an address. So the first pure
instructions of a likely successor move above the branch, as far as the model of the pipeline says
that the two blocks together then take fewer cycles.

Legal because: the successor has no other predecessor, and an instruction that moves is pure, and
reads only what is set before the branch. Its result is a virtual register that nothing else sets,
so the other path only ignores it.
Needs: virtual registers, each set once but for phis. Cost: linear in blocks of bounded length.
"""

from rvcc.riscv import isa
from rvcc.riscv.mir.function import MachineFunction, is_movable, operands_of, phis_by_operand
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.schedule.timing import Timer, is_barrier


def speculate(function: MachineFunction) -> bool:
    tuning = function.source.tuning
    timer = Timer(function.source.target.costs)
    phis = phis_by_operand(function)
    changed = False
    for block in reversed(function.blocks):
        if len(block.preds) != 1 or block.frequency < tuning.speculation_frequency:
            continue
        fork = block.preds[0]
        if len(fork.succs) == 2 and fork.code[-1].op.field == isa.B_FIELD:
            is_likely = block.frequency >= tuning.speculation_chance * fork.frequency
            if is_likely and block.loop is fork.loop:
                changed = _hoist(fork, block, phis, timer, tuning.speculation_window) or changed
    return changed


def _hoist(fork: Block, block: Block, phis: dict[int, int], timer: Timer, window: int) -> bool:
    tail, head = _plain_run(fork.code[::-1], window)[::-1], _plain_run(block.code, window)
    movable = _movable(head, phis)[: window // 4]
    best, least = 0, 0.0
    for count in range(len(movable) + 1 if movable else 0):
        above = [*tail[:-1], *movable[:count], tail[-1]]
        below = [it for it in head if it not in movable[:count]]
        to_branch, to_end = timer.cycles(above, below)
        cycles = to_branch * fork.frequency + (to_end - to_branch) * block.frequency
        if not count or cycles < least - 0.1 * block.frequency:
            best, least = count, cycles
    if best:
        fork.code[-1:-1] = movable[:best]
        block.code = [it for it in block.code if it not in movable[:best]]
    return best > 0


def _plain_run(code: list[Instruction], window: int) -> list[Instruction]:
    run: list[Instruction] = []
    for instruction in code[:window]:
        if is_barrier(instruction):
            break
        run.append(instruction)
    return run


def _movable(head: list[Instruction], phis: dict[int, int]) -> list[Instruction]:
    """A phi's next value stays, so that it can share the phi's register."""
    movable: list[Instruction] = []
    staying: set[int] = set()
    for instruction in head:
        is_free = is_movable(instruction) and staying.isdisjoint(operands_of(instruction))
        if is_free and instruction.rd not in phis:
            movable.append(instruction)
        elif instruction.rd:
            staying.add(instruction.rd)
    return movable
