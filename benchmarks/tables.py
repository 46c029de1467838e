"""The figures as Markdown tables, and their places in the manual."""

import re
from collections.abc import Sequence
from statistics import geometric_mean
from typing import Final

from benchmarks.builds import Counts
from benchmarks.programs import GROUPS, Program
from benchmarks.tools import BenchmarkError

Results = dict[tuple[Program, str, str], Counts]
"""By program, compiler and mode."""

FOR_SPEED: Final = {
    "rvcc, raw IR": ("rvcc", "raw"),
    "rvcc, optimised IR": ("rvcc", "optimized"),
    "GCC": ("gcc", "raw"),
}
FOR_SIZE: Final = {"rvcc": ("rvcc", "small"), "GCC": ("gcc", "small")}


def markdown(headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 1) -> str:
    """The first `labels` columns are text, and the others numbers."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    rule = ["-" * (width - 1) + "-:"[n >= labels] for n, width in enumerate(widths)]

    def line(row: Sequence[str]) -> str:
        cells = (f"{cell:{'<>'[n >= labels]}{widths[n]}}" for n, cell in enumerate(row))
        return f"| {' | '.join(cells)} |\n"

    return "".join(map(line, [headings, rule, *rows]))


class Figures:
    """Ratios to LLVM, for the programs that were measured."""

    def __init__(self, programs: Sequence[Program], results: Results) -> None:
        self.programs = programs
        self.results = results
        groups = {name: [each for each in programs if each.group == name] for name in GROUPS}
        self.groups = {name: members for name, members in groups.items() if members}

    def ratio(self, program: Program, compiler: str, mode: str, what: str) -> float:
        ours, theirs = (self.results[program, each, mode]._asdict() for each in (compiler, "llvm"))
        return ours[what] / theirs[what]

    def mean(self, programs: Sequence[Program], compiler: str, mode: str, what: str) -> str:
        return f"{geometric_mean(self.ratio(each, compiler, mode, what) for each in programs):.2f}"

    def worst(self, programs: Sequence[Program], compiler: str, mode: str, what: str) -> str:
        return f"{max(self.ratio(each, compiler, mode, what) for each in programs):.2f}"

    def by_group(self, builds: dict[str, tuple[str, str]], first: str, *others: str) -> str:
        rows = [
            [
                group,
                label,
                self.mean(members, *build, first),
                self.worst(members, *build, first),
                *(self.mean(members, *build, what) for what in others),
            ]
            for group, members in self.groups.items()
            for label, build in builds.items()
        ]
        headings = ["Group", "Compiler", first.title(), "Worst", *map(str.title, others)]
        return markdown(headings, rows, labels=2)

    def by_program(self) -> str:
        columns = {
            "Cycles": ("rvcc", "raw", "cycles"),
            "Instructions": ("rvcc", "raw", "instructions"),
            "Size": ("rvcc", "raw", "size"),
            "Cycles, optimised IR": ("rvcc", "optimized", "cycles"),
            "Size, `-Os`": ("rvcc", "small", "size"),
            "GCC's cycles": ("gcc", "raw", "cycles"),
        }
        rows = [
            [
                f"{program.group}/{program.name}",
                *(f"{self.ratio(program, *column):.2f}" for column in columns.values()),
                f"{self.results[program, 'llvm', 'raw'].cycles:,}",
            ]
            for program in self.programs
        ]
        return markdown(["Program", *columns, "LLVM's count of cycles"], rows)

    def headline(self) -> str:
        lines = {
            "Modelled cycles at `-O2`, from raw IR": ("rvcc", "raw", "cycles"),
            "The same, from clang's optimised IR": ("rvcc", "optimized", "cycles"),
            "Code size at `-Os`": ("rvcc", "small", "size"),
        }
        groups = self.groups.values()
        rows = [[title, *(self.mean(g, *line) for g in groups)] for title, line in lines.items()]
        headings = (f"{group.title()} ({len(members)})" for group, members in self.groups.items())
        return markdown(["Relative to LLVM 22; lower is better", *headings], rows)

    def for_manual(self) -> dict[str, str]:
        return {
            "speed": self.by_group(FOR_SPEED, "cycles", "instructions", "size"),
            "size": self.by_group(FOR_SIZE, "size", "cycles"),
            "programs": self.by_program(),
        }


def fill(page: str, tables: dict[str, str]) -> str:
    """Put each table between `<!-- table: NAME -->` and `<!-- end -->`."""
    for name, table in tables.items():
        start = f"<!-- table: {name} -->\n"
        place = re.search(rf"{start}((?:\|.*\n|\n)*)<!-- end -->", page)
        if place is None:
            raise BenchmarkError(f"the manual lacks `{start.strip()}` or its `<!-- end -->`")
        page = f"{page[: place.start(1)]}\n{table}\n{page[place.end(1) :]}"
    return page
