"""The whereabouts of a front end's variables: its DIExpressions, applied to those of IR values."""

from collections.abc import Iterator
from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.details import NOWHERE, Whereabouts
from rvcc.debuginfo.leb128 import signed, unsigned
from rvcc.debuginfo.metadata import Metadata, Node
from rvcc.ir.debug_values import Binding, Piece
from rvcc.riscv.emit.whereabouts import Entry, Locator, disjoint, within

# Those whose results' low bits do not depend on how a narrow value is extended in its register.
_OPERATIONS: Final = {
    "DW_OP_deref": dw.OP_DEREF, "DW_OP_and": dw.OP_AND, "DW_OP_minus": 0x1C, "DW_OP_mul": 0x1E,
    "DW_OP_neg": 0x1F, "DW_OP_not": 0x20, "DW_OP_or": 0x21, "DW_OP_plus": dw.OP_PLUS,
    "DW_OP_shl": 0x24, "DW_OP_xor": dw.OP_XOR, "DW_OP_stack_value": dw.OP_STACK_VALUE,
}  # fmt: skip
_WITH_OPERAND: Final = {
    "DW_OP_constu": dw.OP_CONSTU,
    "DW_OP_consts": dw.OP_CONSTS,
    "DW_OP_plus_uconst": dw.OP_PLUS_UCONST,
}


def locate_variables(
    bindings: list[Binding],
    metadata: Metadata,
    locator: Locator | None,
    ranges: dict[int, list[tuple[int, int]]],
) -> list[tuple[str, str, Whereabouts]]:
    """Each variable, once for each call that it was inlined at. `ranges` is each origin's code."""
    instances: dict[tuple[str, Node], tuple[str, list[Entry]]] = {}
    for binding in bindings:
        variable, expression, location = binding.nodes
        call = metadata.node(location).node("inlinedAt")
        _, entries = instances.setdefault((variable, call), (location, []))
        if locator is not None:
            entries += _entries(binding, metadata.node(expression), locator, ranges)
    return [
        (variable, location, NOWHERE if locator is None else locator.joined(disjoint(entries)))
        for (variable, _), (location, entries) in instances.items()
    ]


def _entries(
    binding: Binding, expression: Node, locator: Locator, ranges: dict[int, list[tuple[int, int]]]
) -> list[Entry]:
    pieces, origins, words = binding.pieces, binding.origins, expression.items
    if expression.kind != "DIExpression":
        return []
    if origins is None:
        return _computed(pieces, words, locator)
    entries: list[Entry] = []
    if not words:
        entries = locator.of_value(pieces)
    elif words[-1] == "DW_OP_stack_value":
        entries = _computed(pieces, words, locator)
    elif words[-1] == "DW_OP_deref":  # A debugger loads from the address by itself.
        entries = _computed(pieces, words[:-1], locator)
    return within(entries, sorted([each for origin in origins for each in ranges.get(origin, [])]))


def _computed(pieces: list[Piece], words: list[str], locator: Locator) -> list[Entry]:
    operations = _operations(iter(words))
    if operations is None or len(pieces) != 1 or pieces[0][1] is None:
        return []
    return locator.computed(pieces[0][1], operations)


def _operations(words: Iterator[str]) -> bytes | None:
    """None if there is any that we do not know, such as a fragment."""
    out = b""
    for word in words:
        if word in _OPERATIONS:
            out += bytes([_OPERATIONS[word]])
            continue
        operand = next(words, "")
        if word not in _WITH_OPERAND or not (operand.isdecimal() and len(operand) <= 20):
            return None
        number = int(operand) % (1 << 64)
        if word == "DW_OP_consts":
            out += bytes([dw.OP_CONSTS]) + signed(number - (number >> 63 << 64))
        else:
            out += bytes([_WITH_OPERAND[word]]) + unsigned(number)
    return out
