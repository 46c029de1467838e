"""Fold, number and simplify values (LLVM: instcombine, early-cse, correlated-propagation).

One walk of the dominator tree replays the function through the builder, knowing the outcome of each
branch on the way. That folds constants, applies the rules of `ir.rules`, does global value
numbering, also of the phis of two diamonds on one condition, decides branches and tightens the
bounds of phis.

Legal because: a fact is used only in the blocks that its edge dominates, and a value is replaced
only by an equal one that dominates it. The two keep CONTRACT only if both had it.
Changes: everything. Cost: linear.
"""

from typing import Final

from rvcc.analysis.alias import call_traits
from rvcc.analysis.branch_facts import Facts
from rvcc.analysis.diamonds import Diamond, diamond_at
from rvcc.analysis.ranges import EdgeBounds
from rvcc.ir import ops
from rvcc.ir.bounds import is_boolean
from rvcc.ir.builder import Builder, absorb_offset
from rvcc.ir.cfg import (
    dominator_preorder,
    find_dominators,
    make_jump,
    set_exit,
    swap_successors,
    unlink,
)
from rvcc.ir.constant_loads import initial_value
from rvcc.ir.module import NO_UNWIND, Function
from rvcc.ir.nodes import (
    CONTRACT,
    EXACT,
    NSW,
    ONE,
    VOLATILE,
    ZERO,
    Block,
    Call,
    Switch,
    Value,
    const,
    resolve,
    resolve_args,
)
from rvcc.ir.rules.registry import exponent
from rvcc.ir.soft_float import fold_result, multiply_by_reciprocal
from rvcc.ir.variables import sole_operand
from rvcc.opt.scalar.simplify_cfg import simplify_cfg

MAX_GATED: Final = 8  # The phis of a diamond that are compared with those of another.


def simplify(function: Function) -> bool:
    return Simplifier(function).run()


class Simplifier(Builder):
    def __init__(self, function: Function) -> None:
        super().__init__(function)
        self.facts = Facts(self.target)
        self.edges = EdgeBounds(self.facts)
        self.numbers: dict[tuple[int, Value, Value, Value], Value] = {}
        self.diamonds: dict[Value, Diamond] = {}
        self.old_body: list[Value] = []
        self.changed = False

    def run(self) -> bool:
        function = self.function
        find_dominators(function)
        for block in dominator_preorder(function):
            if _is_entered(block):
                self.block = block
                self.facts.enter(block)
                self.visit_phis(block)
                self.visit_body(block)
                self.visit_exit(block)
                self.edges.leave(block)
            else:
                self.cut_off(block)
        self.facts.undo(0)
        self.edges.settle()
        self.finish()
        return simplify_cfg(function) or self.changed

    def cut_off(self, block: Block) -> None:
        for succ in block.succs:
            if len(succ.preds) <= 8:  # Others are left for `order_blocks`, which is linear.
                unlink(block, succ)
        block.succs = []

    def replace(self, value: Value, better: Value) -> None:
        value.replacement = better
        better.uses += value.uses - 1
        self.changed = True

    def visit_phis(self, block: Block) -> None:
        if not block.phis:
            return
        kept: dict[tuple[Value, ...], Value] = {}
        diamond = diamond_at(block) if len(block.phis) <= MAX_GATED else None
        earlier = None
        if diamond is not None:
            earlier = self.diamond_on(diamond.condition)
            self.diamonds[diamond.condition] = diamond
        for phi in block.phis:
            resolve_args(phi)
            self.edges.tighten(phi)
            same = sole_operand(phi)
            if same is not None and same.block.enter >= block.enter:
                same = None  # A cycle that has lost its entries would make a value from itself.
            if same is None and phi.low == phi.high:
                same = const(phi.low)
            if same is None and diamond is not None and earlier is not None:
                same = diamond.equivalent(phi, earlier)
            if same is None:
                same = kept.setdefault(tuple(phi.args), phi)
            if same is not phi:
                self.replace(phi, same)
        block.phis = list(kept.values())

    def diamond_on(self, condition: Value) -> Diamond | None:
        """The last diamond on a condition, if its join dominates the present block."""
        diamond = self.diamonds.get(condition)
        if diamond is None or len(diamond.join.preds) != 2:
            return None
        return diamond if diamond.join.dominates(self.block) else None

    def visit_body(self, block: Block) -> None:
        self.old_body, block.body = block.body, []
        for value in self.old_body:
            self.origin = value.origin
            self.take_operands(value)
            traits = value.op.traits
            if traits & ops.PURE:
                better = self.admit(value)
            elif traits & (ops.LOADS | ops.STORES):
                absorb_offset(value)
                better = self.visit_access(value)
                self.note_pointer(value)
            elif value.op is ops.RESULT and self.target.flen < 64:
                better = fold_result(value, self.target) or self.visit_effect(value)
            else:
                if value.op is ops.CALL and self.target.flen < 64:
                    self.changed |= multiply_by_reciprocal(value, self.function)
                better = self.visit_effect(value)
            if better is not value:
                self.replace(value, better)

    def take_operands(self, value: Value) -> None:
        args = value.args
        for index in range(len(args)):
            arg = args[index]
            if arg.replacement is not None:
                arg = args[index] = resolve(arg)
            if arg.id >= 0 and arg.low == arg.high:
                args[index] = const(arg.low)

    def visit_access(self, access: Value) -> Value:
        """Place a load or store, or return what the load gives."""
        if access.op.traits & ops.LOADS and not access.flags & VOLATILE:
            known = initial_value(access, self.target)
            if known is not None:
                return self.offset(known[0], known[1])
        return self.append(access)

    def note_pointer(self, access: Value) -> None:
        """A pointer that has been followed is not null."""
        pointer = access.args[0]
        worth_it = pointer.uses > 1 and not pointer.op.traits & (ops.PURE | ops.CONSTANT)
        if worth_it and 0 <= access.imm < 2048 and not access.flags & VOLATILE:
            self.facts.assume_not_null(pointer)

    def visit_effect(self, value: Value) -> Value:
        return self.append(value)

    def improve(self, value: Value) -> Value:
        op = value.op
        x, y = value.args[0], value.args[-1]
        if op.traits & ops.COMPARES and x.type == ops.INT:
            outcome = self.facts.decide(op, x, y)
            if outcome >= 0:
                return const(outcome)
        elif (op is ops.SUB or op is ops.SUB32) and value.flags & NSW:
            undecided = value.low < 0 <= value.high
            if undecided and self.facts.decide(ops.GE, x, y) == 1:
                value.low = 0
        elif (op is ops.DIV or op is ops.DIV32) and 0 < exponent(y) < 31:
            # After a test for evenness, say, nothing needs rounding.
            low_bits = self.numbers.get(_key(Value(ops.AND, ops.INT, [x, const(y.imm - 1)])))
            if low_bits is not None and low_bits.high == 0 and low_bits.block.dominates(self.block):
                value.flags |= EXACT
        return super().improve(value)

    def keep(self, value: Value) -> Value:
        key = _key(value)
        twin = self.numbers.get(key)
        if twin is not None and twin.block.dominates(self.block):
            self.facts.narrow(twin, value.low, value.high)
            twin.flags &= value.flags | ~CONTRACT  # A permission, which both must give.
            return twin
        self.numbers[key] = value
        return self.append(value)

    def visit_exit(self, block: Block) -> None:
        terminator = block.exit
        self.origin = terminator.origin
        self.take_operands(terminator)
        if terminator.op is ops.BRANCH:
            self.visit_branch(block)
        elif isinstance(terminator, Switch):
            self.visit_switch(block, terminator)
        elif isinstance(terminator, Call) and call_traits(terminator) & NO_UNWIND:
            self.drop_landing(block, terminator)

    def drop_landing(self, block: Block, invoke: Call) -> None:
        """An invoke that cannot unwind is a call."""
        after = block.succs[0]
        make_jump(self.function, block, after)
        invoke.op, invoke.landing = ops.CALL, None
        self.append(invoke)
        while after.body and after.body[0].args == [invoke]:
            self.append(after.body.pop(0))
        self.changed = True

    def visit_branch(self, block: Block) -> None:
        condition = block.exit.args[0]
        while (
            condition.op is ops.XOR and condition.args[1] is ONE and is_boolean(condition.args[0])
        ):
            condition = condition.args[0]
            swap_successors(block)
        block.exit.args[0] = condition
        outcome = self.facts.decide(ops.NE, condition, ZERO)
        if outcome >= 0:
            make_jump(self.function, block, block.succs[1 - outcome])
            self.changed = True

    def visit_switch(self, block: Block, switch: Switch) -> None:
        """Drop the cases that cannot be; one case is a branch, and none a jump."""
        operand, succs = switch.args[0], block.succs
        cases = {key: at for key, at in switch.cases.items() if operand.low <= key <= operand.high}
        default = 0
        if len(cases) > operand.high - operand.low:
            default = cases[operand.high]
            cases = {key: at for key, at in cases.items() if at != default}
        if len(cases) == len(switch.cases) > 1:
            return
        indices = {default: 0}
        switch.cases = {key: indices.setdefault(at, len(indices)) for key, at in cases.items()}
        for index, succ in enumerate(succs):
            if index not in indices:
                unlink(block, succ)
        block.succs = [succs[index] for index in indices]
        self.changed = True
        if not cases:
            make_jump(self.function, block, block.succs[0])
        elif len(cases) == 1:
            differs = self.binary(ops.NE, operand, const(next(iter(cases))))
            set_exit(self.function, block, Value(ops.BRANCH, ops.VOID, [differs]), switch.origin)


def _is_entered(block: Block) -> bool:
    """A predecessor that has been cut off may still be listed, but has no successors."""
    for pred in block.preds:
        if pred.succs and not block.dominates(pred):
            return True
    return block.order == 0


def _key(value: Value) -> tuple[int, Value, Value, Value]:
    x, y = value.args[0], value.args[-1]
    if value.op.traits & ops.COMMUTES and y.id > x.id:
        x, y = y, x
    return value.op.index << 2 | value.type, x, y, value.args[1] if len(value.args) > 2 else x
