"""What a loop does to memory.

An answer that runs out of `tuning.alias_queries` is "may alias". Assumes that an address with a
step of at most `SHORT_STRIDE` never goes round the address space, if it has spare bits or is used
in every iteration; and that bytes within a page's length, between two that are readable, are too.
"""

from collections.abc import Container
from typing import Final

from rvcc.analysis.alias import Aliases, is_always_readable
from rvcc.analysis.scev.induction import Induction, Recurrence
from rvcc.analysis.scev.linear import Linear
from rvcc.analysis.scev.trip_count import count_trips, is_never_negative
from rvcc.ir import ops
from rvcc.ir.alignment import access_alignment
from rvcc.ir.nodes import VOLATILE, Loop, Value, resolve, resolve_args
from rvcc.opt.loops.support.canonical import guaranteed_values, preheader_of
from rvcc.target.target import PAGE_SIZE

SHORT_STRIDE: Final = 1 << 20


def common_tag(accesses: list[Value]) -> int:
    """With their types forgotten where they differ, one access answers for all."""
    tag = accesses[0].tag
    return tag if all(access.tag == tag for access in accesses) else 0


class LoopAccesses:
    """The accesses of one loop, with those of the loops inside it."""

    def __init__(self, loop: Loop, aliases: Aliases) -> None:
        self.loop = loop
        self.aliases = aliases
        self.loads: list[Value] = []
        self.stores: list[Value] = []
        self.barriers: list[Value] = []
        self.certain = guaranteed_values(loop)
        self.queries = loop.tuning.alias_queries
        self._induction: Induction | None = None
        self._readable: dict[Value, list[Value]] | None = None
        for block in loop.blocks:
            for value in block.body:
                self._note(value)
            self._note(block.exit)

    def _note(self, value: Value) -> None:
        traits = value.op.traits
        if traits & ops.BARRIER:
            self.barriers.append(value)
        elif traits & (ops.LOADS | ops.STORES):
            resolve_args(value)
            (self.loads if traits & ops.LOADS else self.stores).append(value)

    def induction(self) -> Induction:
        if self._induction is None:
            self._induction = Induction(self.loop)
        return self._induction

    def is_written(self, access: Value, ignored: Container[Value]) -> bool:
        """Whether anything but `ignored` may change the bytes at an invariant address."""
        return self.barrier_writes(access) or self._overlaps(self.stores, access, ignored)

    def is_read(self, access: Value, ignored: Container[Value]) -> bool:
        for barrier in self.barriers:
            if not self.may_ask() or self.aliases.may_read(barrier, access):
                return True
        return self._overlaps(self.loads, access, ignored)

    def barrier_writes(self, access: Value) -> bool:
        for barrier in self.barriers:
            if not self.may_ask() or self.aliases.may_write(barrier, access):
                return True
        return False

    def may_ask(self, cost: int = 1) -> bool:
        self.queries -= cost
        return self.queries >= 0

    def _overlaps(self, others: list[Value], fixed: Value, ignored: Container[Value]) -> bool:
        for other in others:
            if not self.may_ask():
                return True
            if other in ignored or not self.aliases.may_overlap(other, fixed):
                continue
            if not self._stays_clear(other, fixed):
                return True
        return False

    def _stays_clear(self, other: Value, fixed: Value) -> bool:
        """Whether an access to the same object is always to one side of a fixed one."""
        if self.aliases.root(other.args[0]) is not self.aliases.root(fixed.args[0]):
            return False
        induction = self.induction()
        path = induction.of(other.args[0])
        if path is None or path.step.terms or abs(path.stride()) > SHORT_STRIDE:
            return False
        place = induction.form(fixed.args[0]).shifted(fixed.imm - other.imm)
        first, last = path.start, self._last_value(path)
        if not self._stays_within_lap(other, place, first, last):
            return False
        lowest, highest = (first, last) if path.stride() > 0 else (last, first)
        if lowest is not None and self._is_at_least(lowest.plus(place, -1), fixed.op.size):
            return True
        return highest is not None and self._is_at_least(place.plus(highest, -1), other.op.size)

    def _stays_within_lap(
        self, access: Value, place: Linear, first: Linear, last: Linear | None
    ) -> bool:
        """Whether an address cannot go round, and come to `place` from the other side."""
        target = self.loop.target
        if target.has_spare_bits:
            return True
        if not first.plus(place, -1).fits(target):
            return False
        return access in self.certain if last is None else last.plus(place, -1).fits(target)

    def _last_value(self, path: Recurrence) -> Linear | None:
        if path.is_invariant():
            return path.start
        trips = count_trips(self.induction())
        return None if trips is None else trips.furthest(path)

    def _is_at_least(self, distance: Linear, least: int) -> bool:
        return distance.is_modest() and is_never_negative(
            self.induction(), distance.shifted(-least)
        )

    def may_load_on_entry(self, access: Value) -> bool:
        """Whether loading an access's bytes in the preheader cannot fault, or be misaligned."""
        if access in self.certain or is_always_readable(access):
            return True
        if self._readable is None:
            self._readable = self._find_readable()
        near = self._readable.get(access.args[0], [])
        align = access_alignment(access)
        if not any(
            access_alignment(it) >= align and not (it.imm - access.imm) % align for it in near
        ):
            return False
        low, high = min([it.imm for it in near]), max([it.imm + it.op.size for it in near])
        return low <= access.imm and access.imm + access.op.size <= high <= low + PAGE_SIZE

    def tag_on_entry(self, accesses: list[Value]) -> int:
        """The alias tag for a load of their bytes in the preheader.

        The bytes need not have an access's type unless it runs.
        """
        return common_tag(accesses) if any(access in self.certain for access in accesses) else 0

    def _find_readable(self) -> dict[Value, list[Value]]:
        """For each address, the accesses through it that surely run on entry."""
        by_base: dict[Value, list[Value]] = {}
        touched = self._just_before()
        for value in self.certain:
            if value.op.traits & ops.BARRIER:
                break  # It may map what the rest touch.
            if value.op.traits & (ops.LOADS | ops.STORES):
                touched.append(value)
        for access in touched:
            if not access.flags & VOLATILE:
                by_base.setdefault(resolve(access.args[0]), []).append(access)
        return by_base

    def _just_before(self) -> list[Value]:
        found: list[Value] = []
        block = preheader_of(self.loop)
        steps = self.loop.tuning.look_back
        while steps > 0 and not block.exit.op.traits & ops.BARRIER:
            for value in reversed(block.body[-steps:]):
                if value.op.traits & ops.BARRIER:
                    return found
                if value.op.traits & (ops.LOADS | ops.STORES):
                    found.append(value)
            if len(block.preds) != 1:
                break
            steps -= len(block.body) + 1
            block = block.preds[0]
        return found
