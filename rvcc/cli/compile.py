"""`rvcc FILE...`: compile and link."""

import argparse
import os
import sys
from collections.abc import Callable
from typing import Final

from rvcc.cli import COMMANDS
from rvcc.cli.arguments import Paths, add_build_options, compile_options, new_parser
from rvcc.cli.progress import TerminalMonitor
from rvcc.diagnostics.errors import RvccError
from rvcc.driver.build import build_image
from rvcc.driver.file_io import STANDARD_STREAM, output_name, refuse_overwriting, write_output
from rvcc.driver.inputs import Inputs, read_inputs
from rvcc.driver.options import Options, Output
from rvcc.elf.image import Image
from rvcc.support.host import is_terminal

_USAGE: Final = """\
rvcc FILE... [-o OUT] [-O0|-O2] [-c|-S|--emit-llvm] [options]
       rvcc run|debug|check|test|diff|explain ..."""

_DESCRIPTION: Final = """\
Compile LLVM IR (3.2 to 22) and RISC-V assembly to a static executable for RV64 or RV32 Linux, by
default a.out. `rvcc run` runs it.

commands (each has its own --help):
  run       run an executable in the emulator, or compile IR or assembly and run it
  debug     compile, and start gdb on the program, stopped at main
  check     report errors and warnings, and write nothing
  test      grade programs, or a compiler, against their expected output
  diff      compare what rvcc and LLVM's lli make of a program
  explain   write a web page with the IR, its assembly, a profile and each pass"""

_EXAMPLES: Final = """\
  rvcc first.ll -o first.elf && rvcc run first.elf
  rvcc run first.ll                         compile and run in one step
  rvcc lib.s main.ll util.o -o main.elf     link several files
  rvcc -O0 -S first.ll -o -                 print the assembly
  my-compiler < a.c | rvcc - -o a.elf       read standard input"""

_SUFFIXES: Final = {"object": ".o", "assembly": ".s"}


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("", _DESCRIPTION, _EXAMPLES)
    parser.usage = _USAGE
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        action=Paths,
        metavar="FILE",
        help="IR, bitcode, assembly, .o or .a; - is standard input",
    )
    add_build_options(parser)
    return parser


def main(arguments: list[str]) -> int:
    parser = _parser()
    flags = parser.parse_intermixed_args(arguments)
    if not flags.files:
        parser.error("no input files; try `rvcc --help`")
    _refuse_mistyped_command(flags.files[0])
    options = compile_options(flags, flags.jobs)
    write_outputs(flags, options, lambda files: read_inputs(files, options.config.llvm_dis))
    return 0


def write_outputs(
    flags: argparse.Namespace, options: Options, read: Callable[[list[str]], Inputs]
) -> Image:
    """Compile and write the files that the flags ask for, and return the contents of the last."""
    output: Output = flags.output or "executable"
    protected = [*flags.files, *filter(None, [options.config.path])]
    for path, files in _plan(flags, output).items():
        refuse_overwriting(path, protected)
        if (
            path == STANDARD_STREAM
            and output in ("executable", "object")
            and is_terminal(sys.stdout)
        ):
            raise RvccError("will not write binary output to a terminal", "name a file with -o")
        with new_monitor(flags) as monitor:
            inputs = read(files)
            data = build_image(inputs, output, options, monitor)
        protected += inputs.included_paths()
        write_output(path, data, protected, executable=output == "executable")
    return data


def new_monitor(flags: argparse.Namespace) -> TerminalMonitor:
    if flags.print_after or flags.time_passes or flags.bisect is not None:
        from rvcc.cli.debug_flags import Inspector

        return Inspector(flags.print_after, flags.time_passes, flags.bisect)
    return TerminalMonitor()


def _plan(flags: argparse.Namespace, output: Output) -> dict[str, list[str]]:
    """The inputs of each output."""
    # As with gcc, -c and -S give each file its own output, unless one is named for them all.
    apart = flags.path is None and output in _SUFFIXES
    jobs: dict[str, list[str]] = {}
    for files in [[file] for file in flags.files] if apart else [flags.files]:
        path = _default_path(files[0], output) if flags.path is None else flags.path
        if path in jobs:
            message = f"{jobs[path][0]} and {files[0]} would both be compiled to {path}"
            raise RvccError(message, "compile each with its own -o")
        jobs[path] = files
    return jobs


def _refuse_mistyped_command(word: str) -> None:
    if not word.isalpha() or os.path.isfile(word):
        return
    from difflib import get_close_matches

    if word in COMMANDS:
        raise RvccError(f"`{word}` must come first", f"put the options after it: rvcc {word} ...")
    if not os.path.exists(word):
        close = get_close_matches(word, COMMANDS, 1)
        usual = "`rvcc FILE` compiles, and `rvcc --help` lists the commands"
        help = f"did you mean `rvcc {close[0]}`?" if close else usual
        raise RvccError(f"there is no command or file called `{word}`", help)


def _default_path(first_input: str, output: Output) -> str:
    if output == "executable":
        return "a.out"
    if output == "llvm" or (output == "assembly" and first_input == STANDARD_STREAM):
        return STANDARD_STREAM
    return output_name(first_input, _SUFFIXES[output])
