"""From syntax back to text, for `--emit-llvm`."""
