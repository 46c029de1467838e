"""Dead code elimination (LLVM: dce). It also counts the uses of the values that stay.

Legal because: only pure values, non-volatile loads, and calls that write nothing, return and do not
unwind are removed. A load that would fault has undefined behaviour.
Changes: bodies and phis. Cost: linear.
"""

from typing import Final

from rvcc.analysis.alias import call_traits
from rvcc.ir import ops
from rvcc.ir.module import NO_UNWIND, NO_WRITE, WILL_RETURN, Function
from rvcc.ir.nodes import VOLATILE, Call, Value, resolve

HARMLESS: Final = NO_WRITE | NO_UNWIND | WILL_RETURN


def remove_dead(function: Function) -> bool:
    work: list[Value] = []
    for param in function.params:
        param.uses = 0
    for block in function.blocks:
        for phi in block.phis:
            phi.uses = 0
        for value in block.body:
            value.uses = 0
            if has_effect(value):
                value.uses = 1
                work.append(value)
        block.exit.uses = 1
        work.append(block.exit)
    while work:
        args = work.pop().args
        for index in range(len(args)):
            arg = args[index]
            if arg.replacement is not None:
                arg = args[index] = resolve(arg)
            if arg.id >= 0:  # Not a constant.
                if not arg.uses:
                    work.append(arg)
                arg.uses += 1
    changed = False
    for block in function.blocks:
        before = len(block.phis) + len(block.body)
        if block.phis:
            block.phis = [phi for phi in block.phis if phi.uses]
        block.body = [value for value in block.body if value.uses]
        changed = changed or before != len(block.phis) + len(block.body)
    return changed


def has_effect(value: Value) -> bool:
    if isinstance(value, Call):
        return call_traits(value) & HARMLESS != HARMLESS
    return bool(value.op.traits & ops.EFFECT or value.flags & VOLATILE)
