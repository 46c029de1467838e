"""rvcc compiles LLVM IR to RV64GC executables, and runs them in an emulator."""

__version__ = "0.1.0"
