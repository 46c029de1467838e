"""Rewriting to physical registers, with spill code (LLVM: virtregrewriter, stack-slot-coloring).

A web in memory is stored either each time it is set, or only where it leaves a register with a
value that memory lacks: whichever runs less often. Webs that are never live together share slots.
"""

from heapq import heappop, heappush
from typing import Final

from rvcc.riscv.mir.function import Copy, Select, edge_frequency, operands_of, replace_operand
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.regalloc.liveness import Liveness
from rvcc.riscv.regalloc.moves import FIRST_SLOT, move, move_all, new_slot
from rvcc.riscv.regalloc.webs import UNPLACED, Segment, Web, start_of
from rvcc.riscv.registers import FIRST_VIRTUAL, FLOAT_SCRATCH, FRAME, SCRATCH

# The parallel moves around an instruction, in order.
_BEFORE: Final = 0
_LATE: Final = 1
_AFTER: Final = 2
_LEAVING: Final = 3


class _Transfer:
    """A value passes between segments, in one `phase` of the instruction at `position`."""

    __slots__ = ("frequency", "phase", "position", "source", "target")

    def __init__(
        self, source: Segment | None, target: Segment, position: int, phase: int, frequency: float
    ) -> None:
        self.source = source
        self.target = target
        self.position = position
        self.phase = phase
        self.frequency = frequency


def rewrite(liveness: Liveness) -> None:
    rewriter = _Rewriter(liveness)
    split = [web for web in liveness.webs if _is_split(web)]
    for web in split:
        web.segments.sort(key=start_of)
    homes = _assign_spill_slots(liveness, split)
    for web in split:
        rewriter.connect(web, homes.get(web, web.remat))
    has_gaps = any(web.has_gaps for web in homes)
    for block in liveness.function.blocks:
        rewriter.rewrite(block)
        if has_gaps:
            block.needs |= FRAME


def _is_split(web: Web) -> bool:
    for segment in web.segments:
        if segment.register != web.register or segment.register == UNPLACED:
            return True
    return web.remat != 0 or web.has_gaps


def _is_spilled(web: Web) -> bool:
    return any(segment.register == UNPLACED for segment in web.segments)


def _assign_spill_slots(liveness: Liveness, webs: list[Web]) -> dict[Web, int]:
    """A slot for each web that needs one."""
    function = liveness.function
    everywhere = liveness.starts[-1]
    extents: list[tuple[int, int, int]] = []
    for index, web in enumerate(webs):
        if web.remat:
            continue
        # After a longjmp, code that has run once reads its slots again.
        if web.has_gaps or (function.source.calls_setjmp and _is_spilled(web)):
            extents.append((0, everywhere, index))
        elif _is_spilled(web):
            extents.append((web.segments[0].start, web.segments[-1].end, index))
    homes: dict[Web, int] = {}
    in_use: list[tuple[int, int]] = []
    for start, end, index in sorted(extents):
        reuses = in_use and in_use[0][0] <= start
        slot = homes[webs[index]] = heappop(in_use)[1] if reuses else new_slot(function)
        heappush(in_use, (end, slot))
    return homes


class _Rewriter:
    __slots__ = ("code", "function", "liveness", "moves", "origin", "readers")

    def __init__(self, liveness: Liveness) -> None:
        self.liveness = liveness
        self.function = liveness.function
        self.moves: list[list[dict[int, int]] | None] = [None] * len(liveness.code)
        self.code: list[Instruction] = []
        self.origin = liveness.function.origin
        self.readers: dict[tuple[int, int], int] = {}  # See `_find_readers`.

    def connect(self, web: Web, home: int) -> None:
        """Plan the moves of a web, whose `home` is its slot or remat, or 0 if it needs none."""
        places = web.places = {}
        for segment in web.segments:
            for mention in segment.mentions():
                places[mention] = segment.register or home
        transfers = self._transfers(web)
        for transfer in transfers:
            source, target = transfer.source, transfer.target.register
            held = home if source is None else source.register or home
            if target and target != held and held:
                self._add(transfer.position, transfer.phase, target, held)
        if home > 0:
            self._add_stores(web, home, transfers)
        elif home < 0:
            self._find_readers(web, transfers)

    def _find_readers(self, web: Web, transfers: list[_Transfer]) -> None:
        """A hoisted constant takes its next reader's origin: note that by position and register."""
        origins: dict[Segment, int] = {}
        origin = 0
        for segment in reversed(web.segments):
            if segment.uses:
                origin = self.liveness.code[segment.uses[0] >> 1].origin
            origins[segment] = origin
        for each in transfers:
            if each.source is None or not each.source.register:
                self.readers[each.position >> 1, each.target.register] = origins[each.target]

    def _transfers(self, web: Web) -> list[_Transfer]:
        starts = self.liveness.starts
        leaving = {segment.block: segment for segment in web.segments if segment.live_out}
        transfers: list[_Transfer] = []
        before: Segment | None = None
        for segment in web.segments:
            block = segment.block
            if segment.live_in:
                for pred in block.preds:
                    position, phase = starts[pred.index + 1] - 2, _LEAVING
                    if len(block.preds) == 1:
                        position, phase = segment.start, _BEFORE
                    frequency = edge_frequency(pred, block)
                    transfers.append(
                        _Transfer(leaving.get(pred), segment, position, phase, frequency)
                    )
            elif not segment.defines:
                source = before if before is not None and before.block is block else None
                phase = _LATE if segment.late else _BEFORE
                transfers.append(_Transfer(source, segment, segment.start, phase, block.frequency))
            before = segment
        return transfers

    def _add_stores(self, web: Web, slot: int, transfers: list[_Transfer]) -> None:
        definitions = [each for each in web.segments if each.defines and each.register]
        _mark_unstored(definitions, transfers)
        stores: list[_Transfer] = []
        relies_on_slot = False
        for transfer in transfers:
            if (
                transfer.source is not None
                and transfer.source.register
                and not transfer.target.register
            ):
                if transfer.source.mark:
                    stores.append(transfer)
                else:
                    relies_on_slot = True
        eager = sum([each.block.frequency for each in definitions], 0.0)
        stores_eagerly = web.has_gaps or eager < sum([each.frequency for each in stores], 0.0)
        if stores_eagerly:
            for segment in definitions:
                self._add(segment.start, _AFTER, slot, segment.register)
        else:
            for store in stores:
                assert store.source is not None
                self._add(store.position, store.phase, slot, store.source.register)
        for segment in web.segments:
            if stores_eagerly or not segment.register or (relies_on_slot and not segment.mark):
                segment.block.needs |= FRAME

    def _add(self, position: int, phase: int, target: int, source: int) -> None:
        phases = self.moves[position >> 1]
        if phases is None:
            phases = self.moves[position >> 1] = [{}, {}, {}, {}]
        phases[phase][target] = source

    def rewrite(self, block: Block) -> None:
        starts, code = self.liveness.starts, self.liveness.code
        first = starts[block.index]
        self.code = []
        for position in range(first, starts[block.index + 1], 2):
            phases = self.moves[position >> 1]
            instruction = code[position >> 1]
            self.origin = instruction.origin or self.origin
            if phases is not None:
                self._move_all(phases[_BEFORE], position)
                self._move_all(phases[_LATE], position)
            if isinstance(instruction, Copy):
                self._rewrite_copy(instruction, position)
            elif position > first:
                self._rewrite_instruction(instruction, position)
            if phases is not None:
                self._move_all(phases[_AFTER], position)
                self._move_all(phases[_LEAVING], position)
        block.code = self.code

    def _move_all(self, moves: dict[int, int], position: int) -> None:
        if moves:
            start = len(self.code)
            move_all(self.function, moves, self.origin, self.code)
            for made in self.code[start:]:
                made.origin = self.readers.get((position >> 1, made.rd)) or made.origin

    def _place(self, operand: int, position: int) -> int:
        if operand < FIRST_VIRTUAL:
            return operand
        web = self.liveness.web(operand)
        return web.register if web.places is None else web.places[position]

    def _rewrite_copy(self, copy: Copy, position: int) -> None:
        moves: dict[int, int] = {}
        for target, source in zip(copy.targets, copy.sources, strict=True):
            moves[self._place(target, position + 1)] = self._place(source, position)
        self._move_all(moves, position)

    def _rewrite_instruction(self, instruction: Instruction, position: int) -> None:
        result = instruction.rd
        if isinstance(instruction, Select):
            self._read_select(instruction, position)
        else:
            self._read_operands(instruction, position)
        self.code.append(instruction)
        place = instruction.rd = self._place(result, position + 1)
        if place >= FIRST_SLOT:
            instruction.rd = FLOAT_SCRATCH if result & 1 else SCRATCH
            move(self.function, place, instruction.rd, self.origin, self.code)

    def _read_operands(self, instruction: Instruction, position: int) -> None:
        """Operands in memory go through scratch registers; floats first, which may need both."""
        first, second = instruction.rs1, instruction.rs2
        if second >= FIRST_VIRTUAL and second & 1:
            instruction.rs2 = self._read(second, position)
        if instruction.rs3:
            instruction.rs3 = self._read(instruction.rs3, position)
        if first >= FIRST_VIRTUAL:
            is_read = first == second and second & 1
            instruction.rs1 = instruction.rs2 if is_read else self._read(first, position)
        if second >= FIRST_VIRTUAL and not second & 1:
            instruction.rs2 = instruction.rs1 if first == second else self._read(second, position)

    def _read_select(self, select: Select, position: int) -> None:
        """Backwards, since that puts any floats first."""
        for operand in dict.fromkeys(reversed(operands_of(select))):
            if operand >= FIRST_VIRTUAL:
                replace_operand(select, operand, self._read(operand, position))

    def _read(self, operand: int, position: int) -> int:
        place = self._place(operand, position)
        if 0 <= place < FIRST_SLOT:
            return place
        scratch = FLOAT_SCRATCH if operand & 1 else SCRATCH
        move(self.function, scratch, place, self.origin, self.code)
        return scratch


def _mark_unstored(definitions: list[Segment], transfers: list[_Transfer]) -> None:
    """Mark the segments whose register may hold a value that has not been stored."""
    followers: dict[Segment, list[Segment]] = {}
    for transfer in transfers:
        if transfer.source is not None and transfer.target.register:
            followers.setdefault(transfer.source, []).append(transfer.target)
    work = definitions.copy()
    while work:
        segment = work.pop()
        if not segment.mark:
            segment.mark = 1
            work += followers.get(segment, [])
