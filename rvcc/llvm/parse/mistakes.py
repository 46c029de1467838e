"""What the grammar and the checks raise.

A simple mistake carries its diagnostic. A `Finding` carries only the facts: `advice` words it, with
the cursor still where it was found. A position is the index of a token.
"""

from typing import TYPE_CHECKING, Generic, TypeVarTuple

from rvcc.diagnostics.errors import Diagnostic, Span
from rvcc.llvm.model.syntax import Block, Statement, Value
from rvcc.llvm.model.types import Type

if TYPE_CHECKING:
    from rvcc.llvm.parse.grammar.calls import Call  # noqa: F401
    from rvcc.llvm.parse.grammar.function_scope import Use  # noqa: F401

_Facts = TypeVarTuple("_Facts")


class Mistake(Exception):  # noqa: N818
    """Without a diagnostic, it only follows from a mistake that has been reported."""

    def __init__(self, diagnostic: Diagnostic | None = None) -> None:
        super().__init__()
        self.diagnostic = diagnostic

    def also(self, span: Span | None) -> "Mistake":
        """Point at a second place."""
        if self.diagnostic is not None and span is not None:
            self.diagnostic.related += (span,)
        return self


class Finding(Mistake, Generic[*_Facts]):
    def __init__(self, *facts: *_Facts) -> None:
        super().__init__()
        self.facts = facts

    if not TYPE_CHECKING:

        def __class_getitem__(cls, facts):
            """Only mypy needs the types of the facts, and `typing` is slow to record them."""
            return cls


class Unexpected(Finding[str]):
    """What was expected in place of the token at the cursor."""


class UndefinedName(Finding[int, str]):
    """Its position, and the kind of thing that it should name."""


class UnusableName(Finding[str]):
    """A local name that is malformed, taken, or numbered out of order."""


class UnusableGlobalName(Finding[int]):
    """The position of a name that is malformed or taken."""


class UnknownAttribute(Finding[list[str]]):
    """The attributes that may stand at the cursor."""


class UnusableType(Finding[int, Type]):
    """A type that is not allowed at this position."""


class WrongType(Finding[int, Value, Type]):
    """An operand's position, the operand, and the type that it should have."""


class WrongLiteral(Finding[Type]):
    """The token at the cursor is no constant of this type."""


class WrongLength(Finding[int, Type, int]):
    """An aggregate's position, its type, and how many elements it has."""


class WrongOperandKind(Finding[int, str, Type]):
    """A type's position, an opcode, and the type, which that opcode does not take."""


class UnknownPredicate(Finding[str]):
    """The token at the cursor is no predicate of this opcode."""


class WrongCast(Finding[int, str, Type, Type]):
    """A position, an opcode, and two types that it cannot cast between."""


class WrongCondition(Finding[int, str, Value]):
    """A position, an opcode, and a condition that is not an `i1`."""


class WrongReturn(Finding[int, Type]):
    """The position of a type that is not the function's result type."""


class MissingPointee(Finding[int, str, Type]):
    """A position, an opcode, and the only type that it was given."""


class WrongPointer(Finding[int, str, Value, Type]):
    """A position, an opcode, its pointer operand, and what that should point to."""


class WrongIndex(Finding[int, Type, Value]):
    """A position, a type, and an index that selects nothing in it."""


class ExtraOperand(Finding[Statement]):
    """A complete instruction that is followed by more."""


class UndeclaredFunction(Finding["Call", Type]):
    """A call, and the function type that it implies."""


class WrongCall(Finding["Call", Type]):
    """A call, and the function type that it does not fit."""


class Unfinished(Finding[()]):
    """A label, the closing brace or the end of the text has come before a terminator."""


class AfterTerminator(Finding[Block]):
    """An unlabelled block of the instructions that follow a terminator."""


class JumpToEntry(Finding[Block]):
    """An entry block that has predecessors."""


class WrongPhi(Finding[Block, Statement]):
    """A phi whose entries do not match its block's predecessors."""


class NotDominated(Finding["Use", Statement, Block]):
    """A use, and a definition that does not dominate it, with its block."""
