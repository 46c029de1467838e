"""Warn of assembly that passes floats to the library in other registers than the ABI's.

An object records its ABI, but assembly does not, so nothing else would tell. Only the text around
the first call of each function is read.
"""

import re
from contextlib import suppress
from typing import Final

from rvcc.asm.assembler import Assembled
from rvcc.asm.code.extensions import declared_architecture
from rvcc.diagnostics.errors import WARNING, Diagnostic, Span
from rvcc.llvm.model.runtime_functions import SOFT_FLOAT, runtime_function
from rvcc.target.names import abi_named, split_architecture
from rvcc.target.target import Target

# The functions that take a float, and whose type is not in the table.
_UNTYPED: Final = rf"outputFloat|putchard|printd|(?!__float){SOFT_FLOAT}"
_NEAR: Final = 20  # Lines.
_LEAVES_BLOCK: Final = r"\b(?:call|tail|jalr?|jr?|ret)\b|:"
_WRITES: Final = r"\b(?!f?s[bhwd]\b|b)[a-z.]+[ \t]+(f?a0)\b"


def check_float_calls(files: list[Assembled], target: Target) -> list[Diagnostic]:
    defined = {name for file in files for name in file.object.defined_names()}
    warnings: list[Diagnostic] = []
    for file in files:
        names = [name for name in file.object.undefined_names() if name not in defined]
        found = (_check_call(file, name, target) for name in names)
        warnings += list(filter(None, found))[:1]
    return warnings


def _check_call(file: Assembled, name: str, target: Target) -> Diagnostic | None:
    type = "(float" if re.fullmatch(_UNTYPED, name) else runtime_function(name).type
    call = file.first_use(name) if re.search("float|double", type) else None
    if call is None:
        return None
    message = f"with the {target.abi} ABI, `{name}` has its floats in "
    other = f"-mabi={abi_named(target.xlen, not target.abi_flen)}"
    if target.abi_flen and _lacks_floats(file):
        message += "`fa0`, which this file's architecture lacks"
        return Diagnostic(WARNING, message, call, f"give `{other}`")
    if not target.abi_flen and _uses_fa0(file, call, bool(re.search(r"\((float|double)", type))):
        message += "`a0`, but this file seems to use `fa0`"
        wider = target.with_extensions(["f", "d"]).march()
        help = f"make the file with `-mabi={target.abi}`, or give rvcc `-march={wider} {other}`"
        return Diagnostic(WARNING, message, call, help)
    return None


def _lacks_floats(file: Assembled) -> bool:
    with suppress(ValueError):
        names = split_architecture(declared_architecture(file.sources[0].text)[0])[1]
        return "f" not in names and "d" not in names
    return False


def _uses_fa0(file: Assembled, call: Span, takes_float: bool) -> bool:
    """Whether it is set last, before a call that takes a float; or read first, after another."""
    lines = next(it for it in file.sources if it.name == call.file).text.split("\n")
    if takes_float:
        before = re.split(_LEAVES_BLOCK, _code(lines[: call.line - 1][-_NEAR:]))[-1]
        return re.findall(_WRITES, before)[-1:] == ["fa0"]
    after = re.split(_LEAVES_BLOCK, _code(lines[call.line :][:_NEAR]))[0]
    first = re.search(r"(?m)^.*\bf?a0\b.*", after)
    return first is not None and "fa0" in re.sub(_WRITES, "", first[0])


def _code(lines: list[str]) -> str:
    return "\n".join([line.partition("#")[0] for line in lines])
