"""A short run of mutate_assembly.py."""

from collections import Counter

from mutate_assembly import outcome


def test_mutants_are_assembled_or_refused():
    tally = Counter(map(outcome, range(1000)))
    assert min(tally["refused"], tally["assembled"], tally["linked"]) > 20
