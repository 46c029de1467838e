"""Selection of indirect jumps.

All those of a function go through one block, whose successors have the labels. That gives each
edge a place for moves. Layout copies the block back to where it is hot.

Legal because: each jump sets the shared phis for all of its own targets. The paths that this adds,
from one jump to another's target, are undefined behaviour; they only lengthen live ranges.
"""

from rvcc.ir import nodes, ops
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import Value, zero
from rvcc.riscv.mir.function import Copy, Dispatch, block_before
from rvcc.riscv.mir.machine import Block
from rvcc.riscv.select.selector import Selector, register_of


def select_indirect_jumps(
    selector: Selector, jumpers: list[nodes.Block], starts: list[Block]
) -> list[Block]:
    """End the blocks that `starts` has for `jumpers`, and return the blocks that this adds."""
    origin = jumpers[0].exit.origin
    shared = starts[jumpers[0].order].beside(sum([each.frequency for each in jumpers], 0.0))
    relays = _Relays(selector, jumpers)
    address = relays.operand([each.exit.args[0] for each in jumpers])
    shared.code.append(Dispatch(address, "", [], origin))
    targets = dict.fromkeys(succ for each in jumpers for succ in each.succs)
    for target in targets:
        entrance = block_before(starts[target.order], shared.frequency / len(targets), shared)
        shared.succs.append(entrance)
        if isinstance(target.label, Symbol):
            entrance.labels.append(target.label.name)
        if target.phis:
            edges = {pred: index for index, pred in enumerate(target.preds)}
            sources = [
                relays.operand(
                    [phi.args[edges[each]] if each in edges else zero(phi.type) for each in jumpers]
                )
                for phi in target.phis
            ]
            entrance.code.append(Copy([register_of(phi) for phi in target.phis], sources, origin))
    for index, jumper in enumerate(jumpers):
        block = starts[jumper.order]
        block.succs = [shared]
        if relays.registers:
            sources = [selector.use(values[index]) for values in relays.registers]
            block.code.append(Copy(list(relays.registers.values()), sources, jumper.exit.origin))
    return [shared, *shared.succs]


class _Relays:
    """The phis of the shared block, by their operands."""

    __slots__ = ("is_single", "registers", "selector")

    def __init__(self, selector: Selector, jumpers: list[nodes.Block]) -> None:
        self.selector = selector
        self.is_single = len(jumpers) == 1
        self.registers: dict[tuple[Value, ...], int] = {}

    def operand(self, values: list[Value]) -> int:
        if self.is_single:
            return self.selector.use(values[0])
        key = tuple(values)
        if key not in self.registers:
            self.registers[key] = self.selector.function.new_register(values[0].type != ops.INT)
        return self.registers[key]
