"""The order of the passes of -O2."""

from collections.abc import Callable
from typing import Final

from rvcc.analysis.call_graph import CallGraph, needed_symbols, reachable_from
from rvcc.analysis.effects import find_effects
from rvcc.ir.cfg import has_cycle
from rvcc.ir.module import COLD, Function, Module
from rvcc.opt.cleanups import DEAD, MEMORY, RANGES, SIMPLIFY, SLOTS, STORES, THREAD
from rvcc.opt.ipo.global_opt import refine_globals
from rvcc.opt.ipo.inline import Inliner
from rvcc.opt.ipo.partial_inline import split_guards
from rvcc.opt.ipo.propagate_arguments import propagate_arguments
from rvcc.opt.late.demanded_bits import drop_extensions
from rvcc.opt.late.expand_selects import expand_selects, select_for_sums, split_conditions
from rvcc.opt.late.magic_division import reduce_divisions
from rvcc.opt.late.rotations import share_rotations
from rvcc.opt.late.sink import sink
from rvcc.opt.loops.schedule import LOOP_PASSES
from rvcc.opt.passes import Pass, Watch, by_name
from rvcc.opt.scalar.choices import merge_choices
from rvcc.opt.scalar.simplify_cfg import tidy
from rvcc.opt.scalar.split_accesses import split_accesses
from rvcc.opt.scalar.tail_recursion import loop_tail_calls

CHOICES: Final = Pass("choices", merge_choices, [SIMPLIFY])
# A half that is loaded by itself may then prove to be a float.
FIELDS: Final = Pass("fields", split_accesses, [Pass("fields", split_accesses)])
CONDITIONS: Final = Pass("conditions", split_conditions)

# Each function alone, so that its size and effects can be judged.
FIRST: Final = [MEMORY, SLOTS, THREAD, Pass("recursion", loop_tail_calls, [SIMPLIFY])]
# After a function has taken in its callees.
INLINED: Final = [MEMORY, SLOTS, CHOICES, THREAD]
# Each function alone again, now that the effects of all are known.
BEFORE_LOOPS: Final = [MEMORY, FIELDS, CHOICES, CONDITIONS, THREAD, RANGES, STORES]
AFTER_LOOPS: Final = [Pass("divide", reduce_divisions, [SIMPLIFY]), Pass("sums", select_for_sums)]
# Selects have become branches.
FINISH: Final = [
    CONDITIONS,
    Pass("rotations", share_rotations, [DEAD]),
    Pass("extensions", drop_extensions),
    Pass("sink", sink),
    Pass("tidy", tidy),
]
PROGRAM_PASSES: Final[dict[str, Callable[[Module], list[Function]]]] = {
    "guards": split_guards,
    "arguments": propagate_arguments,
    "globals": refine_globals,
}
FUNCTION_PASSES: Final = by_name(
    [*FIRST, *BEFORE_LOOPS, *LOOP_PASSES, *AFTER_LOOPS, Pass("selects", expand_selects), *FINISH]
)
PASS_NAMES: Final = [*FUNCTION_PASSES, *PROGRAM_PASSES, "inline"]
# Released names of passes that are gone. `--print-after` still takes them.
RETIRED_NAMES: Final = ["noalias"]


def optimise(module: Module, watch: Watch) -> None:
    prepare(module, watch)
    for function in module.functions():
        function.tables = module.symbols
        finish(function, watch)
    _drop_unreachable(module)


def prepare(module: Module, watch: Watch) -> None:
    """The passes that need the whole program. Each function must then be given to `finish`."""
    _drop_unreachable(module)
    for function in module.functions():
        watch.run(FIRST, function)
    _across_program("guards", [SIMPLIFY], module, watch)
    _inline(INLINED, module, watch)
    _survey(module)
    _across_program("globals", [SLOTS], module, watch)
    _across_program("arguments", [], module, watch)
    _survey(module)
    _mark_leftovers(module)


def finish(function: Function, watch: Watch) -> None:
    """The remaining passes. They change nothing outside the function, so workers may share them."""
    watch.run(BEFORE_LOOPS, function)
    if has_cycle(function):
        watch.run(LOOP_PASSES, function)
    watch.run(AFTER_LOOPS, function)
    if expand_selects(function):
        watch.report("selects", function)
    watch.run(FINISH, function)


def run_alone(name: str, module: Module, watch: Watch) -> None:
    """Run one pass, without those that clear up after it: for the file tests."""
    _survey(module)
    if name == "inline":
        _inline([], module, watch)
    elif name in PROGRAM_PASSES:
        _across_program(name, [], module, watch)
    else:
        for function in module.functions():
            function.tables = module.symbols
            watch.run([Pass(name, FUNCTION_PASSES[name].run)], function)


def _inline(then: list[Pass], module: Module, watch: Watch) -> None:
    inliner = Inliner(_survey(module))
    inline = [Pass("inline", inliner.inline_into, then)]
    for function in inliner.order:
        watch.run(inline, function)


def _across_program(name: str, then: list[Pass], module: Module, watch: Watch) -> None:
    if watch.allow(name, None):
        for function in PROGRAM_PASSES[name](module):
            watch.report(name, function)
            watch.run(then, function)


def _survey(module: Module) -> CallGraph:
    _drop_unreachable(module)
    graph = CallGraph(module)
    find_effects(module, graph)
    return graph


def _mark_leftovers(module: Module) -> None:
    """What `main` does not reach is most often the visible copy of something that was inlined."""
    mains = [each.symbol for each in module.functions() if each.symbol.name == "main"]
    if mains:
        reached = reachable_from(mains, module)
        for function in module.functions():
            if function.symbol not in reached:
                function.symbol.traits |= COLD


def _drop_unreachable(module: Module) -> None:
    reached = needed_symbols(module)
    module.symbols = [symbol for symbol in module.symbols if symbol in reached]
