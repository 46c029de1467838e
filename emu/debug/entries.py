"""What rvcc's own DWARF says of a function: the calls inlined into it, and its values.

Other compilers' entries are left alone. Their locations may be stale, and take far more to read.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from elftools.dwarf.die import DIE

from emu.debug.sources import Place, printable

_OFFSET_PAIR: Final = 4  # In both kinds of list.
_MAX_DEPTH: Final = 20


class Type(NamedTuple):
    """`kind` is a tag without its affixes. A pointer's or an array's one member is its element."""

    kind: str
    name: str
    size: int
    encoding: int
    members: "tuple[tuple[int, Type], ...]"


class Variable(NamedTuple):
    name: str
    """As the IR spells it, but for quotes."""
    line: int
    type: Type
    is_parameter: bool
    locations: list[tuple[int, int, bytes]]
    """The addresses from which and up to which each expression holds."""

    def expression_at(self, address: int) -> bytes:
        return next((it for start, end, it in self.locations if start <= address < end), b"")


class InlinedCall(NamedTuple):
    name: str
    place: Place
    ranges: list[tuple[int, int]]
    calls: "list[InlinedCall]"


class Function(NamedTuple):
    name: str
    code: range
    variables: list[Variable]
    calls: list[InlinedCall]

    def calls_at(self, address: int) -> list[InlinedCall]:
        """Outermost first."""
        found: list[InlinedCall] = []
        calls = self.calls
        while call := next(
            (it for it in calls if any(a <= address < b for a, b in it.ranges)), None
        ):
            found.append(call)
            calls = call.calls
        return found


class Reader:
    """Reads numbers from bytes."""

    def __init__(self, data: bytes, position: int = 0) -> None:
        self.data = data
        self.position = position

    def take(self, size: int) -> bytes:
        self.position += size
        return self.data[self.position - size : self.position]

    def byte(self) -> int:
        self.position += 1
        return self.data[self.position - 1]

    def leb128(self, is_signed: bool = False) -> int:
        number = 0
        for shift in range(0, 77, 7):
            byte = self.byte()
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number - (is_signed * (byte & 0x40) << shift + 1)
        raise ValueError("a number is too long")


class Unit:
    """One compilation unit. `paths` are the files of its line table, and `lists` two sections."""

    def __init__(self, paths: dict[int, str], bias: int, lists: tuple[bytes, bytes]) -> None:
        self._paths = paths
        self._bias = bias
        self._location_lists, self._range_lists = lists
        self._types: dict[int, Type] = {}

    def code_of(self, entry: DIE) -> range:
        start = _number(entry, "low_pc") + self._bias
        return range(start, start + _number(entry, "high_pc"))

    def function(self, entry: DIE) -> Function:
        code = self.code_of(entry)
        variables = [
            self._variable(child, code)
            for child in entry.iter_children()
            if child.tag in ("DW_TAG_variable", "DW_TAG_formal_parameter")
        ]
        return Function(_name(entry), code, variables, list(self._calls(entry, code.start)))

    def _calls(self, parent: DIE, start: int) -> Iterator[InlinedCall]:
        for entry in parent.iter_children():
            if entry.tag == "DW_TAG_inlined_subroutine":
                name = _name(entry.get_DIE_from_attribute("DW_AT_abstract_origin"))
                place = Place(self._paths[_number(entry, "call_file")], _number(entry, "call_line"))
                calls = list(self._calls(entry, start))
                yield InlinedCall(name, place, list(self._ranges(entry, start)), calls)

    def _ranges(self, entry: DIE, start: int) -> Iterator[tuple[int, int]]:
        if "DW_AT_ranges" not in entry.attributes:
            code = self.code_of(entry)
            yield code.start, code.stop
            return
        # A list first names its base, which is always the function's start.
        base_size = 1 + entry.cu["address_size"]
        reader = Reader(self._range_lists, _number(entry, "ranges") + base_size)
        while reader.byte() == _OFFSET_PAIR:
            yield start + reader.leb128(), start + reader.leb128()

    def _variable(self, entry: DIE, code: range) -> Variable:
        name = _name(entry)
        name = name if name[:1] == "%" and name[1:].isdigit() else "%" + name
        is_parameter = entry.tag == "DW_TAG_formal_parameter"
        locations = list(self._locations(entry, code))
        return Variable(
            name, _number(entry, "decl_line"), self._type(entry), is_parameter, locations
        )

    def _locations(self, entry: DIE, code: range) -> Iterator[tuple[int, int, bytes]]:
        location = entry.attributes.get("DW_AT_location")
        if location is None:
            return
        if location.form == "DW_FORM_exprloc":
            yield code.start, code.stop, bytes(location.value)
            return
        reader = Reader(self._location_lists, location.value + 1)
        reader.leb128()
        while reader.byte() == _OFFSET_PAIR:
            start, end = reader.leb128(), reader.leb128()
            yield code.start + start, code.start + end, reader.take(reader.leb128())

    def _type(self, owner: DIE, depth: int = 0) -> Type:
        entry = owner.get_DIE_from_attribute("DW_AT_type")
        if depth > _MAX_DEPTH:
            raise ValueError("a type holds itself")
        if entry.offset not in self._types:
            kind = str(entry.tag).removeprefix("DW_TAG_").removesuffix("_type")
            size = _number(entry, "byte_size")
            members = [
                (_number(child, "data_member_location"), self._type(child, depth + 1))
                for child in entry.iter_children()
                if child.tag == "DW_TAG_member"
            ]
            if "DW_AT_type" in entry.attributes:
                members = [(0, self._type(entry, depth + 1))]
            if kind == "array":
                size = members[0][1].size * _number(next(entry.iter_children()), "count")
            encoding = _number(entry, "encoding")
            self._types[entry.offset] = Type(kind, _name(entry), size, encoding, tuple(members))
        return self._types[entry.offset]


def _number(entry: DIE, name: str) -> int:
    attribute = entry.attributes.get("DW_AT_" + name)
    return 0 if attribute is None else int(attribute.value)


def _name(entry: DIE) -> str:
    attribute = entry.attributes.get("DW_AT_name")
    return "" if attribute is None else printable(attribute.value.decode(errors="replace"))
