"""A file's `target datalayout` and `target triple`: what they mean for us, or why we refuse them.

IR made on a 64-bit little-endian host runs on RV64 as long as its own layout is honoured.
"""

import re
from typing import Final

RISCV_LAYOUT: Final = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
RISCV_TRIPLE: Final = "riscv64-unknown-linux-gnu"
REGENERATE: Final = f"regenerate the file with clang --target={RISCV_TRIPLE} -S -emit-llvm"

# The hosts differ, for us, only in the `va_list` that their front ends expand inline.
RISCV: Final = "riscv64"
X86_64: Final = "x86-64"
AARCH64: Final = "arm64 Linux"
APPLE_ARM64: Final = "arm64 macOS"
WINDOWS: Final = "Windows"
OTHER_HOST: Final = "this target"

_NARROW: Final = (
    r"i[3-9]86|x86|arm(v.*|eb|64_32)?|thumb.*|[a-z]+32(el|be|le)?|mips(el)?|powerpc(le)?|ppc"
    r"|sparc(el)?|avr|msp430|m68k|hexagon|xtensa|nvptx"
)
_BIG_ENDIAN: Final = r"aarch64_be|mips64|powerpc64|ppc64|s390x|sparc64|sparcv9|riscv64be|bpfeb"


class BadTarget(Exception):  # noqa: N818
    """A layout or triple that RV64 cannot honour. The parser adds the place."""


class DataLayout:
    """ABI alignments in bytes. An empty description means RV64's own."""

    __slots__ = ("_aligns", "pointer_align", "text")

    def __init__(self, text: str = "") -> None:
        self.text = text or RISCV_LAYOUT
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
        return self.pointer_align == other.pointer_align and all(
            self.integer_align(bits) == other.integer_align(bits)
            and self.float_align(bits) == other.float_align(bits)
            and self.vector_align(bits) == other.vector_align(bits)
            for layout in (self, other)
            for aligns in layout._aligns.values()
            for bits in aligns
        )

    def _read(self, part: str) -> None:
        if part == "E":
            raise BadTarget("this data layout is big-endian, and RV64 is little-endian")
        if part[:1] in self._aligns and not part.isalpha():
            bits, align = _size_and_align(part, part[1:])
            self._aligns[part[0]][bits] = align
        elif part.startswith(("p:", "p0:")):
            bits, self.pointer_align = _size_and_align(part, part.partition(":")[2])
            if bits != 64:
                raise BadTarget(f"this data layout has {bits}-bit pointers, and RV64's have 64")


def host_of(triple: str) -> str:
    """Which host's conventions a file with this triple follows."""
    architecture = triple.partition("-")[0]
    if re.fullmatch(_NARROW, architecture) or triple.endswith(("x32", "ilp32")):
        raise BadTarget(f"this file is for {triple}, whose pointers are not 64 bits wide")
    if re.fullmatch(_BIG_ENDIAN, architecture):
        raise BadTarget(f"this file is for {triple}, which is big-endian; RV64 is little-endian")
    if architecture in ("", "unknown", "riscv64", "riscv64gc"):
        return RISCV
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
