"""Code sinking (LLVM: sink, machine-sink): compute a value only on the paths that use it.

A value moves down the dominator tree to the least frequent block before its uses. A cheap one is
copied to each of several users, if together they run less often than it did.

Legal because: a value moves only to a block that its old one dominates, so its operands and claims
are the same there. A load moves one edge at most, and never past a side effect.
Changes: bodies. Cost: linear, times the bounded climb of the dominator tree.
"""

from rvcc.analysis.frequency import estimate_frequencies
from rvcc.analysis.loops import depth_of
from rvcc.ir import ops
from rvcc.ir.clone import duplicate
from rvcc.ir.module import Function
from rvcc.ir.nodes import VOLATILE, ZERO, Block, Value
from rvcc.target.target import fits_immediate
from rvcc.target.tuning import Tuning


class _Use:
    """An operand of `user`. For a phi, `block` is the predecessor that supplies it."""

    __slots__ = ("index", "user")

    def __init__(self, user: Value, index: int) -> None:
        self.user = user
        self.index = index

    def block(self) -> Block:
        user = self.user
        return user.block.preds[self.index] if user.op is ops.PHI else user.block


def sink(function: Function) -> bool:
    if len(function.blocks) == 1 or function.calls_setjmp:
        return False
    estimate_frequencies(function)
    changed = False
    for block in function.blocks:
        if block.exit.op is ops.BRANCH:
            changed |= _repeat_comparison(function, block)
    return _Sinker(function).run() or changed


def _repeat_comparison(function: Function, block: Block) -> bool:
    """A comparison that feeds only a branch is free, so repeat one in place of keeping it."""
    test = block.exit.args[0]
    if test.op not in ops.INVERSE or test.block is block:
        return False
    if test.args[1] is not ZERO and not _stays_outside(block, test.block):
        return False  # In a loop, one register is better than two.
    block.exit.args[0] = function.adopt(duplicate(test, {}), block)
    block.body.append(block.exit.args[0])
    return True


class _Sinker:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.uses: dict[Value, list[_Use]] = {}
        self.arrivals: dict[Block, list[Value]] = {}  # What moves to each block, last first.

    def run(self) -> bool:
        blocks = self.function.blocks
        for block in blocks:
            for phi in block.phis:
                self._note(phi)
        for block in reversed(blocks):
            self._note(block.exit)
            kept: list[Value] = []
            settled = not block.exit.op.traits & ops.BARRIER  # Memory stays as it is to the end.
            for value in reversed(block.body):
                traits = value.op.traits
                loads = traits & ops.LOADS and settled and not value.flags & VOLATILE
                if not ((traits & ops.PURE or loads) and self._move(value)):
                    kept.append(value)
                    self._note(value)
                    settled = settled and not traits & ops.EFFECT
            kept.reverse()
            block.body = kept
        for block, values in self.arrivals.items():
            values.reverse()
            opening = [it for it in block.body[:4] if it.args and _opens(it, block)]
            block.body = opening + values + block.body[len(opening) :]
        return bool(self.arrivals)

    def _note(self, user: Value) -> None:
        for index, arg in enumerate(user.args):
            if arg.id >= 0 and arg.op.traits & (ops.PURE | ops.LOADS):
                self.uses.setdefault(arg, []).append(_Use(user, index))

    def _move(self, value: Value) -> bool:
        home = value.block
        groups: dict[Block, list[_Use]] = {}
        for use in self.uses.get(value, []):
            block = use.block()
            if block is home:
                return False
            groups.setdefault(block, []).append(use)
        if not groups:
            return True  # Nothing uses it any more.
        tuning = self.function.tuning
        best = _best_block(value, list(groups), tuning)
        if len(groups) > 1 and _is_cheap(value) and len(groups) <= tuning.sink_copies:
            places = _distinct_places(value, groups, tuning)
            total = sum((block.frequency for block in places), 0.0)
            if places and total < tuning.sink_gain * best.frequency:
                for block, uses in places.items():
                    copy = self.function.adopt(duplicate(value, {}), block)
                    self._place(copy, block)
                    for use in uses:
                        use.user.args[use.index] = copy
                return True
        if best is not home:
            self._place(value, best)
        return best is not home

    def _place(self, value: Value, block: Block) -> None:
        value.block = block
        self.arrivals.setdefault(block, []).append(value)
        self._note(value)


def _opens(value: Value, block: Block) -> bool:
    """Whether a value is what an invoke gives, which must stay at the top of its block."""
    return value.args[0].op is ops.INVOKE and value.args[0].block is not block


def _is_cheap(value: Value) -> bool:
    """Whether copies of it keep no more registers busy than it does."""
    step = value.args[-1]
    pure = bool(value.op.traits & ops.PURE) and not value.op.traits & ops.DIVIDES
    return pure and (len(value.args) == 1 or (step.op is ops.CONST and fits_immediate(step.imm)))


def _best_block(value: Value, users: list[Block], tuning: Tuning) -> Block:
    """The rarest block that dominates the users and is in no loop that the value is not in."""
    home = value.block
    block = users[0]
    climbs = tuning.sink_climb
    for user in users:
        while not block.dominates(user):
            block, climbs = block.idom, climbs - 1
            if climbs < 0:
                return home
    best = home
    least = home.frequency * tuning.sink_gain
    for _ in range(climbs):
        if block is home:
            break
        reaches = value.op.traits & ops.PURE or block.preds == [home]
        if reaches and block.frequency < least and _stays_outside(block, home):
            best, least = block, block.frequency * tuning.sink_gain
        block = block.idom
    return best


def _stays_outside(block: Block, home: Block) -> bool:
    return block.loop is None or (depth_of(block) <= depth_of(home) and block.loop.contains(home))


def _distinct_places(
    value: Value, groups: dict[Block, list[_Use]], tuning: Tuning
) -> dict[Block, list[_Use]]:
    """Where copies would go, none below another; empty if one would have to stay at home."""
    places: dict[Block, list[_Use]] = {}
    last: Block | None = None
    wanted = [(_best_block(value, [block], tuning), uses) for block, uses in groups.items()]
    for block, uses in sorted(wanted, key=lambda pair: pair[0].enter):
        if block is value.block:
            return {}
        if last is None or not last.dominates(block):
            last = block
        places.setdefault(last, []).extend(uses)
    return places
