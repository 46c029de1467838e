"""A file's `target datalayout` and `target triple`: what they mean for us, or why we refuse them.

IR made on a little-endian host runs on the RISC-V whose pointers are as wide, as long as its own
layout is honoured.
"""

import re
from typing import Final

RISCV_LAYOUTS: Final = {
    32: "e-m:e-p:32:32-i64:64-n32-S128",
    64: "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
}
RISCV_TRIPLE: Final = "riscv64-unknown-linux-gnu"
REGENERATE: Final = f"regenerate the file with clang --target={RISCV_TRIPLE} -S -emit-llvm"

# The hosts differ, for us, only in the `va_list` that their front ends expand inline.
RISCV: Final = "RISC-V"
X86_64: Final = "x86-64"
AARCH64: Final = "arm64 Linux"
APPLE_ARM64: Final = "arm64 macOS"
WINDOWS: Final = "Windows"
OTHER_HOST: Final = "this target"

_32_BITS: Final = (
    r"i[3-9]86|x86|arm(v.*|64_32)?|thumb.*|[a-z]+32[a-z]*|mipsel|powerpcle|sparcel|hexagon|xtensa"
    r"|nvptx"
)
_16_BITS: Final = r"avr|msp430"
_BIG_ENDIAN: Final = (
    r"aarch64_be|armeb|mips(64)?|powerpc(64)?|ppc(32|64)?|s390x|sparc(64|v9)?|m68k"
    r"|riscv(32|64)be|bpfeb"
)


class BadTarget(Exception):  # noqa: N818
    """A layout or triple that rvcc cannot honour. The parser adds the place."""


class DataLayout:
    """ABI alignments in bytes."""

    __slots__ = ("_aligns", "pointer_align", "pointer_bits", "text")

    def __init__(self, text: str = RISCV_LAYOUTS[64]) -> None:
        self.text = text
        self.pointer_bits = 64
        self.pointer_align = 8
        # LLVM's defaults, under which an i64 is aligned to only 4 bytes.
        self._aligns: dict[str, dict[int, int]] = {
            "i": {1: 1, 8: 1, 16: 2, 32: 4, 64: 4},
            "f": {},
            "v": {},
        }
        for part in self.text.split("-"):
            self._read(part)

    def integer_align(self, bits: int) -> int:
        """The alignment of the next listed width, or else of the widest."""
        aligns = self._aligns["i"]
        return aligns[min([width for width in aligns if width >= bits], default=max(aligns))]

    def float_align(self, bits: int) -> int:
        return self._aligns["f"].get(bits) or _natural_align(bits)

    def vector_align(self, bits: int) -> int:
        return self._aligns["v"].get(bits) or _natural_align(bits)

    def agrees_with(self, other: "DataLayout") -> bool:
        """Whether every type is laid out alike under both."""
        pointer = (self.pointer_bits, self.pointer_align)
        return pointer == (other.pointer_bits, other.pointer_align) and all(
            self.integer_align(bits) == other.integer_align(bits)
            and self.float_align(bits) == other.float_align(bits)
            and self.vector_align(bits) == other.vector_align(bits)
            for layout in (self, other)
            for aligns in layout._aligns.values()
            for bits in aligns
        )

    def _read(self, part: str) -> None:
        if part == "E":
            raise BadTarget("this data layout is big-endian, and rvcc's targets are little-endian")
        if part[:1] in self._aligns and not part.isalpha():
            bits, align = _size_and_align(part, part[1:])
            self._aligns[part[0]][bits] = align
        elif part.startswith(("p:", "p0:")):
            bits, self.pointer_align = _size_and_align(part, part.partition(":")[2])
            if bits not in RISCV_LAYOUTS:
                raise BadTarget(f"this data layout has {bits}-bit pointers; RISC-V's have 32 or 64")
            self.pointer_bits = bits


def pointer_bits_of(triple: str) -> int:
    """0 if the triple names no architecture."""
    architecture = triple.partition("-")[0]
    if architecture in ("", "unknown"):
        return 0
    if architecture in ("riscv64", "x86_64", "aarch64", "arm64"):  # Compiling a pattern is slow.
        return 32 if triple.endswith(("x32", "ilp32")) else 64
    if re.fullmatch(_16_BITS, architecture):
        raise BadTarget(f"this file is for {triple}, whose pointers have neither 32 nor 64 bits")
    if re.fullmatch(_BIG_ENDIAN, architecture):
        raise BadTarget(f"this file is for {triple}, which is big-endian; rvcc's targets are not")
    if re.fullmatch(_32_BITS, architecture) or triple.endswith(("x32", "ilp32")):
        return 32
    return 64


def layout_for(triple: str, written: DataLayout | None, xlen: int) -> DataLayout:
    """A file's layout: as written, or else RISC-V's for its triple's width, or else for `xlen`."""
    bits = pointer_bits_of(triple)
    if written is None:
        return DataLayout(RISCV_LAYOUTS[bits or xlen])
    if bits and bits != written.pointer_bits:
        raise BadTarget(
            f"the data layout has {written.pointer_bits}-bit pointers, but {triple} has {bits}-bit"
        )
    return written


def host_of(triple: str) -> str:
    """Which host's conventions a file with this triple follows."""
    architecture, bits = triple.partition("-")[0], pointer_bits_of(triple)
    if not bits or architecture.startswith("riscv"):
        return RISCV
    if bits == 32:
        return OTHER_HOST
    if re.search("windows|win32|mingw|cygwin", triple):
        return WINDOWS
    if architecture in ("x86_64", "x86_64h", "amd64"):
        return X86_64
    if architecture in ("aarch64", "arm64", "arm64e"):
        return APPLE_ARM64 if "apple" in triple else AARCH64
    return OTHER_HOST


def _size_and_align(part: str, numbers: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,7}):([0-9]{1,5})(:[0-9]+)*", numbers)
    align = int(found[2]) if found else 0
    if not found or align < 8 or align & (align - 1):
        raise BadTarget(f"`{part[:40]}` in this data layout is not a size and an alignment in bits")
    return int(found[1]), align // 8


def _natural_align(bits: int) -> int:
    return 1 << ((bits + 7) // 8 - 1).bit_length()
