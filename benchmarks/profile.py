"""Print the hot code of one benchmark, with the weighted count of each instruction.

python -m benchmarks.profile lcs --form raw --compiler llvm
"""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import builds
from benchmarks.tools import BenchmarkError, run


def hot_lines(executable: Path, costs: dict[int, int], least: float) -> Iterator[str]:
    """The disassembly of what costs at least `least`; each straight run ends with its share."""
    total = sum(costs.values())
    options = ("-d", "--no-show-raw-insn", "--no-print-imm-hex", "--mattr=+m,+a,+f,+d,+c")
    heading, run_cost, shown = "", 0, False
    for line in run("llvm-objdump-22", *options, executable).decode().splitlines():
        if label := re.fullmatch(r"[0-9a-f]+ <([^.].*)>:", line):
            heading = f"{label[1]}:"
        elif row := re.fullmatch(r" *([0-9a-f]+):\s+(\S+)\s*([^<]*).*", line):
            address, mnemonic, operands = row.groups()
            cost = costs.get(int(address, 16), 0)
            if cost < least:
                if shown:
                    yield "       ..."
                run_cost, shown = 0, False
                continue
            if heading:
                yield heading
            heading, run_cost, shown = "", run_cost + cost, True
            text = f"{cost:>10} {address} {mnemonic} {operands.strip()}"
            if mnemonic.startswith(("b", "j", "ret")):
                text, run_cost = f"{text}  # {run_cost / total:.1%}", 0
            yield text
    yield f"{total:>10} in all"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.profile", description=__doc__)
    parser.add_argument("name", choices=builds.SOURCES)
    parser.add_argument("--form", choices=builds.FORMS, default="optimized")
    parser.add_argument("--compiler", choices=("rvcc", "llvm", "gcc"), default="rvcc")
    parser.add_argument(
        "--least", type=float, default=0.1, help="hide instructions under this percentage"
    )
    options = parser.parse_args()
    source = builds.SOURCES[options.name]
    with tempfile.TemporaryDirectory() as scratch:
        if options.compiler == "rvcc":
            build = builds.build_with_rvcc(source, options.form, Path(scratch), sized=False)
        else:
            build = builds.build_with_peer(source, options.compiler, options.form)
        costs = builds.instruction_costs(source, build)
        least = max(1, sum(costs.values()) * options.least / 100)
        print(*hot_lines(build.executable, costs, least), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
