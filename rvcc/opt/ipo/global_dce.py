"""Remove the functions and data that nothing needs (LLVM: globaldce).

Legal because: no symbol that other code can see reaches them.
Changes: the module's symbols. Cost: linear.
"""

from rvcc.analysis.call_graph import needed_symbols
from rvcc.ir.module import Function, Module


def remove_dead_symbols(module: Module) -> list[Function]:
    needed = needed_symbols(module)
    module.symbols = [symbol for symbol in module.symbols if symbol in needed]
    return []
