"""From an IR function to finished machine code: the order of the stages.

-O0   select, allocate block by block, frame
-O2   find tail calls, select, move work to where it costs least, allocate, drop repeats,
      shrink-wrap the frame, arrange the blocks
"""

import os
from collections.abc import Callable

from rvcc.ir.cfg import count_uses, order_blocks
from rvcc.ir.module import Function, Module
from rvcc.riscv.context import Target
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import Draft
from rvcc.riscv.passes.block_placement import arrange, finish
from rvcc.riscv.passes.stack_frame import Frame, build_frame
from rvcc.riscv.regalloc.local import allocate_locally
from rvcc.riscv.select.function import select


class Backend:
    """Compiles the functions of one module. See `Target` for `own_link`."""

    def __init__(self, module: Module, optimise: bool, own_link: bool) -> None:
        self._target = Target(optimise, own_link)
        self._verify = bool(os.environ.get("RVCC_VERIFY"))
        self._callees_first: list[Function] = []
        self.window = self._target.window
        if optimise:
            from rvcc.analysis.call_graph import CallGraph
            from rvcc.riscv.small_data import fill_window

            self._callees_first = CallGraph(module).callees_first()
            if own_link:
                fill_window(self._callees_first, self._target)

    def order(self, functions: list[Function]) -> list[Function]:
        """Callees first, so that their callers know which registers they spare."""
        ranks = {function: rank for rank, function in enumerate(self._callees_first)}
        return sorted(functions, key=lambda function: ranks.get(function, 0))

    def forget(self) -> None:
        """Make the next functions' code independent of which ones this process has compiled."""
        self._target.clobbers.clear()

    def compile(self, function: Function) -> machine.Function:
        draft, frame = self._optimised(function) if self._target.optimise else self._quick(function)
        finish(draft, self._target.table_width)
        frame.describe(draft.blocks, draft.origin)
        return draft

    def _quick(self, function: Function) -> tuple[Draft, Frame]:
        order_blocks(function)
        draft = select(function, self._target)
        self._allocate(allocate_locally, draft)
        return draft, build_frame(draft, wraps=False)

    def _optimised(self, function: Function) -> tuple[Draft, Frame]:
        from rvcc.analysis.frequency import estimate_frequencies
        from rvcc.riscv.passes.delay_increments import delay_updates
        from rvcc.riscv.passes.machine_sink import move_to_exits
        from rvcc.riscv.passes.redundant_moves import drop_repeats
        from rvcc.riscv.regalloc.allocate import allocate, divide_long_blocks
        from rvcc.riscv.select.tail_calls import mark_tail_calls

        mark_tail_calls(function)
        estimate_frequencies(function)
        count_uses(function)
        draft = select(function, self._target)
        move_to_exits(draft)
        delay_updates(draft)
        divide_long_blocks(draft)
        self._allocate(allocate, draft)
        drop_repeats(draft)
        frame = build_frame(draft, wraps=True)
        self._target.note_clobbers(draft)
        arrange(draft)
        return draft, frame

    def _allocate(self, allocator: Callable[[Draft], None], draft: Draft) -> None:
        if not self._verify:
            allocator(draft)
            return
        from rvcc.riscv.regalloc.check import Checker

        checker = Checker(draft)
        allocator(draft)
        checker.check()
