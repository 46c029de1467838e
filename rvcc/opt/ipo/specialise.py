"""Function specialisation (LLVM: function-specialization): a copy for some constant arguments.

A function with a loop or with recursion is seldom inlined. Its copy can still call a function
directly, divide by a constant, decide a test, or tell two global arrays apart.

Legal because: the copy is what inlining would make, and is called only with those constants. It
may now reach their addresses by name, so it loses ARGUMENT_MEMORY.
Needs: `analysis.effects`. Changes: adds functions. Cost: linear, and `tuning.specialised_growth`.
"""

from collections.abc import Iterator
from typing import Final

from rvcc.analysis.call_graph import CallGraph, callee_of, calls_in
from rvcc.analysis.loops import find_loops
from rvcc.ir import ops
from rvcc.ir.cfg import add_jump, order_blocks
from rvcc.ir.clone import copy_blocks, duplicate
from rvcc.ir.module import (
    ARGUMENT_MEMORY,
    COLD,
    HIDDEN,
    INTERNAL,
    KEEP,
    PROTECTED,
    RETAINED,
    Function,
    Module,
    Symbol,
    new_symbol,
)
from rvcc.ir.nodes import Call, Slot, Value
from rvcc.opt.ipo.inline import can_inline

# The kinds of constant that a parameter would gain by.
_NUMBER: Final = 1
_DATA: Final = 2
_FUNCTION: Final = 4

Constants = tuple[tuple[int, Value], ...]  # Each with the index of its parameter.


def specialise_functions(module: Module) -> Iterator[Function]:
    """Yields each caller and then its new copies, to be simplified before their own turn."""
    specialiser = _Specialiser(module)
    work = specialiser.graph.callees_first()
    while work:
        caller = work.pop()
        calls = [] if caller.symbol.traits & COLD else calls_in(caller)
        count = len(module.symbols)
        if [call for call in calls if specialiser.redirect(call, caller)]:
            copies = [it.function for it in module.symbols[count:] if it.function is not None]
            yield from [caller, *copies]
            work += copies


class _Specialiser:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.graph = CallGraph(module)
        self.names = {symbol.name for symbol in module.symbols}
        self.room = module.tuning.specialised_growth
        self.gains: dict[Function, list[int]] = {}
        self.copies: dict[Function, dict[Constants, Function]] = {}

    def redirect(self, call: Call, caller: Function) -> bool:
        """Let a call go to a copy, if that pays."""
        callee = callee_of(call)
        if callee is None or callee is caller or callee not in self.graph.calls:
            return False
        if not any(map(_kind, call.args[1:])):
            return False
        if callee not in self.gains:
            self.gains[callee] = _gains(callee, callee in self.graph.callees[callee])
        gains = enumerate(self.gains[callee])
        constants = tuple((n, call.args[n + 1]) for n, it in gains if it & _kind(call.args[n + 1]))
        if not constants:
            return False
        copies = self.copies.setdefault(callee, {})
        if constants not in copies:
            name = f"{callee.symbol.name}.specialised{len(copies)}"
            is_full = len(copies) >= caller.tuning.specialisations or callee.size() > self.room
            if is_full or name in self.names:
                return False
            self.room -= callee.size()
            copies[constants] = _copy(callee, constants, name)
            self.module.symbols.append(copies[constants].symbol)
        call.args[0] = copies[constants].symbol
        call.traits &= ~ARGUMENT_MEMORY
        return True


def _kind(value: Value) -> int:
    if isinstance(value, Symbol):
        return _FUNCTION if value.function else _DATA if value.data else 0
    return _NUMBER if value.op is ops.CONST else 0


def _gains(function: Function, is_recursive: bool) -> list[int]:
    """For each parameter, the kinds of constant that would simplify code that is repeated."""
    if function.size() > function.tuning.specialised_size or not can_inline(function):
        return []
    if function.symbol.traits & COLD or function.symbol.section:
        return []
    find_loops(function)
    gains = dict.fromkeys(function.params, 0)
    for block in function.blocks:
        for user in block.values():
            for index, arg in enumerate(user.args):
                if arg in gains and (is_recursive or block.loop or user.op is ops.CALL):
                    gains[arg] |= _gain(user, index)
    for call in calls_in(function):
        if callee_of(call) is function:
            for index, param in enumerate(function.params):
                if call.args[index + 1] is not param:
                    gains[param] = 0  # It would serve only the first call.
    return list(gains.values())


def _gain(user: Value, index: int) -> int:
    op = user.op
    if isinstance(user, Call):
        return _FUNCTION
    if op.traits & ops.DIVIDES:
        return _NUMBER * index
    if op.traits & ops.COMPARES:
        return _NUMBER if user.args[1 - index].op is ops.CONST else 0
    if op is ops.BRANCH or op is ops.SWITCH:
        return _NUMBER
    return _DATA if index == 0 and (op is ops.PTRADD or op.traits & ops.LOADS) else 0


def _copy(function: Function, constants: Constants, name: str) -> Function:
    """It keeps its signature: `propagate-arguments` drops the parameters that are unused."""
    original, symbol = function.symbol, new_symbol(function.target, name, INTERNAL)
    symbol.traits = original.traits & ~(KEEP | RETAINED | HIDDEN | PROTECTED | ARGUMENT_MEMORY)
    symbol.origin, symbol.escapes = original.origin, False
    symbol.reads, symbol.writes = original.reads, original.writes
    copy = symbol.function = Function(symbol, function.target, function.tuning)
    copy.origin, copy.helpers = function.origin, function.helpers
    copy.locations, copy.results = function.locations, function.results
    entry = copy.blocks[0]
    copy.params = [copy.adopt(duplicate(param, {}), entry) for param in function.params]
    values = dict(zip(function.params, copy.params, strict=True))
    values.update({function.params[index]: constant for index, constant in constants})
    for block in function.blocks:
        for value in block.values():
            for arg in value.args:
                if isinstance(arg, Slot) and arg not in values:
                    values[arg] = copy.new_slot(arg.size, arg.align)
    order_blocks(function)
    twins = copy_blocks(copy, function.blocks, values)
    add_jump(copy, entry, twins[function.blocks[0]], function.origin)
    return copy
