"""The sections in which rvcc keeps what a debugger is not shown: see rvcc/debuginfo/dwarf.py."""

import io
import os
import struct
from collections.abc import Iterator

from elftools.dwarf.dwarfinfo import DebugSectionDescriptor, DWARFInfo
from elftools.elf.elffile import ELFFile

from emu.debug.sources import Place
from emu.host import name_from_bytes


def _contents(file: ELFFile, name: str) -> bytes:
    section = file.get_section_by_name(".debug_rvcc_" + name)
    return b"" if section is None else section.data()


def dwarf_of_ir(file: ELFFile) -> DWARFInfo | None:
    """The units that describe the IR, if the usual sections describe a front end's source."""

    def section(name: str) -> DebugSectionDescriptor:
        data = _contents(file, name)
        return DebugSectionDescriptor(io.BytesIO(data), name, 0, len(data), 0)

    if not _contents(file, "info"):
        return None
    dwarf = file.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)
    dwarf.debug_info_sec, dwarf.debug_abbrev_sec = section("info"), section("abbrev")
    dwarf.debug_loclists_sec, dwarf.debug_rnglists_sec = section("loclists"), section("rnglists")
    dwarf.debug_line_sec, dwarf.debug_str_sec = section("line"), section("str")
    return dwarf


def lists_of(dwarf: DWARFInfo) -> tuple[bytes, bytes]:
    """The lists of locations, and of ranges."""

    def contents(section: DebugSectionDescriptor | None) -> bytes:
        if section is None:
            return b""
        section.stream.seek(0)
        return section.stream.read()

    return contents(dwarf.debug_loclists_sec), contents(dwarf.debug_rnglists_sec)


def read_source_lines(file: ELFFile) -> Iterator[tuple[Place, tuple[Place, str]]]:
    """Each line of IR, with its front end's line and the folder in which rvcc ran."""
    data, position = _contents(file, "source"), 0
    while position < len(data):
        names = []
        for _ in range(3):
            end = data.index(0, position)
            names.append(name_from_bytes(data[position:end]))
            position = end + 1
        home, ir_path, path = names
        (count,) = struct.unpack_from("<I", data, position)
        pairs, position = data[position + 4 : position + 4 + 8 * count], position + 4 + 8 * count
        for ir_line, line in struct.iter_unpack("<II", pairs):
            yield Place(os.path.join(home, ir_path), ir_line), (Place(path, line), home)
