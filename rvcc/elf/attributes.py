"""What a file says of its target: the flags in its header, and its .riscv.attributes section."""

import re
from typing import Final

from rvcc.target.names import split_architecture
from rvcc.target.target import Target

COMPRESSED_CODE: Final = 0x1
FLOAT_ABI: Final = 0x6
DOUBLE_ABI: Final = 0x4
EMBEDDED_ABI: Final = 0x8

_VENDOR: Final = b"riscv\0"


def header_flags(target: Target) -> int:
    return (COMPRESSED_CODE if target.has("c") else 0) | (DOUBLE_ABI if target.abi_flen else 0)


def attributes(target: Target) -> bytes:
    """Tells disassemblers the ISA of the code, in versions that old and new tools all know."""
    tags = b"\x04\x10\x05" + target.attribute().encode() + b"\0"  # Stack alignment; the ISA.
    vendor = _VENDOR + b"\x01" + (5 + len(tags)).to_bytes(4, "little") + tags
    return b"A" + (4 + len(vendor)).to_bytes(4, "little") + vendor


def attribute_extensions(section: bytes) -> list[str]:
    """Those that its Tag_RISCV_arch names, if it has one."""
    found = re.search(rb"\x05(rv(?:32|64)[ige][a-z0-9_]*)\0", section)
    return split_architecture(found[1].decode())[1] if found else []
