"""Where the lines of a module came from, in the program that its front end was given."""

from rvcc.debuginfo.metadata import Metadata
from rvcc.diagnostics.locations import SourcePosition, file_of
from rvcc.llvm.model import syntax


def source_positions(module: syntax.Module) -> dict[int, SourcePosition]:
    """For the origin, as written, of each `define` and statement that has a `!dbg`."""
    tables = {each.number: Metadata(each.text) for each in module.sources if "!dbg" in each.text}
    positions: dict[int, SourcePosition] = {}
    for function in module.functions:
        if table := tables.get(file_of(function.origin)):
            nodes = {function.origin: function.debug_node, **function.body().debug_nodes}
            for origin, node in nodes.items():
                if position := table.position(node):
                    positions[origin] = position
    return positions
