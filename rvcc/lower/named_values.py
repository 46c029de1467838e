"""At -O0, note the name, type and parts of each value of a function, and of each global."""

from typing import Final

from rvcc.ir import debug_values as debug
from rvcc.ir.debug_values import DebugValues, NamedValue, Shape
from rvcc.ir.nodes import Slot
from rvcc.llvm.model import syntax
from rvcc.llvm.model.syntax import Statement
from rvcc.llvm.model.types import FLOAT, INTEGER, POINTER, STRUCT, Type
from rvcc.lower.context import Context
from rvcc.lower.parameter_homes import Homes
from rvcc.lower.pieces import has_odd_lanes, is_small_scalar, pieces_of
from rvcc.lower.symbols import Symbols

_MAX_DEPTH: Final = 16  # Of a type that an alloca's pointer is said to point to.
_MAX_GLOBALS: Final = 1000  # Each needs a relocation, which is slow.


def name_values(
    cx: Context, body: syntax.Body, homes: Homes, with_numbered: bool, described: DebugValues
) -> None:
    shapes, all_named = _Shapes(described.shapes), described.named
    if is_small_scalar(cx.result_type, 2 * cx.target.word):
        described.result = shapes.of(cx.result_type)
    for parameter in body.parameters:
        named = _named(cx, parameter, cx.function.origin, shapes.of(parameter.type))
        named.is_parameter = True
        home = homes.get(parameter)
        if isinstance(slot := cx.value(home) if isinstance(home, Statement) else home, Slot):
            named.home = slot
        all_named.append(named)
    for block in body.order:
        for it in block.statements:
            if it.name and (with_numbered or not it.name.isdigit()):
                if it.op == "alloca":
                    shape = shapes.pointer_to(body.unpadded.get(it, it))
                else:
                    shape = shapes.of(it.type)
                all_named.append(_named(cx, it, it.origin, shape))


def name_globals(symbols: Symbols, variables: list[syntax.Variable]) -> DebugValues:
    """But for those that a debugger has no word for, such as the string `@.str.1`."""
    described = DebugValues()
    shapes = _Shapes(described.shapes)
    for it in [it for it in variables if it.name[:1] not in ".0123456789"][:_MAX_GLOBALS]:
        shape = shapes.of(it.unpadded or it.value_type)
        described.named.append(NamedValue(it.name, it.origin, shape, symbols.of(it)))
    return described


def _named(cx: Context, local: syntax.Local, origin: int, shape: int) -> NamedValue:
    if is_small_scalar(local.type, cx.target.word):
        return NamedValue(local.name, origin, shape, cx.values[local.index])
    named = NamedValue(local.name, origin, shape, None)
    named.pieces = pieces_of(cx, local)
    return named


class _Shapes:
    """Gives each type its place in a list of shapes."""

    def __init__(self, shapes: list[Shape]) -> None:
        self._shapes = shapes
        self._places: dict[Type, int] = {}
        self._pointers: dict[Type, int] = {}

    def of(self, type: Type) -> int:
        place = self._places.get(type, -1)
        if place < 0:
            place = self._places[type] = self._add(self._shape(type))
        return place

    def pointer_to(self, alloca: Statement) -> int:
        subject = alloca.subject
        if alloca.operands:
            count = alloca.operands[0]
            if not isinstance(count, syntax.Integer):
                return self.of(alloca.type)
            if count.value != 1:
                members = [(count.value, self.of(subject))]
                array = self._add((debug.ARRAY, "", count.value * subject.size, members))
                return self._add((debug.POINTER, "", alloca.type.size, [(0, array)]))
        place = self._pointers.get(subject, -1)
        if place < 0:
            members = [(0, self.of(subject))]
            place = self._add((debug.POINTER, "", alloca.type.size, members))
            self._pointers[subject] = place
        return place

    def _add(self, shape: Shape) -> int:
        self._shapes.append(shape)
        return len(self._shapes) - 1

    def _shape(self, type: Type) -> Shape:
        kind = debug.STRUCT
        members: list[tuple[int, int]] = []
        if type.kind == INTEGER:
            is_whole = type.bits == 8 * type.size
            kind = debug.SIGNED if is_whole else debug.BOOLEAN if type.bits == 1 else debug.UNSIGNED
        elif type.kind == FLOAT:
            kind = debug.STRUCT if type.bits == 80 else debug.REAL  # RISC-V has no such format.
        elif type.kind == POINTER:
            return debug.POINTER, "", type.size, members
        elif type.depth > _MAX_DEPTH or has_odd_lanes(type):
            pass  # Its insides are not shown.
        elif type.kind == STRUCT:
            members = [(type.offsets[at], self.of(it)) for at, it in enumerate(type.fields)]
            return kind, type.name, type.size, members
        else:
            return debug.ARRAY, "", type.size, [(type.count, self.of(type.element))]
        return kind, type.text, type.size, members
