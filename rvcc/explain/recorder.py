"""Record each function's IR after every pass, and its machine code."""

from typing import NamedTuple

from rvcc.ir.module import Function
from rvcc.ir.printer import function_text
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv.emit.module import Emitter
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import MachineFunction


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

    def generated(self, function: MachineFunction, emitter: Emitter) -> None:
        blocks = [Block([], _successors(block)) for block in function.blocks]
        origin = function.origin
        for block, offset, own_origin, text in emitter.listing(function):
            origin = own_origin or origin  # As in the line table.
            blocks[block].code.append(Instruction(offset, origin, _one_line(text)))
        self.code[function.name] = blocks


def _successors(block: machine.Block) -> list[int]:
    taken = [each.target for each in block.code if isinstance(each, machine.Branch)]
    return list(dict.fromkeys(target.index for target in [*taken, *block.succs]))


def _one_line(text: str) -> str:
    """On one line, with the operands in a column."""
    return "; ".join(line.strip().expandtabs(7) for line in text.strip().splitlines())
