"""All that the page shows, as plain data for JSON. web/program.js reads it.

The lines of all the files make one list, and a `line` elsewhere is an index into that, or -1 for
none. Those of IR come first, then those of assembly, and then those of a front end's sources.
"""

import os
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Final

from emu.debug.sources import Place, Sources
from emu.results import Quotable
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.diagnostics.source import Source, readable
from rvcc.driver.front_end import source_positions
from rvcc.explain.assembly import functions_of
from rvcc.explain.edges import written_edges
from rvcc.explain.fates import Fates
from rvcc.explain.front_end import excerpts
from rvcc.explain.history import History
from rvcc.explain.machine_code import Block
from rvcc.explain.naming import Namespace
from rvcc.explain.recorder import Record
from rvcc.explain.run import Counts, Run
from rvcc.llvm.model import syntax
from rvcc.pipeline.table import PASSES

if TYPE_CHECKING:
    from rvcc.asm.assembler import Assembled

_MAX_COLUMNS: Final = 2000

Json = dict[str, object]


class PageData:
    """Give it the IR, then each file of assembly, and then `gather`."""

    def __init__(
        self, module: syntax.Module, records: dict[str, Record], run: Run | None, quotable: Quotable
    ) -> None:
        self._sources = Sources(None, quotable)
        self._run = run
        self._files: list[Json] = []
        self._line_count = 0
        self._starts: dict[int, int] = {}
        self._paths: dict[int, str] = {}
        self._names = Namespace()
        for source in module.sources:
            self._add_source(source, "ir")
        written = {each.name: each for each in sorted(module.functions, key=lambda it: it.origin)}
        made = [name for name, record in records.items() if name not in written and record.code]
        self._numbers = {name: number for number, name in enumerate([*written, *made])}
        self._fates = Fates({name: it for name, it in records.items() if name in self._numbers})
        self._functions = [
            self._function(name, written.get(name), records.get(name)) for name in self._numbers
        ]
        self._places = {
            self._line(origin): self._sources.find_front_end(
                Place(it.path, it.line), "", self._paths[file_of(origin)]
            )
            for origin, it in source_positions(module).items()
        }

    def add_assembly(self, file: "Assembled", xlen: int) -> None:
        for source in file.sources:
            self._add_source(source, "assembly")
        for name, code in functions_of(file, xlen):
            lines = [self._lines_of(it.origin for it in block.code) for block in code]
            self._functions.append({
                **self._code(name, code),
                "line": self._line(file.origin_of(name)),
                "last": lines[-1][-1] if lines else -1,
                "written": [
                    _block(block.name, block.edges, lines=own)
                    for block, own in zip(code, lines, strict=True)
                ],
            })  # fmt: skip

    def gather(self) -> Json:
        indexes: dict[Place, int] = {}
        for path, lines in excerpts(self._places.values(), self._sources):
            for index, (number, _) in enumerate(lines, self._line_count):
                indexes[Place(path, number)] = index
            self._add_file(path.removeprefix(os.path.join(os.getcwd(), "")), "front-end", lines)
        return {
            "files": self._files,
            "madeFrom": [(line, indexes[place]) for line, place in self._places.items()],
            "functions": self._functions,
            "passes": {name: step.summary for name, step in PASSES.items()},
            "run": self._run.facts() if self._run else None,
        }

    def _add_source(self, source: Source, language: str) -> None:
        """Origins are then read as those of this file."""
        self._starts[source.number], self._paths[source.number] = self._line_count, source.name
        lines = enumerate(source.text.removesuffix("\n").split("\n"), 1)
        self._add_file(source.name, language, lines)

    def _add_file(self, name: str, language: str, lines: Iterable[tuple[int, str]]) -> None:
        shown = [
            (number, readable(text if len(text) <= _MAX_COLUMNS else text[:_MAX_COLUMNS] + "…"))
            for number, text in lines
        ]
        self._files.append({"name": readable(name), "language": language, "lines": shown})
        self._line_count += len(shown)

    def _line(self, origin: int) -> int:
        start = self._starts.get(file_of(origin))
        return start + line_of(origin) - 1 if origin and start is not None else -1

    def _lines_of(self, origins: Iterable[int]) -> list[int]:
        return list(dict.fromkeys(map(self._line, origins)))

    def _function(self, name: str, written: syntax.Function | None, record: Record | None) -> Json:
        code, history = (record.code, record.history) if record else ([], History())
        facts = self._code(name, code)
        facts["stages"] = [stage for stage, _ in history.stages]
        facts["history"] = history.packed(self._line)
        return facts | self._written(written) if written else facts

    def _written(self, function: syntax.Function) -> Json:
        body, numbers = function.body(), self._numbers
        copies = self._fates.copies(function.name, body)
        fates = self._fates.of_lines(function.name, body)
        return {
            "line": self._line(function.origin),
            "last": self._line(body.blocks[-1].statements[-1].origin),
            "written": [
                _block(
                    block.name,
                    {to.index: label for to, label in written_edges(block).items()},
                    lines=self._lines_of(it.origin for it in block.statements),
                )
                for block in body.blocks
            ],
            "copies": [(numbers[host], stage) for host, stage in copies],
            "fates": [
                (self._line(origin), numbers[host], stage, words, self._line(partner))
                for origin, ((host, stage), words, partner) in fates
            ],
        }

    def _code(self, name: str, code: list[Block]) -> Json:
        rows = [each for block in code for each in block.code]
        counts = Counts([(0, 0)] * len(rows))
        if self._run and rows:
            path = self._paths.get(file_of(rows[0].origin), "")
            counts = self._run.take_counts(name, path, [it.offset for it in rows]) or counts
        described = (
            (readable(it.text), self._line(it.origin), it.size, *count)
            for it, count in zip(rows, counts.rows, strict=True)
        )
        compiled = [
            _block(it.name, it.edges, code=[*islice(described, len(it.code))]) for it in code
        ]
        # The URL knows a function by its name, and files of assembly may each have a local one.
        unique = self._names.fresh(name, "")
        return {"name": readable(unique), "compiled": compiled, "stop": counts.stop}


def _block(name: str, edges: dict[int, str], **contents: object) -> Json:
    return {"name": readable(name), "edges": list(edges.items()), **contents}
