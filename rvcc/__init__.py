"""rvcc compiles LLVM IR to RV64GC executables, and runs them in an emulator.

>>> import rvcc
>>> program = rvcc.compile_text("define i32 @main() { ret i32 7 }")
>>> rvcc.run(program).status
7

The names listed here are the public API. Every submodule is private.
"""

from rvcc.api import check_files, compile_files, compile_text, run
from rvcc.diagnostics.errors import CompileError, Diagnostic, RvccError
from rvcc.driver.options import Options

__version__ = "0.1.0"

__all__ = [
    "CompileError",
    "Diagnostic",
    "Options",
    "RvccError",
    "check_files",
    "compile_files",
    "compile_text",
    "run",
]
