"""Where the values of a function are, at each address of its finished code at -O0.

Within a block, a value is in the register that it was made in, and in those and the spill slots
that it is copied to, until each is written again. That is usually well after its last use. A value
that is live across blocks has a slot of its own. Only in the blocks that its definition dominates
is that sure to hold this iteration's value, and a phi's slot gets the next one on the back edge.

Only the blocks that define a wanted value are read. Cost: linear.
"""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, Slot, Value
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import PRIVATE, SPILLS, MachineFunction, is_move
from rvcc.riscv.mir.machine import Block, Call, Instruction
from rvcc.riscv.regalloc.moves import FIRST_SLOT
from rvcc.riscv.registers import A0, FA0, FIRST_VIRTUAL, FLOAT_SCRATCH, SCRATCH
from rvcc.support.graph import dominates, dominator_tree
from rvcc.target.target import fits_immediate

_STEPS_PER_BLOCK: Final = 16  # The search for dominated code may take this many on average.
NO_REGISTER: Final = -1


class Span:
    """From `start` up to `end`, a value is in a register, or else `offset` bytes from the CFA."""

    __slots__ = ("end", "offset", "register", "start")

    def __init__(self, start: int, end: int, register: int, offset: int) -> None:
        self.start = start
        self.end = end
        self.register = register
        self.offset = offset


class ValueSpans:
    """`offsets` has the address of each instruction, and then that of the function's end."""

    def __init__(self, function: MachineFunction, offsets: list[int]) -> None:
        frame = function.frame
        assert frame is not None
        self._function = function
        self._offsets = offsets
        self._frame_size = frame.size
        self._spills = frame.starts[SPILLS]
        self._sees_spills = fits_immediate(self._spills + function.sizes[SPILLS])
        self._wanted: dict[int, Value] = {}  # By id, as are the spans.
        self._spans: dict[int, list[Span]] = {}
        # A value's id and span, by register or by FIRST_SLOT plus a place in the frame.
        self._holders: dict[int, tuple[int, Span]] = {}
        self._starts = [0]  # The index in `offsets` of each block, and of the end.
        self._places: dict[nodes.Block, int] = {}  # The index of the block that each begins.
        for block in function.blocks:
            self._starts.append(self._starts[-1] + len(block.code))
            if block.source is not None:
                self._places[block.source] = block.index

    def want(self, value: Value) -> None:
        if value.id >= 0:
            self._wanted[value.id] = value

    def of(self, value: Value) -> list[Span]:
        """After `find`. They may overlap, and be empty."""
        return self._spans.get(value.id) or []

    def find(self) -> None:
        blocks = self._function.blocks
        defining = {value.block for value in self._wanted.values()}
        self._receive_parameters()
        for index, block in enumerate(blocks):
            if index and not _only_follows(block, blocks[index - 1]):
                self._forget_all(self._offsets[self._starts[index]])
            if self._holders or block.source in defining:
                self._read(block, self._starts[index])
        self._forget_all(self._offsets[-1])
        self._add_own_slots()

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

    # Within a block

    def _receive_parameters(self) -> None:
        source = self._function.source
        for param, location in zip(source.params, source.locations, strict=True):
            if location < FIRST_STACK:
                first = A0 if location < FIRST_FLOAT else FA0 - FIRST_FLOAT
                self._define(param.id, first + location, 0)
            elif not any(_is_tail_call(block) for block in self._function.blocks):
                offset = location - FIRST_STACK
                self._spans[param.id] = [Span(0, self._offsets[-1], NO_REGISTER, offset)]
                self._wanted.pop(param.id, None)

    def _read(self, block: Block, index: int) -> None:
        """What an instruction overwrites lasts for its first byte, so never for a caller."""
        offsets, holders = self._offsets, self._holders
        if block.index:
            self._receive(block, offsets[index])
        for it in block.code:
            start, end = offsets[index], offsets[index + 1]
            index += 1
            if it.virtual:
                self._forget(it.rd, start + 1)
                self._define(it.virtual - FIRST_VIRTUAL >> 1, it.rd, end)
            elif isinstance(it, Call):
                for place in list(holders):
                    if place < FIRST_SLOT:
                        self._forget(place, min(start + 1, end))
                self._receive(it, end)
            elif it.rd:
                if it.rd in holders:
                    self._forget(it.rd, start + 1)
                if it.rs1 in holders and is_move(it):
                    self._hold(holders[it.rs1][0], it.rd, end)
            elif it.access is PRIVATE and self._sees_spills:
                self._forget(FIRST_SLOT + it.imm, start + 1)
                if it.rs2 in holders:
                    self._hold(holders[it.rs2][0], FIRST_SLOT + it.imm, end)
            if machine.PC_RELATIVE <= it.relocation <= machine.THREAD_GOT and it.rs1 != it.rd:
                self._forget(it.rs1, start + 1)

    def _receive(self, after: Block | Instruction, address: int) -> None:
        copy = self._function.receipts.get(after)
        if copy is not None:
            for target, source in zip(copy.targets, copy.sources, strict=True):
                self._define(target - FIRST_VIRTUAL >> 1, source, address)

    def _define(self, value: int, register: int, address: int) -> None:
        """One that takes several steps may use its register for those before the last."""
        if value in self._wanted:
            self._spans[value] = []
            self._forget(register, address)
            self._hold(value, register, address)

    def _hold(self, value: int, place: int, address: int) -> None:
        if place >= FIRST_SLOT:
            span = Span(address, address, NO_REGISTER, place - FIRST_SLOT - self._frame_size)
        elif place != SCRATCH and place != FLOAT_SCRATCH:
            span = Span(address, address, place, 0)
        else:
            return
        self._holders[place] = value, span
        self._spans[value].append(span)

    def _forget(self, place: int, address: int) -> None:
        if place in self._holders:
            self._holders.pop(place)[1].end = address

    def _forget_all(self, address: int) -> None:
        for _, span in self._holders.values():
            span.end = address
        self._holders.clear()

    # Across blocks

    def _add_own_slots(self) -> None:
        function, offsets = self._function, self._offsets
        entry, first = function.source.blocks[0], FIRST_VIRTUAL >> 1
        flow: _Flow | None = None
        for number, value in self._wanted.items():
            slot = function.own_slots.get(first + number)
            if slot is None:
                continue
            if value.block is entry and not entry.succs:
                continue
            if value.block is entry:
                ranges = [(offsets[self._starts[1]], offsets[-1])]
            else:
                flow = flow or _Flow(function, offsets, self._starts, self._places)
                ranges = (
                    flow.of_phi(value.block) if value.op is ops.PHI else flow.after(value.block)
                )
            offset = self._spills + slot - FIRST_SLOT - self._frame_size
            spans = self._spans.setdefault(number, [])
            for start, end in ranges:
                spans.append(Span(start, end, NO_REGISTER, offset))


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
