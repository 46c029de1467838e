"""The text of the lines that a line table points to.

The executable chooses the paths, and it may be a student's. So a file is quoted only if it is
plainly source code: no report can be made to show a line of a key or of an expected output.
A front end's language may have any suffix, so its files are told by where they lie instead.
"""

import codecs
import os
import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from emu.host import is_remote
from emu.results import Quotable

_SOURCE_SUFFIXES: Final = (".ll", ".c", ".h", ".cc", ".cpp", ".hpp", ".rs", ".s", ".S", ".sy")
_TEST_SUFFIXES: Final = (".in", ".out", ".args", ".reject")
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

    def __init__(self, given: Mapping[str, bytes] | None, quotable: Quotable | None = None) -> None:
        self._given = given
        self._quotable = quotable or Quotable()
        self._front_end_lines: dict[str, list[str]] = {}
        self._lines: dict[str, list[str]] = {}

    def text_at(self, place: Place) -> str:
        """The line without its indentation, or nothing if it cannot be had."""
        return shortened(self.whole_line(place))

    def whole_line(self, place: Place) -> str:
        return _line(self._lines_of(place.path), place.line).rstrip()

    def find_front_end(self, place: Place, home: str, ir_path: str) -> Place:
        """A relative path counts from `home`, where rvcc ran, or else from the IR that names it."""
        paths = [os.path.join(it, place.path) for it in (home, os.path.dirname(ir_path))]
        found = (it for it in map(os.path.normpath, paths) if self._front_end_file(it) != [""])
        return Place(next(found, paths[0]), place.line)

    def front_end_line(self, place: Place) -> str:
        return _line(self._front_end_file(place.path), place.line).rstrip()

    def _front_end_file(self, path: str) -> list[str]:
        if path not in self._front_end_lines:
            self._front_end_lines[path] = _split(_read_file(path) if self._may_quote(path) else "")
        return self._front_end_lines[path]

    def function_at(self, place: Place) -> str:
        """The function of IR that the line is in, if its name is a plain one."""
        for line in reversed(self._lines_of(place.path)[: place.line]):
            if found := _DEFINITION.search(line):
                return "" if '"' in found[1] else printable(found[1])
        return ""

    def _lines_of(self, path: str) -> list[str]:
        if path not in self._lines:
            self._lines[path] = _split(self._read(path))
        return self._lines[path]

    def _read(self, path: str) -> str:
        if self._given is not None:
            for name, data in self._given.items():
                if os.path.abspath(name) == os.path.abspath(path):
                    return _decode(data)
            return ""
        text = _read_file(path)
        if text and (os.path.realpath(path).endswith(_SOURCE_SUFFIXES) or _DEFINITION.search(text)):
            return text
        return ""

    def _may_quote(self, path: str) -> bool:
        if is_remote(path):
            return False
        real = os.path.realpath(path)
        if self._quotable.code_anywhere and real.endswith(_SOURCE_SUFFIXES):
            return True
        for folder in self._quotable.folders:
            inner = real.removeprefix(os.path.join(os.path.realpath(folder), ""))
            if inner != real and not any(part.startswith(".") for part in inner.split(os.sep)):
                return not inner.lower().endswith(_TEST_SUFFIXES)
        return False


def _read_file(path: str) -> str:
    try:
        if is_remote(path) or not os.path.isfile(path) or os.path.getsize(path) > _MAX_SIZE:
            return ""
        with open(path, "rb") as file:
            return _decode(file.read(_MAX_SIZE))
    except OSError:
        return ""


def _split(text: str) -> list[str]:
    return text.split("\n" if "\n" in text else "\r")


def _line(lines: list[str], number: int) -> str:
    return lines[number - 1] if 0 < number <= len(lines) else ""


def shortened(line: str) -> str:
    text = line.strip()
    return printable(text if len(text) <= _MAX_WIDTH else text[: _MAX_WIDTH - 3] + "...")


def _decode(data: bytes) -> str:
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in data[:64] and not is_wide:
        return ""  # Bitcode, which is often named as if it were text.
    return data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
