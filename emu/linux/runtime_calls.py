"""The syscalls of rvcc's own runtime, which docs/runtime.md defines."""

import math
import struct
from typing import Final

from emu.core.address_space import Memory
from emu.linux.fs.descriptors import Descriptors
from emu.loader import WRITE
from emu.stops import Reported

_MAX_REPORT: Final = 2000


class Runtime:
    def __init__(self, memory: Memory, descriptors: Descriptors) -> None:
        self._memory = memory
        self._descriptors = descriptors
        self._pointers: int | None = None
        """The address of two pointers, to the start and the end of the unflushed output."""

    def unwritten(self) -> tuple[int, int]:
        memory, word = self._memory, self._memory.width.word
        if self._pointers is None or not memory.allows(self._pointers, 2 * word, WRITE):
            return 0, 0
        return memory.read_word(self._pointers), memory.read_word(self._pointers + word)

    def putint(self, value: int) -> int:
        return self._print(b"%d\n" % value)

    def putfloat(self, bits: int) -> int:
        (value,) = struct.unpack("<d", struct.pack("<q", bits))
        return self._print(b"-nan\n" if math.isnan(value) and bits < 0 else b"%f\n" % value)

    def putaddr(self, address: int) -> int:
        return self._print(b"%#x\n" % address if address else b"0\n")

    def share_output(self, address: int) -> int:
        self._pointers = address
        return 0

    def report(self, text: int, length: int, signal: int) -> int:
        headline = self._memory.read(text, min(length, _MAX_REPORT)).decode(errors="replace")
        raise Reported(signal & 0x7F, headline)

    def _print(self, text: bytes) -> int:
        start, end = self.unwritten()
        if self._pointers is not None and end > start:
            self._memory.pack("LL", self._pointers, start, start)
            text = self._memory.read(start, end - start) + text
        self._descriptors.emit(self._descriptors.get(1), text)
        return 0
