"""Peephole rules (LLVM: instcombine), which the builder tries on every pure value.

A rule gets a value whose bounds are set and whose constant operand, if it commutes, is on the
right. It returns a better value or None, and may rely on the bounds of the operands. `uses` is at
best an estimate here: it may guide a choice, but never justify one. A rule holds at both
widths: it asks `build.target` for limits, and `build.const` for a constant that may wrap.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir.nodes import Value
from rvcc.ir.rules import addresses, arithmetic, bit_fields, bitwise, comparisons, floats
from rvcc.ir.rules.registry import RULES

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder

__all__ = ["addresses", "arithmetic", "bit_fields", "bitwise", "comparisons", "floats", "rewrite"]


def rewrite(build: Builder, value: Value) -> Value | None:
    for rule in RULES[value.op.index]:
        better = rule(build, value)
        if better is not None:
            return better
    return None
