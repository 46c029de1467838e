"""Editing and ordering the flow graph, and its dominator tree."""

from rvcc.ir import ops
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Value, resolve_args
from rvcc.support.graph import dominator_tree, reverse_postorder


def link(pred: Block, succ: Block) -> None:
    pred.succs.append(succ)
    succ.preds.append(pred)


def unlink(pred: Block, succ: Block) -> None:
    """Take `pred` out of the predecessors and phis of `succ`; the last one takes its place."""
    index = succ.preds.index(pred)
    succ.preds[index] = succ.preds[-1]
    succ.preds.pop()
    for phi in succ.phis:
        phi.args[index] = phi.args[-1]
        phi.args.pop()


def set_exit(function: Function, block: Block, terminator: Value, origin: int) -> None:
    block.exit = function.adopt(terminator, block)
    terminator.origin = origin


def set_jump(function: Function, block: Block, target: Block, origin: int) -> None:
    """End a block with a jump. The predecessors of `target` are the caller's business."""
    set_exit(function, block, Value(ops.JUMP, ops.VOID, []), origin)
    block.succs = [target]


def add_jump(function: Function, block: Block, target: Block, origin: int) -> None:
    """End a block that has no successors with a jump, as the last predecessor of `target`."""
    set_jump(function, block, target, origin)
    target.preds.append(block)


def make_jump(function: Function, block: Block, target: Block) -> None:
    """Cut every edge out of `block` but the one to `target`."""
    for succ in block.succs:
        if succ is not target:
            unlink(block, succ)
    set_jump(function, block, target, block.exit.origin)


def swap_successors(block: Block) -> None:
    """Swap the successors of a BRANCH; the caller inverts its condition."""
    block.succs.reverse()
    if block.exit.imm:
        block.exit.imm = 1000 - block.exit.imm


def split_edge(function: Function, pred: Block, succ: Block) -> Block:
    """Put an empty block on an edge, which must not leave an INDIRECT or an INVOKE."""
    middle = function.new_block()
    set_jump(function, middle, succ, pred.exit.origin)
    middle.preds.append(pred)
    pred.succs[pred.succs.index(succ)] = middle
    succ.preds[succ.preds.index(pred)] = middle
    return middle


def move_exit(source: Block, target: Block) -> None:
    """Give the exit and successors of `source` to `target`."""
    target.exit = source.exit
    target.exit.block = target
    target.succs = source.succs
    source.succs = []
    for succ in target.succs:
        succ.preds[succ.preds.index(source)] = target


def rename_preds(blocks: list[Block], new_names: dict[Block, Block]) -> None:
    for block in blocks:
        block.preds = [new_names.get(pred, pred) for pred in block.preds]


class Cuts:
    """Splits many blocks, and updates their successors' `preds` in one linear pass."""

    def __init__(self, function: Function) -> None:
        self.old_blocks = function.blocks.copy()
        self.ends: dict[Block, Block] = {}

    def begin(self, block: Block) -> list[Value]:
        """Take the body and the exit away from a block, and return the body."""
        self.exit, self.succs = block.exit, block.succs
        body, block.body, block.succs = block.body, [], []
        return body

    def end(self, first: Block, last: Block) -> None:
        """Give the exit of `first` to the last of its pieces."""
        last.exit, last.succs = self.exit, self.succs
        last.exit.block = self.ends[first] = last

    def finish(self) -> None:
        rename_preds(self.old_blocks, self.ends)


def split_block(function: Function, block: Block, body: list[Value]) -> Block:
    """A new block with `body` and the exit of `block`, for which the caller makes a new one."""
    rest = function.new_block()
    rest.frequency = block.frequency
    rest.body = body
    for value in body:
        value.block = rest
    move_exit(block, rest)
    return rest


def order_blocks(function: Function) -> None:
    """Sort the blocks in reverse postorder, number them, and drop the unreachable ones."""
    _keep_only(function, reverse_postorder(function.blocks))


def _keep_only(function: Function, reachable: list[Block]) -> None:
    if len(reachable) < len(function.blocks):
        for block in reachable:
            _forget_dead_preds(block)
    function.blocks = reachable


def has_cycle(function: Function) -> bool:
    order_blocks(function)
    for block in function.blocks:
        for succ in block.succs:
            if succ.order <= block.order:
                return True
    return False


def _forget_dead_preds(block: Block) -> None:
    for pred in block.preds:
        if pred.order < 0:
            break
    else:
        return
    live = [index for index, pred in enumerate(block.preds) if pred.order >= 0]
    block.preds = [block.preds[index] for index in live]
    for phi in block.phis:
        phi.args = [phi.args[index] for index in live]


def find_dominators(function: Function) -> None:
    """Order the blocks and build their dominator tree.

    Children are in reverse postorder, so a preorder walk reaches a block after all of its
    predecessors but those on back edges.
    """
    _keep_only(function, dominator_tree(function.blocks))


def common_dominator(one: Block, other: Block) -> Block:
    while one is not other:
        if one.order > other.order:
            one = one.idom
        else:
            other = other.idom
    return one


def dominator_preorder(function: Function) -> list[Block]:
    ordered = function.blocks.copy()
    for block in function.blocks:
        ordered[block.enter] = block
    return ordered


def resolve_all(function: Function) -> None:
    """Follow the replacements of every operand."""
    for block in function.blocks:
        for value in block.values():
            resolve_args(value)


def count_uses(function: Function) -> None:
    values = function.params.copy()
    for block in function.blocks:
        values += block.values()
    for value in values:
        value.uses = 0
    for value in values:
        for arg in value.args:
            arg.uses += 1
