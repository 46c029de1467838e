"""The tree of natural loops. A cycle with several entries is not a loop."""

from typing import Final

from rvcc.ir.cfg import find_dominators
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Loop

# Each loop lists the blocks of those inside it, so a very deep nest keeps only its inner levels.
MAX_HEIGHT: Final = 16


def find_loops(function: Function) -> list[Loop]:
    """Set the dominators and `Block.loop`, and return the loops, inner before outer."""
    find_dominators(function)
    blocks = function.blocks
    for block in blocks:
        block.loop = None
    loops: list[Loop] = []
    for header in reversed(blocks):
        loop: Loop | None = None
        for pred in header.preds:
            if header.dominates(pred):
                if loop is None:
                    loop = Loop(header, function.target, function.tuning)
                loop.latches.append(pred)
        if loop is not None:
            _claim_blocks(loop)
            loops.append(loop)
    if len(loops) > MAX_HEIGHT:
        loops = _without_tallest(loops, blocks)
    if loops:
        _number(loops)
        for block in blocks:
            around = block.loop
            while around is not None:
                around.blocks.append(block)
                around = around.parent
    return loops


def _claim_blocks(loop: Loop) -> None:
    loop.header.loop = loop
    work = loop.latches.copy()
    while work:
        block = work.pop()
        inner = block.loop
        if inner is None:
            block.loop = loop
            work.extend(block.preds)
            continue
        while (outer := inner.parent) is not None:
            inner = outer
        if inner is not loop:
            inner.parent = loop
            work.extend(inner.header.preds)


def _without_tallest(loops: list[Loop], blocks: list[Block]) -> list[Loop]:
    heights = dict.fromkeys(loops, 1)
    for loop in loops:
        parent = loop.parent
        if parent is not None:
            heights[parent] = max(heights[parent], heights[loop] + 1)
    for loop in loops:
        if loop.parent is not None and heights[loop.parent] > MAX_HEIGHT:
            loop.parent = None
    for block in blocks:
        if block.loop is not None and heights[block.loop] > MAX_HEIGHT:
            block.loop = None
    return [loop for loop in loops if heights[loop] <= MAX_HEIGHT]


def _number(loops: list[Loop]) -> None:
    """Number the tree in preorder, so that `Loop.contains` is two comparisons."""
    for loop in loops:
        loop.leave += 1
        if loop.parent is not None:
            loop.parent.leave += loop.leave
    roots: list[Loop] = []
    for loop in reversed(loops):
        parent = loop.parent
        siblings = roots if parent is None else parent.children
        if parent is not None:
            loop.depth = parent.depth + 1
            loop.enter = parent.enter + 1
        if siblings:
            loop.enter = siblings[-1].leave
        loop.leave += loop.enter
        siblings.append(loop)


def depth_of(block: Block) -> int:
    return 0 if block.loop is None else block.loop.depth


def exit_edges(loop: Loop) -> list[tuple[Block, Block]]:
    return [
        (block, succ) for block in loop.blocks for succ in block.succs if not loop.contains(succ)
    ]
