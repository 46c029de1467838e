"""Where the values of a function are, at each address of its finished code at -O0.

Within a block, a value is in the register that it was made in, and in those and the spill slots
that it is copied to, until each is written again. That is usually well after its last use. A value
that is live across blocks has a slot of its own. Only in the blocks that its definition dominates
is that sure to hold this iteration's value, and a phi's slot gets the next one on the back edge.

Cost: linear. This runs for every value of every compile at -O0, and is written for speed.
"""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, Slot, Value
from rvcc.riscv.mir.function import PRIVATE, SPILLS, MachineFunction, is_move
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.regalloc.moves import FIRST_SLOT
from rvcc.riscv.registers import A0, FA0, FIRST_VIRTUAL, FLOAT_SCRATCH, SCRATCH
from rvcc.support.graph import dominates, dominator_tree
from rvcc.target.target import fits_immediate

_STEPS_PER_BLOCK: Final = 16  # The search for dominated code may take this many on average.
_FIRST_VALUE: Final = FIRST_VIRTUAL >> 1  # Plus a value's id: half the number of its register.


class Span:
    """From `start` up to `end`, a value is in a place: a register, or FIRST_SLOT plus a distance
    from the frame's base. `other` leads on to the copies of the same value.
    """

    __slots__ = ("end", "other", "place", "start")

    def __init__(self, start: int, place: int) -> None:
        self.start = start
        self.end = start
        self.place = place
        self.other: Span | None = None


class ValueSpans:
    """Reads the first `count` blocks. `offsets` begins with the address of each of their
    instructions and of the next, and ends with that of the function's end.
    """

    def __init__(self, function: MachineFunction, offsets: list[int], count: int) -> None:
        frame = function.frame
        assert frame is not None
        self._function = function
        self._offsets = offsets
        self._spills = frame.starts[SPILLS]
        self._sees_spills = fits_immediate(self._spills + function.sizes[SPILLS])
        self._holders: dict[int, Span] = {}  # By place.
        self._starts = [0]  # The index in `offsets` of each block, and of the next.
        self._places: dict[nodes.Block, int] = {}  # The index of the block that each begins.
        self._flow: _Flow | None = None
        self._passed_on_stack: dict[int, Span] = {}
        # By half the number of a value's virtual register. A span may be empty.
        self._made: list[Span | None] = [None] * (function.register_limit >> 1)
        self._receive_parameters(frame.size)
        blocks = function.blocks
        for index in range(count):
            block, start = blocks[index], self._starts[index]
            if index and self._holders and not _only_follows(block, blocks[index - 1]):
                self._forget_all(offsets[start])
            if block.source is not None:
                self._places[block.source] = index
            self._read(block, start)
            self._starts.append(start + len(block.code))
        self._forget_all(offsets[self._starts[-1]])
        for number, span in self._passed_on_stack.items():
            self._made[number] = span

    def of(self, value: Value) -> list[Span]:
        """The first is where it is made. They may overlap, or be empty."""
        spans: list[Span] = []
        if value.id < 0:
            return spans
        span = self._made[_FIRST_VALUE + value.id]
        while span is not None:
            spans.append(span)
            span = span.other
        slot = self._function.own_slots.get(_FIRST_VALUE + value.id, 0)
        if slot:
            for start, end in self._dominated(value):
                span = Span(start, slot + self._spills)
                span.end = end
                spans.append(span)
        return spans

    def stored_from(self, slot: Slot) -> int:
        """The address after the entry block's last store to a slot; the end, if there is none."""
        code = self._function.blocks[0].code
        for index in range(len(code) - 1, -1, -1):
            access = code[index].access
            if access is not None and access.type == ops.VOID and access.args[0] is slot:
                return self._offsets[index + 1]
        return self._offsets[-1]

    def branch_on(self, test: Value) -> list[tuple[int, int]]:
        """The addresses of the branch that ends the test's block, if that is on the test."""
        place = self._places.get(test.block)
        if place is None:
            return []
        terminator = test.block.exit
        if terminator.op is not ops.BRANCH or terminator.args[0] is not test:
            return []
        first = self._starts[place] + _before_exit(self._function.blocks[place], terminator)
        return [(self._offsets[first], self._offsets[self._starts[place + 1]])]

    def _receive_parameters(self, frame_size: int) -> None:
        source = self._function.source
        on_stack = bool(source.locations) and max(source.locations) >= FIRST_STACK
        stack_lasts = on_stack and not any(map(_is_tail_call, self._function.blocks))
        for index in range(len(source.params)):
            number, location = _FIRST_VALUE + source.params[index].id, source.locations[index]
            if location < FIRST_STACK:
                register = location + (A0 if location < FIRST_FLOAT else FA0 - FIRST_FLOAT)
                self._made[number] = self._holders[register] = Span(0, register)
            elif stack_lasts:
                span = Span(0, FIRST_SLOT + frame_size + location - FIRST_STACK)
                span.end = self._offsets[-1]
                self._passed_on_stack[number] = span

    def _read(self, block: Block, index: int) -> None:
        """What an instruction overwrites lasts for its first byte, so never for a caller.

        A value that takes several steps may use its register for those before the last.
        """
        offsets, holders, made = self._offsets, self._holders, self._made
        if block.index and block in self._function.receipts:
            self._receive(block, offsets[index])
        for it in block.code:
            index += 1
            place = it.rd
            if it.virtual:
                if place in holders:
                    holders[place].end = offsets[index - 1] + 1
                made[it.virtual >> 1] = holders[place] = Span(offsets[index], place)
            elif isinstance(it, Call):
                self._call(it, offsets[index - 1], offsets[index])
            elif place:
                source = it.rs1 if it.rs1 in holders and is_move(it) else 0
                if source or place in holders:
                    self._write(place, source, index)
            elif it.access is PRIVATE and self._sees_spills:
                self._write(FIRST_SLOT + it.imm, it.rs2, index)

    def _write(self, place: int, source: int, following: int) -> None:
        holders = self._holders
        original = holders.get(source)
        if place in holders:
            holders.pop(place).end = self._offsets[following - 1] + 1
        if original is not None and place != SCRATCH and place != FLOAT_SCRATCH:
            copy = holders[place] = Span(self._offsets[following], place)
            copy.other, original.other = original.other, copy

    def _call(self, call: Call, start: int, end: int) -> None:
        holders = self._holders
        for place in list(holders):
            if place < FIRST_SLOT:
                holders.pop(place).end = min(start + 1, end)
        self._receive(call, end)

    def _receive(self, after: Block | Instruction, address: int) -> None:
        copy = self._function.receipts.get(after)
        if copy is not None:
            for index in range(len(copy.targets)):
                register = copy.sources[index]
                if register in self._holders:
                    self._holders[register].end = address
                span = self._holders[register] = Span(address, register)
                self._made[copy.targets[index] >> 1] = span

    def _forget_all(self, address: int) -> None:
        for span in self._holders.values():
            span.end = address
        self._holders.clear()

    def _dominated(self, value: Value) -> list[tuple[int, int]]:
        """Where its own slot holds it, beyond the block that made it."""
        if value.block is self._function.source.blocks[0]:
            return [(self._offsets[self._starts[1]], self._offsets[-1])]
        if len(self._starts) <= len(self._function.blocks):  # Not all blocks were read.
            return []
        if self._flow is None:
            self._flow = _Flow(self._function, self._offsets, self._starts, self._places)
        flow = self._flow
        return flow.of_phi(value.block) if value.op is ops.PHI else flow.after(value.block)


def _only_follows(block: Block, before: Block) -> bool:
    """Whether control reaches it only from the end of the block before."""
    source = block.source
    if source is None or len(source.preds) != 1 or source.phis or block.labels:
        return False
    is_plain = source.preds[0].exit.op is ops.BRANCH or source.preds[0].exit.op is ops.JUMP
    return is_plain and source.preds[0] is before.source


def _before_exit(block: Block, terminator: Value) -> int:
    """How many of its instructions come before those of its terminator's line."""
    length = len(block.code)
    while length and block.code[length - 1].origin == terminator.origin:
        length -= 1
    return length


def _is_tail_call(block: Block) -> bool:
    """Such a call puts its arguments where the function's own were."""
    return bool(block.code) and isinstance(block.code[-1], Call) and not block.succs


class _Flow:
    """The addresses that each IR block dominates. A block's edges lie right after it."""

    def __init__(
        self,
        function: MachineFunction,
        offsets: list[int],
        starts: list[int],
        places: dict[nodes.Block, int],
    ) -> None:
        self._blocks = function.blocks
        self._offsets = offsets
        self._starts = starts
        self._places = places
        self._addresses = [offsets[start] for start in starts]  # Of each block, and of the end.
        self._dominated: dict[nodes.Block, list[tuple[int, int]]] = {}
        self._of_phis: dict[nodes.Block, list[tuple[int, int]]] = {}
        if not function.source.labels:  # Indirect jumps share blocks that belong to none.
            dominator_tree(function.source.blocks)
            self._find_dominated()

    def _find_dominated(self) -> None:
        opened: list[tuple[nodes.Block, int]] = []  # A path down the dominator tree.
        steps = _STEPS_PER_BLOCK * len(self._places)
        address = self._addresses[-1]
        for block, place in self._places.items():
            start = self._addresses[place]
            while opened and not dominates(opened[-1][0], block):
                above, since = opened.pop()
                self._dominated.setdefault(above, []).append((since, start))
            path = [block]
            while opened and path[-1].idom is not opened[-1][0]:
                path.append(path[-1].idom)
            steps -= len(path)
            if steps < 0:
                address = start
                break
            opened += [(each, start) for each in reversed(path)]
        for above, since in opened:
            self._dominated.setdefault(above, []).append((since, address))

    def after(self, block: nodes.Block) -> list[tuple[int, int]]:
        """What it dominates, but for its own code."""
        ranges = self._dominated.get(block)
        if not ranges:
            return []
        return [(self._addresses[self._places[block] + 1], ranges[0][1]), *ranges[1:]]

    def of_phi(self, block: nodes.Block) -> list[tuple[int, int]]:
        """What it dominates, but for the moves on its back edges."""
        if block not in self._of_phis:
            latches = [self._places[pred] for pred in block.preds if dominates(block, pred)]
            holes = [self._edges_of(place) for place in sorted(latches)]
            self._of_phis[block] = _without(self._dominated.get(block, []), holes)
        return self._of_phis[block]

    def _edges_of(self, place: int) -> tuple[int, int]:
        """The addresses at which a block may have begun to set its successors' phis."""
        block, end = self._blocks[place], place + 1
        while end < len(self._blocks) and self._blocks[end].source is None:
            end += 1
        assert block.source is not None
        if block.source.exit.op is not ops.JUMP:
            return self._addresses[place + 1], self._addresses[end]
        moves = self._offsets[self._starts[place] + _before_exit(block, block.source.exit)]
        return min(moves + 1, self._addresses[end]), self._addresses[end]


def _without(ranges: list[tuple[int, int]], holes: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Both are in order, and each hole lies within a range or after them all."""
    result: list[tuple[int, int]] = []
    index = 0
    for start, end in ranges:
        while index < len(holes) and holes[index][0] < end:
            result.append((start, holes[index][0]))
            start = max(start, holes[index][1])
            index += 1
        result.append((start, end))
    return result
