"""The flags that several commands share, and parsers that look and fail alike."""

import argparse
from typing import Final

from rvcc.config import RUNTIMES, parse_size
from rvcc.driver.options import Options, Warnings

_LEVELS: Final = {"0": 0, "1": 2, "2": 2, "3": 2, "s": 2, "z": 2, "g": 0, "fast": 2}


def _formatter(prog: str) -> argparse.HelpFormatter:
    # Given no width, argparse imports shutil to ask the terminal, at every start.
    return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28, width=96)


def new_parser(command: str, description: str, examples: str) -> argparse.ArgumentParser:
    """A parser for `rvcc COMMAND`, whose help ends with `examples`."""
    return argparse.ArgumentParser(
        prog=f"rvcc {command}".strip(),
        description=description,
        epilog=f"examples:\n{examples}",
        formatter_class=_formatter,
        allow_abbrev=False,
    )


def split_arguments(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Ours, and those after `--`, which are the program's."""
    divider = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:divider], arguments[divider + 1 :]


def size(text: str) -> int:
    """The argparse type of a flag that takes a size such as 64M."""
    try:
        return parse_size(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def count(text: str) -> int:
    """The argparse type of a flag that takes a whole number, zero included."""
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text)


def add_warning_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("warnings")
    group.add_argument("-w", dest="quiet", action="store_true", help="print no warnings or notes")
    group.add_argument("-Werror", dest="strict", action="store_true", help="fail on any warning")


def warning_policy(arguments: argparse.Namespace) -> Warnings:
    return "ignore" if arguments.quiet else "error" if arguments.strict else "report"


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="FILE", help="override keys of config.toml (default: $RVCC_CONFIG)"
    )


def add_compile_options(parser: argparse.ArgumentParser) -> None:
    add_config_option(parser)
    group = parser.add_argument_group("compiling")
    group.add_argument(
        "-O",
        dest="level",
        metavar="LEVEL",
        choices=_LEVELS,
        help="-O0 or -O2 (the default); -O1, -O3 and -Os mean -O2",
    )
    group.add_argument(
        "--runtime", choices=RUNTIMES, help="sysy: putint and putfloat in SysY's formats"
    )
    group.add_argument(
        "--sanitize", action="store_true", help="stop at undefined behaviour, with a report"
    )
    group.add_argument(
        "-s", dest="strip", action="store_true", help="leave out line and unwind information"
    )
    add_warning_options(parser)


def compile_options(arguments: argparse.Namespace, jobs: int | None = None) -> Options:
    """What the flags of `add_compile_options` ask for."""
    return Options(
        level=None if arguments.level is None else _LEVELS[arguments.level],
        runtime=arguments.runtime,
        sanitize=arguments.sanitize,
        strip=arguments.strip,
        warnings=warning_policy(arguments),
        jobs=jobs,
        config=arguments.config,
    )
