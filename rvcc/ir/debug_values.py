"""What a debugger is to be told of a function's values. Only -O0 keeps them as written."""

from typing import Final

from rvcc.ir.nodes import Slot, Value

# The kinds of `Shape`.
SIGNED: Final = 0
UNSIGNED: Final = 1
BOOLEAN: Final = 2
REAL: Final = 3
POINTER: Final = 4  # Its one member, if it has any, is what it points to.
ARRAY: Final = 5  # Its one member has the count in place of an offset.
STRUCT: Final = 6

Shape = tuple[int, str, int, list[tuple[int, int]]]
"""An LLVM type: its kind, name, size and members. A member is an offset and an earlier shape."""

Piece = tuple[int, Value | None]
"""So many bytes of an LLVM value, and the part that holds them; None for padding."""
_NO_PIECES: Final[list[Piece]] = []


class NamedValue:
    """A parameter, a result or a global. It is one `part`, or else it has `pieces`.

    `home` is a slot that keeps a parameter, once it is stored there.
    """

    __slots__ = ("home", "is_parameter", "name", "origin", "part", "pieces", "shape")

    def __init__(self, name: str, origin: int, shape: int, part: Value | None) -> None:
        self.name = name
        self.origin = origin
        self.shape = shape
        self.part = part
        self.pieces = _NO_PIECES
        self.is_parameter = False
        self.home: Slot | None = None


class Binding:
    """Where a variable of the front end's is. `nodes` are its own, an expression and a place.

    It is at the address that `pieces` make if `origins` is None. Otherwise it equals them, in the
    code of those lines. With no pieces it is nowhere.
    """

    __slots__ = ("nodes", "origins", "pieces")

    def __init__(
        self, nodes: tuple[str, str, str], pieces: list[Piece], origins: set[int] | None
    ) -> None:
        self.nodes = nodes
        self.pieces = pieces
        self.origins = origins


class DebugValues:
    """Those of a function, or a module's global variables."""

    __slots__ = ("bindings", "named", "result", "shapes")

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.result: int | None = None  # The shape of a scalar that the function returns.
        self.named: list[NamedValue] = []
        self.bindings: list[Binding] = []
