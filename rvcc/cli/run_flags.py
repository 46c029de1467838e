"""The flags for a program's input, limits, cost and sandbox, shared by the commands that run it."""

import argparse
from typing import Final

from emu.cost import CLASSES, SCHEMES
from rvcc.driver.file_io import read_input_file
from rvcc.flags import add_limit_flags, weights

_MAX_INPUT: Final = 1 << 30


def add_input_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--input", metavar="FILE", help="the program's standard input")


def given_input(flags: argparse.Namespace) -> bytes | None:
    """None for this process's own."""
    return None if flags.input is None else read_input_file(flags.input, _MAX_INPUT)


def add_limit_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "limits (0 turns off any but the stack's; a SIZE is like 256M)"
    )
    add_limit_flags(group.add_argument)


def add_cost_option(parser: argparse.ArgumentParser) -> None:
    """`flags.cost` is the weights, or None if the settings are to decide."""
    parser.add_argument(
        "--cost",
        type=weights,
        metavar="SCHEME",
        help=f"price each instruction: {', '.join(SCHEMES)}, or weights such as div=100,load=3 "
        f"over a default of 1, for {', '.join(CLASSES)}",
    )


def add_sandbox_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allow-dir",
        action="append",
        default=[],
        metavar="DIR",
        help="let the program read and write files under DIR",
    )
