"""The memory that holds translated code, and the way back from it to the program's own addresses.

Code is only ever appended, until the memory is full, so Unicorn's own translations of it stay
valid. The exception is an edge, which is rewritten once, when its target has been translated.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeAlias

from emu.core.decode import INTEGER_NAMES, Instruction
from emu.core.paging import PAGE, Directory, Region
from emu.loader import EXECUTE, READ, WRITE
from emu.translation.assemble import assemble, split_offset
from emu.translation.layout import Layout, X

Handler: TypeAlias = Callable[[], bool]
"""Python that translated code calls. It returns whether the CPU is to go on."""

_TRAP: Final = (0x0000_000B).to_bytes(4, "little")
"""An illegal instruction, from the opcodes that are left for custom use."""
_NOP: Final = (0x0000_0013).to_bytes(4, "little")
_OPPOSITES: Final = {"beq": "bne", "blt": "bge", "bltu": "bgeu"}
_OPPOSITES.update({second: first for first, second in _OPPOSITES.items()})
_MARGIN: Final = 1 << 20
"""More than any trace needs."""
_USUAL_TRACE: Final = 512


class Place(NamedTuple):
    """Where the program is, if the CPU stops in some stretch of translated code."""

    pc: int
    block: Sequence[Instruction] = ()
    position: int = 0
    """The instructions of `block` from here on have been counted, but have not run."""


class CodeCache:
    def __init__(self, directory: Directory) -> None:
        self._engine = directory.engine
        self._xlen = directory.width.xlen
        self.layout = layout = Layout(directory.width)
        self.region = region = Region(directory, layout.code, layout.end - layout.code)
        region.map(layout.code, layout.counts, READ | EXECUTE)
        region.map(layout.slots, layout.slots + PAGE, READ | WRITE)
        region.map(layout.table, layout.end, READ)
        self.here = layout.code
        """Where the next code goes."""
        self.handlers: dict[int, Handler] = {}
        self._starts: list[int] = []
        self._places: list[Place] = []

    @property
    def is_full(self) -> bool:
        return self.here > self.layout.counts - _MARGIN

    def clear(self) -> None:
        self.here = self.layout.code
        self.handlers.clear()
        self._starts.clear()
        self._places.clear()
        self._engine.flush_code()

    def place_at(self, address: int) -> Place:
        return self._places[max(bisect_right(self._starts, address) - 1, 0)]

    def mark(self, place: Place) -> None:
        """Say what the code that follows stands for."""
        self._starts.append(self.here)
        self._places.append(place)

    def begin_trace(self) -> None:
        """Unicorn chains its blocks only within a page, so a loop had better not cross one."""
        if -self.here % PAGE < _USUAL_TRACE:
            self.here += -self.here % PAGE

    def emit(self, code: bytes) -> None:
        offset = self.here - self.layout.code
        self.region.storage[offset : offset + len(code)] = code
        self.here += len(code)

    def write(self, assembly: str) -> None:
        self.emit(assemble(assembly, self._xlen))

    def call(self, handler: Handler, unless: str = "") -> None:
        """Emit a call of Python. `unless` is a branch without its target, which skips the call."""
        if unless:
            self.write(f"{unless}, 8")
        self.handlers[self.here] = handler
        self.emit(_TRAP)

    def jump(self, target: int, branch: Instruction | None = None) -> None:
        """Emit a jump to translated code, on the condition of `branch` if there is one."""
        self.emit(_edge(target - self.here, branch, self._xlen))

    def open_edge(self, pc: int, handler: Handler, branch: Instruction | None) -> None:
        """Emit a jump to `pc`, which only calls `handler` until `close_edge` gives it a target."""
        end = self.here + _edge_size(branch)
        if branch:
            self.write(_skip(branch))
        self.mark(Place(pc))
        self.call(handler)
        self.emit(_NOP * ((end - self.here) // 4))

    def close_edge(self, address: int, target: int, branch: Instruction | None) -> None:
        code = _edge(target - address, branch, self._xlen)
        self.region.store(address, code)
        self._engine.forget_code(address, address + len(code))


def _edge_size(branch: Instruction | None) -> int:
    return 12 if branch else 8


def _edge(distance: int, branch: Instruction | None, xlen: int) -> bytes:
    if branch and abs(distance) < 1 << 12:
        text = _branch(branch.name, branch, distance)
    else:
        text, distance = (_skip(branch), distance - 4) if branch else ("", distance)
        if abs(distance) < 1 << 20:
            text += f"jal zero, {distance}"
        else:
            high, low = split_offset(distance)
            text += f"auipc {X}, {high}; jalr zero, {low}({X})"
    code = assemble(text, xlen)
    return code + _NOP * ((_edge_size(branch) - len(code)) // 4)


def _skip(branch: Instruction) -> str:
    return _branch(_OPPOSITES[branch.name], branch, _edge_size(branch))


def _branch(name: str, branch: Instruction, distance: int) -> str:
    return f"{name} {INTEGER_NAMES[branch.rs1]}, {INTEGER_NAMES[branch.rs2]}, {distance};"
