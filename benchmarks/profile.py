"""Print the hot code of one benchmark, with the modelled cycles and the runs of each instruction.

An instruction is charged the cycles that it waits; a branch also those that it loses. One that
issues beside the instruction before it shows none.
"""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import builds
from benchmarks.count import Sample
from benchmarks.programs import PROGRAMS
from benchmarks.tools import BenchmarkError, run


def straight_runs(
    executable: Path, profile: dict[int, Sample]
) -> Iterator[tuple[str, dict[int, str]]]:
    """The code that ran, cut after each branch or jump: its function, and its text by address."""
    options = ("-d", "--no-show-raw-insn", "--no-print-imm-hex", "--mattr=+m,+a,+f,+d,+c")
    function = ""
    code: dict[int, str] = {}
    for line in run("llvm-objdump-22", *options, executable).decode().splitlines():
        if label := re.fullmatch(r"[0-9a-f]+ <([^.].*)>:", line):
            function = label[1]
        elif row := re.fullmatch(r" *([0-9a-f]+):\s+(\S+)\s*([^<]*).*", line):
            address, mnemonic = int(row[1], 16), row[2]
            if address not in profile:
                continue
            code[address] = f"{mnemonic} {row[3]}".strip()
            if mnemonic.startswith(("b", "j", "ret")):
                yield function, code
                code = {}
    if code:
        yield function, code


def hot_lines(executable: Path, profile: dict[int, Sample], percentage: float) -> Iterator[str]:
    """Each straight run that takes at least this share of the cycles."""
    total = sum(sample.cycles for sample in profile.values())
    yield f"{'cycles':>10} {'runs':>10}"
    heading, is_next = "", False
    for function, code in straight_runs(executable, profile):
        share = sum(profile[address].cycles for address in code) / total
        if share * 100 < percentage:
            is_next = False
            continue
        if function != heading:
            yield f"{function}:"
        elif not is_next:
            yield f"{'...':>10}"
        heading, is_next = function, True
        *lines, last = (
            f"{profile[a].cycles:10} {profile[a].runs:10} {a:x} {code[a]}" for a in code
        )
        yield from lines
        yield f"{last}  # {share:.1%}"
    yield f"{total:10} {sum(sample.runs for sample in profile.values()):10} in all"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.profile", description=__doc__)
    parser.add_argument("name", choices=PROGRAMS, metavar="NAME")
    parser.add_argument("--mode", choices=builds.MODES, default="raw")
    parser.add_argument("--compiler", choices=("rvcc", "llvm", "gcc"), default="rvcc")
    parser.add_argument(
        "--least", type=float, default=0.5, help="hide code under this percentage of the cycles"
    )
    options = parser.parse_args()
    program = PROGRAMS[options.name]
    with tempfile.TemporaryDirectory() as scratch:
        if options.compiler == "rvcc":
            build = builds.build_with_rvcc(program, options.mode, Path(scratch))
        elif options.compiler == "llvm":
            build = builds.build_with_llvm(program, options.mode)
        else:
            build = builds.build_with_gcc(program, options.mode)
        profile = builds.checked_run(program, build.executable).profile()
        print(*hot_lines(build.executable, profile, options.least), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
