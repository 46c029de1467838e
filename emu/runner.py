"""Run a program from its bytes to its `Result`.

`emu.debug`, and with it pyelftools, is imported only by a run that fails, profiles or traces.
"""

import time
from collections.abc import Callable, Mapping, Sequence

from emu.linux.fs.streams import CapturedOutput, Stream
from emu.loader import read_image
from emu.process import Process
from emu.results import EmulatorError, Interrupted, Limits, Result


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
    trace: Callable[[str], object] | None = None,
    trace_function: str | None = None,
    sources: Mapping[str, bytes] | None = None,
) -> Result:
    """Run a static RV64 executable to its end.

    `name` is its `argv[0]`. With `stdin=None` it reads this process's standard input, and with
    `capture=False` it writes to this process's standard output and error. It can use files only
    under `allow_dirs`.

    `count` counts instructions, and `profile` counts them by address. `trace` gets a line for each
    one, or for each in `trace_function`. A report, like a trace, quotes the source files that
    the executable names; with `sources`, a map from name to text, it quotes only those.
    """
    limits = limits or Limits()
    if not all(limit >= 0 for limit in limits):
        raise EmulatorError("a limit cannot be negative")
    counting = count or profile or trace is not None or limits.max_instructions > 0
    with Process(
        read_image(executable),
        [name, *arguments],
        limits,
        stdin=stdin,
        capture=capture,
        allow_dirs=allow_dirs,
        counting=counting,
    ) as process:
        if profile:
            from emu.debug.profile import Profiler

            profiler = Profiler(process)
        if trace is not None:
            from emu.debug.info import DebugInfo
            from emu.debug.trace import Tracer

            process.console.gathers = False  # The output belongs between the lines of the trace.
            Tracer(process, DebugInfo(executable, sources), trace, trace_function)
        started = time.monotonic()
        stop = process.run()
        seconds = time.monotonic() - started
        report = ""
        if stop.ending != "exit":
            from emu.debug.info import DebugInfo
            from emu.debug.postmortem import examine

            report = examine(process, stop, DebugInfo(executable, sources))
        processor = process.processor
        result = Result(
            status=stop.status,
            stdout=_captured(process.stdout),
            stderr=_captured(process.stderr),
            ending=stop.ending,
            report=report,
            notes=tuple(process.kernel.notes),
            seconds=seconds,
            peak_memory=process.memory.peak,
            instructions=processor.instructions if counting and processor.count_is_exact else None,
            profile=profiler.counts() if profile else None,
        )
    if result.ending == "interrupt":
        raise Interrupted(result)
    return result


def _captured(stream: Stream) -> bytes:
    return bytes(stream.contents) if isinstance(stream, CapturedOutput) else b""
