"""Aggressive dead code elimination (LLVM: adce): branches and whole loops that decide nothing go.

Everything is dead until something live needs it. A value needs its operands, and the branches that
decide whether it runs: its block's post-dominance frontier (Cytron et al., 1991). A load needs all
the stores to its object, which are otherwise dead if no other function can read it.

Legal because: from a dead branch, every path comes to the same live code with the same operands for
its phis, and does nothing live on the way. It becomes a jump towards there. The back edge of a
cycle that may be endless is live, so only work that was sure to end is skipped.
Changes: the flow graph. Cost: linear, since the frontiers have `MAX_FRONTIER`.
"""

from typing import Final, Self

from rvcc.analysis.alias import Aliases
from rvcc.analysis.loops import find_loops
from rvcc.analysis.termination import endless_latches
from rvcc.ir import ops
from rvcc.ir.cfg import make_jump
from rvcc.ir.module import Function
from rvcc.ir.nodes import VOLATILE, Block, Slot, Value
from rvcc.opt.scalar.dce import has_effect, remove_dead
from rvcc.opt.scalar.simplify_cfg import simplify_cfg
from rvcc.support.graph import Node, dominator_tree, reverse_postorder

MAX_FRONTIER: Final = 16  # The average size of a frontier, past which the pass gives up.


class _Point(Node):
    """A node of the reversed flow graph: a block, or the edges that bring it the same operands."""

    __slots__ = ("block", "deciders", "is_live")

    def __init__(self, block: Block) -> None:
        self.block = block
        self.preds = []
        self.succs = []
        self.deciders: list[Value] = []  # The exits that choose whether it is reached.
        self.is_live = False

    def follows(self: Self, earlier: Self) -> None:
        self.succs.append(earlier)
        earlier.preds.append(self)


class _PrivateStores:
    """The stores to objects that only this function's own loads can read."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.aliases: Aliases | None = None
        self.stores: dict[Value, list[Value]] = {}  # By object, until a load of it is live.

    def defers(self, value: Value) -> bool:
        if not value.op.traits & ops.STORES or value.flags & VOLATILE:
            return False
        aliases = self.aliases = self.aliases or Aliases(self.function)
        root = aliases.root(value.args[0])
        if isinstance(root, Slot):
            is_private = not root.escapes
        else:
            is_private = root in self.function.private_globals and root not in aliases.obscured
        if is_private:
            self.stores.setdefault(root, []).append(value)
        return is_private

    def read_by(self, load: Value) -> list[Value]:
        return self.stores.pop(self.aliases.root(load.args[0]), []) if self.aliases else []


def remove_dead_branches(function: Function) -> bool:
    if not (any(map(_is_choice, function.blocks)) or function.private_globals):
        return remove_dead(function)
    loops = find_loops(function)
    roots = [block.exit for block in endless_latches(function.blocks, loops, trust_progress=True)]
    graph = _ReversedGraph(function, roots)
    if not graph.find_deciders():
        return remove_dead(function)
    private = _PrivateStores(function)
    for block in function.blocks:
        roots += [it for it in block.body if has_effect(it) and not private.defers(it)]
        if block.exit.op is not ops.JUMP and not _is_choice(block):
            roots.append(block.exit)
    live = graph.needed_by(roots, private)
    unread = {store for stores in private.stores.values() for store in stores}
    for block in dict.fromkeys([store.block for store in unread]):
        block.body = [value for value in block.body if value not in unread]
    dead = [block for block in function.blocks if _is_choice(block) and block.exit not in live]
    for block in dead:
        # The search from the end came by this one, so these jumps cannot form a cycle.
        make_jump(function, block, min(graph.points[block].preds, key=_order).block)
    return (simplify_cfg(function) if dead else remove_dead(function)) or bool(dead or unread)


def _is_choice(block: Block) -> bool:
    return block.exit.op is ops.BRANCH or block.exit.op is ops.SWITCH


def _order(point: _Point) -> int:
    return point.order


class _ReversedGraph:
    """Blocks that lead to no exit are joined to the end, and their exits added to `roots`."""

    def __init__(self, function: Function, roots: list[Value]) -> None:
        self.points = {block: _Point(block) for block in function.blocks}
        self.entrances: dict[Block, list[_Point]] = {}
        end = _Point(function.blocks[0])
        self.nodes = [end, *self.points.values()]
        for block, point in self.points.items():
            if not block.succs:
                end.follows(point)
            if block.phis:
                self._add_entrances(block)
            else:
                for pred in block.preds:
                    point.follows(self.points[pred])
        if len(reverse_postorder(self.nodes)) < len(self.nodes):
            for block, point in self.points.items():
                if point.order < 0:
                    end.follows(point)
                    roots.append(block.exit)

    def _add_entrances(self, block: Block) -> None:
        entrances: dict[tuple[Value, ...], _Point] = {}
        for index, pred in enumerate(block.preds):
            operands = tuple([phi.args[index] for phi in block.phis])
            if operands not in entrances:
                entrances[operands] = _Point(block)
                self.points[block].follows(entrances[operands])
            entrances[operands].follows(self.points[pred])
        self.entrances[block] = list(entrances.values())
        self.nodes += entrances.values()

    def find_deciders(self) -> bool:
        steps = MAX_FRONTIER * len(self.nodes)
        for point in dominator_tree(self.nodes):
            if len(point.preds) > 1:
                choice = point.block.exit
                for later in point.preds:
                    while later is not point.idom and later.deciders[-1:] != [choice]:
                        later.deciders.append(choice)
                        later = later.idom
                        steps -= 1
                if steps < 0:
                    return False
        return True

    def needed_by(self, work: list[Value], private: _PrivateStores) -> set[Value]:
        live: set[Value] = set()
        while work:
            value = work.pop()
            if value.id < 0 or value in live:
                continue
            live.add(value)
            work += value.args
            point = self.points[value.block]
            if not point.is_live:
                point.is_live = True
                work += point.deciders
            if value.op.traits & ops.LOADS:
                work += private.read_by(value)
            elif value.op is ops.PHI:
                for entrance in self.entrances.pop(value.block, []):
                    work += entrance.deciders
        return live
