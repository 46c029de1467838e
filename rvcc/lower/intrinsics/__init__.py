"""The `llvm.*` functions. `dispatch.lower_intrinsic` is the way in."""
