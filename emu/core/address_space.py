"""A process's address space: its image and heap, its mappings and its stack.

Every page that is mapped counts against the memory limit, touched or not, so that a verdict never
depends on the host. The stack is mapped as it grows.
"""

import errno
from typing import Final

from emu.core.address_set import AddressSet
from emu.core.paging import PAGE, Directory, Region, round_up
from emu.host import address_space_limit
from emu.loader import EXECUTE, READ, WRITE, Image
from emu.results import EmulatorError, Limits
from emu.stops import Halt, format_size

_INITIAL_STACK: Final = 64 << 10
_SLACK: Final = 256 << 20
"""Covers fragmentation, and what a libc reserves but never uses."""
_STACK_GUARD: Final = 256 << 20
"""Nothing is mapped this close below the stack, so that even a large frame faults there."""


class BadAddressError(OSError):
    """The program may not access these bytes. A syscall answers EFAULT."""

    def __init__(self) -> None:
        super().__init__(errno.EFAULT, "bad address")


class Memory:
    def __init__(self, directory: Directory, image: Image, limits: Limits) -> None:
        self.width = width = image.width
        if not 0 < limits.stack_size <= width.max_stack:
            most = format_size(width.max_stack)
            raise EmulatorError(f"the stack size must be from 1 byte to {most}")
        self.limit = min(limits.max_memory or width.max_memory, width.max_memory)
        self.used = self.peak = 0
        self.tlb_is_stale = self.code_is_stale = False
        self.heap_start = self.heap_end = round_up(image.end)
        self.stack_top = self.stack_low = width.stack_top
        self.stack_floor = self.stack_top - round_up(limits.stack_size)
        self._stack_permissions = READ | WRITE | (EXECUTE if image.executable_stack else 0)

        span = directory.span
        stack_room = round_up(limits.stack_size, span)
        self._stack = Region(directory, self.stack_top - stack_room, stack_room)
        room, heap = round_up(_within_host_limit(self.limit), span), round_up(image.end, span)
        if width.mappings_start is None:
            end = min(heap + 2 * room + _SLACK, self._stack.start - _STACK_GUARD)
            if end < heap:
                raise EmulatorError(
                    "the program and its stack do not fit in a 32-bit address space"
                )
            self._program = self._mappings = Region(directory, 0, end)
            self.mappings_start = (heap + end) // 2 & -span
        else:
            low = min(segment.address for segment in image.segments) & -span
            self._program = Region(directory, low, heap - low + room)
            self._mappings = Region(directory, width.mappings_start, room + _SLACK)
            self.mappings_start = width.mappings_start
        self.mappings_end = self._mappings.end
        self._regions = (self._program, self._stack, self._mappings)
        self._taken = AddressSet()
        """Mapped, in Linux's sense. Reserved pages and unused stack have no PTE yet."""
        self._taken.add(self.stack_floor, self.stack_top)
        self._code = AddressSet()
        """What has been mapped as executable, and not released since."""

    def load(self, image: Image) -> None:
        for address, size, contents, permissions in image.segments:
            first, end = address & -PAGE, round_up(address + size)
            # Hand-made layouts put two segments in one page, which must then serve both.
            shared = [(page, self.permissions_at(page)) for page in (first, end - PAGE)]
            self._map(self._program, first, end, permissions)
            for page, earlier in shared:
                self._program.map(page, page + PAGE, permissions | earlier)
            self._program.store(address, contents)
        self.grow_stack(max(self.stack_top - _INITIAL_STACK, self.stack_floor))

    def allows(self, address: int, size: int, permissions: int) -> bool:
        region = self._region_at(address)
        return region is not None and region.allows(address, size, permissions)

    def view(self, address: int, size: int, permissions: int = READ) -> memoryview:
        """A view of the bytes, if the program has this access to them."""
        if size == 0:
            return memoryview(bytearray())
        region = self._region_at(address)
        if region is self._stack and permissions != EXECUTE:
            self.grow_stack(address)
        if region is None or not region.allows(address, size, permissions):
            raise BadAddressError
        if not permissions:  # Then the pages need not be mapped.
            region.commit(address, address + size)
        offset = address - region.start
        return region.storage[offset : offset + size]

    def writable_part(self, address: int, size: int) -> memoryview:
        """As much of a buffer as lies before the first page that cannot be written."""
        region = self._region_at(address)
        if region is None or address + size > self.width.user_end:
            return memoryview(bytearray())
        self.grow_stack(address)
        offset = address - region.start
        return region.storage[offset : offset + region.reach(address, size, WRITE)]

    def read(self, address: int, size: int) -> bytes:
        return self.view(address, size).tobytes()

    def write(self, address: int, data: bytes) -> None:
        self.view(address, len(data), WRITE)[:] = data

    def unpack(self, layout: str, address: int) -> tuple[int, ...]:
        """The integer fields of a C structure, in the notation of `Width.layout`."""
        structure = self.width.layout(layout)
        return structure.unpack(self.view(address, structure.size))

    def pack(self, layout: str, address: int, *fields: int | bytes) -> None:
        self.write(address, self.width.layout(layout).pack(*fields))

    def read_word(self, address: int) -> int:
        return int.from_bytes(self.view(address, self.width.word), "little")

    def read_string(self, address: int) -> bytes:
        """A C string of up to a page, which is as long as a path can be."""
        text = self.read(address, PAGE - address % PAGE)
        if b"\0" not in text:
            text += self.read(address + len(text), PAGE)
        if b"\0" not in text[:PAGE]:
            raise OSError(errno.ENAMETOOLONG, "the string is too long")
        return text[: text.index(b"\0")]

    def fetch(self, address: int) -> int:
        """The 16 or 32 bits of the instruction at `address`."""
        low = int.from_bytes(self.view(address, 2, EXECUTE), "little")
        return low if low & 3 != 3 else int.from_bytes(self.view(address, 4, EXECUTE), "little")

    def executable_part(self, address: int, size: int) -> bytes:
        """As many of the bytes as lie before the first that cannot be executed."""
        region = self._region_at(address)
        if region is None:
            return b""
        offset = address - region.start
        return region.storage[offset : offset + region.reach(address, size, EXECUTE)].tobytes()

    def grow_stack(self, address: int) -> bool:
        """Map the stack down to `address`, if that is in its range and not yet mapped."""
        if not self.stack_floor <= address < self.stack_low:
            return False
        # Each growth costs a trap, so map extra, but stay within the memory limit.
        ahead = min((self.stack_top - self.stack_low) // 8, self.limit - self.used) & -PAGE
        low = max(min(address & -PAGE, self.stack_low - ahead), self.stack_floor)
        self._map(self._stack, low, self.stack_low, self._stack_permissions)
        self.stack_low = low
        return True

    def set_break(self, address: int) -> int:
        """Move the end of the heap to `address` if it can go there, and return where it is."""
        old, new = round_up(self.heap_end), round_up(address)
        if address < self.heap_start or new - old >= self.width.max_memory:
            return self.heap_end
        self._check_limit(new - old)
        if new > old and not self.is_free(old, new - old):
            return self.heap_end
        if new > old:
            self._map(self._program, old, new, READ | WRITE)
        elif new < old:
            self.release(new, old - new)
        self.heap_end = address
        return address

    def is_free(self, address: int, size: int) -> bool:
        """Whether a mapping could be made here without replacing any."""
        end = address + size
        fits = any(it.start <= address and end <= it.end for it in (self._program, self._mappings))
        return fits and not self._taken.overlaps(address, end)

    def is_mapped(self, address: int, size: int) -> bool:
        return self._taken.covers(address, address + size)

    def overlaps_mapping(self, address: int, size: int) -> bool:
        return self._taken.overlaps(address, address + size)

    def permissions_at(self, address: int) -> int:
        return sum(kind for kind in (READ, WRITE, EXECUTE) if self.allows(address, 1, kind))

    # The addresses and sizes of the methods below are multiples of a page.

    def allocate(self, size: int, permissions: int, address: int | None = None) -> int:
        """Map zeroed pages, in the first hole that fits or in place of those at `address`."""
        address = self._make_room(size, size if permissions and address is None else 0, address)
        self._taken.add(address, address + size)
        self.protect(address, size, permissions)
        return address

    def move(self, old: int, old_size: int, size: int, address: int | None) -> int:
        """As `allocate`, with the contents and permissions of a mapping that is then released."""
        permissions, kept = self.permissions_at(old), min(size, old_size)
        address = self._make_room(size, size - old_size if permissions else 0, address)
        if self._region_holding(old, old_size).count_mapped(old, old + kept):
            self._region_holding(address, size).store(address, self.view(old, kept, 0))
        self.release(old, old_size)
        self._taken.add(address, address + size)
        self.protect(address, size, permissions)
        return address

    def release(self, address: int, size: int) -> None:
        self._taken.remove(address, address + size)
        self.code_is_stale |= self._code.overlaps(address, address + size)
        self._code.remove(address, address + size)
        for region in self._regions:
            start, end = max(address, region.start), min(address + size, region.end)
            if start < end and (mapped := region.count_mapped(start, end)):
                region.unmap(start, end)
                self.used -= mapped
                self.tlb_is_stale = True

    def protect(self, address: int, size: int, permissions: int) -> None:
        region, end = self._region_holding(address, size), address + size
        was_mapped = region.count_mapped(address, end) > 0
        self.tlb_is_stale |= was_mapped
        self.code_is_stale |= bool(permissions & EXECUTE) or self._code.overlaps(address, end)
        if permissions or was_mapped:
            self._map(region, address, end, permissions)

    def zero(self, address: int, size: int) -> None:
        self._region_holding(address, size).zero(address, address + size)

    def _make_room(self, size: int, growth: int, address: int | None) -> int:
        """Make room for a mapping that will add `growth` to the memory in use."""
        if size >= self.width.max_memory:
            raise OSError(errno.ENOMEM, "no machine has that much")
        self._check_limit(growth)
        address = self._find_hole(size) if address is None else address
        self._region_holding(address, size)
        self.release(address, size)
        return address

    def _find_hole(self, size: int) -> int:
        """The first among the mappings, or else as far above the heap as can be."""
        for low, high in self._taken.gaps(self.mappings_start, self.mappings_end):
            if high - low >= size:
                return low
        holes = self._taken.gaps(max(self._mappings.start, self.heap_start), self.mappings_end)
        tops = (high - size for low, high in holes if high - low >= size)
        return max(tops, default=self.mappings_end)

    def _map(self, region: Region, start: int, end: int, permissions: int) -> None:
        added = end - start
        if added <= self.limit:  # Otherwise it cannot fit, and counting is slow.
            added -= region.count_mapped(start, end)
        self._check_limit(added)
        region.map(start, end, permissions)
        self._taken.add(start, end)
        if permissions & EXECUTE:
            self._code.add(start, end)
        self.used += added
        self.peak = max(self.peak, self.used)

    def _check_limit(self, more: int) -> None:
        if self.used + more > self.limit:
            limit, used, wanted = map(format_size, (self.limit, self.used, more))
            headline = f"the program may use {limit}, has {used} and asks for {wanted} more"
            raise Halt("memory-limit", f"memory limit exceeded: {headline}")

    def _region_at(self, address: int) -> Region | None:
        for region in self._regions:
            if region.start <= address < region.end:
                return region
        return None

    def _region_holding(self, address: int, size: int) -> Region:
        region = self._region_at(address)
        if region is None or address + size > region.end:
            raise OSError(errno.ENOMEM, "the range is outside the address space")
        self.grow_stack(address)
        return region


def _within_host_limit(room: int) -> int:
    """Under `ulimit -v`, leave most of the address space to Python, Unicorn and the stack."""
    return min(room, address_space_limit() // 4)
