"""Read an executable's headers, and refuse in plain words what cannot run.

Only the program headers are needed to run, and `struct` reads them in far less time than
pyelftools takes to import. Symbols and DWARF are left to `emu.debug`.
"""

import struct
from typing import Final, NamedTuple

from emu.results import BadExecutableError
from emu.width import RV32, RV64, Width

EXECUTE: Final = 1
WRITE: Final = 2
READ: Final = 4

_CLASSES: Final = {1: RV32, 2: RV64}
_HEADER: Final = "<16xH6xLLLI2xHH6x"
_PROGRAM_HEADERS: Final = {RV32: struct.Struct("<III4xIII4x"), RV64: struct.Struct("<IIQQ8xQQ8x")}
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

    width: Width
    abi_flen: int
    """The widest floating-point value that the ABI passes in a register: zero for soft float."""
    entry: int
    segments: list[Segment]
    bias: int
    """What was added to the file's addresses: zero, unless it is position-independent."""
    header_address: int
    header_size: int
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
    width = _identify(file)
    header = width.layout(_HEADER)
    fields = header.unpack(_slice(file, 0, header.size))
    kind, entry, table, _, abi_flags, header_size, header_count = fields
    if kind == _RELOCATABLE:
        raise BadExecutableError("this is an object file: link it into an executable first")
    if kind not in (_EXECUTABLE, _SHARED):
        raise BadExecutableError("this ELF file is not an executable")
    if header_size != _PROGRAM_HEADERS[width].size or not 0 < header_count <= _MAX_HEADERS:
        raise _damaged("its table of segments is malformed")
    bias = _POSITION_INDEPENDENT_BASE if kind == _SHARED else 0
    headers = _slice(file, table, header_size * header_count)
    segments, header_address, executable_stack = [], 0, False
    for role, *rest in _PROGRAM_HEADERS[width].iter_unpack(headers):
        # ELF32 has the flags last.
        flags, offset, address, file_size, size = rest if width is RV64 else rest[-1:] + rest[:-1]
        if role == _INTERPRETER:
            raise BadExecutableError("this executable is dynamically linked: link it with -static")
        if role == _STACK:
            executable_stack = bool(flags & EXECUTE)
        if role != _LOAD or size == 0:
            continue
        address += bias
        if file_size > size:
            raise _damaged("a segment has more contents than room")
        if address + size > width.image_limit:
            raise BadExecutableError(
                f"a segment ends at {address + size:#x}, and none may pass {width.image_limit:#x}"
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
    abi_flen = (0, 32, 64, 128)[abi_flags >> 1 & 3]
    table_fields = header_address, header_size, header_count
    return Image(width, abi_flen, entry, segments, bias, *table_fields, executable_stack)


def _identify(file: bytes) -> Width:
    if not file:
        raise BadExecutableError("the file is empty")
    if not file.startswith(_MAGIC):
        for magic, description in _FOREIGN_EXECUTABLES.items():
            if file.startswith(magic):
                raise BadExecutableError(f"this is {description}, not a RISC-V ELF executable")
        raise BadExecutableError("this is not an ELF executable")
    _slice(file, 0, RV32.layout(_HEADER).size)
    elf_class, byte_order = file[4:6]
    machine = int.from_bytes(file[18:20], "big" if byte_order == 2 else "little")
    if machine != _RISCV:
        target = _MACHINES.get(machine, f"another processor (ELF machine {machine})")
        raise BadExecutableError(f"this file is for {target}, not for RISC-V")
    if elf_class not in _CLASSES or byte_order != 1:
        raise _damaged("it is not marked as little-endian, and as 32-bit or 64-bit")
    return _CLASSES[elf_class]


def _slice(file: bytes, offset: int, size: int) -> memoryview:
    if size and offset + size > len(file):
        raise BadExecutableError(
            f"the file is cut off: it has {len(file):,} bytes and needs {offset + size:,}"
        )
    return memoryview(file)[offset : offset + size]


def _damaged(reason: str) -> BadExecutableError:
    return BadExecutableError(f"the file is damaged: {reason}")
