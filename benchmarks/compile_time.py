"""Race rvcc against LLVM as whole processes, and print a Markdown table.

Each RVCC is the `rvcc` program of an installation; name a compiled and a pure one to see both.
A time is the best wall time of several runs, taken in turns. Keep the machine otherwise idle.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from benchmarks.builds import raw_ir
from benchmarks.programs import PROGRAMS
from benchmarks.tools import GCC, HERE, LLC, BenchmarkError, run

FIRST: Final = HERE.parent / "examples" / "first.ll"
PUTINT: Final = '#include <stdio.h>\nvoid putint(int number) { printf("%d\\n", number); }\n'

Command = Sequence[str | Path]


class Race(NamedTuple):
    title: str
    rounds: int
    ours: Command
    """What follows `rvcc`."""
    theirs: list[Command]
    parallel: bool = False


def prepare(folder: Path) -> list[Race]:
    obj, elf, bitcode = folder / "a.o", folder / "a.elf", folder / "a.bc"
    source, library, library_ir = folder / "lib.c", folder / "lib.o", folder / "lib.ll"
    source.write_text(PUTINT)
    run(*GCC, "-O2", "-c", source, "-o", library)
    run("clang-22", "-O2", "-S", "-emit-llvm", source, "-o", library_ir)
    llc = (*LLC, "-mtriple=riscv64-linux-gnu")
    duktape = raw_ir(PROGRAMS["duktape"])
    return [
        Race(
            "first.ll, against `llc -O2` and a static link",
            21,
            ["-O2", FIRST, "-o", elf],
            [[*llc, "-O2", FIRST, "-o", obj], [*GCC, obj, library, "-o", elf]],
        ),
        Race(
            "`rvcc run first.ll`, against `lli`",
            21,
            ["run", FIRST],
            [["lli-22", f"--extra-module={library_ir}", FIRST]],
        ),
        Race(
            "Duktape, against `llc -O0`",
            5,
            ["-O0", "-c", duktape, "-o", obj],
            [[*llc, "-O0", duktape, "-o", obj]],
            parallel=True,
        ),
        Race(
            "Duktape, against `opt -O2` and `llc -O2`",
            3,
            ["-O2", "-c", duktape, "-o", obj],
            [["opt-22", "-O2", duktape, "-o", bitcode], [*llc, "-O2", bitcode, "-o", obj]],
            parallel=True,
        ),
    ]


def seconds(commands: list[Command]) -> float:
    started = time.perf_counter()
    for command in commands:
        run(*command)
    return time.perf_counter() - started


def peak_memory(command: Command) -> int:
    """In MB, of a process and its children together; a page that they share counts once."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError):  # One of them has just ended.
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                peak = max(peak, sum(map(_share_of_memory, [process.pid, *children.split()])))
            time.sleep(0.02)
    return peak // 1_000_000


def _share_of_memory(process: int | str) -> int:
    lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) << 10 for line in lines if line.startswith("Pss:"))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def report(race: Race, programs: list[str]) -> None:
    cores = len(os.sched_getaffinity(0))
    for jobs in sorted({1, cores}) if race.parallel else [1]:
        flags = [f"-j{jobs}"] if race.parallel else []
        entrants: list[list[Command]] = [[[each, *race.ours, *flags]] for each in programs]
        rounds = [list(map(seconds, [race.theirs, *entrants])) for _ in range(race.rounds)]
        theirs, *ours = map(min, zip(*rounds, strict=True))
        cells = [f"{time:.3f} s ({time / theirs:.2f})" for time in ours]
        if race.parallel:
            peaks = [peak_memory(command) for [command] in entrants]
            cells = [f"{cell}, {peak} MB" for cell, peak in zip(cells, peaks, strict=True)]
        print_row(race.title, str(jobs), f"{theirs:.3f} s", *cells)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.compile_time", description=__doc__)
    parser.add_argument("programs", nargs="*", default=["rvcc"], metavar="RVCC")
    programs = parser.parse_args().programs
    try:
        forms = [b"mypyc" in run(each, "--version") for each in programs]
        headings = ["rvcc, compiled" if compiled else "rvcc, pure" for compiled in forms]
        print_row("Task", "Cores", "LLVM 22", *headings)
        print_row("---", *["---:"] * (2 + len(programs)))
        with tempfile.TemporaryDirectory() as scratch:
            for race in prepare(Path(scratch)):
                report(race, programs)
    except BenchmarkError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
