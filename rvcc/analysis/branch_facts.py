"""What dominating branches imply, during a walk of the dominator tree (LLVM: lazy-value-info).

A fact narrows the bounds of a value in place, so every rule sees it for free, and is undone when
the walk leaves the blocks where it holds.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.bounds import compare, is_boolean, is_int32, limits_of
from rvcc.ir.nodes import MAX64, MIN64, ONE, ZERO, Block, Switch, Value, resolve
from rvcc.ir.ops import Op
from rvcc.target.target import Target

# The ways in which two integers can be related, as bits of a set. LESS and GREATER give their
# signed order, and BELOW and ABOVE their unsigned order.
_EQUAL: Final = 1
_LESS_BELOW: Final = 2
_LESS_ABOVE: Final = 4
_GREATER_BELOW: Final = 8
_GREATER_ABOVE: Final = 16
_ANY: Final = 31
_HOLDS_FOR: Final = {
    ops.EQ: _EQUAL,
    ops.NE: _ANY ^ _EQUAL,
    ops.LT: _LESS_BELOW | _LESS_ABOVE,
    ops.GE: _ANY ^ (_LESS_BELOW | _LESS_ABOVE),
    ops.LTU: _LESS_BELOW | _GREATER_BELOW,
    ops.GEU: _ANY ^ (_LESS_BELOW | _GREATER_BELOW),
}
MAX_DEPTH: Final = 4


def _mirrored(ways: int) -> int:
    """The same relation with its sides exchanged."""
    return (
        ways & _EQUAL
        | (ways & _LESS_BELOW) << 3
        | (ways & _LESS_ABOVE) << 1
        | (ways & _GREATER_BELOW) >> 1
        | (ways & _GREATER_ABOVE) >> 3
    )


class _Undo:
    """The bounds of `value` before a fact; or with `other`, how the two were related, in `low`."""

    __slots__ = ("high", "low", "other", "value")

    def __init__(self, value: Value, other: Value | None, low: int, high: int) -> None:
        self.value = value
        self.other = other
        self.low = low
        self.high = high


class Facts:
    """Call `enter` for each block in preorder, and `undo(0)` at the end."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.log: list[_Undo] = []
        self.relations: dict[Value, dict[Value, int]] = {}
        self.open_blocks: list[Block] = []
        self.log_lengths: list[int] = []

    def enter(self, block: Block) -> None:
        while self.open_blocks and not self.open_blocks[-1].dominates(block):
            self.open_blocks.pop()
            self.undo(self.log_lengths.pop())
        self.open_blocks.append(block)
        self.log_lengths.append(len(self.log))
        if len(block.preds) == 1:
            self.assume_edge(block.preds[0], block)
        elif len(block.preds) == 2:
            # What holds on the only way into a loop holds for the values from before it.
            first, second = block.preds
            if block.dominates(first) or block.dominates(second):
                self.assume_edge(second if block.dominates(first) else first, block)

    def undo(self, length: int) -> None:
        log = self.log
        while len(log) > length:
            entry = log.pop()
            other = entry.other
            if other is None:
                entry.value.low, entry.value.high = entry.low, entry.high
            else:
                self.relations[entry.value][other] = entry.low

    def assume_edge(self, pred: Block, succ: Block) -> None:
        terminator = pred.exit
        if terminator.op is ops.BRANCH:
            self.assume(resolve(terminator.args[0]), succ is pred.succs[0], MAX_DEPTH)
        elif isinstance(terminator, Switch) and len(pred.succs) <= 16:
            index = pred.succs.index(succ)
            keys = [key for key, target in terminator.cases.items() if target == index]
            if index:
                self.narrow(resolve(terminator.args[0]), min(keys), max(keys))

    def assume(self, condition: Value, truth: bool, depth: int) -> None:
        if truth:
            self._exclude(condition, 0)
        else:
            self.narrow(condition, 0, 0)
        op = condition.op
        if not op.traits & ops.PURE:
            return
        x, y = resolve(condition.args[0]), resolve(condition.args[-1])
        if op in _HOLDS_FOR:
            self._assume_comparison(op if truth else ops.INVERSE[op], x, y)
        elif depth and op is (ops.AND if truth else ops.OR):
            self.assume(x, truth, depth - 1)
            self.assume(y, truth, depth - 1)
        elif depth and op is ops.XOR and y is ONE and is_boolean(x):
            self.assume(x, not truth, depth - 1)

    def assume_not_null(self, pointer: Value) -> None:
        if pointer.low <= 0 and self._ways(pointer, ZERO) & _EQUAL:
            self._assume_comparison(ops.NE, pointer, ZERO)

    def decide(self, op: Op, x: Value, y: Value) -> int:
        """1 or 0 if the outcome of a comparison of integers is known, or else -1."""
        outcome = compare(op, x, y)
        if outcome >= 0:
            return outcome
        ways = self._ways(x, y) & _mirrored(self._ways(y, x))
        if x.low >= 0 and y.low >= 0:
            ways &= _EQUAL | _LESS_BELOW | _GREATER_ABOVE
        holds = _HOLDS_FOR[op]
        return 1 if not ways & ~holds else 0 if not ways & holds else -1

    def narrow(self, value: Value, low: int, high: int) -> None:
        low, high = max(low, value.low), min(high, value.high)
        if value.id >= 0 and low <= high and (low != value.low or high != value.high):
            self.log.append(_Undo(value, None, value.low, value.high))
            value.low, value.high = low, high

    def _ways(self, x: Value, y: Value) -> int:
        related = self.relations.get(x)
        return _ANY if related is None else related.get(y, _ANY)

    def _exclude(self, value: Value, number: int) -> None:
        if value.low == number:
            self.narrow(value, number + 1, MAX64)
        elif value.high == number:
            self.narrow(value, MIN64, number - 1)

    def _assume_comparison(self, op: Op, x: Value, y: Value) -> None:
        ways = self._ways(x, y)
        self.log.append(_Undo(x, y, ways, 0))
        self.relations.setdefault(x, {})[y] = ways & _HOLDS_FOR[op]
        if op is ops.NE:
            if y.low == y.high:
                self._exclude(x, y.low)
        elif op is ops.EQ:
            self._confine(x, y.low, y.high)
            self._confine(y, x.low, x.high)
        elif op is ops.LT or (op is ops.LTU and y.low >= 0):
            self._confine(x, MIN64 if op is ops.LT else 0, y.high - 1)
            self._confine(y, x.low + 1, MAX64)
        elif op is ops.GE or (op is ops.GEU and x.low >= 0):
            self._confine(y, MIN64 if op is ops.GE else 0, x.high)
            self._confine(x, y.low, MAX64)

    def _confine(self, value: Value, low: int, high: int) -> None:
        """Narrow a value, and what it was made from by adding a constant."""
        self.narrow(value, low, high)
        op = value.op
        if (op is ops.ADD or op is ops.ADD32) and value.args[1].op is ops.CONST:
            x, step = resolve(value.args[0]), value.args[1].imm
            least, most = limits_of(op, self.target)
            low, high = max(low, least) - step, min(high, most) - step
            exact = least <= x.low + step and x.high + step <= most
            if exact or (least <= low and high <= most and (op is ops.ADD or is_int32(x))):
                self.narrow(x, low, high)
