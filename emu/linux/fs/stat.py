"""What `stat` says of a file, with nothing about the host's users."""

import os
import struct
from typing import Final, NamedTuple

from emu.core.paging import PAGE
from emu.linux.abi import SECOND, USER_ID

_BASIC_FIELDS: Final = 0x7FF


class Status(NamedTuple):
    mode: int
    size: int = 0
    blocks: int = 0
    links: int = 1
    inode: int = 0
    device: int = 0
    """Where the file is."""
    special: int = 0
    """The device that the file is, if any."""
    accessed: int = 0
    modified: int = 0
    changed: int = 0

    @staticmethod
    def of(host: os.stat_result) -> "Status":
        """Windows has neither blocks nor special files, and may have inodes of 128 bits."""
        blocks = getattr(host, "st_blocks", (host.st_size + 511) // 512)
        sizes = (host.st_size, blocks, host.st_nlink)
        numbers = (host.st_ino % (1 << 64), host.st_dev % (1 << 64), getattr(host, "st_rdev", 0))
        times = (host.st_atime_ns, host.st_mtime_ns, host.st_ctime_ns)
        return Status(host.st_mode, *sizes, *numbers, *times)

    def as_stat(self) -> bytes:
        return struct.pack(
            "<QQIIIIQ8xqi4xq6q8x",
            *(self.device, self.inode, self.mode, self.links, USER_ID, USER_ID, self.special),
            *(self.size, PAGE, self.blocks),
            *_split(self.accessed, self.modified, self.changed),
        )

    def as_statx(self) -> bytes:
        born = 0
        return struct.pack(
            "<II8xIIIH2xQQQ8x8q4I112x",
            *(_BASIC_FIELDS, PAGE, self.links, USER_ID, USER_ID, self.mode),
            *(self.inode, self.size, self.blocks),
            *_split(self.accessed, born, self.changed, self.modified),
            *_major_and_minor(self.special),
            *_major_and_minor(self.device),
        )


def _split(*times: int) -> list[int]:
    return [part for time in times for part in divmod(time, SECOND)]


def _major_and_minor(device: int) -> tuple[int, int]:
    return device >> 8 & 0xFFF, device & 0xFF | device >> 12 & 0xFFF00
