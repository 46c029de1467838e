"""Pipes, which join the threads and signal handlers of the one process."""

import errno
from typing import Final

from emu.linux.abi import require
from emu.linux.fs.streams import O_RDONLY, O_WRONLY, POLLERR, POLLHUP, READABLE, WRITABLE, Stream

PIPE_CAPACITY: Final = 1 << 16
_ATOMIC_SIZE: Final = 4096
"""PIPE_BUF: a write of up to this much is never split."""


class _End(Stream):
    def __init__(self, flags: int, contents: bytearray, ends: list["_End"]) -> None:
        super().__init__(flags)
        self._contents = contents
        self._ends = ends
        ends.append(self)

    @property
    def _is_alone(self) -> bool:
        return len(self._ends) < 2

    def unread(self) -> int:
        return len(self._contents)

    def close(self) -> None:
        self._ends.remove(self)


class _Reader(_End):
    def events(self) -> int:
        return READABLE * bool(self._contents) | POLLHUP * self._is_alone

    def has_input(self) -> bool:
        return bool(self.events())

    def read(self, size: int) -> bytes:
        data = bytes(self._contents[:size])
        del self._contents[:size]
        return data


class _Writer(_End):
    def events(self) -> int:
        has_room = len(self._contents) + _ATOMIC_SIZE <= PIPE_CAPACITY
        return WRITABLE * has_room | POLLERR * self._is_alone

    def room(self, size: int) -> int:
        free = max(PIPE_CAPACITY - len(self._contents), 0)
        if size <= free or self._is_alone:
            return size
        return 0 if size <= _ATOMIC_SIZE else free

    def write(self, data: bytes) -> None:
        require(not self._is_alone, errno.EPIPE)
        self._contents += data


def make_pipe(flags: int) -> tuple[Stream, Stream]:
    """The end to read from, and the end to write to."""
    contents, ends = bytearray(), list[_End]()
    return _Reader(O_RDONLY | flags, contents, ends), _Writer(O_WRONLY | flags, contents, ends)
