"""Hoisting and speculation: the only moves that can invalidate a value's flags and bounds.

A value's flags, bounds and alias tag are true each time that it runs where it stands. They may
rest on a branch above it, or on undefined behaviour that would follow it. Moving it down, or
copying it along with its block, keeps them true. Moving it up does so only if it is sure to have
run anyway, on the same operands.
"""

from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.nodes import PROMISES, Block, Value
from rvcc.target.target import Target


def hoist_to(block: Block, value: Value, guaranteed: bool, target: Target) -> None:
    """Put a value at the end of `block`; the caller takes it out of its old body.

    `guaranteed` says that whenever `block` runs, the value's old place is reached.
    """
    value.block = block
    block.body.append(value)
    if not guaranteed:
        drop_promises(value, target)


def drop_promises(value: Value, target: Target) -> None:
    """Keep only what follows from the operands of a pure value or a load, wherever it runs."""
    value.flags &= ~PROMISES
    value.tag = 0
    if value.type == ops.INT:
        set_bounds(value, target)
