"""The emulator's host, on Windows. `posix.py` documents each name.

A program sees `C:\\work` as `/C:/work`, and `\\\\server\\share` as `/server/share`. It may also
write drives and backslashes as Windows does, since its arguments will have them.
"""

import sys

assert sys.platform == "win32"

import _thread
import codecs
import ctypes
import errno
import io
import msvcrt
import os
import re
import stat
import struct
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_size_t, c_ssize_t, c_uint32, c_void_p, c_wchar_p
from functools import cache, partial
from typing import Final, Generic, TypeVar

from emu.results import EmulatorError

UNICORN: Final = "unicorn.dll"

_COMMIT, _RESERVE, _DECOMMIT, _RELEASE = 0x1000, 0x2000, 0x4000, 0x8000
_READ_WRITE, _READ_WRITE_EXECUTE = 0x4, 0x40
_REGION: Final = struct.Struct("QQI4xQI12x")
"""MEMORY_BASIC_INFORMATION, up to the state."""
_ACCESS: Final = {os.O_RDONLY: 0x8000_0000, os.O_WRONLY: 0x4000_0000, os.O_RDWR: 0xC000_0000}
_SHARE_ALL: Final = 7
"""With deletion, so that a file can be removed or renamed while it is open."""
_CREATE_NEW, _OPEN_EXISTING, _OPEN_ALWAYS = 1, 3, 4
_BACKUP_SEMANTICS: Final = 0x0200_0000
"""Lets a folder be opened."""
_NAME_SURROGATE: Final = 0x2000_0000
"""In the reparse tag of a symbolic link, a junction, and all else that stands for another name."""
_CHUNK: Final = 1 << 14
_FIRST_WAIT: Final = 0.02
"""Time for a thread to fetch input that is already there."""

# A colon names a drive or a stream, and Windows drops dots and spaces from the end of a name.
_ODD_NAME: Final = r'[\x00-\x1f<>:"|?*\\]|[. ]\Z'
_DEVICE: Final = r"(?i)(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(?:\.|\Z)"

_kernel: Final = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.VirtualAlloc.argtypes = [c_void_p, c_size_t, c_uint32, c_uint32]
_kernel.VirtualAlloc.restype = c_size_t
_kernel.VirtualQuery.argtypes = [c_void_p, c_void_p, c_size_t]
_kernel.VirtualFree.argtypes = [c_void_p, c_size_t, c_uint32]
_kernel.CreateFileW.argtypes = [c_wchar_p, *[c_uint32] * 2, c_void_p, *[c_uint32] * 2, c_void_p]
_kernel.CreateFileW.restype = c_ssize_t

_Value = TypeVar("_Value")


class _Addresses:
    """They are released with the last view of them."""

    def __init__(self, size: int) -> None:
        self.first: int = _kernel.VirtualAlloc(None, size, _RESERVE, _READ_WRITE)
        if not self.first:
            raise ctypes.WinError(ctypes.get_last_error())

    def __del__(self) -> None:
        _kernel.VirtualFree(self.first, 0, _RELEASE)


class Reservation:
    """Python's `mmap` would commit all of it, which counts against the paging file."""

    def __init__(self, size: int) -> None:
        addresses = _Addresses(size)
        self.address = addresses.first
        array = (ctypes.c_char * size).from_address(self.address)
        vars(array)["addresses"] = addresses
        self.view = memoryview(array).cast("B")

    def commit(self, start: int, end: int) -> None:
        place, size = self.address + start, end - start
        if size and not _kernel.VirtualAlloc(place, size, _COMMIT, _READ_WRITE):
            raise EmulatorError("this machine has no memory left for the program")

    def discard(self, start: int, end: int) -> None:
        if start < end:
            _kernel.VirtualFree(self.address + start, end - start, _DECOMMIT)

    def close(self) -> None:
        with suppress(BufferError):
            self.view.release()


def commit_code_buffer(size: int) -> None:
    """Unicorn 2.1.4 commits it as it fills, and crashes on the last piece.

    It does not say where the buffer is, but nothing else is executable and of that size.
    """
    answer, address = ctypes.create_string_buffer(_REGION.size), 0
    while _kernel.VirtualQuery(address, answer, _REGION.size):
        start, base, protection, length, state = _REGION.unpack(answer.raw)
        address = start + length
        if (state, protection, address - base) == (_RESERVE, _READ_WRITE_EXECUTE, size):
            _kernel.VirtualAlloc(start, length, _COMMIT, protection)


def address_space_limit() -> int:
    return sys.maxsize


class _Background(Generic[_Value]):
    """A call that may block, in a thread of its own: Windows has no `select` for streams."""

    def __init__(self, call: Callable[[], _Value]) -> None:
        self._outcome: list[_Value | OSError] = []
        self._running = _thread.allocate_lock()
        self._running.acquire()
        _thread.start_new_thread(self._run, (call,))

    def wait(self, seconds: float) -> bool:
        return bool(self._outcome) or self._running.acquire(timeout=seconds)

    def result(self) -> _Value:
        if isinstance(outcome := self._outcome[0], OSError):
            raise outcome
        return outcome

    def _run(self, call: Callable[[], _Value]) -> None:
        try:
            self._outcome.append(call())
        except OSError as error:
            self._outcome.append(error)
        self._running.release()


def _standard_stream(descriptor: int) -> io.RawIOBase:
    """Binary. For a console Python gives another class, which converts to and from UTF-8."""
    return open(descriptor, "wb" if descriptor else "rb", buffering=0, closefd=False)


def is_terminal(descriptor: int) -> bool:
    """`isatty` is also true of NUL."""
    return os.isatty(descriptor) and not isinstance(_standard_stream(descriptor), io.FileIO)


class Output:
    def __init__(self) -> None:
        self._writing: _Background[int] | None = None
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, descriptor: int, data: bytearray, seconds: float) -> int:
        if self._writing is None:
            self._writing = _Background(partial(self._write, descriptor, bytes(data[:_CHUNK])))
        if not self._writing.wait(seconds):
            return 0
        written, self._writing = self._writing, None
        return written.result()

    def _write(self, descriptor: int, data: bytes) -> int:
        # A console takes only whole characters.
        rest = self._decoder.decode(data).encode() if is_terminal(descriptor) else data
        stream = _standard_stream(descriptor)
        try:
            while rest:
                rest = rest[stream.write(rest) :]
        except OSError as error:
            if error.errno != errno.EINVAL:  # That is the C library's word for a closed pipe.
                raise
            raise BrokenPipeError from None
        return len(data)


class _Input:
    """Standard input, unless it is a file. What one run leaves of it is kept for the next."""

    def __init__(self) -> None:
        # While a read of a pipe waits, so would any question about that pipe.
        self.status, self._stream = os.fstat(0), _standard_stream(0)
        self.is_file = stat.S_ISREG(self.status.st_mode)
        self._reading: _Background[bytearray] | None = None

    def wait(self, seconds: float) -> bool:
        if self._reading is None:
            self._reading, seconds = _Background(self._fetch), max(seconds, _FIRST_WAIT)
        return self._reading.wait(seconds)

    def fetched(self) -> bytearray:
        return self._reading.result() if self._reading and self.wait(0) else bytearray()

    def read(self, size: int) -> bytes:
        fetched = self.fetched()
        data = bytes(fetched[:size])
        del fetched[:size]
        if size and not fetched:
            self._reading = None
        return data

    def _fetch(self) -> bytearray:
        data = bytearray(self._stream.read(_CHUNK) or b"")
        return data if isinstance(self._stream, io.FileIO) else data.replace(b"\r\n", b"\n")


_input: Final = cache(_Input)


def wait_for_input(seconds: float) -> bool:
    try:
        return _input().is_file or _input().wait(seconds)
    except OSError:
        return True


def read_input(size: int) -> bytes:
    return os.read(0, size) if _input().is_file else _input().read(size)


def unread_input() -> int:
    if _input().is_file:
        return input_status().st_size - seek_input(0, os.SEEK_CUR)
    return len(_input().fetched())


def seek_input(offset: int, whence: int) -> int:
    if not _input().is_file:
        raise OSError(errno.ESPIPE, "standard input is not a file")
    return os.lseek(0, offset, whence)


def input_status() -> os.stat_result:
    return _input().status


def name_from_bytes(name: bytes) -> str:
    """Unlike `os.fsdecode` here, this takes any bytes."""
    return name.decode("utf-8", "surrogateescape")


def name_to_bytes(name: str) -> bytes:
    try:
        return name.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # Half of a surrogate pair.
        return os.fsencode(name)


def from_guest_path(path: str) -> str:
    path = path.replace("\\", "/")
    return "/" + path if re.match(r"[A-Za-z]:/", path) else path


def to_guest_path(real: str) -> str:
    return "/" + real.replace("\\", "/").strip("/")


def split_path(base: str, path: str) -> tuple[str, list[str]]:
    """A path without a drive is on that of `base`. So no program can name another machine."""
    # Resolved, as the allowed folders are: a drive may itself stand for a folder.
    drive, rest = os.path.splitdrive(os.path.realpath(base))
    if found := re.fullmatch(r"(?s)/([A-Za-z]:)(/.*)?", path):
        drive, rest = os.path.splitdrive(os.path.realpath(found[1] + "\\"))
        path = found[2] or ""
    elif path.startswith("/"):
        rest, path = "", (path + "/").removeprefix(to_guest_path(drive) + "/")[:-1]
    return drive + "\\", [*rest.split("\\"), *path.split("/")]


def objection_to(folder: str, name: str) -> str:
    if re.search(_ODD_NAME, name) or re.match(_DEVICE, name):
        return f"no file can be called {name!r} on Windows"
    with suppress(OSError):
        if os.lstat(os.path.join(folder, name)).st_reparse_tag & _NAME_SURROGATE:
            return "on Windows the sandbox follows no link or junction"
    return ""


def is_remote(path: str) -> bool:
    path = os.path.abspath(path)
    own_drive = os.path.join(os.path.splitdrive(os.getcwd())[0], "")
    return path.startswith(("\\\\", "\\??\\")) and not path.startswith(own_drive)


def open_file(path: str, flags: int, mode: int) -> int:
    """`objection_to` has ruled out links. Windows has no use for `mode`."""
    access = flags & (os.O_WRONLY | os.O_RDWR)
    creation = _CREATE_NEW if flags & os.O_EXCL else _OPEN_ALWAYS
    how = creation if flags & os.O_CREAT else _OPEN_EXISTING
    if how == _CREATE_NEW and os.path.lexists(path):
        raise OSError(errno.EEXIST, "it exists")
    if os.path.isdir(path) and (access or flags & (os.O_CREAT | os.O_TRUNC)):
        raise OSError(errno.EISDIR, "it is a folder")
    if flags & os.O_TRUNC and not access:
        access = os.O_RDWR
    handle = _kernel.CreateFileW(
        path, _ACCESS[access], _SHARE_ALL, None, how, _BACKUP_SEMANTICS, None
    )
    if handle == -1:
        raise ctypes.WinError(ctypes.get_last_error())
    descriptor = msvcrt.open_osfhandle(handle, os.O_NOINHERIT)
    if flags & os.O_TRUNC:
        os.ftruncate(descriptor, 0)
    return descriptor


def set_appending(descriptor: int, appends: bool) -> None:
    """An open file cannot be changed so."""


def read_at(descriptor: int, size: int, offset: int) -> bytes:
    return _at(descriptor, offset, partial(os.read, descriptor, size))


def write_at(descriptor: int, data: bytes, offset: int) -> int:
    return _at(descriptor, offset, partial(os.write, descriptor, data))


def _at(descriptor: int, offset: int, transfer: Callable[[], _Value]) -> _Value:
    position = os.lseek(descriptor, 0, os.SEEK_CUR)
    os.lseek(descriptor, offset, os.SEEK_SET)
    try:
        return transfer()
    finally:
        os.lseek(descriptor, position, os.SEEK_SET)


def list_folder(descriptor: int, path: str) -> list[str]:
    return os.listdir(path)


def entry_status(descriptor: int, path: str, name: str) -> os.stat_result:
    return os.lstat(os.path.join(path, name))
