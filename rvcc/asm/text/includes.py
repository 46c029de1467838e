"""The files that `.include` and `.incbin` may read.

The text may be a student's, assembled by a grader, and an error quotes the line that it is on. So
nothing is read, or even looked for, outside the folders that the caller names.
"""

import os

from rvcc.asm.limits import MAX_STORED
from rvcc.asm.mistakes import FatalError
from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.locations import MAX_FILES
from rvcc.diagnostics.source import Source
from rvcc.support.host import drive_of


class Files:
    """`sources` begins with the text itself, and gains each included file at its `number`."""

    def __init__(self, sources: list[Source], folders: list[str]) -> None:
        self.sources = sources
        self.contents: dict[str, bytes] = {}  # Of all that has been read, by path.
        self._found: dict[tuple[str, int], str] = {}
        self._folders = folders
        self._included: dict[str, Source] = {}

    def find(self, name: str, beside: int) -> str:
        if (name, beside) not in self._found:
            self._found[name, beside] = self._search(name, beside)
        return self._found[name, beside]

    def _search(self, name: str, beside: int) -> str:
        """Look beside the file of that number, in the current folder, and then in each folder."""
        homes = [os.path.join(os.path.realpath(folder), "") for folder in self._folders]
        starts = [os.path.dirname(self.sources[beside].name), "", *self._folders] if homes else []
        paths = [os.path.join(start, name) for start in starts if "\0" not in name]
        # Merely to resolve a path on another machine, Windows would log in to it.
        drives = {drive_of(it) for it in (*homes, *self._folders)}
        near = [path for path in paths if drive_of(path) in drives]
        allowed = [path for path in near if os.path.realpath(path).startswith(tuple(homes))]
        for path in allowed:
            if os.path.isfile(path):
                return os.path.normpath(path) if ".." not in path else os.path.realpath(path)
        if paths and paths[0] in allowed:
            raise FatalError(f"there is no file `{name}`", name)
        help = "only files under the program's own folder are read; `-I DIR` allows another"
        raise FatalError(f"`{name}` is outside the folders that may be read", name, help)

    def read(self, path: str) -> bytes:
        if path in self.contents:
            return self.contents[path]
        try:
            if os.path.getsize(path) > MAX_STORED:
                raise FatalError(f"{path} is over the limit of {MAX_STORED >> 20} MiB")
            with open(path, "rb") as file:
                return self.contents.setdefault(path, file.read())
        except OSError as error:
            raise FatalError(f"cannot read {path}: {error.strerror}") from None

    def include(self, path: str) -> tuple[Source, bool]:
        """Its text, and whether this is the first time."""
        key = os.path.realpath(path)
        if key in self._included:
            return self._included[key], False
        if len(self.sources) == MAX_FILES:
            raise FatalError(f"over {MAX_FILES:,} files are included")
        source = self._included[key] = Source(path, decode_text(self.read(path)), len(self.sources))
        self.sources.append(source)
        return source, True
