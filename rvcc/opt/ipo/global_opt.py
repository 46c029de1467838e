"""Optimise the globals whose every access is visible (LLVM: globalopt, and ipsccp on globals).

One that never changes is a constant, and one that is never read needs no stores. If all accesses
are at fixed offsets, that goes for each field by itself, and its loads are bounded by what is
stored. One that only `main` uses becomes a slot of `main`, and so a set of variables. Each of these
may remove the last load or store of another global, so the pass goes round again.

Legal because: the address does not escape, so each access has the global as its root, and none is
volatile. Where `main` is the only way into a whole program, a field's first value is ignored if
`main` has overwritten it before anything can read it, and a global becomes a slot if nothing can
call `main` again.
Needs: `analysis.effects`. Changes: data and bodies. Cost: linear for each `tuning.global_rounds`.
"""

from collections.abc import Iterator
from itertools import pairwise

from rvcc.analysis.alias import Aliases
from rvcc.analysis.call_graph import calls_in, is_visible, names_outside_code
from rvcc.ir import ops
from rvcc.ir.alignment import store_at
from rvcc.ir.bounds import LOAD_BOUNDS
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import find_dominators, resolve_all
from rvcc.ir.constant_loads import is_word, read_data
from rvcc.ir.forwarding import store_for
from rvcc.ir.module import KEEP, Data, Function, Module, Symbol
from rvcc.ir.nodes import VOLATILE, Assembly, Value, const, zero
from rvcc.opt.ipo.global_dce import remove_dead_symbols
from rvcc.support.bits import sign_extend
from rvcc.target.target import Target


class _Accesses:
    """The loads and stores of a global, or of one field."""

    def __init__(self) -> None:
        self.loads: list[Value] = []
        self.stores: list[Value] = []

    def add(self, access: Value) -> None:
        (self.loads if access.op.traits & ops.LOADS else self.stores).append(access)


class _Uses:
    """The accesses that one function makes to the globals that do not escape."""

    def __init__(self, function: Function) -> None:
        self.aliases = aliases = Aliases(function)
        self.accesses: list[tuple[Symbol, Value]] = []
        self.barred = aliases.obscured.copy()
        for block in function.blocks:
            for value in block.body:
                if value.op.traits & (ops.LOADS | ops.STORES):
                    root = aliases.root(value.args[0])
                    if isinstance(root, Symbol) and not root.escapes and not root.thread_local:
                        self.accesses.append((root, value))
                        if value.flags & VOLATILE:
                            self.barred.add(root)


def optimise_globals(module: Module) -> Iterator[Function]:
    """Yields each function that changed, to be simplified before the next round."""
    if all(it.escapes or it.data is None or it.data.constant for it in module.symbols):
        return
    uses = {function: _Uses(function) for function in module.functions()}
    for _ in range(module.tuning.global_rounds):
        changed = _Round(module, uses).run()
        if not changed:
            return
        yield from changed
        remove_dead_symbols(module)
        uses = {it: _Uses(it) if it in changed else uses[it] for it in module.functions()}


class _Round:
    def __init__(self, module: Module, uses: dict[Function, _Uses]) -> None:
        self.module = module
        self.uses = uses
        self.main = _sole_entry(module)
        self.runs_once = self.main is not None and _runs_once(self.main, module)
        self.calls = calls_in(self.main) if self.main else []
        self.queries = module.tuning.alias_queries
        self.homes: dict[Value, Function] = {}
        self.removed: set[Value] = set()
        self.changed: dict[Function, None] = {}

    def run(self) -> dict[Function, None]:
        if self.main is not None:
            find_dominators(self.main)
        found: dict[Symbol, _Accesses] = {}
        barred: set[Symbol] = set()
        for function, uses in self.uses.items():
            barred |= uses.barred
            for symbol, access in uses.accesses:
                (found.get(symbol) or found.setdefault(symbol, _Accesses())).add(access)
                self.homes[access] = function
        for symbol, accesses in found.items():
            if symbol.data is not None and not symbol.data.constant and symbol not in barred:
                self._optimise(symbol, symbol.data, accesses)
        for function in self.changed:
            for block in function.blocks:
                block.body = [value for value in block.body if value not in self.removed]
            resolve_all(function)
        return self.changed

    def _optimise(self, symbol: Symbol, data: Data, accesses: _Accesses) -> None:
        loads, stores = accesses.loads, accesses.stores
        if not loads:
            self._remove(stores)
        elif not (data.runs or data.pointers) and all(map(_stores_zero, stores)):
            for load in loads:
                load.replacement = zero(load.type)
            self._remove(loads + stores)
        elif not stores:
            data.constant = True
            self._touch(loads)
        elif all(_is_direct(access, symbol, data) for access in loads + stores):
            if [field for field in _fields(accesses) if self._optimise_field(data, field)]:
                return
            main = self.main
            is_own = self.runs_once and all(self.homes[it] is main for it in loads + stores)
            if main is not None and is_own and _localise(main, data, accesses):
                self._touch(loads)

    def _optimise_field(self, data: Data, field: _Accesses) -> bool:
        """Says whether the field is gone."""
        stored = [store.args[1] for store in field.stores]
        is_steady = all(value is stored[0] and _is_fixed(value) for value in stored)
        values: list[Value] = []
        target = self.module.target
        is_set_first = bool(stored) and is_steady and self._is_set_first(field)
        for load in field.loads:
            content = read_data(data, load, target)
            first = None if content is None or content[1] else content[0]
            later = _as_read(load, stored[0], target) if stored and is_steady else first
            if is_steady and later is not None and (is_set_first or later is first):
                values.append(later)
        if len(values) < len(field.loads):
            _bound_loads(data, field.loads, stored, target)
            return False
        for load, value in zip(field.loads, values, strict=True):
            load.replacement = value
        self._remove(field.loads + field.stores)
        return True

    def _is_set_first(self, field: _Accesses) -> bool:
        """Whether a store in `main` comes before everything that may read the field."""
        main = self.main
        store = next((it for it in field.stores if self.homes[it] is main), None)
        if main is None or store is None:
            return False
        home = store.block
        self.queries -= len(self.calls) + len(home.body) // 8
        if self.queries < 0:
            return False
        before = set(home.body[: home.body.index(store)])
        aliases = self.uses[main].aliases
        readers = [load for load in field.loads if self.homes[load] is main]
        readers += [call for call in self.calls if aliases.may_read(call, store)]
        return all(home.dominates(it.block) and it not in before for it in readers)

    def _remove(self, accesses: list[Value]) -> None:
        self.removed.update(accesses)
        self._touch(accesses)

    def _touch(self, accesses: list[Value]) -> None:
        for access in accesses:
            self.changed[self.homes[access]] = None


def _stores_zero(store: Value) -> bool:
    return store.args[1] is zero(store.args[1].type)


def _is_fixed(value: Value) -> bool:
    """Whether it is the same in every function and every thread."""
    if isinstance(value, Symbol):
        return not value.thread_local
    return value.op is ops.CONST or value.op is ops.FCONST


def _as_read(load: Value, stored: Value, target: Target) -> Value | None:
    """What a load gives after a store of a constant, of the same width."""
    if load.type != stored.type:
        return None
    if stored.op is not ops.CONST:
        return stored if is_word(load, target) or load.type != ops.INT else None
    bits = 8 * load.op.size
    is_signed = load.op in ops.SIGN_EXTENSION
    return const(sign_extend(stored.imm, bits) if is_signed else stored.imm & (1 << bits) - 1)


def _bound_loads(data: Data, loads: list[Value], stored: list[Value], target: Target) -> None:
    if not stored or any(value.type != ops.INT for value in loads + stored):
        return
    least, most = min(value.low for value in stored), max(value.high for value in stored)
    for load in loads:
        content = read_data(data, load, target)
        low, high = LOAD_BOUNDS[load.op]
        if content is not None and content[0].op is ops.CONST and low <= least and most <= high:
            low = max(load.low, min(least, content[0].imm))
            high = min(load.high, max(most, content[0].imm))
            if low <= high:
                load.low, load.high = low, high


def _is_direct(access: Value, symbol: Symbol, data: Data) -> bool:
    return access.args[0] is symbol and 0 <= access.imm <= data.size - access.op.size


def _fields(accesses: _Accesses) -> list[_Accesses]:
    """The accesses by field; nothing if two of them overlap in part."""
    fields: dict[tuple[int, int], _Accesses] = {}
    for access in accesses.loads + accesses.stores:
        fields.setdefault((access.imm, access.imm + access.op.size), _Accesses()).add(access)
    if any(end > start for (_, end), (start, _) in pairwise(sorted(fields))):
        return []
    return list(fields.values())


def _sole_entry(module: Module) -> Function | None:
    """`main`, if it is the only way into the program.

    Visible data with pointers may be another: those in the section `.init_array`, say.
    """
    ways = [
        it for it in module.symbols if is_visible(it) and (it.function or names_outside_code(it))
    ]
    main = ways[0].function if len(ways) == 1 and ways[0].name == "main" else None
    if main is None or main.calls_setjmp or main.symbol.traits & KEEP:
        return None
    if not module.is_whole_program or module.constructors or module.destructors:
        return None
    if any(isinstance(it, Assembly) for block in main.blocks for it in block.body):
        return None  # It may call anything.
    return main


def _runs_once(main: Function, module: Module) -> bool:
    if main.symbol.writes is None:
        return False
    calls = [call for function in module.functions() for call in calls_in(function)]
    return all(call.args[0] is not main.symbol for call in calls)


def _localise(main: Function, data: Data, accesses: _Accesses) -> bool:
    if data.size > main.tuning.local_global:
        return False
    initial = _initial_stores(data, accesses.loads, main.target)
    if initial is None:
        return False
    slot = main.new_slot(data.size, data.align)
    for access in accesses.loads + accesses.stores:
        access.args[0] = slot
    build = Builder(main)
    body = build.take_body(main.blocks[0])
    for (store, offset), (value, addend) in initial.items():
        store_at(build, store, slot, build.offset(value, addend), offset, slot.align)
    build.block.body += body
    return True


def _initial_stores(
    data: Data, loads: list[Value], target: Target
) -> dict[tuple[ops.Op, int], tuple[Value, int]] | None:
    stores: dict[tuple[ops.Op, int], tuple[Value, int]] = {}
    for load in loads:
        content = read_data(data, load, target)
        if content is None:
            return None
        stores[store_for(load), load.imm] = content
    return stores
