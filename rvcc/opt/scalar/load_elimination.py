"""Redundant load elimination, with partial redundancies (LLVM: gvn). It also simplifies.

A load searches backwards for a store or load of its bytes. Past a join it searches every way in,
and a variable merges what it finds; if all ways but one know the value, the load moves to that
one. Doing this inside `simplify`'s walk lets a chain such as `p->q->r` fold in one pass.

Legal because: every path from the source to the load is searched for a write that may alias, and no
search passes the definition of the address. A spent budget counts as a write. A load moves up only
if it cannot fault or was sure to run. Volatile accesses stay, and a function that calls `setjmp` is
only simplified. A search skips one way of a diamond only if the facts show that it was not taken.
Changes: everything. Cost: linear, since each search has `tuning.search_steps`.
"""

from typing import Final

from rvcc.analysis.alias import Aliases, call_traits, is_always_readable
from rvcc.analysis.diamonds import diamond_at
from rvcc.analysis.ranges import has_back_edge
from rvcc.ir import ops
from rvcc.ir.bounds import LOAD_BOUNDS
from rvcc.ir.clone import duplicate
from rvcc.ir.forwarding import as_loaded, bytes_from, carried
from rvcc.ir.module import NO_READ, NO_WRITE, Function
from rvcc.ir.motion import hoist_to
from rvcc.ir.nodes import VOLATILE, ZERO, Block, Call, Value, resolve
from rvcc.ir.ops import Op
from rvcc.ir.variables import Variable
from rvcc.opt.scalar.simplify import MAX_GATED, Simplifier

MAX_DIAMONDS: Final = 6
_TOUCHES: Final = ops.LOADS | ops.STORES | ops.BARRIER
_UNKNOWN: Final = Value(ops.FENCE, ops.VOID, [])  # What a search finds if memory may have changed.


def forward_loads(function: Function) -> bool:
    return (Simplifier if function.calls_setjmp else _Forwarder)(function).run()


class _Forwarder(Simplifier):
    def __init__(self, function: Function) -> None:
        super().__init__(function)
        self.aliases = Aliases(function)
        self.events: dict[Block, list[Value]] = {}  # What touches memory in each block.
        self.current: list[Value] = []
        self.calls: dict[object, Call] = {}
        self.call_results: dict[tuple[Value, int], Value] = {}
        self.budget = function.tuning.search_steps
        self.steps = 0

    def visit_body(self, block: Block) -> None:
        self.current = self.events[block] = []
        super().visit_body(block)

    def append(self, value: Value) -> Value:
        if value.op.traits & _TOUCHES:
            self.current.append(value)
        return super().append(value)

    def visit_effect(self, value: Value) -> Value:
        """A call that changes nothing gives what it gave the last time, as a load does."""
        if isinstance(value, Call) and value.results and call_traits(value) & NO_WRITE:
            key = (tuple(value.args), tuple(value.locations), tuple(value.results))
            twin = self.calls.get(key)
            if twin is not None and self._still_holds(twin):
                return twin
            self.calls[key] = value
        elif value.op is ops.RESULT:
            same = self.call_results.setdefault((value.args[0], value.imm), value)
            if same is not value:
                return same
        return self.append(value)

    def _still_holds(self, call: Call) -> bool:
        for index in range(len(call.results)):
            if (call, index) not in self.call_results:
                return False
        if call_traits(call) & NO_READ:
            return call.block.dominates(self.block)
        block, events = self.block, self.current
        for _ in range(8):
            for event in reversed(events[-self.budget :]):
                if event is call:
                    return True
                if self.aliases.may_change_result(event, call):
                    return False
            if len(block.preds) != 1 or len(events) > self.budget:
                break
            block = block.preds[0]
            if block.exit.op is ops.INVOKE or block not in self.events:
                break  # In an irreducible loop, the last way in may be from a later block.
            events = self.events[block]
        return False

    def visit_access(self, access: Value) -> Value:
        if access.flags & VOLATILE:
            return self.append(access)
        if access.op.traits & ops.STORES:
            return access.args[1] if self._is_redundant(access) else self.append(access)
        source, block = self._look_back(access)
        if source is None:
            merged = self._merge(access, block) or self._from_diamond(access, block)
            if merged is not None:
                return merged
        elif source is not _UNKNOWN:
            part = bytes_from(self, resolve(carried(source)), access.imm - source.imm)
            return as_loaded(self, access.op, part)
        return super().visit_access(access)

    def _look_back(self, access: Value) -> tuple[Value | None, Block]:
        """`_scan` as far back as the nearest join. Also gives the block where that ends."""
        self.steps = self.budget
        block = self.block
        source = self._scan(self.current, access, True)
        while source is None and len(block.preds) == 1 and access.args[0].block is not block:
            block = block.preds[0]
            source = self._scan_whole(block, access, True)
        return source, block

    def _is_redundant(self, store: Value) -> bool:
        """Whether memory already has this value, with this type.

        A store may change the type of memory, so its tag says nothing of the stores before it.
        """
        tag, store.tag = store.tag, 0
        source, _ = self._look_back(store)
        store.tag = tag
        if source is None or not _is_exact(source, store):
            return False
        return source.tag == tag and resolve(carried(source)) is store.args[1]

    def _scan(self, events: list[Value], access: Value, straight: bool) -> Value | None:
        """The last of the events to give the value; `_UNKNOWN`; or None if none of them matters.

        `straight` says that they lie on the dominator path, so that its facts held for them.
        """
        base = access.args[0]
        self.steps -= len(events) // 4 + 1
        for index in range(len(events) - 1, max(len(events) - self.budget, 0) - 1, -1):
            event = events[index]
            traits = event.op.traits
            if not traits & ops.BARRIER and resolve(event.args[0]) is base:
                if _supplies(event, access, self.target.word):
                    return event
            elif event is base or (base.op is ops.RESULT and event is base.args[0]):
                return _UNKNOWN
            if not traits & ops.LOADS:
                self.steps -= 1
                if self.steps < 0 or self.aliases.may_write(event, access, True, straight):
                    return _UNKNOWN
        return _UNKNOWN if self.steps < 0 or len(events) > self.budget else None

    def _scan_whole(self, block: Block, access: Value, straight: bool) -> Value | None:
        terminator = block.exit
        if terminator.op.traits & ops.BARRIER and self.aliases.may_write(terminator, access):
            return _UNKNOWN
        if block is self.block:
            return self._scan(self.unvisited_events(), access, False)
        events = self.events.get(block)
        if events is None:
            events = self.events[block] = _events_in(block.body)
        return self._scan(events, access, straight)

    def unvisited_events(self) -> list[Value]:
        self.steps -= len(self.old_body) // 8
        return _events_in(self.old_body) if self.steps > 0 else [_UNKNOWN]

    def _merge(self, load: Value, join: Block) -> Value | None:
        """The value of a load that nothing between the top of `join` and itself disturbs."""
        base = load.args[0]
        translated = base.block is join
        is_phi = base.op is ops.PHI and base.args  # A variable's stand-in has no operands yet.
        if not join.preds or (translated and (not is_phi or has_back_edge(join))):
            return None
        found: dict[Block, Value] = {}
        seen: set[Block] = set()
        missing: Value | None = None
        for index, pred in enumerate(join.preds):
            probe = load
            if translated:
                probe = duplicate(load, {base: resolve(base.args[index])})
                if not self._scan_ends(pred, probe, found):
                    probe.block = pred
            elif not self._search(pred, load, found, seen):
                probe = duplicate(load, {})
                probe.block = pred
            if probe.block is pred and probe is not load:
                if missing is not None or not self._may_move(load, join, pred):
                    return None
                missing = probe
        if not found:
            return None
        if missing is not None:
            self._load_at_end(missing)
            found[missing.block] = missing
        return self._read(load, join, found)

    def _from_diamond(self, load: Value, join: Block) -> Value | None:
        """A phi above that has the value on the one way by which its diamond can have been run.

        Any diamonds in between are searched on both ways.
        """
        self.steps = self.budget
        for _ in range(MAX_DIAMONDS):
            diamond = diamond_at(join)
            if diamond is None or not load.args[0].block.dominates(join.idom):
                return None
            outcome = self.facts.decide(ops.NE, diamond.condition, ZERO)
            for way in [diamond.way(outcome == 1)] if outcome >= 0 else [0, 1]:
                arm = join.preds[way]
                if arm is join.idom:
                    continue
                source = self._scan_whole(arm, load, False)
                if len(arm.preds) > 1 or arm.preds[0] is not join.idom:
                    return None
                if source is not None:
                    if outcome < 0 or not _is_exact(source, load):
                        return None
                    value = resolve(carried(source))
                    phis = join.phis[:MAX_GATED]
                    phi = next((it for it in phis if resolve(it.args[way]) is value), None)
                    return None if phi is None else as_loaded(self, load.op, phi)
            join = join.idom
            if self._scan_whole(join, load, False) is not None:
                return None
        return None

    def _scan_ends(self, pred: Block, probe: Value, found: dict[Block, Value]) -> bool:
        """Search one way into a join for an address that holds on that way alone."""
        block = pred
        source = self._scan_whole(block, probe, False)
        while source is None and len(block.preds) == 1 and probe.args[0].block is not block:
            block = block.preds[0]
            source = self._scan_whole(block, probe, False)
        if source is None or not _is_exact(source, probe):
            return False
        found[pred] = carried(source)
        return True

    def _search(
        self, start: Block, load: Value, found: dict[Block, Value], seen: set[Block]
    ) -> bool:
        """Find the value on every path that ends at `start`, or else leave no trace."""
        sources: dict[Block, Value] = {}
        crossed: set[Block] = set()
        work = [start]
        while work:
            block = work.pop()
            if block in seen or block in crossed:
                continue
            crossed.add(block)
            source = self._scan_whole(block, load, False)
            if source is None and block.preds and load.args[0].block is not block:
                work += block.preds
            elif source is None or not _is_exact(source, load):
                return False
            elif source is not load:
                if block.enter >= self.block.enter:
                    return False  # Carrying values round a loop is for the loop passes.
                sources[block] = carried(source)
        found.update(sources)
        seen.update(crossed)
        return True

    def _may_move(self, load: Value, join: Block, pred: Block) -> bool:
        """Whether the load may run at the end of `pred`, and so runs no more often than before."""
        if join is not self.block or pred.exit.op is not ops.JUMP or has_back_edge(join):
            return False
        return is_always_readable(load) or self._nothing_may_stop()

    def _nothing_may_stop(self) -> bool:
        """Whether the present place is sure to be reached from the top of its block."""
        return not any(it.op.traits & ops.BARRIER or it.flags & VOLATILE for it in self.current)

    def _load_at_end(self, load: Value) -> None:
        block = load.block
        hoist_to(block, self.function.adopt(load, block), self._nothing_may_stop(), self.target)
        self.events.setdefault(block, []).append(load)

    def _read(self, load: Value, join: Block, found: dict[Block, Value]) -> Value:
        values = [resolve(value) for value in found.values()]
        if len(values) == 1 and next(iter(found)).dominates(join):
            return as_loaded(self, load.op, values[0])
        variable = Variable(load.type)
        if load.type == ops.INT:
            # The phis stand elsewhere than the load, so they get only the bounds of its type.
            low, high = LOAD_BOUNDS[load.op]
            if all(_always_within(value, load.op, low, high) for value in values):
                variable.low, variable.high = low, high
        variable.writes, variable.origin = found, load.origin
        merged = self.variables.read_at_top(variable, join)
        self.aliases.merged[merged] = merged
        # Later loads find this one in place of searching again.
        result = as_loaded(self, load.op, merged)
        self.current.append(load)
        return result


def _always_within(value: Value, load: Op, low: int, high: int) -> bool:
    """By its op alone, since a branch on the way here may have narrowed its bounds."""
    op = value.op
    if op is ops.CONST:
        return low <= value.imm <= high
    return op is load or (load is ops.LOAD32S and bool(op.traits & ops.NARROW))


def _events_in(body: list[Value]) -> list[Value]:
    return [value for value in body if value.op.traits & _TOUCHES]


def _supplies(event: Value, access: Value, word: int) -> bool:
    """Whether an access at the same base has the bytes of `access`, at no greater cost."""
    if event.flags & VOLATILE:
        return False
    if event.imm == access.imm and event.op.size == access.op.size:
        return True
    if not event.op.traits & ops.STORES or event.op.size > word:
        return False
    inside = event.imm <= access.imm <= event.imm + event.op.size - access.op.size
    return inside and (event.imm == access.imm or event.args[1].op is ops.CONST)


def _is_exact(source: Value, access: Value) -> bool:
    if source is _UNKNOWN or source.imm != access.imm or source.op.size != access.op.size:
        return False
    return carried(source).type == carried(access).type
