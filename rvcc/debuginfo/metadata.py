"""A front end's debug metadata (LangRef: "Specialized Metadata Nodes").

The lexer passes over these lines, which are most of a file made with -g. They are read here from
the text, each when it is first wanted. A node that is missing or malformed has no fields, and is
never an error: the program means the same without it.
"""

import os
import re
from functools import cached_property
from typing import Final

from rvcc.diagnostics.locations import LINE_MASK, SourcePosition
from rvcc.llvm.parse.lexer import string_text

_DEFINITION: Final = re.compile(r"(?m)^[ \t]*(![-\w$.]+)\s*=")
_OPENING: Final = re.compile(r"\s*(?:distinct\s+)?!(\w*)\s*[({]")
_PUNCTUATION: Final = re.compile(r'"[^"]*"|;.*|[(){},]')
_NAME: Final = re.compile(r"(\w+)\s*:\s*")
_INTEGER: Final = re.compile(r"(?:i[0-9]+ )?(-?[0-9]{1,40})")
MAX_DEPTH: Final = 200  # Of scopes, which in a malformed file may form a cycle.


class Node:
    """`kind` is such as "DILocation", or empty for a tuple. `items` are the unnamed fields."""

    def __init__(self, metadata: "Metadata", kind: str) -> None:
        self.metadata = metadata
        self.kind = kind
        self.fields: dict[str, str] = {}
        self.items: list[str] = []

    def __bool__(self) -> bool:
        return bool(self.kind or self.items)

    def word(self, field: str) -> str:
        return self.fields.get(field, "")

    def node(self, field: str) -> "Node":
        return self.metadata.node(self.word(field))

    def nodes(self, field: str) -> "list[Node]":
        return [self.metadata.node(item) for item in self.node(field).items]

    def text(self, field: str) -> str:
        word = self.word(field)
        return string_text(word).replace("\0", "") if word.count('"') == 2 else ""

    def integer(self, field: str) -> int | None:
        found = _INTEGER.fullmatch(self.word(field))
        return int(found[1]) if found else None

    def count(self, field: str, limit: int = (1 << 64) - 1) -> int:
        """0 unless it is a number from 0 to `limit`."""
        number = self.integer(field) or 0
        return number if 0 <= number <= limit else 0

    @cached_property
    def position(self) -> SourcePosition:
        """Of a location, a scope, a variable or a type. Its path or line may be missing."""
        line, column = self.count("line", LINE_MASK), self.count("column", LINE_MASK)
        holder = self
        for _ in range(MAX_DEPTH):
            if not holder or holder.kind == "DIFile":
                break
            holder = holder.node("file") or holder.node("scope")
        return SourcePosition(holder.path, line, column)

    @cached_property
    def path(self) -> str:
        """Of a DIFile."""
        name = self.text("filename")
        return name and os.path.normpath(os.path.join(self.text("directory"), name))


class Metadata:
    """That of one file of IR."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._nodes: dict[str, Node] = {}

    def node(self, word: str) -> Node:
        """`word` is a node's name, such as `!7`, or else the whole node."""
        found = self._nodes.get(word)
        if found is None:
            start = self._starts.get(word)
            found = self._read(word, 0) if start is None else self._read(self._text, start)
            self._nodes[word] = found
        return found

    def position(self, word: str) -> SourcePosition | None:
        """Where a `!dbg` points, unless that is nowhere, as line 0 is."""
        position = self.node(word).position
        return position if position.path and position.line else None

    def units(self) -> list[Node]:
        return [self.node(item) for item in self.node("!llvm.dbg.cu").items]

    def files(self) -> list[Node]:
        return [self._read(self._text, it.start()) for it in re.finditer(r"!DIFile\b", self._text)]

    @cached_property
    def _starts(self) -> dict[str, int]:
        return {found[1]: found.end() for found in _DEFINITION.finditer(self._text)}

    def _read(self, text: str, start: int) -> Node:
        opening = _OPENING.match(text, start)
        if opening is None:
            return Node(self, "")
        node = Node(self, opening[1])
        depth, field, start = 1, "", opening.end()
        for found in _PUNCTUATION.finditer(text, start):
            mark = found[0]
            if mark[0] == ";":
                field, start = field + text[start : found.start()], found.end()
            depth += (mark in "({") - (mark in ")}")
            if not depth or (mark == "," and depth == 1):
                _add_field(node, (field + text[start : found.start()]).strip())
                field, start = "", found.end()
            if not depth:
                break
        return node


def _add_field(node: Node, field: str) -> None:
    if name := _NAME.match(field):
        node.fields[name[1]] = field[name.end() :]
    elif field:
        node.items.append(field)
