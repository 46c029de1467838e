"""The flags that the commands share with the pytest plugin, where they begin with `--rvcc-`.

Every pytest that shares an environment with rvcc loads this, so it imports nothing heavy.
"""

import argparse
import math
from collections.abc import Callable
from typing import Protocol, TypeVar

from rvcc.config import COMPARISONS, STATUS_PLACES, parse_command, parse_size
from rvcc.target.names import ABIS, parse_march

T = TypeVar("T")


class AddFlag(Protocol):
    """As much of argparse's `add_argument` as pytest's `addoption` has too."""

    def __call__(
        self,
        name: str,
        /,
        *,
        help: str,
        metavar: str = ...,
        action: str = ...,
        type: Callable[[str], object] = ...,
        choices: tuple[str, ...] = ...,
    ) -> object: ...


def _flag_type(parse: Callable[[str], T]) -> Callable[[str], T]:
    """argparse shows the text of its own exception, but not that of a `ValueError`."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def count(text: str) -> int:
    """The argparse type of a flag that takes a whole number, zero included."""
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text)


@_flag_type
def weights(text: str) -> dict[str, int]:
    from emu.cost import parse_weights

    return parse_weights(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text.removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds, not {text!r}")
    return seconds


@_flag_type
def _march(text: str) -> str:
    parse_march(text)
    return text


def add_target_flags(add: AddFlag, dashes: str = "-") -> None:
    help = "such as rv32im or rv64gc_zba_zbb (default: as the inputs say, else rv64gc)"
    add(f"{dashes}march", type=_march, metavar="ISA", help=help)
    add(f"{dashes}mabi", choices=ABIS, metavar="ABI", help=", ".join(ABIS))


def add_limit_flags(add: AddFlag) -> None:
    size = _flag_type(parse_size)
    add("--timeout", type=_seconds, metavar="SECONDS", help="on the wall clock; status 124")
    add("--max-instructions", type=count, metavar="N", help="exact; status 152")
    add("--max-memory", type=size, metavar="SIZE", help="code, data, heap and stack; status 137")
    add("--max-output", type=size, metavar="SIZE", help="all that is written; status 153")
    add("--stack-size", type=size, metavar="SIZE", help="beyond it, a stack overflow")


def add_compiler_flags(add: AddFlag) -> None:
    add(
        "--sources",
        action="append",
        metavar="GLOB",
        help="each file like this, such as '*.sy', is a test for the compiler",
    )
    add(
        "--compiler",
        type=_flag_type(parse_command),
        metavar="COMMAND",
        help="such as './cc {source} -o {output}'; it runs natively, OUTSIDE the sandbox",
    )
    add("--answers", metavar="DIR", help="NAME.in and NAME.out are here, not beside the sources")
    add("--keep", metavar="DIR", help="save the programs that the compiler makes")
    add(
        "--compile-timeout",
        type=_seconds,
        metavar="SECONDS",
        help="for the compiler, and again for rvcc's own compiling",
    )


def add_judging_flags(add: AddFlag) -> None:
    add(
        "--link",
        action="append",
        metavar="FILE",
        help="link each program with this library, or with its submission's file of this name",
    )
    add(
        "--compare",
        choices=COMPARISONS,
        help="lines: ignore blank lines and spaces at line ends; words: all spacing",
    )
    add(
        "--status",
        choices=STATUS_PLACES,
        help="where the exit status is: in `; exit: N`, or at the end of NAME.out",
    )


def add_report_flags(add: AddFlag) -> None:
    add("--json", metavar="FILE", help="write the results as JSON")
    add("--csv", metavar="FILE", help="write a row for each submission, for a spreadsheet")
    add("--baseline", metavar="REPORT", help="show what has changed since this --json report")
