"""Inlining (LLVM: inline).

Functions are visited callees first, so what is copied is already simplified. The hotter a call is
guessed to be over the whole run, the bigger a callee it takes. The only call of a function takes
it whatever its size, since the original then goes.

Legal because: the callee cannot be replaced at link time, the call matches its signature, and
nothing in it depends on having its own frame (varargs, `setjmp`, dynamic allocas, block addresses,
`musttail`, landing pads, assembly). Each copy gets new slots, and its calls lose TAIL; its
branches lose FINITE if the call may be repeated for ever. Slots never share room, so
`tuning.caller_frame` bounds the added stack.
Needs: `analysis.effects`. Changes: the flow graph. Cost: linear in the code that it copies, which
`tuning.copying_factor` bounds.
"""

from collections.abc import Iterator
from typing import Final

from rvcc.analysis.alias import Aliases, is_read_only
from rvcc.analysis.call_graph import CallGraph, callee_of, calls_in, is_visible
from rvcc.analysis.frequency import estimate_frequencies
from rvcc.analysis.termination import unbounded_blocks
from rvcc.diagnostics.locations import Locations
from rvcc.ir import ops
from rvcc.ir.cfg import Cuts, add_jump, has_cycle, order_blocks, resolve_all
from rvcc.ir.clone import copy_blocks
from rvcc.ir.module import ALWAYS_INLINE, COLD, NAKED, NO_INLINE, Function, Module, Symbol
from rvcc.ir.nodes import FINITE, MUST_TAIL, TAIL, Block, Call, Slot, Value, resolve
from rvcc.target.tuning import Tuning

_HOTTEST: Final = 1e9
_FEW_OPERANDS: Final = 8


def can_inline(function: Function) -> bool:
    if function.variadic or function.calls_setjmp or function.labels:
        return False
    if function.symbol.traits & (NO_INLINE | NAKED) or function.symbol.may_be_replaced():
        return False
    for block in function.blocks:
        if block.exit.op is ops.INVOKE:
            return False
        for value in block.body:
            if value.op in _TIED_TO_FRAME or value.flags & MUST_TAIL:
                return False
    return True


_TIED_TO_FRAME: Final = frozenset(
    (ops.ALLOCATE, ops.STACK_SAVE, ops.FRAME_ADDRESS, ops.RETURN_ADDRESS, ops.ASSEMBLY)
)


class _Callee:
    """A function that is finished, and may be copied."""

    __slots__ = ("frame", "function", "recursive", "repeats", "size", "slots")

    def __init__(self, function: Function) -> None:
        self.repeats = has_cycle(function) or bool(calls_in(function))  # Or may, in a callee.
        self.function = function
        self.size = function.size()
        self.recursive = False
        slots: dict[Slot, None] = {}
        for block in function.blocks:
            for value in block.values():
                for arg in value.args:
                    if isinstance(arg, Slot):
                        slots[arg] = None
                    elif arg is function.symbol:
                        self.recursive = True
        self.slots = list(slots)
        self.frame = sum(slot.size for slot in slots)


class _Invariants:
    """The calls that `licm` can hoist. It could not hoist their callees' loops and branches."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.aliases: Aliases | None = None
        self.queries = function.tuning.alias_queries

    def includes(self, call: Call) -> bool:
        loop = call.block.loop
        if loop is None or not is_read_only(call) or self.queries < 0:
            return False
        if not all(map(call.block.dominates, loop.latches)):
            return False
        needed = [arg for arg in call.args if loop.contains(arg.block)]
        for value in needed:  # The list grows.
            if len(needed) > _FEW_OPERANDS or not value.op.traits & (ops.PURE | ops.LOADS):
                return False
            needed += [arg for arg in value.args if loop.contains(arg.block)]
        loads = [value for value in needed if value.op.traits & ops.LOADS]
        aliases = self.aliases = self.aliases or Aliases(self.function)
        values = [value for block in loop.blocks for value in block.values()]
        self.queries -= len(values)
        if any(aliases.may_write(value, load) for load in loads for value in values):
            return False
        return not any(aliases.may_change_result(value, call) for value in values)


def inline_calls(module: Module) -> Iterator[Function]:
    """Yields each caller that has changed, to be simplified before it is itself copied."""
    inliner = _Inliner(module)
    for function in sorted(inliner.graph.callees_first(), key=_is_not_forced):
        calls = inliner.graph.calls[function]
        for _ in range(function.tuning.inline_rounds):
            seen = {call for call in calls if isinstance(call.args[0], Symbol)}
            if not inliner.inline_into(function, calls):
                break
            yield function
            calls = _made_direct(function, seen)


def _made_direct(function: Function, seen: set[Call]) -> list[Call]:
    """The new calls of functions whose address is taken: they may have been through pointers."""
    calls = [call for call in calls_in(function) if call not in seen and _has_address(call)]
    if calls:
        estimate_frequencies(function)
    return calls


def _has_address(call: Call) -> bool:
    callee = callee_of(call)
    return callee is not None and callee.symbol.escapes and not is_visible(callee.symbol)


class _Inliner:
    def __init__(self, module: Module) -> None:
        graph = self.graph = CallGraph(module)
        tuning = self.tuning = module.tuning
        self.locations = module.locations
        self.finished: dict[Function, _Callee | None] = {}
        self.sites: dict[Value, int] = {}  # How many calls each symbol has.
        self.frames: dict[Function, int] = {}  # The bytes of slots that each has taken in.
        self.unbounded: set[Block] = set()  # Of the present caller.
        self.heat: dict[Function, float] = {}
        size = sum(function.size() for function in graph.calls)
        self.growth = tuning.free_growth + int(tuning.growth_share * size)
        self.copying = tuning.copying_factor * size + 4 * tuning.free_growth
        self._estimate_heat()

    def _estimate_heat(self) -> None:
        graph, heat, tuning = self.graph, self.heat, self.tuning
        for group in reversed(graph.groups):
            entries = sum((heat.get(each, 0.0) + _outside_calls(each) for each in group), 0.0)
            if graph.is_recursive(group[0]):
                entries *= tuning.hot
            for function in group:
                heat[function] = min(entries, _HOTTEST)
            for function in group:
                if graph.calls[function]:
                    estimate_frequencies(function)
                for call in graph.calls[function]:
                    self.sites[call.args[0]] = self.sites.get(call.args[0], 0) + 1
                    callee = callee_of(call)
                    if callee is not None and graph.group_of[callee] is not group:
                        heat[callee] = heat.get(callee, 0.0) + heat[function] * call.block.frequency

    def inline_into(self, caller: Function, calls: list[Call]) -> bool:
        size, frame = caller.size(), self.frames.get(caller, 0)
        chosen: dict[Value, _Callee] = {}
        invariant = _Invariants(caller)
        for call in sorted(calls, key=_rarity):
            callee = self._callee(call, caller)
            if callee is None or frame + callee.frame > caller.tuning.caller_frame:
                continue
            if callee.repeats and invariant.includes(call):
                continue
            if self._accepts(caller, size, call, callee):
                chosen[call] = callee
                size += callee.size
                frame += callee.frame
        self.finished.pop(caller, None)
        self.frames[caller] = frame
        if chosen:
            self.unbounded = unbounded_blocks(caller)
            cuts = Cuts(caller)
            for block in dict.fromkeys([call.block for call in chosen]):
                cuts.end(block, self._refill(caller, block, cuts.begin(block), chosen))
            cuts.finish()
            order_blocks(caller)
            resolve_all(caller)
        return bool(chosen)

    def _refill(
        self, caller: Function, block: Block, body: list[Value], chosen: dict[Value, _Callee]
    ) -> Block:
        """Put a body back, with the chosen calls inlined. Returns the block where it ends."""
        lost = TAIL | FINITE if block in self.unbounded else TAIL
        for value in body:
            callee = chosen.get(value)
            if callee is not None:
                block = _copy_in(caller, block, value, callee, self.locations, lost)
            elif value.op is ops.RESULT and value.args[0] in chosen:
                phi = value.replacement = block.phis[value.imm]
                phi.low, phi.high = value.low, value.high
            else:
                value.block = block
                block.body.append(value)
        return block

    def _callee(self, call: Call, caller: Function) -> _Callee | None:
        function = callee_of(call)
        if function is None or function is caller or call.op is not ops.CALL:
            return None
        if call.traits & NO_INLINE or call.flags & MUST_TAIL:
            return None
        if function not in self.finished:
            self.finished[function] = _Callee(function) if can_inline(function) else None
        return self.finished[function]

    def _accepts(self, caller: Function, size: int, call: Call, callee: _Callee) -> bool:
        symbol, tuning = callee.function.symbol, caller.tuning
        growth = callee.size - len(call.args) - len(call.results)
        if callee.recursive or callee.size > self.copying:
            return False
        if callee.frame > tuning.inlined_frame and self.graph.is_recursive(caller):
            return False
        only = self.sites.get(symbol) == 1 and not symbol.escapes
        if growth > tuning.inline_always and not symbol.traits & ALWAYS_INLINE:
            if size + growth > tuning.caller_size or self._is_cycle(caller, callee):
                return False
            if only:
                if symbol.traits & COLD or call.block.frequency < tuning.rare_call:
                    return False
            elif growth <= min(self._allowance(caller, call), self.growth):
                self.growth -= growth
            else:
                return False
        self.copying -= callee.size
        self.sites[symbol] = self.sites.get(symbol, 0) - 1
        if not only:
            for inner in calls_in(callee.function):
                self.sites[inner.args[0]] = self.sites.get(inner.args[0], 0) + 1
        return True

    def _is_cycle(self, caller: Function, callee: _Callee) -> bool:
        return self.graph.group_of[caller] is self.graph.group_of[callee.function]

    def _allowance(self, caller: Function, call: Call) -> int:
        frequency, tuning = call.block.frequency, caller.tuning
        heat = self.heat[caller] * frequency
        has_slot = any(_is_small_slot(arg, tuning) for arg in call.args)
        bonus = tuning.slot_argument_bonus if has_slot else 0
        if heat < tuning.warm or frequency < tuning.rare_call:
            return bonus
        constants = sum(1 for arg in call.args[1:] if arg.op.traits & ops.CONSTANT)
        base = tuning.inline_hot if heat >= tuning.hot else tuning.inline_warm
        return base + bonus + constants * tuning.constant_argument_bonus


def _is_small_slot(value: Value, tuning: Tuning) -> bool:
    return isinstance(value, Slot) and value.size <= tuning.slot_argument_size


def _is_not_forced(function: Function) -> bool:
    return not function.symbol.traits & ALWAYS_INLINE


def _rarity(call: Call) -> float:
    return -call.block.frequency


def _outside_calls(function: Function) -> float:
    symbol = function.symbol
    return (
        1.0 if symbol.name == "main" else function.tuning.outside_calls if symbol.escapes else 0.0
    )


def _copy_in(
    caller: Function, block: Block, call: Value, callee: _Callee, locations: Locations, lost: int
) -> Block:
    """End `block` with a copy of the callee. Returns the block after it, with a phi per result.

    The copy loses the flags in `lost`.
    """
    function = callee.function
    copies = {param: resolve(call.args[index + 1]) for index, param in enumerate(function.params)}
    for slot in callee.slots:
        copies[slot] = caller.new_slot(slot.size, slot.align)
        copies[slot].origin = slot.origin
    twins = list(copy_blocks(caller, function.blocks, copies).values())
    after = caller.new_block()
    after.frequency = block.frequency
    for kind in function.results:
        caller.new_phi(after, kind, []).origin = call.origin
    add_jump(caller, block, twins[0], call.origin)
    origins: dict[int, int] = {}
    for twin in twins:
        for value in twin.values():
            value.flags &= ~lost
            if value.origin not in origins:
                origins[value.origin] = locations.inlined(value.origin, call.origin)
            value.origin = origins[value.origin]
        if twin.exit.op is ops.RETURN:
            for phi, result in zip(after.phis, twin.exit.args, strict=True):
                phi.args.append(result)
            add_jump(caller, twin, after, twin.exit.origin)
    return after
