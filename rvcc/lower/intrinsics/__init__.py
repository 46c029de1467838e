"""The `llvm.*` functions. `dispatch.lower_intrinsic` is the entry point."""
