"""The text of the lines that a line table points to.

The executable chooses the paths, and it may be a student's. So a file is quoted only if it is
plainly source code: no report can be made to show a line of a key or of an expected output.
"""

import codecs
import os
import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from emu.host import is_remote

_SOURCE_SUFFIXES: Final = (".ll", ".c", ".h", ".cc", ".cpp", ".hpp", ".rs", ".s", ".S", ".sy")
_DEFINITION: Final = re.compile(r"(?m)^[^\S\n]*define\s[^\n@]*@([^\s(]+)\s*\(")
_MAX_SIZE: Final = 256 << 20
_MAX_WIDTH: Final = 120


class Place(NamedTuple):
    path: str
    line: int

    def __str__(self) -> str:
        """The path is relative if the file is under the current folder."""
        try:
            here = os.path.join(os.getcwd(), "")
        except OSError:
            here = ""
        return f"{printable(self.path.removeprefix(here))}:{self.line}"


def printable(text: str) -> str:
    """Text without line breaks or terminal control codes."""
    if text.isprintable():
        return text
    return "".join(
        each if each.isprintable() else " " if each.isspace() else repr(each)[1:-1] for each in text
    )


class Sources:
    """The texts that are given, by name, or else those on disk."""

    def __init__(self, given: Mapping[str, bytes] | None) -> None:
        self._given = given
        self._lines: dict[str, list[str]] = {}

    def text_at(self, place: Place) -> str:
        """The line without its indentation, or nothing if it cannot be had."""
        text = self.whole_line(place).strip()
        return printable(text if len(text) <= _MAX_WIDTH else text[: _MAX_WIDTH - 3] + "...")

    def whole_line(self, place: Place) -> str:
        lines = self._lines_of(place.path)
        return lines[place.line - 1].rstrip() if place.line <= len(lines) else ""

    def function_at(self, place: Place) -> str:
        """The function of IR that the line is in, if its name is a plain one."""
        for line in reversed(self._lines_of(place.path)[: place.line]):
            if found := _DEFINITION.search(line):
                return "" if '"' in found[1] else printable(found[1])
        return ""

    def _lines_of(self, path: str) -> list[str]:
        if path not in self._lines:
            text = self._read(path)
            self._lines[path] = text.split("\n" if "\n" in text else "\r")
        return self._lines[path]

    def _read(self, path: str) -> str:
        if self._given is not None:
            for name, data in self._given.items():
                if os.path.abspath(name) == os.path.abspath(path):
                    return _decode(data)
            return ""
        try:
            if is_remote(path) or not os.path.isfile(path) or os.path.getsize(path) > _MAX_SIZE:
                return ""
            with open(path, "rb") as file:
                text = _decode(file.read(_MAX_SIZE))
        except OSError:
            return ""
        is_source = os.path.realpath(path).endswith(_SOURCE_SUFFIXES) or _DEFINITION.search(text)
        return text if is_source else ""


def _decode(data: bytes) -> str:
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in data[:64] and not is_wide:
        return ""  # Bitcode, which is often named as if it were text.
    return data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
