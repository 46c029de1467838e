"""The metadata that an optimiser can use: `!tbaa`, `!range`, `!prof` and `!llvm.loop`.

A node is read when an instruction first names it. Metadata is only ever a hint, so a node that is
missing or has a shape that we do not know gives nothing, and is never an error.
"""

import re

from rvcc.llvm.model.attributes import AccessTag
from rvcc.llvm.model.input_limits import MAX_NESTING
from rvcc.llvm.parse.lexer import END


class Metadata:
    def __init__(self, words: list[str]) -> None:
        self._words = words
        self.nodes: dict[str, int] = {}  # `!7`, and where its value begins in `words`
        self._fields: dict[str, list[str]] = {}
        self._tags: dict[str, AccessTag | None] = {}

    def access_tag(self, node: str) -> AccessTag | None:
        if node not in self._tags:
            self._tags[node] = self._read_tag(node)
        return self._tags[node]

    def range(self, node: str, bits: int) -> tuple[int, int] | None:
        bounds = _integers(self._fields_of(node))
        return signed_range(bounds[0], bounds[1], bits) if len(bounds) == 2 else None

    def weights(self, node: str) -> list[int]:
        fields = self._fields_of(node)
        if not fields or fields[0] != '!"branch_weights"':
            return []
        return [weight & 0xFFFF_FFFF for weight in _integers(fields)]

    def must_progress(self, loop: str) -> bool:
        return any(
            self._fields_of(hint) == ['!"llvm.loop.mustprogress"'] for hint in self._fields_of(loop)
        )

    def _fields_of(self, node: str) -> list[str]:
        """The last token of each field: `i64 8` gives "8", and `metadata !3` gives "!3"."""
        fields = self._fields.get(node)
        if fields is None:
            fields = self._fields[node] = self._read_fields(self.nodes.get(node, -1))
        return fields

    def _read_fields(self, position: int) -> list[str]:
        words = self._words
        while words[position] in ("distinct", "metadata"):
            position += 1
        if words[position] != "!" or words[position + 1] != "{":
            return []
        fields: list[str] = []
        position += 2
        while (word := words[position]) not in ("{", "(", END):
            if word in (",", "}"):
                fields.append(words[position - 1])
            if word == "}":
                return fields
            position += 1
        return []

    def _read_tag(self, node: str) -> AccessTag | None:
        fields = self._fields_of(node)
        if len(fields) >= 2 and fields[0].startswith('!"'):
            fields = [node, node, "0"]  # Until LLVM 3.4 a tag was just the scalar type.
        offsets = _integers(fields[2:3])
        if not offsets:
            return None
        enclosed, scalars = self._descend(fields[0], offsets[0]), self._descend(fields[1], 0)
        if not enclosed or not scalars:
            return None
        return AccessTag(tuple(reversed(scalars)), next(iter(enclosed)), offsets[0])

    def _descend(self, node: str, offset: int) -> dict[str, int]:
        """Each type that holds the byte at `offset` in `node`, and that byte's offset in it."""
        enclosed: dict[str, int] = {}
        while len(enclosed) < MAX_NESTING:
            fields = self._fields_of(node)
            if not fields or not fields[0].startswith('!"') or fields[0][2:-1] in enclosed:
                break
            enclosed[fields[0][2:-1]] = offset
            if len(fields) == 1:
                return enclosed
            node, inner = fields[1], 0
            for member, start in zip(fields[1::2], _integers(fields), strict=False):
                if start <= offset:
                    node, inner = member, start
            offset -= inner
        return {}


def signed_range(low: int, end: int, bits: int) -> tuple[int, int] | None:
    """LLVM's half-open range, which may wrap, as signed bounds; None if it wraps as those."""
    half = 1 << (bits - 1)
    first, last = (low + half) % (2 * half) - half, (end - 1 + half) % (2 * half) - half
    return (first, last) if first <= last else None


def _integers(fields: list[str]) -> list[int]:
    return [int(field) for field in fields if re.fullmatch("-?[0-9]{1,40}", field)]
