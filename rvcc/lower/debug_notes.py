"""Keep what debuggers and reports will need of a module's syntax, as it is lowered."""

from typing import Final

from rvcc.ir import module as ir
from rvcc.ir.debug_values import DebugValues
from rvcc.llvm.model import syntax
from rvcc.lower.function import Walk
from rvcc.lower.named_values import name_globals, name_values
from rvcc.lower.symbols import Symbols, is_emitted

# In characters of function bodies. Beyond this, describing every numbered temporary would add about
# a tenth to the time.
_LARGE_MODULE: Final = 1 << 17


class DebugNotes:
    def __init__(self, module: syntax.Module, symbols: Symbols, lowered: ir.Module) -> None:
        self._module = module
        self._symbols = symbols
        self._lowered = lowered
        self._locations = locations = lowered.locations
        self._keeps_values = False
        sources = {each.number: each.text for each in module.sources}
        locations.texts = [sources[number] for number in sorted(sources)]
        self._with_numbered = sum([each.size for each in module.functions]) <= _LARGE_MODULE

    def keep_values(self) -> None:
        """Only at -O0: the optimiser would leave stale values in the places of variables."""
        self._keeps_values = True
        variables = [
            it
            for it in self._module.variables
            if is_emitted(it) and not it.name.startswith("llvm.")
        ]
        self._locations.globals = [
            (it.origin, it.debug_node, self._symbols.of(it).name)
            for it in variables
            if it.debug_node
        ]
        if not self._locations.describes_source:
            self._lowered.debug_values = name_globals(self._symbols, variables)

    def add(self, cx: Walk) -> None:
        locations, source, body = self._locations, cx.source, cx.body
        if not source.origin:  # One of the compiler's own helpers.
            return
        locations.add_function(source.origin, cx.function.symbol.name)
        locations.nodes.update(body.debug_nodes)
        if source.debug_node:
            locations.nodes[source.origin] = source.debug_node
        values = cx.function.debug_values = DebugValues()
        if self._keeps_values:
            name_values(cx, body, cx.homes, self._with_numbered, values)
        if locations.describes_source and body.debug_records:
            from rvcc.lower.source_variables import bind_variables

            values.bindings = bind_variables(cx, body, not self._keeps_values)
