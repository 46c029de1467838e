"""Memory as separate objects, so that each access is known to be inside a live one.

The high bits of an address number its object, and no number is used twice in one run.
"""

from rvcc.ir.nodes import Slot

from .endings import ViolationError
from .integers import XLEN

_OFFSET_BITS = XLEN // 2 + 4
_HEAP_ALIGNMENT = 16
_JUNK = b"\xa5"  # What memory holds until it is written: not zero, which a lost store might need.


class Object:
    """`origin` is the symbol, slot or ALLOCATE that gives its address, if there is one."""

    __slots__ = ("address", "contents", "is_live", "origin", "symbol")

    def __init__(self, address, contents, origin, symbol):
        self.address = address
        self.contents = contents
        self.origin = origin
        self.symbol = symbol
        self.is_live = True

    def is_constant(self):
        """Asked each time, since a pass may find that a global is never written."""
        return self.symbol is not None and self.symbol.data.constant

    def __str__(self):
        return repr(self.symbol) if self.symbol else "a slot" if self.origin else "the heap"


class Memory:
    def __init__(self):
        self.objects = {}

    def allocate(self, size, origin=None):
        align = origin.align if isinstance(origin, Slot) else _HEAP_ALIGNMENT
        return self._add(bytearray(_JUNK * size), align, origin, None)

    def define(self, symbol):
        """The object of a global, without its pointers. Other symbols get an empty one."""
        contents = bytearray(symbol.data.size if symbol.data else 0)
        for offset, run in symbol.data.runs if symbol.data else ():
            contents[offset : offset + len(run)] = run
        return self._add(
            contents, symbol.data.align if symbol.data else _HEAP_ALIGNMENT, symbol, symbol
        )

    def _add(self, contents, align, origin, symbol):
        contents += bytes(-len(contents) % 4)  # A narrow atomic works on the word around it.
        number = len(self.objects) + 1
        # From the middle of its range, a pointer may stray either way and still name its object.
        address = 2 * number + 1 << _OFFSET_BITS - 1
        address += align if len(contents) > 4 else max(align, 4)  # No better aligned than it asks.
        self.objects[number] = Object(address, contents, origin, symbol)
        return self.objects[number]

    def around(self, address):
        """The object that an address points into or near, or None."""
        return self.objects.get(address >> _OFFSET_BITS)

    def find(self, address, size):
        """The object that holds these bytes, and their offset in it."""
        found = self.objects.get(address >> _OFFSET_BITS)
        if found is None:
            raise ViolationError(f"address {address:#x} is in no object")
        offset = address - found.address
        if not 0 <= offset <= len(found.contents) - size:
            raise ViolationError(f"{size} bytes at offset {offset} are outside {found}")
        if not found.is_live:
            raise ViolationError(f"the access is to a part of {found} that has been freed")
        return found, offset
