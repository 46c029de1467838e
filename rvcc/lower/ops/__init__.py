"""The lowering of each LLVM instruction but calls."""
