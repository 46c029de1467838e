"""The alignment of addresses: how many of a value's low bits are sure to be zero.

Only the values that are asked about, and those that they are made from, are looked at. Each starts
as a multiple of 8 and is lowered until all agree, so a pointer that a loop steps keeps what
its start and its step have in common. A value is lowered three times at most: the cost is linear.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.alignment import MAX_ALIGN, evident_alignment
from rvcc.ir.nodes import Value

# The result is a multiple of whatever all the operands are multiples of.
_COMMON: Final = frozenset([
    ops.PHI, ops.PTRADD, ops.ADD, ops.SUB, ops.ADD32, ops.SUB32, ops.OR, ops.XOR,
    ops.SEXT8, ops.SEXT16, ops.SEXT32,
])  # fmt: skip
_SCALING: Final = frozenset([ops.AND, ops.MUL, ops.MUL32, ops.SHL, ops.SHL32])


def find_alignments(
    wanted: list[Value], arguments: dict[Value, list[Value]] | None = None
) -> dict[Value, int]:
    """`arguments` has, for some parameters, everything that is ever passed to them."""
    known: dict[Value, int] = {}
    users: dict[Value, list[Value]] = {}
    lowered: list[Value] = []
    work = wanted.copy()
    while work:
        value = work.pop()
        if value not in known:
            sources = _sources(value, arguments)
            known[value] = MAX_ALIGN if sources else evident_alignment(value)
            if known[value] < MAX_ALIGN:
                lowered.append(value)
            for source in sources:
                users.setdefault(source, []).append(value)
            work += sources
    while lowered:
        source = lowered.pop()
        for user in users.get(source, []):
            align = _scaled(user, known) if user.op in _SCALING else known[source]
            if user.op is ops.PARAM:
                align = max(align, evident_alignment(user))
            if align < known[user]:
                known[user] = align
                lowered.append(user)
    return known


def _sources(value: Value, arguments: dict[Value, list[Value]] | None) -> list[Value]:
    op = value.op
    if op is ops.PARAM and arguments is not None:
        return arguments.get(value, [])
    if op is ops.SELECT:
        return value.args[1:]
    return value.args if op in _COMMON or op in _SCALING else []


def _scaled(value: Value, known: dict[Value, int]) -> int:
    op, x, y = value.op, value.args[0], value.args[1]
    if op is ops.AND:
        return max(known[x], known[y])
    if op is ops.MUL or op is ops.MUL32:
        return min(known[x] * known[y], MAX_ALIGN)
    return min(known[x] << (y.imm & 31 if y.op is ops.CONST else 0), MAX_ALIGN)
