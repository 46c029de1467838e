"""Which target a build is for."""

from rvcc.driver.options import Options
from rvcc.target.names import named_target, width_of
from rvcc.target.target import RV64GC, Target


def choose_target(options: Options) -> Target:
    if options.march:
        return named_target(options.march, options.mabi)
    if options.mabi:
        usual = "rv32im" if options.mabi == "ilp32" else f"rv{width_of(options.mabi)}gc"
        return named_target(usual, options.mabi)
    return RV64GC
