"""Type legalisation: each LLVM type as legal values, and the arithmetic on it."""
