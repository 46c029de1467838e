"""Spell any name so that an assembler takes it as one symbol, and as nothing else."""

import re
from typing import Final

from rvcc.elf.model import ANONYMOUS, name_to_bytes

_PLAIN: Final = re.compile(r"[A-Za-z_.][A-Za-z0-9_.$]*")
# Assemblers disagree about escapes between quotes, and keep sections and symbols in one table.
_UNQUOTABLE: Final = re.compile(
    r'[\x00-\x1f\x7f"\\]'
    r"|^\.$"
    r"|^\.(text|data|rodata|bss|tdata|tbss|init_array|fini_array|eh_frame|gcc_except_table"
    r"|debug_\w+|note)(\.|$)"
)
_NOT_IN_LABEL: Final = re.compile(rb"[^A-Za-z0-9_.]")
_NOT_IN_STRING: Final = re.compile(rb'[^ -~]|["\\]')
_COMMON_ESCAPES: Final = {b"\n": b"\\n", b"\t": b"\\t", b'"': b'\\"', b"\\": b"\\\\"}


def spell(key: str) -> str:
    """Different keys get different spellings, and the same one in every file."""
    if key.startswith(ANONYMOUS):
        return ".L$" + _escaped(key[1:])
    if key.startswith(".L"):
        return _escaped(key)
    if _UNQUOTABLE.search(key):
        return "_$" + _escaped(key)
    return key if _PLAIN.fullmatch(key) else f'"{key}"'


def _escaped(name: str) -> str:
    return _NOT_IN_LABEL.sub(lambda found: b"$%02X" % found[0][0], name_to_bytes(name)).decode()


def with_addend(key: str, addend: int) -> str:
    return f"{spell(key)}{addend:+}" if addend else spell(key)


def quote(data: bytes) -> str:
    def escape(found: re.Match[bytes]) -> bytes:
        return _COMMON_ESCAPES.get(found[0]) or b"\\%03o" % found[0][0]

    return f'"{_NOT_IN_STRING.sub(escape, data).decode()}"'


def section_name(name: str) -> str:
    return name if _PLAIN.fullmatch(name) else quote(name_to_bytes(name))
