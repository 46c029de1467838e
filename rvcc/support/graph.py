"""Reverse postorder and dominators, for the flow graphs of both LLVM's IR and ours.

Dominators are found by Semi-NCA (Georgiadis 2005), as in LLVM. The iterative method is quadratic on
long chains of branches and on deep nests of loops. Nothing here recurses.
"""

from typing import Self, TypeVar


class Node:
    """A block, as these routines see it. Its class keeps the edges, and they fill in the rest."""

    __slots__ = ("children", "enter", "idom", "leave", "order", "preds", "succs")

    preds: list[Self]
    succs: list[Self]
    order: int  # Its index in reverse postorder, or -1 if it is unreachable.
    idom: Self  # The entry is its own.
    children: list[Self]  # In the dominator tree, in reverse postorder.
    enter: int  # Its index in a preorder walk of that tree;
    leave: int  # it dominates the nodes from there up to this index.


_N = TypeVar("_N", bound=Node)


def reverse_postorder(nodes: list[_N], preorder: list[_N] | None = None) -> list[_N]:
    """The nodes that the first can reach. Sets `order`.

    Successors are visited last first, which keeps the source's order wherever that is possible.
    If `preorder` is given, each node after the first is appended to it as it is met, with its index
    there in `enter` and its parent in the search in `idom`.
    """
    for node in nodes:
        node.order = -1
    node = nodes[0]
    node.order = len(node.succs)  # During the search: how many successors are yet to be visited.
    path: list[_N] = [node]
    finished: list[_N] = []
    while path:
        node = path[-1]
        if not node.order:
            finished.append(path.pop())
            continue
        node.order -= 1
        succ = node.succs[node.order]
        if succ.order < 0:
            succ.order = len(succ.succs)
            path.append(succ)
            if preorder is not None:
                succ.idom, succ.enter = node, len(preorder)
                preorder.append(succ)
    finished.reverse()
    for number, node in enumerate(finished):
        node.order = number
    return finished


def dominator_tree(nodes: list[_N]) -> list[_N]:
    """Fill in every field of the reachable nodes, and return them in reverse postorder."""
    entry = nodes[0]
    entry.idom, entry.enter, entry.leave = entry, 0, 0
    preorder = [entry]
    ordered = reverse_postorder(nodes, preorder)
    if len(preorder) > 1:
        _semidominators(preorder)
    for node in preorder:
        while node.idom.enter > node.leave:
            node.idom = node.idom.idom
        node.children = []
        node.leave = 1  # The size of its subtree, until the node has its place.
    for index in range(len(ordered) - 1, 0, -1):
        node = ordered[index]
        node.idom.leave += node.leave
    for index in range(1, len(ordered)):
        node = ordered[index]
        siblings = node.idom.children
        node.enter = siblings[-1].leave if siblings else node.idom.enter + 1
        node.leave += node.enter
        siblings.append(node)
    return ordered


def _semidominators(preorder: list[_N]) -> None:
    """Put in each node's `leave` the index of its semidominator."""
    ancestor = [0] * len(preorder)
    least = ancestor.copy()  # The lowest semidominator on the way to `ancestor`.
    for index in range(len(preorder) - 1, 0, -1):
        node = preorder[index]
        semi = ancestor[index] = node.idom.enter
        for pred in node.preds:
            if pred.order >= 0:
                source = pred.enter
                if source > index:
                    if ancestor[source] > index:
                        _compress(source, index, ancestor, least)
                    source = least[source]
                if source < semi:
                    semi = source
        node.leave = least[index] = semi


def _compress(node: int, limit: int, ancestor: list[int], least: list[int]) -> None:
    path: list[int] = []
    while ancestor[node] > limit:
        path.append(node)
        node = ancestor[node]
    for below in reversed(path):
        if least[node] < least[below]:
            least[below] = least[node]
        ancestor[below] = ancestor[node]
        node = below


def dominates(above: Node, below: Node) -> bool:
    """`below` must be reachable."""
    return above.order >= 0 and above.enter <= below.enter < above.leave


def nodes_in_cycles(ordered: list[_N]) -> set[_N]:
    """Kosaraju: in reverse postorder, the unclaimed nodes that reach a node share its cycle."""
    unclaimed = set(ordered)
    cyclic: set[_N] = set()
    for root in ordered:
        stack = [root] if root in unclaimed else []
        while stack:
            for source in stack.pop().preds:
                if source in unclaimed and source not in cyclic:
                    cyclic.add(source)
                    stack.append(source)
                    if source is not root:
                        unclaimed.remove(source)
        unclaimed.discard(root)
    return cyclic
