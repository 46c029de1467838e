"""Compare the instructions that the contest programs execute on other targets, with LLVM's.

rvcc and `opt -O2` with `llc -O2` get the same raw IR. Both objects are linked with rvcc's runtime
and counted by its emulator, so only the code for the program itself differs.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import Final

import rvcc
from benchmarks import builds
from benchmarks.programs import PROGRAMS, Program
from benchmarks.tools import BenchmarkError, produce, run

# Each target's ABI, and its features as llc names them.
TARGETS: Final = {
    "rv32im": ("ilp32", "+m"),
    "rv64gc_zba_zbb_zbs": ("lp64d", "+m,+a,+f,+d,+c,+zba,+zbb,+zbs"),
}


def instructions(program: Program, source: Path, march: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        executable = Path(scratch, "program.elf")
        run(*builds.RVCC, "-j1", f"-march={march}", source, "-o", executable)
        result = rvcc.run(executable.read_bytes(), stdin=program.input.read_bytes(), count=True)
    if result.stdout != program.output.read_bytes() or result.instructions is None:
        raise BenchmarkError(f"{program.name}, from {source.name}, gave the wrong output")
    return result.instructions


def ratio(program: Program, march: str) -> float:
    abi, features = TARGETS[march]
    triple = f"--target=riscv{march[2:4]}-linux-gnu"
    ir = builds.raw_ir(program, triple, f"-march={march}", f"-mabi={abi}")
    bitcode = produce("llvm.bc", "opt-22", "-O2", ir)
    flags = (f"-mattr={features},+relax", f"-target-abi={abi}", "-filetype=obj")
    peer = produce("llvm.o", "llc-22", "-O2", *flags, bitcode)
    return instructions(program, ir, march) / instructions(program, peer, march)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.targets", description=__doc__)
    parser.add_argument("march", nargs="*", help=f"by default, {' and '.join(TARGETS)}")
    marches = parser.parse_args().march or list(TARGETS)
    if unknown := [march for march in marches if march not in TARGETS]:
        parser.error(f"there is no peer for {unknown[0]}")
    programs = [program for program in PROGRAMS.values() if program.group == "contest"]
    try:
        for march in marches:
            ratios = [ratio(program, march) for program in programs]
            for program, each in zip(programs, ratios, strict=True):
                print(f"{march:20}{program.name:16}{each:.3f}")
            print(f"{march:20}{'mean':16}{geometric_mean(ratios):.3f}")
    except BenchmarkError as error:
        sys.exit(f"benchmarks: {error}")


if __name__ == "__main__":
    main()
