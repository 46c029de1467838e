"""Labels, and the values of expressions, which may have to wait for labels that come later."""

import operator
from collections.abc import Callable
from typing import Final, NamedTuple

from rvcc.asm.layout.fragments import Fragment
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.statements import Statement
from rvcc.elf.model import DEFAULT, LOCAL, UNTYPED, WEAK
from rvcc.support.bits import sign_extend

_MAX_STEPS: Final = 300  # In working out one value; this bounds the recursion too.


class Label:
    """Anything that has a name. It is defined by a place in a `fragment`, or by a `value`."""

    __slots__ = (
        "binding", "common", "definition", "first_use", "fragment", "is_called", "declared_by",
        "is_jumped_to", "key", "kind", "name", "offset", "value", "visibility",
    )  # fmt: skip

    def __init__(self, name: str, key: str) -> None:
        self.name = name
        self.key = key  # Among an object's symbols.
        self.fragment: Fragment | None = None
        self.offset = 0
        self.value: Expression | None = None
        self.common: tuple[int, int] | None = None  # Its size and alignment.
        self.definition: Statement | None = None
        self.first_use: Statement | None = None
        self.binding = LOCAL
        self.kind = UNTYPED
        self.visibility = DEFAULT
        self.declared_by = ""  # `.local` or `.extern`.
        self.is_called = False
        self.is_jumped_to = False

    def address(self) -> int:
        assert self.fragment is not None
        return self.fragment.address + self.offset


class Sum(NamedTuple):
    """`number + label - base`, which is as much as relocations can express."""

    number: int
    label: Label | None = None
    base: Label | None = None


class Operation(NamedTuple):
    operator: str
    left: "Expression"
    right: "Expression"


Expression = Sum | Operation


def _quotient(left: int, right: int) -> int:
    if right == 0:
        raise AssemblyError("division by zero")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


# As in GNU as, arithmetic has 64 bits on any target, and a true comparison is -1.
_OPERATIONS: Final[dict[str, Callable[[int, int], int]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda left, right: left - _quotient(left, right) * right,
    "<<": lambda left, right: left << right if 0 <= right < 64 else 0,
    ">>": lambda left, right: left % (1 << 64) >> right if 0 <= right < 64 else 0,
    "|": operator.or_,
    "&": operator.and_,
    "^": operator.xor,
    "!": lambda left, right: left | ~right,
    "==": lambda left, right: -(left == right),
    "!=": lambda left, right: -(left != right),
    "<>": lambda left, right: -(left != right),
    "<": lambda left, right: -(left < right),
    "<=": lambda left, right: -(left <= right),
    ">": lambda left, right: -(left > right),
    ">=": lambda left, right: -(left >= right),
    "&&": lambda left, right: int(bool(left and right)),
    "||": lambda left, right: int(bool(left or right)),
}


def number_of(value: Expression) -> int | None:
    return value.number if isinstance(value, Sum) and not (value.label or value.base) else None


def combine(symbol: str, left: Expression, right: Expression) -> Expression:
    if isinstance(left, Sum) and isinstance(right, Sum):
        if not (left.label or left.base or right.label or right.base):
            return Sum(sign_extend(_OPERATIONS[symbol](left.number, right.number), 64))
        if symbol == "-":
            symbol, right = "+", Sum(-right.number, right.base, right.label)
        if symbol == "+" and not ((left.label and right.label) or (left.base and right.base)):
            number = sign_extend(left.number + right.number, 64)
            return _difference(number, left.label or right.label, left.base or right.base)
    return Operation(symbol, left, right)


def _difference(number: int, label: Label | None, base: Label | None) -> Sum:
    if label and base and (one := label.fragment) and (other := base.fragment):
        is_known = one.rank == other.rank or one.contents.is_placed
        if is_known and one.contents is other.contents:
            return Sum(sign_extend(number + label.address() - base.address(), 64))
    return Sum(number, label, base)


def reduce(expression: Expression) -> Expression:
    """As simple as what is known by now makes it."""
    if isinstance(expression, Sum) and not (expression.base or _is_alias(expression.label)):
        return expression
    steps = 0

    def walk(it: Expression) -> Expression:
        nonlocal steps
        steps += 1
        if steps > _MAX_STEPS:
            raise AssemblyError("this value is defined in terms of itself, or is too complex")
        if isinstance(it, Operation):
            return combine(it.operator, walk(it.left), walk(it.right))
        value: Expression = Sum(it.number)
        for sign, label in (("+", it.label), ("-", it.base)):
            if label and label.value and _is_alias(label):
                value = combine(sign, value, walk(label.value))
            elif label:
                value = combine(sign, value, Sum(0, label))
        return value

    return walk(expression)


def _is_alias(label: Label | None) -> bool:
    """A weak name must stay a name, since the link may give it another definition."""
    return label is not None and label.value is not None and label.binding != WEAK


def first_undefined(expression: Expression) -> Label | None:
    pending = [expression]
    while pending:
        it = pending.pop()
        if isinstance(it, Operation):
            pending += [it.right, it.left]
            continue
        for label in (it.label, it.base):
            if label and not label.definition:
                return label
    return None
