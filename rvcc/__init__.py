"""rvcc compiles LLVM IR to RISC-V executables, and runs them in an emulator.

>>> import rvcc
>>> program = rvcc.compile_text("define i32 @main() { ret i32 7 }")
>>> rvcc.run(program).status
7

The names listed here are the public API. Every submodule is private.
"""

from typing import TYPE_CHECKING

from rvcc.api import check_files, compile_files, compile_text, run
from rvcc.diagnostics.errors import CompileError, Diagnostic, RvccError
from rvcc.driver.options import Options

if TYPE_CHECKING:
    from emu import Limits, Result
else:

    def __getattr__(name):
        """The emulator is slow to load, so its two names are fetched only when asked for."""
        if name not in ("Limits", "Result"):
            raise AttributeError(f"module 'rvcc' has no attribute {name!r}")
        import emu

        return getattr(emu, name)


__version__ = "0.1.0"

__all__ = [
    "CompileError",
    "Diagnostic",
    "Limits",
    "Options",
    "Result",
    "RvccError",
    "check_files",
    "compile_files",
    "compile_text",
    "run",
]
