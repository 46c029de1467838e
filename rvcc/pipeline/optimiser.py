"""Runs the IR passes of -O2, in the order that `table` gives."""

from rvcc.ir.cfg import has_cycle
from rvcc.ir.module import Function, Module
from rvcc.pipeline import table
from rvcc.pipeline.manager import PassManager


def optimise(module: Module, manager: PassManager) -> None:
    optimise_program(module, manager)
    for function in module.functions():
        optimise_function(function, manager)
    manager.run_on_module([table.GLOBAL_DCE], module)


def optimise_program(module: Module, manager: PassManager) -> None:
    """The first half of `optimise`. Each function must then be given to `optimise_function`."""
    manager.run_on_module(table.WHOLE_PROGRAM, module)


def optimise_function(function: Function, manager: PassManager) -> None:
    manager.run(table.BEFORE_LOOPS, function)
    if has_cycle(function):
        manager.run(table.LOOPS, function)
    manager.run(table.AFTER_LOOPS, function)
