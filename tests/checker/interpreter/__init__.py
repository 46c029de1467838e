"""An interpreter for `ir.Module` that checks each claim of the IR as it runs.

The IR has no poison, so in a program without undefined behaviour every flag, bound, alias answer
and effect is true of each run. One that is not raises `ViolationError`, whatever the output.
"""

from .endings import OutOfFuelError, UnsupportedError, ViolationError
from .machine import Interpreter, Outcome

__all__ = ["Interpreter", "OutOfFuelError", "Outcome", "UnsupportedError", "ViolationError"]
