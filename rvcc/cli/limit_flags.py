"""The flags for the emulator's limits and costs, shared by `run`, `test` and `diff`."""

import argparse

from emu.cost import CLASSES, SCHEMES
from rvcc.flags import add_limit_flags, weights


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
