"""Open file descriptions: the objects that a file descriptor refers to.

Each method fails with `OSError`, as its syscall would. None waits: `has_input` and `room` say
when `read` and `write` can go ahead.
"""

import errno
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from emu import host
from emu.linux.abi import failure, require
from emu.linux.fs.stat import Status

POLL_SECONDS: Final = 0.05
"""How long anything blocks before it looks for a timeout or Ctrl-C."""

# Linux's numbers, which need not be the host's.
O_RDONLY, O_WRONLY, O_RDWR, O_ACCMODE = 0, 1, 2, 3
O_APPEND, O_NONBLOCK, O_CLOEXEC, O_PATH = 0o2000, 0o4000, 0o2000000, 0o10000000
READABLE: Final = 0x041
"""POLLIN and POLLRDNORM."""
WRITABLE: Final = 0x104
"""POLLOUT and POLLWRNORM."""
POLLERR, POLLHUP = 0x8, 0x10
_SEEK_DATA, _SEEK_HOLE = 3, 4


class Stream:
    """The base class, which behaves as an empty pipe."""

    is_output = False
    """Whether what is written leaves the emulator, and so counts against the limit."""
    is_host_input = False

    def __init__(self, flags: int) -> None:
        self.flags = flags
        """As F_GETFL gives them."""
        self.can_read = flags & (O_ACCMODE | O_PATH) in (O_RDONLY, O_RDWR)
        self.can_write = flags & (O_ACCMODE | O_PATH) in (O_WRONLY, O_RDWR)
        self._users = 0

    def hold(self) -> None:
        self._users += 1

    def release(self) -> None:
        self._users -= 1
        if not self._users:
            self.close()

    @contextmanager
    def at(self, offset: int) -> Iterator[None]:
        """Move to `offset`, and back afterwards."""
        position = self.seek(0, os.SEEK_CUR)
        self.seek(offset, os.SEEK_SET)
        try:
            yield
        finally:
            self.seek(position, os.SEEK_SET)

    def set_flags(self, flags: int) -> None:
        self.flags = flags

    def events(self) -> int:
        """As `poll` gives them."""
        return READABLE * self.can_read | WRITABLE * self.can_write

    def has_input(self) -> bool:
        """Whether `read` would return at once, if only with nothing or an error."""
        return True

    def room(self, size: int) -> int:
        """How much of a write of `size` bytes it can take now."""
        return size

    def gap(self) -> int:
        """The size of the hole that a write would leave, after a seek past the end."""
        return 0

    def unread(self) -> int:
        return 0

    def read(self, size: int) -> bytes:
        return b""

    def write(self, data: bytes) -> None:
        pass

    def seek(self, offset: int, whence: int) -> int:
        raise failure(errno.ESPIPE)

    def status(self) -> Status:
        return Status(stat.S_IFIFO | 0o600)

    def is_terminal(self) -> bool:
        return False

    def close(self) -> None:
        """Its last descriptor or mapping is gone."""


class Device(Stream):
    """A device such as /dev/null, which discards writes and reads from `source`."""

    def __init__(self, flags: int, number: int, source: Callable[[int], bytes]) -> None:
        super().__init__(flags)
        self.number = number
        self._source = source

    def events(self) -> int:
        return READABLE | WRITABLE

    def unread(self) -> int:
        raise failure(errno.ENOTTY)

    def read(self, size: int) -> bytes:
        return self._source(size)

    def seek(self, offset: int, whence: int) -> int:
        return 0

    def status(self) -> Status:
        return Status(stat.S_IFCHR | 0o666, special=self.number)


class CapturedOutput(Stream):
    is_output = True

    def __init__(self) -> None:
        super().__init__(O_WRONLY)
        self.contents = bytearray()

    def write(self, data: bytes) -> None:
        self.contents += data


class File(Stream):
    """A seekable stream. It never blocks, and reports no holes."""

    def events(self) -> int:
        return READABLE | WRITABLE

    def unread(self) -> int:
        return self.status().size - self.seek(0, os.SEEK_CUR)

    def seek(self, offset: int, whence: int) -> int:
        if whence in (_SEEK_DATA, _SEEK_HOLE):
            size = self.status().size
            require(0 <= offset < size, errno.ENXIO)
            offset, whence = offset if whence == _SEEK_DATA else size, os.SEEK_SET
        return self._seek(offset, whence)

    def _seek(self, offset: int, whence: int) -> int:
        raise NotImplementedError


class GivenInput(File):
    """Standard input that behaves like a file with these contents."""

    def __init__(self, contents: bytes) -> None:
        super().__init__(O_RDONLY)
        self.contents = contents
        self._position = 0

    def read(self, size: int) -> bytes:
        data = self.contents[self._position : self._position + size]
        self._position += len(data)
        return data

    def status(self) -> Status:
        size = len(self.contents)
        return Status(stat.S_IFREG | 0o600, size, (size + 511) // 512)

    def _seek(self, offset: int, whence: int) -> int:
        position = (0, self._position, len(self.contents))[whence] + offset
        require(0 <= position < 1 << 63)
        self._position = position
        return position


class HostFile(File):
    """A file that the sandbox allowed."""

    is_output = True

    def __init__(self, flags: int, descriptor: int, open_files: set["HostFile"]) -> None:
        """It is in `open_files` until it is closed."""
        super().__init__(flags)
        self._open_files = open_files
        open_files.add(self)
        self.descriptor = descriptor
        status = os.fstat(descriptor)
        self.identity = (status.st_dev, status.st_ino)

    def set_flags(self, flags: int) -> None:
        host.set_appending(self.descriptor, bool(flags & O_APPEND))
        self.flags = flags

    def gap(self) -> int:
        is_regular = stat.S_ISREG(self.status().mode)
        return max(-self.unread(), 0) if is_regular and not self.flags & O_APPEND else 0

    def read(self, size: int) -> bytes:
        return os.read(self.descriptor, size)

    def write(self, data: bytes) -> None:
        if data and self.flags & O_APPEND:
            self._seek(0, os.SEEK_END)
        while data:
            data = data[os.write(self.descriptor, data) :]

    def status(self) -> Status:
        return Status.of(os.fstat(self.descriptor))

    def close(self) -> None:
        self._open_files.remove(self)
        os.close(self.descriptor)

    def _seek(self, offset: int, whence: int) -> int:
        return os.lseek(self.descriptor, offset, whence)


class Folder(HostFile):
    """Its position is an entry's index. Entries are listed once, sorted, and again on rewind."""

    def __init__(self, flags: int, descriptor: int, open_files: set[HostFile], path: str) -> None:
        super().__init__(flags, descriptor, open_files)
        self.path = path
        self.position = 0
        self._names: list[str] = []

    def names(self) -> list[str]:
        if not self.position or not self._names:
            self._names = [".", "..", *sorted(host.list_folder(self.descriptor, self.path))]
        return self._names

    def status_of(self, name: str) -> Status:
        return Status.of(host.entry_status(self.descriptor, self.path, name))

    def read(self, size: int) -> bytes:
        raise failure(errno.EISDIR)

    def unread(self) -> int:
        raise failure(errno.ENOTTY)

    def _seek(self, offset: int, whence: int) -> int:
        position = offset + (self.position if whence == os.SEEK_CUR else 0)
        require(whence != os.SEEK_END and 0 <= position < 1 << 63)
        self.position = position
        return position
