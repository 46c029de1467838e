"""Seeded programs in LLVM's IR, without undefined behaviour, that reach every pass."""

import re
import sys
from pathlib import Path

from .program import Program

sys.path.append(str(Path(__file__).parents[2] / "differential"))
# These become routines that take thousands of instructions.
_SLOW = re.compile(r"frem |fdiv .*fp128|[su](div|rem) .*i\d{3}")


def generate(seed, xlen=64):
    """About one in ten is of `tests/differential`: odd types, floats and irreducible loops.

    A program for 32 bits has a `size_t` of that width, but means the same to a 64-bit `lli`.
    """
    import generator

    if seed % 8 == 7 and not _SLOW.search(text := generator.module([seed])):
        return text if xlen == 64 else re.sub("target datalayout.*", "", text)
    return Program(seed, xlen).text()
