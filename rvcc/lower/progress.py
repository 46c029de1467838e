"""Which branches `mustprogress` and `llvm.loop.mustprogress` make FINITE.

A loop that must make progress may still be entered for ever by one around it that need not. So a
branch is FINITE only if every cycle through it lies in a loop that has the promise.
"""

from rvcc.llvm.model import attributes, syntax
from rvcc.llvm.model.syntax import Block
from rvcc.support.graph import dominates, dominator_tree, nodes_in_cycles


def finite_blocks(source: syntax.Function, body: syntax.Body) -> set[Block]:
    if source.attributes.flags & (attributes.MUSTPROGRESS | attributes.WILLRETURN):
        return nodes_in_cycles(body.order)
    if not any(map(_has_promise, body.order)):
        return set()
    endless: set[Block] = set()
    for header in dominator_tree(body.blocks):  # Outer loops come first.
        latches = [pred for pred in header.preds if pred.order >= header.order]
        if not all(_promises(latch, header) for latch in latches):
            endless.add(header)
            while latches:
                block = latches.pop()
                if block not in endless:
                    endless.add(block)
                    latches += block.preds
    return nodes_in_cycles(body.order) - endless


def _promises(latch: Block, header: Block) -> bool:
    """A branch that closes two loops is taken to speak only for the inner."""
    closes_inner = any(header.order < succ.order <= latch.order for succ in latch.succs)
    return _has_promise(latch) and dominates(header, latch) and not closes_inner


def _has_promise(latch: Block) -> bool:
    return bool(latch.statements[-1].flags & syntax.MUSTPROGRESS)
