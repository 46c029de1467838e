"""Runs instruction selection and the machine passes, in the order that `table` gives."""

from rvcc.ir.module import Function, Module
from rvcc.pipeline.manager import FunctionPass, PassManager
from rvcc.pipeline.unoptimised import ISEL, UNOPTIMISED
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.select.function import select


class Backend:
    """Compiles the functions of one module to finished machine code."""

    def __init__(self, module: Module, context: CodegenContext, manager: PassManager) -> None:
        self._context = context
        self._manager = manager
        self._callees_first: list[Function] = []
        self._before_selection: list[FunctionPass] = []
        self._machine_passes = UNOPTIMISED
        if context.optimise:
            from rvcc.analysis.call_graph import CallGraph
            from rvcc.pipeline.table import BEFORE_SELECTION, MACHINE
            from rvcc.riscv.small_data import fill_window

            self._before_selection, self._machine_passes = BEFORE_SELECTION, MACHINE
            self._callees_first = CallGraph(module).callees_first()
            if context.own_link:
                fill_window(self._callees_first, context, module.target)

    def order(self, functions: list[Function]) -> list[Function]:
        """Callees first, so that their callers know which registers they spare."""
        ranks = {function: rank for rank, function in enumerate(self._callees_first)}
        return sorted(functions, key=lambda function: ranks.get(function, 0))

    def forget(self) -> None:
        """Make the next functions' code independent of which ones this process has compiled."""
        self._context.clobbers.clear()

    def compile(self, function: Function) -> MachineFunction:
        manager = self._manager
        manager.run(self._before_selection, function)
        manager.monitor.enter(ISEL.name, function.symbol.name)
        selected = select(function, self._context)
        manager.monitor.changed_machine(ISEL.name, selected)
        manager.run_on_machine(self._machine_passes, selected)
        return selected
