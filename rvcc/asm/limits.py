"""Bounds on what a short text can ask for. Past one, it is refused at once."""

from typing import Final

MAX_DEPTH: Final = 100  # of macros, repeats and included files together; and of parentheses

# What all expansions together may add to a text: this, and EXPANSION_FACTOR times its own size.
MAX_EXPANDED_STATEMENTS: Final = 1 << 20
MAX_EXPANDED_CHARACTERS: Final = 1 << 24
EXPANSION_FACTOR: Final = 32

MAX_STORED: Final = 1 << 28  # bytes of code and data, besides long runs of zeros
MAX_SECTION: Final = (1 << 31) - 1  # with them
MAX_ALIGNMENT_BITS: Final = 20
MAX_ERRORS: Final = 20
