"""The front end's files and positions, for a whole module."""

from functools import cached_property

from rvcc.debuginfo.metadata import Metadata, Node
from rvcc.diagnostics.locations import MAX_FILES, Locations, as_written, file_of


class FrontEnd:
    def __init__(self, locations: Locations) -> None:
        self._locations = locations
        self.tables = [Metadata(text) for text in locations.texts]

    def node(self, origin: int, word: str) -> Node:
        """`word` was written in the same file as `origin`."""
        return self.tables[file_of(origin)].node(word)

    def location(self, origin: int) -> Node | None:
        """The `!dbg` of a line of IR, if that leads to a line of source."""
        node = self.node(origin, self._locations.nodes.get(as_written(origin), ""))
        return node if node.position.path and node.position.line else None

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Of each path, from 0. The first is that of the first unit."""
        files = [unit.node("file") for table in self.tables for unit in table.units()]
        files += [file for table in self.tables for file in table.files()]
        paths = dict.fromkeys(file.path for file in files if file.path)
        return dict(zip(paths, range(MAX_FILES), strict=False))
