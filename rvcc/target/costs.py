"""What operations cost. Passes weigh their choices by these prices, and keep none of their own."""

from typing import Final

# The pipes that an operation may issue to.
MEMORY_PIPE: Final = 1
BRANCH_PIPE: Final = 2  # Also multiplication, division and floating point.
EITHER_PIPE: Final = MEMORY_PIPE | BRANCH_PIPE


class Cost:
    """`latency` is the cycles until the result can be an address, and `size` is in instructions."""

    __slots__ = ("latency", "pipes", "size")

    def __init__(self, latency: int, pipes: int, size: int = 1) -> None:
        self.latency = latency
        self.pipes = pipes
        self.size = size


class Costs:
    """A dual-issue in-order core. Pipes and latencies are those that LLVM gives the SiFive U74."""

    def __init__(self) -> None:
        self.alu = Cost(1, EITHER_PIPE)
        self.load = Cost(3, MEMORY_PIPE)
        self.store = Cost(1, MEMORY_PIPE)
        self.branch = Cost(1, BRANCH_PIPE)
        self.multiply = Cost(3, BRANCH_PIPE)
        self.divide = Cost(20, BRANCH_PIPE)  # 6, and one for each bit of a typical quotient.

        # IR operations that become several instructions.
        self.divide_by_constant = Cost(7, BRANCH_PIPE, 5)
        self.select = Cost(2, BRANCH_PIPE, 3)

        # What the register allocator weighs, in instructions that run. `Remat.cost` is alike.
        self.move = 1.0
        self.edge_move = 1.5  # In a block of its own, which needs a jump half of the time.
        self.spill = 1.0
        self.reload = 1.0
        self.save = 2.0  # To save and restore a callee-saved register.
        self.shared_save = 0.8  # The share of that which its first user pays; others use it too.
        self.frame = 2.0  # To move the stack pointer down and back.


IN_ORDER: Final = Costs()
