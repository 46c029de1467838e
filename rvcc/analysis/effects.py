"""Mod/ref analysis (LLVM: globals-aa): which globals escape, and what each function may do.

The two are found together, and are only true together: a function that writes through a pointer
is taken to write every global that escapes.

Legal because: volatile accesses, atomics, fences, assembly, unknown callees and bodies that may be
replaced all count as touching anything. A cycle in the flow graph or the call graph may never end,
unless a counter bounds it, or it must make progress and writes nothing.
Later passes add no access that a summary does not cover, but for those that put a constant
in place of a parameter, which take ARGUMENT_MEMORY away.
"""

from typing import Final

from rvcc.analysis.alias import ESCAPED_GLOBAL, THROUGH_POINTERS, Aliases, call_traits
from rvcc.analysis.call_graph import CallGraph, entry_points, is_visible, names_outside_code
from rvcc.analysis.loops import find_loops
from rvcc.analysis.termination import endless_latches
from rvcc.ir import ops
from rvcc.ir.cfg import has_cycle
from rvcc.ir.module import (
    ARGUMENT_MEMORY,
    MUST_PROGRESS,
    NO_CALLBACK,
    NO_READ,
    NO_RETURN,
    NO_UNWIND,
    NO_WRITE,
    WILL_RETURN,
    Function,
    Module,
    Symbol,
)
from rvcc.ir.nodes import VOLATILE, Call, Slot, Value
from rvcc.target.target import PAGE_SIZE

MAX_NAMED: Final = 96  # A function that touches more globals than this may touch any.


class Effects:
    """What some code does. `traits` starts with every promise, and loses those that it breaks."""

    def __init__(self) -> None:
        self.reads: set[Symbol] = set()
        self.writes: set[Symbol] = set()
        self.unknown = False
        self.rests_on_progress = False  # WILL_RETURN holds only if there is no observable effect.
        self.traits = NO_READ | NO_WRITE | ARGUMENT_MEMORY | WILL_RETURN | NO_UNWIND

    def touch(self, root: Value, writing: bool) -> None:
        if isinstance(root, Slot):
            return
        if not writing and isinstance(root, Symbol) and root.data and root.data.constant:
            return
        self.traits &= ~(NO_WRITE if writing else NO_READ)
        if root.op is not ops.PARAM:
            self.traits &= ~ARGUMENT_MEMORY
        named = root if isinstance(root, Symbol) and root.data is not None else THROUGH_POINTERS
        (self.writes if writing else self.reads).add(named)

    def give_up(self) -> None:
        self.unknown = True
        self.traits &= ~(NO_READ | NO_WRITE | ARGUMENT_MEMORY | WILL_RETURN)


def find_effects(module: Module, graph: CallGraph) -> None:
    """Set `escapes` on every symbol, and `reads`, `writes` and more `traits` on functions."""
    for symbol in module.symbols:
        symbol.escapes = is_visible(symbol) or (symbol.data is None and symbol.function is None)
        symbol.reads = symbol.writes = None
    for symbol in entry_points(module):
        symbol.escapes = True
    for symbol in module.symbols:
        for named in names_outside_code(symbol):
            named.escapes = True
    aliases = {function: Aliases(function) for function in graph.calls}
    for found in aliases.values():
        for root in found.escaped:
            if isinstance(root, Symbol):
                root.escapes = True
    for group in graph.groups:
        effects = Effects()
        if graph.is_recursive(group[0]):
            effects.traits &= ~ARGUMENT_MEMORY
            effects.rests_on_progress = True
            if not all(function.symbol.traits & MUST_PROGRESS for function in group):
                effects.traits &= ~WILL_RETURN
        for function in group:
            _gather(function, aliases[function], graph, effects)
        if effects.rests_on_progress and not effects.traits & NO_WRITE:
            effects.traits &= ~WILL_RETURN
        for function in group:
            _record(function, effects)


def _gather(function: Function, aliases: Aliases, graph: CallGraph, effects: Effects) -> None:
    if not function.symbol.is_analysable() or function.variadic:
        effects.give_up()
    if not function.symbol.is_exact():
        effects.traits = 0
    for block in function.blocks:
        if block.exit.op is ops.TRAP:
            effects.traits &= ~WILL_RETURN
        for value in block.body:
            traits = value.op.traits
            if traits & (ops.LOADS | ops.STORES) and not value.flags & VOLATILE:
                effects.touch(aliases.root(value.args[0]), bool(traits & ops.STORES))
            elif value.flags & VOLATILE or (traits & ops.BARRIER and value.op is not ops.CALL):
                effects.give_up()
                if value.op is ops.ASSEMBLY:  # It may call, or jump to, a function that throws.
                    effects.traits &= ~NO_UNWIND
    for call in graph.calls[function]:
        callee = call.args[0]
        body = callee.function if isinstance(callee, Symbol) else None
        if body is None or graph.group_of[body] is not graph.group_of[function]:
            _add_call(call, aliases, effects)
    if effects.traits & WILL_RETURN and has_cycle(function):
        loops = find_loops(function)
        if uncounted := endless_latches(function.blocks, loops, trust_progress=False):
            effects.rests_on_progress = True
            if endless_latches(uncounted, loops, trust_progress=True):
                effects.traits &= ~WILL_RETURN


def _add_call(call: Call, aliases: Aliases, effects: Effects) -> None:
    traits = call_traits(call)
    effects.traits &= traits | NO_READ | NO_WRITE | ARGUMENT_MEMORY
    callee = call.args[0]
    for writing in (False, True):
        if traits & (NO_WRITE if writing else NO_READ):
            continue
        if traits & ARGUMENT_MEMORY:
            # Such a function may still print, or write to a caller's slot for it.
            effects.traits &= ~(NO_WRITE if writing else NO_READ)
            for arg in call.args[1:]:
                if _may_be_address(arg):
                    effects.touch(aliases.root(arg), writing)
            continue
        effects.traits &= ~(ARGUMENT_MEMORY | (NO_WRITE if writing else NO_READ))
        ours = effects.writes if writing else effects.reads
        theirs = callee.touched(writing) if isinstance(callee, Symbol) else None
        if theirs is not None:
            ours.update(theirs)
        elif traits & NO_CALLBACK:
            ours.add(THROUGH_POINTERS)
        else:
            effects.unknown = True


def _may_be_address(value: Value) -> bool:
    """On RV32, a constant for the upper half of memory is negative."""
    if value.op is ops.CONST:
        return not -PAGE_SIZE <= value.imm < PAGE_SIZE  # Nothing is mapped in these two pages.
    return value.type == ops.INT


def _record(function: Function, effects: Effects) -> None:
    symbol = function.symbol
    symbol.traits |= effects.traits
    if not symbol.is_analysable():
        return
    if not any(block.exit.op is ops.RETURN for block in function.blocks):
        symbol.traits = symbol.traits & ~WILL_RETURN | NO_RETURN
    if not effects.unknown and len(effects.reads) + len(effects.writes) <= MAX_NAMED:
        symbol.reads, symbol.writes = effects.reads, effects.writes
        for touched in (effects.reads, effects.writes):
            if any(each.escapes and each.data is not None for each in touched):
                touched.add(ESCAPED_GLOBAL)
