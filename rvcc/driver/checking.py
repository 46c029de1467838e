"""Every error and warning in one file, found without generating code."""

from rvcc.diagnostics.errors import CompileError, Diagnostic, LocatedError
from rvcc.diagnostics.source import Source, locate
from rvcc.driver.guard import guarded
from rvcc.driver.inputs import parse_and_link, read_inputs
from rvcc.driver.options import Options, apply_policy, has_errors
from rvcc.driver.targets import choose_target
from rvcc.llvm.model import syntax
from rvcc.llvm.parse import parser
from rvcc.lower.module import Lowering
from rvcc.pipeline.monitor import Monitor
from rvcc.target.target import Target
from rvcc.target.tuning import SPEED


def check_file(path: str, options: Options) -> list[Diagnostic]:
    monitor = Monitor()
    found: list[Diagnostic] = []
    sources: list[Source] = []
    try:
        with guarded(sources, monitor):
            inputs = read_inputs([path], options.config.llvm_dis)
            inputs.refuse_linker_inputs("there is nothing in it to check")
            sources += inputs.sources
            target = choose_target(inputs, options)
            monitor.enter("assemble")
            found += inputs.assemble(target, options)
            if not has_errors(found):
                found += [each for file in inputs.assembled for each in file.stray_jumps()]
            monitor.enter("parse")
            module = parse_and_link(sources, target.xlen)
            found += parser.check(module)
            if not has_errors(found):
                found += _unsupported(module, target, monitor)
    except CompileError as error:
        found += error.diagnostics
    return apply_policy(found, options.warnings)


def _unsupported(module: syntax.Module, target: Target, monitor: Monitor) -> list[Diagnostic]:
    """What is valid IR but beyond rvcc shows only when it is lowered."""
    monitor.enter("lower")
    lowering = Lowering(module, False, None, target, SPEED)
    found: list[Diagnostic] = []
    for function in lowering.functions:
        monitor.enter("lower", function.name)
        try:
            body = function.body()
            lowering.lower(function, body)
            function.release(body)
        except LocatedError as error:
            found += locate(error, module.sources).diagnostics
    return found
