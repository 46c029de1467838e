"""What is known of one function beyond its lines, in a form that can pass between processes.

Addresses count from the function's start.
"""

from typing import Final, cast

from rvcc.debuginfo import codes as dw
from rvcc.diagnostics.locations import Link
from rvcc.ir.debug_values import Shape

Whereabouts = tuple[bool, bytes, str]
"""Whether it is a location list's entries, less its end, or one expression; those bytes; and the
symbol, if any, whose address that expression begins with."""
NOWHERE: Final[Whereabouts] = (False, b"", "")

Variable = tuple[str, int, int, bool, Whereabouts]
"""A value of the IR: its name, line and shape, and whether it is a parameter."""

_Fields = tuple[
    list[Shape],
    list[Variable],
    list[tuple[int, int]],
    dict[int, list[Link]],
    dict[str, list[tuple[int, int]]],
    str,
    list[tuple[str, str, Whereabouts]],
    int | None,
]


def at_symbol(name: str, word: int, then: bytes = b"") -> Whereabouts:
    return False, bytes([dw.OP_ADDR]) + bytes(word) + then, name


class Details:
    """`rows` is left empty unless calls were inlined or the front end's source is described."""

    __slots__ = (
        "chains", "positions", "result", "rows", "shapes", "source_variables", "subprogram",
        "variables",
    )  # fmt: skip

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.variables: list[Variable] = []
        self.result: int | None = None  # Its shape.
        self.rows: list[tuple[int, int]] = []  # An address, and the origin of the code from there.
        # For each of those origins, its own line and then that of each call it was inlined at.
        self.chains: dict[int, list[Link]] = {}
        # By the path of a front end's file: origins as written, and their lines in it.
        self.positions: dict[str, list[tuple[int, int]]] = {}
        self.subprogram = ""  # The function's `!dbg`, if the source is to be described.
        self.source_variables: list[tuple[str, str, Whereabouts]] = []  # A node, and a location's.

    def freeze(self) -> tuple[object, ...]:
        """As plain data, which `marshal` takes."""
        fields: _Fields = (
            self.shapes, self.variables, self.rows, self.chains, self.positions, self.subprogram,
            self.source_variables, self.result,
        )  # fmt: skip
        return fields if any(fields) else ()


def thaw(data: tuple[object, ...]) -> Details:
    it = Details()
    if data:
        fields = cast(_Fields, data)
        it.shapes, it.variables, it.rows, it.chains, it.positions = fields[:5]
        it.subprogram, it.source_variables, it.result = fields[5:]
    return it
