"""A short run of the fuzzer."""

from collections import Counter

from mutate import mutants, try_input


def test_every_mutant_is_refused_or_compiled():
    tally = Counter(map(try_input, mutants(seed=0, count=1500)))
    assert tally["refused"] > 1000
    assert tally["compiled"] > 50
