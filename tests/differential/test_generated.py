"""A short run of the hunt. `make fuzz` is the long one."""

import generator
import hunt
import pytest


@pytest.mark.parametrize(
    ("first", "march"),
    [(0, "rv64gc"), (10, "rv64gc"), (20, "rv64gc"), (30, "rv32im"), (40, "rv32gc")],
)
def test_generated_programs_agree_with_lli(first, march, oracle):
    found = dict(hunt.compare([oracle("lli-22")], list(range(first, first + 10)), march))
    assert [finding for finding in found.values() if finding is not None] == []
    assert len(found) <= 2, "lli itself fails on a few programs, but should judge the rest"


def test_the_hunt_finds_the_one_program_that_differs(oracle, monkeypatch):
    def miscompile(text, level, march):
        return b"wrong" if level and "@run.2" in text else hunt.under_lli(lli, text)

    lli = [oracle("lli-22")]
    monkeypatch.setattr(hunt, "under_rvcc", miscompile)
    assert list(hunt.compare(lli, [1, 2])) == [(2, "-O2: wrong output")]


def test_a_program_depends_on_its_seed_alone():
    assert generator.program(7, {}) in generator.module([5, 6, 7])


@pytest.mark.parametrize("seed", range(8))
def test_llvm_stress_compiles(seed, oracle):
    march = ["rv64gc", "rv32im", "rv64gc", "rv32gc"][seed % 4]
    assert hunt.stress([oracle("llvm-stress-22")], seed, march) is None
