"""Find the pointer parameters that every caller points at an object of their own.

Given `multiply(n, a, b, product)` and the like at every call, a store through the last parameter
cannot change what the others point to, though the front end never said `noalias`.

Needs: `analysis.effects`. Changes: the flags of parameters. Cost: linear.
"""

from rvcc.analysis.alias import Aliases, may_meet
from rvcc.analysis.calls import CallGraph, callee_of
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.module import Function, Module, Symbol
from rvcc.ir.nodes import NOALIAS, Call, Value
from rvcc.opt import limits


def find_noalias(module: Module) -> list[Function]:
    """Returns the functions that changed. Callers come first, and pass their findings on."""
    graph = CallGraph(module)
    roots: dict[Function, list[list[Value]]] = {}  # Those of the arguments of each call.
    changed: list[Function] = []
    for group in reversed(graph.groups):
        calls = [(caller, call) for caller in group for call in graph.calls[caller]]
        aliases: dict[Function, Aliases] = {}
        for caller, call in calls:
            callee = _candidate(call)
            if callee is not None:
                found = aliases.get(caller) or aliases.setdefault(caller, Aliases(caller))
                passed = [found.root(arg) for arg in call.args[1:]] if callee_of(call) else []
                roots.setdefault(callee, []).append(passed)
        changed += [each for each in group if each in roots and _mark(each, roots[each])]
    return changed


def _candidate(call: Call) -> Function | None:
    symbol = call.args[0]
    if isinstance(symbol, Symbol) and not symbol.escapes and symbol.writes is not None:
        return symbol.function if len(call.args) <= limits.NOALIAS_ARGUMENTS else None
    return None


def _mark(function: Function, sites: list[list[Value]]) -> bool:
    """Hope for the best, since a recursive call passes on what the function was given."""
    params = function.params
    if any(len(site) != len(params) for site in sites) or not any(map(_may_point, params)):
        return False
    if _follows_other_pointers(function):
        return False
    pointers = [index for index, param in enumerate(params) if _may_point(param)]
    hopeful = [index for index in pointers if not params[index].flags & NOALIAS]
    for index in hopeful:
        params[index].flags |= NOALIAS
    while failed := [it for it in hopeful if not _is_alone(function, it, pointers, sites)]:
        for index in failed:
            params[index].flags &= ~NOALIAS
            hopeful.remove(index)
    return bool(hopeful)


def _follows_other_pointers(function: Function) -> bool:
    """One that is loaded or merged might later fold to a global that a parameter points at."""
    aliases = Aliases(function)
    for block in function.blocks:
        for value in block.body:
            if value.op.traits & (ops.LOADS | ops.STORES):
                root = aliases.root(value.args[0])
                if root.id >= 0 and root.op is not ops.PARAM:
                    return True
    return False


def _may_point(param: Value) -> bool:
    return param.type == ops.INT and not is_int32(param)


def _is_alone(
    function: Function, index: int, pointers: list[int], sites: list[list[Value]]
) -> bool:
    named = (function.symbol.reads or set()) | (function.symbol.writes or set())
    for site in sites:
        root = site[index]
        if isinstance(root, Symbol):
            if root in named or root.data is None:
                return False
        elif root.op is not ops.SLOT and not (root.op is ops.PARAM and root.flags & NOALIAS):
            return False
        others = [site[other] for other in pointers if other != index]
        if any(other.op is not ops.CONST and may_meet(root, other) for other in others):
            return False
    return True
