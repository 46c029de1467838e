"""Executables that rvcc did not make, since the emulator has to run anybody's."""

import functools
import itertools
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from emu.width import RV32, RV64

GUESTS = Path(__file__).parent / "guests"
# lx and sx load and store a whole register.
MACROS = ".macro lx r, at; l{0} \\r, \\at; .endm; .macro sx r, at; s{0} \\r, \\at; .endm"


@pytest.fixture(params=[RV64, RV32], ids=["rv64", "rv32"])
def width(request):
    return request.param


@pytest.fixture(scope="session")
def assemble(oracle, tmp_path_factory):
    """assemble("li a0, 1") is the path of an executable that does that and then exits with a0."""
    tools = [oracle(f"riscv64-linux-gnu-{name}") for name in ("as", "ld")]
    folder, numbers = tmp_path_factory.mktemp("assembled"), itertools.count()

    @functools.cache
    def build(body, after="", flags=("-march=rv64gc",)):
        source = folder / f"{next(numbers)}.s"
        xlen = 32 if flags[0].startswith("-march=rv32") else 64
        start = MACROS.format("w" if xlen == 32 else "d") + "; .globl _start"
        source.write_text(f"{start}\n_start:\n{body}\nli a7, 93\necall\n{after}\n")
        compiled, linked = source.with_suffix(".o"), source.with_suffix(".elf")
        subprocess.run([tools[0], *flags, source, "-o", compiled], check=True)
        link = [tools[1], f"-melf{xlen}lriscv", "--no-relax"]
        subprocess.run([*link, compiled, "-o", linked], check=True)
        return linked

    return build


@pytest.fixture
def build(assemble, width):
    """As `assemble`, for each width in turn, with Zba, Zbb and Zbs."""
    return functools.partial(assemble, flags=(f"-march=rv{width.xlen}gc_zba_zbb_zbs",))


@pytest.fixture(scope="session")
def guest(oracle, tmp_path_factory):
    """guest("files.c") is the path of that program, with static glibc, or musl for RV32."""
    folder = tmp_path_factory.mktemp("guests")

    @functools.cache
    def build(name, width=RV64):
        compiler = [oracle("riscv64-linux-gnu-gcc"), "-static"]
        if width is RV32:
            compiler = [sys.executable, "-m", "ziglang", "cc", "-target", "riscv32-linux-musl"]
            compiler += ["-static", "-fno-sanitize=undefined"]
        executable = (folder / name.replace("/", "-")).with_suffix(f".{width.xlen}.elf")
        compiled = executable.with_suffix(".o")
        flags = ["-O0", "-g", "-w", "-fno-stack-protector", "-pthread", "-c"]
        subprocess.run([*compiler, *flags, GUESTS / name, "-o", compiled], check=True)
        # Given those flags too, Zig would spend a minute on a second build of musl.
        subprocess.run([*compiler, compiled, "-lm", "-o", executable], check=True)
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
