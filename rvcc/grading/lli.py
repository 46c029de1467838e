"""Run a program natively under LLVM's lli, with the runtime's functions from host.ll."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from emu import Limits
from rvcc.diagnostics.errors import ToolError
from rvcc.support.host import untranslated
from rvcc.support.host.processes import run_bounded
from rvcc.support.tools import find_tool

_HERE: Final = Path(__file__).parent
_LIBRARIES: Final = {
    "default": ("host.ll", "host_tutorial.ll"),
    "sysy": ("host.ll", "host_sysy.ll"),
    "buaa": ("host_buaa.ll", "host.ll", "host_sysy.ll"),
}
_TARGET: Final = re.compile(
    r'\btarget\s+triple\s*=\s*"[^"]*"|"(?:target-cpu|target-features|tune-cpu)"="[^"]*"'
)
_EMPTY_GROUP: Final = re.compile(r"(?m)^(attributes #\d+ = \{)\s*\}")
_COMPLAINT: Final = re.compile(
    r"(?m)^(?:\S*lli[-.\w]*: (?!.*warning: )|JIT session error: |LLVM ERROR: )(.*)"
)
_OWN_MEMORY: Final = 1 << 30
_OWN_OUTPUT: Final = 1 << 20


class NativeRun(NamedTuple):
    status: int = 0
    """As a shell would show it."""
    stdout: bytes = b""
    crashed: bool = False
    """Then the end of the output is lost, in the buffer of the host's libc."""
    refusal: str = ""
    """Why lli did not start the program."""
    limit: str = ""
    """The limit that stopped it."""


class Lli:
    def __init__(self, configured: list[str]) -> None:
        command = require_llvm_tool(configured, "lli", "lli, LLVM's interpreter")
        self.name = os.path.basename(command[0])
        # These versions read `ptr` only when asked to, and then read typed pointers as well.
        self._command = [*command, *["-opaque-pointers"] * (major_version(command) in (13, 14))]

    def run(
        self, text: bytes, stdin: bytes, runtime: str, limits: Limits, arguments: Sequence[str] = ()
    ) -> NativeRun:
        with tempfile.TemporaryDirectory(prefix="rvcc-") as scratch:
            program, given, output, errors = (
                Path(scratch, name) for name in ("program.ll", "in", "out", "errors")
            )
            program.write_bytes(_for_this_host(text))
            given.write_bytes(stdin)
            libraries = (f"-extra-module={_HERE / it}" for it in _LIBRARIES[runtime])
            with given.open("rb") as zero, output.open("wb") as one, errors.open("wb") as two:
                code = run_bounded(
                    [*self._command, *libraries, str(program), *arguments],
                    (zero, one, two),
                    {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
                    seconds=limits.timeout,
                    stack=max(limits.stack_size, 8 << 20),
                    memory=limits.max_memory and limits.max_memory + _OWN_MEMORY,
                    output=limits.max_output and limits.max_output + _OWN_OUTPUT,
                )
            if code is None:
                return NativeRun(limit="time")
            sizes = (output.stat().st_size, errors.stat().st_size - _OWN_OUTPUT + 1)
            if 0 < limits.max_output < max(sizes):
                return NativeRun(limit="output")
            if code and (complaint := _COMPLAINT.search(errors.read_text("utf-8", "replace"))):
                words = re.sub(rf"^.*{re.escape(str(program))}:", "line ", complaint[1])
                return NativeRun(refusal=words[:200])
            return NativeRun(
                128 - code if code < 0 else code, untranslated(output.read_bytes()), code < 0
            )


def require_llvm_tool(configured: list[str], name: str, description: str = "") -> list[str]:
    command = find_tool(configured, name)
    if command is None:
        key = name.replace("-", "_")
        help = f"install LLVM (apt install llvm), or set `{key}` under `[tools]` in the settings"
        raise ToolError(f"cannot find {description or name}", help)
    return command


def major_version(command: list[str]) -> int:
    """Of one of LLVM's tools; 0 if it does not say."""
    try:
        answer = subprocess.run(
            [*command, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = error.strerror if isinstance(error, OSError) else "it does not answer"
        raise ToolError(f"cannot run {command[0]}: {reason}") from None
    found = re.search(rb"LLVM version (\d+)", answer.stdout)
    if answer.returncode:
        raise ToolError(f"{command[0]} --version fails with status {answer.returncode}")
    return int(found[1]) if found else 0


def _for_this_host(text: bytes) -> bytes:
    """Without the target, for which lli would generate code. Every line keeps its number."""
    bare = _TARGET.sub("", text.decode("latin-1"))
    return _EMPTY_GROUP.sub(r'\1 "empty" }', bare).encode("latin-1")
