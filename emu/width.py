"""RV32 and RV64: the size of a register, the layout of C's types, and the address space.

The rest of the emulator is written once, in terms of the `Width` that the executable's class names.
"""

import re
import struct
from functools import cache
from typing import Final


class Width:
    """From the bottom up lie the program and its heap, its mappings, its stack, and then the
    regions that the emulator keeps for itself.
    """

    def __init__(
        self,
        xlen: int,
        *,
        image_limit: int,
        max_memory: int,
        max_stack: int,
        mappings_start: int | None,
        stack_top: int,
        service_start: int,
        shadow_stack: int,
        user_end: int,
    ) -> None:
        self.xlen = xlen
        self.word = xlen // 8
        self.mask = (1 << xlen) - 1
        self.image_limit = image_limit
        """Segments lie below this."""
        self.max_memory = max_memory
        """A request this large fails, as on Linux, rather than ending the run at the limit."""
        self.max_stack = max_stack
        self.mappings_start = mappings_start
        """None where addresses are too few to set any aside, so that mappings share the heap's."""
        self.stack_top = stack_top
        self.service_start = service_start
        """Where the emulator's own guest code lies."""
        self.shadow_stack = shadow_stack
        self.user_end = user_end
        """Nothing is mapped from here on."""

    def layout(self, fields: str) -> struct.Struct:
        """A C structure in the notation of `struct`, padded as the guest's compiler would pad it.

        `l` and `L` are a long, which is also the size of a pointer. After `<`, nothing is padded.
        """
        return _layout(fields, self.word)


@cache
def _layout(fields: str, word: int) -> struct.Struct:
    fields = fields.replace("l", "q").replace("L", "Q") if word == 8 else fields
    if fields.startswith("<"):
        return struct.Struct(fields)
    padded = "<"
    for count, letter in re.findall(r"(\d*)(\D)", fields):
        padding = -struct.calcsize(padded) % struct.calcsize("<" + letter)
        padded += f"{padding}x{count}{letter}"
    return struct.Struct(padded)


RV64: Final = Width(
    64,
    image_limit=1 << 36,
    max_memory=1 << 36,
    max_stack=16 << 30,
    mappings_start=0x24_0000_0000,
    stack_top=0x3F_0000_0000,
    service_start=0x3F_8000_0000,
    shadow_stack=0x3F_C000_0000,
    user_end=1 << 38,
)
# The gaps above the stack and below null make an index that strays there fault.
RV32: Final = Width(
    32,
    image_limit=0xA000_0000,
    max_memory=2 << 30,
    max_stack=2 << 30,
    mappings_start=None,
    stack_top=0xD000_0000,
    service_start=0xE000_0000,
    shadow_stack=0xE500_0000,
    user_end=0xF000_0000,
)
