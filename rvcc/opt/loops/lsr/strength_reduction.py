"""Loop strength reduction (LLVM: loop-reduce): step addresses and products by additions.

Accesses that stay a constant apart share one pointer and keep the distance in their offsets. A
counter that then serves only an exit test, or only code after the loop, is removed: the test
moves to a counter that stays, and its last value is worked out on the exit.

Loops go inner first, so the start and end of an inner loop's pointer are reduced in turn.

Legal because: a recurrence equals its value modulo 2**XLEN wherever that value runs. A new counter
has no flags or bounds, since it also steps on iterations where the value is not computed. See
`test_replacement` for the exit tests.
Changes: bodies and phis. Cost: linear for each of `tuning.reduced_levels`.
"""

from rvcc.analysis.scev.induction import Family, Induction, Recurrence
from rvcc.analysis.scev.trip_count import exit_tests
from rvcc.ir import ops
from rvcc.ir.module import Function
from rvcc.ir.nodes import Loop, Value
from rvcc.opt.loops.licm import hoist_from
from rvcc.opt.loops.lsr.test_replacement import replace_tests
from rvcc.opt.loops.support.canonical import (
    calls_often,
    heights,
    prepare_loops,
    users_after_loops,
)
from rvcc.opt.loops.support.expander import Expander
from rvcc.opt.scalar.dce import remove_dead
from rvcc.target.target import REACH, fits_immediate


def reduce_strength(function: Function) -> bool:
    levels = heights(prepare_loops(function, weigh=True, exits=True))
    build = Expander(function)
    changed = False
    for level in range(1, min(max(levels.values(), default=0), function.tuning.reduced_levels) + 1):
        remove_dead(function)
        later = users_after_loops(function)
        for loop, height in reversed(levels.items()):
            if height == level:
                changed = hoist_from(loop, None) or changed
                changed = _Reduction(build, loop).run(later) or changed
    return changed


class _Reduction:
    def __init__(self, build: Expander, loop: Loop) -> None:
        self.build = build
        self.loop = loop
        self.induction = Induction(loop)
        self.streams: dict[Family, list[tuple[int, Value]]] = {}  # Accesses, with their offsets.
        self.wanted: dict[Value, None] = {}  # Recurrences that other instructions use.
        self.pointers: list[Value] = []  # The counters that accesses use.
        self.leaders: dict[Family, Value] = {}  # The counter that each family is made from.
        self.has_calls = calls_often(loop)
        tuning = self.tuning = loop.tuning
        most = tuning.counters_across_calls if self.has_calls else tuning.counters
        self.room = most - len(self.induction.counters)
        self.changed = False

    def run(self, later: dict[Value, list[Value]]) -> bool:
        induction = self.induction
        if not induction.counters:
            return False
        self._find_uses()
        for counter in induction.counters:
            self.leaders.setdefault(induction.recurrences[counter].family(), counter)
        for accesses in self.streams.values():
            self._reduce_stream(accesses)
        self._reduce_values()
        needed = [*self.pointers, *self.wanted]
        return replace_tests(self.build, induction, needed, later) or self.changed

    def _find_uses(self) -> None:
        induction, recurrences = self.induction, self.induction.recurrences
        conditions = [test.block.exit.args[0] for test in exit_tests(self.loop)]
        tests = {c for c in conditions if c.op in ops.INVERSE and c.uses == 1}
        for block in self.loop.blocks:
            for user in block.values():
                if user in recurrences or user in tests:
                    continue
                path = (
                    induction.address(user) if user.op.traits & (ops.LOADS | ops.STORES) else None
                )
                if path is not None:
                    self.streams.setdefault(path.family(), []).append((path.start.constant, user))
                for arg in user.args[path is not None :]:
                    if arg in recurrences:
                        self.wanted[arg] = None

    def _share(self, value: Value) -> float:
        return min(value.block.frequency / self.loop.header.frequency, 1.0)

    def _reduce_stream(self, accesses: list[tuple[int, Value]]) -> None:
        accesses.sort(key=_offset_of)
        clusters = [[accesses[0]]]
        for offset, access in accesses[1:]:
            if offset > clusters[-1][0][0] + self.tuning.offset_span:
                clusters.append([])
            clusters[-1].append((offset, access))
        for cluster in clusters:
            self._reduce_cluster(cluster)

    def _reduce_cluster(self, accesses: list[tuple[int, Value]]) -> None:
        recurrences = self.induction.recurrences
        lowest, highest = accesses[0][0], accesses[-1][0]
        path = recurrences[accesses[0][1].args[0]]
        pointer = self.leaders.get(path.family())
        anchor = 0 if pointer is None else recurrences[pointer].start.constant
        fits = fits_immediate(lowest - anchor) and fits_immediate(highest - anchor)
        if pointer is None or not fits:
            share = sum([self._share(access) for _, access in accesses])
            is_scarce = self.has_calls or bool(self.loop.children)
            least = self.tuning.scarce_pointer_use if is_scarce else self.tuning.pointer_use
            if self.room <= 0 or share < least:
                self.wanted.update(dict.fromkeys(access.args[0] for _, access in accesses))
                return
            anchor = _choose_anchor(lowest, highest, path.stride(), self.loop)
            pointer = self._new_counter(accesses[0][1].args[0], anchor)
        self.pointers.append(pointer)
        for offset, access in accesses:
            if access.args[0] is not pointer:
                access.args[0], access.imm = pointer, offset - anchor
                self.changed = True

    def _new_counter(self, model: Value, anchor: int) -> Value:
        path = self.induction.recurrences[model]
        path = Recurrence(path.start.shifted(anchor - path.start.constant), path.step)
        counter = self.build.new_counter(self.loop, path.start, path.step, model)
        self.induction.add_counter(counter, path)
        self.leaders.setdefault(path.family(), counter)
        self.room -= 1
        self.changed = True
        return counter

    def _reduce_values(self) -> None:
        """Make each recurrence from its family's counter; a costly one may start a counter."""
        recurrences = self.induction.recurrences
        families = {recurrences[value].family() for value in self.wanted}
        tuning = self.tuning
        # A counter for the only family that is wanted takes the place of the old one.
        threshold = tuning.replacing_counter_saving if len(families) == 1 else tuning.counter_saving
        costs = dict.fromkeys(self.induction.counters, 0.0)
        steps = {counter.args[1] for counter in self.induction.counters}
        for value, path in list(recurrences.items()):
            if value in costs or value in steps or path.is_invariant():
                continue
            cost = self._share(value) + sum([costs.get(arg, 0.0) for arg in value.args])
            leader = self.leaders.get(path.family())
            if leader is None and value in self.wanted and cost > threshold and self.room > 0:
                leader = self._new_counter(value, path.start.constant)
            if leader is not None:
                cost = 0.0
                self._derive(value, leader)
            costs[value] = cost

    def _derive(self, value: Value, leader: Value) -> None:
        recurrences = self.induction.recurrences
        start = recurrences[value].start
        args = [leader, self.build.const(start.constant - recurrences[leader].start.constant)]
        if value.args != args:
            value.op = ops.ADD if start.base is None else ops.PTRADD
            value.args, value.flags = args, 0
            self.changed = True


def _offset_of(access: tuple[int, Value]) -> int:
    return access[0]


def _choose_anchor(lowest: int, highest: int, stride: int, loop: Loop) -> int:
    """Where a pointer should stand among its accesses. At 0 it costs no addition to start."""
    spare = REACH - loop.tuning.offset_span // 2
    for anchor in (0, lowest if stride > 0 else highest):
        if fits_immediate(lowest - anchor - spare) and fits_immediate(highest - anchor + spare):
            return anchor
    return (lowest + highest) // 2 & -loop.target.word
