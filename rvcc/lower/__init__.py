"""Checked LLVM statements to legal SSA, in one walk. Nothing after this sees an LLVM type.

`module.Lowering` is the entry point, and `types.legal_types` says what a value becomes. What most
programs never need (atomics, assembly, general vector code) is imported when it is first met.
"""
