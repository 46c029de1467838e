"""Check a body's flow graph: edges, phis, landing pads, and that definitions dominate uses."""

from bisect import bisect_right

from rvcc.llvm.model.syntax import Block, Body, Global, Integer, Local, Statement, Value
from rvcc.llvm.parse.grammar.function_scope import FunctionScope, Use
from rvcc.llvm.parse.mistakes import JumpToEntry, NotDominated, WrongPhi
from rvcc.support.graph import dominates, dominator_tree, reverse_postorder


def check_flow(at: FunctionScope, body: Body) -> None:
    """Also fills in the predecessors and the order, and merges a phi's repeated entries."""
    for block in body.blocks:
        block.succs = block.successors
        for successor in block.succs:
            successor.preds.append(block)
    body.order = dominator_tree(body.blocks) if at.uses else reverse_postorder(body.blocks)
    if body.blocks[0].preds:
        at.report(JumpToEntry(body.blocks[0]))
        return
    for block in body.blocks:
        if block.statements[0].op == "phi":
            _check_phis(at, block)
        if at.function.personality is not None or block.statements[-1].op == "invoke":
            _check_unwinding(at, block)
        if at.exhausted:
            return
    if at.uses and not at.errors:
        _check_dominance(at, body)


def _check_phis(at: FunctionScope, block: Block) -> None:
    edges = sorted([source.index for source in block.preds])
    repeated = len(set(edges)) < len(edges)
    for phi in block.statements:
        if phi.op != "phi" or at.exhausted:
            return
        complete = sorted([source.index for source in phi.blocks]) == edges
        if not complete or (repeated and not _merge_repeats(phi)):
            at.report(WrongPhi(block, phi))


def _merge_repeats(phi: Statement) -> bool:
    chosen: dict[Block, Value] = {}
    for source, value in zip(phi.blocks, phi.operands, strict=True):
        if differ(chosen.setdefault(source, value), value):
            return False
    phi.blocks, phi.operands = list(chosen), list(chosen.values())
    return True


def differ(one: Value, other: Value) -> bool:
    """Whether two values are known to differ. Compound constants are assumed equal."""
    if isinstance(one, Integer) and isinstance(other, Integer):
        return one.value != other.value
    named = isinstance(one, Local | Global) or isinstance(other, Local | Global)
    return named and one is not other


def _check_unwinding(at: FunctionScope, block: Block) -> None:
    exit = block.statements[-1]
    for index, target in enumerate(exit.blocks):
        unwinds = exit.op == "invoke" and index == 1
        if unwinds != _is_landing_pad(target):
            message = (
                f"`%{target.name}` must begin with a `landingpad`, since an `invoke` unwinds to it"
                if unwinds
                else f"only unwinding may reach `%{target.name}`, since it has a `landingpad`"
            )
            at.report(at.error(exit.position, message).also(at.span(target.position, "the block")))
            return


def _is_landing_pad(block: Block) -> bool:
    for statement in block.statements:
        if statement.op != "phi":
            return statement.op == "landingpad"
    return False


def _check_dominance(at: FunctionScope, body: Body) -> None:
    starts = [block.statements[0].index for block in body.blocks]
    reported: set[Statement] = set()
    for use in at.uses:
        value = use.value
        if not isinstance(value, Statement) or use.block.order < 0:
            continue
        home = body.blocks[bisect_right(starts, value.index) - 1]
        if value.op == "invoke":
            available = _follows_return(home, use)
        elif home is use.block:
            available = value.index < use.index
        else:
            available = dominates(home, use.block)
        if not available and value not in reported and not at.exhausted:
            reported.add(value)
            at.report(NotDominated(use, value, home))


def _follows_return(home: Block, use: Use) -> bool:
    """The result of an invoke exists only beyond the edge that it takes when the call returns."""
    normal = home.successors[0]
    if use.block is home:
        return use.successor is normal
    others = [source for source in normal.preds if source is not home]
    return dominates(normal, use.block) and all(
        source.order < 0 or dominates(normal, source) for source in others
    )
