"""Find the marks that `rvcc --sanitize` puts beside assembly.

They are found by their magic among the constants, so they outlast any linker, and stripping.
"""

import re
import struct
from typing import Final, NamedTuple

from emu.loader import WRITE, Image

_MARK: Final = re.compile(rb"\x7frvcc checks it\x01(.{24})", re.DOTALL)


class Mark(NamedTuple):
    start: int
    end: int
    main: int
    """Zero, unless main is in this code."""


def find_marks(image: Image) -> list[Mark]:
    return sorted(
        Mark(*struct.unpack("<3Q", found[1]))
        for segment in image.segments
        if not segment.permissions & WRITE
        for found in _MARK.finditer(segment.contents)
    )
