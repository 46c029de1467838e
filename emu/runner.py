"""Run a program from its bytes to its `Result`.

`emu.debug`, and with it pyelftools, is imported only by a run that fails, traces or has a cost.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from emu.convention.marks import find_marks
from emu.linux.fs.streams import CapturedOutput, Stream
from emu.loader import read_image
from emu.process import Process
from emu.results import EmulatorError, Interrupted, Limits, Quotable, Result

if TYPE_CHECKING:
    from emu.debug.info import DebugInfo
    from emu.gdb.stub import Stub


def run(
    executable: bytes,
    arguments: Sequence[str] = (),
    *,
    name: str = "program",
    stdin: bytes | None = b"",
    capture: bool = True,
    limits: Limits | None = None,
    allow_dirs: Sequence[str] = (),
    count: bool = False,
    profile: bool = False,
    weights: Mapping[str, int] | None = None,
    trace: Callable[[str], object] | None = None,
    trace_function: str | None = None,
    sources: Mapping[str, bytes] | None = None,
    quotable: Quotable | None = None,
    gdb: "Stub | None" = None,
) -> Result:
    """Run a static RV32 or RV64 executable to its end.

    `name` is its `argv[0]`. With `stdin=None` it reads this process's standard input, and with
    `capture=False` it writes to this process's standard output and error. It can use files only
    under `allow_dirs`.

    `count` counts instructions, `profile` counts them by address, and `weights`, which come from
    `emu.cost.parse_weights`, price them. `trace` gets a line for each one, or for each in
    `trace_function`. A report, like a trace, quotes the source files that the executable names;
    with `sources`, a map from name to text, it quotes only those. `quotable` adds the files that
    the IR was made from. With `gdb`, the program runs as the debugger at the other end says.
    """
    limits = limits or Limits()
    if not all(limit >= 0 for limit in limits):
        raise EmulatorError("a limit cannot be negative")
    counting = any((count, profile, weights, trace, limits.max_instructions))

    @cache
    def info() -> "DebugInfo":
        from emu.debug.info import DebugInfo

        return DebugInfo(executable, sources, quotable)

    with Process(
        read_image(executable),
        [name, *arguments],
        limits,
        stdin=stdin,
        capture=capture,
        allow_dirs=allow_dirs,
        counting=counting,
    ) as process:
        processor = process.processor
        if b"_zcb" in executable:  # In its attributes. Unicorn would skip such instructions.
            processor.translator()
        if marks := find_marks(process.image):
            from emu.convention.checker import Checker

            Checker(processor, marks, process.image.abi_flen, process.kernel.note)
        block_counts = processor.translator().count_blocks() if profile else None
        if weights:
            from emu.debug.cost_meter import CostMeter

            meter = CostMeter(processor.translator(), info(), weights)
        if trace is not None:
            from emu.debug.trace import Tracer

            process.console.gathers = False  # The output belongs between the lines of the trace.
            Tracer(process, info(), trace, trace_function)
        stop = gdb.debug(process, info()) if gdb else process.run()
        report = ""
        frames: tuple[int, ...] = ()
        if stop.ending != "exit":
            from emu.debug.postmortem import examine

            report, frames = examine(process, stop, info())
        result = Result(
            status=stop.status,
            stdout=_captured(process.stdout),
            stderr=_captured(process.stderr),
            ending=stop.ending,
            report=report,
            notes=tuple(process.kernel.notes),
            seconds=process.seconds,
            peak_memory=process.memory.peak,
            instructions=processor.instructions if counting else None,
            profile=block_counts.by_address() if block_counts else None,
            cost=meter.result() if weights else None,
            frames=frames,
        )
    if result.ending == "interrupt":
        raise Interrupted(result)
    return result


def _captured(stream: Stream) -> bytes:
    return bytes(stream.contents) if isinstance(stream, CapturedOutput) else b""
