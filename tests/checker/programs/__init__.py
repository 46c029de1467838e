"""Seeded programs in LLVM's IR, without undefined behaviour, that reach every pass."""

import re
import sys
from pathlib import Path

from .program import Program

sys.path.append(str(Path(__file__).parents[2] / "differential"))
# These become routines that take thousands of instructions.
_SLOW = re.compile(r"frem |fdiv .*fp128|[su](div|rem) .*i\d{3}")


def generate(seed):
    """About one in ten is of `tests/differential`: odd types, floats and irreducible loops."""
    import generator

    if seed % 8 == 7 and not _SLOW.search(text := generator.module([seed])):
        return text
    return Program(seed).text()
