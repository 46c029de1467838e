"""Seeded programs in LLVM's IR, without undefined behaviour, that reach every pass."""

import sys
from pathlib import Path

from .program import Program

sys.path.append(str(Path(__file__).parents[2] / "differential"))


def generate(seed):
    """One in eight is of `tests/differential`: odd types, floats and irreducible loops."""
    import generator

    return generator.module([seed]) if seed % 8 == 7 else Program(seed).text()
