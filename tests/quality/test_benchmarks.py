"""The benchmark measures what it says, and rvcc gets its programs right."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = ("clang-22", "opt-22", "llc-22", "llvm-objdump-22", "riscv64-linux-gnu-gcc", "cc")

# 1 + 100 * (20 + 2) + 3 instructions.
COUNTDOWN = """
.globl _start
_start: li t0, 100
1:      divu t1, t0, t0
        addi t0, t0, -1
        bnez t0, 1b
        li a0, 0
        li a7, 93
        ecall
"""


@pytest.fixture(autouse=True)
def tools(oracle, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    for tool in TOOLS:
        oracle(tool)


def module(*arguments):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_the_count_is_exact_and_weighs_divisions(tmp_path):
    from benchmarks.count import execute
    from benchmarks.tools import GCC, run

    (tmp_path / "a.s").write_text(COUNTDOWN)
    run(*GCC, "-nostdlib", tmp_path / "a.s", "-o", tmp_path / "a.elf")
    assert sum(execute(tmp_path / "a.elf", b"").costs.values()) == 2204


def test_a_wrong_answer_is_not_counted():
    from benchmarks import builds
    from benchmarks.tools import BenchmarkError

    build = builds.build_with_peer(builds.SOURCES["lcs"], "llvm", "optimized")
    with pytest.raises(BenchmarkError, match="wrong output"):
        builds.instruction_costs(builds.SOURCES["matmul"], build)


def test_array_kernels_beat_llvm_from_both_forms():
    done = module("benchmarks", "--quick", "matmul", "stencil", "lcs")
    assert done.returncode == 0, done.stderr
    rows = [line.strip("| ").split("|") for line in done.stdout.splitlines() if "," in line]
    assert [row[0].strip() for row in rows] == ["lcs", "matmul", "stencil"] * 2
    assert all(float(row[3]) < 0.9 for row in rows), done.stdout


def test_the_profile_shows_the_hot_loop():
    done = module("benchmarks.profile", "matmul")
    assert done.returncode == 0, done.stderr
    assert " mul" in done.stdout
    assert done.stdout.endswith(" in all\n")


def test_an_unknown_name_is_refused():
    done = module("benchmarks", "missing")
    assert done.returncode == 2
    assert "no benchmark is called 'missing'" in done.stderr
