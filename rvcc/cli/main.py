"""Choose the command, and turn whatever ends it into a message and an exit status."""

import gc
import os
import sys
from importlib import import_module
from typing import Final, NoReturn

from rvcc.cli import COMMANDS
from rvcc.cli.messages import print_diagnostics
from rvcc.diagnostics.errors import InternalError, RvccError
from rvcc.support.bug_reports import describe
from rvcc.support.terminal import prepare_streams, say

FAILED: Final = 1
INTERNAL_ERROR: Final = 70
INTERRUPTED: Final = 128 + 2
PIPE_CLOSED: Final = 128 + 13


def main(arguments: list[str]) -> int:
    """Run `rvcc ARGUMENTS`, and return its exit status."""
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        say("rvcc: interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED  # The reader closed the pipe, as `head` does: exit silently.
    except InternalError as error:
        return _report_bug(error.message)
    except RvccError as error:
        print_diagnostics(error.diagnostics)
        return FAILED
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        say(f"rvcc: error: {subject}{error.strerror or error}")
        return FAILED
    except MemoryError:
        say("rvcc: error: out of memory")
        return FAILED
    except Exception as error:
        return _report_bug(describe(error))
    return status


def _dispatch(arguments: list[str]) -> int:
    name = "compile"
    if arguments and arguments[0] in COMMANDS:
        name, *arguments = arguments
    try:
        status: int = import_module(f"rvcc.cli.{name}").main(arguments)
    except SystemExit as request:  # From argparse: help, or a mistake in the flags.
        return request.code if isinstance(request.code, int) else FAILED
    return status


def _report_bug(message: str) -> int:
    if os.environ.get("RVCC_TRACEBACK"):
        import traceback

        traceback.print_exc()
    say(f"rvcc: internal error: {message}")
    say("This is a bug in rvcc, not in your program. Please report it with the input file;")
    say("RVCC_TRACEBACK=1 shows where it happened, and -O0 may get you past it.")
    return INTERNAL_ERROR


def console() -> NoReturn:
    """The `rvcc` program."""
    prepare_streams()
    arguments = sys.argv[1:]
    if not arguments or arguments[0] not in COMMANDS:
        gc.disable()  # A compile is short, and nothing that it imports or builds is garbage.
    status = main(arguments)
    # Freeing a large module object by object takes longer than writing it did.
    os._exit(status)
