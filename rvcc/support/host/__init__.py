"""All that rvcc does differently on different hosts.

This file has what any command may need, and imports little. `processes.py` has the rest.
"""

import io
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

IS_WINDOWS: Final = sys.platform == "win32"
_ESCAPES_ON: Final = 0x5
"""ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING."""


class _WindowsPipe(io.FileIO):
    def write(self, data: "ReadableBuffer") -> int:
        from errno import EINVAL

        try:
            return super().write(data)
        except OSError as error:
            if error.errno != EINVAL:  # That is the C library's word for a closed pipe.
                raise
            raise BrokenPipeError from None


def same_bytes_as_posix(stream: TextIO) -> TextIO:
    """Standard output or error, without the code page and the line ends of Windows."""
    if not IS_WINDOWS or is_terminal(stream):
        return stream
    binary = io.BufferedWriter(_WindowsPipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(binary, "utf-8", newline="\n", line_buffering=stream is sys.stderr)


def untranslated(output: bytes) -> bytes:
    """What a native program printed, before the C library of Windows changed its line ends."""
    return output.replace(b"\r\n", b"\n") if IS_WINDOWS else output


def is_terminal(stream: TextIO) -> bool:
    """Whether it is one that takes ANSI escapes. A console of Windows is told to take them."""
    if stream.closed or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_uint32()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        is_console = kernel.GetConsoleMode(console, ctypes.byref(mode))  # NUL is not.
        return bool(is_console and kernel.SetConsoleMode(console, mode.value | _ESCAPES_ON))
    return True


def cache_folder() -> str:
    """Where the system keeps a user's caches."""
    if IS_WINDOWS:
        return os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual)


def split_command(text: str) -> list[str]:
    """As sh would, except that on Windows a backslash is part of a path. May raise `ValueError`."""
    import shlex

    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if IS_WINDOWS else "\\"
    return list(words)


def expand_wildcards(path: str) -> list[str]:
    """The shells of Windows leave `*` and `?` to the program. There may be no match."""
    if not IS_WINDOWS or not ("*" in path or "?" in path):
        return [path]
    from glob import glob

    return sorted(glob(path.replace("[", "[[]")))


def program_names(name: str) -> list[str]:
    """The files that a command's first word may mean: on Windows, `cc` runs cc.exe or cc.bat."""
    suffixes = (".com", ".exe", ".bat", ".cmd")
    if IS_WINDOWS and not name.lower().endswith(suffixes):
        return [name + suffix for suffix in suffixes]
    return [name]


def find_program(name: str, folders: Iterable[str]) -> str | None:
    """Unlike `shutil.which` on Windows, this never adds the current folder to `folders`."""
    paths = (os.path.join(folder, each) for folder in folders for each in program_names(name))
    return next((it for it in paths if os.path.isfile(it) and os.access(it, os.X_OK)), None)


def drive_of(path: str) -> str:
    """Its drive or network share on Windows, and elsewhere nothing."""
    return os.path.splitdrive(os.path.abspath(path))[0].lower()


def without_drive(path: str) -> str:
    """An absolute path that can be made relative to any other such."""
    return os.path.splitdrive(os.path.abspath(path))[1] or os.sep
