"""After a fault or a limit: flush the program's output, and find where it was."""

import contextlib
import re
from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from emu.convention.violation import Violation
from emu.core.engine import F0
from emu.debug.backtrace import backtrace_of, walk
from emu.debug.diagnose import diagnose_instruction, diagnose_jump, instruction_at
from emu.debug.frames import RA, SP
from emu.debug.info import DebugInfo
from emu.debug.report import format_report
from emu.debug.sources import printable
from emu.debug.stack_values import StackValues
from emu.debug.violations import explain_violation
from emu.loader import READ, WRITE
from emu.process import Process
from emu.stops import FETCH_CAUSES, Halt, Reported, Stop, Trap

_REPLAY_SECONDS: Final = 3
_GLIBC_FILES: Final = {
    32: rb"(?s)\xad\xfb(?=.{12}(.{8}).{32}\x01\0\0\0)",
    64: rb"(?s)\xad\xfb\0{4}(?=.{24}(.{16}).{64}\x01\0\0\0)",
}
"""A FILE by its magic and its descriptor, 1. The group is its two pointers into the buffer."""
_MUSL_FILE: Final = "8L"


class _Position(NamedTuple):
    address: int
    registers: list[int]


def examine(process: Process, stop: Stop, info: DebugInfo) -> tuple[str, tuple[int, ...]]:
    """Write any output that is still in the program's buffers. Return the report and its frames."""
    _save_output(process, stop, info)
    return describe(process, stop, info)


def describe(process: Process, stop: Stop, info: DebugInfo) -> tuple[str, tuple[int, ...]]:
    """The report and its frames. The process is left as it is."""
    processor = process.processor
    registers = processor.registers()
    if registers[SP] == 0 and isinstance(stop, Halt):
        return stop.headline + "\n", ()  # It never started.
    if isinstance(stop, Violation):
        headline, details = explain_violation(info, stop, processor.pc)
        # The stack is no guide, with ra or sp wrong.
        backtrace = backtrace_of(info, [processor.pc, *stop.callers], {})
        return format_report(info, headline, details, backtrace, is_trap=False), backtrace.frames()
    position = _Position(processor.pc - 4 * processor.after_ecall, registers)
    headline, detail = printable(stop.headline), ""
    if isinstance(stop, Trap) and stop.cause in FETCH_CAUSES:
        jump = _find_call(process, registers) or _replay_to_last_instruction(process)
        position = jump or position
        instruction = instruction_at(process, position.address)
        headline, detail = diagnose_jump(process, info, instruction)
    elif isinstance(stop, Trap):
        headline, detail = diagnose_instruction(process, info, stop)
    backtrace = walk(process.memory, info, *position)
    if isinstance(stop, Reported):
        backtrace = backtrace.without_reporter(info)

    def read(number: int) -> int:
        return position.registers[number] if number < 32 else process.engine.read(F0 + number - 32)

    is_exact = backtrace.frames()[0] == position.address and not processor.after_ecall
    values = partial(StackValues, process, info, backtrace, read if is_exact else None)
    details, is_trap = detail.splitlines(), isinstance(stop, Trap)
    report = format_report(info, headline, details, backtrace, is_trap, values)
    return report, backtrace.frames()


def _save_output(process: Process, stop: Stop, info: DebugInfo) -> None:
    files = process.files
    # A limit on output, or on the time that a stalled reader may take, still holds.
    with contextlib.suppress(Halt):
        for start, end in _buffers(process, info):
            try:
                pending = process.memory.read(start, max(end - start, 0))
                # A limit can fall between a write and the code that marks the buffer empty.
                if not isinstance(stop, Halt) or files.last_write != (start, pending):
                    files.emit(files.get(1), pending)
            except BrokenPipeError:
                raise
            except OSError:
                continue  # The fault may have corrupted the pointers.
    with contextlib.suppress(Halt):
        process.console.flush()
        process.console.end_line()


def _buffers(process: Process, info: DebugInfo) -> Iterator[tuple[int, int]]:
    """The unwritten part of standard output, in rvcc's runtime, glibc and musl."""
    yield process.kernel.runtime.unwritten()
    memory, width = process.memory, process.image.width
    for address, _, contents, permissions in process.image.segments:
        if permissions & WRITE and memory.allows(address, len(contents), READ):
            for file in re.finditer(_GLIBC_FILES[width.xlen], memory.read(address, len(contents))):
                yield width.layout("LL").unpack(file[1])
    for name, address, _ in info.variables:
        if name == "__stdout_FILE" and memory.allows(address, width.layout(_MUSL_FILE).size, WRITE):
            *_, end, _, start = memory.unpack(_MUSL_FILE, address)
            yield start, end


def _find_call(process: Process, registers: list[int]) -> _Position | None:
    """The call that led to the pc, if it is the one that ra returns to."""
    for size in (2, 4):
        call = instruction_at(process, registers[RA] - size)
        if call is None or (call.name, call.rd, call.size) != ("jalr", RA, size):
            continue
        if (
            registers[call.rs1] + call.immediate & process.image.width.mask - 1
            == process.processor.pc
        ):
            return _Position(registers[RA] - size, registers)
    return None


def _replay_to_last_instruction(process: Process) -> _Position | None:
    """Find the source of a wild jump, by replaying the run and stopping one instruction early.

    The replay has the same input and no files. If it diverges, there is no answer.
    """
    consumed = bytes(process.stdin.contents)

    def replay(max_instructions: int) -> Process:
        limits = process.limits._replace(timeout=_REPLAY_SECONDS, max_instructions=max_instructions)
        return Process(
            process.image, process.arguments, limits, stdin=consumed, capture=True, counting=True
        )

    with replay(0) as whole:
        if not isinstance(whole.run(), Trap) or whole.processor.pc != process.processor.pc:
            return None
    if whole.processor.instructions == 1:
        return _Position(process.image.entry, process.processor.registers())
    with replay(whole.processor.instructions - 1) as shorter:
        if shorter.run().ending != "instruction-limit":
            return None
        return _Position(shorter.processor.pc, shorter.processor.registers())
