"""The loop passes keep the meaning of random loops. RVCC_LOOP_SEEDS=500 tries more of them."""

import os

import pytest
from loop_programs import program

from emu import Limits
from rvcc import api

SEEDS = range(int(os.environ.get("RVCC_LOOP_SEEDS", 20)))


def run(text, level):
    executable = api.compile_text(text, api.Options(level=level))
    return api.run(executable, limits=Limits(max_instructions=50_000_000))


@pytest.mark.parametrize("seed", SEEDS)
def test_optimised_loops_agree_with_plain_ones(seed):
    text = program(seed)
    plain, optimised = (run(text, level) for level in (0, 2))
    assert plain.status == 0
    assert (optimised.status, optimised.stdout) == (0, plain.stdout)
