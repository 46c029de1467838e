"""`python -m rvcc`."""

from rvcc.cli.main import console

console()
