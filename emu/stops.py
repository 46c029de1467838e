"""The ways in which a run ends, raised from wherever the end is noticed."""

from typing import Final

from emu.results import Ending

SIGINT: Final = 2
SIGILL: Final = 4
SIGTRAP: Final = 5
SIGABRT: Final = 6
SIGBUS: Final = 7
SIGKILL: Final = 9
SIGSEGV: Final = 11
SIGPIPE: Final = 13
SIGALRM: Final = 14
SIGSTOP: Final = 19
SIGXCPU: Final = 24

# Causes of a trap, from the privileged ISA.
ILLEGAL_INSTRUCTION: Final = 2
BREAKPOINT: Final = 3
ECALL: Final = 8
FETCH_FAULT: Final = 12
FETCH_CAUSES: Final = (0, 1, FETCH_FAULT)
MISALIGNED_CAUSES: Final = (4, 6)

# Those of timeout(1), and of a process that Linux ends by SIGINT, SIGXCPU, SIGKILL or SIGXFSZ.
_STATUSES: Final[dict[Ending, int]] = {
    "timeout": 124,
    "interrupt": 130,
    "instruction-limit": 152,
    "memory-limit": 137,
    "output-limit": 153,
}


class Stop(BaseException):
    """The end of a run. Like `SystemExit` it is no error, and handlers of errors let it pass."""

    def __init__(self, ending: Ending, status: int, headline: str = "") -> None:
        super().__init__(headline)
        self.ending = ending
        self.status = status
        self.headline = headline


class Exit(Stop):
    def __init__(self, status: int) -> None:
        super().__init__("exit", status & 0xFF)


class Fault(Stop):
    """A fatal signal."""

    def __init__(self, signal: int, headline: str) -> None:
        super().__init__("fault", 128 + signal, headline)
        self.signal = signal


class Reported(Fault):
    """A fault that the program's runtime found, and described."""


class Trap(Fault):
    """A fault of the instruction at the pc, which has no headline until it is diagnosed."""

    def __init__(self, cause: int) -> None:
        if cause in MISALIGNED_CAUSES:
            signal = SIGBUS
        else:
            signal = {ILLEGAL_INSTRUCTION: SIGILL, BREAKPOINT: SIGTRAP}.get(cause, SIGSEGV)
        super().__init__(signal, "")
        self.cause = cause


class Halt(Stop):
    """A stop that is not a fault: a limit, or Ctrl-C."""

    def __init__(self, ending: Ending, headline: str) -> None:
        super().__init__(ending, _STATUSES[ending], headline)


class Pause(Stop):
    """A stop for a debugger, after which the process can run on."""

    def __init__(self, signal: int) -> None:
        super().__init__("interrupt", 128 + signal)


def format_size(size: int) -> str:
    for unit, shift in (("GiB", 30), ("MiB", 20), ("KiB", 10)):
        if size >> shift:
            return f"{round(size / (1 << shift), 1):g} {unit}"
    return f"{size} byte{'s' * (size != 1)}"
