"""Optimise the globals whose every access is visible (LLVM: globalopt).

One that is never written is a constant, and one that is never read needs no stores. One that only
`main` uses, at fixed offsets, becomes a slot of `main`, and so a set of variables.

Legal because: the address does not escape, so each access has the global as its root, and none is
volatile. A global becomes a slot only in a whole program where nothing can call `main` again.
Needs: `analysis.effects`. Changes: data and bodies. Cost: linear.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.call_graph import calls_in, is_visible
from rvcc.ir import ops
from rvcc.ir.alignment import store_at
from rvcc.ir.builder import Builder
from rvcc.ir.constant_loads import read_data
from rvcc.ir.forwarding import store_for
from rvcc.ir.module import KEEP, Data, Function, Module, Symbol
from rvcc.ir.nodes import VOLATILE, Slot, Value


class _Accesses:
    def __init__(self) -> None:
        self.loads: list[Value] = []
        self.stores: list[Value] = []
        self.functions: dict[Function, None] = {}
        self.volatile = False


def optimise_globals(module: Module) -> list[Function]:
    """Returns the functions that changed, or that can now be simplified."""
    main = _main_if_run_once(module)
    changed: dict[Function, None] = {}
    unread: set[Value] = set()
    for symbol, accesses in _find_accesses(module).items():
        data = symbol.data
        if data is None or data.constant or accesses.volatile:
            continue
        if not accesses.stores:
            if not (data.runs or data.pointers or data.size <= module.tuning.local_global):
                continue  # Zeros take no room in the file as long as they are writable.
            data.constant = True
        elif not accesses.loads:
            unread.update(accesses.stores)
        elif not (
            main and list(accesses.functions) == [main] and _localise(main, symbol, accesses)
        ):
            continue
        changed.update(accesses.functions)
    if unread:
        for function in changed:
            for block in function.blocks:
                block.body = [value for value in block.body if value not in unread]
    return list(changed)


def _find_accesses(module: Module) -> dict[Symbol, _Accesses]:
    found: dict[Symbol, _Accesses] = {}
    for function in module.functions():
        aliases = Aliases(function)
        for block in function.blocks:
            for value in block.body:
                if value.op.traits & (ops.LOADS | ops.STORES):
                    root = aliases.root(value.args[0])
                    if isinstance(root, Symbol) and not root.escapes and not root.thread_local:
                        accesses = found.get(root) or found.setdefault(root, _Accesses())
                        kind = accesses.loads if value.op.traits & ops.LOADS else accesses.stores
                        kind.append(value)
                        accesses.functions[function] = None
                        accesses.volatile |= bool(value.flags & VOLATILE)
    return found


def _main_if_run_once(module: Module) -> Function | None:
    """`main`, if it is the only way into the program and nothing that it runs can call it."""
    visible = [each for each in module.functions() if is_visible(each.symbol)]
    if len(visible) != 1 or visible[0].symbol.name != "main" or visible[0].calls_setjmp:
        return None
    main = visible[0]
    if not module.is_whole_program or main.symbol.traits & KEEP:
        return None
    if main.symbol.writes is None or module.constructors or module.destructors:
        return None
    for function in module.functions():
        if any(call.args[0] is main.symbol for call in calls_in(function)):
            return None
    return main


def _localise(main: Function, symbol: Symbol, accesses: _Accesses) -> bool:
    data = symbol.data
    if data is None or data.size > main.tuning.local_global:
        return False
    for access in accesses.loads + accesses.stores:
        if access.args[0] is not symbol or not 0 <= access.imm <= data.size - access.op.size:
            return False
    initial = _initial_stores(data, accesses.loads)
    if initial is None:
        return False
    slot = Slot(data.size, data.align)
    for access in accesses.loads + accesses.stores:
        access.args[0] = slot
    build = Builder(main)
    body = build.take_body(main.blocks[0])
    for (store, offset), (value, addend) in initial.items():
        store_at(build, store, slot, build.offset(value, addend), offset, slot.align)
    build.block.body += body
    return True


def _initial_stores(
    data: Data, loads: list[Value]
) -> dict[tuple[ops.Op, int], tuple[Value, int]] | None:
    stores: dict[tuple[ops.Op, int], tuple[Value, int]] = {}
    for load in loads:
        content = read_data(data, load)
        if content is None:
            return None
        stores[store_for(load), load.imm] = content
    return stores
