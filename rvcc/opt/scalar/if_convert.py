"""If-conversion (LLVM: early-ifcvt, and speculation in simplifycfg).

A small diamond or triangle becomes straight code, with a select for each phi, where that is
expected to take fewer cycles than the branch with its mispredictions. If both arms end by storing
to one place, one store of a select does for both.

Legal because: only pure values, and loads that cannot fault, run on the path that skipped them, and
they lose their promises. A merged store runs on both paths already, after all else in its arm.
Changes: the flow graph. Cost: linear.
"""

from rvcc.analysis.alias import is_always_readable
from rvcc.analysis.cycles import branch_cycles, run_cycles
from rvcc.analysis.loops import find_loops
from rvcc.ir import ops
from rvcc.ir.alignment import access_alignment, weakest_flag
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import add_jump, move_exit, order_blocks, resolve_all, unlink
from rvcc.ir.clone import operands_from
from rvcc.ir.module import Function
from rvcc.ir.motion import hoist_to
from rvcc.ir.nodes import VOLATILE, Block, Value, resolve, resolve_args


def convert_ifs(function: Function) -> bool:
    find_loops(function)
    changed = False
    for fork in reversed(function.blocks):  # Inner diamonds first.
        join = _join_of(fork)
        if join is not None:
            diamond = _Diamond(function, fork, join)
            if diamond.is_legal() and diamond.pays():
                diamond.convert()
                changed = True
    if changed:
        order_blocks(function)
        resolve_all(function)
    return changed


def _join_of(fork: Block) -> Block | None:
    if fork.exit.op is not ops.BRANCH:
        return None
    then, otherwise = fork.succs
    if _after_arm(then) is otherwise:
        return otherwise
    if _after_arm(otherwise) is then:
        return then
    return _after_arm(then) if _after_arm(then) is _after_arm(otherwise) else None


def _after_arm(arm: Block) -> Block | None:
    is_arm = len(arm.preds) == 1 and arm.exit.op is ops.JUMP and not arm.phis and arm.label is None
    return arm.succs[0] if is_arm else None


class _Diamond:
    """In a triangle, the fork itself stands for the missing arm among `ends`."""

    def __init__(self, function: Function, fork: Block, join: Block) -> None:
        self.function = function
        self.fork = fork
        self.join = join
        self.ends = [fork if succ is join else succ for succ in fork.succs]
        self.arms = [succ for succ in fork.succs if succ is not join]
        self.stores = self._common_stores()
        self.speculated = [it for arm in self.arms for it in arm.body if it not in self.stores]

    def _common_stores(self) -> list[Value]:
        last = [arm.body[-1] for arm in self.arms if arm.body]
        if len(last) < 2 or last[0].op is not last[1].op or not last[0].op.traits & ops.STORES:
            return []
        one, other = last
        is_same = resolve(one.args[0]) is resolve(other.args[0]) and one.imm == other.imm
        return last if is_same and not (one.flags | other.flags) & VOLATILE else []

    def is_legal(self) -> bool:
        if self.join is self.fork or len(self.speculated) > self.function.tuning.speculated_size:
            return False
        for value in self.speculated:
            resolve_args(value)
            is_load = value.op.traits & ops.LOADS != 0
            if not (value.op.traits & ops.PURE or (is_load and self._cannot_fault(value))):
                return False
        return True

    def _cannot_fault(self, load: Value) -> bool:
        """It is inside a slot or a global, or the fork has just accessed the same bytes.

        Its claim to be aligned may rest on the branch, so that too must hold there.
        """
        if load.flags & VOLATILE:
            return False
        for value in reversed(self.fork.body[-self.function.tuning.look_back :]):
            if value.op.traits & ops.BARRIER:
                break
            if value.op.traits & (ops.LOADS | ops.STORES) and not value.flags & VOLATILE:
                is_same = resolve(value.args[0]) is load.args[0] and value.imm == load.imm
                is_aligned = access_alignment(value) >= access_alignment(load)
                if is_same and is_aligned and value.op.size >= load.op.size:
                    return True
        return is_always_readable(load)

    def _choices(self) -> list[tuple[Value, Value]]:
        """What each phi of the join takes from the two sides."""
        sides = [[resolve(arg) for arg in operands_from(end, self.join)] for end in self.ends]
        return list(zip(sides[0], sides[1], strict=True))

    def pays(self) -> bool:
        costs, branch = self.function.target.costs, self.fork.exit
        chosen = [x for x, y in self._choices() if x is not y]
        chosen += [store.args[1] for store in self.stores[:1]]
        cycles = float(len(chosen))
        taken = branch.imm / 1000 if branch.imm else 0.5
        for arm, wasted in zip(self.fork.succs, (1.0 - taken, taken), strict=True):
            cycles += wasted * run_cycles([it for it in self.speculated if it.block is arm], costs)
        # A select of floats is itself a branch that may be mispredicted.
        if any(value.type != ops.INT for value in chosen):
            return len(chosen) == 1 and cycles <= 1.0 + costs.taken_branch
        branching = branch_cycles(resolve(branch.args[0]), branch.imm, self.fork.loop, costs)
        return cycles <= branching + self.function.tuning.straight_code_bonus

    def convert(self) -> None:
        fork, join, branch = self.fork, self.join, self.fork.exit
        for value in self.speculated:
            hoist_to(fork, value, guaranteed=False, target=self.function.target)
        build = Builder(self.function)
        build.block = fork
        condition = resolve(branch.args[0])
        merged: list[Value] = []
        for phi, (x, y) in zip(join.phis, self._choices(), strict=True):
            build.origin = phi.origin
            merged.append(build.select(condition, x, y, branch.imm))
        if self.stores:
            one, other = self.stores
            build.origin = one.origin
            stored = build.select(
                condition, resolve(one.args[1]), resolve(other.args[1]), branch.imm
            )
            flags = weakest_flag(self.stores)
            tag = one.tag if one.tag == other.tag else 0
            build.store(one.op, resolve(one.args[0]), stored, one.imm, flags, tag)
        for end in self.ends:
            unlink(end, join)
        add_jump(self.function, fork, join, branch.origin)
        for phi, value in zip(join.phis, merged, strict=True):
            phi.args.append(value)
        is_small = len(join.body) <= self.function.tuning.speculated_size
        if len(join.preds) == 1 and join.label is None and is_small:
            self._merge_join()

    def _merge_join(self) -> None:
        """Then the fork may be an arm of the diamond around it."""
        for phi in self.join.phis:
            phi.replacement = phi.args[0]
        for value in self.join.body:
            value.block = self.fork
        self.fork.body += self.join.body
        move_exit(self.join, self.fork)
