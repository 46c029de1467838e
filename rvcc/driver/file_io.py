"""Read inputs, and write outputs atomically and never over an input."""

import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from rvcc.diagnostics.errors import RvccError, file_error
from rvcc.elf.image import Image, image_of

STANDARD_STREAM: Final = "-"
STANDARD_INPUT_NAME: Final = "<stdin>"


def read_input_file(path: str, limit: int) -> bytes:
    """The contents of `path`, or of standard input for "-". Stops one byte past `limit`."""
    piped = path == STANDARD_STREAM
    try:
        with open(0 if piped else path, "rb", closefd=not piped) as file:
            # Asking for `limit` bytes at once would reserve that much memory.
            size = min(os.fstat(file.fileno()).st_size, limit)
            data = bytearray(file.read(size + 1))
            while size < len(data) <= limit and (more := file.read(1 << 20)):
                data += more
            return bytes(data)
    except OSError as error:
        if not piped and os.path.isdir(path):
            help = "name the files in it, or grade them all with `rvcc test`"
            raise file_error(path, "this is a folder", help) from None
        name = STANDARD_INPUT_NAME if piped else path
        raise file_error(name, f"cannot read this file: {error.strerror}") from None


def output_name(first_input: str, suffix: str) -> str:
    """As gcc has it: the input's own name with another suffix, in the current folder."""
    stem = "a" if first_input == STANDARD_STREAM else os.path.basename(first_input)
    return os.path.splitext(stem)[0] + suffix


def refuse_overwriting(path: str, inputs: Iterable[str]) -> None:
    """Raise if `path` is one of `inputs`, by whatever name or link."""
    output = _identity(1 if path == STANDARD_STREAM else path)
    for name in inputs:
        if output and output == _identity(0 if name == STANDARD_STREAM else name):
            raise RvccError(
                f"the output {path} would overwrite the input {name}",
                "name another output with -o",
            )


def _identity(file: str | int) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def write_output(
    path: str, data: bytes | Image, inputs: Iterable[str] = (), executable: bool = False
) -> None:
    """Put `data` in `path`, or on standard output for "-". A failure leaves the old file."""
    refuse_overwriting(path, inputs)
    image = data if isinstance(data, Image) else image_of(data)
    try:
        if path == STANDARD_STREAM:
            sys.stdout.flush()
            image.write(sys.stdout.buffer, may_seek=False)
            sys.stdout.buffer.flush()
        elif _is_stream(path):
            with open(path, "ab") as file:
                image.write(file, may_seek=False)
        else:
            _replace(os.path.realpath(path) if os.path.islink(path) else path, image, executable)
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if path == STANDARD_STREAM else path
        raise RvccError(f"cannot write {name}: {error.strerror}") from None


def _is_stream(path: str) -> bool:
    """Renaming over a device or a pipe would destroy it, and over an open file would bypass it."""
    if path.startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/")):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def _replace(path: str, image: Image, executable: bool) -> None:
    temporary = os.path.join(os.path.dirname(path), f".rvcc-{os.urandom(6).hex()}.tmp")
    mode = 0o777 if executable else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            image.write(file, may_seek=True)
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise
