"""Check generated programs, or the given files, after every pass of -O2.

Each finding names the first stage to break a claim or change the output. A generated program with
a finding is saved; `--seed SEED --count 1` tries it again. The status is 1 if there is a finding,
or if in a long run some pass changed under 1% of the programs.
"""

import argparse
import os
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from .budgets import CAN_PATCH
from .trial import has_tiny_budgets, program_for, try_program, try_seed
from .watch import MOSTLY_RV64, PASSES

LONG_RUN = 1000
LEAST_SHARE = 0.01


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.checker", description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE.ll")
    add("--march", default="", help="the target, such as rv32im")
    add("--seed", type=int, default=0, help="of the first program")
    add("--count", type=int, default=LONG_RUN, help="how many programs to generate")
    add("--jobs", type=int, default=os.cpu_count(), help="how many processes to use")
    add("--lli", type=int, default=19, metavar="N", help="run every Nth under lli too; 0 for none")
    add("--tiny", type=int, metavar="SEED", help="give the files the tiny budgets of that seed")
    add("--keep", type=Path, default=Path("build/checker"), metavar="FOLDER", help="for findings")
    options = parser.parse_args()
    os.environ.setdefault("RVCC_VERIFY", "1")
    if not CAN_PATCH:
        print("rvcc is compiled, so its budgets cannot be made tiny")
    return check_files(options) if options.files else check_generated(options)


def check_files(options):
    sys.setrecursionlimit(100_000)
    failed = False
    for path in options.files:
        text = path.read_text(errors="surrogateescape")
        verdict = try_program(text, options.tiny, march=options.march)
        print(f"{path}: {verdict.finding or verdict.unjudged or f'right in {verdict.runs} runs'}")
        failed = failed or bool(verdict.finding or verdict.unjudged)
    return int(failed)


def check_generated(options):
    seeds = range(options.seed, options.seed + options.count)
    totals, changed, start = Counter(), Counter(), time.monotonic()
    with ProcessPoolExecutor(options.jobs) as pool:
        verdicts = pool.map(partial(try_seed, lli_every=options.lli, march=options.march), seeds)
        for seed, verdict in zip(seeds, verdicts, strict=True):
            changed.update(verdict.passes)
            totals.update(
                findings=bool(verdict.finding),
                unjudged=bool(verdict.unjudged),
                tiny=has_tiny_budgets(seed),
                runs=verdict.runs,
                instructions=verdict.instructions,
            )
            if verdict.finding or verdict.unjudged:
                path = options.keep / f"{seed}.ll"
                options.keep.mkdir(parents=True, exist_ok=True)
                path.write_text(program_for(seed, options.march))
                flag = f" --tiny {seed}" * has_tiny_budgets(seed)
                print(f"{path}{flag}: {verdict.finding or verdict.unjudged}", flush=True)
    rate = len(seeds) / (time.monotonic() - start)
    excused = MOSTLY_RV64 if options.march.startswith("rv32") else ()
    expected = [name for name in PASSES if name not in excused]
    rare = [name for name in expected if changed[name] < LEAST_SHARE * len(seeds)]
    print("Programs that each pass changed:")
    for name in PASSES:
        print(f"  {name:<22}{changed[name]:>7}{'  too few' * (name in rare)}")
    print(f"{len(seeds)} programs, {totals['tiny']:d} with tiny budgets; {rate:.1f} a second")
    print(f"{totals['runs']} runs of the interpreter, {totals['instructions']} instructions in all")
    print(f"{totals['findings']:d} findings; {totals['unjudged']:d} programs could not be judged")
    return int(bool(totals["findings"] or (rare and len(seeds) >= LONG_RUN)))


if __name__ == "__main__":
    sys.exit(main())
