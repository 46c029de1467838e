"""The stack that Linux hands to a new process: arguments, an empty environment and auxv."""

from collections.abc import Sequence
from typing import Final

from emu.core.address_space import BadAddressError, Memory
from emu.core.paging import PAGE
from emu.host import name_to_bytes
from emu.linux.abi import USER_ID
from emu.linux.clocks import TICKS_PER_SECOND
from emu.loader import Image
from emu.results import EmulatorError

_SEED: Final = bytes(range(0x51, 0x61))
"""What a libc makes its stack canary from. It is fixed so that runs repeat."""
_EXTENSIONS: Final = sum(1 << ord(letter) - ord("a") for letter in "imafdc")


def build_stack(memory: Memory, image: Image, arguments: Sequence[str]) -> int:
    """Write the first stack, and return its pointer."""
    strings = _SEED
    offsets = []
    for argument in arguments:
        offsets.append(len(strings))
        strings += name_to_bytes(argument) + b"\0"
    base = (memory.stack_top - len(strings)) & -16
    auxiliary = (
        *(3, image.header_address),  # AT_PHDR
        *(4, image.header_size),  # AT_PHENT
        *(5, image.header_count),  # AT_PHNUM
        *(6, PAGE),  # AT_PAGESZ
        *(9, image.entry),  # AT_ENTRY
        *(11, USER_ID, 12, USER_ID, 13, USER_ID, 14, USER_ID),  # AT_UID to AT_EGID
        *(16, _EXTENSIONS),  # AT_HWCAP
        *(17, TICKS_PER_SECOND),  # AT_CLKTCK
        *(23, 0),  # AT_SECURE
        *(25, base),  # AT_RANDOM
        *(31, base + offsets[0]),  # AT_EXECFN
        *(0, 0),  # AT_NULL
    )
    words = (len(offsets), *(base + offset for offset in offsets), 0, 0, *auxiliary)
    pointer = (base - image.width.word * len(words)) & -16
    try:
        memory.pack(f"<{len(words)}L", pointer, *words)
        memory.write(base, strings)
    except BadAddressError:
        raise EmulatorError("the arguments do not fit in the stack") from None
    return pointer
