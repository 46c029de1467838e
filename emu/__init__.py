"""Run a static RISC-V Linux executable in a sandbox, and explain how it ended.

    >>> result = emu.run(elf_bytes, stdin=b"3 4", limits=emu.Limits(timeout=2))
    >>> result.status, result.stdout
    (0, b'7\\n')

A fault or a limit is a `Result` like any other. An exception means that the program could not be
run at all, or that the user pressed Ctrl-C. This package knows nothing of the compiler.
"""

from emu.results import BadExecutableError, Cost, EmulatorError, Interrupted, Limits, Result
from emu.runner import run

__all__ = ["BadExecutableError", "Cost", "EmulatorError", "Interrupted", "Limits", "Result", "run"]
