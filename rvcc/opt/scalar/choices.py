"""Find a choice that has been made before, such as a second `p ? p->size : 0`.

Value numbering cannot: neither arm of the first choice dominates the second. So this compares
whole diamonds. Two phis are equal if the same condition picks between the same expressions, and
the memory that those read has not changed in between.

Legal because: the first diamond dominates the second, their arms have no side effects, and no path
from one to the other may write what they load.
Changes: phis. Cost: linear, since each search has `tuning.search_steps`.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.ranges import has_back_edge
from rvcc.ir import ops
from rvcc.ir.cfg import dominator_preorder, find_dominators, resolve_all
from rvcc.ir.module import Function
from rvcc.ir.nodes import VOLATILE, Block, Value, resolve
from rvcc.target.tuning import SPEED


def merge_choices(function: Function) -> bool:
    if function.calls_setjmp or not _tests_twice(function):
        return False
    find_dominators(function)
    earlier: dict[object, Value] = {}
    aliases: Aliases | None = None
    changed = False
    for join in dominator_preorder(function):
        order = _sides(join)
        if not order:
            continue
        for phi in join.phis:
            loads: list[Value] = []
            arms = [_shape(phi.args[index], join, loads) for index in order]
            key = (resolve(join.idom.exit.args[0]), *arms)
            twin = earlier.get(key)
            if twin is not None and twin.block.dominates(join):
                aliases = aliases or Aliases(function)
                if _undisturbed(loads, twin.block, join.idom, aliases):
                    phi.replacement = twin
                    changed = True
                    continue
            earlier[key] = phi
        join.phis = [phi for phi in join.phis if phi.replacement is None]
    if changed:
        resolve_all(function)
    return changed


def _tests_twice(function: Function) -> bool:
    tests = [block.exit.args[0] for block in function.blocks if block.exit.op is ops.BRANCH]
    return len(set(tests)) < len(tests)


def _sides(join: Block) -> list[int]:
    """The places of the true and the false predecessor, if `join` ends a small, quiet diamond."""
    fork = join.idom
    if len(join.preds) != 2 or not join.phis or fork.exit.op is not ops.BRANCH:
        return []
    if has_back_edge(join) or fork in fork.succs:
        return []
    sides = [fork if succ is join else succ for succ in fork.succs]
    for arm in sides:
        if arm not in join.preds:
            return []
        if arm is not fork:
            quiet = all(_is_quiet(value) for value in arm.body)
            if len(arm.preds) > 1 or len(arm.body) > SPEED.choice_size or not quiet:
                return []
    return [join.preds.index(arm) for arm in sides]


def _is_quiet(value: Value) -> bool:
    return bool(value.op.traits & (ops.PURE | ops.LOADS)) and not value.flags & VOLATILE


def _shape(value: Value, join: Block, loads: list[Value]) -> object:
    """A value itself, or if an arm makes it, the expression that it makes it by."""
    value = resolve(value)
    if value.block.dominates(join):
        return value
    if value.op.traits & ops.LOADS:
        loads.append(value)
    operands = [_shape(arg, join, loads) for arg in value.args]
    return (value.op, value.type, value.imm, value.flags, *operands)


def _undisturbed(loads: list[Value], first: Block, last: Block, aliases: Aliases) -> bool:
    """Whether nothing from the top of `first` to the end of `last` may change what is loaded."""
    blocks = [last] if loads else []
    steps = SPEED.search_steps
    for block in blocks:  # The list grows.
        steps -= len(block.body) + len(block.preds)
        if steps < 0:
            return False
        for value in [*block.body, block.exit]:
            if any(aliases.may_write(value, load, bounded=False) for load in loads):
                return False
        if block is not first:
            blocks += [pred for pred in block.preds if pred not in blocks]
    return True
