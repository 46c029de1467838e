"""The graph algorithms, against their definitions, on random graphs."""

import random

from rvcc.llvm.check.dominance import Dominance, blocks_in_cycles, reverse_postorder
from rvcc.llvm.model.syntax import Block
from rvcc.llvm.parse.grammar.control import terminator


def random_graphs():
    for seed in range(300):
        chance = random.Random(seed)
        blocks = [Block(str(index), index) for index in range(chance.randint(2, 14))]
        for block in blocks:
            targets = chance.choices(blocks[1:], k=chance.randint(0, 3))
            block.statements.append(terminator("switch", [], targets))
            for target in targets:
                target.predecessors.append(block)
        yield blocks


def reached(starts, avoided=None):
    seen, stack = set(), list(starts)
    while stack:
        if (block := stack.pop()) not in seen and block is not avoided:
            seen.add(block)
            stack += block.successors
    return seen


def test_a_block_dominates_what_cannot_be_reached_without_it():
    for blocks in random_graphs():
        dominance, order = Dominance(blocks), reverse_postorder(blocks)
        assert set(order) == reached(blocks[:1]) == set(filter(dominance.reaches, blocks))
        for above in blocks:
            below = {block for block in order if dominance.dominates(above, block)}
            assert below == set(order) - reached(blocks[:1], above)
            assert all(order.index(above) <= order.index(block) for block in below)


def test_a_block_is_in_a_cycle_if_it_reaches_itself():
    for blocks in random_graphs():
        order = reverse_postorder(blocks)
        assert blocks_in_cycles(order) == {b for b in order if b in reached(b.successors)}
