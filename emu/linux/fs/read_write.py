"""The syscalls that read, write, seek in and resize an open file."""

import errno
import os
import stat
from collections.abc import Callable
from typing import Final

from emu.core.address_space import Memory
from emu.linux.abi import Call, Wait, failure, require
from emu.linux.fs.descriptors import Descriptors
from emu.linux.fs.streams import O_NONBLOCK, HostFile, Stream
from emu.linux.shared_pages import SharedPages
from emu.linux.tasks.signals import Signals
from emu.stops import SIGPIPE

_MAX_VECTORS: Final = 1024
_MAX_READ: Final = 1 << 30
_LAST_WHENCE: Final = 4

_Buffers = list[tuple[int, int]]
"""The address and the size of each."""


class Transfers:
    def __init__(
        self, memory: Memory, files: Descriptors, shared: SharedPages, signals: Signals
    ) -> None:
        self._memory = memory
        self._files = files
        self._shared = shared
        self._signals = signals

    def read(self, descriptor: int, buffer: int, size: int) -> Call:
        return self._read(self._files.get(descriptor), [(buffer, size)])

    def readv(self, descriptor: int, vectors: int, count: int) -> Call:
        return self._read(self._files.get(descriptor), self._vectors(vectors, count))

    def write(self, descriptor: int, buffer: int, size: int) -> Call:
        return self._write(self._files.get(descriptor), [(buffer, size)])

    def writev(self, descriptor: int, vectors: int, count: int) -> Call:
        return self._write(self._files.get(descriptor), self._vectors(vectors, count))

    def positioned(self, transfer: Callable[[int, int, int], Call]) -> Callable[..., Call]:
        """pread from read, and so on."""

        def call(descriptor: int, address: int, size: int, offset: int) -> Call:
            require(offset >= 0)
            with self._files.get(descriptor).at(offset):
                return (yield from transfer(descriptor, address, size))

        return call

    def lseek(self, descriptor: int, offset: int, whence: int) -> int:
        stream = self._files.get(descriptor)
        require(whence <= _LAST_WHENCE)
        return stream.seek(offset, whence)

    def llseek(self, descriptor: int, high: int, low: int, result: int, whence: int) -> int:
        self._memory.pack("q", result, self.lseek(descriptor, high << 32 | low, whence))
        return 0

    def ftruncate(self, descriptor: int, size: int) -> int:
        require(size >= 0)
        return self.resize(self._files.get(descriptor), size)

    def resize(self, file: Stream, size: int) -> int:
        if not (isinstance(file, HostFile) and file.can_write):
            raise failure(errno.EINVAL)
        self._files.charge(max(size - file.status().size, 0))
        self._shared.synchronise(file)
        os.ftruncate(file.descriptor, size)
        self._shared.synchronise(file)
        return 0

    def fsync(self, descriptor: int) -> int:
        """The host has the data already, and is not asked to sync its disk."""
        stream = self._files.get(descriptor)
        require(stat.S_IFMT(stream.status().mode) in (stat.S_IFREG, stat.S_IFDIR))
        self._shared.synchronise(stream)
        return 0

    def _vectors(self, address: int, count: int) -> _Buffers:
        require(count <= _MAX_VECTORS)
        vector = self._memory.width.layout("Ll")
        buffers = list(vector.iter_unpack(self._memory.read(address, vector.size * count)))
        require(all(size >= 0 for _, size in buffers))
        return buffers

    def _read(self, stream: Stream, buffers: _Buffers) -> Call:
        require(stream.can_read, errno.EBADF)
        while not stream.has_input():
            if not any(size for _, size in buffers):
                return 0
            require(not stream.flags & O_NONBLOCK, errno.EAGAIN)
            yield Wait(stream.has_input, restarts=True, on_host_input=stream.is_host_input)
        views, room = self._writable(buffers)
        self._shared.synchronise(stream)
        data, done = stream.read(min(room, _MAX_READ)), 0
        for view in views:
            part = data[done : done + len(view)]
            view[: len(part)] = part
            done += len(part)
        return done

    def _writable(self, buffers: _Buffers) -> tuple[list[memoryview], int]:
        """The writable prefix of the buffers, and its size. Fails only if that is empty."""
        views, room = [], 0
        for address, size in buffers:
            views.append(view := self._memory.writable_part(address, size))
            room += len(view)
            if len(view) < size:
                require(room, errno.EFAULT)
                break
        return views, room

    def _write(self, stream: Stream, buffers: _Buffers) -> Call:
        require(stream.can_write, errno.EBADF)
        self._shared.synchronise(stream)
        done = 0
        try:
            for address, size in buffers:
                while size:
                    part = stream.room(size) or (yield from self._wait_for_room(stream, size))
                    data = self._memory.read(address, part)
                    self._files.last_write = (address, data)
                    self._files.emit(stream, data)
                    address, size, done = address + part, size - part, done + part
        except BrokenPipeError:
            raise
        except OSError as error:
            if error.errno == errno.EPIPE:
                self._signals.send_to_self(SIGPIPE)
            if not done:  # Otherwise the count is the answer, and the next write meets the error.
                raise
        self._shared.synchronise(stream)
        return done

    def _wait_for_room(self, stream: Stream, size: int) -> Call:
        require(not stream.flags & O_NONBLOCK, errno.EAGAIN)
        yield Wait(lambda: stream.room(size) > 0, restarts=True)
        return stream.room(size)
