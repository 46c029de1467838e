"""Shrink a program on which rvcc is wrong, with llvm-reduce.

llvm-reduce runs a script on each candidate. Ours only passes the name down a pipe to this process
and exits with the answer, which saves starting the compiler hundreds of times.
"""

import os
import re
import select
import subprocess
import tempfile
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Final

from rvcc.diagnostics.errors import ToolError
from rvcc.grading.compare import Comparer, Comparison, Program
from rvcc.grading.lli import major_version
from rvcc.support.tools import find_tool

_SCRIPT: Final = """\
#!/bin/sh
here=${0%/*}
printf '%s\\n' "$1" > "$here/questions"
read -r status < "$here/answers"
exit "$status"
"""
_INTERFACE: Final = re.compile(
    rb"(?m)^(?:declare|define(?=.* @main\()).* (\S+ @(?!llvm\.)[^(\n]+)\(([^\n]*)\)"
)
_NAMING: Final = re.compile(rb"(?m)^(?:; ModuleID|source_filename) = .*\n")
_UNDEFINED: Final = re.compile(rb"\b(?:undef|poison)\b")


def find_reducer(configured: list[str]) -> list[str]:
    command = find_tool(configured, "llvm-reduce")
    if command is None:
        raise ToolError(
            "cannot find llvm-reduce",
            "install LLVM (apt install llvm), or set `llvm_reduce` under `[tools]` in the settings",
        )
    return [*command, *["-opaque-pointers"] * (major_version(command) == 14)]


def reduce(
    reducer: list[str],
    comparer: Comparer,
    program: Program,
    original: Comparison,
    on_smaller: Callable[[bytes], object],
) -> None:
    """Call `on_smaller` with each smaller program that shows the same kind of difference."""
    assert original.level is not None
    levels = [original.level]
    text = comparer.respell(program)
    undefined, interface = len(_UNDEFINED.findall(text)), _interface(text)

    @lru_cache(maxsize=64)  # Many of llvm-reduce's steps change nothing.
    def is_interesting(candidate: bytes) -> bool:
        # With `undef` put in, or a call that no longer fits, two correct compilers may differ.
        if len(_UNDEFINED.findall(candidate)) > undefined:
            return False
        if not _interface(candidate) <= interface:
            return False
        comparison = comparer.compare(program._replace(text=candidate), levels)
        if comparison.level is None or _symptom(comparison) != _symptom(original):
            return False
        on_smaller(candidate)
        return True

    with tempfile.TemporaryDirectory(prefix="rvcc-") as scratch:
        _drive(reducer, Path(scratch), text, is_interesting)


def _interface(text: bytes) -> set[tuple[bytes, bool, int]]:
    """`main` and each outside function, with enough of its type to notice a change."""
    return {(head, not rest, rest.count(b",")) for head, rest in _INTERFACE.findall(text)}


def _symptom(comparison: Comparison) -> str:
    """What a reduction must preserve: for a compile error, its message too."""
    message = re.search(r"error: (.*)", comparison.details)
    return re.sub(r"[0-9]+|[%@][-\w.$]+", "", comparison.summary + (message[1] if message else ""))


def _drive(
    reducer: list[str], scratch: Path, text: bytes, is_interesting: Callable[[bytes], bool]
) -> None:
    script, log = scratch / "test", scratch / "log"
    script.write_text(_SCRIPT)
    script.chmod(0o700)
    (scratch / "program.ll").write_bytes(text)
    os.mkfifo(scratch / "questions")
    os.mkfifo(scratch / "answers")
    # Opened for both reading and writing, a pipe neither blocks nor ends between two scripts.
    with (
        open(scratch / "questions", "r+b", buffering=0) as questions,
        open(scratch / "answers", "r+b", buffering=0) as answers,
        open(log, "wb") as messages,
        subprocess.Popen(
            [*reducer, f"--test={script}", "program.ll"],
            cwd=scratch,
            env={**os.environ, "TMPDIR": str(scratch)},
            stdin=subprocess.DEVNULL,
            stdout=messages,
            stderr=messages,
        ) as process,
    ):
        try:
            while process.poll() is None:
                if select.select([questions], [], [], 0.05)[0]:
                    candidate = scratch / os.fsdecode(questions.readline().rstrip(b"\n"))
                    keep = is_interesting(_NAMING.sub(b"", candidate.read_bytes()))
                    answers.write(b"0\n" if keep else b"1\n")
        finally:
            process.kill()
    if process.returncode:
        last_words = log.read_text(errors="replace").strip().rpartition("\n")[2]
        raise ToolError(f"{reducer[0]} failed with status {process.returncode}: {last_words}")
