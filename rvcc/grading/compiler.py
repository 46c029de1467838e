"""Run a student's compiler on one source, natively, and judge how it ends."""

import os
import re
import time
from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import IO, Final, NamedTuple

from emu.stops import format_size
from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.errors import RvccError
from rvcc.diagnostics.source import readable
from rvcc.grading.cases import Case, all_lack
from rvcc.grading.expectation import read_file
from rvcc.grading.grade import Failure
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE
from rvcc.support.host import find_program, program_names
from rvcc.support.host.processes import ProcessTree, fatal_signal

_PLACEHOLDER: Final = re.compile(r"\{(source|output)\}")
_SHELL_OPERATOR: Final = re.compile(r"[0-9&]?[<>].*|\|\|?|&&|;")
# How Python, the JVM, Rust, Go and OCaml report an exception that nothing caught.
_UNCAUGHT: Final = re.compile(
    r"(?m)^(?:Traceback \(most recent call last\):|Exception in thread \"|thread '.* panicked at "
    r"|goroutine \d+ \[running\]:|Fatal error: exception )"
)
_NOT_STARTED: Final = (126, 127, 9009)
"""The statuses of a script whose command is missing; the last is cmd.exe's."""
_COLOUR: Final = re.compile(r"\x1b\[[0-9;]*[mK]")
_POLL_SECONDS: Final = 0.02
_LONGEST_MESSAGE: Final = 1 << 20
_SHOWN_LINES: Final = 12
_SHOWN_WIDTH: Final = 200


class _Ending(NamedTuple):
    status: int
    errors: str
    output: bytes


class Compiler(NamedTuple):
    command: Sequence[str]
    seconds: float
    memory: int
    """As for `seconds`, 0 is no limit."""

    def check(self, submissions: Sequence[str]) -> None:
        """Refuse a command that would fail every test for the one reason."""
        for word in self.command:
            if _SHELL_OPERATOR.fullmatch(word):
                raise RvccError(
                    f"the compiler's command is not given to a shell, so `{word}` would do nothing",
                    "without {source} it reads standard input, and without {output} its standard "
                    "output is the program; for anything more, name a script",
                )
            if re.fullmatch(r"\{\w*\}", word) and not _PLACEHOLDER.fullmatch(word):
                help = "the placeholders are {source} and {output}"
                raise RvccError(f"the compiler's command has an unknown `{word}`", help)
        program = self.command[0]
        absent = f"cannot run the compiler: there is no executable `{program}`"
        if submissions and os.path.dirname(program):
            if all(all_lack(submissions, name) for name in program_names(program)):
                raise RvccError(f"{absent} in any submission", "rvcc does not build them")
        elif not find_program(program, [""] if os.path.dirname(program) else os.get_exec_path()):
            help = f"for a file in the folder that it runs in, write ./{program}"
            raise RvccError(absent, "" if os.path.dirname(program) else help)

    def translate(self, case: Case, scratch: str) -> bytes:
        """The program that it makes of the source, or else a `Failure`."""
        ending = self._run(case, scratch)
        if ending.status:
            raise _failed(ending)
        program = _written(case, scratch) if self._names("output") else ending.output
        if not program.strip():
            place = "on its standard output; if it writes a file, name that as {output}"
            place = "to {output}" if self._names("output") else place
            raise Failure("compiler-failed", f"the compiler wrote nothing {place}", _shown(ending))
        return program

    def require_rejection(self, case: Case, scratch: str, readings: list[bytes]) -> None:
        """A `Failure` unless it refuses the source, with the words of one of `readings`."""
        ending = self._run(case, scratch)
        if not ending.status:
            raise Failure("not-rejected", "the compiler accepted it, but must reject it")
        if _crash(ending) or ending.status in _NOT_STARTED:
            raise _failed(ending)
        message = _words(f"{ending.errors}\n{_text(ending.output)}")
        wanted = [_words(decode_text(reading)) for reading in readings]
        if not any(words in message for words in wanted):
            summary = f"the compiler's message lacks `{readable(wanted[0])[:_SHOWN_WIDTH]}`"
            raise Failure("not-rejected", summary, _shown(ending))

    def _names(self, placeholder: str) -> bool:
        return any(f"{{{placeholder}}}" in word for word in self.command)

    def _run(self, case: Case, scratch: str) -> _Ending:
        # Absolute, so that they hold in a submission's folder and never look like a flag.
        paths = {"source": os.path.abspath(case.name), "output": _output_path(case, scratch)}
        command = [_PLACEHOLDER.sub(lambda it: paths[it[1]], word) for word in self.command]
        folder = case.submission or os.curdir
        with (
            open(os.devnull if self._names("source") else case.name, "rb") as stdin,
            TemporaryFile() as stdout,
            TemporaryFile() as stderr,
        ):
            try:
                tree = ProcessTree(command, folder, (stdin, stdout, stderr))
            except OSError as error:
                summary = (
                    f"cannot run `{command[0]}` in {os.path.join(folder, '')}: {error.strerror}"
                )
                raise Failure("compiler-failed", summary) from None
            with tree:
                status = self._supervise(tree, scratch, (stdout, stderr))
            errors = _text(_contents(stderr, _LONGEST_MESSAGE))
            is_program = not (status or self._names("output"))
            limit = MAX_FILE_SIZE if is_program else _LONGEST_MESSAGE
            return _Ending(status, errors, _contents(stdout, limit))

    def _supervise(self, tree: ProcessTree, scratch: str, streams: Sequence[IO[bytes]]) -> int:
        started = time.monotonic()
        while True:
            status = tree.wait(_POLL_SECONDS)
            if _size_of(scratch, streams) > MAX_FILE_SIZE:
                summary = f"the compiler wrote over {format_size(MAX_FILE_SIZE)}"
                raise Failure("compiler-failed", summary)
            if status is not None:
                return status
            if 0 < self.seconds < time.monotonic() - started:
                raise Failure("compiler-timeout", f"the compiler took over {self.seconds:g} s")
            if 0 < self.memory < tree.memory():
                raise Failure("memory-limit", f"the compiler took over {format_size(self.memory)}")


def _output_path(case: Case, scratch: str) -> str:
    return os.path.join(scratch, os.path.basename(case.stem))


def _written(case: Case, scratch: str) -> bytes:
    """The file at {output}; or the only one there is, since a suffix may have been added."""
    files = [os.path.join(scratch, name) for name in os.listdir(scratch)]
    path = files[0] if len(files) == 1 else _output_path(case, scratch)
    return read_file(path) if os.path.isfile(path) else b""


def _size_of(scratch: str, streams: Sequence[IO[bytes]]) -> int:
    size = sum(os.fstat(stream.fileno()).st_size for stream in streams)
    try:
        return size + sum(entry.stat().st_size for entry in os.scandir(scratch))
    except OSError:  # The compiler has just removed a file.
        return size


def _contents(stream: IO[bytes], limit: int) -> bytes:
    size = stream.seek(0, os.SEEK_END)
    stream.seek(0)
    return stream.read(min(size, limit))


def _text(message: bytes) -> str:
    return _COLOUR.sub("", decode_text(message[:_LONGEST_MESSAGE]))


def _words(text: str) -> str:
    return " ".join(text.split())


def _crash(ending: _Ending) -> str:
    uncaught = "an uncaught exception" if _UNCAUGHT.search(ending.errors) else ""
    return fatal_signal(ending.status) or uncaught


def _failed(ending: _Ending) -> Failure:
    crash = _crash(ending)
    how = f"crashed ({crash})" if crash else f"failed with status {ending.status}"
    return Failure("compiler-failed", f"the compiler {how}", _shown(ending))


def _shown(ending: _Ending) -> str:
    """The first and last lines of its message."""
    lines = (ending.errors.strip() or _text(ending.output).strip()).split("\n")
    if len(lines) > _SHOWN_LINES:
        lines[_SHOWN_LINES // 2 : -_SHOWN_LINES // 2] = ["..."]
    return "\n".join(it[:_SHOWN_WIDTH] + "..." * (len(it) > _SHOWN_WIDTH) for it in lines)
