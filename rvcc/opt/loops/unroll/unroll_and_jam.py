"""Unroll an outer loop, and fuse the copies of its inner loop (LLVM: loop-unroll-and-jam).

What the inner loop loads alike on every outer iteration, such as a row in a product of matrices, is
then loaded once for several. The nest must be three blocks: before, the inner loop, and after.

Legal because: the nest has no call or volatile access, its inner loop is finite and equally long on
every outer iteration, and only counters flow from one outer iteration into the next inner loop. So
whatever moves up was sure to run. Two accesses, one of them a store, change order only if they
cannot alias, or their common address steps by at least the bytes that they span.
Changes: the flow graph. Cost: linear in the code it adds, which `room_to_grow` bounds.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.scev.induction import Induction
from rvcc.ir import ops
from rvcc.ir.cfg import make_jump, resolve_all
from rvcc.ir.clone import Repair
from rvcc.ir.module import Function
from rvcc.ir.motion import hoist_to
from rvcc.ir.nodes import VOLATILE, Block, Loop, Value
from rvcc.opt.loops.support.accesses import SHORT_STRIDE
from rvcc.opt.loops.support.canonical import (
    is_copyable,
    latch_of,
    prepare_loops,
    room_to_grow,
    size_of,
)
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.loops.unroll.replicate import Iteration
from rvcc.opt.loops.unroll.runtime_unroll import find_counted_exit, run_in_batches


def unroll_and_jam(function: Function) -> bool:
    nests = [_Nest(loop) for loop in prepare_loops(function) if _is_simple_nest(loop)]
    nests = [nest for nest in nests if nest.factor() > 1]
    if not nests:
        return False
    aliases = Aliases(function)
    nests = [nest for nest in nests if nest.keeps_values() and nest.keeps_memory(aliases)]
    build, repair = Expander(function), Repair(function)
    room = room_to_grow(function, function.tuning.jam_growth, function.tuning.jam_share)
    batches: list[tuple[_Nest, list[Iteration]]] = []
    for nest in sorted(nests, key=_shallowness):
        factor = nest.factor()
        growth = factor * nest.size()
        if growth <= room:
            room -= growth
            nest.step_early()
            loop = nest.outer.loop
            batches.append((nest, run_in_batches(build, repair, loop, factor, nest.counted)))
    if not batches:
        return False
    repair.finish()
    for nest, trips in batches:
        for trip in trips[1:]:
            nest.fuse(function, trips[0], trip)
    resolve_all(function)
    return True


def _is_simple_nest(loop: Loop) -> bool:
    if len(loop.blocks) != 3 or len(loop.children) != 1:
        return False
    before, inner, after = loop.blocks
    if before.succs != [inner] or inner is not loop.children[0].header:
        return False
    if len(inner.succs) != 2 or after is not latch_of(loop) or after.preds != [inner]:
        return False
    for block in loop.blocks:
        for value in block.body:
            is_plain = value.op.traits & (ops.PURE | ops.LOADS | ops.STORES)
            if not is_plain or value.flags & VOLATILE:
                return False
    return is_copyable(loop) and size_of(loop) <= loop.tuning.unrolled_size


class _Nest:
    def __init__(self, loop: Loop) -> None:
        self.before, self.body, self.after = loop.blocks
        self.outer = Induction(loop)
        self.inner = Induction(loop.children[0])
        self.counted = find_counted_exit(self.outer)
        # What the inner loop computes alike in every outer iteration, if memory stays the same.
        self.shared: dict[Value, None] = {}
        for counter in self.inner.counters:
            start, step = counter.args
            if step.args[0] is counter and self._is_shared(start) and self._is_shared(step.args[1]):
                self.shared[counter] = None
        for value in self.body.body:
            if all(self._is_shared(arg) for arg in value.args[: 1 if _is_store(value) else 3]):
                self.shared[value] = None

    def _is_shared(self, value: Value) -> bool:
        return value in self.shared or not self.outer.loop.contains(value.block)

    def size(self) -> int:
        """What one more copy adds, once strength is reduced."""
        values = [value for block in self.outer.loop.blocks for value in block.body]
        steps = self.outer.recurrences | self.inner.recurrences
        return 1 + sum(value not in steps and value not in self.shared for value in values)

    def factor(self) -> int:
        """How many outer iterations to fuse; 1 if it would not pay."""
        counted, tuning = self.counted, self.outer.loop.tuning
        if counted is None or not counted.ends_iteration:
            return 1
        work = [value for value in self.body.body if value not in self.inner.recurrences]
        saved = sum(value in self.shared and value.op not in ops.INVERSE for value in work)
        if saved < tuning.least_jam_saving * len(work):
            return 1
        factor = 4 if len(work) - saved <= tuning.jammed_size // 4 else 2
        most = counted.trips.most_repeats()
        return factor if len(work) - saved <= tuning.jammed_size // 2 and not 0 <= most < 8 else 1

    def keeps_values(self) -> bool:
        """Whether all inner loops have the same trip count, and none waits for the one before."""
        inner = find_counted_exit(self.inner)
        if inner is None or not all(map(self._is_shared, (inner.counter, inner.test.bound))):
            return False
        would_fault = inner.is_address and inner.trips.stride != 0
        if not (inner.trips.monotonic or inner.trips.ends() or would_fault):
            return False
        early = {counter for counter in self.outer.counters if counter.args[1].args[0] is counter}
        for user in self.before.body + self.body.values():
            for arg in user.args:
                if arg.op is ops.PHI and arg.block is self.before and arg not in early:
                    return False
        return all(counter.args[1].block is not self.body for counter in early)

    def keeps_memory(self, aliases: Aliases) -> bool:
        accesses = [
            value
            for block in self.outer.loop.blocks
            for value in block.body
            if value.op.traits & (ops.LOADS | ops.STORES)
        ]
        for store in accesses:
            if _is_store(store):
                for other in accesses:
                    if aliases.may_overlap(store, other, False) and self._may_swap(store, other):
                        return False
        return True

    def _may_swap(self, one: Value, other: Value) -> bool:
        """Whether fusing may change the order of two accesses to one byte."""
        if one.block is other.block and one.block is not self.body:
            return False
        address = one.args[0]
        if other.args[0] is not address:
            return True
        ends = max(one.imm + one.op.size, other.imm + other.op.size)
        span = ends - min(one.imm, other.imm)
        # Each outer iteration has bytes of its own, or else each inner iteration has.
        induction = self.inner if address in self.shared else self.outer
        path = induction.recurrences.get(address)
        if path is None or not span <= abs(path.stride()) <= SHORT_STRIDE:
            return True
        return address in self.shared and one.block is not other.block

    def step_early(self) -> None:
        """Step the outer counters at the top, where the next iteration's start can have them."""
        for counter in self.outer.counters:
            step = counter.args[1]
            if step.block is self.after and step.args[0] is counter:
                self.after.body.remove(step)
                hoist_to(self.before, step, guaranteed=True, target=self.outer.loop.target)

    def fuse(self, function: Function, first: Iteration, trip: Iteration) -> None:
        body, target = trip.blocks[self.body], first.blocks[self.body]
        _move_body(trip.blocks[self.before], first.blocks[self.before])
        _move_body(body, target)
        for phi in self.body.phis:
            copy = trip.values[phi]
            if phi in self.shared:
                copy.replacement = first.values[phi]
            else:
                if (body.preds[0] is body) != (target.preds[0] is target):
                    copy.args.reverse()
                copy.block = target
                target.phis.append(copy)
        body.phis = []
        make_jump(function, body, trip.blocks[self.after])


def _shallowness(nest: _Nest) -> int:
    return -nest.outer.loop.depth


def _is_store(value: Value) -> bool:
    return value.op.traits & ops.STORES != 0


def _move_body(source: Block, target: Block) -> None:
    for value in source.body:
        value.block = target
    target.body += source.body
    source.body = []
