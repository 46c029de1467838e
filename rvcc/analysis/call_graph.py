"""Who names whom: the symbols that a program reaches, and its call graph."""

from rvcc.ir.module import DISCARDABLE, INTERNAL, KEEP, Function, Module, Symbol
from rvcc.ir.nodes import Call, Value


def calls_in(function: Function) -> list[Call]:
    calls: list[Call] = []
    for block in function.blocks:
        for value in block.body:
            if isinstance(value, Call):
                calls.append(value)
        terminator = block.exit
        if isinstance(terminator, Call):
            calls.append(terminator)
    return calls


def is_visible(symbol: Symbol) -> bool:
    """Whether something that the IR does not show may use it."""
    return symbol.linkage != INTERNAL or bool(symbol.traits & KEEP or symbol.section)


def entry_points(module: Module) -> list[Symbol]:
    """What the start-up code and the compiler itself may call."""
    lists = module.constructors + module.destructors
    return [symbol for _, symbol, _ in lists] + list(module.helpers.values())


def names_outside_code(symbol: Symbol) -> list[Symbol]:
    """The symbols in a definition, other than the operands of instructions."""
    named: list[Value | None] = [symbol.alias_of]
    function = symbol.function
    data = symbol.data if function is None else function.preamble
    if data is not None:
        for pointer in data.pointers:
            named += [pointer.target, pointer.base]
    if function is not None and function.personality is not None:
        named += [function.personality, *function.exception_types]
    return [each for each in named if isinstance(each, Symbol)]


def needed_symbols(module: Module) -> set[Symbol]:
    roots = [
        symbol
        for symbol in module.symbols
        if symbol.traits & KEEP
        or (_is_defined(symbol) and is_visible(symbol) and not symbol.traits & DISCARDABLE)
    ]
    return reachable_from(roots, module)


def reachable_from(roots: list[Symbol], module: Module) -> set[Symbol]:
    """What the roots and the `entry_points` name, however indirectly."""
    owners = {label: each.symbol for each in module.functions() for label in each.labels}
    groups: dict[str, list[Symbol]] = {}
    for symbol in module.symbols:
        if symbol.comdat:
            groups.setdefault(symbol.comdat, []).append(symbol)
    work = roots + [symbol for symbol in entry_points(module) if _is_defined(symbol)]
    reached: set[Symbol] = set()
    while work:
        symbol = work.pop()
        if symbol not in reached:
            reached.add(symbol)
            work += names_outside_code(symbol)
            work += groups.pop(symbol.comdat, [])
            if symbol in owners:
                work.append(owners[symbol])
            if symbol.function is not None:
                _add_operands(symbol.function, work)
    return reached


def _is_defined(symbol: Symbol) -> bool:
    return not (symbol.function is None and symbol.data is None and symbol.alias_of is None)


def _add_operands(function: Function, symbols: list[Symbol]) -> None:
    for block in function.blocks:
        for value in block.values():
            for arg in value.args:
                if isinstance(arg, Symbol):
                    symbols.append(arg)


def callee_of(call: Call) -> Function | None:
    """The function that a call surely runs, if it is here and takes these arguments."""
    target = call.args[0]
    function = target.function if isinstance(target, Symbol) else None
    if function is None or function.symbol.may_be_replaced() or function.variadic:
        return None
    if call.locations != function.locations or call.results != function.results:
        return None
    for index, param in enumerate(function.params):
        if call.args[index + 1].type != param.type:
            return None
    return function


class CallGraph:
    """The direct calls of a program, and its cycles (Tarjan, 1972)."""

    def __init__(self, module: Module) -> None:
        self.calls = {function: calls_in(function) for function in module.functions()}
        self.callees = {function: _targets(calls) for function, calls in self.calls.items()}
        self.groups: list[list[Function]] = []  # Functions that call each other; callees first.
        self.group_of: dict[Function, list[Function]] = {}
        self._numbers: dict[Function, int] = {}
        for function in self.calls:
            if function not in self._numbers:
                self._search(function)

    def is_recursive(self, function: Function) -> bool:
        return len(self.group_of[function]) > 1 or function in self.callees[function]

    def callees_first(self) -> list[Function]:
        return [function for group in self.groups for function in group]

    def _search(self, start: Function) -> None:
        numbers = self._numbers
        lowest = {start: len(numbers)}
        numbers[start] = len(numbers)
        unassigned = [start]
        path = [(start, iter(self.callees[start]))]
        while path:
            function, remaining = path[-1]
            callee = next(remaining, None)
            if callee is None:
                path.pop()
                if lowest[function] == numbers[function]:
                    self._close_group(function, unassigned)
                else:
                    caller = path[-1][0]
                    lowest[caller] = min(lowest[caller], lowest[function])
            elif callee not in numbers:
                lowest[callee] = len(numbers)
                numbers[callee] = len(numbers)
                unassigned.append(callee)
                path.append((callee, iter(self.callees[callee])))
            elif callee not in self.group_of:
                lowest[function] = min(lowest[function], numbers[callee])

    def _close_group(self, first: Function, unassigned: list[Function]) -> None:
        group: list[Function] = []
        while first not in self.group_of:
            group.append(unassigned.pop())
            self.group_of[group[-1]] = group
        self.groups.append(group)


def _targets(calls: list[Call]) -> dict[Function, None]:
    targets: dict[Function, None] = {}
    for call in calls:
        symbol = call.args[0]
        if isinstance(symbol, Symbol) and symbol.function is not None:
            targets[symbol.function] = None
    return targets
