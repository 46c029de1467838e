"""Propagate constants and ranges through arguments and results (LLVM: ipsccp, deadargelim).

A parameter that is always the same constant becomes that constant, and one that is not used is no
longer passed. Bounds flow both ways. A result that nobody wants is no longer made. Callers are
simplified before their callees are looked at, so a constant travels down any chain of calls.

Legal because: a signature changes only if the function's address does not escape, every call
matches it, and no `musttail` call ties it to another. Results are bounded only from an exact
definition. A function that now names a former argument loses ARGUMENT_MEMORY.
Needs: `analysis.effects`. Changes: signatures and calls. Cost: linear.
"""

from collections.abc import Iterator

from rvcc.analysis.call_graph import CallGraph, callee_of, calls_in
from rvcc.ir import ops
from rvcc.ir.cfg import count_uses, resolve_all
from rvcc.ir.module import ARGUMENT_MEMORY, NAKED, Function, Module, Symbol
from rvcc.ir.nodes import FIRST_STACK, MUST_TAIL, Call, Value


def propagate_constants(module: Module) -> Iterator[Function]:
    """From callers to callees. Yields each function that gains a constant."""
    graph = CallGraph(module)
    sites: dict[Value, list[Call]] = {}
    for group in reversed(graph.groups):
        # A call that becomes direct later is of a function whose address escapes.
        inner = _by_callee([call for function in group for call in graph.calls[function]], {})
        changed: list[Function] = []
        for function in group:
            calls = sites.get(function.symbol, []) + inner.get(function.symbol, [])
            is_known = all(callee_of(call) is function for call in calls)
            if is_known and not _is_fixed(function) and _pass_in(function, calls):
                changed.append(function)
        yield from changed
        for function in group:
            _by_callee(calls_in(function) if changed else graph.calls[function], sites)


def _by_callee(calls: list[Call], sites: dict[Value, list[Call]]) -> dict[Value, list[Call]]:
    for call in calls:
        sites.setdefault(call.args[0], []).append(call)
    return sites


def propagate_arguments(module: Module) -> list[Function]:
    """Drops what is unused, and bounds results. Returns the functions that changed."""
    graph = CallGraph(module)
    sites: dict[Function, list[Call]] = {function: [] for function in graph.calls}
    fixed = {function for function in sites if _is_fixed(function)}
    results: dict[Value, list[Value]] = {}
    callers: dict[Value, Function] = {}
    for caller, calls in graph.calls.items():
        count_uses(caller)
        _collect_results(caller, results)
        for call in calls:
            callers[call] = caller
            target = call.args[0]
            if call.flags & MUST_TAIL:
                fixed.add(caller)
            if isinstance(target, Symbol) and target.function is not None:
                if callee_of(call) is None or call.flags & MUST_TAIL:
                    fixed.add(target.function)
                else:
                    sites[target.function].append(call)
    changed: dict[Function, None] = {}
    for function, calls in sites.items():
        if calls and function not in fixed and _drop_unused(function, calls, results):
            changed.update(dict.fromkeys([function, *(callers[call] for call in calls)]))
    for function, calls in sites.items():
        for result in _pass_out(function, [it for call in calls for it in results.get(call, [])]):
            changed[callers[result.args[0]]] = None
    return list(changed)


def _is_fixed(function: Function) -> bool:
    return function.symbol.escapes or function.variadic or bool(function.symbol.traits & NAKED)


def _collect_results(function: Function, results: dict[Value, list[Value]]) -> None:
    for block in function.blocks:
        for value in block.body:
            if value.op is ops.RESULT:
                results.setdefault(value.args[0], []).append(value)


def _pass_in(function: Function, calls: list[Call]) -> bool:
    changed = False
    if function.params:
        count_uses(function)
    for index, param in enumerate(function.params):
        passed = [call.args[index + 1] for call in calls if call.args[index + 1] is not param]
        if not passed or not param.uses:
            continue
        first = passed[0]
        constant = first.op.traits & ops.CONSTANT and first.op is not ops.SLOT
        if constant and all(arg is first for arg in passed):
            param.replacement = first
            changed = True
            # The function may now reach this address by name.
            function.symbol.traits &= ~ARGUMENT_MEMORY
            for call in calls:
                call.traits &= ~ARGUMENT_MEMORY
        elif param.type == ops.INT:
            _bound(param, passed)
    if changed:
        resolve_all(function)
        for param in function.params:
            param.replacement = None
    return changed


def _drop_unused(function: Function, calls: list[Call], results: dict[Value, list[Value]]) -> bool:
    changed = False
    kept = [
        index
        for index, param in enumerate(function.params)
        if param.uses or function.locations[index] >= FIRST_STACK
    ]
    if len(kept) < len(function.params):
        function.params = [function.params[index] for index in kept]
        function.locations = [function.locations[index] for index in kept]
        for call in calls:
            call.args = [call.args[0]] + [call.args[index + 1] for index in kept]
            call.locations = function.locations
        changed = True
    if function.results and not any(call in results for call in calls):
        function.results = []
        for call in calls:
            call.results = []
        for block in function.blocks:
            if block.exit.op is ops.RETURN:
                block.exit.args = []
        changed = True
    return changed


def _pass_out(function: Function, results: list[Value]) -> list[Value]:
    """Bound the results of calls by what is returned, and give those that were narrowed."""
    returns = [block.exit for block in function.blocks if block.exit.op is ops.RETURN]
    if not (results and returns and function.symbol.is_analysable()):
        return []
    summaries: list[Value] = []
    for index, kind in enumerate(function.results):
        summaries.append(Value(ops.RESULT, kind, []))
        _bound(summaries[-1], [each.args[index] for each in returns])
    return [result for result in results if _bound(result, [summaries[result.imm]])]


def _bound(value: Value, sources: list[Value]) -> bool:
    low = max(value.low, min(source.low for source in sources))
    high = min(value.high, max(source.high for source in sources))
    if low > high or (low == value.low and high == value.high):
        return False
    value.low, value.high = low, high
    return True
