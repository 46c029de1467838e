"""Waiting for any of several descriptors: ppoll and pselect6."""

import errno
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from emu.core.address_space import BadAddressError, Memory
from emu.core.paging import round_up
from emu.linux.abi import Call, Wait, read_deadline, require, time_until, write_time
from emu.linux.fs.descriptors import MAX_DESCRIPTORS, Descriptors
from emu.linux.fs.streams import O_PATH, POLLERR, POLLHUP, READABLE, WRITABLE
from emu.linux.tasks.signal_calls import SignalCalls

_POLLPRI, _POLLNVAL = 0x2, 0x20
_SELECTED: Final = (READABLE | POLLHUP | POLLERR, WRITABLE | POLLERR, _POLLPRI)
"""The events that keep a descriptor in each of select's three sets."""


class Polling:
    def __init__(self, memory: Memory, files: Descriptors, signals: SignalCalls) -> None:
        self._memory = memory
        self._files = files
        self._signals = signals

    def ppoll(self, requests: int, count: int, timeout: int, mask: int, mask_size: int) -> Call:
        deadline = read_deadline(self._memory, timeout)
        require(count <= self._files.limit)
        asked = list(struct.iter_unpack("<iH2x", self._memory.read(requests, 8 * count)))

        def answers() -> list[int]:
            always = POLLERR | POLLHUP | _POLLNVAL
            return [self._events(descriptor) & (events | always) for descriptor, events in asked]

        try:
            wait = self._wait([descriptor for descriptor, _ in asked], answers, deadline)
            yield from self._signals.wait_with_mask(wait, mask, mask_size)
        finally:
            self._report_time_left(timeout, deadline)
        found = answers()
        for index, events in enumerate(found):
            self._memory.pack("<H", requests + 8 * index + 6, events)
        return sum(map(bool, found))

    def pselect6(
        self, count: int, reads: int, writes: int, exceptions: int, timeout: int, mask: int
    ) -> Call:
        memory, sets = self._memory, (reads, writes, exceptions)
        mask, mask_size = memory.unpack("LL", mask) if mask else (0, 0)
        deadline = read_deadline(memory, timeout)
        require(count >= 0)
        count = min(count, MAX_DESCRIPTORS)
        size = round_up(count, memory.width.xlen) // 8
        bits = [int.from_bytes(memory.read(at, size), "little") if at else 0 for at in sets]
        asked = [[number for number in range(count) if each >> number & 1] for each in bits]
        descriptors = [descriptor for members in asked for descriptor in members]
        require(all(each in self._files.streams for each in descriptors), errno.EBADF)

        def answers() -> list[int]:
            return [
                sum(1 << each for each in members if self._events(each) & events)
                for members, events in zip(asked, _SELECTED, strict=True)
            ]

        try:
            wait = self._wait(descriptors, answers, deadline)
            yield from self._signals.wait_with_mask(wait, mask, mask_size)
        finally:
            self._report_time_left(timeout, deadline)
        found = answers()
        for address, members in zip(sets, found, strict=True):
            if address:
                memory.write(address, members.to_bytes(size, "little"))
        return sum(members.bit_count() for members in found)

    def _events(self, descriptor: int) -> int:
        if descriptor < 0:
            return 0
        stream = self._files.streams.get(descriptor)
        return _POLLNVAL if stream is None or stream.flags & O_PATH else stream.events()

    def _wait(
        self, descriptors: list[int], answers: Callable[[], list[int]], deadline: float
    ) -> Wait:
        streams = filter(None, map(self._files.streams.get, descriptors))
        on_host_input = any(stream.is_host_input for stream in streams)
        return Wait(lambda: any(answers()), deadline, on_host_input=on_host_input)

    def _report_time_left(self, timeout: int, deadline: float) -> None:
        if timeout:
            with suppress(BadAddressError):  # It may be a constant.
                write_time(self._memory, timeout, time_until(deadline))
