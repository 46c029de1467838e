"""A front end's types as entries. LLVM's nodes mirror DWARF's, so this mostly copies fields."""

from collections import deque
from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.metadata import Node
from rvcc.debuginfo.unit import Unit

_TAGS: Final = {
    "array_type": 0x01, "class_type": 0x02, "enumeration_type": 0x04, "pointer_type": 0x0F,
    "reference_type": 0x10, "structure_type": 0x13, "typedef": 0x16, "union_type": 0x17,
    "ptr_to_member_type": 0x1F, "set_type": 0x20, "base_type": 0x24, "const_type": 0x26,
    "volatile_type": 0x35, "restrict_type": 0x37, "unspecified_type": 0x3B,
    "rvalue_reference_type": 0x42, "atomic_type": 0x47, "immutable_type": 0x4B,
}  # fmt: skip
_MEMBER_TAGS: Final = {"member": dw.TAG_MEMBER, "inheritance": 0x1C}
_VARIANT_PART: Final = 0x33
_ENCODINGS: Final = {
    "address": 1, "boolean": 2, "complex_float": 3, "float": 4, "signed": 5, "signed_char": 6,
    "unsigned": 7, "unsigned_char": 8, "UTF": 16,
}  # fmt: skip
_BOUNDS: Final = {
    "count": dw.AT_COUNT,
    "lowerBound": dw.AT_LOWER_BOUND,
    "upperBound": dw.AT_UPPER_BOUND,
}


class Types:
    """A node is the label of its entry. `write` adds all those that have been referred to."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._known: set[Node] = set()
        self._pending: deque[Node] = deque()

    def want(self, node: Node) -> bool:
        """Whether it is a type."""
        is_type = node.kind in ("DIBasicType", "DISubroutineType") or _tag(node) in _TAGS
        if is_type and node not in self._known:
            self._known.add(node)
            self._pending.append(node)
        return is_type

    def refer(self, node: Node, attribute: int = dw.AT_TYPE) -> None:
        """With no attribute, the type is void."""
        if self.want(node):
            self._unit.reference(attribute, node)

    def write(self) -> None:
        while self._pending:
            node = self._pending.popleft()
            if node.kind == "DISubroutineType":
                self._signature(node)
            else:
                self._type(node)

    def _signature(self, node: Node) -> None:
        unit, types = self._unit, node.nodes("types")
        unit.begin(dw.TAG_SUBROUTINE_TYPE, node)
        unit.flag(dw.AT_PROTOTYPED, True)
        if types:
            self.refer(types[0])
        unit.end(len(types) > 1)
        for parameter in types[1:]:
            unit.begin(dw.TAG_FORMAL_PARAMETER if parameter else dw.TAG_UNSPECIFIED_PARAMETERS)
            self.refer(parameter)
            unit.end()
        if len(types) > 1:
            unit.close()

    def _type(self, node: Node) -> None:
        unit, tag = self._unit, _TAGS.get(_tag(node), dw.TAG_BASE_TYPE)
        unit.begin(tag, node)
        unit.text(dw.AT_NAME, node.text("name"))
        self.refer(node.node("baseType"))
        is_declared = "DIFlagFwdDecl" in node.word("flags")
        unit.flag(dw.AT_DECLARATION, is_declared)
        is_sized = node.count("size") or node.kind != "DIDerivedType"
        if is_sized and not is_declared and tag != dw.TAG_ARRAY_TYPE:
            unit.number(dw.AT_BYTE_SIZE, (node.count("size") + 7) // 8)
        if tag == dw.TAG_BASE_TYPE:
            encoding = node.word("encoding").removeprefix("DW_ATE_")
            unit.number(dw.AT_ENCODING, _ENCODINGS.get(encoding, dw.ATE_UNSIGNED))
        if _tag(node) == "ptr_to_member_type":
            self.refer(node.node("extraData"), dw.AT_CONTAINING_TYPE)
        elements = [each for each in node.nodes("elements") if _is_element(each)]
        unit.end(bool(elements))
        for element in elements:
            self._element(element)
        if elements:
            unit.close()

    def _element(self, node: Node) -> None:
        unit = self._unit
        if node.kind == "DIEnumerator":
            unit.begin(dw.TAG_ENUMERATOR)
            unit.text(dw.AT_NAME, node.text("name"))
            unit.number(dw.AT_CONST_VALUE, _within_64_bits(node.integer("value") or 0))
            unit.end()
        elif node.kind == "DISubrange":
            self._subrange(node)
        elif _tag(node) == "variant_part":
            self._variants(node)
        else:
            self._member(node)

    def _subrange(self, node: Node) -> None:
        """A bound is a number, or a variable that has its entry by now."""
        unit = self._unit
        unit.begin(dw.TAG_SUBRANGE_TYPE)
        for field, attribute in _BOUNDS.items():
            bound = node.integer(field)
            if bound is not None and (bound >= 0 or field != "count"):
                unit.number(attribute, _within_64_bits(bound))
            elif node.node(field) in unit.offsets:
                unit.reference(attribute, node.node(field))
        unit.end()

    def _member(self, node: Node) -> None:
        unit, offset = self._unit, node.count("offset")
        unit.begin(_MEMBER_TAGS.get(_tag(node), dw.TAG_MEMBER), node)
        unit.text(dw.AT_NAME, node.text("name"))
        self.refer(node.node("baseType"))
        if "DIFlagBitField" in node.word("flags") or offset % 8:
            unit.number(dw.AT_BIT_SIZE, node.count("size"))
            unit.number(dw.AT_DATA_BIT_OFFSET, offset)
        else:
            unit.number(dw.AT_DATA_MEMBER_LOCATION, offset // 8)
        unit.flag(dw.AT_ARTIFICIAL, "DIFlagArtificial" in node.word("flags"))
        unit.end()

    def _variants(self, node: Node) -> None:
        """A tagged union, such as an enum of Rust's."""
        unit, discriminator = self._unit, node.node("discriminator")
        unit.begin(_VARIANT_PART)
        if discriminator:
            unit.reference(dw.AT_DISCR, discriminator)
        unit.end(True)
        if discriminator:
            self._member(discriminator)
        for member in node.nodes("elements"):
            unit.begin(dw.TAG_VARIANT)
            if (value := member.integer("extraData")) is not None:
                unit.number(dw.AT_DISCR_VALUE, _within_64_bits(value))
            unit.end(True)
            self._member(member)
            unit.close()
        unit.close()


def _tag(node: Node) -> str:
    return node.word("tag").removeprefix("DW_TAG_")


def _is_element(node: Node) -> bool:
    """Methods, static members and virtual bases have no fixed place in an object."""
    if node.kind in ("DIEnumerator", "DISubrange") or _tag(node) == "variant_part":
        return True
    flags = node.word("flags")
    return _tag(node) in _MEMBER_TAGS and "StaticMember" not in flags and "Virtual" not in flags


def _within_64_bits(number: int) -> int:
    return number if -(1 << 63) <= number < 0 else number % (1 << 64)
