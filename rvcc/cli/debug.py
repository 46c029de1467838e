"""`rvcc debug FILE...`: compile, and start gdb on the program in the emulator.

gdb gets the terminal, and this process serves it. Both see Ctrl-C, which is gdb's to act on.
"""

import argparse
import os
import signal
import socket
import subprocess
import tempfile
from typing import Final

import emu
from emu.debug.info import DebugInfo
from emu.gdb.connection import Listener
from emu.gdb.stub import Stub
from emu.host import is_terminal
from rvcc.cli.arguments import new_parser, split_arguments
from rvcc.cli.run import Program, add_run_options
from rvcc.diagnostics.errors import RvccError, ToolError
from rvcc.support.tools import find_tool

_DESCRIPTION: Final = """\
Compile IR or assembly, at -O0 unless told otherwise, and start gdb on it, stopped at main.
An executable is taken as it is. The program runs in the emulator, with the sandbox and limits on.

In gdb: `next`, `step`, `break FILE:LINE`, `continue`, `info locals`, `backtrace`, `run`, `quit`."""

_EXAMPLES: Final = """\
  rvcc debug crash.ll
  rvcc debug sort.ll --input numbers.txt -- 1000     with input, and an argument
  rvcc debug --sanitize crash.ll -ex continue        go straight to the first mistake"""

_CROSS_DEBUGGERS: Final = (
    "gdb-multiarch", "riscv64-linux-gnu-gdb", "riscv64-unknown-linux-gnu-gdb",
    "riscv64-unknown-elf-gdb", "riscv32-unknown-elf-gdb", "riscv64-elf-gdb", "riscv-none-elf-gdb",
)  # fmt: skip
_HOW_TO_INSTALL: Final = (
    "install one: `apt install gdb-multiarch` on Debian or Ubuntu, `brew install riscv64-elf-gdb` "
    "on macOS, or MSYS2's gdb-multiarch on Windows; or name yours in the setting `tools.gdb`"
)


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("debug", _DESCRIPTION, _EXAMPLES)
    parser.usage = "rvcc debug FILE... [options] [-- ARGUMENTS]"
    help = "a command for gdb, once it has stopped at main"
    parser.add_argument(
        "-ex", dest="commands", action="append", default=[], metavar="COMMAND", help=help
    )
    add_run_options(parser)
    parser.set_defaults(level="0")
    return parser


def main(arguments: list[str]) -> int:
    """The status is gdb's."""
    ours, program_arguments = split_arguments(arguments)
    flags = _parser().parse_intermixed_args(ours)
    program = Program(flags, program_arguments)
    program.shows_report = False  # gdb shows it, at the stop.
    if program.stdin is None and not is_terminal(0):
        program.stdin = b""  # What comes there is gdb's commands.
    gdb = _find_gdb(program.options.config.gdb)
    has_main = DebugInfo(program.executable).addresses_of(("main",))
    commands = [*(("tbreak main", "continue") if has_main else ()), *flags.commands]
    with tempfile.TemporaryDirectory(prefix="rvcc-") as folder:
        path = os.path.join(folder, "program.elf")
        with open(path, "wb") as file:
            file.write(program.executable)
        # Other users of this machine could connect to a port.
        address = os.path.join(folder, "gdb") if hasattr(socket, "AF_UNIX") else "0"
        try:
            with Listener(address) as listener:
                commands.insert(0, f"target extended-remote {listener.address}")
                line = [*gdb, "-q", path, *(word for each in commands for word in ("-ex", each))]
                return _attend(line, listener, program)
        except emu.EmulatorError as error:
            raise RvccError(str(error)) from None


def _attend(line: list[str], listener: Listener, program: Program) -> int:
    """Start gdb, and serve it until it ends."""
    try:
        gdb = subprocess.Popen(line)
    except OSError as error:
        raise ToolError(f"cannot start `{line[0]}`: {error.strerror}", _HOW_TO_INSTALL) from None

    def check_gdb() -> None:
        if gdb.poll() is not None:
            raise ToolError(f"`{line[0]}` ended before it connected", _HOW_TO_INSTALL)

    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        program.serve(Stub(listener.accept(check_gdb)))
        return gdb.wait()
    finally:
        gdb.terminate()  # If it is still there, then an error has ended the run.
        gdb.wait()
        signal.signal(signal.SIGINT, usual)


def _find_gdb(configured: list[str]) -> list[str]:
    for name in _CROSS_DEBUGGERS:
        if found := find_tool(configured, name):
            return found
    if plain := find_tool([], "gdb"):
        probe = [*plain, "-batch", "-nx", "-ex", "set architecture riscv:rv64"]
        if subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0:
            return plain
        raise ToolError(f"`{plain[0]}` was built without RISC-V", _HOW_TO_INSTALL)
    raise ToolError("`rvcc debug` needs a gdb that knows RISC-V, and found none", _HOW_TO_INSTALL)
