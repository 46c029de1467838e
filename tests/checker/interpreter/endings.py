"""The ways in which interpreted code stops, other than by returning."""

from rvcc.diagnostics.locations import line_of
from rvcc.ir.printer import function_text


class ViolationError(Exception):
    """A false claim, or undefined behaviour. `values` are the instructions that show it."""

    def __init__(self, problem, *values):
        super().__init__(problem)
        self.values = values
        self.function = None

    def locate(self, function, value):
        """Note where it happened. Of the frames that it leaves, the innermost counts."""
        if self.function is None:
            self.function, self.values = function, self.values or (value,)

    def describe(self):
        """With the instructions as `--print-after` shows them, and their lines in the source."""
        function = self.function
        if function is None:
            return str(self)
        shown = [each for block in function.blocks for each in (block, *block.values())]
        lines = function_text(function).splitlines()[-1 - len(shown) : -1]
        text = dict(zip(shown, lines, strict=True))
        text |= {param: f"  v{number} = param" for number, param in enumerate(function.params)}
        quoted = [f"{text[value]}  ; line {line_of(value.origin)}" for value in self.values]
        return "\n".join([f"in @{function.symbol.name}, {self}", *quoted])


class UnsupportedError(Exception):
    """The program needs what the interpreter lacks, such as inline assembly."""


class OutOfFuelError(Exception):
    """The program has run too many instructions, or nested too many calls."""


class Exit(BaseException):
    """The program ends, with the status that a shell would show."""

    def __init__(self, status):
        self.status = status


class Unwind(BaseException):
    """An exception is in flight."""

    def __init__(self, exception):
        self.exception = exception
