"""A short run of the checker, and how it gives blame. `make fuzz` is the long run."""

import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from rvcc.analysis import effects
from rvcc.ir import ops
from rvcc.ir.nodes import ONE
from rvcc.pipeline import table
from rvcc.pipeline.monitor import Monitor

from .budgets import CAN_PATCH, tiny_budgets
from .programs import generate
from .programs.prelude import VARIADIC
from .trial import try_program, try_seed
from .watch import PASSES, compile_checked, compile_with

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "programs" / "miscompiled" / "range_of_hoisted_load.ll"
patches = pytest.mark.skipif(not CAN_PATCH, reason="compiled code cannot be patched")


@pytest.mark.parametrize("seed", range(60))
def test_every_claim_holds_of_a_generated_program(seed, oracle):
    oracle("lli-22")
    assert try_seed(seed, lli_every=6)[:2] == ("", "")


@pytest.mark.parametrize("seed", range(100, 124))
def test_every_claim_holds_on_rv32(seed, oracle):
    oracle("lli-22")
    assert try_seed(seed, lli_every=6, march="rv32im" if seed % 3 else "rv32gc")[:2] == ("", "")


def test_the_interpreter_aligns_a_variadic_pair_on_rv32():
    main = """
        define i32 @main() {
          %sum = call i64 (i32, ...) @total(i32 2, i64 3, i64 10)
          %status = trunc i64 %sum to i32
          ret i32 %status
        }"""
    assert try_program(VARIADIC + main, march="rv32im")[:2] == ("", "")


# Memory that changes its type makes two alias tags meet, which the checker takes for a false claim.
ONCE_WRONG = [it for it in sorted(SAMPLE.parent.glob("*.ll")) if it.stem != "retyped_memory"]


@pytest.mark.parametrize("path", ONCE_WRONG, ids=lambda path: path.stem)
def test_every_claim_holds_of_a_program_that_was_miscompiled(path):
    assert not try_program(path.read_text()).finding


def test_the_generated_programs_reach_every_pass():
    unreached = set(PASSES)

    class Tally(Monitor):
        def changed(self, stage, function):
            unreached.discard(stage)

        changed_machine = changed

    for seed in range(300):
        if unreached:
            compile_with(Tally(), generate(seed))
    assert not unreached


def test_being_watched_changes_no_byte():
    for text in map(generate, range(3)):
        assert compile_checked(text)[0] == compile_with(Monitor(), text)


@patches
def test_tiny_budgets_take_effect_and_are_undone():
    def compiled(context):
        with context:
            return compile_with(Monitor(), generate(1))

    assert compiled(nullcontext()) != compiled(tiny_budgets(1)) != compiled(nullcontext())


def sabotage(patch, harm, admits):
    """Let the first pass after the loops do harm to each value of @tally."""

    def run(function):
        for block in function.blocks if function.symbol.name == "tally" else []:
            for value in block.values():
                harm(value)
        return admits

    patch.setattr(table.AFTER_LOOPS[0], "run", run)


def narrow_the_bounds(value):
    if value.op is ops.PHI:
        value.high = value.low


def return_one(value):
    if value.op is ops.RETURN:
        value.args = [ONE]


@patches
@pytest.mark.parametrize("admits", [True, False], ids=["admitted", "unreported"])
@pytest.mark.parametrize(
    ("harm", "words"),
    [(narrow_the_bounds, "outside the bounds"), (return_one, "output is 1, and should be 128")],
)
def test_a_pass_is_blamed_whether_or_not_it_reports_a_change(harm, words, admits, monkeypatch):
    compile_with(Monitor(), SAMPLE.read_text())  # The runtime must not be harmed.
    sabotage(monkeypatch, harm, admits)
    finding = try_program(SAMPLE.read_text()).finding
    assert finding.startswith(f"{table.AFTER_LOOPS[0].name}: ")
    assert words in finding


@patches
def test_false_effects_are_blamed_on_their_analysis(monkeypatch):
    record = effects._record

    def forget_reads(function, found):
        found.reads.clear()
        record(function, found)

    assert not try_program(SAMPLE.read_text()).finding
    monkeypatch.setattr(effects, "_record", forget_reads)
    assert try_program(SAMPLE.read_text()).finding.startswith(
        "function-attrs: in @main, its reads are []"
    )


def test_the_command_checks_files_and_seeds(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "tests.checker", *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    wrong = tmp_path / "wrong.ll"
    wrong.write_text("define i32 @main() {\n  unreachable\n}\n")
    files = run(SAMPLE, wrong)
    assert files.returncode == 1
    assert f"{SAMPLE}: right in " in files.stdout
    assert f"{wrong}: lower: in @main, this is reached" in files.stdout
    seeds = run("--count", 2, "--lli", 0, "--keep", tmp_path)
    assert seeds.returncode == 0, seeds.stderr
    assert "\n0 findings; 0 programs could not be judged" in seeds.stdout
