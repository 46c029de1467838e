"""--print-after, --time-passes and --bisect: tools for working on the compiler."""

from collections import Counter
from time import process_time

from rvcc.cli.progress import TerminalMonitor
from rvcc.diagnostics.errors import ConfigError
from rvcc.ir.module import Function
from rvcc.ir.printer import function_text
from rvcc.pipeline.table import FORMER_NAMES, PASSES
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.mir.printer import machine_text
from rvcc.support.terminal import say


class Inspector(TerminalMonitor):
    """`limit`, if given, is how many times passes may run; after that each is skipped."""

    sees_everything = True

    def __init__(self, printed: list[str], timed: bool, limit: int | None) -> None:
        super().__init__()
        self.shows_progress = False
        choices = ["all", *PASSES]
        for name in printed:
            if name not in choices and name not in FORMER_NAMES:
                raise ConfigError(f"no pass is called `{name}`", f"choose {', '.join(choices)}")
        self._printed = (
            choices if "all" in printed else [FORMER_NAMES.get(it, it) for it in printed]
        )
        self._timed = timed
        self._limit = limit
        self._requests = 0
        self._last_allowed = "none"
        self._seconds: dict[str, float] = {}
        self._runs: Counter[str] = Counter()
        self._since = process_time()

    def enter(self, stage: str, function: str = "") -> None:
        now = process_time()
        self._seconds[self.stage] = self._seconds.get(self.stage, 0) + now - self._since
        self._runs[self.stage] += 1
        self._since = now
        super().enter(stage, function)

    def allow(self, name: str, function: Function | None) -> bool:
        self._requests += 1
        if self._limit is not None and self._requests > self._limit:
            return False
        self._last_allowed = f"{name} on {function.symbol if function else 'the whole program'}"
        return super().allow(name, function)

    def changed(self, stage: str, function: Function) -> None:
        if stage in self._printed:
            say(f"; after {stage}\n{function_text(function).rstrip()}\n")

    def changed_machine(self, stage: str, function: MachineFunction) -> None:
        if stage in self._printed:
            say(f"; after {stage}\n{machine_text(function)}")

    def close(self) -> None:
        self.enter("end")
        if self._limit is not None:
            ran = min(self._limit, self._requests)
            say(f"bisect: ran {ran} of {self._requests} passes; the last was {self._last_allowed}")
        if self._timed:
            self._print_times()

    def _print_times(self) -> None:
        total = sum(self._seconds.values())
        say(f"{'stage':20} {'runs':>8} {'seconds':>9} {'share':>6}")
        for stage, seconds in sorted(self._seconds.items(), key=lambda item: -item[1]):
            say(f"{stage:20} {self._runs[stage]:8} {seconds:9.3f} {seconds / (total or 1):6.1%}")
        say(f"{'total':20} {'':8} {total:9.3f}")
