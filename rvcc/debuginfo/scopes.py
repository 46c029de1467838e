"""The tree of inlined calls and lexical blocks in one function, and the code that each covers."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


class Scope(Generic[Key]):
    __slots__ = ("children", "ranges")

    def __init__(self) -> None:
        self.children: dict[Key, Scope[Key]] = {}
        self.ranges: list[tuple[int, int]] = []


def scope_tree(
    rows: list[tuple[int, int]], size: int, path_of: Callable[[int], Sequence[Key]]
) -> Scope[Key]:
    """`path_of` gives the scopes that an origin lies in, outermost first."""
    root: Scope[Key] = Scope()
    paths: dict[int, list[Scope[Key]]] = {}
    for index, (start, origin) in enumerate(rows):
        if origin not in paths:
            scopes = [root]
            for key in path_of(origin):
                scopes.append(scopes[-1].children.setdefault(key, Scope()))
            paths[origin] = scopes
        end = rows[index + 1][0] if index + 1 < len(rows) else size
        for scope in paths[origin]:
            adjoins = bool(scope.ranges) and scope.ranges[-1][1] == start
            scope.ranges.append((scope.ranges.pop()[0] if adjoins else start, end))
    return root
