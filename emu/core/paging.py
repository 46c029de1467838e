"""Guest memory behind Sv32 or Sv39 page tables.

Unicorn stores up to ten times faster under page tables than on its plain mappings, and its own
calls to map and protect are slow. So each region is reserved once, costing nothing until touched,
and everything after that is a matter of writing table entries. A virtual address equals its
physical one, and the tables lie at physical addresses that they do not map.
"""

from array import array
from typing import Final, Literal

from emu.core.engine import Engine
from emu.host import Reservation
from emu.loader import EXECUTE, READ, WRITE
from emu.results import EmulatorError

PAGE: Final = 4096

_SCHEMES: Final = {32: (1 << 31, 0xF800_0000, 0), 64: (8 << 60, 1 << 39, 256)}
"""By XLEN: the mode in satp, the address of the root table, and the number of middle tables."""
_VALID: Final = 0x01
_USER_ACCESSED_DIRTY: Final = 0xD0


def round_up(size: int, unit: int = PAGE) -> int:
    return (size + unit - 1) & -unit


def _pointer(address: int) -> int:
    """An entry that points to the table at `address`."""
    return address >> 2 | _VALID


def _permission_bits(permissions: int) -> int:
    """A leaf's flags. The ISA has no write-only page, and an inaccessible one is just invalid."""
    bits = 2 * bool(permissions & (READ | WRITE)) | 4 * bool(permissions & WRITE)
    bits |= 8 * bool(permissions & EXECUTE)
    return bits | _VALID if bits else 0


_BITS: Final = [_permission_bits(permissions) for permissions in range(8)]


class Directory:
    """The tables above the leaves: the root and, in Sv39, every middle table in one array."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._reserved: list[tuple[Reservation, memoryview]] = []
        self.width = engine.width
        mode, root, middles = _SCHEMES[self.width.xlen]
        self.satp = mode | root // PAGE
        self.entry_type: Literal["Q", "I"] = "Q" if self.width.word == 8 else "I"
        self.entries_per_table = PAGE // self.width.word
        self.span = self.entries_per_table * PAGE
        """The bytes that one leaf page table maps. Regions are aligned to it."""
        self._first_link = self.entries_per_table if middles else 0
        _, self._entries = self.reserve(root, 0, (1 + middles) * PAGE)
        for number in range(middles):
            self._entries[number] = _pointer(root + (1 + number) * PAGE)

    def reserve(self, address: int, size: int, table_size: int) -> tuple[Reservation, memoryview]:
        """Physical memory of `size` bytes, and the table entries that lie after them."""
        length = round_up(size + table_size, 1 << 16)
        try:
            storage = Reservation(length)
        except OSError as error:
            raise EmulatorError(f"cannot reserve the program's memory: {error.strerror}") from None
        storage.commit(size, length)
        self.engine.attach(address, storage)
        self._reserved.append((storage, storage.view[size:].cast(self.entry_type)))
        return self._reserved[-1]

    def link(self, address: int, table: int) -> None:
        """Install `table` as the leaf page table of the span that holds `address`."""
        self._entries[self._first_link + address // self.span] = _pointer(table)

    def close(self) -> None:
        """Free the memory now: the garbage collector cannot see how large it is."""
        for storage, entries in self._reserved:
            entries.release()
            storage.close()


class Region:
    """The addresses from `start` up to `end`, stored with their leaf entries after them."""

    def __init__(self, directory: Directory, start: int, size: int) -> None:
        self.start, self.end = start, start + size
        table_size = size // directory.entries_per_table
        self._reservation, self._leaves = directory.reserve(start, size, table_size)
        self.storage = self._reservation.view
        """Only what is mapped, stored or committed may be touched."""
        self._directory = directory

    def commit(self, start: int, end: int) -> None:
        self._reservation.commit(start - self.start, end - self.start)

    def count_mapped(self, start: int, end: int) -> int:
        """How many bytes are mapped between two page boundaries."""
        leaves = self._leaves_of(start, end).tolist()
        return (len(leaves) - leaves.count(0)) * PAGE

    def allows(self, address: int, size: int, permissions: int) -> bool:
        return self.reach(address, size, permissions) == size

    def reach(self, address: int, size: int, permissions: int) -> int:
        """How many of the bytes come before the first that lacks these permissions."""
        needed, end = _BITS[permissions], address & -PAGE
        for leaf in self._leaves_of(address, address + size + PAGE - 1):
            if leaf & needed != needed:
                break
            end += PAGE
        return max(min(end, self.end, address + size) - address, 0)

    def map(self, start: int, end: int, permissions: int) -> None:
        self.commit(start, end)
        flags = _BITS[permissions] | _USER_ACCESSED_DIRTY
        entries = array(self._directory.entry_type, range(start >> 2 | flags, end >> 2, PAGE >> 2))
        self._leaves_of(start, end)[:] = entries
        span = self._directory.span
        for address in range(start & -span, end, span):
            self._directory.link(address, self.end + (address - self.start) // span * PAGE)

    def alias(self, start: int, end: int, page: int) -> None:
        """Make every page in a range a read-only view of `page`."""
        self.map(start, end, READ)
        self._fill(start, end, page >> 2 | _BITS[READ] | _USER_ACCESSED_DIRTY)

    def unmap(self, start: int, end: int) -> None:
        """Make pages inaccessible, and zero for their next use."""
        self._fill(start, end, 0)
        self._reservation.discard(start - self.start, end - self.start)

    def zero(self, start: int, end: int) -> None:
        self._reservation.discard(start - self.start, end - self.start)
        self.commit(start, end)

    def store(self, address: int, data: bytes | memoryview) -> None:
        offset = address - self.start
        self._reservation.commit(offset, offset + len(data))
        self.storage[offset : offset + len(data)] = data

    def word(self, address: int, size: int = 0) -> int:
        """As wide as a register, unless it has a `size`."""
        offset, size = address - self.start, size or self._directory.width.word
        return int.from_bytes(self.storage[offset : offset + size], "little")

    def set_word(self, address: int, value: int, size: int = 0) -> None:
        size = size or self._directory.width.word
        self.store(address, (value % (1 << 8 * size)).to_bytes(size, "little"))

    def _fill(self, start: int, end: int, entry: int) -> None:
        leaves = self._leaves_of(start, end)
        leaves[:] = array(self._directory.entry_type, [entry]) * len(leaves)

    def _leaves_of(self, start: int, end: int) -> memoryview:
        return self._leaves[(start - self.start) // PAGE : (end - self.start) // PAGE]
