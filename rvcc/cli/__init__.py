"""The command line: one module for each command, imported only when that command runs."""

COMMANDS = ("run", "debug", "check", "test", "diff", "explain")
"""Without one of these first, the command is `compile`."""
