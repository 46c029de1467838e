"""The recursive descent. Types are checked as each instruction is read; `flow` checks the rest.

Each file builds on those before it:

    types  attributes  numbers  operations  constants  frame  memory  control  calls  body  entities
"""
