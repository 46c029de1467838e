"""Race `rvcc test` against llc, the cross GCC's link and qemu, and `rvcc run` against qemu.

Prints a Markdown table of wall times. Both sides use every core. Keep the machine otherwise idle.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final

from benchmarks.compile_time import print_row, seconds
from benchmarks.tools import GCC, HERE, LLC, BenchmarkError, run

LIBRARY: Final = """\
#include <stdio.h>
int getint(void) { int number = 0; scanf("%d", &number); return number; }
void putint(int number) { printf("%d\\n", number); }
"""

# As a course's compiler would write it: every variable is an alloca.
PROGRAM: Final = """\
declare i32 @getint()
declare void @putint(i32)
@table = global [{size} x i32] zeroinitializer

define i32 @step(i32 %x) {{
  %x.slot = alloca i32
  store i32 %x, ptr %x.slot
  %1 = load i32, ptr %x.slot
  %2 = mul i32 %1, {factor}
  %3 = add i32 %2, {addend}
  %4 = srem i32 %3, {modulus}
  ret i32 %4
}}

define i32 @main() {{
  %i = alloca i32
  %value = alloca i32
  %n = call i32 @getint()
  store i32 0, ptr %i
  store i32 %n, ptr %value
  br label %test
test:
  %1 = load i32, ptr %i
  %2 = icmp slt i32 %1, %n
  br i1 %2, label %body, label %done
body:
  %3 = load i32, ptr %value
  %4 = call i32 @step(i32 %3)
  store i32 %4, ptr %value
  %5 = srem i32 %4, {size}
  %6 = getelementptr [{size} x i32], ptr @table, i32 0, i32 %5
  %7 = load i32, ptr %6
  %8 = add i32 %7, 1
  store i32 %8, ptr %6
  %9 = load i32, ptr %i
  %10 = add i32 %9, 1
  store i32 %10, ptr %i
  br label %test
done:
  %11 = load i32, ptr %value
  call void @putint(i32 %11)
  %12 = load i32, ptr @table
  call void @putint(i32 %12)
  ret i32 0
}}
"""


def write_tests(folder: Path, count: int) -> None:
    folder.mkdir()
    generator = random.Random(0)
    for number in range(count):
        size, factor, addend, modulus, trips = (generator.randrange(2, 1000) for _ in range(5))
        value, hits = trips, 0
        for _ in range(trips):
            value = (value * factor + addend) % modulus
            hits += value % size == 0
        text = PROGRAM.format(size=size, factor=factor, addend=addend, modulus=modulus)
        for suffix, contents in (("ll", text), ("in", f"{trips}\n"), ("out", f"{value}\n{hits}\n")):
            (folder / f"{number}.{suffix}").write_text(contents)


def grade_with_rvcc(rvcc: str, folder: Path) -> tuple[float, int]:
    """Seconds, and the most memory that any one process held, in MB."""
    started = time.perf_counter()
    process = subprocess.Popen([rvcc, "test", folder], stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise BenchmarkError("`rvcc test` fails some of the programs")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 // 1_000_000


def grade_with_peers(folder: Path, library: Path) -> float:
    def grade(source: Path) -> None:
        compiled, linked = (library.with_name(f"{source.stem}.{end}") for end in ("o", "elf"))
        run(*LLC, "-mtriple=riscv64-linux-gnu", "-O2", source, "-o", compiled)
        run(*GCC, compiled, library, "-o", linked)
        with source.with_suffix(".in").open() as stdin:
            printed = subprocess.check_output(["qemu-riscv64", linked], stdin=stdin)
        linked.unlink()
        if printed != source.with_suffix(".out").read_bytes():
            raise BenchmarkError(f"{source.name} prints the wrong answer under qemu")

    started = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(grade, folder.glob("*.ll")))
    return time.perf_counter() - started


def race_grading(rvcc: str, scratch: Path, count: int) -> None:
    source, library = scratch / "library.c", scratch / "library.o"
    source.write_text(LIBRARY)
    run(*GCC, "-O2", "-c", source, "-o", library)
    for size in (max(count // 10, 1), count):
        folder = Path(tempfile.mkdtemp(dir=scratch), "tests")
        write_tests(folder, size)
        ours, megabytes = grade_with_rvcc(rvcc, folder)
        theirs = grade_with_peers(folder, library)
        title = f"`rvcc test` on {size:,} programs, against llc, a static link and qemu"
        print_row(title, f"{theirs:.2f} s", f"{ours:.2f} s ({ours / theirs:.2f}), {megabytes} MB")


def race_emulation(rvcc: str, scratch: Path) -> None:
    program = scratch / "busy.elf"
    run(*GCC, "-O2", HERE / "busy.c", "-o", program)
    commands: list[list[str | Path]] = [["qemu-riscv64", program], [rvcc, "run", program]]
    if run(*commands[0]) != run(*commands[1]):
        raise BenchmarkError("busy.c prints the wrong answer")
    rounds = [[seconds([command]) for command in commands] for _ in range(3)]
    theirs, ours = map(min, zip(*rounds, strict=True))
    title = "`rvcc run` on GCC's build of busy.c, against qemu"
    print_row(title, f"{theirs:.2f} s", f"{ours:.2f} s ({ours / theirs:.2f})")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.grading", description=__doc__)
    parser.add_argument("rvcc", nargs="?", default="rvcc", help="the program of an installation")
    parser.add_argument("--count", type=int, default=1000, help="how many programs to grade")
    options = parser.parse_args()
    try:
        run(options.rvcc, "run", HERE.parent / "examples" / "first.ll")  # Fills any cache.
        print_row("Task", "Peers", "rvcc")
        print_row("---", "---:", "---:")
        with tempfile.TemporaryDirectory() as scratch:
            race_grading(options.rvcc, Path(scratch), options.count)
            race_emulation(options.rvcc, Path(scratch))
    except BenchmarkError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
