"""A variable that follows the contents of one place in memory."""

from rvcc.ir import ops
from rvcc.ir.bounds import FULL, LOAD_BOUNDS
from rvcc.ir.builder import Builder
from rvcc.ir.forwarding import as_loaded, carried, type_loaded
from rvcc.ir.nodes import VOLATILE, Value, resolve
from rvcc.ir.ops import Op
from rvcc.ir.variables import Variable


def can_shadow(accesses: list[Value]) -> bool:
    """Whether accesses to one address agree on what is there."""
    first = accesses[0]
    for access in accesses:
        if access.flags & VOLATILE or access.op.size != first.op.size:
            return False
        if carried(access).type != carried(first).type:
            return False
    return True


class ShadowVariable:
    """`variable` holds what `load_op` would read. The caller writes its first value."""

    def __init__(self, build: Builder, accesses: list[Value], load_op: Op) -> None:
        self.build = build
        self.accesses = dict.fromkeys(accesses)
        self.load_op = load_op
        low, high = LOAD_BOUNDS.get(self.load_op, FULL)
        self.variable = Variable(type_loaded(load_op), low, high)

    def track(self, replace_loads: bool, drop_stores: bool = False) -> None:
        """Write the variable at each store, and at each load either read or write it."""
        build = self.build
        for block in dict.fromkeys(access.block for access in self.accesses):
            body = build.take_body(block)
            for value in body:
                build.origin = value.origin
                if value not in self.accesses:
                    block.body.append(value)
                elif value.op.traits & ops.STORES:
                    build.write(
                        self.variable, as_loaded(build, self.load_op, resolve(value.args[1]))
                    )
                    if not drop_stores:
                        block.body.append(value)
                elif replace_loads:
                    value.replacement = as_loaded(build, value.op, build.read(self.variable))
                else:
                    block.body.append(value)
                    build.write(self.variable, as_loaded(build, self.load_op, value))
