"""Jump threading (LLVM: jump-threading): lead an edge past a test that it already decides.

The edges into a small block that agree on where it will go share one copy of it, which jumps
there. An edge whose phi operand is a comparison gets a copy too, which branches on it directly:
that is how `&&` and `||` arrive from simple front ends.

Legal because: the copy runs all of the block's body, and drops only a branch that the facts of its
edges decide. `clone.Repair` restores SSA form. Loop headers are never copied.
Changes: the flow graph. Cost: linear in the code, and in at most `tuning.threaded_size` per edge.
"""

from rvcc.analysis.branch_facts import Facts
from rvcc.analysis.ranges import has_back_edge
from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.cfg import dominator_preorder, find_dominators, make_jump
from rvcc.ir.clone import Repair, can_copy, copy_for, duplicate
from rvcc.ir.fold import fold
from rvcc.ir.module import Function
from rvcc.ir.nodes import ZERO, Block, Switch, Value, const
from rvcc.target.tuning import Tuning


def thread_jumps(function: Function) -> bool:
    plans = _plan(function)
    if not plans:
        return False
    repair = Repair(function)
    # Later blocks first: a copy of an earlier one then inherits its threaded edges.
    for block in sorted(plans, key=lambda block: -block.order):
        for taken, preds in plans[block].items():
            twin = copy_for(preds, block, repair)
            if taken >= 0:
                make_jump(function, twin, twin.succs[taken])
    repair.finish()
    return True


def _plan(function: Function) -> dict[Block, dict[int, list[Block]]]:
    """For each block, its predecessors, grouped by what `_successor_taken` says of them."""
    find_dominators(function)
    candidates = {block for block in function.blocks if _is_candidate(block, function.tuning)}
    plans: dict[Block, dict[int, list[Block]]] = {}
    if not candidates:
        return plans
    facts = Facts(function.target)
    for pred in dominator_preorder(function):
        facts.enter(pred)
        for block in pred.succs:
            if block in candidates and pred.exit.op is not ops.INDIRECT:
                length = len(facts.log)
                facts.assume_edge(pred, block)
                taken = _successor_taken(pred, block, facts)
                facts.undo(length)
                if taken is not None:
                    plans.setdefault(block, {}).setdefault(taken, []).append(pred)
    facts.undo(0)
    return plans


def _is_candidate(block: Block, tuning: Tuning) -> bool:
    op = block.exit.op
    if not 1 < len(block.preds) <= tuning.threaded_edges or len(block.body) > tuning.threaded_size:
        return False
    if op is not ops.BRANCH and (op is not ops.SWITCH or len(block.succs) > tuning.threaded_edges):
        return False
    if has_back_edge(block) or not can_copy(block):
        return False
    return not any(value.op is ops.ASSEMBLY or value.op is ops.ALLOCATE for value in block.body)


def _successor_taken(pred: Block, block: Block, facts: Facts) -> int | None:
    """The index of the successor that control from `pred` is sure to take, or None.

    A negative number, unique to `pred`, asks for a copy that keeps its branch: the condition is
    a comparison that `pred` computes.
    """
    index = block.preds.index(pred)
    known = {phi: phi.args[index] for phi in block.phis}
    terminator = block.exit
    tested = _on_edge(terminator.args[0], block, known, facts)
    if isinstance(terminator, Switch):
        return terminator.cases.get(tested.low, 0) if tested.low == tested.high else None
    outcome = facts.decide(ops.NE, tested, ZERO)
    if outcome >= 0:
        return 1 - outcome
    fresh = tested.op.traits & ops.COMPARES and tested.block is pred
    return -1 - index if fresh and pred.exit.op is ops.JUMP and len(block.body) <= 2 else None


def _on_edge(value: Value, block: Block, known: dict[Value, Value], facts: Facts) -> Value:
    """A value with the bounds that `value` has on one edge. It recurses within a small block."""
    if value in known:
        return known[value]
    if not value.op.traits & ops.PURE or not (value.block is block or value.op in ops.INVERSE):
        return value
    if value.block is block:
        for arg in value.args:
            known[arg] = _on_edge(arg, block, known, facts)
    elif value.low == value.high:
        return value
    trial = duplicate(value, known)
    folded = fold(trial, facts.target)
    if folded is not None or trial.type != ops.INT:
        return folded or trial
    if trial.op in ops.INVERSE:
        x, y = trial.args
        outcome = facts.decide(trial.op, x, y)
        if outcome >= 0:
            return const(outcome)
        if y is ZERO and x.op.traits & ops.COMPARES and trial.op is ops.NE:
            return x
    set_bounds(trial, facts.target)
    return const(trial.low) if trial.low == trial.high else trial
