"""The graph algorithms, against their definitions, on random graphs."""

import random

from rvcc.ir.nodes import Block
from rvcc.support.graph import dominates, dominator_tree, nodes_in_cycles, reverse_postorder


def random_graphs():
    for seed in range(300):
        chance = random.Random(seed)
        blocks = [Block(index) for index in range(chance.randint(2, 14))]
        for block in blocks:
            targets = chance.choices(blocks[1:], k=chance.randint(0, 3))
            block.succs = targets
            for target in targets:
                target.preds.append(block)
        yield blocks


def reached(starts, avoided=None):
    seen, stack = set(), list(starts)
    while stack:
        if (block := stack.pop()) not in seen and block is not avoided:
            seen.add(block)
            stack += block.succs
    return seen


def test_a_block_dominates_what_cannot_be_reached_without_it():
    for blocks in random_graphs():
        order = dominator_tree(blocks)
        assert order == reverse_postorder(blocks)
        assert set(order) == reached(blocks[:1]) == {b for b in blocks if b.order >= 0}
        for above in blocks:
            below = {block for block in order if dominates(above, block)}
            assert below == set(order) - reached(blocks[:1], above)
            assert all(order.index(above) <= order.index(block) for block in below)


def test_children_are_the_blocks_that_a_block_immediately_dominates():
    for blocks in random_graphs():
        order = dominator_tree(blocks)
        for block in order:
            assert block.children == [b for b in order[1:] if b.idom is block]
        for block in order[1:]:
            strict = {b for b in order if b is not block and dominates(b, block)}
            assert strict == {b for b in order if dominates(b, block.idom)}


def test_a_block_is_in_a_cycle_if_it_reaches_itself():
    for blocks in random_graphs():
        order = reverse_postorder(blocks)
        assert nodes_in_cycles(order) == {b for b in order if b in reached(b.succs)}
