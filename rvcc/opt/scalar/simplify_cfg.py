"""Remove dead code, bypass empty blocks and merge straight chains (LLVM: simplifycfg).

Legal because: each phi gets the same value on every path as before. Blocks whose address is taken
are never bypassed or merged, nor are an invoke's edges turned. An empty endless loop stays.
Changes: the flow graph. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.cfg import make_jump, order_blocks, rename_preds
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Switch, resolve
from rvcc.opt.scalar.dce import remove_dead


def simplify_cfg(function: Function) -> bool:
    order_blocks(function)
    changed = remove_dead(function)
    count = len(function.blocks)
    for block in reversed(function.blocks):
        if len(block.preds) > 1:
            _bypass_empty_preds(function, block)
    order_blocks(function)
    _join_chains(function)
    if len(function.blocks) == count:
        return changed
    remove_dead(function)
    return True


def _is_forwarder(block: Block) -> bool:
    if block.body or block.exit.op is not ops.JUMP or not block.preds:
        return False
    return block.label is None and block.preds[0].exit.op is not ops.INVOKE


def _bypass_empty_preds(function: Function, target: Block) -> None:
    places = {pred: index for index, pred in enumerate(target.preds)}
    merged: dict[Block, list[Block]] = {}
    is_header = any(pred.order >= target.order for pred in target.preds)
    for index in range(len(target.preds)):
        forwarder = target.preds[index]
        if forwarder is target or not _is_forwarder(forwarder):
            continue
        # A loop is better off with one entry and one back edge.
        if forwarder.phis and (is_header or not _phis_pass_on(forwarder, target, index)):
            continue
        staying: list[int] = []
        for position, pred in enumerate(forwarder.preds):
            operands = [resolve(phi.args[index]) for phi in target.phis]
            operands = [
                resolve(arg.args[position]) if arg.block is forwarder else arg for arg in operands
            ]
            place = places.get(pred)
            if place is None:
                places[pred] = len(target.preds)
                target.preds.append(pred)
                for phi, operand in zip(target.phis, operands, strict=True):
                    phi.args.append(operand)
            elif operands != [resolve(phi.args[place]) for phi in target.phis]:
                staying.append(position)
                continue
            merged.setdefault(pred, []).append(forwarder)
        forwarder.preds = [forwarder.preds[position] for position in staying]
        for phi in forwarder.phis:
            phi.args = [phi.args[position] for position in staying]
    for pred, forwarders in merged.items():
        _retarget_edges(function, pred, set(forwarders), target)


def _phis_pass_on(forwarder: Block, target: Block, index: int) -> bool:
    """Whether the phis of an empty block serve only those of the next."""
    operands = [phi.args[index] for phi in target.phis]
    return all(phi.uses == operands.count(phi) for phi in forwarder.phis)


def _retarget_edges(function: Function, pred: Block, forwarders: set[Block], target: Block) -> None:
    succs = [target if succ in forwarders else succ for succ in pred.succs]
    indices = {succ: index for index, succ in enumerate(dict.fromkeys(succs))}
    pred.succs = list(indices)
    terminator = pred.exit
    if len(indices) == 1 < len(succs):
        make_jump(function, pred, target)
    elif isinstance(terminator, Switch):
        cases = {key: indices[succs[index]] for key, index in terminator.cases.items()}
        terminator.cases = {key: index for key, index in cases.items() if index}


def _join_chains(function: Function) -> None:
    kept: list[Block] = []
    heads: dict[Block, Block] = {}
    for block in function.blocks:
        if block in heads:
            continue
        kept.append(block)
        while block.exit.op is ops.JUMP:
            follower = block.succs[0]
            if len(follower.preds) > 1 or follower.label is not None:
                break
            for phi in follower.phis:
                phi.replacement = phi.args[0]
            for value in follower.body:
                value.block = block
            block.body += follower.body
            block.exit = follower.exit
            block.exit.block = block
            block.succs = follower.succs
            heads[follower] = block
    function.blocks = kept
    if heads:
        rename_preds(kept, heads)
