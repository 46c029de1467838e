"""The table of file descriptors, the syscalls that manage one, and the limit on output."""

import errno
import os
import stat
from typing import Final

from emu.core.address_space import Memory
from emu.linux.abi import failure, require
from emu.linux.fs.pipes import PIPE_CAPACITY, make_pipe
from emu.linux.fs.streams import O_APPEND, O_CLOEXEC, O_NONBLOCK, O_PATH, Stream
from emu.loader import WRITE
from emu.stops import Halt, format_size

MAX_DESCRIPTORS: Final = 1024
_TCGETS, _TIOCGWINSZ, _FIONREAD, _FIONBIO = 0x5401, 0x5413, 0x541B, 0x5421
_FIONCLEX, _FIOCLEX = 0x5450, 0x5451
_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_SETFL, _F_GETLK, _F_SETLK, _F_SETLKW = range(8)
_F_GETLK64, _F_SETLK64, _F_SETLKW64 = 12, 13, 14
_F_DUPFD_CLOEXEC, _F_GETPIPE_SZ = 1030, 1032
_F_RDLCK, _F_WRLCK, _F_UNLCK = range(3)


class Descriptors:
    def __init__(self, memory: Memory, standard: list[Stream], max_output: int) -> None:
        self.limit = MAX_DESCRIPTORS
        """New descriptors are below this: RLIMIT_NOFILE."""
        self.last_write = (0, b"")
        """The address and the bytes of the latest write."""
        self.streams: dict[int, Stream] = {}
        self._close_on_exec: dict[int, bool] = {}
        """There is no exec, so the flag is only kept to be read back."""
        self._memory = memory
        self._max_output = max_output
        self._written = 0
        for stream in standard:
            self.add(stream)

    def get(self, descriptor: int, path_will_do: bool = False) -> Stream:
        stream = self.streams.get(descriptor)
        if stream is None or (stream.flags & O_PATH and not path_will_do):
            raise failure(errno.EBADF)
        return stream

    def next_free(self, lowest: int = 0) -> int:
        for descriptor in range(lowest, self.limit):
            if descriptor not in self.streams:
                return descriptor
        raise failure(errno.EMFILE)

    def add(self, stream: Stream, flags: int = 0, lowest: int = 0) -> int:
        descriptor = self.next_free(lowest)
        stream.hold()
        self.streams[descriptor] = stream
        self._close_on_exec[descriptor] = bool(flags & O_CLOEXEC)
        return descriptor

    def emit(self, stream: Stream, data: bytes) -> None:
        """Write `data`, or as much of it as the limit allows before it ends the run."""
        require(stream.can_write, errno.EBADF)
        if not stream.is_output:
            stream.write(data)
            return
        if self._max_output and data:
            self.charge(stream.gap())
        stream.write(data[: max(self._max_output - self._written, 0)] if self._max_output else data)
        self.charge(len(data))

    def charge(self, size: int) -> None:
        self._written += size
        if 0 < self._max_output < self._written:
            limit = format_size(self._max_output)
            raise Halt("output-limit", f"output limit exceeded: the program wrote over {limit}")

    def close_all(self) -> None:
        for descriptor in list(self.streams):
            self.close(descriptor)

    def close(self, descriptor: int) -> int:
        require(descriptor in self.streams, errno.EBADF)
        self.streams.pop(descriptor).release()
        return 0

    def dup(self, descriptor: int) -> int:
        return self.add(self.get(descriptor, path_will_do=True))

    def dup3(self, descriptor: int, target: int, flags: int) -> int:
        require(not flags & ~O_CLOEXEC and target != descriptor)
        require(0 <= target < self.limit, errno.EBADF)
        stream = self.get(descriptor, path_will_do=True)
        if target in self.streams:
            self.close(target)
        return self.add(stream, flags, target)

    def pipe2(self, result: int, flags: int) -> int:
        require(not flags & ~(O_CLOEXEC | O_NONBLOCK))
        self.next_free(self.next_free() + 1)
        self._memory.view(result, 8, WRITE)
        ends = [self.add(end, flags) for end in make_pipe(flags & O_NONBLOCK)]
        self._memory.pack("<ii", result, *ends)
        return 0

    def fstat(self, descriptor: int, buffer: int) -> int:
        self._memory.write(buffer, self.get(descriptor, path_will_do=True).status().as_stat())
        return 0

    def fcntl(self, descriptor: int, command: int, argument: int) -> int:
        stream = self.get(descriptor, command <= _F_GETFL or command == _F_DUPFD_CLOEXEC)
        if command in (_F_DUPFD, _F_DUPFD_CLOEXEC):
            lowest = argument & 0xFFFFFFFF
            require(lowest < self.limit)
            return self.add(stream, 0 if command == _F_DUPFD else O_CLOEXEC, lowest)
        if command == _F_GETFD:
            return int(self._close_on_exec[descriptor])
        if command == _F_GETFL:
            return stream.flags
        if command == _F_GETPIPE_SZ:
            require(stat.S_ISFIFO(stream.status().mode), errno.EBADF)
            return PIPE_CAPACITY
        if command == _F_SETFD:
            self._close_on_exec[descriptor] = bool(argument & 1)
        elif command == _F_SETFL:
            settable = O_APPEND | O_NONBLOCK
            stream.set_flags(stream.flags & ~settable | argument & settable)
        else:
            require(command in (_F_GETLK, _F_SETLK, _F_SETLKW))
            self._lock(stream, "hhlli", argument, only_asks=command == _F_GETLK)
        return 0

    def fcntl64(self, descriptor: int, command: int, argument: int) -> int:
        """RV32's, which also has locks with 64-bit offsets."""
        if command not in (_F_GETLK64, _F_SETLK64, _F_SETLKW64):
            return self.fcntl(descriptor, command, argument)
        self._lock(self.get(descriptor), "hhqqi", argument, only_asks=command == _F_GETLK64)
        return 0

    def ioctl(self, descriptor: int, request: int, buffer: int) -> int:
        """A terminal supports only the requests that a libc's isatty makes."""
        stream, memory = self.get(descriptor), self._memory
        if request in (_FIOCLEX, _FIONCLEX):
            self._close_on_exec[descriptor] = request == _FIOCLEX
        elif request == _FIONBIO:
            (wanted,) = memory.unpack("<i", buffer)
            stream.set_flags(stream.flags & ~O_NONBLOCK | O_NONBLOCK * bool(wanted))
        elif request == _FIONREAD:
            memory.pack("<I", buffer, stream.unread() & 0xFFFFFFFF)
        elif request == _TCGETS and stream.is_terminal():
            memory.write(buffer, bytes(36))
        elif request == _TIOCGWINSZ and stream.is_terminal():
            memory.pack("<HH4x", buffer, 24, 80)
        else:
            raise failure(errno.ENOTTY)
        return 0

    def _lock(self, stream: Stream, layout: str, request: int, only_asks: bool) -> None:
        """There is no other process, so a valid request always succeeds."""
        kind, whence, start, length, _ = self._memory.unpack(layout, request)
        allowed = {_F_RDLCK: stream.can_read, _F_WRLCK: stream.can_write, _F_UNLCK: True}
        require(kind in allowed and os.SEEK_SET <= whence <= os.SEEK_END)
        require(whence != os.SEEK_SET or min(start, start + length) >= 0)
        if only_asks:
            require(kind != _F_UNLCK)
            self._memory.pack("<h", request, _F_UNLCK)
        else:
            require(allowed[kind], errno.EBADF)
