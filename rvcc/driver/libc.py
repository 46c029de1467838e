"""Link with a full C library, through a cross compiler's own command."""

import os
import re
import subprocess
import tempfile
from typing import Final

from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.errors import ToolError
from rvcc.driver.zig import Zig, is_gc
from rvcc.elf.image import Image, image_of, read_image
from rvcc.support.host import find_program
from rvcc.target.target import Target

_GCC: Final = "riscv64-linux-gnu-gcc"
# As GNU ld and lld say it.
_UNDEFINED: Final = re.compile(
    r"undefined reference to [`'](.+)'$|undefined (?:hidden )?symbol: (.+)$", re.MULTILINE
)
_MANGLED: Final = re.compile(r"_Z|__cxa_|__gxx_|__dynamic_cast|.*(::|\(| for )")
# Static glibc has all of its allocator in one member, which comes in for whatever a program lacks.
_PARTLY_REPLACED: Final = re.compile(r"libc\.a\(malloc\.o\).*\n.*multiple definition of")
_SHOWN_LINES: Final = 12


class UndefinedNames(Exception):  # noqa: N818
    """The C library does not define them either."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


def find_linker(configured: list[str], target: Target) -> list[str] | None:
    """The command from the settings; else GCC's, if its glibc suits the target; else Zig's."""
    if configured:
        return configured
    folders = filter(os.path.isabs, os.get_exec_path())
    if target.xlen == 64 and is_gc(target) and (gcc := find_program(_GCC, folders)):
        return [gcc, "-static", "-Wl,--no-demangle"]
    return Zig(target).command or None


def link_with_libc(
    command: list[str], objects: list[Image], paths: list[str], flags: list[str]
) -> Image:
    """Link our `objects`, the program first, with the user's files and the libraries they need."""
    try:
        with tempfile.TemporaryDirectory(prefix="rvcc-") as folder:
            files = [_save(folder, f"rvcc{number}.o", it) for number, it in enumerate(objects)]
            files += [_linkable(path, folder, number) for number, path in enumerate(paths)]
            output = os.path.join(folder, "program")
            # An archive may need a later one, or an earlier one.
            line = [*command, "-o", output, "-Wl,--start-group", *files, "-Wl,--end-group"]
            _link([*line, *flags], folder)
            if not os.path.exists(output):
                raise ToolError(f"`{command[0]}` reported no error, but wrote no program")
            with open(output, "rb") as file:
                return read_image(file)
    except OSError as error:
        culprit = f"{error.filename}: " if error.filename else ""
        message = f"cannot link with `{command[0]}`: {culprit}{error.strerror}"
        raise ToolError(message, "the setting `tools.link` names the command") from None


def _save(folder: str, name: str, image: Image) -> str:
    path = os.path.join(folder, name)
    with open(path, "wb") as file:
        image.write(file, may_seek=True)
    return path


def _linkable(path: str, folder: str, number: int) -> str:
    """A name for the file that a compiler takes for neither an option nor source text."""
    if path.endswith((".o", ".a")):
        return os.path.abspath(path)
    with open(path, "rb") as file:
        data = file.read()
    return _save(folder, f"input{number}{'.a' if data.startswith(b'!<') else '.o'}", image_of(data))


def _link(line: list[str], folder: str) -> None:
    messages = _attempt([*line, "-lm"])
    if messages is None:
        return
    names = _undefined(messages)
    libraries = ["-lstdc++"] if any(_MANGLED.match(name) for name in names) else []
    libraries += ["-latomic"] if any(name.startswith("__atomic_") for name in names) else []
    if _PARTLY_REPLACED.search(messages):
        libraries.append("-Wl,--allow-multiple-definition")
    if libraries:
        messages = _attempt([*line, *libraries, "-lm"])
        if messages is None:
            return
        names = _undefined(messages)
    if names:
        raise UndefinedNames(names)
    messages = messages.replace(os.path.join(folder, "rvcc0.o"), "the program")
    shown = "\n".join(messages.strip().splitlines()[-_SHOWN_LINES:])
    help = "libstdc++ comes with `apt install g++-riscv64-linux-gnu`" if "-lstdc++" in shown else ""
    raise ToolError(f"linking with `{line[0]}` failed" + (f":\n{shown}" if shown else ""), help)


def _attempt(line: list[str]) -> str | None:
    """What the command said if it failed. Its warnings are about the C library, and are dropped."""
    environment = {**os.environ, "LC_ALL": "C"}
    done = subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    return decode_text(done.stdout + done.stderr) if done.returncode else None


def _undefined(messages: str) -> list[str]:
    return list(dict.fromkeys(gnu or lld for gnu, lld in _UNDEFINED.findall(messages)))
