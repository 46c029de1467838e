"""Describe each instruction as it runs: its line, its assembly and the value that it wrote.
At -O0 that is also given by its name in the IR, and a result that no instruction wrote gets a row.

A probe comes before an instruction, so the value is known only at the next probe or pause.
"""

import os
import struct
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from itertools import groupby
from typing import NamedTuple

from emu.core.bits import signed
from emu.core.decode import FLOAT_NAMES, INTEGER_NAMES, Instruction
from emu.core.engine import F0, X0
from emu.debug.diagnose import instruction_at
from emu.debug.entries import Variable
from emu.debug.frames import layout_at
from emu.debug.info import DebugInfo
from emu.debug.sources import Place
from emu.debug.trace_values import Results
from emu.debug.values import Frame, format_value
from emu.loader import READ
from emu.process import Process
from emu.results import EmulatorError
from emu.translation.rewrite import ILLEGAL


class _Step(NamedTuple):
    address: int
    instruction: Instruction
    place: Place | None
    description: str
    made: list[Variable]
    """The values that are first to be had here."""
    passed: list[Variable]
    """Those of the lines without code that come just before."""


class Tracer:
    def __init__(
        self,
        process: Process,
        info: DebugInfo,
        write: Callable[[str], object],
        function: str | None,
    ) -> None:
        self._process = process
        self._info = info
        self._write = write
        self._steps: dict[int, _Step] = {}
        self._unfinished: _Step | None = None
        self._last_place: Place | None = None
        self._last_source: Place | None = None
        self._previous: _Step | None = None
        self._is_retry = False
        self._results = Results(info)
        self._layout_at = cache(lambda address: layout_at(info, address))
        self._passed_after = cache(self._results.passed_after)
        self._translator = process.processor.translator()
        for addresses in _ranges(info, function):
            self._translator.probe(addresses, self._before)
        process.pause_hooks.append(self._pause)

    def _before(self, address: int) -> None:
        step = self._steps.get(address) or self._describe(address)
        if not self._is_retry:
            self._arrive(step)
        self._previous, self._is_retry = step, False
        self._process.check_halt()  # A traced slice takes seconds.
        instruction = step.instruction
        if instruction.name in ("jal", "jalr", "ecall") or instruction.is_branch:
            # What comes next may be outside the traced function, or be the program's output.
            link = f"{INTEGER_NAMES[instruction.rd]} = {address + instruction.size:#x}"
            self._emit(step, link if instruction.writes else "")
        else:
            self._unfinished = step

    def _arrive(self, step: _Step) -> None:
        """Finish the instruction before, and show the values that are new."""
        last, previous, place = self._unfinished, self._previous, step.place
        line = last.place.line if last and last.place else 0
        own = [each for each in step.made if each.line == line and not each.is_parameter]
        self._finish(self._translator.read, self._format_values(step.address, own))
        if place is None:
            return
        others = [each for each in step.made if each not in own]
        follows = previous and previous.address + previous.instruction.size == step.address
        if follows and previous and previous.place and previous.place != place:
            others = self._passed_after(previous.address, previous.place) + others
        for line, values in groupby(others + step.passed, lambda each: each.line):
            if text := self._format_values(step.address, list(values)):
                where = Place(place.path, line)
                self._write_row(f"{os.path.basename(str(where)):62}", text, where)

    def _format_values(self, address: int, variables: list[Variable]) -> str:
        if not variables:
            return ""
        layout = self._layout_at(address)
        top = self._read(layout.base) + layout.offset if layout else 0
        frame = Frame(self._process.memory, self._info.bias, address, top, self._read)
        known = [(each, data) for each in variables if (data := frame.bytes_of(each))]
        return ", ".join(f"{each.name} = {format_value(each.type, data)}" for each, data in known)

    def _read(self, number: int) -> int:
        if number < 32:
            return self._translator.read(number)
        return self._process.engine.read(F0 + number - 32)

    def _pause(self) -> None:
        if self._unfinished and self._unfinished.address == self._process.processor.pc:
            self._unfinished = None  # It trapped: it will run again, or be reported.
            self._is_retry = True
        self._finish(lambda number: self._process.engine.read(X0 + number))

    def _finish(self, read: Callable[[int], int], values: str = "") -> None:
        """`read` gives the integer registers, which are kept elsewhere while the CPU runs."""
        step, self._unfinished = self._unfinished, None
        if step is not None:
            self._emit(step, f"{self._written_by(step.instruction, read)}  {values}".strip())

    def _describe(self, address: int) -> _Step:
        instruction = instruction_at(self._process, address) or ILLEGAL
        place = self._info.place_at(address)
        where = os.path.basename(str(place)) if place else self._info.name_at(address)
        description = f"{where:24} {address:#x}  {instruction.format(address):28}"
        made = self._results.new_at(address)
        passed = self._results.passed_before(address, place) if place else []
        step = self._steps[address] = _Step(address, instruction, place, description, made, passed)
        return step

    def _written_by(self, instruction: Instruction, read: Callable[[int], int]) -> str:
        engine, (name, operands, rd, rs1, rs2, offset, _) = self._process.engine, instruction
        if operands.startswith("d") and rd:
            return f"{INTEGER_NAMES[rd]} = {self._format_integer(read(rd))}"
        if operands.startswith("D"):
            return f"{FLOAT_NAMES[rd]} = {_format_float(engine.read(F0 + rd), name)}"
        if operands.startswith("t"):
            value = self._format_integer(signed(read(rs2), 8 << "bhwd".index(name[1])))
        elif operands.startswith("T"):
            value = _format_float(engine.read(F0 + rs2), name)
        else:
            return ""
        return f"[{read(rs1) + offset & self._info.width.mask:#x}] = {value}"

    def _format_integer(self, bits: int) -> str:
        """Use hexadecimal for a likely address: a value beyond i32, or one that is mapped."""
        width = self._info.width
        value, address = signed(bits, width.xlen), bits & width.mask
        may_point = self._process.memory.allows(address, 1, READ)
        if abs(value) > 1 << 31 or (may_point and value < 0):
            return hex(address)
        return f"{value} ({value:#x})" if may_point else str(value)

    def _emit(self, step: _Step, effect: str) -> None:
        self._write_row(step.description, effect, step.place)

    def _write_row(self, description: str, effect: str, place: Place | None) -> None:
        text = ""
        if place and place != self._last_place:
            text = self._info.sources.text_at(place)
            if (source := self._info.source_of(place)) and source[0] != self._last_source:
                self._last_source = source[0]
                text += f"  ; from {os.path.basename(str(source[0]))}  {source[1]}"
        self._last_place = place
        self._write(f"{description} {effect:26} {text and '; ' + text}".rstrip())


def _ranges(info: DebugInfo, name: str | None) -> list[range]:
    if name is None:
        return [range(info.width.service_start)]
    name = name.removeprefix("@")
    functions = [function for function in info.functions if function.name == name]
    if not functions:
        close = get_close_matches(name, [function.name for function in info.functions], 1)
        hint = f"did you mean `{close[0]}`?" if close else "-O2 may have inlined it; try -O0"
        raise EmulatorError(f"there is no function `{name}` to trace; {hint}")
    return [range(address, address + size) for _, address, size in functions]


def _format_float(bits: int, name: str) -> str:
    """The first suffix of an instruction's name is the type of its result."""
    is_single = name in ("flw", "fsw") or name.split(".")[1:2] in (["s"], ["w"])
    (value,) = struct.unpack_from("<f" if is_single else "<d", struct.pack("<Q", bits))
    return f"{value:.9g}" if is_single else repr(value)
