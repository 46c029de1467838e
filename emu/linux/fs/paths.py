"""The syscalls that name a file. Every path goes through the sandbox."""

import errno
import os
import stat
import struct
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Final

from emu import host
from emu.core.address_space import Memory
from emu.linux.abi import failure, require
from emu.linux.fs.descriptors import Descriptors
from emu.linux.fs.read_write import Transfers
from emu.linux.fs.sandbox import Sandbox, require_folder
from emu.linux.fs.stat import Status
from emu.linux.fs.streams import (
    O_ACCMODE,
    O_APPEND,
    O_CLOEXEC,
    O_PATH,
    O_RDWR,
    O_WRONLY,
    Device,
    Folder,
    HostFile,
    Stream,
)

_AT_FDCWD: Final = -100
_AT_SYMLINK_NOFOLLOW, _AT_EACCESS, _AT_REMOVEDIR, _AT_EMPTY_PATH = 0x100, 0x200, 0x200, 0x1000
_AT_IDLE: Final = 0x6800
"""Flags of stat that concern only automounts and network file systems."""
_O_CREAT, _O_EXCL, _O_NOCTTY, _O_TRUNC, _O_LARGEFILE = 0o100, 0o200, 0o400, 0o1000, 0o100000
_O_DIRECTORY, _O_NOFOLLOW, _O_TMPFILE = 0o200000, 0o400000, 0o20000000
_HOST_ACCESS: Final = (os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_RDWR)
_HOST_FLAGS: Final = {
    _O_CREAT: os.O_CREAT,
    _O_EXCL: os.O_EXCL,
    _O_TRUNC: os.O_TRUNC,
    O_APPEND: os.O_APPEND,
}
_KEPT_FLAGS: Final = 0o17777703 & ~(_O_CREAT | _O_EXCL | _O_NOCTTY | _O_TRUNC | O_CLOEXEC)
"""Those that F_GETFL gives back."""
_RENAME_NOREPLACE: Final = 1
_MAX_HOST_FILES: Final = 253
"""The host's own limit must leave this process enough to write a report."""
_STANDARD: Final = ("/dev/stdin", "/dev/stdout", "/dev/stderr")


class Paths:
    def __init__(
        self,
        memory: Memory,
        files: Descriptors,
        transfers: Transfers,
        sandbox: Sandbox,
        random_bytes: Callable[[int], bytes],
    ) -> None:
        self._memory = memory
        self._files = files
        self._transfers = transfers
        self._sandbox = sandbox
        self._current_folder = os.curdir
        self._umask = 0o022
        self._host_files: set[HostFile] = set()
        self._devices: dict[str, tuple[int, Callable[[int], bytes]]] = {
            "/dev/null": (0x103, lambda _: b""),
            "/dev/zero": (0x105, bytes),
            "/dev/random": (0x108, random_bytes),
            "/dev/urandom": (0x109, random_bytes),
        }

    def openat(self, folder: int, path: int, flags: int, mode: int) -> int:
        if flags & O_PATH:
            flags &= O_PATH | O_CLOEXEC | _O_DIRECTORY | _O_NOFOLLOW
        else:
            flags |= _O_LARGEFILE
        require(not (flags & _O_CREAT and flags & _O_DIRECTORY))
        require(not flags & _O_TMPFILE, errno.EOPNOTSUPP)
        name = self._text(path)
        self._files.next_free()
        if stream := self._device(name, flags & _KEPT_FLAGS):
            require(not (flags & _O_CREAT and flags & _O_EXCL), errno.EEXIST)
            require(not flags & _O_DIRECTORY, errno.ENOTDIR)
        return self._files.add(stream or self._open(folder, name, flags, mode), flags)

    def truncate(self, path: int, size: int) -> int:
        require(size >= 0)
        name = self._text(path)
        require(not self._device(name))
        with closing(self._open(_AT_FDCWD, name, O_WRONLY, 0)) as file:
            return self._transfers.resize(file, size)

    def fstatat(self, folder: int, path: int, buffer: int, flags: int) -> int:
        self._memory.write(buffer, self._status(folder, path, flags).as_stat())
        return 0

    def statx(self, folder: int, path: int, flags: int, _wanted: int, buffer: int) -> int:
        self._memory.write(buffer, self._status(folder, path, flags).as_statx())
        return 0

    def faccessat(self, folder: int, path: int, mode: int, flags: int = 0) -> int:
        require(not mode & ~7 and not flags & ~(_AT_EACCESS | _AT_SYMLINK_NOFOLLOW))
        name = self._text(path)
        if self._device(name):
            require(not mode & os.X_OK, errno.EACCES)
            return 0
        real = self._resolve(folder, name, follow=not flags & _AT_SYMLINK_NOFOLLOW)
        require(stat.S_ISLNK(os.lstat(real).st_mode) or os.access(real, mode), errno.EACCES)
        return 0

    def readlinkat(self, folder: int, path: int, buffer: int, size: int) -> int:
        name = self._text(path)
        require(size > 0 and not self._device(name))
        real = self._sandbox.resolve(self._base(folder, name), name, follow=False, or_above=True)
        require(stat.S_ISLNK(os.lstat(real).st_mode))
        target = host.name_to_bytes(os.readlink(real))[:size]
        self._memory.write(buffer, target)
        return len(target)

    def umask(self, mask: int) -> int:
        """The host's umask applies as well."""
        previous, self._umask = self._umask, mask & 0o777
        return previous

    def mkdirat(self, folder: int, path: int, mode: int) -> int:
        name = self._text(path)
        name = name.rstrip("/") or name
        require(not self._sandbox.is_known_folder(self._base(folder, name), name), errno.EEXIST)
        os.mkdir(self._resolve_entry(folder, name, errno.EEXIST), mode & 0o777 & ~self._umask)
        return 0

    def unlinkat(self, folder: int, path: int, flags: int) -> int:
        require(not flags & ~_AT_REMOVEDIR)
        name = self._text(path)
        if flags:
            if_dots = errno.ENOTEMPTY if name.rstrip("/").endswith("..") else errno.EINVAL
            os.rmdir(self._resolve_entry(folder, name, if_dots))
        else:
            entry = self._resolve_entry(folder, name, errno.EISDIR)
            require(not stat.S_ISDIR(os.lstat(entry).st_mode), errno.EISDIR)
            os.unlink(entry)
        return 0

    def renameat2(self, old_folder: int, old: int, new_folder: int, new: int, flags: int) -> int:
        require(not flags & ~_RENAME_NOREPLACE)
        new_name = self._text(new)
        source = self._resolve_entry(old_folder, self._text(old), errno.EBUSY)
        target = self._resolve_entry(new_folder, new_name, errno.EEXIST if flags else errno.EBUSY)
        is_folder = stat.S_ISDIR(os.lstat(source).st_mode)
        require(not (flags and os.path.lexists(target)), errno.EEXIST)
        require(is_folder or not new_name.endswith("/"), errno.ENOTDIR)
        os.replace(source, target)
        # Linux knows the current folder and open ones as themselves, and not by their paths.
        self._current_folder = _moved(self._current_folder, source, target)
        for stream in self._files.streams.values():
            if isinstance(stream, Folder):
                stream.path = _moved(stream.path, source, target)
        return 0

    def chdir(self, path: int) -> int:
        name = self._text(path)
        return self._enter(self._sandbox.resolve(self._current_folder, name, or_above=True))

    def fchdir(self, descriptor: int) -> int:
        return self._enter(self._folder(descriptor, path_will_do=True).path)

    def getcwd(self, buffer: int, size: int) -> int:
        real = self._sandbox.resolve(self._current_folder, ".", or_above=True)
        path = host.name_to_bytes(host.to_guest_path(real)) + b"\0"
        require(len(path) <= size, errno.ERANGE)
        self._memory.write(buffer, path)
        return len(path)

    def getdents(self, descriptor: int, buffer: int, size: int) -> int:
        folder = self._folder(descriptor)
        require(folder.status().links, errno.ENOENT)
        names, position, records = folder.names(), folder.position, bytearray()
        while position < len(names):
            name = host.name_to_bytes(names[position])
            length = (len(name) + 27) & -8
            if len(records) + length > size:
                require(records)
                break
            position += 1
            with suppress(FileNotFoundError):  # It was removed after the listing.
                status = folder.status_of(names[position - 1])
                header = (status.inode, position, length, stat.S_IFMT(status.mode) >> 12)
                records += struct.pack(f"<QqHB{length - 19}s", *header, name)
        self._memory.write(buffer, bytes(records))
        folder.position = position
        return len(records)

    def _open(self, folder: int, name: str, flags: int, mode: int) -> HostFile:
        if flags & _O_CREAT and name.endswith("/"):
            self._resolve(folder, name.rstrip("/") or name)
            raise failure(errno.EISDIR)
        must_create = flags & _O_CREAT and flags & _O_EXCL
        real = self._resolve(folder, name, follow=not (flags & _O_NOFOLLOW or must_create))
        kind = stat.S_IFMT(os.lstat(real).st_mode) if os.path.lexists(real) else stat.S_IFREG
        # A pipe, a socket or a device would lead out of the folder, to another process.
        require(kind in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK), errno.EACCES)
        require(len(self._host_files) < _MAX_HOST_FILES, errno.EMFILE)
        if flags & _O_DIRECTORY:
            require(stat.S_ISDIR(os.lstat(real).st_mode), errno.ENOTDIR)
        host_flags = sum(flag for guest, flag in _HOST_FLAGS.items() if flags & guest)
        host_flags |= _HOST_ACCESS[flags & O_ACCMODE]
        descriptor = host.open_file(real, host_flags, mode & 0o777 & ~self._umask)
        if kind == stat.S_IFDIR:
            return Folder(flags & _KEPT_FLAGS, descriptor, self._host_files, real)
        return HostFile(flags & _KEPT_FLAGS, descriptor, self._host_files)

    def _device(self, name: str, flags: int = O_RDWR) -> Stream | None:
        if name in _STANDARD:
            return self._files.streams.get(_STANDARD.index(name))
        return Device(flags, *self._devices[name]) if name in self._devices else None

    def _status(self, folder: int, path: int, flags: int) -> Status:
        require(not flags & ~(_AT_SYMLINK_NOFOLLOW | _AT_EMPTY_PATH | _AT_IDLE))
        name = self._text(path)
        if not name and flags & _AT_EMPTY_PATH:
            if folder != _AT_FDCWD:
                return self._files.get(folder, path_will_do=True).status()
            name = "."
        if device := self._device(name):
            return device.status()
        return Status.of(os.lstat(self._resolve(folder, name, not flags & _AT_SYMLINK_NOFOLLOW)))

    def _enter(self, real: str) -> int:
        require_folder(real)
        self._current_folder = real
        return 0

    def _text(self, path: int) -> str:
        return host.from_guest_path(host.name_from_bytes(self._memory.read_string(path)))

    def _folder(self, descriptor: int, path_will_do: bool = False) -> Folder:
        stream = self._files.get(descriptor, path_will_do)
        if not isinstance(stream, Folder):
            raise failure(errno.ENOTDIR)
        return stream

    def _base(self, folder: int, name: str) -> str:
        if folder == _AT_FDCWD or name.startswith("/") or not name:
            return self._current_folder
        return self._folder(folder, True).path

    def _resolve(self, folder: int, name: str, follow: bool = True) -> str:
        return self._sandbox.resolve(self._base(folder, name), name, follow)

    def _resolve_entry(self, folder: int, name: str, if_dots: int) -> str:
        return self._sandbox.resolve_entry(self._base(folder, name), name, if_dots)


def _moved(path: str, source: str, target: str) -> str:
    """Where `path` is, now that `source` has been renamed."""
    return target + path[len(source) :] if (path + os.sep).startswith(source + os.sep) else path
