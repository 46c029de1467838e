"""The order of the passes of -O2."""

from typing import Final

from rvcc.analysis.calls import reachable_symbols
from rvcc.ir.module import Module
from rvcc.opt.passes import Pass, Watch, by_name
from rvcc.opt.selects import expand_selects
from rvcc.opt.simplify import simplify

SIMPLIFY: Final = Pass("simplify", simplify)
PASS_NAMES: Final = list(by_name([SIMPLIFY]))


def optimise(module: Module, watch: Watch) -> None:
    for function in module.functions():
        watch.run([SIMPLIFY], function)
        expand_selects(function)
    reached = reachable_symbols(module)
    module.symbols = [symbol for symbol in module.symbols if symbol in reached]
