"""The table of file descriptors, the syscalls that use one, and the limit on output."""

import errno
import os
import struct
from typing import Final

from emu.linux.streams import HostFile, Stream, failure
from emu.loader import WRITE
from emu.memory import Memory
from emu.stops import Halt, format_size

MAX_DESCRIPTORS: Final = 256
_MAX_VECTORS: Final = 1024
_STATUS: Final = struct.Struct("<QQIIIIQ8xqi4xq" + "q8x" * 3 + "8x")
_TCGETS, _TIOCGWINSZ = 0x5401, 0x5413
_F_DUPFD, _F_GETFL, _F_DUPFD_CLOEXEC = 0, 3, 1030


def signed(value: int, bits: int = 64) -> int:
    """The low bits of a register, as C's int or long."""
    sign = 1 << bits - 1
    return (value & sign - 1) - (value & sign)


def pack_status(status: os.stat_result) -> bytes:
    """Linux's `struct stat`, with nothing about the host's users."""
    mode, inode, device, links, _, _, size, *times = status
    blocks = (size + 511) // 512
    return _STATUS.pack(device, inode, mode, links, 0, 0, 0, size, 4096, blocks, *times)


class Descriptors:
    def __init__(self, memory: Memory, standard: list[Stream], max_output: int) -> None:
        self.standard = standard
        self.last_write = (0, b"")
        """The address and the bytes of the latest write."""
        self._memory = memory
        self._streams = dict(enumerate(standard))
        self._max_output = max_output
        self._written = 0

    def get(self, descriptor: int) -> Stream:
        stream = self._streams.get(descriptor & 0xFFFFFFFF)
        if stream is None:
            raise failure(errno.EBADF)
        return stream

    def get_host_file(self, descriptor: int) -> HostFile:
        stream = self.get(descriptor)
        if not isinstance(stream, HostFile):
            raise failure(errno.EINVAL)
        return stream

    def add(self, stream: Stream, lowest: int = 0) -> int:
        for descriptor in range(lowest, MAX_DESCRIPTORS):
            if descriptor not in self._streams:
                self._streams[descriptor] = stream
                return descriptor
        self._drop(stream)
        raise failure(errno.EMFILE)

    def emit(self, stream: Stream, data: bytes) -> None:
        """Write `data`, or as much of it as the limit allows before it ends the run."""
        if self._max_output and len(data) > self._max_output - self._written:
            stream.write(data[: max(self._max_output - self._written, 0)])
        else:
            stream.write(data)
        self.charge(len(data))

    def charge(self, size: int) -> None:
        self._written += size
        if 0 < self._max_output < self._written:
            limit = format_size(self._max_output)
            raise Halt("output-limit", f"output limit exceeded: the program wrote over {limit}")

    def close_all(self) -> None:
        for descriptor in list(self._streams):
            self.close(descriptor)

    def close(self, descriptor: int) -> int:
        stream = self.get(descriptor)
        del self._streams[descriptor & 0xFFFFFFFF]
        self._drop(stream)
        return 0

    def read(self, descriptor: int, buffer: int, size: int) -> int:
        return self._scatter(self.get(descriptor), [(buffer, size)])

    def readv(self, descriptor: int, vectors: int, count: int) -> int:
        return self._scatter(self.get(descriptor), self._vectors(vectors, count))

    def write(self, descriptor: int, buffer: int, size: int) -> int:
        data = self._memory.read(buffer, size)
        self.last_write = (buffer, data)
        self.emit(self.get(descriptor), data)
        return size

    def writev(self, descriptor: int, vectors: int, count: int) -> int:
        return sum(self.write(descriptor, *vector) for vector in self._vectors(vectors, count))

    def pread(self, descriptor: int, buffer: int, size: int, offset: int) -> int:
        position = self._move(descriptor, offset)
        try:
            return self.read(descriptor, buffer, size)
        finally:
            self._move(descriptor, position)

    def pwrite(self, descriptor: int, buffer: int, size: int, offset: int) -> int:
        position = self._move(descriptor, offset)
        try:
            return self.write(descriptor, buffer, size)
        finally:
            self._move(descriptor, position)

    def lseek(self, descriptor: int, offset: int, whence: int) -> int:
        if whence > os.SEEK_END:
            raise failure(errno.EINVAL)
        return self.get(descriptor).seek(signed(offset), whence)

    def ftruncate(self, descriptor: int, size: int) -> int:
        file = self.get_host_file(descriptor)
        self.charge(max(signed(size) - file.status().st_size, 0))
        os.ftruncate(file.descriptor, signed(size))
        return 0

    def fstat(self, descriptor: int, buffer: int) -> int:
        self._memory.write(buffer, pack_status(self.get(descriptor).status()))
        return 0

    def dup(self, descriptor: int) -> int:
        return self.add(self.get(descriptor))

    def dup3(self, descriptor: int, target: int) -> int:
        stream = self.get(descriptor)
        if target == descriptor or target >= MAX_DESCRIPTORS:
            raise failure(errno.EINVAL)
        if target in self._streams:
            self.close(target)
        return self.add(stream, target)

    def fcntl(self, descriptor: int, command: int, argument: int) -> int:
        """Flags and locks are accepted and ignored: there is no exec and no other process."""
        stream = self.get(descriptor)
        if command in (_F_DUPFD, _F_DUPFD_CLOEXEC):
            return self.add(stream, argument)
        return os.O_RDWR if command == _F_GETFL else 0

    def ioctl(self, descriptor: int, request: int, buffer: int) -> int:
        """Only the two questions by which a libc recognises a terminal. The host hears neither."""
        answers = {_TCGETS: bytes(36), _TIOCGWINSZ: struct.pack("<HH4x", 24, 80)}
        if request not in answers or not self.get(descriptor).is_terminal():
            raise failure(errno.ENOTTY)
        self._memory.write(buffer, answers[request])
        return 0

    def ppoll(self, requests: int, count: int) -> int:
        """Every open descriptor is ready, since reading and writing do their own waiting."""
        entries = self._memory.view(requests, 8 * count, WRITE)
        for offset in range(0, len(entries), 8):
            descriptor, events = struct.unpack_from("<iH", entries, offset)
            invalid = 0x20
            answer = events if descriptor in self._streams else invalid
            struct.pack_into("<H", entries, offset + 6, answer)
        return count

    def _scatter(self, stream: Stream, vectors: list[tuple[int, int]]) -> int:
        buffers = [self._memory.view(address, size, WRITE) for address, size in vectors]
        data = stream.read(min(sum(map(len, buffers)), 1 << 30))
        position = 0
        for buffer in buffers:
            part = data[position : position + len(buffer)]
            buffer[: len(part)] = part
            position += len(part)
        return position

    def _vectors(self, address: int, count: int) -> list[tuple[int, int]]:
        if count > _MAX_VECTORS:
            raise failure(errno.EINVAL)
        return list(struct.iter_unpack("<QQ", self._memory.read(address, 16 * count)))

    def _move(self, descriptor: int, offset: int) -> int:
        """Seek to `offset`, and return the position before."""
        position = self.lseek(descriptor, 0, os.SEEK_CUR)
        self.lseek(descriptor, offset, os.SEEK_SET)
        return position

    def _drop(self, stream: Stream) -> None:
        if stream not in self._streams.values():
            stream.close()
