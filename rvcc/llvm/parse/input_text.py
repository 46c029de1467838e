"""From a file's bytes to its text, whether it was saved as text or as bitcode."""

from typing import Final

from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.errors import file_error
from rvcc.diagnostics.source import Source
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE

_BITCODE_MAGIC: Final = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")  # plain, and in Apple's wrapper
_DISASSEMBLY_SECONDS: Final = 300


def read_source(name: str, data: bytes, number: int, llvm_dis: list[str]) -> Source:
    """`llvm_dis` is the configured command; if that is empty, the newest on PATH is used."""
    if data.startswith(_BITCODE_MAGIC):
        data = _disassemble(name, data, llvm_dis)
    if len(data) > MAX_FILE_SIZE:
        raise file_error(name, f"this file is over the limit of {MAX_FILE_SIZE >> 20} MiB")
    return Source(name, decode_text(data), number)


def _disassemble(name: str, data: bytes, configured: list[str]) -> bytes:
    import subprocess

    from rvcc.support.tools import find_tool

    as_text = "or have the tool that made it write text, with `-S`"
    command = find_tool(configured, "llvm-dis")
    if command is None:
        message = "this file is LLVM bitcode, and reading it needs `llvm-dis`, which is not on PATH"
        raise file_error(name, message, f"install LLVM (`apt install llvm`), {as_text}")
    try:
        done = subprocess.run(
            [*command, "-o", "-"], input=data, capture_output=True, timeout=_DISASSEMBLY_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = error.strerror if isinstance(error, OSError) else "it took too long"
        message = f"this file is LLVM bitcode, and `{command[0]}` could not be run: {reason}"
        raise file_error(name, message, f"correct `llvm_dis` in the settings, {as_text}") from None
    if done.returncode:
        reason = decode_text(done.stderr).strip().partition("\n")[0].rpartition("error: ")[2]
        message = f"`{command[0]}` could not read this bitcode: {reason[:300] or 'it failed'}"
        raise file_error(name, message, f"use an `llvm-dis` as new as the file, {as_text}")
    return done.stdout
