"""`AddressSet` against a plain set."""

import random

from emu.core.address_set import AddressSet


def test_ranges_agree_with_a_set():
    generator, ranges, members = random.Random(0), AddressSet(), set()
    for _ in range(2000):
        start, end = sorted(generator.choices(range(40), k=2))
        asked = set(range(start, end))
        assert {each for gap in ranges.gaps(start, end) for each in range(*gap)} == asked - members
        assert ranges.covers(start, end) == (asked <= members)
        assert ranges.overlaps(start, end) == bool(asked & members)
        if generator.random() < 0.5:
            ranges.add(start, end)
            members |= asked
        else:
            ranges.remove(start, end)
            members -= asked
