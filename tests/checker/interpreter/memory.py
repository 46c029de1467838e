"""Memory as separate objects, so that each access is known to be inside a live one.

The high bits of an address number a chunk, which belongs to one object for the whole run. With 32
bits, objects lie on either side of 2**31 in turn, and the first array of a global lies across it.
"""

from rvcc.ir.nodes import Slot

from .endings import UnsupportedError, ViolationError
from .integers import signed

_CHUNK_BITS = {32: 15, 64: 36}
_ARRAY = 256  # Bytes, or more.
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
    def __init__(self, xlen):
        self.xlen = xlen
        self.shift = _CHUNK_BITS[xlen]
        self.objects = {}  # By chunk.
        self.count = 0
        # The chunks from `below` up to `above` are taken, or kept for the array in the middle.
        self.middle = 1 << 31 - self.shift if xlen == 32 else 0
        self.below, self.above = self.middle - 1, self.middle + 1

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
        if self._may_span_middle(contents, symbol):
            chunks = range(self.middle - 1, self.middle + 1)
            address = (1 << 31) - (48 + contents[0] % 96) // align * align
        else:
            chunks = self._take_chunks((len(contents) + align >> self.shift) + 2)
            # With a margin, a pointer may stray either way and still name its object.
            address = 2 * chunks[0] + 1 << self.shift - 1
            address += align if len(contents) > 4 else max(align, 4)  # No better than it asks.
        found = Object(signed(address, self.xlen), contents, origin, symbol)
        self.objects.update(dict.fromkeys(chunks, found))
        return found

    def _may_span_middle(self, contents, symbol):
        is_free = self.middle and self.middle not in self.objects
        return is_free and symbol is not None and _ARRAY <= len(contents) < 1 << self.shift - 1

    def _take_chunks(self, count):
        self.count += 1
        if self.middle and self.count % 2:
            first = self.below = self.below - count
        else:
            first, self.above = self.above, self.above + count
        if first < 1 or first + count >= 1 << self.xlen - self.shift:
            raise UnsupportedError("its objects fill the address space")
        return range(first, first + count)

    def around(self, address):
        """The object that an address points into or near, or None."""
        return self.objects.get(address % (1 << self.xlen) >> self.shift)

    def distance(self, found, address):
        return signed(address - found.address, self.xlen)

    def find(self, address, size):
        """The object that holds these bytes, and their offset in it."""
        found = self.around(address)
        if found is None:
            raise ViolationError(f"address {address:#x} is in no object")
        offset = self.distance(found, address)
        if not 0 <= offset <= len(found.contents) - size:
            raise ViolationError(f"{size} bytes at offset {offset} are outside {found}")
        if not found.is_live:
            raise ViolationError(f"the access is to a part of {found} that has been freed")
        return found, offset
