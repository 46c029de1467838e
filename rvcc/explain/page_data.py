"""All that the page shows, as plain data for JSON. web/program.js reads it.

The lines of all the source files make one list, and a `line` elsewhere is an index into that,
or -1 for none.
"""

import json
import zlib
from base64 import b64encode
from collections import Counter
from itertools import pairwise
from typing import Final

from emu import Result
from emu.debug.info import DebugInfo
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.diagnostics.source import Source, readable
from rvcc.explain.recorder import Block, Recorder
from rvcc.llvm.model import syntax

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
    def __init__(self, module: syntax.Module, recorder: Recorder, run: Run | None) -> None:
        self._module = module
        self._recorder = recorder
        self._run = run
        self._lines: list[tuple[int, str]] = []
        self._starts: dict[int, int] = {}
        for source in module.sources:
            self._add_lines(source)

    def _add_lines(self, source: Source) -> None:
        if len(self._module.sources) > 1:
            self._lines.append((0, readable(source.name)))
        self._starts[source.number] = len(self._lines)
        for number, text in enumerate(source.text.removesuffix("\n").split("\n"), 1):
            shown = text if len(text) <= _MAX_COLUMNS else text[:_MAX_COLUMNS] + "…"
            self._lines.append((number, readable(shown)))

    def _line(self, origin: int) -> int:
        start = self._starts.get(file_of(origin))
        return start + line_of(origin) - 1 if origin and start is not None else -1

    def gather(self) -> Json:
        written = {each.name: each for each in sorted(self._module.functions, key=_origin)}
        names = dict.fromkeys([*written, *self._recorder.code])
        functions = [self._function(name, written.get(name)) for name in names]
        run = self._run.facts() if self._run else None
        return {"lines": self._lines, "functions": functions, "run": run}

    def _function(self, name: str, written: syntax.Function | None) -> Json:
        blocks = written.body().blocks if written else []
        history = json.dumps(self._recorder.history.get(name, []))
        code = self._recorder.code.get(name, [])
        offsets = [each.offset for block in code for each in block.code]
        counts = self._run.take_counts(name, offsets) if self._run else Counter()
        return {
            "name": readable(name),
            "line": self._line(written.origin) if written else -1,
            "last": self._line(blocks[-1].statements[-1].origin) if blocks else -1,
            "written": [self._written(block) for block in blocks],
            "compiled": [self._compiled(index, block, counts) for index, block in enumerate(code)],
            # Most of the page's bulk, and seldom looked at: it is unpacked on demand.
            "history": b64encode(zlib.compress(history.encode())).decode(),
        }

    def _written(self, block: syntax.Block) -> Json:
        return {
            "name": readable(block.name),
            "lines": list(dict.fromkeys(self._line(each.origin) for each in block.statements)),
            "successors": list(dict.fromkeys(each.index for each in block.successors)),
        }

    def _compiled(self, index: int, block: Block, counts: Counter[int]) -> Json:
        code = [(readable(it.text), self._line(it.origin), counts[it.offset]) for it in block.code]
        return {"name": f".L{index}", "code": code, "successors": block.successors}


def _origin(function: syntax.Function) -> int:
    return function.origin


def _excerpt(output: bytes) -> str:
    text = output[:_MAX_OUTPUT].decode(errors="replace")
    more = len(output) - _MAX_OUTPUT
    return f"{text}\n… and {more:,} bytes more" if more > 0 else text
