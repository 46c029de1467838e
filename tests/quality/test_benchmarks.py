"""The benchmark measures what it says."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import __main__ as command
from benchmarks import baseline, builds, count
from benchmarks.builds import Counts
from benchmarks.programs import PROGRAMS, Program
from benchmarks.tables import Figures, fill
from benchmarks.tools import GCC, HERE, BenchmarkError, cached, run

TOOLS = ("clang-22", "opt-22", "llc-22", "llvm-objdump-22", "riscv64-linux-gnu-gcc", "cc")
LOOP = """
.globl _start
_start: li t0, {trips}
        sd sp, (sp)
        mv a1, sp
1:      addi t0, t0, -1
        {body}
        bnez t0, 1b
        li a0, 0
        li a7, 93
        ecall
"""


@pytest.fixture
def tools(oracle):
    for tool in TOOLS:
        oracle(tool)


@pytest.fixture
def loop(tools, tmp_path):
    """loop(body, n) runs the body n times, between a decrement and a branch."""

    def execute(body, trips):
        (tmp_path / "a.s").write_text(LOOP.format(body=body, trips=trips))
        run(*GCC, "-nostdlib", tmp_path / "a.s", "-o", tmp_path / "a.elf")
        return count.execute(tmp_path / "a.elf", b"")

    return execute


def module(*arguments):
    words = [sys.executable, "-m", *arguments]
    return subprocess.run(words, cwd=HERE.parent, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("body", "cycles"),
    [
        ("add a2, a2, a1; add a3, a3, a1", 2),  # Two in a cycle.
        ("ld a2, (sp); ld a3, (sp); ld a4, (sp); ld a5, (sp)", 4),  # One pipe for memory.
        ("ld a1, (a1)", 3),  # An address is needed early.
        ("fadd.d fa0, fa0, fa1", 7),
        ("fdiv.s fa0, fa1, fa2", 27),
        ("ld a2, 1(sp)", 301),
    ],
)
def test_an_iteration_takes_what_the_rules_say(loop, body, cycles):
    assert loop(body, 200).cycles - loop(body, 100).cycles == 100 * cycles


def test_the_counts_are_exact_and_the_profile_adds_up(loop):
    done = loop("lw a2, 2(sp)", 100)
    assert (done.instructions, done.misaligned) == (3 + 100 * 3 + 3, 100)
    assert [sample.runs for sample in done.profile().values()] == [1, 1, 1, 100, 100, 100, 1, 1, 1]
    assert sum(sample.cycles for sample in done.profile().values()) == done.cycles


@pytest.mark.parametrize("body", ["j 1b", "jr sp", "ld a0, (zero)"])
def test_a_program_that_does_not_exit_is_not_counted(loop, monkeypatch, body):
    monkeypatch.setattr(count, "INSTRUCTION_LIMIT", 1000)
    with pytest.raises(BenchmarkError, match="crashed or ran too long"):
        loop(body, 1)


def test_a_wrong_answer_is_not_counted(tools):
    build = builds.build_with_gcc(PROGRAMS["lcs"], "raw")
    with pytest.raises(BenchmarkError, match="wrong output"):
        builds.measure(PROGRAMS["matmul"], build)


def test_a_missing_library_is_named_with_its_package(tmp_path):
    source = tmp_path / "zip.c"
    source.write_text(f'// Zip (libzip-dev) packs (and unpacks).\n#include "{tmp_path}/zip.h"\n')
    with pytest.raises(
        BenchmarkError, match=r"zip needs .*zip\.h, from Debian's package libzip-dev$"
    ):
        builds.to_ir(Program(source), "raw")


def test_the_cache_goes_by_contents(tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.tools.CACHE", tmp_path / "cache")
    source, made = tmp_path / "source", []
    for text in ("a", "b", "a"):
        source.write_text(text)
        cached("copy", [source], lambda path: made.append(path.write_text(source.read_text())))
    assert len(made) == 2


def test_a_group_is_the_geometric_mean_of_its_ratios_to_llvm():
    programs = [PROGRAMS["lcs"], PROGRAMS["matmul"]]
    results = {(each, "llvm", "raw"): Counts(100, 100, 100, 0) for each in programs}
    results[programs[0], "rvcc", "raw"] = Counts(25, 100, 200, 0)
    results[programs[1], "rvcc", "raw"] = Counts(100, 100, 800, 0)
    assert Figures(programs, results).by_group({"rvcc": ("rvcc", "raw")}, "cycles", "size") == (
        "| Group   | Compiler | Cycles | Worst | Size |\n"
        "| ------- | -------- | -----: | ----: | ---: |\n"
        "| kernels | rvcc     |   0.50 |  1.00 | 4.00 |\n"
    )


def test_a_table_replaces_only_the_one_between_its_markers():
    page = "| a |\n<!-- table: speed -->\n\n| {} |\n\n<!-- end -->\n| b |\n"
    assert fill(page.format("old"), {"speed": "| new |\n"}) == page.format("new")
    with pytest.raises(BenchmarkError, match="table: size"):
        fill(page, {"size": "| new |\n"})


def test_an_update_rewrites_the_manual_only_if_everything_was_measured(tmp_path, monkeypatch):
    for owner, name in ((command, "MANUAL"), (command, "README"), (baseline, "PATH")):
        monkeypatch.setattr(owner, name, Path(shutil.copy(getattr(owner, name), tmp_path)))
    made_up = {
        "rvcc": Counts(789, 1, 1, 0),
        "llvm": Counts(100, 1, 1, 0),
        "gcc": Counts(1, 1, 1, 0),
    }

    def compare(program, mode, rvcc):
        return {(program, name, mode): counts for name, counts in made_up.items()}

    def update(*names):
        monkeypatch.setattr(sys, "argv", ["benchmarks", "--update", *names])
        command.main()
        return command.MANUAL.read_text().count("7.89"), command.README.read_text().count("7.89")

    monkeypatch.setattr(command, "compare", compare)
    monkeypatch.setattr(Program, "library", lambda program: [])
    before = baseline.read()
    assert update("lcs") == (0, 0)
    assert baseline.read() == before | {("lcs", mode): made_up["rvcc"] for mode in builds.MODES}
    in_manual, in_readme = update()
    assert in_manual > 2 * len(PROGRAMS)
    assert in_readme == 6
    assert list(baseline.read().values()) == [made_up["rvcc"]] * 3 * len(PROGRAMS)


def test_one_program_is_compared_and_nothing_is_recorded(tools):
    before = baseline.PATH.read_bytes()
    done = module("benchmarks", "hailstone")
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-1].startswith("| contest/hailstone |")
    assert baseline.PATH.read_bytes() == before


def test_the_profile_shows_the_cycles_of_the_hot_loop(tools):
    done = module("benchmarks.profile", "matmul")
    assert done.returncode == 0, done.stderr
    heading, *lines, total = (line.split() for line in done.stdout.splitlines())
    assert heading == ["cycles", "runs"]
    assert " mul" in done.stdout
    shown = sum(int(line[0]) for line in lines if line[0].isdigit())
    assert 0.8 < shown / int(total[0]) <= 1


def test_an_unknown_name_is_refused():
    done = module("benchmarks", "missing")
    assert done.returncode == 2
    assert "no benchmark is called 'missing'" in done.stderr
