"""Live ranges: the segments of each virtual register (LLVM: liveintervals).

One forward walk finds what each block sets and reads. Each register that is read before it is set
is then followed backwards. To keep this linear, the values live through a block are bounded: the
coldest get no segment there, and so stay in memory.
"""

from rvcc.ir.nodes import Loop
from rvcc.riscv import isa
from rvcc.riscv.mir.function import Copy, MachineFunction, Select
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.regalloc.constant_hoisting import Candidate
from rvcc.riscv.regalloc.webs import Segment, Web
from rvcc.riscv.registers import FIRST_VIRTUAL


class Liveness:
    """`starts` has each block's first position, then the last one's end.

    `code` has the instruction for each pair of positions, and `web_of` the web for each pair of
    register numbers.
    """

    __slots__ = ("code", "copies", "function", "scopes", "starts", "web_of", "webs")

    def __init__(self, function: MachineFunction, candidates: list[Candidate]) -> None:
        self.function = function
        self.code: list[Instruction] = []
        self.starts: list[int] = []
        self.webs: list[Web] = []
        self.web_of: list[Web | None] = [None] * (function.register_limit >> 1)
        self.copies: list[tuple[Copy, Block, int]] = []  # With their positions.
        self.scopes: dict[Web, Loop] = {}
        for candidate in candidates:
            web = self.web(candidate.register)
            web.remat = candidate.remat
            web.load_cost = float(function.remats[~candidate.remat].cost)
            if candidate.loop is not None:
                self.scopes[web] = candidate.loop
        label = Instruction(isa.ADDI, 0, 0, 0, 0, 0)
        for block in function.blocks:
            self.starts.append(2 * len(self.code))
            self.code.append(label)
            self._scan(block)
        self.starts.append(2 * len(self.code))
        self._extend_all()

    def web(self, register: int) -> Web:
        web = self.web_of[register >> 1]
        if web is None:
            reload = self.function.source.target.costs.reload
            web = self.web_of[register >> 1] = Web(register & 1 == 1, reload)
            self.webs.append(web)
        return web

    def _scan(self, block: Block) -> None:
        for instruction in block.code:
            position = 2 * len(self.code)
            self.code.append(instruction)
            if isinstance(instruction, Copy):
                self.copies.append((instruction, block, position))
                for source in instruction.sources:
                    if source >= FIRST_VIRTUAL:
                        self._use(source, block, position)
                for target in instruction.targets:
                    if target >= FIRST_VIRTUAL:
                        self._define(target, block, position + 1)
                continue
            if instruction.rs1 >= FIRST_VIRTUAL:
                self._use(instruction.rs1, block, position)
            if instruction.rs2 >= FIRST_VIRTUAL:
                self._use(instruction.rs2, block, position)
            if instruction.rs3 >= FIRST_VIRTUAL:
                self._use(instruction.rs3, block, position)
            if isinstance(instruction, Select):
                for operand in (instruction.arm.rs1, instruction.arm.rs2):
                    if operand >= FIRST_VIRTUAL:
                        self._use(operand, block, position)
            if instruction.rd >= FIRST_VIRTUAL:
                self._define(instruction.rd, block, position + 1)

    def _use(self, register: int, block: Block, position: int) -> None:
        web = self.web(register)
        segments = web.segments
        if not segments or segments[-1].block is not block:
            if web.remat and not segments and web not in self.scopes:
                segments.append(Segment(block, position, position))
            else:
                segments.append(self._entering(block, position))
        segment = segments[-1]
        if segment.end <= position:
            segment.uses.append(position)
            segment.end = position + 1

    def _define(self, register: int, block: Block, position: int) -> None:
        segment = Segment(block, position, position + 1)
        segment.defines = True
        self.web(register).segments.append(segment)

    def _entering(self, block: Block, end: int) -> Segment:
        segment = Segment(block, self.starts[block.index], end)
        segment.live_in = True
        return segment

    def _extend_all(self) -> None:
        hottest_first: list[tuple[float, int]] = []
        for index, web in enumerate(self.webs):
            heat = -1.0
            for segment in web.segments:
                if segment.live_in:
                    heat = max(heat, segment.block.frequency)
            if heat >= 0.0:
                hottest_first.append((-heat, index))
        tuning = self.function.source.tuning
        most = min(
            tuning.live_through,
            tuning.least_live_through + tuning.total_live_through // len(self.starts),
        )
        room = [most] * len(self.starts)
        for _, index in sorted(hottest_first):
            self._extend(self.webs[index], room)

    def _extend(self, web: Web, room: list[int]) -> None:
        work = [segment.block for segment in web.segments if segment.live_in]
        scope = self.scopes.get(web)
        leaving = {segment.block.index: segment for segment in web.segments}
        while work:
            for pred in work.pop().preds:
                segment = leaving.get(pred.index)
                if segment is None:
                    if scope is not None and not pred.is_in(scope):
                        continue
                    if not room[pred.index]:
                        web.has_gaps = True
                        continue
                    room[pred.index] -= 1
                    segment = leaving[pred.index] = self._entering(pred, 0)
                    web.segments.append(segment)
                    work.append(pred)
                segment.end = self.starts[pred.index + 1]
                segment.live_out = True
