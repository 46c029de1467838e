"""The flags for the emulator's limits and costs, shared by `run`, `test` and `diff`."""

import argparse
import math

from emu import Limits
from emu.cost import CLASSES, SCHEMES, parse_weights
from rvcc.cli.arguments import count, size


def _seconds(text: str) -> float:
    try:
        seconds = float(text.removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds, not {text!r}")
    return seconds


def add_limit_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("limits (0 lifts one; sizes are like 64K or 256M)").add_argument
    add("--timeout", type=_seconds, metavar="SECONDS", help="on the wall clock; status 124")
    add("--max-instructions", type=count, metavar="N", help="exact; status 152")
    add("--max-memory", type=size, metavar="SIZE", help="code, data, heap and stack; status 137")
    add("--max-output", type=size, metavar="SIZE", help="all that is written; status 153")
    add("--stack-size", type=size, metavar="SIZE", help="beyond it, a stack overflow")


def apply_limit_options(flags: argparse.Namespace, defaults: Limits) -> Limits:
    given = {name: value for name in Limits._fields if (value := vars(flags)[name]) is not None}
    return defaults._replace(**given)


def _weights(text: str) -> dict[str, int]:
    try:
        return parse_weights(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_cost_option(parser: argparse.ArgumentParser) -> None:
    """`flags.cost` is the weights, or None if the settings are to decide."""
    parser.add_argument(
        "--cost",
        type=_weights,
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
