"""All that the page shows, as plain data for JSON. web/program.js reads it.

The lines of all the source files make one list, and a `line` elsewhere is an index into that,
or -1 for none.
"""

import json
import zlib
from base64 import b64encode
from collections import Counter
from itertools import pairwise
from typing import TYPE_CHECKING, Final

from emu import Result
from emu.debug.info import DebugInfo
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.diagnostics.source import Source, readable
from rvcc.explain.assembly import functions_of
from rvcc.explain.recorder import Block, Recorder
from rvcc.llvm.model import syntax

if TYPE_CHECKING:
    from rvcc.asm.assembler import Assembled

_MAX_COLUMNS: Final = 400
_MAX_OUTPUT: Final = 64 << 10

Json = dict[str, object]


class Run:
    """A profiled run. Each count is taken once, so what is left belongs to no known function."""

    def __init__(self, executable: bytes, result: Result) -> None:
        self._result = result
        self._counts = dict(result.profile or {})
        self._info = DebugInfo(executable)
        # The runtime may have a function of the same name, but it has no lines.
        symbols = sorted(self._info.functions, key=lambda it: bool(self._info.place_at(it.address)))
        self._symbols = {symbol.name: symbol for symbol in symbols}

    def take_counts(self, function: str, offsets: list[int]) -> Counter[int]:
        """The count at each offset, with those up to the next: a line may be two instructions."""
        counts: Counter[int] = Counter()
        if symbol := self._symbols.get(function):
            for start, end in pairwise([*offsets, symbol.size]):
                for offset in range(start, end, 2):
                    counts[start] += self._counts.pop(symbol.address + offset, 0)
        return counts

    def facts(self) -> Json:
        result = self._result
        outside: Counter[str] = Counter()
        for address, count in self._counts.items():
            outside[self._info.name_at(address)] += count
        return {
            "status": result.status,
            "ending": result.ending,
            "report": result.report,
            "stdout": _excerpt(result.stdout),
            "stderr": _excerpt(result.stderr),
            "instructions": result.instructions,
            "outside": outside.most_common(),
        }


class Facts:
    def __init__(
        self,
        module: syntax.Module,
        assembled: "list[Assembled]",
        recorder: Recorder,
        run: Run | None,
    ) -> None:
        self._assembled = assembled
        self._has_headings = len(module.sources) + sum(len(it.sources) for it in assembled) > 1
        self._module = module
        self._recorder = recorder
        self._run = run
        self._lines: list[tuple[int, str]] = []
        self._starts: dict[int, int] = {}

    def _add_lines(self, source: Source) -> None:
        """Origins are then read as those of this file."""
        if self._has_headings:
            self._lines.append((0, readable(source.name)))
        self._starts[source.number] = len(self._lines)
        for number, text in enumerate(source.text.removesuffix("\n").split("\n"), 1):
            shown = text if len(text) <= _MAX_COLUMNS else text[:_MAX_COLUMNS] + "…"
            self._lines.append((number, readable(shown)))

    def _line(self, origin: int) -> int:
        start = self._starts.get(file_of(origin))
        return start + line_of(origin) - 1 if origin and start is not None else -1

    def gather(self) -> Json:
        for source in self._module.sources:
            self._add_lines(source)
        written = {each.name: each for each in sorted(self._module.functions, key=_origin)}
        names = dict.fromkeys([*written, *self._recorder.code])
        functions = [self._function(name, written.get(name)) for name in names]
        ir_lines = len(self._lines)
        for file in self._assembled:
            for source in file.sources:
                self._add_lines(source)
            functions += [self._assembled_function(file, *each) for each in functions_of(file)]
        run = self._run.facts() if self._run else None
        return {"lines": self._lines, "irLines": ir_lines, "functions": functions, "run": run}

    def _assembled_function(
        self, file: "Assembled", name: str, labels: list[str], code: list[Block]
    ) -> Json:
        counts = self._counts(name, code)
        lines = [list(dict.fromkeys(self._line(it.origin) for it in each.code)) for each in code]
        return {
            "name": readable(name),
            "line": self._line(file.origin_of(name)),
            "last": lines[-1][-1] if lines else -1,
            "written": [
                {"name": readable(label), "lines": own, "successors": block.successors}
                for label, own, block in zip(labels, lines, code, strict=True)
            ],
            "compiled": [self._compiled(*each, counts) for each in zip(labels, code, strict=True)],
            "history": _packed([]),
        }

    def _counts(self, name: str, code: list[Block]) -> Counter[int]:
        offsets = [each.offset for block in code for each in block.code]
        return self._run.take_counts(name, offsets) if self._run else Counter()

    def _function(self, name: str, written: syntax.Function | None) -> Json:
        blocks = written.body().blocks if written else []
        code = self._recorder.code.get(name, [])
        counts = self._counts(name, code)
        return {
            "name": readable(name),
            "line": self._line(written.origin) if written else -1,
            "last": self._line(blocks[-1].statements[-1].origin) if blocks else -1,
            "written": [self._written(block) for block in blocks],
            "compiled": [self._compiled(f".L{n}", block, counts) for n, block in enumerate(code)],
            "history": _packed(self._recorder.history.get(name, [])),
        }

    def _written(self, block: syntax.Block) -> Json:
        return {
            "name": readable(block.name),
            "lines": list(dict.fromkeys(self._line(each.origin) for each in block.statements)),
            "successors": list(dict.fromkeys(each.index for each in block.successors)),
        }

    def _compiled(self, name: str, block: Block, counts: Counter[int]) -> Json:
        code = [(readable(it.text), self._line(it.origin), counts[it.offset]) for it in block.code]
        return {"name": readable(name), "code": code, "successors": block.successors}


def _packed(history: list[tuple[str, str]]) -> str:
    """Most of the page's bulk, and seldom looked at: it is unpacked on demand."""
    return b64encode(zlib.compress(json.dumps(history).encode())).decode()


def _origin(function: syntax.Function) -> int:
    return function.origin


def _excerpt(output: bytes) -> str:
    text = output[:_MAX_OUTPUT].decode(errors="replace")
    more = len(output) - _MAX_OUTPUT
    return f"{text}\n… and {more:,} bytes more" if more > 0 else text
