"""The assembler, in the syntax of GNU as: for files, and for the assembly text inside IR.

text/        statements, macros and expressions
code/        instructions, from the rows of `riscv/isa.py`
directives/  data, sections, symbols and call frame information
layout/      fragments, relaxation, and the object that they make
"""
