"""Collect like terms in a sum (LLVM: reassociate): `a + b + 3 + a - b + 4` becomes `2 * a + 7`.

The rules see two or three operations at once. This takes a whole tree of sums, differences and
constant multiples, whose inner values have no other use, and rebuilds it if that takes fewer.

Legal because: those ops form a ring modulo 2**XLEN, and modulo 2**32 under a 32-bit root. The new
values have no NSW.
Changes: bodies. Cost: linear, since each value is in one tree.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import count_uses, resolve_all
from rvcc.ir.module import Function
from rvcc.ir.nodes import ZERO, Value, const, resolve
from rvcc.ir.rules.registry import acts_as, as_wide_as, shift_count, width_of
from rvcc.support.bits import sign_extend

_SUMS: Final = (ops.ADD, ops.ADD32, ops.SUB, ops.SUB32)


def collect_terms(function: Function) -> bool:
    count_uses(function)
    build = Builder(function)
    changed = False
    for block in function.blocks:
        inner: set[Value] = set()
        better: dict[Value, _Sum] = {}
        for value in reversed(block.body):
            if value.op in _SUMS and value not in inner and _is_deep(value):
                total = _Sum(build, value)
                inner.update(total.inner)
                if total.is_shorter():
                    better[value] = total
        if better:
            changed = True
            for value in build.take_body(block):
                if value in better:
                    build.origin = value.origin
                    value.replacement = better[value].rebuild()
                else:
                    block.body.append(value)
    if changed:
        resolve_all(function)
    return changed


def _is_deep(value: Value) -> bool:
    return value.args[0].op in _SUMS or value.args[1].op in _SUMS


class _Sum:
    def __init__(self, build: Builder, root: Value) -> None:
        self.build = build
        self.root = root
        self.inner: list[Value] = []
        self.constant = 0
        self.terms: dict[Value, int] = {}
        self.cost = 0
        self.bits = width_of(build, root)
        work = [(root, 1)]
        while work:
            value, times = work.pop()
            if value.op is ops.CONST:
                self.constant += times * value.imm
            elif parts := self._parts(value):
                self.inner.append(value)
                self.cost += 1 if len(parts) > 1 else _multiple_cost(parts[0][1])
                work += [(part, sign_extend(times * it, self.bits)) for part, it in parts[::-1]]
            else:
                self.terms[value] = sign_extend(self.terms.get(value, 0) + times, self.bits)

    def _parts(self, value: Value) -> list[tuple[Value, int]]:
        root = self.root
        if value is not root and (value.uses > 1 or value.block is not root.block):
            return []
        if acts_as(value, ops.ADD, root):
            return [(value.args[0], 1), (value.args[1], 1)]
        if acts_as(value, ops.SUB, root):
            return [(value.args[0], 1), (value.args[1], -1)]
        if acts_as(value, ops.MUL, root) and value.args[1].op is ops.CONST:
            return [(value.args[0], value.args[1].imm)]
        if acts_as(value, ops.SHL, root) and value.args[1].op is ops.CONST:
            return [(value.args[0], 1 << shift_count(self.build, value))]
        return []

    def is_shorter(self) -> bool:
        """By two, which repays the loss of NSW."""
        costs = [1 + _multiple_cost(abs(times)) for times in self.terms.values() if times]
        return sum(costs) + bool(self.constant) - 1 <= self.cost - 2

    def rebuild(self) -> Value:
        build, root, total = self.build, self.root, ZERO
        for sign, op in ((1, ops.ADD), (-1, ops.SUB)):
            for term, times in self.terms.items():
                if sign * times > 0:
                    factor = build.const(abs(times))
                    part = build.binary(as_wide_as(root, ops.MUL), resolve(term), factor)
                    total = build.binary(as_wide_as(root, op), total, part)
        constant = const(sign_extend(self.constant, self.bits))
        return build.binary(as_wide_as(root, ops.ADD), total, constant)


def _multiple_cost(times: int) -> int:
    return 0 if times == 1 else 2 if times & times - 1 else 1
