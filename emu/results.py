"""The limits, the result and the exceptions of a run."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

Ending: TypeAlias = Literal[
    "exit", "fault", "interrupt", "timeout", "instruction-limit", "memory-limit", "output-limit"
]


class Limits(NamedTuple):
    """What a program may use. Sizes are in bytes; zero lifts any limit but the stack's."""

    timeout: float = 0
    """Seconds on the wall clock."""
    max_instructions: int = 0
    max_memory: int = 4 << 30
    """Code, data, heap and stack together, as far as they are mapped."""
    max_output: int = 0
    """Standard output, standard error and files together."""
    stack_size: int = 256 << 20


class Cost(NamedTuple):
    """The instructions of a run, each weighted by its class."""

    total: int
    timed: int | None
    """The part between each call of starttime and the next of stoptime, if there was any."""
    runtime: int | None
    """The part in code that has no source line; unknown if the program's own code has none."""
    classes: Mapping[str, int]
    """How many instructions of each class ran."""


class Result(NamedTuple):
    """How a run ended."""

    status: int
    """As a shell would show it: the exit status, or 128 plus the signal of a fault."""
    stdout: bytes
    stderr: bytes
    ending: Ending
    report: str
    """Why and where the program was stopped, in several lines; empty if it exited."""
    notes: tuple[str, ...]
    """What the sandbox refused the program, or could not be checked, a sentence each."""
    seconds: float
    peak_memory: int
    instructions: int | None
    """Exact, if the run counted, profiled, or had weights or an instruction limit."""
    profile: Mapping[int, int] | None
    """How often the instruction at each address was executed, if the run profiled."""
    cost: Cost | None = None
    """If the run was given weights."""
    frames: tuple[int, ...] = ()
    """An address in each frame of the report's backtrace, innermost first."""


class Quotable(NamedTuple):
    """Which files of a front end's may be quoted. The IR names them, and it may be a student's."""

    folders: Sequence[str] = ()
    """Those under these folders, but for hidden files and a test's input and answer."""
    code_anywhere: bool = False
    """Also any other whose name is plainly that of source code."""


class EmulatorError(Exception):
    """The program cannot be run: a bad executable or a bad setting. The text is for the user."""


class BadExecutableError(EmulatorError):
    """The file is damaged, or is not a static RISC-V executable."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the result so far, whose report says where the program was."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result
