"""Mutate the samples: each mutant must be assembled and linked, or refused with a located error.

python tests/asm/mutate_assembly.py --seed 0 --count 100000
"""

import argparse
import random
import re
import signal
import sys
from collections import Counter
from pathlib import Path

from rvcc.asm.assembler import assemble_file
from rvcc.diagnostics.errors import CompileError
from rvcc.diagnostics.render import render
from rvcc.diagnostics.source import Source
from rvcc.driver.options import has_errors
from rvcc.elf.link.linker import link
from rvcc.elf.write import write_object
from rvcc.target.target import RV32GC, RV32IM, RV64GC

HERE = Path(__file__).parent
SAMPLES = [path.read_text().split("\n") for path in sorted(HERE.glob("samples/*.s"))]
MISTAKES = (HERE / "mistakes.txt").read_text(encoding="utf-8").split("==== ")[1:]
LINES = [line for sample in SAMPLES for line in sample]
LINES += [line for case in MISTAKES for line in case.split("\n")[1:]]
TOKEN = re.compile(r"[\w.$\\]+|\s+|.")
WORDS = sorted({word for line in LINES for word in TOKEN.findall(line)})
ODD = [*"(),;:\"'%.\\-=#@", "", "/*", "\0", "é", "²", "\udc80", "9" * 5000, "(" * 200, "1f", "1b"]
ODD += [
    str(sign * ((1 << bits) + step))
    for bits in (11, 20, 31, 63)
    for step in (-1, 0)
    for sign in (1, -1)
]
PATIENCE = 20  # Seconds of processor time, after which the long run calls it a hang.


def mutant(seed):
    """Most are made of a part of a sample, so that more of them get as far as the linker."""
    chance = random.Random(seed)
    lines = list(chance.choice(SAMPLES))
    if chance.random() < 0.7:
        start = chance.randrange(len(lines))
        lines = [".globl _start; _start:", *lines[start : start + chance.randint(1, 12)]]
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        at = chance.randrange(len(lines))
        tokens = TOKEN.findall(lines[at]) or [""]
        place = chance.randrange(len(tokens))
        match chance.randrange(6):
            case 0:
                lines[at] = ""
            case 1:
                lines.insert(at, chance.choice(LINES))
            case 2:
                lines[at] = lines[at][: chance.randint(0, len(lines[at]))]
            case kind:
                word = chance.choice(ODD if chance.random() < 0.4 else WORDS)
                tokens[place : place + (kind > 3)] = [word]
                lines[at] = "".join(tokens)
    return "\n".join(lines)


def outcome(seed):
    target = (RV64GC, RV32GC, RV64GC, RV32IM)[seed % 4]
    assembled = assemble_file(Source("mutant.s", mutant(seed)), target, [])
    assert all(each.line for each in assembled.diagnostics)
    render(assembled.diagnostics)
    if has_errors(assembled.diagnostics):
        return "refused"
    try:
        write_object(assembled.object)
        link([assembled.object], [], False)
    except CompileError:
        return "assembled"
    return "linked"


def main():
    def give_up(*_):
        raise TimeoutError

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=100_000)
    flags, tally = parser.parse_args(), Counter()
    signal.signal(signal.SIGPROF, give_up)
    for seed in range(flags.seed, flags.seed + flags.count):
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        try:
            tally[outcome(seed)] += 1
        except Exception as error:
            tally["failed"] += 1
            print(f"seed {seed}: {error!r:.200}", flush=True)
    print(dict(tally))
    return bool(tally["failed"])


if __name__ == "__main__":
    sys.exit(main())
