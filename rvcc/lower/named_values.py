"""At -O0, keep a function's parameters, and note the name, type and parts of each of its values."""

from typing import Final

from rvcc.ir import debug_values as debug
from rvcc.ir import ops
from rvcc.ir.alignment import STORES, preferred_alignment, store_at
from rvcc.ir.debug_values import DebugValues, NamedValue, Piece, Shape
from rvcc.ir.module import NAKED
from rvcc.ir.nodes import Slot
from rvcc.ir.ops import INT
from rvcc.llvm.model import syntax
from rvcc.llvm.model.syntax import Parameter, Statement
from rvcc.llvm.model.types import FLOAT, INTEGER, POINTER, STRUCT, VECTOR, VOID, Type
from rvcc.lower.context import Context
from rvcc.lower.symbols import Symbols

_MAX_DEPTH: Final = 16  # Of a type that an alloca's pointer is said to point to.
_MAX_GLOBALS: Final = 1000  # Each needs a relocation, which is slow.
_MAX_WEIGHT: Final = 100  # Of the type of a value that is described part by part.
_FLOAT_STORES: Final = {4: ops.STOREF32, 8: ops.STOREF64}

Homes = dict[syntax.Value, Slot | Statement]
"""Where each parameter stays once it is stored: a new slot, or an alloca of the program's."""


def keep_parameters(cx: Context, body: syntax.Body) -> Homes:
    """Store them in the frame, so that a backtrace can show the arguments of every call."""
    homes = _allocas_of_parameters(body)
    for it in [] if cx.function.symbol.traits & NAKED else body.parameters:
        if it not in homes and (pieces := pieces_of(cx, it)):
            slot = homes[it] = cx.function.new_slot(it.type.size, preferred_alignment(it.type.size))
            offset = 0
            for size, part in pieces:
                if part is not None:
                    op = STORES[size] if part.type == INT else _FLOAT_STORES[size]
                    store_at(cx.build, op, slot, part, offset, slot.align, 0)
                offset += size
    return homes


def name_values(
    cx: Context, body: syntax.Body, homes: Homes, with_numbered: bool, described: DebugValues
) -> None:
    shapes, all_named = _Shapes(described.shapes), described.named
    if _is_scalar(cx.result_type, 2 * cx.target.word):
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


def _is_scalar(type: Type, most_bytes: int) -> bool:
    return VOID < type.kind <= POINTER and type.size <= most_bytes


def _named(cx: Context, local: syntax.Local, origin: int, shape: int) -> NamedValue:
    if _is_scalar(local.type, cx.target.word):
        return NamedValue(local.name, origin, shape, cx.values[local.index])
    named = NamedValue(local.name, origin, shape, None)
    named.pieces = pieces_of(cx, local)
    return named


def pieces_of(cx: Context, value: syntax.Value) -> list[Piece]:
    """None at all if its parts are not simply its bytes, as those of a boxed value are not."""
    type, word = value.type, cx.target.word
    if _is_scalar(type, word):
        return [(type.size, cx.value(value))]
    leaves: list[tuple[int, Type]] = []
    if type.weight > _MAX_WEIGHT or not _find_leaves(type, 0, leaves):
        return []
    parts, used, end = cx.parts(value), 0, 0
    pieces: list[Piece] = []
    for offset, leaf in leaves:
        if offset > end:
            pieces.append((offset - end, None))
        end = offset
        while end < offset + leaf.size:
            if used == len(parts):
                return []
            size = min(leaf.size, word) if parts[used].type == INT else leaf.size
            pieces.append((size, parts[used]))
            used, end = used + 1, end + size
    if end < type.size:
        pieces.append((type.size - end, None))
    return pieces if used == len(parts) else []


def _find_leaves(type: Type, offset: int, leaves: list[tuple[int, Type]]) -> bool:
    if type.kind <= POINTER:
        leaves.append((offset, type))
        return True
    if _has_odd_lanes(type):
        return False
    members = range(type.length)
    return all(_find_leaves(type.member(at), offset + type.offset(at), leaves) for at in members)


def _has_odd_lanes(type: Type) -> bool:
    return type.kind == VECTOR and type.element.bits != 8 * type.element.size


def _allocas_of_parameters(body: syntax.Body) -> Homes:
    """The alloca that each parameter is first stored in, if that is otherwise only loaded."""
    stores: dict[Statement, Statement] = {}
    for statement in body.blocks[0].statements:
        if statement.op == "store" and isinstance(statement.operands[0], Parameter):
            type, slot = statement.operands[0].type, statement.operands[1]
            fills_it = type.kind <= POINTER and type.store_size == type.size
            if fills_it and isinstance(slot, Statement) and slot.op == "alloca":
                stores[slot] = statement
    if not stores:
        return {}
    last = max([slot.index for slot in stores])  # Most operands come later, and need no look-up.
    for block in body.order:
        for statement in block.statements:
            for operand in statement.operands:
                if not isinstance(operand, Statement) or operand.index > last:
                    continue
                if statement.op != "load" and stores.get(operand, statement) is not statement:
                    del stores[operand]
    return {store.operands[0]: slot for slot, store in stores.items()}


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
        elif type.depth > _MAX_DEPTH or _has_odd_lanes(type):
            pass  # Its insides are not shown.
        elif type.kind == STRUCT:
            members = [(type.offsets[at], self.of(it)) for at, it in enumerate(type.fields)]
            return kind, type.name, type.size, members
        else:
            return debug.ARRAY, "", type.size, [(type.count, self.of(type.element))]
        return kind, type.text, type.size, members
