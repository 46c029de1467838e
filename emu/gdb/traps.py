"""Breakpoints and watchpoints, as checks in translated code. The program's own is not changed.

Either stops the program before the instruction, which is what gdb expects of RISC-V.
"""

from functools import partial
from typing import Final, NamedTuple

from emu.core.decode import INTEGER_NAMES, Instruction
from emu.core.processor import Processor
from emu.stops import SIGTRAP, Pause
from emu.translation.layout import X, Y
from emu.translation.rewrite import load_sources

MAX_WATCHPOINTS: Final = 32
"""Each adds code to every load or store."""
_MAX_IDLE_PROBES: Final = 1000
"""This many calls of Python cost about as much as translating the program again."""


class Watchpoint(NamedTuple):
    kind: str
    """As a stop reply names it: watch, rwatch or awatch."""
    address: int
    size: int


class WatchpointHit(Pause):
    def __init__(self, watchpoint: Watchpoint) -> None:
        super().__init__(SIGTRAP)
        self.watchpoint = watchpoint


class Traps:
    def __init__(self, processor: Processor) -> None:
        self.breakpoints: set[tuple[str, int]] = set()
        """By kind and address: gdb may put one of each kind at the same address."""
        self.watchpoints: set[Watchpoint] = set()
        self._width = processor.width
        self._translator = processor.translator()
        self._addresses: set[int] = set()
        self._probed: set[int] = set()
        """Also where breakpoints have been: gdb removes one to step over it, and puts it back."""
        self._idle_probes = 0
        self._watched: list[Watchpoint] = []
        self._translator.probe(self._probed, self._on_probe)
        self._translator.before_access = self._emit_checks

    def install(self) -> None:
        """Call this before each run. The program is translated again only if it must be."""
        self._addresses = {address for _, address in self.breakpoints}
        self._idle_probes = 0
        if not self._addresses <= self._probed or set(self._watched) != self.watchpoints:
            self._probed |= self._addresses
            self._watched = sorted(self.watchpoints)
            self._translator.forget()

    def _on_probe(self, address: int) -> None:
        if address in self._addresses:
            raise Pause(SIGTRAP)
        self._idle_probes += 1
        if self._idle_probes == _MAX_IDLE_PROBES:
            self._probed &= self._addresses
            self._translator.forget()

    def _emit_checks(self, access: Instruction) -> None:
        cache, size = self._translator.cache, access.access_size
        loads = not access.stores or access.name.startswith("amo")
        applies = {"watch": access.stores, "rwatch": loads, "awatch": True}
        for watchpoint in self._watched:
            if applies[watchpoint.kind]:
                code, renamed = load_sources(access, self._width)
                cache.emit(code)
                # The access overlaps it if it starts in this range.
                low, length = watchpoint.address - size + 1, watchpoint.size + size - 1
                cache.write(f"li {Y}, {access.immediate - low}")
                cache.write(f"add {X}, {INTEGER_NAMES[renamed.rs1]}, {Y}; li {Y}, {length}")
                cache.call(partial(_hit, watchpoint), unless=f"bgeu {X}, {Y}")


def _hit(watchpoint: Watchpoint) -> bool:
    raise WatchpointHit(watchpoint)
