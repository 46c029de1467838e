"""Instruction scheduling, before and after allocation (LLVM: machine-scheduler, postmisched).

An in-order core stalls on the first instruction whose operands are not ready. So independent work,
such as the next iteration of an unrolled loop, is moved between a result and its use. The first
pass watches register pressure. The second also sees spills, saves, moves and rematerialised
constants.

Legal because: see `dependences`. Nothing moves out of its block, or past a call, a copy, an atomic,
a fence or a change of sp, and a branch stays last. The unwind note of a save or a restore moves
with it.
Cost: quadratic in a run, which `tuning.scheduled_run` bounds.
"""

from rvcc.riscv import isa
from rvcc.riscv.mir.function import MachineFunction, phis_by_operand
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.schedule.dependences import GraphBuilder
from rvcc.riscv.schedule.list_scheduler import ListScheduler
from rvcc.riscv.schedule.pressure import Pressure, Usage
from rvcc.riscv.schedule.timing import cost_table, is_barrier


def schedule_virtual(function: MachineFunction) -> bool:
    return _Scheduler(function, Usage(function)).run()


def schedule_physical(function: MachineFunction) -> bool:
    return _Scheduler(function, None).run()


class _Scheduler:
    def __init__(self, function: MachineFunction, usage: Usage | None) -> None:
        self.function = function
        self.usage = usage
        self.tuning = function.source.tuning
        self.costs = function.source.target.costs
        self.phis = {} if usage is None else phis_by_operand(function)
        self.graphs = GraphBuilder(function, cost_table(self.costs))

    def run(self) -> bool:
        changed = False
        for block in self.function.blocks:
            if len(block.code) > 2 and block.frequency >= self.tuning.scheduled_frequency:
                old = block.code
                block.code = self._schedule_block(block)
                changed = changed or block.code != old
        return changed

    def _schedule_block(self, block: Block) -> list[Instruction]:
        code: list[Instruction] = []
        run: list[Instruction] = []
        notes: dict[Instruction, Instruction] = {}
        for instruction in block.code:
            if run and (instruction.op is isa.CFI_OFFSET or instruction.op is isa.CFI_RESTORE):
                notes[run[-1]] = instruction
                continue
            ends_run = is_barrier(instruction)
            if ends_run or len(run) == self.tuning.scheduled_run:
                code += self._schedule_run(block, run)
                run = []
            (code if ends_run else run).append(instruction)
        code += self._schedule_run(block, run)
        if not notes:
            return code
        return [it for each in code for it in (each, notes.get(each)) if it is not None]

    def _schedule_run(self, block: Block, run: list[Instruction]) -> list[Instruction]:
        if len(run) < 3:
            return run
        nodes = self.graphs.build(run, self.phis)
        pressure = None if self.usage is None else Pressure(self.usage, block, nodes)
        order = ListScheduler(nodes, self.costs, pressure).best_order(block.loop is not None)
        return [node.instruction for node in order]
