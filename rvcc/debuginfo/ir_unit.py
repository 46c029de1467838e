"""The unit that describes the IR: its functions, their inlined calls, and at -O0 their values."""

from struct import Struct
from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.details import Details, Whereabouts
from rvcc.debuginfo.leb128 import unsigned
from rvcc.debuginfo.scopes import Scope, scope_tree
from rvcc.debuginfo.unit import FRAME_BASE, Code, Unit
from rvcc.diagnostics.locations import Link, file_of, line_of
from rvcc.elf.model import Procedure, name_to_bytes
from rvcc.ir import debug_values as debug
from rvcc.ir.debug_values import Shape

_ENCODINGS: Final = {
    debug.SIGNED: dw.ATE_SIGNED,
    debug.UNSIGNED: dw.ATE_UNSIGNED,
    debug.BOOLEAN: dw.ATE_BOOLEAN,
    debug.REAL: dw.ATE_FLOAT,
}
# Most entries of all are values, which are written in one step: a name, a line, a type, a location.
_VALUE: Final = (
    0, dw.AT_NAME, dw.FORM_STRING, dw.AT_DECL_LINE, dw.FORM_DATA4, dw.AT_TYPE, dw.FORM_REF4,
    dw.AT_LOCATION,
)  # fmt: skip
_AFTER_NAME: Final = Struct("<xII")

_Call = tuple[int, int, str]  # Its origin, and the origin and name of the function that it inlined.
Described = tuple[str, Procedure, Details]  # With the key of the function's first address.


def describe_ir(unit: Unit, files: list[str], functions: list[Described], globals: Details) -> None:
    codes = [Code(key, it.size, it.lines) for key, it, _ in functions]
    has_lists = any(it[3] or it[4][0] for _, _, details in functions for it in details.variables)
    # Debuggers know no number for LLVM IR, and C's syntax serves.
    unit.open(codes, files, dw.LANG_C99, has_lists)
    writer = _Writer(unit)
    for code, (_, procedure, details) in zip(codes, functions, strict=True):
        if procedure.name:  # Or else it is assembly, whose symbols say where its functions are.
            writer.function(code, procedure, details)
    writer.inlined_functions()
    writer.globals(globals)
    unit.finish(codes, files)


class _Writer:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._parameter = unit.abbreviation((dw.TAG_FORMAL_PARAMETER, *_VALUE, dw.FORM_LOCLISTX))
        self._listed = unit.abbreviation((dw.TAG_VARIABLE, *_VALUE, dw.FORM_LOCLISTX))
        self._fixed = unit.abbreviation((dw.TAG_VARIABLE, *_VALUE, dw.FORM_EXPRLOC))
        self._inlined: dict[tuple[int, str], None] = {}

    def function(self, code: Code, procedure: Procedure, details: Details) -> None:
        unit = self._unit
        types = self._types(details.shapes)
        calls: dict[_Call, Scope[_Call]] = {}
        if details.rows:
            chains = details.chains
            calls = scope_tree(details.rows, code.size, lambda it: _calls(chains[it])).children
        has_children = bool(details.variables or calls)
        unit.begin(dw.TAG_SUBPROGRAM)
        unit.extent(code, [(0, code.size)])
        self._declare(procedure.origin, procedure.name)
        unit.flag(dw.AT_PROTOTYPED, True)  # Or else a debugger would pass a float as a double.
        if details.result is not None:
            unit.reference(dw.AT_TYPE, types[details.result])
        if not has_children:
            unit.end()
            return
        unit.expression(dw.AT_FRAME_BASE, FRAME_BASE)
        unit.reference(dw.AT_SIBLING, code)
        unit.end(True)
        self._variables(code, details, types)
        self._calls(code, calls)
        unit.close()
        unit.offsets[code] = unit.here()

    def inlined_functions(self) -> None:
        unit = self._unit
        for function in self._inlined:
            unit.begin(dw.TAG_SUBPROGRAM, function)
            self._declare(*function)
            unit.number(dw.AT_INLINE, 1)
            unit.end()

    def globals(self, details: Details) -> None:
        types = self._types(details.shapes)
        for name, line, shape, _, whereabouts in details.variables:
            if self._unit.has_symbol(whereabouts[2]):
                self._from_symbol(name, line, types[shape], whereabouts)

    def _from_symbol(self, name: str, line: int, type: int, whereabouts: Whereabouts) -> None:
        unit = self._unit
        unit.begin(dw.TAG_VARIABLE)
        unit.text(dw.AT_NAME, name)
        unit.number(dw.AT_DECL_LINE, line)
        unit.reference(dw.AT_TYPE, type)
        unit.location(None, whereabouts)
        unit.end()

    def _declare(self, origin: int, name: str) -> None:
        self._unit.text(dw.AT_NAME, name)
        self._unit.number(dw.AT_DECL_FILE, file_of(origin) + 1)
        self._unit.number(dw.AT_DECL_LINE, line_of(origin))

    def _variables(self, code: Code, details: Details, types: list[int]) -> None:
        unit = self._unit
        for name, line, shape, is_parameter, (is_list, data, symbol) in details.variables:
            if name.isdigit():  # A debugger takes `sum` for a name, but `7` for a number.
                name = "%" + name
            if symbol:
                self._from_symbol(name, line, types[shape], (is_list, data, symbol))
                continue
            if is_list or is_parameter:
                kind = self._parameter if is_parameter else self._listed
                location = unit.add_list(code, data)
            else:
                kind, location = self._fixed, unsigned(len(data)) + data
            fields = _AFTER_NAME.pack(line, types[shape])
            unit.put(kind + name_to_bytes(name) + fields + location)

    def _calls(self, code: Code, calls: dict[_Call, Scope[_Call]]) -> None:
        unit = self._unit
        for (call, origin, name), scope in calls.items():
            self._inlined[origin, name] = None
            unit.begin(dw.TAG_INLINED_SUBROUTINE)
            unit.reference(dw.AT_ABSTRACT_ORIGIN, (origin, name))
            unit.extent(code, scope.ranges)
            unit.number(dw.AT_CALL_FILE, file_of(call) + 1)
            unit.number(dw.AT_CALL_LINE, line_of(call))
            unit.end(bool(scope.children))
            if scope.children:
                self._calls(code, scope.children)
                unit.close()

    def _types(self, shapes: list[Shape]) -> list[int]:
        types: list[int] = []
        for shape in shapes:
            types.append(self._type(shape, types))
        return types

    def _type(self, shape: Shape, types: list[int]) -> int:
        """The offset of its entry, which is also a label of it. `types` has those of members."""
        unit = self._unit
        kind, name, size, places = shape
        members = [(number, types[place]) for number, place in places]
        label = (kind, name, size, tuple(members))
        if label in unit.offsets:
            return unit.offsets[label]
        offset = unit.offsets[label] = unit.here()
        if kind == debug.ARRAY:
            unit.begin(dw.TAG_ARRAY_TYPE, offset)
            unit.reference(dw.AT_TYPE, members[0][1])
            unit.end(True)
            unit.begin(dw.TAG_SUBRANGE_TYPE)
            unit.number(dw.AT_COUNT, members[0][0])
            unit.end()
            unit.close()
            return offset
        tag = dw.TAG_POINTER_TYPE if kind == debug.POINTER else dw.TAG_STRUCTURE_TYPE
        unit.begin(dw.TAG_BASE_TYPE if kind in _ENCODINGS else tag, offset)
        unit.text(dw.AT_NAME, name)
        unit.number(dw.AT_BYTE_SIZE, size)
        if kind in _ENCODINGS:
            unit.number(dw.AT_ENCODING, _ENCODINGS[kind])
        elif kind == debug.POINTER and members:
            unit.reference(dw.AT_TYPE, members[0][1])
        has_fields = kind == debug.STRUCT and bool(members)
        unit.end(has_fields)
        if has_fields:
            self._fields(members)
        return offset

    def _fields(self, members: list[tuple[int, int]]) -> None:
        unit = self._unit
        for index, (offset, type) in enumerate(members):
            unit.begin(dw.TAG_MEMBER)
            unit.text(dw.AT_NAME, f"f{index}")
            unit.reference(dw.AT_TYPE, type)
            unit.number(dw.AT_DATA_MEMBER_LOCATION, offset)
            unit.end()
        unit.close()


def _calls(chain: list[Link]) -> list[_Call]:
    return [
        (chain[at][0], chain[at - 1][2], chain[at - 1][3]) for at in range(len(chain) - 1, 0, -1)
    ]
