"""The mmap family: Linux's checks of the arguments, on top of `Memory`."""

import errno
import stat
from typing import Final

from emu.core.address_set import AddressSet
from emu.core.address_space import Memory
from emu.core.paging import PAGE, round_up
from emu.linux.abi import require
from emu.linux.fs.descriptors import Descriptors
from emu.linux.fs.streams import Device, HostFile, Stream
from emu.linux.shared_pages import SharedPages
from emu.loader import EXECUTE, READ, WRITE, Image

_MAP_SHARED, _MAP_PRIVATE, _MAP_SHARED_VALIDATE, _MAP_TYPE = 1, 2, 3, 0xF
_MAP_FIXED, _MAP_ANONYMOUS, _MAP_HUGETLB, _MAP_FIXED_NOREPLACE = 0x10, 0x20, 0x40000, 0x100000
_PROT_KNOWN: Final = 0x0100_000F
_MREMAP_MAYMOVE, _MREMAP_FIXED = 1, 2
_MS_ASYNC, _MS_INVALIDATE, _MS_SYNC = 1, 2, 4
_MADV_DONTNEED: Final = 4
_IDLE_ADVICE: Final = (0, 1, 2, 3, 8, *range(10, 24))
"""These have no visible effect without fork or memory pressure."""
_LOWEST_ADDRESS: Final = 0x10000
_DEV_ZERO: Final = 0x105


def _permissions(protection: int) -> int:
    """mmap numbers the three permissions in the opposite order from ELF."""
    return sum(kind for bit, kind in enumerate((READ, WRITE, EXECUTE)) if protection >> bit & 1)


class Mappings:
    def __init__(
        self, memory: Memory, image: Image, files: Descriptors, shared: SharedPages
    ) -> None:
        self._memory = memory
        self._user_end = memory.width.user_end
        self._files = files
        self._shared = shared
        self._backed = AddressSet()
        """Pages of a file or of shared memory, which MADV_DONTNEED does not make zero."""
        for address, _, contents, _ in image.segments:
            self._backed.add(address & -PAGE, round_up(address + len(contents)))

    def mmap(
        self, hint: int, size: int, protection: int, flags: int, descriptor: int, offset: int
    ) -> int:
        memory, permissions, kind = self._memory, _permissions(protection), flags & _MAP_TYPE
        require(offset % PAGE == 0)
        file = None if flags & _MAP_ANONYMOUS else self._files.get(descriptor)
        require(size > 0)
        size = round_up(size)
        require(size <= self._user_end and not flags & _MAP_HUGETLB, errno.ENOMEM)
        place = self._place(hint, size, flags)
        require(kind in (_MAP_SHARED, _MAP_PRIVATE) or (file and kind == _MAP_SHARED_VALIDATE))
        is_shared = kind != _MAP_PRIVATE
        if file:
            require(offset + size < 1 << 63, errno.EOVERFLOW)
            require(file.can_read, errno.EACCES)
            require(file.can_write or not (is_shared and permissions & WRITE), errno.EACCES)
            if isinstance(file, Device) and file.number == _DEV_ZERO:
                file = None
            require(not file or stat.S_ISREG(file.status().mode), errno.ENODEV)
        if place is not None:
            self._forget(place, size)
        address = memory.allocate(size, READ if file else permissions, place)
        if file:
            self._fill(address, size, file, offset, is_shared)
            memory.protect(address, size, permissions)
        if file or is_shared:
            self._backed.add(address, address + size)
        return address

    def mmap2(
        self, hint: int, size: int, protection: int, flags: int, descriptor: int, page: int
    ) -> int:
        return self.mmap(hint, size, protection, flags, descriptor, page * PAGE)

    def munmap(self, address: int, size: int) -> int:
        require(address % PAGE == 0 and size > 0 and address + size <= self._user_end)
        self._forget(address, round_up(size))
        self._memory.release(address, round_up(size))
        return 0

    def mremap(self, old: int, old_size: int, size: int, flags: int, target: int) -> int:
        """Only private, anonymous memory can grow or move."""
        memory, old_size, size = self._memory, round_up(old_size), round_up(size)
        require(flags in (0, _MREMAP_MAYMOVE, _MREMAP_MAYMOVE | _MREMAP_FIXED))
        require(old % PAGE == 0 and 0 < size <= self._user_end and old_size > 0)
        require(memory.is_mapped(old, min(old_size, size)), errno.EFAULT)
        place = None
        if flags & _MREMAP_FIXED:
            require(target + size <= old or old + old_size <= target)
            place = self._place(target, size, _MAP_FIXED)
        if size < old_size:
            self.munmap(old + size, old_size - size)
        if size <= old_size and place is None:
            return old
        require(not self._backed.overlaps(old, old + old_size), errno.ENOMEM)
        if place is not None:
            self._forget(place, size)
        elif memory.is_free(old + old_size, size - old_size):
            memory.allocate(size - old_size, memory.permissions_at(old), old + old_size)
            return old
        require(flags & _MREMAP_MAYMOVE, errno.ENOMEM)
        return memory.move(old, min(old_size, size), size, place)

    def mprotect(self, address: int, size: int, protection: int) -> int:
        require(address % PAGE == 0)
        if size:
            require(not protection & ~_PROT_KNOWN)
            size, permissions = self._mapped_size(address, size), _permissions(protection)
            files = self._shared.files_in(address, address + size) if permissions & WRITE else []
            require(all(file.can_write for file in files), errno.EACCES)
            self._memory.protect(address, size, permissions)
        return 0

    def madvise(self, address: int, size: int, advice: int) -> int:
        require(advice == _MADV_DONTNEED or advice in _IDLE_ADVICE)
        size = self._mapped_size(address, size)
        if size and advice == _MADV_DONTNEED:
            for start, end in self._backed.gaps(address, address + size):
                self._memory.zero(start, end - start)
        return 0

    def msync(self, address: int, size: int, flags: int) -> int:
        require(flags & ~_MS_INVALIDATE in (0, _MS_ASYNC, _MS_SYNC))
        self._shared.synchronise_range(address, address + self._mapped_size(address, size))
        return 0

    def flush_icache(self, _start: int, _end: int, flags: int) -> int:
        require(flags <= 1)
        self._memory.code_is_stale = True
        return 0

    def _place(self, hint: int, size: int, flags: int) -> int | None:
        """Where a new mapping must go, if anywhere."""
        if not flags & (_MAP_FIXED | _MAP_FIXED_NOREPLACE):
            hint &= -PAGE
            return hint if hint >= _LOWEST_ADDRESS and self._memory.is_free(hint, size) else None
        require(hint % PAGE == 0)
        require(hint >= _LOWEST_ADDRESS, errno.EPERM)
        if flags & _MAP_FIXED_NOREPLACE:
            require(not self._memory.overlaps_mapping(hint, size), errno.EEXIST)
        return hint

    def _fill(self, address: int, size: int, file: Stream, offset: int, is_shared: bool) -> None:
        self._shared.synchronise(file)
        if (length := min(size, file.status().size - offset)) > 0:
            with file.at(offset):
                contents = file.read(length)
            self._memory.view(address, len(contents), 0)[:] = contents
        if is_shared and isinstance(file, HostFile):
            self._shared.add(address, size, file, offset)

    def _forget(self, address: int, size: int) -> None:
        self._shared.remove(address, address + size)
        self._backed.remove(address, address + size)

    def _mapped_size(self, address: int, size: int) -> int:
        """`size` in whole pages, all of which must be mapped."""
        require(address % PAGE == 0)
        require(self._memory.is_mapped(address, round_up(size)), errno.ENOMEM)
        return round_up(size)
