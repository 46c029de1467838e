"""Read an executable's headers, and refuse in plain words what cannot run.

Only the program headers are needed to run, and `struct` reads them in far less time than
pyelftools takes to import. Symbols and DWARF are left to `emu.debug`.
"""

import struct
from typing import Final, NamedTuple

from emu.results import BadExecutableError

EXECUTE: Final = 1
WRITE: Final = 2
READ: Final = 4

ADDRESS_LIMIT: Final = 1 << 36
"""Segments lie below this, and the emulator's own regions above."""

PROGRAM_HEADER: Final = struct.Struct("<IIQQQQQQ")
_HEADER: Final = struct.Struct("<16xHH4xQQ14xHH6x")
_RELOCATABLE, _EXECUTABLE, _SHARED = 1, 2, 3
_LOAD, _INTERPRETER, _STACK = 1, 3, 0x6474E551
_RISCV: Final = 243
_POSITION_INDEPENDENT_BASE: Final = 0x10000
_MAX_HEADERS: Final = 256
_MACHINES: Final = {
    3: "32-bit x86",
    8: "MIPS",
    20: "PowerPC",
    21: "PowerPC",
    40: "32-bit Arm",
    62: "x86-64",
    183: "arm64",
    258: "LoongArch",
}
_MAGIC: Final = b"\x7fELF"
_FOREIGN_EXECUTABLES: Final = {
    b"MZ": "a Windows executable",
    b"\xcf\xfa\xed\xfe": "a macOS executable",
    b"\xca\xfe\xba\xbe": "a macOS executable",
    b"#!": "a script",
}


class Segment(NamedTuple):
    address: int
    size: int
    contents: memoryview
    permissions: int


class Image(NamedTuple):
    """An executable as it will lie in memory."""

    entry: int
    segments: list[Segment]
    bias: int
    """What was added to the file's addresses: zero, unless it is position-independent."""
    header_address: int
    header_count: int
    executable_stack: bool

    @property
    def end(self) -> int:
        return max(segment.address + segment.size for segment in self.segments)


def is_executable(file: bytes) -> bool:
    """Whether the file is meant to be run, here or elsewhere, rather than compiled or linked."""
    if file.startswith(_MAGIC):
        return file[16:18] != _RELOCATABLE.to_bytes(2, "little")
    return file.startswith(tuple(_FOREIGN_EXECUTABLES))


def read_image(file: bytes) -> Image:
    _check_identity(file)
    kind, _, entry, table, header_size, header_count = _HEADER.unpack_from(file)
    if kind == _RELOCATABLE:
        raise BadExecutableError("this is an object file: link it into an executable first")
    if kind not in (_EXECUTABLE, _SHARED):
        raise BadExecutableError("this ELF file is not an executable")
    if header_size != PROGRAM_HEADER.size or not 0 < header_count <= _MAX_HEADERS:
        raise _damaged("its table of segments is malformed")
    bias = _POSITION_INDEPENDENT_BASE if kind == _SHARED else 0
    headers = _slice(file, table, header_size * header_count)
    segments, header_address, executable_stack = [], 0, False
    for role, flags, offset, address, _, file_size, size, _ in PROGRAM_HEADER.iter_unpack(headers):
        if role == _INTERPRETER:
            raise BadExecutableError("this executable is dynamically linked: link it with -static")
        if role == _STACK:
            executable_stack = bool(flags & EXECUTE)
        if role != _LOAD or size == 0:
            continue
        address += bias
        if file_size > size:
            raise _damaged("a segment has more contents than room")
        if address + size > ADDRESS_LIMIT:
            raise BadExecutableError(
                f"a segment ends at {address + size:#x}, and none may pass {ADDRESS_LIMIT:#x}"
            )
        segments.append(Segment(address, size, _slice(file, offset, file_size), flags & 7))
        if offset <= table < offset + file_size:
            header_address = address + table - offset
    if kind == _SHARED and entry == 0:
        raise BadExecutableError("this is a shared library, not an executable")
    entry += bias
    code = (segment for segment in segments if segment.permissions & EXECUTE)
    if entry % 2 or not any(0 <= entry - segment.address < segment.size for segment in code):
        raise _damaged(f"its entry point, {entry:#x}, is not in its code")
    return Image(entry, segments, bias, header_address, header_count, executable_stack)


def _check_identity(file: bytes) -> None:
    if not file:
        raise BadExecutableError("the file is empty")
    if not file.startswith(_MAGIC):
        for magic, description in _FOREIGN_EXECUTABLES.items():
            if file.startswith(magic):
                raise BadExecutableError(f"this is {description}, not an RV64 ELF executable")
        raise BadExecutableError("this is not an ELF executable")
    _slice(file, 0, _HEADER.size)
    word_size, byte_order = file[4:6]
    machine = int.from_bytes(file[18:20], "big" if byte_order == 2 else "little")
    if machine != _RISCV:
        target = _MACHINES.get(machine, f"another processor (ELF machine {machine})")
        raise BadExecutableError(f"this file is for {target}, not for RISC-V")
    if word_size == 1:
        raise BadExecutableError("this file is for 32-bit RISC-V (RV32), and only RV64 can run")
    if word_size != 2 or byte_order != 1:
        raise _damaged("it is not marked as 64-bit and little-endian")


def _slice(file: bytes, offset: int, size: int) -> memoryview:
    if size and offset + size > len(file):
        raise BadExecutableError(
            f"the file is cut off: it has {len(file):,} bytes and needs {offset + size:,}"
        )
    return memoryview(file)[offset : offset + size]


def _damaged(reason: str) -> BadExecutableError:
    return BadExecutableError(f"the file is damaged: {reason}")
