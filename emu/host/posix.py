"""The emulator's host, on Linux and macOS."""

import sys

assert sys.platform != "win32"

import ctypes
import fcntl
import mmap
import os
import resource
import select
import termios
from contextlib import suppress
from typing import Final

UNICORN: Final = "libunicorn.2.dylib" if sys.platform == "darwin" else "libunicorn.so.2"

_NO_RESERVE: Final = 0x4000 if sys.platform == "linux" else 0
_MAP_FIXED: Final = 0x10


class Reservation:
    """Addresses of the host that cost nothing until they are used, and start as zeros."""

    def __init__(self, size: int) -> None:
        self._mapping = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | _NO_RESERVE)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self._mapping))
        self.view = memoryview(self._mapping)

    def commit(self, start: int, end: int) -> None:
        """Call this before the bytes between these offsets are touched. Here a touch is enough."""

    def discard(self, start: int, end: int) -> None:
        """Give the memory back. The bytes are zeros when they are next committed."""
        low = min(-(-start // mmap.PAGESIZE) * mmap.PAGESIZE, end)
        high = max(end // mmap.PAGESIZE * mmap.PAGESIZE, low)
        self.view[start:low], self.view[high:end] = bytes(low - start), bytes(end - high)
        if low < high and sys.platform == "linux":
            self._mapping.madvise(mmap.MADV_DONTNEED, low, high - low)
        elif low < high:
            self._map_again(low, high)

    def close(self) -> None:
        with suppress(BufferError):  # An exception's traceback may still hold a view.
            self.view.release()
            self._mapping.close()

    def _map_again(self, start: int, end: int) -> None:
        """Only Linux promises zeros after `madvise`."""
        call = ctypes.CDLL(None, use_errno=True).mmap
        call.restype = ctypes.c_ssize_t
        place, size = ctypes.c_void_p(self.address + start), ctypes.c_size_t(end - start)
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED
        if call(place, size, mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, ctypes.c_int64(0)) == -1:
            raise OSError(ctypes.get_errno(), "cannot replace the pages")


def commit_code_buffer(size: int) -> None:
    """Make all of Unicorn's buffer for translated code usable, as it is here already."""


def address_space_limit() -> int:
    """What `ulimit -v` allows."""
    allowed, _ = resource.getrlimit(resource.RLIMIT_AS)
    return sys.maxsize if allowed == resource.RLIM_INFINITY else allowed


is_terminal: Final = os.isatty


class Output:
    """Writes bytes, as they are, to standard output and error."""

    def write(self, descriptor: int, data: bytearray, seconds: float) -> int:
        """How much of `data` went out in that time. After 0, the next call must offer it again."""
        if not select.select([], [descriptor], [], seconds)[1]:
            return 0
        # A pipe that is ready takes this much without blocking.
        return os.write(descriptor, data[: select.PIPE_BUF])


def wait_for_input(seconds: float) -> bool:
    """Whether `read_input` would now return at once, if only with nothing or an error."""
    try:
        return bool(select.select([0], [], [], seconds)[0])
    except OSError:
        return True


def read_input(size: int) -> bytes:
    return os.read(0, size)


def unread_input() -> int:
    return int.from_bytes(fcntl.ioctl(0, termios.FIONREAD, bytes(4)), sys.byteorder)


def seek_input(offset: int, whence: int) -> int:
    return os.lseek(0, offset, whence)


def input_status() -> os.stat_result:
    return os.fstat(0)


name_from_bytes: Final = os.fsdecode
name_to_bytes: Final = os.fsencode


def from_guest_path(path: str) -> str:
    """A path that a program gave, with `/` between its names."""
    return path


def to_guest_path(real: str) -> str:
    """How a program spells this absolute path."""
    return real


def split_path(base: str, path: str) -> tuple[str, list[str]]:
    """The root folder, and the names that lead from there to `path`, as seen from `base`."""
    return "/", (path if path.startswith("/") else f"{os.path.abspath(base)}/{path}").split("/")


def objection_to(folder: str, name: str) -> str:
    """Why no program may use this entry of a folder, allowed or not; or else nothing."""
    return ""


def is_remote(path: str) -> bool:
    """Whether merely looking for it would call on a machine that the user did not choose."""
    return False


def open_file(path: str, flags: int, mode: int) -> int:
    """As `os.open`, which also opens a folder. It follows no link at the end of `path`."""
    return os.open(path, flags | os.O_NOFOLLOW, mode)


def set_appending(descriptor: int, appends: bool) -> None:
    """Make appending atomic, where the host can. The caller still seeks to the end."""
    fcntl.fcntl(descriptor, fcntl.F_SETFL, os.O_APPEND if appends else 0)


read_at: Final = os.pread
write_at: Final = os.pwrite


def list_folder(descriptor: int, path: str) -> list[str]:
    """Both arguments stand for the one open folder."""
    return os.listdir(descriptor)


def entry_status(descriptor: int, path: str, name: str) -> os.stat_result:
    return os.lstat(name, dir_fd=descriptor)
