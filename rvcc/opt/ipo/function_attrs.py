"""Record on each symbol what later passes may assume of it (LLVM: function-attrs, globals-aa).

Legal because: see `analysis.effects`. COLD only guides choices.
Changes: symbols, and no function's code. Cost: linear.
"""

from rvcc.analysis.call_graph import CallGraph, reachable_from
from rvcc.analysis.effects import find_effects
from rvcc.ir.module import COLD, Function, Module
from rvcc.target.tuning import COMPACT, SPEED


def infer_attributes(module: Module) -> list[Function]:
    find_effects(module, CallGraph(module))
    return []


def choose_budgets(module: Module) -> list[Function]:
    """Loops are copied less in a large program, and not at all where `main` does not reach.

    Such a function is most often the visible copy of something that was inlined.
    """
    if sum([function.size() for function in module.functions()]) > module.tuning.cached_size:
        for function in module.functions():
            if function.tuning is SPEED:
                function.tuning = COMPACT
    mains = [each.symbol for each in module.functions() if each.symbol.name == "main"]
    if mains:
        reached = reachable_from(mains, module)
        for function in module.functions():
            if function.symbol not in reached:
                function.symbol.traits |= COLD
    return []
