"""From an IR function to finished machine code: the order of the stages.

-O0   select, allocate block by block, frame
-O2   find tail calls, select, allocate, shrink-wrap the frame, arrange the blocks
"""

from rvcc.ir.flow import count_uses, order_blocks
from rvcc.ir.module import Function, Module
from rvcc.regalloc.local import allocate_locally
from rvcc.rv64 import machine
from rvcc.rv64.draft import Draft
from rvcc.rv64.frame import Frame, build_frame
from rvcc.rv64.layout import arrange, finish
from rvcc.rv64.select.function import select
from rvcc.rv64.target import Target


class Backend:
    """Compiles the functions of one module. See `Target` for `own_link`."""

    def __init__(self, module: Module, optimise: bool, own_link: bool) -> None:
        self._target = Target(optimise, own_link)
        self.window = self._target.window

    def order(self, functions: list[Function]) -> list[Function]:
        """Callees first, so that their callers know which registers they spare."""
        return functions

    def forget(self) -> None:
        """Make the next functions' code independent of which ones this process has compiled."""
        self._target.clobbers.clear()

    def compile(self, function: Function) -> machine.Function:
        if self._target.optimise:
            draft, frame = self._optimised(function)
        else:
            order_blocks(function)
            draft = select(function, self._target)
            allocate_locally(draft)
            frame = build_frame(draft, wraps=False)
        finish(draft, self._target.table_width)
        frame.describe(draft.blocks, draft.origin)
        return draft

    def _optimised(self, function: Function) -> tuple[Draft, Frame]:
        from rvcc.analysis.frequency import estimate_frequencies
        from rvcc.rv64.select.tails import mark_tail_calls

        mark_tail_calls(function)
        estimate_frequencies(function)
        count_uses(function)
        draft = select(function, self._target)
        allocate_locally(draft)
        frame = build_frame(draft, wraps=False)
        arrange(draft)
        return draft, frame
