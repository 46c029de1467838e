"""Depth-first order, dominance and cycles among the blocks of a body, all without recursion."""

from rvcc.llvm.model.syntax import Block


def reverse_postorder(blocks: list[Block]) -> list[Block]:
    """Successors are taken last first, which keeps the file's order wherever that is possible."""
    finished: list[Block] = []
    waiting = [-1] * len(blocks)  # how many of its successors are yet to be tried
    waiting[0] = len(blocks[0].successors)
    stack = [blocks[0]]
    while stack:
        block = stack[-1]
        left = waiting[block.index] - 1
        if left < 0:
            finished.append(stack.pop())
            continue
        waiting[block.index] = left
        successor = block.successors[left]
        if waiting[successor.index] < 0:
            waiting[successor.index] = len(successor.successors)
            stack.append(successor)
    finished.reverse()
    return finished


def blocks_in_cycles(order: list[Block]) -> set[Block]:
    """Kosaraju: in reverse postorder, what is still unclaimed behind a block shares its cycle."""
    unclaimed, cyclic = set(order), set[Block]()
    for root in order:
        stack = [root] if root in unclaimed else []
        while stack:
            for source in stack.pop().predecessors:
                if source in unclaimed and source not in cyclic:
                    cyclic.add(source)
                    stack.append(source)
                    if source is not root:
                        unclaimed.remove(source)
        unclaimed.discard(root)
    return cyclic


class Dominance:
    """Semi-NCA (Georgiadis 2005). The simpler iterative method is quadratic on long if-chains.

    Inside, a block is known by its number in depth-first preorder. Each subtree of the dominator
    tree then gets an interval, so that a query is two comparisons.
    """

    __slots__ = ("_first", "_number", "_size")

    def __init__(self, blocks: list[Block]) -> None:
        self._number = [-1] * len(blocks)
        preorder, parent = self._search(blocks[0])
        count = len(preorder)
        semi = self._semidominators(preorder, parent)
        dominator = parent
        for node in range(1, count):
            while dominator[node] > semi[node]:
                dominator[node] = dominator[dominator[node]]
        self._size = [1] * count
        for node in range(count - 1, 0, -1):
            self._size[dominator[node]] += self._size[node]
        self._first = [0] * count
        free = [1] * count
        for node in range(1, count):
            self._first[node] = free[dominator[node]]
            free[dominator[node]] += self._size[node]
            free[node] = self._first[node] + 1

    def reaches(self, block: Block) -> bool:
        return self._number[block.index] >= 0

    def dominates(self, above: Block, below: Block) -> bool:
        """`below` must be reachable."""
        node = self._number[above.index]
        distance = self._first[self._number[below.index]] - self._first[node]
        return node >= 0 and 0 <= distance < self._size[node]

    def _search(self, entry: Block) -> tuple[list[Block], list[int]]:
        preorder: list[Block] = []
        parent: list[int] = []
        stack, pushed_by = [entry], [0]
        while stack:
            block, source = stack.pop(), pushed_by.pop()
            if self._number[block.index] < 0:
                node = self._number[block.index] = len(preorder)
                preorder.append(block)
                parent.append(source)
                for successor in block.successors:
                    stack.append(successor)
                    pushed_by.append(node)
        return preorder, parent

    def _semidominators(self, preorder: list[Block], parent: list[int]) -> list[int]:
        semi = parent.copy()
        ancestor = parent.copy()
        least = list(range(len(preorder)))  # the lowest semidominator on the way to `ancestor`
        for node in range(len(preorder) - 1, 0, -1):
            for block in preorder[node].predecessors:
                source = self._number[block.index]
                if source > node:
                    _compress(source, node, ancestor, least)
                if source >= 0 and least[source] < semi[node]:
                    semi[node] = least[source]
            least[node] = semi[node]
        return semi


def _compress(node: int, limit: int, ancestor: list[int], least: list[int]) -> None:
    path: list[int] = []
    while ancestor[node] > limit:
        path.append(node)
        node = ancestor[node]
    for below in reversed(path):
        least[below] = min(least[below], least[node])
        ancestor[below] = ancestor[node]
        node = below
