"""The counter CSRs: `rdcycle`, `rdinstret` and `rdtime`.

Unicorn traps on rdtime, but answers the other two with the host's clock. So a block that holds one
is translated a second time, with `unimp` in its place. The program never sees that substitute, for
none of its instructions runs meanwhile. An executable that has neither encoding in its code is not
watched or counted, and runs at full speed.
"""

import re
import time
from typing import Final

from emu.core.address_space import BadAddressError, Memory
from emu.core.engine import PC, X0
from emu.core.processor import SERVICE_START, Processor
from emu.loader import EXECUTE, Image

_CYCLE, _TIME, _INSTRET = 0xC00, 0xC01, 0xC02
_READ_MASK, _READ = 0x000F_A07F, 0x0000_2073
"""csrrs, csrrc, csrrsi or csrrci, with no bits to set or clear."""
_COUNT_READ: Final = re.compile(rb"\xc0(?<=[\x73\xf3][\x20-\x3f\x60-\x7f][\x00\x20]\xc0)")
"""A read of cycle or instret. Its last byte comes first, as a search for one byte is fast."""
_UNIMP: Final = (0xC000_1073).to_bytes(4, "little")


class Counters:
    def __init__(self, image: Image, memory: Memory, processor: Processor) -> None:
        self._memory = memory
        self._processor = processor
        self._replaced: tuple[memoryview, bytes] | None = None
        processor.on_illegal = self._emulate
        if _may_read_count(image):
            processor.start_counting()
            processor.watch_translation(self._substitute, range(SERVICE_START))

    def _substitute(self, start: int, size: int) -> None:
        if self._replaced is not None:  # This is the second translation.
            code, original = self._replaced
            code[:], self._replaced = original, None
            return
        last = start + size - 4  # Any access to a CSR ends its block.
        if self._read_at(last) and self._starts_instruction(last, start):
            code = self._memory.view(last, 4, EXECUTE)
            self._replaced = code, code.tobytes()
            code[:] = _UNIMP
            self._processor.engine.forget_block(start)
            self._processor.engine.write(PC, start)

    def _emulate(self) -> bool:
        processor = self._processor
        read = self._read_at(processor.pc)
        if read is None:
            return False
        counter, register = read
        value = time.monotonic_ns() if counter == _TIME else processor.instructions - 1
        if register:
            processor.engine.write(X0 + register, value)
        processor.pc += 4
        return True

    def _read_at(self, address: int) -> tuple[int, int] | None:
        """The counter that the instruction reads, and the register that it sets."""
        try:
            word = self._memory.fetch(address)
        except BadAddressError:
            return None
        if word & _READ_MASK == _READ and word >> 20 in (_CYCLE, _TIME, _INSTRET):
            return word >> 20, word >> 7 & 31
        return None

    def _starts_instruction(self, address: int, block: int) -> bool:
        while block < address:
            block += 4 if self._memory.fetch(block) & 3 == 3 else 2
        return block == address


def _may_read_count(image: Image) -> bool:
    return any(
        (start + found.end()) % 2 == 0
        for start, _, contents, permissions in image.segments
        if permissions & EXECUTE
        for found in _COUNT_READ.finditer(contents)
    )
