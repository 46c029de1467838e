"""Find where a front end's variables are, from the debug records of a function just lowered.

A declared variable has one address for good. Any other equals the value that was last given it, so
it is known only where every path agrees on that: a forward dataflow problem, as in LLVM's
LiveDebugValues. No path from the entry can agree on a value before its definition, so a variable
is never bound to a value that a loop has since made anew.
"""

from typing import Final

from rvcc.ir.debug_values import Binding, Piece
from rvcc.llvm.model import syntax
from rvcc.llvm.model.syntax import DebugRecord
from rvcc.lower.context import Context
from rvcc.lower.pieces import pieces_of

_MAX_WORK: Final = 5_000_000  # Values times variables. Beyond it only declared ones are found.

_State = dict[str, DebugRecord]  # By variable.


def bind_variables(cx: Context, body: syntax.Body, is_optimised: bool) -> list[Binding]:
    """Each record's binding. After the optimiser no variable is anywhere."""
    lines = {} if is_optimised else _lines_in_force(body)
    lowered = {statement for block in body.order for statement in block.statements}
    bindings: list[Binding] = []
    for record in body.debug_records:
        value = record.value
        pieces: list[Piece] = []
        is_lowered = value in lowered or not isinstance(value, syntax.Statement)
        if value is not None and is_lowered and not is_optimised:
            pieces = pieces_of(cx, value)
        origins = None if record.declares else lines.get(record, set())
        nodes = record.variable, record.expression, record.location
        bindings.append(Binding(nodes, pieces, origins))
    return bindings


def _lines_in_force(body: syntax.Body) -> dict[DebugRecord, set[int]]:
    """The origins of the statements at which each record of a value is its variable's latest."""
    before: dict[int, list[DebugRecord]] = {}
    for record in body.debug_records:
        if not record.declares:
            before.setdefault(record.before, []).append(record)
    variables = {record.variable for records in before.values() for record in records}
    origins = [each.origin for block in body.order for each in block.statements if each.position]
    shares_lines = len(set(origins)) < len(origins)
    if not variables or shares_lines or len(variables) * body.value_count > _MAX_WORK:
        return {}
    at_ends: dict[syntax.Block, _State] = {}
    lines: dict[DebugRecord, set[int]] = {}
    changed = True
    while changed:
        changed, lines = False, {}
        for block in body.order:
            state = _meet([at_ends[pred] for pred in block.preds if pred in at_ends])
            for statement in block.statements:
                for record in before.get(statement.origin, []):
                    state[record.variable] = record
                for record in state.values():
                    lines.setdefault(record, set()).add(statement.origin)
            changed |= at_ends.get(block) != state
            at_ends[block] = state
    return lines


def _meet(states: list[_State]) -> _State:
    if not states:
        return {}
    return {
        variable: record
        for variable, record in states[0].items()
        if all(state.get(variable) is record for state in states)
    }
