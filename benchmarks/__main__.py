"""Compare the code of rvcc, LLVM and GCC in modelled cycles, instructions and size.

Prints Markdown tables of ratios to LLVM; lower is better. docs/performance.md has the method.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final

from benchmarks import baseline, builds
from benchmarks.programs import GROUPS, PROGRAMS, Program
from benchmarks.tables import Figures, Results, fill
from benchmarks.tools import HERE, BenchmarkError

MANUAL: Final = HERE.parent / "docs" / "performance.md"
README: Final = HERE.parent / "README.md"


def compare(program: Program, mode: str, rvcc: Sequence[str]) -> Results:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            made = {
                "rvcc": builds.build_with_rvcc(program, mode, Path(scratch), rvcc),
                "llvm": builds.build_with_llvm(program, mode),
                "gcc": builds.build_with_gcc(program, mode),
            }
            return {(program, name, mode): builds.measure(program, made[name]) for name in made}
    except BenchmarkError as error:
        raise BenchmarkError(f"{program.name}, {mode}: {error}") from None


def compare_all(programs: Sequence[Program], rvcc: Sequence[str]) -> Results:
    def library_size(program: Program) -> int:
        return sum(path.stat().st_size for path in program.library())

    # The largest go first, so that no core waits for them at the end.
    ordered = sorted(programs, key=library_size, reverse=True)
    jobs = [(program, mode) for program in ordered for mode in builds.MODES]
    results: Results = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done, result in enumerate(pool.map(lambda job: compare(*job, rvcc), jobs), 1):
            results |= result
            if sys.stderr.isatty():
                print(f"{done} of {len(jobs)}", end="\r", file=sys.stderr)
    return results


def update(figures: Figures, counts: baseline.Baseline) -> None:
    """Record the counts, and the tables too if every program was measured."""
    if len(figures.programs) < len(PROGRAMS):
        baseline.write(baseline.read() | counts)
        return
    tables = {MANUAL: figures.for_manual(), README: {"headline": figures.headline()}}
    pages = {path: fill(path.read_text("utf-8"), tables[path]) for path in tables}
    for path, text in pages.items():
        path.write_text(text, "utf-8")
    baseline.write(counts)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"a program, or a group: {', '.join(GROUPS)}"
    )
    parser.add_argument(
        "--update",
        action="store_true",
        help="record the counts in baseline.csv; without a NAME, rewrite the manual's tables too",
    )
    parser.add_argument("--rvcc", help="the rvcc to run: a compiled one is several times quicker")
    options = parser.parse_args()
    for name in options.names:
        if name not in PROGRAMS and name not in GROUPS:
            parser.error(f"no benchmark is called {name!r}")
    names = set(options.names or GROUPS)
    programs = [each for each in PROGRAMS.values() if names & {each.name, each.group}]

    results = compare_all(programs, [options.rvcc] if options.rvcc else builds.RVCC)
    figures = Figures(programs, results)
    print(*figures.for_manual().values(), sep="\n", end="")
    counts = {
        (program.name, mode): results[program, "rvcc", mode]
        for program in programs
        for mode in builds.MODES
    }
    for key, before in baseline.read().items():
        for loss in baseline.losses(before, counts.get(key, before)):
            print(f"note: {', '.join(key)}: {loss}", file=sys.stderr)
    if options.update:
        update(figures, counts)


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
