"""A process's address space: its image and heap, its mappings and its stack.

Every page that is mapped counts against the memory limit, touched or not, so that a verdict never
depends on the host. The stack is mapped as it grows.
"""

import errno
import resource
from typing import Final

from emu.loader import ADDRESS_LIMIT, EXECUTE, READ, WRITE, Image
from emu.paging import PAGE, TABLE_SPAN, Directory, Region, round_up
from emu.results import EmulatorError, Limits
from emu.stops import Halt, format_size

MAPPINGS_START: Final = 0x24_0000_0000
STACK_TOP: Final = 0x3F_0000_0000

_MAX_STACK: Final = 16 << 30
_FIRST_STACK: Final = 64 << 10
_IMPOSSIBLE: Final = ADDRESS_LIMIT
"""A request this large fails, as it would on Linux, rather than ending the run at the limit."""


class BadAddressError(OSError):
    """The program may not access these bytes. A syscall answers EFAULT."""

    def __init__(self) -> None:
        super().__init__(errno.EFAULT, "bad address")


class Memory:
    def __init__(self, directory: Directory, image: Image, limits: Limits) -> None:
        if not 0 < limits.stack_size <= _MAX_STACK:
            raise EmulatorError(f"the stack size must be from 1 byte to {format_size(_MAX_STACK)}")
        self.limit = min(limits.max_memory or _IMPOSSIBLE, _IMPOSSIBLE)
        self.used = self.peak = 0
        self.tlb_is_stale = self.code_is_stale = False
        self.heap_start = self.heap_end = round_up(image.end)
        self.stack_low = STACK_TOP
        self.stack_floor = STACK_TOP - round_up(limits.stack_size)
        self._stack_permissions = READ | WRITE | (EXECUTE if image.executable_stack else 0)

        room = round_up(_within_host_limit(self.limit), TABLE_SPAN)
        low = min(segment.address for segment in image.segments) & -TABLE_SPAN
        stack_room = round_up(limits.stack_size, TABLE_SPAN)
        try:
            self._stack = Region(directory, STACK_TOP - stack_room, stack_room)
            self._program = Region(directory, low, round_up(image.end, TABLE_SPAN) - low + room)
            # The extra is for holes, and for what a libc reserves without using it.
            self._mappings = Region(directory, MAPPINGS_START, room + (256 << 20))
        except OSError as error:
            raise EmulatorError(f"cannot reserve the program's memory: {error.strerror}") from None
        self._holes = [(self._mappings.start, self._mappings.end)]

    def load(self, image: Image) -> None:
        for address, size, contents, permissions in image.segments:
            first, end = address & -PAGE, round_up(address + size)
            # Hand-made layouts put two segments in one page, which must then serve both.
            shared = [(page, self._permissions_at(page)) for page in (first, end - PAGE)]
            self._map(self._program, first, end, permissions)
            for page, earlier in shared:
                self._program.map(page, page + PAGE, permissions | earlier)
            self._program.store(address, contents)
        self.grow_stack(max(STACK_TOP - _FIRST_STACK, self.stack_floor))

    def allows(self, address: int, size: int, permissions: int) -> bool:
        region = self._region_at(address)
        return region is not None and region.allows(address, size, permissions)

    def view(self, address: int, size: int, permissions: int = READ) -> memoryview:
        """The bytes themselves, if the program may access them so."""
        if size == 0:
            return memoryview(bytearray())
        region = self._region_at(address)
        if region is self._stack and permissions != EXECUTE:
            self.grow_stack(address)
        if region is None or not region.allows(address, size, permissions):
            raise BadAddressError
        offset = address - region.start
        return memoryview(region.storage)[offset : offset + size]

    def read(self, address: int, size: int) -> bytes:
        return self.view(address, size).tobytes()

    def write(self, address: int, data: bytes) -> None:
        self.view(address, len(data), WRITE)[:] = data

    def read_word(self, address: int) -> int:
        return int.from_bytes(self.view(address, 8), "little")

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

    def grow_stack(self, address: int) -> bool:
        """Map the stack down to `address`, if that is in its range and not yet mapped."""
        if not self.stack_floor <= address < self.stack_low:
            return False
        # Each step is a trap, so take more than is needed, but never into the limit.
        ahead = min((STACK_TOP - self.stack_low) // 8, self.limit - self.used) & -PAGE
        low = max(min(address & -PAGE, self.stack_low - ahead), self.stack_floor)
        self._map(self._stack, low, self.stack_low, self._stack_permissions)
        self.stack_low = low
        return True

    def set_break(self, address: int) -> int:
        """Move the end of the heap to `address` if it can go there, and return where it is."""
        old, new = round_up(self.heap_end), round_up(address)
        if address < self.heap_start or new - old >= _IMPOSSIBLE:
            return self.heap_end
        self._check_limit(new - old)
        if new > self._program.end:
            return self.heap_end
        if new > old:
            self._map(self._program, old, new, READ | WRITE)
        elif new < old:
            self._unmap(self._program, new, old)
        self.heap_end = address
        return address

    def allocate(self, size: int, permissions: int, address: int | None = None) -> int:
        """Map zeroed pages, in the first hole that fits or in place of those at `address`."""
        size = round_up(size)
        if size >= _IMPOSSIBLE:
            raise OSError(errno.ENOMEM, "no machine has that much")
        if address is None:
            self._check_limit(size if permissions else 0)
            fitting = (start for start, end in self._holes if end - start >= size)
            address = next(fitting, self._mappings.end)
        region = self._region_holding(address, size)
        self._unmap(region, address, address + size)
        self._fill_holes(address, address + size)
        if permissions:
            self.protect(address, size, permissions)
        return address

    def release(self, address: int, size: int) -> None:
        region = self._region_holding(address, size)
        start, end = address, address + round_up(size)
        self._unmap(region, start, end)
        if region is self._mappings:
            for hole_start, hole_end in self._holes:
                if hole_start <= end and start <= hole_end:
                    start, end = min(start, hole_start), max(end, hole_end)
            self._fill_holes(start, end)
            self._holes = sorted([*self._holes, (start, end)])

    def protect(self, address: int, size: int, permissions: int) -> None:
        region, end = self._region_holding(address, size), address + round_up(size)
        self.tlb_is_stale |= region.count_mapped(address, end) > 0
        self.code_is_stale |= bool(permissions & EXECUTE)
        self._map(region, address, end, permissions)

    def _map(self, region: Region, start: int, end: int, permissions: int) -> None:
        added = end - start
        if added <= self.limit:  # Else there is no hope, and counting so many pages is slow.
            added -= region.count_mapped(start, end)
        self._check_limit(added)
        region.map(start, end, permissions)
        self.used += added
        self.peak = max(self.peak, self.used)

    def _unmap(self, region: Region, start: int, end: int) -> None:
        if mapped := region.count_mapped(start, end):
            region.unmap(start, end)
            self.used -= mapped
            self.tlb_is_stale = True

    def _check_limit(self, more: int) -> None:
        if self.used + more > self.limit:
            limit, used, wanted = map(format_size, (self.limit, self.used, more))
            headline = f"the program may use {limit}, has {used} and asks for {wanted} more"
            raise Halt("memory-limit", f"memory limit exceeded: {headline}")

    def _fill_holes(self, start: int, end: int) -> None:
        parts = (((low, min(high, start)), (max(low, end), high)) for low, high in self._holes)
        self._holes = [(low, high) for pair in parts for low, high in pair if low < high]

    def _permissions_at(self, address: int) -> int:
        return sum(kind for kind in (READ, WRITE, EXECUTE) if self.allows(address, 1, kind))

    def _region_at(self, address: int) -> Region | None:
        for region in (self._program, self._stack, self._mappings):
            if region.start <= address < region.end:
                return region
        return None

    def _region_holding(self, address: int, size: int) -> Region:
        if address % PAGE:
            raise OSError(errno.EINVAL, "the address is not that of a page")
        region = self._region_at(address)
        if region is None or address + size > region.end:
            raise OSError(errno.ENOMEM, "the range is outside the address space")
        return region


def _within_host_limit(room: int) -> int:
    """Under `ulimit -v`, leave most of the address space to Python, Unicorn and the stack."""
    allowed, _ = resource.getrlimit(resource.RLIMIT_AS)
    return room if allowed == resource.RLIM_INFINITY else min(room, allowed // 4)
