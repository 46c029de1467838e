"""How likely a branch is, from `!prof` or from `llvm.expect`."""

from typing import Final

from rvcc.llvm.model import syntax
from rvcc.llvm.model.syntax import Statement

_EXPECTED: Final = 999


def chance_of(statement: Statement) -> int:
    """The probability that a `br` or `select` condition holds, in thousandths; 0 if unknown."""
    weights = statement.numbers
    if len(weights) == 2 and weights[0] + weights[1] > 0:
        return min(max(1000 * weights[0] // (weights[0] + weights[1]), 1), _EXPECTED)
    condition = statement.operands[0]
    if not isinstance(condition, Statement):
        return 0
    if condition.op != "icmp":
        expected = _expected_value(condition)
        return 0 if expected < 0 else _chance(expected != 0)
    x, y = condition.operands[0], condition.operands[1]
    expected = _expected_value(x)
    if expected < 0 or not isinstance(y, syntax.Integer) or condition.keyword not in ("eq", "ne"):
        return 0
    return _chance((expected == y.value) == (condition.keyword == "eq"))


def _chance(holds: bool) -> int:
    return _EXPECTED if holds else 1000 - _EXPECTED


def _expected_value(value: syntax.Value) -> int:
    """The value that `llvm.expect` predicts for a condition, or -1."""
    if isinstance(value, Statement) and value.op == "call":
        callee, last = value.operands[0], value.operands[-1]
        if isinstance(callee, syntax.Function) and callee.intrinsic == "expect":
            return last.value if isinstance(last, syntax.Integer) else -1
    return -1
