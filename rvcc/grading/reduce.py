"""Shrink a program on which rvcc is wrong, with llvm-reduce.

llvm-reduce runs a script on each candidate. Ours only leaves it for this process, and exits with
the answer, which saves starting the compiler hundreds of times. The answer is the name of a
folder, since every host makes one at a stroke.
"""

import os
import re
import sys
import tempfile
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Final

from rvcc.diagnostics.errors import ToolError
from rvcc.grading.compare import Comparer, Comparison, Program
from rvcc.grading.lli import major_version, require_llvm_tool
from rvcc.support.host.processes import ProcessTree

_SCRIPT: Final = """\
import os, sys, time
with open(sys.argv[1], "rb") as candidate, open("copy", "wb") as copy:
    copy.write(candidate.read())
os.replace("copy", "question")
while not (answers := {"0", "1"} & set(os.listdir())):
    time.sleep(0.002)
os.rmdir(status := answers.pop())
os._exit(int(status))
"""
_INTERFACE: Final = re.compile(
    rb"(?m)^(?:declare|define(?=.* @main\()).* (\S+ @(?!llvm\.)[^(\n]+)\(([^\n]*)\)"
)
_NAMING: Final = re.compile(rb"(?m)^(?:; ModuleID|source_filename) = .*\n")
_UNDEFINED: Final = re.compile(rb"\b(?:undef|poison)\b")


def find_reducer(configured: list[str]) -> list[str]:
    command = require_llvm_tool(configured, "llvm-reduce")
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
    question, log = scratch / "question", scratch / "log"
    (scratch / "ask.py").write_text(_SCRIPT)
    (scratch / "program.ll").write_bytes(text)
    test = [f"--test={sys.executable}", *(f"--test-arg={it}" for it in ("-IS", "ask.py"))]
    # The reducer runs in `scratch`, where a relative path would mean something else.
    program = os.path.abspath(reducer[0]) if os.path.dirname(reducer[0]) else reducer[0]
    command = [program, *reducer[1:], *test, "program.ll"]
    environment = {**os.environ, "TMPDIR": str(scratch), "TMP": str(scratch)}
    with (
        open(os.devnull, "rb") as nothing,
        open(log, "wb") as messages,
        ProcessTree(command, str(scratch), (nothing, messages, messages), environment) as tree,
    ):
        while (status := tree.wait(0.002)) is None:
            if question.exists():
                candidate = question.read_bytes()
                question.unlink()
                (scratch / ("0" if is_interesting(_NAMING.sub(b"", candidate)) else "1")).mkdir()
    if status:
        last_words = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
        raise ToolError(f"{reducer[0]} failed with status {status}: {last_words}")
