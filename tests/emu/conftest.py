"""Executables that rvcc did not make, since the emulator has to run anybody's."""

import functools
import itertools
import os
import random
import subprocess
from pathlib import Path

import pytest

GUESTS = Path(__file__).parent / "guests"


@pytest.fixture(scope="session")
def assemble(oracle, tmp_path_factory):
    """assemble("li a0, 1") is the path of an executable that does that and then exits with a0."""
    tools = [oracle(f"riscv64-linux-gnu-{name}") for name in ("as", "ld")]
    folder, numbers = tmp_path_factory.mktemp("assembled"), itertools.count()

    @functools.cache
    def build(body, after="", flags=("-march=rv64gc",)):
        source = folder / f"{next(numbers)}.s"
        source.write_text(f".globl _start\n_start:\n{body}\nli a7, 93\necall\n{after}\n")
        compiled, linked = source.with_suffix(".o"), source.with_suffix(".elf")
        subprocess.run([tools[0], *flags, source, "-o", compiled], check=True)
        subprocess.run([tools[1], "--no-relax", compiled, "-o", linked], check=True)
        return linked

    return build


@pytest.fixture(scope="session")
def guest(oracle, tmp_path_factory):
    """guest("files.c") is the path of that program, linked statically with glibc."""
    folder = tmp_path_factory.mktemp("guests")

    @functools.cache
    def build(name):
        compiler = oracle("riscv64-linux-gnu-gcc")
        executable = (folder / name.replace("/", "-")).with_suffix(".elf")
        flags = ["-static", "-g", "-w", "-fno-stack-protector", "-pthread"]
        subprocess.run([compiler, *flags, GUESTS / name, "-lm", "-o", executable], check=True)
        return executable

    return build


@pytest.fixture
def fuzz():
    """fuzz(attempt, count) is the set of what `attempt` returns for that many seeded generators."""

    def run(attempt, count):
        first = int(os.environ.get("RVCC_FUZZ_SEED", "0"))
        outcomes = set()
        for seed in range(first, first + int(os.environ.get("RVCC_FUZZ_COUNT", count))):
            try:
                outcomes.add(attempt(random.Random(seed)))
            except Exception as error:
                error.add_note(f"RVCC_FUZZ_SEED={seed} repeats this")
                raise
        return outcomes

    return run
