"""The syscalls that name a file. Every path goes through the sandbox."""

import errno
import os
import stat
import struct
from typing import Final

from emu.linux.descriptors import Descriptors, pack_status, signed
from emu.linux.sandbox import Sandbox
from emu.linux.streams import HostFile, Null, failure
from emu.memory import Memory

_CURRENT_FOLDER: Final = -100
_REMOVE_FOLDER: Final = 0x200
_OPEN_FLAGS: Final = {
    0o1: os.O_WRONLY,
    0o2: os.O_RDWR,
    0o100: os.O_CREAT,
    0o200: os.O_EXCL,
    0o1000: os.O_TRUNC,
    0o2000: os.O_APPEND,
    0o200000: os.O_DIRECTORY,
}
_TEMPORARY: Final = 0o20000000


class Paths:
    def __init__(self, memory: Memory, descriptors: Descriptors, sandbox: Sandbox) -> None:
        self._memory = memory
        self._descriptors = descriptors
        self._sandbox = sandbox
        self._current_folder = os.curdir
        stdin, stdout, stderr = descriptors.standard
        self._devices = {
            "/dev/null": Null(),
            "/dev/stdin": stdin,
            "/dev/stdout": stdout,
            "/dev/stderr": stderr,
        }

    def openat(self, folder: int, path: int, flags: int, mode: int) -> int:
        if device := self._devices.get(self._text(path)):
            return self._descriptors.add(device)
        if flags & _TEMPORARY:
            raise failure(errno.EOPNOTSUPP)
        real = self._resolve(folder, path)
        # A pipe, a socket or a device would lead out of the folder, to another process.
        if os.path.lexists(real) and not (os.path.isfile(real) or os.path.isdir(real)):
            raise failure(errno.EACCES)
        host_flags = sum(host for guest, host in _OPEN_FLAGS.items() if flags & guest)
        descriptor = os.open(real, host_flags | os.O_NOFOLLOW, mode & 0o777)
        return self._descriptors.add(HostFile(descriptor, real))

    def fstatat(self, folder: int, path: int, buffer: int) -> int:
        if not self._text(path):
            return self._descriptors.fstat(folder, buffer)
        self._memory.write(buffer, pack_status(os.lstat(self._resolve(folder, path))))
        return 0

    def faccessat(self, folder: int, path: int, mode: int) -> int:
        real = self._resolve(folder, path)
        os.lstat(real)
        if not os.access(real, mode & 7):
            raise failure(errno.EACCES)
        return 0

    def mkdirat(self, folder: int, path: int, mode: int) -> int:
        os.mkdir(self._resolve_entry(folder, path), mode & 0o777)
        return 0

    def unlinkat(self, folder: int, path: int, flags: int) -> int:
        remove = os.rmdir if flags & _REMOVE_FOLDER else os.unlink
        remove(self._resolve_entry(folder, path))
        return 0

    def renameat(self, old_folder: int, old: int, new_folder: int, new: int, flags: int) -> int:
        if flags:
            raise failure(errno.EINVAL)
        os.rename(self._resolve_entry(old_folder, old), self._resolve_entry(new_folder, new))
        return 0

    def chdir(self, path: int) -> int:
        real = self._resolve(_CURRENT_FOLDER, path)
        if not stat.S_ISDIR(os.lstat(real).st_mode):
            raise failure(errno.ENOTDIR)
        self._current_folder = real
        return 0

    def getcwd(self, buffer: int, size: int) -> int:
        path = os.fsencode(self._sandbox.resolve(self._current_folder, ".")) + b"\0"
        if len(path) > size:
            raise failure(errno.ERANGE)
        self._memory.write(buffer, path)
        return len(path)

    def getdents(self, descriptor: int, buffer: int, size: int) -> int:
        folder = self._descriptors.get_host_file(descriptor)
        if folder.unread_names is None:
            folder.unread_names = [*sorted(os.listdir(folder.descriptor), reverse=True), "..", "."]
        records = b""
        while folder.unread_names:
            name = folder.unread_names[-1]
            status = os.lstat(name, dir_fd=folder.descriptor)
            length = (len(os.fsencode(name)) + 27) & -8
            if len(records) + length > size:
                break
            header = (status.st_ino, 0, length, stat.S_IFMT(status.st_mode) >> 12)
            records += struct.pack(f"<QqHB{length - 19}s", *header, os.fsencode(name))
            folder.unread_names.pop()
        self._memory.write(buffer, records)
        return len(records)

    def _text(self, path: int) -> str:
        return os.fsdecode(self._memory.read_string(path))

    def _base(self, folder: int) -> str:
        if signed(folder, 32) == _CURRENT_FOLDER:
            return self._current_folder
        return self._descriptors.get_host_file(folder).path

    def _resolve(self, folder: int, path: int) -> str:
        return self._sandbox.resolve(self._base(folder), self._text(path))

    def _resolve_entry(self, folder: int, path: int) -> str:
        return self._sandbox.resolve_entry(self._base(folder), self._text(path))
