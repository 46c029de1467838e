"""A function after each pass that changed it, and the pass in which each line left it."""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable
from typing import NamedTuple

from rvcc.diagnostics.source import readable
from rvcc.explain.listing import Row
from rvcc.ir import ops
from rvcc.ir.nodes import Value, resolve


class Loss(NamedTuple):
    """A line's last value or instruction, which went in the `stage` at that index."""

    stage: int
    subject: object
    replacement: Value | None


class History:
    """Most rows are the same in many stages, so a stage has only indexes into one table."""

    def __init__(self) -> None:
        self.stages: list[tuple[str, list[int]]] = []
        self.arrivals: dict[int, int] = {}
        """For each origin: the first stage that has a row from it."""
        self.losses: dict[int, Loss] = {}
        self.remnants: dict[int, Loss] = {}
        """For each origin whose last IR was only jumps and phis: when it came to be no more."""
        self._table: dict[Row, int] = {}
        self._last_rows: dict[int, Row] = {}

    def add(self, stage: str, rows: list[Row]) -> None:
        """A pass that changed nothing that shows is left out."""
        indexes = [self._table.setdefault(row, len(self._table)) for row in rows]
        if self.stages and indexes == self.stages[-1][1]:
            return
        # A line is known by its last row, and by a jump or a phi only if it has nothing else.
        last_rows = {row.origin: row for row in rows if row.origin}
        working = {row.origin: row for row in rows if row.origin and not _only_joins(row)}
        last_rows |= working
        for origin, row in last_rows.items():
            self.arrivals.setdefault(origin, len(self.stages))
            if origin not in working:
                self.remnants.setdefault(origin, self._loss(self._last_rows.get(origin, row)))
            elif isinstance(row.subject, Value):
                self.remnants.pop(origin, None)
        for origin, row in self._last_rows.items():
            if origin not in last_rows:
                self.losses[origin] = self._loss(row)
        self._last_rows = last_rows
        self.stages.append((stage, indexes))

    def _loss(self, row: Row) -> Loss:
        gone = row.subject
        better = resolve(gone) if isinstance(gone, Value) and gone.replacement else None
        return Loss(len(self.stages), gone, better)

    def packed(self, line_of: Callable[[int], int]) -> str:
        """Most of the page's bulk, and seldom looked at: web/history.js unpacks it on demand."""
        numbers: dict[object, int] = {}

        def identity(subject: object) -> int:
            return numbers.setdefault(subject, len(numbers))

        table = [
            (
                identity(row.subject),
                readable(row.text),
                line_of(row.origin),
                None if row.edges is None else [(identity(to), label) for to, label in row.edges],
            )
            for row in self._table
        ]
        text = json.dumps([table, [indexes for _, indexes in self.stages]], separators=(",", ":"))
        return b64encode(zlib.compress(text.encode())).decode()


def _only_joins(row: Row) -> bool:
    return isinstance(row.subject, Value) and row.subject.op in (ops.JUMP, ops.PHI)
