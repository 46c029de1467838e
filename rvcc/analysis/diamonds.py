"""Phis as functions of a condition (gated SSA: Ottenstein, Ballance and MacCabe, 1990).

A *diamond* is a branch whose two ways meet again in a join that has no other predecessor.

Legal because: the condition dominates the join, so wherever the join dominates, the condition
still has the value that chose the way by which the join was last entered.
"""

from rvcc.ir import ops
from rvcc.ir.nodes import Block, Value, resolve


class Diamond:
    """`taken` is the index among the join's predecessors of the way on which `condition` holds."""

    __slots__ = ("condition", "join", "taken")

    def __init__(self, condition: Value, join: Block, taken: int) -> None:
        self.condition = condition
        self.join = join
        self.taken = taken

    def way(self, holds: bool) -> int:
        return self.taken if holds else 1 - self.taken

    def operand(self, phi: Value, holds: bool) -> Value:
        return resolve(phi.args[self.way(holds)])

    def equivalent(self, phi: Value, earlier: "Diamond") -> Value | None:
        """A phi of a diamond above, on the same condition, that always equals one of this."""
        for other in earlier.join.phis:
            if other.type == phi.type and all(
                self.operand(phi, holds) in (other, earlier.operand(other, holds))
                for holds in (True, False)
            ):
                return other
        return None


def diamond_at(join: Block) -> Diamond | None:
    fork = join.idom
    if len(join.preds) != 2 or fork.exit.op is not ops.BRANCH or len(fork.succs) != 2:
        return None
    for taken in range(2):
        first, second = join.preds[taken], join.preds[1 - taken]
        if _leads(fork, 0, first, join) and _leads(fork, 1, second, join):
            return Diamond(resolve(fork.exit.args[0]), join, taken)
    return None


def _leads(fork: Block, index: int, pred: Block, join: Block) -> bool:
    """Whether the edge from `pred` to `join` is reached only by one edge out of `fork`."""
    arm = fork.succs[index]
    if arm is join:
        return pred is fork
    return len(arm.preds) == 1 and arm.dominates(pred)
