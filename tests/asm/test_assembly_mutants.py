"""A short run of mutate_assembly.py."""

from collections import Counter

from mutate_assembly import mutant, outcome


def test_mutants_are_assembled_or_refused():
    tally = Counter(outcome(mutant(seed)) for seed in range(1000))
    assert min(tally["refused"], tally["assembled"], tally["linked"]) > 20
