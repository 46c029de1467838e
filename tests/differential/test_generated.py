"""A short run of the hunt. `make fuzz` is the long one."""

import generator
import hunt
import pytest


@pytest.mark.parametrize("first", [0, 10, 20])
def test_generated_programs_agree_with_lli(first, oracle):
    assert list(hunt.compare([oracle("lli-22")], list(range(first, first + 10)))) == []


def test_the_hunt_finds_the_one_program_that_differs(oracle, monkeypatch):
    def miscompile(text, level):
        return b"wrong" if level and "@run.2" in text else hunt.under_lli(lli, text)

    lli = [oracle("lli-22")]
    monkeypatch.setattr(hunt, "under_rvcc", miscompile)
    assert list(hunt.compare(lli, [1, 2])) == [(2, "-O2: wrong output")]


def test_a_program_depends_on_its_seed_alone():
    assert generator.program(7, {}) in generator.module([5, 6, 7])


@pytest.mark.parametrize("seed", range(8))
def test_llvm_stress_compiles(seed, oracle):
    assert hunt.stress([oracle("llvm-stress-22")], seed) is None
