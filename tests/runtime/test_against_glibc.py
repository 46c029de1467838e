"""Each program in programs/ is linked once with the runtime and once with glibc."""

import runpy
import subprocess
from pathlib import Path

import pytest

import rvcc

PROGRAMS = Path(__file__).parent / "programs"
RUNTIME = Path(__file__).parents[2] / "runtime"
BUILD = runpy.run_path(str(RUNTIME / "build.py"))
INPUT = b"word rest of line\nabcd" + b" 12345" * 20_000


@pytest.mark.parametrize("source", sorted(PROGRAMS.glob("*.c")), ids=lambda path: path.stem)
def test_the_runtime_prints_what_glibc_does(source, oracle, tmp_path):
    program, theirs = tmp_path / "program.o", tmp_path / "glibc.elf"
    flags = ["--target=riscv64-linux-gnu", "-march=rv64gc", "-O1", "-w", "-fno-builtin", "-fno-pic"]
    subprocess.run([oracle("clang-22"), *flags, "-c", source, "-o", program], check=True)
    gcc = oracle("riscv64-linux-gnu-gcc")
    subprocess.run([gcc, "-static", program, "-lm", "-o", theirs], check=True)
    expected = subprocess.run([oracle("qemu-riscv64"), theirs], input=INPUT, capture_output=True)

    ours = rvcc.compile_files(program)
    assert b"__libc_start_main" not in ours
    result = rvcc.run(ours, stdin=INPUT)
    assert (result.report, result.status) == ("", expected.returncode)
    assert result.stdout.splitlines() == expected.stdout.splitlines() != []


@pytest.mark.parametrize("xlen", BUILD["WIDTHS"])
@pytest.mark.parametrize("library", BUILD["LIBRARIES"])
def test_the_committed_ir_is_that_of_the_source(library, xlen, oracle):
    fresh = BUILD["translate"](library, xlen, oracle("clang-22"))
    assert fresh == BUILD["path_of"](library, xlen).read_text(), "run `make runtime`"
