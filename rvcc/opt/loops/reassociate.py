"""Gather the invariant operands of a sum or product in the preheader (LLVM: reassociate).

    (a + x) + b  =>  x + (a + b)        p + (a + x) * 4  =>  (p + a * 4) + x * 4

The new sums are free to wrap, so this comes after all that needs NSW.

Legal because: these ops are associative and commutative modulo their width, and never trap. An
i32 index is split only if it is NSW. A rewritten value loses its flags.
Changes: bodies. Cost: linear.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.bounds import is_boolean
from rvcc.ir.cfg import count_uses
from rvcc.ir.module import Function
from rvcc.ir.nodes import ONE, Block, Loop, Value
from rvcc.ir.rules.registry import acts_as, has_constant
from rvcc.opt.loops.support.canonical import preheader_of, prepare_loops
from rvcc.opt.loops.support.expander import Expander

ASSOCIATIVE: Final = (ops.ADD, ops.ADD32, ops.MUL, ops.MUL32, ops.AND, ops.OR, ops.XOR)


def reassociate(function: Function) -> bool:
    build = Expander(function)
    loops = prepare_loops(function, weigh=True)
    count_uses(function)
    changed = False
    for loop in loops:
        for block in loop.blocks:
            if block.loop is loop and block.frequency >= 2 * preheader_of(loop).frequency:
                changed = _Reassociation(build, loop, block).run() or changed
    return changed


class _Reassociation:
    def __init__(self, build: Expander, loop: Loop, block: Block) -> None:
        self.build = build
        self.loop = loop
        self.block = block

    def run(self) -> bool:
        body = self.build.take_body(self.block)
        changed = False
        for value in body:
            # Conditions keep their order, in which `split_conditions` will test them.
            if value.op in ASSOCIATIVE and value.uses and not is_boolean(value):
                changed = self._reassociate_tree(value) or changed
            elif value.op is ops.PTRADD and value.uses and self._is_fixed(value.args[0]):
                changed = self._reassociate_address(value) or changed
            self.block.body.append(value)
        return changed

    def _is_fixed(self, value: Value) -> bool:
        return not self.loop.contains(value.block)

    def _is_private(self, value: Value) -> bool:
        return value.uses == 1 and value.block is self.block

    def _reassociate_tree(self, value: Value) -> bool:
        fixed: list[Value] = []
        moving: list[Value] = []
        work = value.args.copy()
        while work:
            arg = work.pop()
            has_room = len(fixed) + len(moving) + len(work) < self.loop.tuning.reassociated_operands
            if arg.op is value.op and self._is_private(arg) and has_room:
                work += arg.args
            else:
                (fixed if self._is_fixed(arg) else moving).append(arg)
        if len(fixed) < 2 or not moving:
            return False
        invariant = self._combine(value, fixed, preheader_of(self.loop))
        moving.reverse()
        value.args, value.flags = [self._combine(value, moving, self.block), invariant], 0
        return True

    def _combine(self, model: Value, operands: list[Value], block: Block) -> Value:
        build = self.build
        build.block, build.origin = block, model.origin
        total = operands[0]
        for operand in operands[1:]:
            total = build.binary(model.op, total, operand)
            total.uses = max(total.uses, 1)
        return total

    def _reassociate_address(self, address: Value) -> bool:
        build = self.build
        base, index = address.args
        scale = ONE
        if self._is_private(index) and index.args and has_constant(index):
            if acts_as(index, ops.SHL, address):
                count = index.args[1].imm % self.loop.target.xlen
                index, scale = index.args[0], build.const(1 << count)
            elif acts_as(index, ops.MUL, address):
                index, scale = index.args[0], index.args[1]
        if not (self._is_private(index) and acts_as(index, ops.ADD, address)):
            return False
        moving, fixed = reversed(index.args) if self._is_fixed(index.args[0]) else index.args
        if not self._is_fixed(fixed):
            return False
        build.block, build.origin = preheader_of(self.loop), address.origin
        base = build.binary(ops.PTRADD, base, build.binary(ops.MUL, fixed, scale))
        build.block = self.block
        address.args, address.flags = [base, build.binary(ops.MUL, moving, scale)], 0
        return True
