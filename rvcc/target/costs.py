"""What operations cost. Passes weigh their choices by these prices, and keep none of their own."""

from typing import Final

# The pipes that an operation may issue to.
MEMORY_PIPE: Final = 1
BRANCH_PIPE: Final = 2  # Also multiplication, division and floating point.


class Cost:
    """An operation's cycles on a core with an early and a late ALU, and its `size` in instructions.

    Its result can be an address, or an operand of any operation that is not `late_operands`, after
    `latency` cycles. An ALU operation, a branch or a store can take it after `late` cycles.
    """

    __slots__ = ("blocks", "late", "late_operands", "latency", "pipes", "size")

    def __init__(self, latency: int, late: int, pipes: int, size: int = 1) -> None:
        self.latency = latency
        self.late = late
        self.pipes = pipes  # It needs all of these; 0 if any one will do.
        self.size = size
        self.late_operands = False
        self.blocks = False  # Whether the next of its kind must wait for its result.


class Costs:
    """A dual-issue in-order core. Pipes and latencies are those that LLVM gives the SiFive U74."""

    def __init__(self) -> None:
        self.width = 2  # Instructions in a cycle.
        self.alu = Cost(1, 1, 0)
        self.late_alu = 3  # Its latency if an operand came late.
        self.branch = Cost(1, 1, BRANCH_PIPE)
        self.select = Cost(3, 1, MEMORY_PIPE | BRANCH_PIPE, 2)  # A branch over one ALU operation.
        self.rotate = Cost(2, 2, 0, 3)  # As two shifts and an `or`.
        for cost in (self.alu, self.branch, self.select, self.rotate):
            cost.late_operands = True
        self.load = Cost(3, 1, MEMORY_PIPE)
        self.float_load = Cost(2, 2, MEMORY_PIPE)
        self.store = Cost(1, 1, MEMORY_PIPE)
        self.multiply = Cost(3, 1, BRANCH_PIPE)
        self.single = Cost(5, 5, BRANCH_PIPE)  # A sum, a product or both.
        self.double = Cost(7, 7, BRANCH_PIPE)
        self.float_other = Cost(3, 3, BRANCH_PIPE)
        self.divide = Cost(20, 20, BRANCH_PIPE)  # 6, and one for each bit of a typical quotient.
        self.single_divide = Cost(27, 27, BRANCH_PIPE)  # Or a square root.
        self.double_divide = Cost(56, 56, BRANCH_PIPE)
        self.divide.blocks = self.single_divide.blocks = self.double_divide.blocks = True
        self.divide_by_constant = Cost(7, 5, BRANCH_PIPE, 4)  # Once it has become products.

        self.taken_branch = 1.0  # A branch's slot, and the rest of the cycle that it ends.
        self.taken_share = 0.4  # What a branch costs more if it is taken, as a share of a jump.
        self.check = 2.0  # A test before a loop, with the arithmetic for it.
        self.mispredict = 6.0

        # What the register allocator weighs, in instructions that run. `Remat.cost` is alike.
        self.move = 1.0
        self.edge_move = 1.5  # In a block of its own, which needs a jump half of the time.
        self.spill = 1.0
        self.reload = 1.0
        self.save = 2.0  # To save and restore a callee-saved register.
        self.shared_save = 0.8  # The share of that which its first user pays; others use it too.
        self.frame = 2.0  # To move the stack pointer down and back.

    def latency(self, cost: Cost, has_late_operand: bool) -> int:
        return self.late_alu if has_late_operand and cost is self.alu else cost.latency


IN_ORDER: Final = Costs()
