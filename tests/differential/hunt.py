"""Hunt for miscompiles: compare generated programs with lli, and compile llvm-stress's.

    python tests/differential/hunt.py [--programs N] [--stress N] [--first SEED] [--keep FOLDER]

Each finding is printed with its seed, and its module is saved. The status is 1 if there is any.
The IR is verified after every pass; an empty RVCC_VERIFY saves that time.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import generator

import rvcc
from rvcc.support.tools import find_tool

LEVELS = (0, 2)
BATCH = 10  # Programs to a module: starting lli and the emulator costs more than one program does.
PUTINT = r"""
@format = private constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)
define void @putint(i32 %x) {
  call i32 (ptr, ...) @printf(ptr @format, i32 %x)
  ret void
}
"""


def under_lli(lli, text, through_opt=False):
    """Its output, or None if LLVM itself fails, as it does on some odd types."""
    native = text.partition("\n")[2].replace("declare void @putint(i32)\n", PUTINT).encode()
    try:
        if through_opt:
            opt = Path(lli[0]).with_name(Path(lli[0]).name.replace("lli", "opt"))
            native = subprocess.run([opt, "-O2"], input=native, capture_output=True).stdout
        done = subprocess.run([*lli, "-O0"], input=native, capture_output=True, timeout=60)
    except subprocess.TimeoutExpired:
        return None
    return None if done.returncode else done.stdout


def for_target(text, march):
    """No generated program can tell how wide a pointer is."""
    return text.replace('"e-m:e-', '"e-m:e-p:32:32-', 1) if march.startswith("rv32") else text


def under_rvcc(text, level, march):
    """Its output, or else a sentence."""
    options = rvcc.Options(level=level, jobs=1, march=march)
    try:
        result = rvcc.run(rvcc.compile_text(for_target(text, march), options))
    except rvcc.RvccError as error:
        return str(error)
    return result.report or result.stdout


def compare(lli, seeds, march="rv64gc"):
    """Yield (seed, finding) for each program that differs; the finding is None if lli fails.

    LLVM's code generator has faults of its own: lli has also failed if `opt` sides with rvcc.
    """
    text = generator.module(seeds)
    expected = under_lli(lli, text)
    results = (
        {} if expected is None else {level: under_rvcc(text, level, march) for level in LEVELS}
    )
    wrong = {level: result for level, result in results.items() if result != expected}
    if expected is not None and not wrong:
        return
    if len(seeds) > 1:
        middle = len(seeds) // 2
        found = [*compare(lli, seeds[:middle], march), *compare(lli, seeds[middle:], march)]
        yield from found or ([(seeds[0], f"differs only with all of {seeds}")] if wrong else [])
    elif wrong and set(results.values()) != {under_lli(lli, text, through_opt=True)}:
        what = {n: "wrong output" if isinstance(it, bytes) else it for n, it in wrong.items()}
        yield (
            seeds[0],
            "; ".join(f"-O{level}: {each.splitlines()[0]}" for level, each in what.items()),
        )
    else:
        yield seeds[0], None


def stress_module(llvm_stress, seed):
    command = [*llvm_stress, f"-seed={seed}", "-size=60"]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def stress(llvm_stress, seed, march="rv64gc"):
    """What goes wrong in compiling one module, if anything. It cannot be run."""
    text = stress_module(llvm_stress, seed)
    for level in LEVELS:
        try:
            options = rvcc.Options(level=level, jobs=1, march=march)
            rvcc.compile_text(text, options, output="object")
        except rvcc.RvccError as error:
            return f"-O{level}: {error}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--programs", type=int, default=5000, metavar="N")
    parser.add_argument("--stress", type=int, default=500, metavar="N")
    parser.add_argument("--first", type=int, default=1000, metavar="SEED")
    parser.add_argument("--march", default="rv64gc")
    parser.add_argument("--keep", type=Path, default=Path("build/hunt"), metavar="FOLDER")
    options = parser.parse_args()
    os.environ.setdefault("RVCC_VERIFY", "1")
    lli, llvm_stress = find_tool([], "lli"), find_tool([], "llvm-stress")
    if lli is None or llvm_stress is None:
        parser.error("lli and llvm-stress of LLVM 22 are needed; `make test` installs them")
    findings = unjudged = 0

    def keep(name, text, finding):
        options.keep.mkdir(parents=True, exist_ok=True)
        (options.keep / name).write_text(text)
        print(f"{options.keep / name}: {finding}", flush=True)

    seeds = list(range(options.first, options.first + options.programs))
    for start in range(0, len(seeds), BATCH):
        for seed, finding in compare(lli, seeds[start : start + BATCH], options.march):
            if finding is None:
                unjudged += 1
            else:
                findings += 1
                text = for_target(generator.module([seed]), options.march)
                keep(f"generated-{seed}.ll", text, finding)
    for seed in range(options.first, options.first + options.stress):
        if finding := stress(llvm_stress, seed, options.march):
            findings += 1
            keep(f"stress-{seed}.ll", stress_module(llvm_stress, seed), finding)
    print(
        f"{len(seeds)} programs, of which lli failed on {unjudged}; {options.stress} of llvm-stress"
    )
    print(f"{findings} findings")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
