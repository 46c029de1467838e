"""Switch lowering, to a search tree of comparisons and jump tables (LLVM: SwitchLoweringUtils).

Each step knows the bounds of the operand, from its range and from the tests above, and leaves out
the tests that those decide.

Legal because: a switch demands all the bits of its operand, so its bounds are true. A table has an
unsigned bounds check unless it covers them, or the default is `unreachable`.
"""

from rvcc.ir import ops
from rvcc.ir.nodes import Switch
from rvcc.riscv import isa
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import Dispatch, block_before, relocated
from rvcc.riscv.mir.machine import Block
from rvcc.riscv.select.selector import Selector
from rvcc.target.target import fits_immediate


class _Range:
    """Neighbouring cases with one target."""

    __slots__ = ("first", "last", "target")

    def __init__(self, key: int, target: Block) -> None:
        self.first = key
        self.last = key
        self.target = target


class _Search:
    """`block` is to choose among `ranges`, for an operand from `low` to `high`."""

    __slots__ = ("block", "high", "low", "ranges")

    def __init__(self, block: Block, ranges: list[_Range], low: int, high: int) -> None:
        self.block = block
        self.ranges = ranges
        self.low = low
        self.high = high


def select_switch(
    selector: Selector, switch: Switch, block: Block, targets: list[Block]
) -> list[Block]:
    """End `block` with the switch, and return the blocks that this adds."""
    operand = switch.args[0]
    ranges: list[_Range] = []
    for key in sorted(switch.cases):
        target = targets[switch.cases[key]]
        if target is targets[0] or not operand.low <= key <= operand.high:
            continue
        if ranges and ranges[-1].last == key - 1 and ranges[-1].target is target:
            ranges[-1].last = key
        else:
            ranges.append(_Range(key, target))
    tree = _Tree(selector, selector.use(operand), targets[0], switch.id)
    default = switch.block.succs[0]
    low, high = operand.low, operand.high
    if ranges and selector.optimise and not default.body and default.exit.op is ops.UNREACHABLE:
        low, high = ranges[0].first, ranges[-1].last
    work = [_Search(block, ranges, low, high)]
    while work:
        work.extend(tree.grow(work.pop()))
    return tree.added


class _Tree:
    __slots__ = ("added", "default", "number", "operand", "selector", "tuning")

    def __init__(self, selector: Selector, operand: int, default: Block, number: int) -> None:
        self.selector = selector
        self.tuning = selector.function.source.tuning
        self.operand = operand
        self.default = default
        self.number = number
        self.added: list[Block] = []

    def grow(self, search: _Search) -> list[_Search]:
        """Fill the block of a search, and return the searches that follow it."""
        self.selector.code = search.block.code
        ranges = search.ranges
        if not ranges:
            search.block.succs = [self.default]
            return []
        if len(ranges) <= self.tuning.compared_cases:
            return self._test_first(search)
        if ranges[-1].last - ranges[0].first < self.tuning.entries_per_case * len(ranges):
            self._table(search)
            return []
        return self._bisect(search)

    def _follower(self, block: Block, share: float) -> Block:
        follower = block.beside(block.frequency * share)
        self.added.append(follower)
        return follower

    def _branch(self, block: Block, op: Opcode, x: int, y: int, to: Block, share: float) -> Block:
        """End a block with a branch that takes `share` of it, and return the block for the rest."""
        self.selector.emit(op, 0, x, y)
        rest = self._follower(block, 1.0 - share)
        block.succs = [to, rest]
        block.chance = share
        self.selector.code = rest.code
        return rest

    def _less(self, key: int) -> int:
        """A register with the operand minus `key`."""
        selector = self.selector
        if key == 0:
            return self.operand
        if fits_immediate(-key):
            return selector.compute(isa.ADDI, self.operand, 0, -key)
        return selector.compute(isa.SUB, self.operand, selector.number(key))

    def _test_first(self, search: _Search) -> list[_Search]:
        block, case, low, high = search.block, search.ranges[0], search.low, search.high
        number = self.selector.number
        if case.first <= low and case.last >= high:
            block.succs = [case.target]
            return []
        if case.first == case.last:
            op, x, y = isa.BEQ, self.operand, number(case.first)
        elif case.first <= low:
            op, x, y = isa.BGE, number(case.last), self.operand
        elif case.last >= high:
            op, x, y = isa.BGE, self.operand, number(case.first)
        else:
            op, x, y = isa.BGEU, number(case.last - case.first), self._less(case.first)
        rest = self._branch(block, op, x, y, case.target, 1.0 / (len(search.ranges) + 1))
        return [_Search(rest, search.ranges[1:], case.last + 1 if case.first <= low else low, high)]

    def _bisect(self, search: _Search) -> list[_Search]:
        """Divide in the middle, or at a gap so wide that closing it may leave a dense table."""
        ranges = search.ranges
        middle = len(ranges) // 2
        span = ranges[-1].last - ranges[0].first
        for index in range(1, len(ranges)):
            if 4 * (ranges[index].first - ranges[index - 1].last) > 3 * span:
                middle = index
        pivot = ranges[middle].first
        share = middle / len(ranges)
        below = self._follower(search.block, share)
        bound = self.selector.number(pivot)
        above = self._branch(search.block, isa.BLT, self.operand, bound, below, share)
        return [
            _Search(above, ranges[middle:], pivot, search.high),
            _Search(below, ranges[:middle], search.low, pivot - 1),
        ]

    def _table(self, search: _Search) -> None:
        selector, block, ranges = self.selector, search.block, search.ranges
        first, last = ranges[0].first, ranges[-1].last
        spare = self.tuning.spare_entries if block.loop is not None else len(ranges)
        if search.high - search.low <= last - first + spare:
            first, last = search.low, search.high
        elif 0 < first <= spare:
            first = 0
        index = self._less(first)
        if search.low < first or last < search.high:
            bound = selector.number(last - first)
            block = self._branch(block, isa.BLTU, bound, index, self.default, 1 / (len(ranges) + 1))
        entries = [self.default] * (last - first + 1)
        for case in ranges:
            for key in range(case.first, case.last + 1):
                entries[key - first] = case.target
        places: dict[Block, int] = {}
        cases = [places.setdefault(entry, len(places)) for entry in entries]
        for target in places:
            block.succs.append(block_before(target, block.frequency / len(places), block))
        self.added.extend(block.succs)
        name = f".L{selector.function.name}.table{self.number}.{len(self.added)}"
        selector.code.append(Dispatch(self._load_entry(name, index), name, cases, selector.origin))

    def _load_entry(self, table: str, index: int) -> int:
        selector = self.selector
        if selector.context.own_link:
            offset = selector.compute(isa.SLLI, index, 0, 2)
            entry = selector.compute(isa.ADD, offset, selector.constants.upper(table, 0))
            address = selector.compute(isa.LW, entry)
            relocated(selector.code[-1], machine.LOW, table)
            return address
        offset = selector.compute(isa.SLLI, index, 0, selector.word.bit_length() - 1)
        entry = selector.compute(isa.ADD, offset, selector.constants.local_address(table))
        return selector.compute(selector.function.registers.load, entry)
