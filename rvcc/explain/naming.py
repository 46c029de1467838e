"""Names for a function's values and blocks that come from the source, and last through passes.

The value of the line `%x = ...` is `%x`. Others that the line gave rise to, and copies, are `%x'1`,
`%x'2` and so on. Blocks are named likewise, after the one that their last line is in.
"""

from collections import Counter

from rvcc.diagnostics.locations import as_written
from rvcc.llvm.model import syntax
from rvcc.llvm.print import spelling


class WrittenNames:
    """What each line of IR calls its result and its block."""

    def __init__(self) -> None:
        self._values: dict[int, str] = {}
        self._blocks: dict[int, str] = {}

    def add(self, body: syntax.Body) -> None:
        for block in body.blocks:
            for statement in block.statements:
                # A line that holds several statements cannot say which of them a value is.
                is_alone = statement.origin not in self._values
                self._values[statement.origin] = local_name(statement) if is_alone else ""
                self._blocks[statement.origin] = spelling.name(block.name) if block.name else ""

    def value_at(self, origin: int) -> str:
        return self._values.get(as_written(origin), "")

    def block_at(self, origin: int) -> str:
        return self._blocks.get(as_written(origin), "")


def local_name(local: syntax.Local) -> str:
    return "%" + spelling.name(local.name) if local.name else ""


class Namespace:
    """Gives out each name once."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def fresh(self, wanted: str, kind: str) -> str:
        """With no name `wanted`, it is a number after `kind`."""
        stem = wanted or kind
        number = self._uses[stem]
        self._uses[stem] += 1
        return f"{stem}'{number}" if number or not wanted else stem
