"""Measurements of rvcc against LLVM and GCC; see docs/performance.md."""
