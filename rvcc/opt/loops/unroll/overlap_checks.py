"""Run-time checks that two pointers of a loop keep apart (LLVM: loop-versioning).

An unrolled loop is entered only if the checks pass, and the original loop does the work otherwise.
Alias analysis is told of each as a `Separation`, so the loads of one copy may pass the stores of
the copies before it.

Legal because: each pointer is invariant or has a constant stride, so their distance changes by a
constant in each iteration, modulo 2**XLEN. The check covers every distance from the first iteration
to the last that the counted exit allows. That span cannot wrap, since the count is checked too.
One pointer of each pair is a phi of the unrolled loop, so the two meet only behind the check.
Assumes that a 64-bit counter with short steps never wraps round to its bound: that takes days.
"""

from collections.abc import Sequence
from typing import Final

from rvcc.analysis.alias import Aliases
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.linear import Linear
from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.module import Separation
from rvcc.ir.nodes import VOLATILE, Value, const

_LONGEST_STRIDE: Final = 1 << 20
_MOST_ITERATIONS: Final = 1 << 32


class PointerPair:
    """The accesses, in order, through two bases that alias analysis cannot tell apart."""

    def __init__(self, stored: Value, loaded: Value, strides: tuple[int, int]) -> None:
        self.stored = stored
        self.loaded = loaded
        self.strides = strides
        self.drift = strides[0] - strides[1]  # How their distance changes in an iteration.
        self.accesses: list[tuple[Value, Value, bool]] = []  # Store, load, and whether in order.

    def separation(self, factor: int) -> Separation:
        """The distances at which, within a batch, a load reads what an earlier store wrote."""
        ends: list[int] = []
        for store, load, is_store_first in self.accesses:
            least = 0 if is_store_first else 1
            for writer, reader in ((0, least), (0, factor - 1), (factor - 1 - least, factor - 1)):
                touching = (
                    load.imm + reader * self.strides[1] - store.imm - writer * self.strides[0]
                )
                ends += [touching - store.op.size + 1, touching + load.op.size - 1]
        return Separation(min(ends), max(ends))

    def check(self, build: Builder, starts: dict[Value, Value], factor: int, count: Value) -> Value:
        """Whether the distance stays out of the separation for `count` iterations from `starts`."""
        low, high = self.separation(factor)
        stored, loaded = starts.get(self.stored, self.stored), starts.get(self.loaded, self.loaded)
        offset = build.binary(ops.SUB, build.binary(ops.SUB, stored, loaded), build.const(low))
        travel = build.binary(ops.MUL, count, const(abs(self.drift)))
        if self.drift > 0:
            offset = build.binary(ops.ADD, offset, travel)
        return build.binary(ops.LTU, build.binary(ops.ADD, travel, build.const(high - low)), offset)


def count_is_small(build: Builder, count: Value, pairs: Sequence[PointerPair]) -> Value:
    drift = max([abs(pair.drift) for pair in pairs])
    most = min(_MOST_ITERATIONS, build.target.most // 2 // drift)
    return build.binary(ops.LTU, count, const(most))


def can_check(pairs: list[PointerPair], step: Linear, may_pass: bool) -> bool:
    """A distance that changes needs a count of the iterations, from the counter with this step.

    It has none if the counter `may_pass` its bound and come round again.
    """
    has_count = not (may_pass or step.terms) and abs(step.constant) <= _LONGEST_STRIDE
    return has_count or not any(pair.drift for pair in pairs)


def find_pairs(induction: Induction, aliases: Aliases) -> list[PointerPair]:
    """For a loop of one block."""
    body = induction.loop.header.body
    pairs: dict[tuple[Value, Value], PointerPair] = {}
    strides: dict[Value, int] = {}
    accesses: list[Value] = []
    for value in body:
        if value.op.traits & (ops.LOADS | ops.STORES) and not value.flags & VOLATILE:
            base = value.args[0]
            stride = induction.recurrences[base].stride() if base in induction.counters else 0
            if 0 < abs(stride) <= _LONGEST_STRIDE or not induction.loop.contains(base.block):
                strides[base] = stride
                accesses.append(value)
    for place, store in enumerate(accesses):
        for other, load in enumerate(accesses if store.op.traits & ops.STORES else []):
            stored, loaded = store.args[0], load.args[0]
            is_pair = load.op.traits & ops.LOADS and stored is not loaded
            moves = strides[stored] or strides[loaded]
            if is_pair and moves and aliases.may_overlap(store, load, same_iteration=False):
                pair = PointerPair(stored, loaded, (strides[stored], strides[loaded]))
                pairs.setdefault((stored, loaded), pair).accesses.append(
                    (store, load, place < other)
                )
    return list(pairs.values())
