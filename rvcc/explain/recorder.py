"""Keep what the compiler makes of each function, at every step."""

from typing import NamedTuple

from rvcc.driver.monitor import Monitor
from rvcc.emit.module import Emitter
from rvcc.ir.module import Function
from rvcc.ir.text import function_text
from rvcc.rv64 import isa, machine


class Instruction(NamedTuple):
    offset: int
    origin: int
    text: str


class Block(NamedTuple):
    """Of a branch's two successors, the taken one is first."""

    code: list[Instruction]
    successors: list[int]


class Recorder(Monitor):
    sees_everything = True

    def __init__(self) -> None:
        super().__init__()
        self.history: dict[str, list[tuple[str, str]]] = {}
        """For each function: the name of each stage that changed it, and its text after that."""
        self.code: dict[str, list[Block]] = {}

    def changed(self, stage: str, function: Function) -> None:
        if stage == "lower":  # A module may be translated twice; the second time counts.
            self.history.pop(function.symbol.name, None)
            self.code.pop(function.symbol.name, None)
        self.history.setdefault(function.symbol.name, []).append((stage, function_text(function)))

    def generated(self, function: machine.Function, emitter: Emitter) -> None:
        blocks = [Block([], _successors(block, function)) for block in function.blocks]
        for block, offset, origin, text in emitter.listing(function):
            blocks[block].code.append(Instruction(offset, origin, text))
        self.code[function.name] = blocks


def _successors(block: machine.Block, function: machine.Function) -> list[int]:
    targets: list[machine.Block] = []
    runs_on = True
    for instruction in block.code:
        if isinstance(instruction, machine.Branch):
            targets.append(instruction.target)
        elif isinstance(instruction, machine.Call) and instruction.landing:
            targets.append(instruction.landing)
        jumps = instruction.op in (isa.JAL, isa.JALR) and instruction.rd == 0
        if jumps or instruction.op is isa.TAIL:
            runs_on = False
    if runs_on:
        targets += function.blocks[block.index + 1 : block.index + 2]
    return list(dict.fromkeys(target.index for target in targets))
