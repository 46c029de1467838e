"""What a file says of its target: the flags in its header, and its .riscv.attributes section."""

import re
from typing import Final

from rvcc.target.target import Target

COMPRESSED_CODE: Final = 0x1
FLOAT_ABI: Final = 0x6
DOUBLE_ABI: Final = 0x4
EMBEDDED_ABI: Final = 0x8

_VENDOR: Final = b"riscv\0"
_IMPLIED: Final = {
    "g": ["i", "m", "a", "f", "d"], "d": ["f"], "b": ["zba", "zbb", "zbs"], "zca": ["c"],
    "zaamo": ["a"], "zalrsc": ["a"],
}  # fmt: skip
_VERSION: Final = r"(?:[0-9]+(?:p[0-9]+)?)?"
_EXTENSION: Final = rf"([zsx][a-z0-9]*?[a-z]){_VERSION}(?:_|$)|([a-z]){_VERSION}_?"
_MAX_LENGTH: Final = 4000


def header_flags(target: Target) -> int:
    return (COMPRESSED_CODE if target.has("c") else 0) | (DOUBLE_ABI if target.abi_flen else 0)


def attributes(target: Target) -> bytes:
    """Tells disassemblers the ISA of the code, in versions that old and new tools all know."""
    tags = b"\x04\x10\x05" + target.attribute().encode() + b"\0"  # Stack alignment; the ISA.
    vendor = _VENDOR + b"\x01" + (5 + len(tags)).to_bytes(4, "little") + tags
    return b"A" + (4 + len(vendor)).to_bytes(4, "little") + vendor


def attribute_extensions(section: bytes) -> list[str]:
    """Those that its Tag_RISCV_arch names, if it has one."""
    found = re.search(rb"\x05rv(?:32|64)([a-z0-9_]+)\0", section)
    return read_extensions(found[1].decode())[0] if found else []


def read_extensions(text: str) -> tuple[list[str], str]:
    """All that a text such as "i2p1_m2p0" or "gc_zba" names or implies, and any unreadable rest.

    Unlike `-march`, a file may name extensions that rvcc does not know.
    """
    names: list[str] = []
    while text and len(text) <= _MAX_LENGTH and (found := re.match(_EXTENSION, text)):
        name = found[1] or found[2]
        names += [name, *_IMPLIED.get(name, [])]
        text = text[found.end() :]
    return names, text
