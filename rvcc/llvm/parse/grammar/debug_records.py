"""Read what a body says of its front end's variables: `#dbg_*` records and `llvm.dbg.*` calls.

They never affect the code, so one of a shape that we do not know is passed over, and is no error.
"""

from rvcc.llvm.model.syntax import DebugRecord, Undefined, Value
from rvcc.llvm.parse.cursor import CLOSERS, OPENERS
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.operations import read_typed
from rvcc.llvm.parse.mistakes import Mistake


def read_debug_records(at: FunctionScope) -> list[DebugRecord]:
    """Once the body has been read without errors, so that all its names are known."""
    origins = {each.index: each.origin for block in at.blocks for each in block.statements}
    records: list[DebugRecord] = []
    for position, following in at.record_positions:
        kind = at.words[position].replace("_", ".").rpartition("dbg.")[2]
        arguments, end = _arguments(at, position + 1)
        if kind == "value" and len(arguments) == 4 and at.words[arguments[1][0]] == "i64":
            del arguments[1]  # Until LLVM 6, an offset.
        if kind in ("declare", "value", "assign") and len(arguments) >= 3 and following in origins:
            nodes = [" ".join(at.words[first:last]) for first, last in arguments[1:]]
            if at.words[position][0] == "@":
                at.position = end
                nodes.append(_attached_location(at))
            # After an `assign` the variable may change in memory, with no record to say so.
            value = None if kind == "assign" else _operand(at, *arguments[0])
            before = origins[following]
            records.append(
                DebugRecord(kind == "declare", value, nodes[0], nodes[1], nodes[-1], before)
            )
    return records


def _arguments(at: FunctionScope, opening: int) -> tuple[list[tuple[int, int]], int]:
    """The tokens of each, without the word `metadata`; and the position after them all."""
    arguments: list[tuple[int, int]] = []
    first, position, depth = opening + 1, opening + 1, 1
    while depth:
        word = at.words[position]
        depth += (word in OPENERS) - (word in CLOSERS)
        if not depth or (word == "," and depth == 1):
            arguments.append((first + (at.words[first] == "metadata"), position))
            first = position + 1
        position += 1
    return arguments, position


def _attached_location(at: FunctionScope) -> str:
    while at.peek()[0] == "#" and at.peek()[1:].isdigit():
        at.position += 1
    while at.accept(","):
        is_location = at.peek() == "!dbg"
        at.skip_metadata()
        node = at.metadata_text()
        if is_location:
            return node
    return ""


def _operand(at: FunctionScope, first: int, end: int) -> Value | None:
    word = at.words[end - 1]
    if word[0] == "%":
        return at.values.get(word)
    if end - first != 2:
        return None
    at.position = first
    try:
        constant = read_typed(at)
    except Mistake:
        return None
    return None if isinstance(constant, Undefined) else constant
