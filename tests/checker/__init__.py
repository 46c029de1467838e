"""Finds the pass that miscompiles a program, or that believes something false about it.

`interpreter` runs rvcc's IR and checks every claim in it, `watch` does so after each pass, and
`programs` writes programs that reach the passes. `python -m tests.checker --help` says how to run.
"""
