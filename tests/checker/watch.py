"""Compiles a program at -O2, and interprets it on the way. Only this file knows how passes run."""

import rvcc
from rvcc.driver.build import build
from rvcc.driver.inputs import Inputs
from rvcc.pipeline import table
from rvcc.pipeline.manager import FunctionPass, MachinePass
from rvcc.pipeline.monitor import Monitor

from .interpreter import Interpreter, OutOfFuelError, UnsupportedError, ViolationError

# Those that change a function's code, and do not always.
PASSES = sorted(
    name for name, it in table.PASSES.items() if isinstance(it, FunctionPass) or not it.required
)
# These are about half a register, or its spare bits, so on RV32 they find little or nothing to do.
MOSTLY_RV64 = (
    "index-to-pointer",
    "no-wrap-versioning",
    "split-accesses",
    "split-phis",
    "subscripts",
)
FUEL = 3_000_000  # Instructions, for the program as it is lowered.


class MiscompileError(Exception):
    """`stage` is the name of a pass, or `lower`."""

    def __init__(self, stage, problem):
        super().__init__(f"{stage}: {problem}")
        self.stage = stage


class Watcher(Monitor):
    """Runs the program once it is lowered, and again after each pass that changes it.

    A pass may tighten a claim and yet report no change. If `is_thorough`, those are followed by a
    run too, so that the blame cannot fall on a later pass.
    """

    sees_everything = True

    def __init__(self, is_thorough):
        super().__init__()
        self.is_thorough = is_thorough
        self.interpreter = None
        self.expected = None  # The `Outcome` of the lowered program.
        self.fuel = FUEL
        self.effects = None  # As they were in the last run.
        self.unchecked = None  # The last pass, if it has reported no change.
        self.changes = set()  # Passes, with the names of the functions that they changed.
        self.runs = self.instructions = 0

    def lowered(self, module):
        self.interpreter = Interpreter(module)
        self.expected = self._run("lower")
        self.fuel = 10 * self.interpreter.instructions + 1000

    def allow(self, name, function):
        if isinstance(table.PASSES[name], MachinePass):
            return super().allow(name, function)
        self._catch_up()
        self.interpreter.forget(function)
        self.unchecked = name
        return super().allow(name, function)

    def changed(self, stage, function):
        if stage != "lower":
            self.changes.add((stage, function.symbol.name))
            self.interpreter.forget(function)
            self._check(stage)

    def changed_machine(self, stage, function):
        self.changes.add((stage, function.name))

    def enter(self, stage, function=""):
        if stage == "isel":
            self._catch_up()
        super().enter(stage, function)

    def _catch_up(self):
        """`function-attrs` changes no function, and so reports nothing."""
        if self.effects != self._effects():
            self.interpreter.forget()
            self._check("function-attrs")
        elif self.is_thorough and self.unchecked:
            self._check(self.unchecked)

    def _effects(self):
        symbols = self.interpreter.module.symbols
        return [(each.traits, each.escapes, each.reads, each.writes) for each in symbols]

    def _check(self, stage):
        outcome = self._run(stage)
        if outcome != self.expected:
            raise MiscompileError(stage, difference(self.expected, outcome))

    def _run(self, stage):
        self.effects, self.unchecked = self._effects(), None
        try:
            outcome = self.interpreter.run(self.fuel)
        except ViolationError as violation:
            raise MiscompileError(stage, violation.describe()) from None
        except OutOfFuelError:
            if stage == "lower":
                raise UnsupportedError("it runs too long, or calls too deep") from None
            raise MiscompileError(stage, "the program no longer ends") from None
        self.runs += 1
        self.instructions += self.interpreter.instructions
        return outcome


def difference(expected, actual):
    """The first way in which an `Outcome` is not as expected, in words."""
    right, wrong = ([*each.stdout.splitlines(), b"nothing"] for each in (expected, actual))
    for number, (one, other) in enumerate(zip(right, wrong, strict=False), 1):
        if one != other:
            shown = [each[:80].decode(errors="replace") for each in (other, one)]
            return f"line {number} of the output is {shown[0]}, and should be {shown[1]}"
    name = next(it for it in expected._fields if getattr(expected, it) != getattr(actual, it))
    return f"{name} is {getattr(actual, name)}, and should be {getattr(expected, name)}"


def compile_with(monitor, text, march=""):
    """The executable. An internal error or a refusal is a finding too."""
    options = rvcc.Options(level=2, jobs=1, march=march)
    inputs = Inputs(options.config.llvm_dis)
    inputs.add("program.ll", text.encode(errors="surrogateescape"))
    try:
        return build(inputs, "executable", options, monitor)
    except rvcc.RvccError as error:
        if isinstance(error.__cause__, MiscompileError | UnsupportedError):
            raise error.__cause__ from None
        raise MiscompileError(monitor.stage, str(error).splitlines()[0]) from error


def compile_checked(text, march=""):
    """The executable and its `Watcher`; or else a `MiscompileError` with the first guilty stage."""
    try:
        return _compile(text, march, Watcher(is_thorough=False))
    except MiscompileError:
        _compile(text, march, Watcher(is_thorough=True))
        raise


def _compile(text, march, watcher):
    executable = compile_with(watcher, text, march)
    return executable, watcher
