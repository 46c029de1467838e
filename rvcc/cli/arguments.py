"""The flags that several commands share, and parsers that look and fail alike."""

import argparse
import re
import sys
from collections.abc import Sequence
from typing import Final, NoReturn

from rvcc import __version__
from rvcc.config import RUNTIMES
from rvcc.driver.options import Options, Warnings
from rvcc.flags import add_target_flags, count
from rvcc.support.host import expand_wildcards

RUNTIME_HELP: Final = "the course whose putint, putfloat and getint to link"
_LEVELS: Final = {"0": 0, "1": 2, "2": 2, "3": 2, "s": 2, "z": 2, "g": 0, "fast": 2}


def _formatter(prog: str) -> argparse.HelpFormatter:
    # Given no width, argparse imports shutil to ask the terminal, at every start.
    return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28, width=96)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Suggests the nearest flag to one that is unknown, and long enough to be misspelt."""
        from difflib import get_close_matches

        if unknown := re.match(r"unrecognized arguments: (-[^=\s]{4,})", message):
            close = get_close_matches(unknown[1], list(self._option_string_actions), 1, 0.8)
            message += f"; did you mean `{close[0]}`?" if close else ""
        super().error(message)


def new_parser(command: str, description: str, examples: str) -> argparse.ArgumentParser:
    """A parser for `rvcc COMMAND`, whose help ends with `examples`."""
    return _Parser(
        prog=f"rvcc {command}".strip(),
        description=description,
        epilog=f"examples:\n{examples}",
        formatter_class=_formatter,
        allow_abbrev=False,
    )


class Paths(argparse.Action):
    """Stores paths, with their wildcards expanded if the shell has not done that."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: str | Sequence[str] | None,
        option_string: str | None = None,
    ) -> None:
        paths: list[str] = []
        for value in values or ():
            paths += expand_wildcards(value) or parser.error(f"no file matches {value}")
        setattr(namespace, self.dest, paths)


def split_arguments(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Ours, and those after `--`, which are the program's."""
    divider = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:divider], arguments[divider + 1 :]


def add_warning_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("warnings")
    group.add_argument("-w", dest="quiet", action="store_true", help="print no warnings or notes")
    group.add_argument("-Werror", dest="strict", action="store_true", help="fail on any warning")


def warning_policy(arguments: argparse.Namespace) -> Warnings:
    return "ignore" if arguments.quiet else "error" if arguments.strict else "report"


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="FILE", help="read settings from this TOML file (default: $RVCC_CONFIG)"
    )


def add_include_option(parser: argparse.ArgumentParser) -> None:
    help = "another folder for `.include` files and a front end's sources"
    parser.add_argument(
        "-I", dest="include_dirs", action="append", default=[], metavar="DIR", help=help
    )


def add_compile_options(parser: argparse.ArgumentParser) -> None:
    add_config_option(parser)
    add_include_option(parser)
    group = parser.add_argument_group("compiling")
    group.add_argument(
        "-O",
        dest="level",
        metavar="LEVEL",
        choices=_LEVELS,
        help="-O0, -O2 (the default) or -Os for size; -O1 and -O3 mean -O2",
    )
    group.add_argument(
        "--as-written",
        action="store_true",
        default=None,
        help="use the back end of -O2, but do not optimise the IR",
    )
    add_target_flags(group.add_argument)
    group.add_argument("--runtime", choices=RUNTIMES, help=RUNTIME_HELP)
    group.add_argument(
        "--sanitize",
        action="store_true",
        help="stop at undefined behaviour, or in assembly at a breach of the calling convention",
    )
    group.add_argument(
        "-s",
        dest="strip",
        action="store_true",
        help="leave out symbols, and debug and unwind information",
    )
    group.add_argument(
        "-gsource",
        dest="debug_source",
        action="store_true",
        help="show debuggers the source that the IR's !dbg names, in place of the IR",
    )
    # A Makefile that was written for gcc passes these, and they ask for what rvcc does anyway.
    group.add_argument("-g", "-lm", "-static", "-Wall", action="store_true", help=argparse.SUPPRESS)
    add_warning_options(parser)


def add_build_options(parser: argparse.ArgumentParser) -> None:
    """Every flag of `rvcc FILE...`. `rvcc run` takes them all as well."""
    add = parser.add_argument
    add("--version", action=_Version, nargs=0, help="show the version and the form of this build")
    add("-j", dest="jobs", type=count, metavar="N", help="processes to use (default: all cores)")
    group = parser.add_argument_group("output")
    group.add_argument("-o", dest="path", metavar="OUT", help="write to this file; - is stdout")
    add_kind = group.add_mutually_exclusive_group().add_argument
    for flag, output, help in (
        ("-c", "object", "write a relocatable object, by default NAME.o"),
        ("-S", "assembly", "write assembly text, by default NAME.s"),
        ("--emit-llvm", "llvm", "print the linked module as LLVM 22 spells it"),
    ):
        add_kind(flag, dest="output", action="store_const", const=output, help=help)
    add_compile_options(parser)
    add = parser.add_argument_group("looking inside the compiler").add_argument
    add(
        "--print-after",
        action="append",
        default=[],
        metavar="PASS",
        help="print each function that PASS changes; also `lower`, `isel` or `all`",
    )
    add("--time-passes", action="store_true", help="print the time that each stage and pass took")
    add("--bisect", type=count, metavar="N", help="run only the first N passes, and name the last")


class _Version(argparse.Action):
    """Unlike argparse's action, this finds the text only when asked: it needs an import."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from rvcc.ir import ops

        form = "pure Python" if str(ops.__file__).endswith(".py") else "compiled with mypyc"
        print(f"rvcc {__version__} ({form}, Python {sys.version.split()[0]})")
        parser.exit()


def compile_options(arguments: argparse.Namespace, jobs: int | None = None) -> Options:
    """What the flags of `add_compile_options` ask for."""
    return Options(
        level=None if arguments.level is None else _LEVELS[arguments.level],
        as_written=arguments.as_written,
        small=arguments.level in ("s", "z"),
        runtime=arguments.runtime,
        march=arguments.march,
        mabi=arguments.mabi,
        sanitize=arguments.sanitize,
        strip=arguments.strip,
        debug_source=arguments.debug_source,
        include_dirs=arguments.include_dirs,
        warnings=warning_policy(arguments),
        jobs=jobs,
        config=arguments.config,
    )
