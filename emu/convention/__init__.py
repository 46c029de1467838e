"""Check the psABI's calling convention in code that `rvcc --sanitize` has marked."""
