"""Reassociate sums and bitwise chains to shorten the critical path (LLVM: machine-combiner).

In `((late + a) + b) + c` everything waits for `late`. In `late + ((a + b) + c)` one sum does. The
operands of a chain are joined in the order in which they become ready within the block.

Legal because: these ops are associative and commutative, modulo their width, and never trap. The
inner values have no other use. The new ones promise nothing, and the last has the same result.
Changes: bodies. Cost: linear, since a chain has at most `tuning.reassociated_operands`.
"""

from typing import Final

from rvcc.analysis.cycles import cost_of
from rvcc.ir import ops
from rvcc.ir.bounds import is_boolean
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import count_uses
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Value

_ASSOCIATIVE: Final = (ops.ADD, ops.ADD32, ops.AND, ops.OR, ops.XOR)


def balance_chains(function: Function) -> bool:
    count_uses(function)
    changed = False
    for block in function.blocks:
        inner = {arg for value in block.body for arg in value.args if _is_inner(arg, value)}
        if inner:
            changed = _Balancer(function, block, inner).run() or changed
    return changed


def _is_inner(arg: Value, user: Value) -> bool:
    is_link = arg.op is user.op and arg.uses == 1 and arg.block is user.block
    return is_link and user.op in _ASSOCIATIVE and not is_boolean(user)


class _Balancer:
    def __init__(self, function: Function, block: Block, inner: set[Value]) -> None:
        self.build = Builder(function, optimise=False)
        self.block = block
        self.inner = inner
        self.ready: dict[Value, int] = {}  # In cycles from the top of the block.

    def run(self) -> bool:
        changed = False
        for value in self.build.take_body(self.block):
            self._note(value)
            if value not in self.inner and any(arg in self.inner for arg in value.args):
                changed = self._rebuild(value) or changed
            self.block.body.append(value)
        return changed

    def _note(self, value: Value) -> None:
        start = max([self._time_of(arg) for arg in value.args], default=0)
        self.ready[value] = start + cost_of(value, self.build.function.target.costs).latency

    def _time_of(self, value: Value) -> int:
        return self.ready.get(value, 0)

    def _rebuild(self, root: Value) -> bool:
        operands: list[Value] = []
        work = root.args[::-1]
        while work:
            arg = work.pop()
            has_room = len(operands) + len(work) < self.build.function.tuning.reassociated_operands
            if arg in self.inner and has_room:
                work += arg.args[::-1]
            else:
                operands.append(arg)
        operands.sort(key=self._time_of)
        finish = self._time_of(operands[0])
        for operand in operands[1:]:
            finish = max(finish, self._time_of(operand)) + 1
        if finish >= self.ready[root]:
            return False
        self.build.origin = root.origin
        total = operands[0]
        for operand in operands[1:-1]:
            total = self.build.binary(root.op, total, operand)
        root.args, root.flags = [operands[-1], total], 0
        self.ready[root] = finish
        return True
