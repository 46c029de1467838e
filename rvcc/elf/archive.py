"""A library of objects, each of which is read only if a link needs it."""

from collections.abc import Callable

from rvcc.elf.model import ObjectFile


class Archive:
    """`index` gives, for each name, the number of the first member that defines it."""

    __slots__ = ("_index", "_load", "_loaded")

    def __init__(self, index: dict[str, int], load: Callable[[int], ObjectFile]) -> None:
        self._index = index
        self._load = load
        self._loaded: dict[int, ObjectFile] = {}

    def member_defining(self, name: str) -> ObjectFile | None:
        number = self._index.get(name)
        return None if number is None else self._member(number)

    def members(self, most: int | None = None) -> list[ObjectFile]:
        """All those that define a name, or the first few."""
        return [self._member(number) for number in sorted(set(self._index.values()))[:most]]

    def _member(self, number: int) -> ObjectFile:
        if number not in self._loaded:
            self._loaded[number] = self._load(number)
        return self._loaded[number]


def index_of(members: list[ObjectFile]) -> dict[str, int]:
    index: dict[str, int] = {}
    for number, member in enumerate(members):
        for name in member.defined_names():
            index.setdefault(name, number)
    return index
