"""Selection of indirect jumps, factored as clang and GCC factor computed gotos.

All those of a function go through one block, whose successors have the labels. That gives each
edge a place for moves. Tail duplication copies the block back to where it is hot.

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
    selector: Selector, predecessors: list[nodes.Block], starts: list[Block]
) -> list[Block]:
    """End the blocks that `starts` has for `predecessors`, and return the blocks that this adds."""
    origin = predecessors[0].exit.origin
    shared = starts[predecessors[0].order].beside(
        sum([each.frequency for each in predecessors], 0.0)
    )
    phis = _SharedPhis(selector, predecessors)
    address = phis.operand([each.exit.args[0] for each in predecessors])
    shared.code.append(Dispatch(address, "", [], origin))
    targets = dict.fromkeys(succ for each in predecessors for succ in each.succs)
    for target in targets:
        entrance = block_before(starts[target.order], shared.frequency / len(targets), shared)
        shared.succs.append(entrance)
        if isinstance(target.label, Symbol):
            entrance.labels.append(target.label.name)
        if target.phis:
            edges = {pred: index for index, pred in enumerate(target.preds)}
            sources = [
                phis.operand(
                    [
                        phi.args[edges[each]] if each in edges else zero(phi.type)
                        for each in predecessors
                    ]
                )
                for phi in target.phis
            ]
            entrance.code.append(Copy([register_of(phi) for phi in target.phis], sources, origin))
    for index, predecessor in enumerate(predecessors):
        block = starts[predecessor.order]
        block.succs = [shared]
        if phis.registers:
            sources = [selector.use(values[index]) for values in phis.registers]
            block.code.append(Copy(list(phis.registers.values()), sources, predecessor.exit.origin))
    return [shared, *shared.succs]


class _SharedPhis:
    """The phis of the shared block, by their operands."""

    __slots__ = ("is_single", "registers", "selector")

    def __init__(self, selector: Selector, predecessors: list[nodes.Block]) -> None:
        self.selector = selector
        self.is_single = len(predecessors) == 1
        self.registers: dict[tuple[Value, ...], int] = {}

    def operand(self, values: list[Value]) -> int:
        if self.is_single:
            return self.selector.use(values[0])
        key = tuple(values)
        if key not in self.registers:
            self.registers[key] = self.selector.function.new_register(values[0].type != ops.INT)
        return self.registers[key]
