"""`--sanitize`: rewrite a module so that undefined behaviour stops the program with a report.

Every value gets a shadow of two parts. The *mask* has a one for each bit that is poison or was
never stored. The *tag* says why, by naming the statement to blame; for a sound pointer it names
the global, slot or heap block that the pointer was derived from. Shadows are computed beside the
values, and follow them through memory and calls with the help of runtime/sanitizer/.

An undefined value is reported only where it decides something, because optimised code computes
many that it then ignores. An access is checked against the object in its pointer's tag, so it
cannot pass by landing in a neighbour.
"""

from rvcc.llvm.model.syntax import Module
from rvcc.sanitize.function import instrument_function
from rvcc.sanitize.program import Program


def instrument(module: Module) -> Module:
    """Changes `module`, which must be free of errors, and returns it."""
    functions = module.functions
    program = Program(module)
    for function in functions:
        instrument_function(function, program)
    program.finish()
    return module
