"""LLVM IR text to checked statements: the only package that knows LLVM 3.2 from LLVM 22.

`syntax` describes the result, and lists the entry points.
"""
