"""Remove the phis that hide an invariant or a counter. Operands are left unresolved.

Legal because: each replacement equals its phi in every iteration, modulo 2**XLEN. A joined step is
NSW only if all of the steps were.
"""

from typing import Final

from rvcc.analysis.scev.induction import Family, Induction, Recurrence, linear_op
from rvcc.ir import ops
from rvcc.ir.nodes import Loop, Value, const, resolve, resolve_args
from rvcc.ir.ops import Op

FEW_MERGES: Final = 12


def drop_invariant_phis(loop: Loop) -> bool:
    """Replace the phis that get back, by way of other phis, only their first value."""
    count = len(loop.header.phis)
    for phi in loop.header.phis:
        start = resolve(phi.args[0])
        merges, work = {phi: None}, [resolve(phi.args[1])]
        while work and len(merges) <= FEW_MERGES:
            value = work.pop()
            if value is not start and value not in merges:
                if value.op is not ops.PHI or not loop.contains(value.block):
                    break
                merges[value] = None
                work += [resolve(arg) for arg in value.args]
        else:
            if not work:
                phi.replacement = start
    loop.header.phis = [phi for phi in loop.header.phis if phi.replacement is None]
    return len(loop.header.phis) != count


def join_steps(loop: Loop) -> bool:
    """Where each way to a join has taken the same step, as before a `continue`, take it there."""
    changed = False
    joins = [block for block in loop.blocks[1:] if block.loop is loop and block.phis]
    for block in joins:
        for phi in block.phis.copy():
            resolve_args(phi)
            step = phi.args[0]
            if not linear_op(step, wrapping=True) or step.args[0].block is not loop.header:
                continue
            are_twins = all(arg.op is step.op and arg.args == step.args for arg in phi.args)
            if are_twins and not loop.contains(step.args[1].block):
                phi.flags = min(arg.flags for arg in phi.args)
                _turn_into(phi, step.op, step.args.copy())
                changed = True
    return changed


def merge_counters(induction: Induction) -> bool:
    """Make one counter of those that stay a constant apart."""
    header = induction.loop.header
    leaders: dict[Family, Value] = {}
    count = len(header.phis)
    for counter in induction.counters:
        path = induction.recurrences[counter]
        # Only pointers and counters that a full-width sum steps are merged.
        if path.start.base is None and counter.args[1].op is not ops.ADD:
            continue
        leader = leaders.setdefault(path.family(), counter)
        if leader is not counter:
            distance = path.start.constant - induction.recurrences[leader].start.constant
            _derive(counter, leader, path, induction.target.wrap(distance))
    # A phi that takes a counter's old value, from the start, is that counter less its step.
    for phi in header.phis.copy():
        leader = phi.args[1]
        if leader in leaders.values():
            path = induction.recurrences[leader]
            lag = path.start.as_number().plus(induction.form(phi.args[0]), -1)
            if path.stride() and not lag.terms and lag.constant == path.stride():
                _derive(phi, leader, path, induction.target.wrap(-lag.constant))
    return len(header.phis) != count


def _derive(phi: Value, leader: Value, path: Recurrence, distance: int) -> None:
    _turn_into(phi, ops.ADD if path.start.base is None else ops.PTRADD, [leader, const(distance)])


def _turn_into(phi: Value, op: Op, args: list[Value]) -> None:
    phi.op, phi.args = op, args
    phi.block.phis.remove(phi)
    phi.block.body.insert(0, phi)
