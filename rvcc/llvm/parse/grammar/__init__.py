"""The recursive descent. Types are checked as each instruction is read; `check` does the rest.

Each file builds on those before it:

    types  attributes  numbers  operations  constants function_scope memory  control  calls  body
    entities
"""
