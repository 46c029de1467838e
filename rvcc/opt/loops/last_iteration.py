"""Run only the last iteration of a loop whose other iterations leave no trace (LLVM: indvars).

That is so if each iteration overwrites what the one before has stored, and hands on nothing but
counters and sums. A *sum* grows by the same amount in every iteration, if need be through inner
loops, so the one iteration that runs tells what the others would have added.

Legal because: the loop is counted, leaves only from its latch, and has no effect but plain stores,
which nothing in it reads. If it stores or sums, no branch, address of a store or addend depends on
the iteration, so all iterations take one path. Otherwise its inner loops must end. Sums hold modulo
2**XLEN, or modulo 2**32 if they are read as `i32`.
Changes: the flow graph. Cost: linear for each level of nesting; `tuning.alias_queries` for a loop.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.loops import exit_edges
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import TripCount, count_trips
from rvcc.analysis.termination import endless_latches
from rvcc.ir import ops
from rvcc.ir.bounds import is_int32
from rvcc.ir.cfg import make_jump, order_blocks
from rvcc.ir.module import Function
from rvcc.ir.nodes import VOLATILE, Block, Loop, Value
from rvcc.opt.loops.support.canonical import latch_of, preheader_of, prepare_loops
from rvcc.opt.loops.support.exit_values import can_count, count_repeats
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.scalar.dce import has_effect

Users = dict[Value, list[Value]]


def keep_last_iterations(function: Function) -> bool:
    """Each round takes the outermost such loop of every nest."""
    changed = False
    for _ in range(function.tuning.nest_height):
        if function.calls_setjmp or not _Round(function).run():
            break
        changed = True
    return changed


class _Round:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.aliases: Aliases | None = None
        self.users: Users = {}

    def run(self) -> bool:
        function = self.function
        loops = [loop for loop in prepare_loops(function, exits=True) if _stores_in_place(loop)]
        if not loops:
            return False
        for block in function.blocks:
            for user in block.values():
                for arg in user.args:
                    if arg.block.loop is not None:
                        self.users.setdefault(arg, []).append(user)
        done: list[TripCount] = []
        covered: set[Block] = set()
        # In the order of the code, so that new code uses nothing of a loop that is yet to come.
        for loop in sorted(loops, key=_position):
            if loop.header not in covered and (trips := self._shorten(loop)) is not None:
                done.append(trips)
                covered.update(loop.blocks)
        for trips in done:
            make_jump(function, trips.test.block, trips.test.leave)
        order_blocks(function)
        return bool(done)

    def _shorten(self, loop: Loop) -> TripCount | None:
        induction = Induction(loop)
        trips = count_trips(induction)
        if trips is None or not can_count(trips) or trips.test.block is not latch_of(loop):
            return None
        if len(trips.test.leave.preds) > 1 or trips.test.leave.phis:
            return None
        sums: dict[Value, list[Value]] = {}
        varying = set(self._dependents(loop, loop.header.phis))
        for phi in loop.header.phis:
            if phi not in induction.counters:
                sums[phi] = self._dependents(loop, [phi])
                if not self._is_sum(loop, sums[phi], varying):
                    return None
        values = [value for block in loop.blocks for value in block.values()]
        stores = [value for value in values if value.op.traits & ops.STORES]
        if stores or sums:
            exits = [block.exit for block in loop.blocks if block is not latch_of(loop)]
            if not varying.isdisjoint(exits + [store.args[0] for store in stores]):
                return None
        elif _may_hang(loop):
            return None
        if stores and self._reads_stores(loop, values, stores):
            return None
        self._skip_to_last(trips, sums)
        return trips

    def _dependents(self, loop: Loop, sources: list[Value]) -> list[Value]:
        """The sources, and all that one iteration computes from them."""
        found, seen = sources.copy(), set(sources)
        for value in found:  # The list grows.
            for user in self.users.get(value, []):
                if user not in seen and loop.contains(user.block):
                    seen.add(user)
                    found.append(user)
        return found

    def _is_sum(self, loop: Loop, web: list[Value], varying: set[Value]) -> bool:
        """Whether each value is the first, a phi, plus what is the same in every iteration."""
        members = set(web)
        for value in web[1:]:
            op, args = value.op, value.args
            if op is ops.PHI and value.block is not loop.header:
                carried = args
            elif op is ops.SELECT:
                carried = args[1:]
            elif op is ops.ADD or op is ops.ADD32:
                carried = [args[0] if args[0] in members else args[1]]
            elif op is ops.SUB or op is ops.SUB32 or op is ops.SEXT32:
                carried = args[:1]
            else:
                return False
            if not members.issuperset(carried) or sum(it in varying for it in args) > len(carried):
                return False
        if _is_narrow(web) and not all(is_int32(it) for it in web if self._later(loop, it)):
            return False
        return web[0].type == ops.INT and web[0].args[1] in members

    def _later(self, loop: Loop, value: Value) -> list[Value]:
        return [user for user in self.users.get(value, []) if not loop.contains(user.block)]

    def _reads_stores(self, loop: Loop, values: list[Value], stores: list[Value]) -> bool:
        readers = [value for value in values if value.op.traits & (ops.LOADS | ops.BARRIER)]
        if len(readers) * len(stores) > loop.tuning.alias_queries:
            return True
        aliases = self.aliases = self.aliases or Aliases(self.function)
        return any(aliases.may_read(reader, store, False) for reader in readers for store in stores)

    def _skip_to_last(self, trips: TripCount, sums: dict[Value, list[Value]]) -> None:
        induction, leave = trips.induction, trips.test.leave
        loop = induction.loop
        build = Expander(self.function)
        build.move_to(preheader_of(loop), trips.test.tested.origin)
        repeats = count_repeats(build, trips)
        for counter in induction.counters:
            path, build.origin = induction.recurrences[counter], counter.args[1].origin
            distance = build.binary(ops.MUL, build.expand(path.step), repeats)
            add = ops.ADD if path.start.base is None else ops.PTRADD
            counter.args[0] = build.binary(add, counter.args[0], distance)
        body = build.take_body(leave)
        for phi, web in sums.items():
            build.origin = phi.args[1].origin
            skipped = build.binary(ops.MUL, build.binary(ops.SUB, phi.args[1], phi), repeats)
            for value in web:
                if later := self._later(loop, value):
                    total = build.binary(ops.ADD32 if _is_narrow(web) else ops.ADD, value, skipped)
                    for user in later:
                        user.args = [total if arg is value else arg for arg in user.args]
        leave.body += body


def _stores_in_place(loop: Loop) -> bool:
    """A quick test: one exit, no effect but stores, and none of those moves with a counter."""
    for block in loop.blocks:
        if block.exit.op is ops.INVOKE or block.label is not None:
            return False
        for value in block.body:
            if value.op.traits & ops.STORES and not value.flags & VOLATILE:
                if block.loop is loop and loop.contains(value.args[0].block):
                    return False
            elif has_effect(value):
                return False
    return len(exit_edges(loop)) == 1


def _may_hang(loop: Loop) -> bool:
    nest = loop.children.copy()
    for inner in nest:  # The list grows.
        nest += inner.children
    blocks = [block for block in loop.blocks if block is not latch_of(loop)]
    return bool(endless_latches(blocks, nest, trust_progress=True))


def _is_narrow(web: list[Value]) -> bool:
    return any(value.op.traits & ops.NARROW for value in web)


def _position(loop: Loop) -> int:
    return loop.header.order
