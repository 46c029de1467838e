"""`rvcc run FILE...`: run an executable in the emulator, after compiling it if need be."""

import argparse
import os
import sys
from functools import cache
from typing import TYPE_CHECKING, Final

import emu
from emu.loader import is_executable, read_image
from emu.stops import format_size
from rvcc.cli.arguments import (
    Paths,
    add_build_options,
    compile_options,
    new_parser,
    split_arguments,
)
from rvcc.cli.quoting import quotable_files
from rvcc.cli.run_flags import (
    add_cost_option,
    add_input_option,
    add_limit_options,
    add_sandbox_option,
    given_input,
)
from rvcc.diagnostics.errors import RvccError, file_error
from rvcc.driver.file_io import STANDARD_INPUT_NAME, STANDARD_STREAM, read_input_file
from rvcc.driver.file_kinds import kind_of
from rvcc.driver.options import Options
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE
from rvcc.run_limits import apply_limit_options, cost_weights, run_limits
from rvcc.support.terminal import say

if TYPE_CHECKING:
    from emu.gdb.stub import Stub

_USAGE: Final = """\
rvcc run FILE.elf [options] [-- ARGUMENTS]
       rvcc run FILE.ll|FILE.s... [options] [-- ARGUMENTS]"""

_DESCRIPTION: Final = """\
Run a static RISC-V executable in the emulator, or compile IR or assembly and run that.

Input, output, arguments and the exit status pass through. The program reaches no file, socket or
process of this machine. A crash is reported at its line, with status 128 + the signal.

Every flag of compiling works here. -o, -c, -S and --emit-llvm write their output before the run."""

_EXAMPLES: Final = """\
  rvcc run first.elf
  rvcc run sort.ll -- 1000 < numbers.txt     compile, then run with an argument
  rvcc run -O0 --sanitize crash.ll           find the line at fault
  rvcc run --sanitize --cost ravel out.s     check the calling convention, and give a cost
  rvcc run --timeout 2 --max-memory 64M submission.elf
  rvcc run -O0 --trace-function gcd gcd.ll   watch one function, instruction by instruction
  rvcc run --gdb 1234 first.elf              wait for gdb's `target remote :1234`"""


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("run", _DESCRIPTION, _EXAMPLES)
    parser.usage = _USAGE
    help = "run under gdb's control: a port on loopback, a socket's path, or - for standard streams"
    parser.add_argument("--gdb", metavar="ADDRESS", help=help)
    add_run_options(parser)
    return parser


def add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        action=Paths,
        metavar="FILE",
        help="one executable, or files to compile and link",
    )
    add_input_option(parser)
    add_sandbox_option(parser)
    add_cost_option(parser)
    add = parser.add_argument_group("seeing the run, on standard error").add_argument
    add("--stats", action="store_true", help="exact instruction count, time and peak memory")
    add("--profile", action="store_true", help="instructions by function and by line")
    add("--trace", action="store_true", help="each instruction, its line and the value it wrote")
    add("--trace-function", metavar="NAME", help="trace only this function")
    add_limit_options(parser)
    add_build_options(parser)


def main(arguments: list[str]) -> int:
    ours, program_arguments = split_arguments(arguments)
    flags = _parser().parse_intermixed_args(ours)
    if flags.gdb == STANDARD_STREAM and STANDARD_STREAM in (*flags.files, flags.input, flags.path):
        raise RvccError("with `--gdb -` the standard streams are gdb's, so no file can be `-`")
    program = Program(flags, program_arguments)
    if flags.gdb is None:
        return program.run()
    from emu.gdb.connection import Listener, over_standard_streams
    from emu.gdb.stub import Stub

    if flags.gdb == STANDARD_STREAM:
        program.stdin = program.stdin or b""
        return program.serve(Stub(over_standard_streams(), carries_output=True))
    try:
        listener = Listener(flags.gdb)
    except emu.EmulatorError as error:
        raise RvccError(str(error)) from None
    with listener:
        say(f"rvcc: waiting for gdb: target extended-remote {listener.address}")
        return program.serve(Stub(listener.accept()))


class Program:
    """An executable that is ready to run as the flags of `add_run_options` say."""

    def __init__(self, flags: argparse.Namespace, arguments: list[str]) -> None:
        self.options = compile_options(flags, flags.jobs)
        self.name = _name(flags.files[0])
        self.stdin = given_input(flags)
        self.executable, self._sources = _obtain_executable(flags, self.options)
        self.shows_report = True
        self._flags = flags
        self._arguments = arguments
        try:
            read_image(self.executable)  # Before any debugger waits for it.
        except emu.BadExecutableError as error:
            raise file_error(self.name, str(error)) from None

    def serve(self, stub: "Stub") -> int:
        """Run it as often as gdb asks. The status is that of the last run."""
        self.shows_report &= not stub.carries_output  # gdb has shown it, at the stop.
        status, original = self.run(stub), self._arguments
        while (arguments := stub.await_restart()) is not None:
            self._arguments = arguments or original
            status = self.run(stub)
        return status

    def run(self, stub: "Stub | None" = None) -> int:
        flags, options, sources = self._flags, self.options, self._sources
        weights, quotable = flags.cost or cost_weights(options.config), quotable_files(flags)
        try:
            result = emu.run(
                self.executable,
                self._arguments,
                name=self.name,
                stdin=self.stdin,
                capture=False,
                limits=apply_limit_options(flags, run_limits(options.config)),
                allow_dirs=flags.allow_dir,
                count=flags.stats,
                profile=flags.profile,
                weights=weights,
                trace=_trace if flags.trace or flags.trace_function else None,
                trace_function=flags.trace_function,
                sources=sources,
                quotable=quotable,
                gdb=stub,
            )
        except emu.Interrupted as interruption:
            if stub:
                raise
            result = interruption.result
        except emu.EmulatorError as error:
            raise RvccError(str(error)) from None
        _print_ending(result if self.shows_report else result._replace(report=""))
        if result.ending == "fault" and not options.sanitize:
            _suggest_flags(sources or {}, options)
        if result.profile is not None:
            from emu.debug.info import DebugInfo
            from emu.debug.profile import format_profile

            info = DebugInfo(self.executable, sources, quotable)
            say(format_profile(result.profile, info), end="")
        if flags.stats:
            say(f"instructions  {result.instructions:,}")
            say(f"time          {result.seconds:.3f} s")
            say(f"peak memory   {format_size(result.peak_memory)}")
        if result.cost and weights:
            _print_cost(result.cost, weights)
        return result.status


def _print_cost(cost: emu.Cost, weights: dict[str, int]) -> None:
    width = len(f"{cost.total:,}")
    say(f"cost          {cost.total:,}")
    for name, count in cost.classes.items():
        if count:
            say(f"  {name:12}{count * weights[name]:{width},}  = {count:,} x {weights[name]}")
    for name, part in (("timed", cost.timed), ("in runtime", cost.runtime)):
        if part is not None:
            say(f"{name:14}{part:{width},}  ({part / (cost.total or 1):.1%})")


def _suggest_flags(sources: dict[str, bytes], options: Options) -> None:
    kinds = {kind_of(text, name) for name, text in sources.items()}
    if "assembly" in kinds:
        say("rvcc: note: --sanitize checks the calling convention, and may find the cause")
    elif kinds and options.level > 0:
        say("rvcc: note: the program was optimised; -O0 gives the exact line, and values")


def _name(path: str) -> str:
    return STANDARD_INPUT_NAME if path == STANDARD_STREAM else path


def _obtain_executable(
    flags: argparse.Namespace, options: Options
) -> tuple[bytes, dict[str, bytes] | None]:
    """With the text of its sources, which may have come from a pipe or from bitcode."""
    first, *others = flags.files
    name, data = _name(first), read_input_file(first, MAX_FILE_SIZE)
    if not (is_executable(data) or name.lower().endswith(".elf")):
        _refuse_stray_arguments(flags.files)
        return _compile(data, flags, options)
    if others:
        help = f"the program's arguments go after `--`: rvcc run {name} -- {' '.join(others)}"
        raise RvccError("an executable cannot be run together with other files", help)
    if flags.sanitize:
        help = "give `rvcc run --sanitize` the IR, or build the executable with `rvcc --sanitize`"
        raise file_error(name, "this is already compiled, so it is too late for --sanitize", help)
    if flags.output or flags.path is not None:
        help = "-o, -c, -S and --emit-llvm need IR; `> FILE` saves what the program prints"
        raise file_error(name, "this is already compiled, so there is no output to write", help)
    return data, None


def _refuse_stray_arguments(files: list[str]) -> None:
    """A word with no suffix that names no file was probably meant for the program."""
    for word in files[1:]:
        if word != STANDARD_STREAM and not (os.path.splitext(word)[1] or os.path.lexists(word)):
            help = "the program's arguments go after `--`"
            raise file_error(word, "there is no such file", help)


def _compile(
    first: bytes, flags: argparse.Namespace, options: Options
) -> tuple[bytes, dict[str, bytes]]:
    from rvcc.cli.compile import new_monitor, write_outputs
    from rvcc.driver.build import build
    from rvcc.driver.inputs import Inputs

    @cache  # A pipe can be read only once.
    def contents(path: str) -> bytes:
        return first if path == flags.files[0] else read_input_file(path, MAX_FILE_SIZE)

    def read(paths: list[str]) -> Inputs:
        inputs = Inputs(options.config.llvm_dis)
        for path in paths:
            inputs.add(_name(path), contents(path))
        return inputs

    if flags.output:
        write_outputs(flags, options, read)
        options.warnings = "ignore"  # They have just been printed.
    inputs = read(flags.files)
    if flags.path is not None and not flags.output:
        executable = write_outputs(flags, options, lambda _: inputs).to_bytes()
    else:
        with new_monitor(flags) as monitor:
            executable = build(inputs, "executable", options, monitor)
    return executable, inputs.texts()


def _trace(line: str) -> None:
    """Unlike `say`, this fails on a closed pipe: `| head` must end an endless trace."""
    sys.stderr.write(line + "\n")


def _print_ending(result: emu.Result) -> None:
    for note in result.notes:
        say(f"rvcc: note: {note}")
    if result.report:
        say(f"rvcc: {'fault: ' * (result.ending == 'fault')}{result.report}", end="")
