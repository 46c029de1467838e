"""What a file descriptor can stand for. Each method fails with `OSError`, as its syscall would."""

import errno
import os
import stat
from typing import Final

POLL_SECONDS: Final = 0.05
"""How long anything blocks before it looks for a timeout or Ctrl-C."""


def failure(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class Stream:
    """An open file that allows nothing. Subclasses add what they can do."""

    def read(self, size: int) -> bytes:
        raise failure(errno.EBADF)

    def write(self, data: bytes) -> None:
        raise failure(errno.EBADF)

    def seek(self, offset: int, whence: int) -> int:
        raise failure(errno.ESPIPE)

    def status(self) -> os.stat_result:
        return plain_status(stat.S_IFIFO, 0)

    def is_terminal(self) -> bool:
        return False

    def close(self) -> None:
        """Give back what the stream holds of the host's."""


def plain_status(kind: int, size: int) -> os.stat_result:
    return os.stat_result((kind | 0o600, 0, 0, 1, 0, 0, size, 0, 0, 0))


class Null(Stream):
    def read(self, size: int) -> bytes:
        return b""

    def write(self, data: bytes) -> None:
        pass


class GivenInput(Stream):
    """Standard input that behaves like a file with these contents."""

    def __init__(self, contents: bytes) -> None:
        self.contents = contents
        self._position = 0

    def read(self, size: int) -> bytes:
        data = self.contents[self._position : self._position + size]
        self._position += len(data)
        return data

    def seek(self, offset: int, whence: int) -> int:
        origins = (0, self._position, len(self.contents))
        if whence >= len(origins) or origins[whence] + offset < 0:
            raise failure(errno.EINVAL)
        self._position = origins[whence] + offset
        return self._position

    def status(self) -> os.stat_result:
        return plain_status(stat.S_IFREG, len(self.contents))


class CapturedOutput(Stream):
    def __init__(self) -> None:
        self.contents = bytearray()

    def write(self, data: bytes) -> None:
        self.contents += data


class HostFile(Stream):
    """A file or folder that the sandbox allowed, under its real path."""

    def __init__(self, descriptor: int, path: str) -> None:
        self.descriptor = descriptor
        self.path = path
        self.unread_names: list[str] | None = None
        """Of a folder that is being listed."""

    def read(self, size: int) -> bytes:
        return os.read(self.descriptor, size)

    def write(self, data: bytes) -> None:
        while data:
            data = data[os.write(self.descriptor, data) :]

    def seek(self, offset: int, whence: int) -> int:
        self.unread_names = None
        return os.lseek(self.descriptor, offset, whence)

    def status(self) -> os.stat_result:
        return os.fstat(self.descriptor)

    def close(self) -> None:
        os.close(self.descriptor)
