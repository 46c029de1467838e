"""What a pass is, and the pass manager, which runs passes and tells a `Monitor` of each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Self

from rvcc.ir.module import Function, Module
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv.mir.function import MachineFunction


class Pass:
    """`summary` is one sentence for users. `--bisect` never skips a pass that is `required`."""

    def __init__(self, name: str, summary: str, required: bool) -> None:
        self.name = name
        self.summary = summary
        self.required = required
        self.cleanups: Sequence[FunctionPass] = ()

    def then(self, *cleanups: "FunctionPass") -> Self:
        """This pass, followed by others that run only on a function that it has changed."""
        step = object.__new__(type(self))  # Importing `copy` adds 1% to a small compile.
        vars(step).update(vars(self), cleanups=cleanups)
        return step


class FunctionPass(Pass):
    """`run` says whether it changed the function."""

    def __init__(
        self, name: str, run: Callable[[Function], bool], summary: str, required: bool = False
    ) -> None:
        super().__init__(name, summary, required)
        self.run = run


class ModulePass(Pass):
    """`run` gives the functions that it changed. Each is cleaned up before it gives the next."""

    def __init__(
        self,
        name: str,
        run: Callable[[Module], Iterable[Function]],
        summary: str,
        required: bool = False,
    ) -> None:
        super().__init__(name, summary, required)
        self.run = run


class MachinePass(Pass):
    """`run` says whether it changed the function."""

    def __init__(
        self,
        name: str,
        run: Callable[[MachineFunction], bool],
        summary: str,
        required: bool = False,
    ) -> None:
        super().__init__(name, summary, required)
        self.run = run


def in_order(passes: Iterable[Pass]) -> Iterator[Pass]:
    """Every pass that may run, clean-ups too, as often as it may."""
    for step in passes:
        yield step
        yield from in_order(step.cleanups)


class PassManager:
    """With `verify`, it checks the IR after each change. `as_written` skips optional IR passes."""

    def __init__(
        self,
        monitor: Monitor,
        verify: Callable[[Function], None] | None = None,
        as_written: bool = False,
    ) -> None:
        self.monitor = monitor
        self._verify = verify
        self._as_written = as_written

    def run_on_module(
        self, passes: Iterable[ModulePass | Sequence[FunctionPass]], module: Module
    ) -> None:
        """A sequence of function passes runs on one function after another."""
        for step in passes:
            if not isinstance(step, ModulePass):
                for function in module.functions():
                    self.run(step, function)
            elif step.name not in module.tuning.skipped and self._begins(step, None):
                for function in step.run(module):
                    self._clean_up(step, function)
                    self.monitor.enter(step.name)

    def run(self, passes: Iterable[FunctionPass], function: Function) -> None:
        for step in passes:
            if self._begins(step, function) and step.run(function):
                self._clean_up(step, function)

    def run_on_machine(self, passes: Iterable[MachinePass], function: MachineFunction) -> None:
        for step in passes:
            if self._begins(step, function.source) and step.run(function):
                self.monitor.changed_machine(step.name, function)

    def report(self, stage: str, function: Function) -> None:
        if self._verify is not None:
            self._verify(function)
        self.monitor.changed(stage, function)

    def _begins(self, step: Pass, function: Function | None) -> bool:
        if function is not None and step.name in function.tuning.skipped:
            return False
        if not step.required:
            if self._as_written and not isinstance(step, MachinePass):
                return False
            return self.monitor.allow(step.name, function)
        self.monitor.enter(step.name, function.symbol.name if function else "")
        return True

    def _clean_up(self, step: Pass, function: Function) -> None:
        self.report(step.name, function)
        self.run(step.cleanups, function)
