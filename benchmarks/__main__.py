"""Compare the code of rvcc, LLVM and GCC: instructions executed, and size.

Prints a Markdown table for each form of IR. Ratios are to LLVM; lower is better.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from benchmarks import builds
from benchmarks.tools import BenchmarkError


def compare(source: Path, form: str, quick: bool) -> tuple[int, int, list[float]]:
    """rvcc's count, LLVM's count, and the ratios of the table's other columns."""
    llvm = builds.build_with_peer(source, "llvm", form)
    theirs = builds.peer_instructions(source, llvm)
    with tempfile.TemporaryDirectory() as scratch:
        rvcc = builds.build_with_rvcc(source, form, Path(scratch), sized=not quick)
        ours = sum(builds.instruction_costs(source, rvcc).values())
        ratios = [ours / theirs]
        if not quick:
            gcc = builds.build_with_peer(source, "gcc", form)
            ratios.append(builds.peer_instructions(source, gcc) / theirs)
            ratios += [builds.code_size(build) / builds.code_size(llvm) for build in (rvcc, gcc)]
    return ours, theirs, ratios


def print_row(name: str, counts: list[str], figures: list[str]) -> None:
    cells = [f"{name:11}", *(f"{c:>11}" for c in counts), *(f"{f:>10}" for f in figures)]
    print(f"| {' | '.join(cells)} |", flush=True)


def print_table(sources: list[Path], form: str, quick: bool) -> bool:
    """Return whether every benchmark compiled and printed the right answer."""
    headings = ["rvcc/LLVM"] if quick else ["rvcc/LLVM", "GCC/LLVM", "rvcc size", "GCC size"]
    print_row(form, ["rvcc", "LLVM"], headings)
    print_row("---", ["---:"] * 2, ["---:"] * len(headings))
    groups = {"kernels": builds.KERNELS, "extra": builds.EXTRA, "": [builds.DUKTAPE]}
    results = [
        print_group(name, [source for source in members if source in sources], form, quick)
        for name, members in groups.items()
    ]
    print()
    return all(results)


def print_group(name: str, sources: list[Path], form: str, quick: bool) -> bool:
    rows = []
    for source in sources:
        try:
            ours, theirs, ratios = compare(source, form, quick)
        except BenchmarkError as error:
            print(f"error: {error}", file=sys.stderr)
            continue
        print_row(source.stem, [f"{ours:,}", f"{theirs:,}"], [f"{r:.3f}" for r in ratios])
        rows.append(ratios)
    if len(rows) == len(sources) > 1:
        means = [geometric_mean(column) for column in zip(*rows, strict=True)]
        print_row(f"**{name}**", ["", ""], [f"**{mean:.3f}**" for mean in means])
    return len(rows) == len(sources)


def main() -> int:
    sources = builds.SOURCES
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(sources)}")
    parser.add_argument("--form", choices=builds.FORMS, help="one form of IR, instead of both")
    parser.add_argument(
        "--quick", action="store_true", help="leave out GCC, sizes and, unless named, Duktape"
    )
    options = parser.parse_args()
    for name in options.names:
        if name not in sources:
            parser.error(f"no benchmark is called {name!r}")
    everything = builds.KERNELS + builds.EXTRA if options.quick else list(sources.values())
    chosen = [sources[name] for name in options.names] or everything
    forms = [options.form] if options.form else builds.FORMS
    results = [print_table(chosen, form, options.quick) for form in forms]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
