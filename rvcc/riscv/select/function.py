"""Instruction selection (LLVM: riscv-isel): one backward walk, with a handler for each op.

Legal because: only pure values are folded into their users, so effects keep their order. A value is
selected after all its users, so a folded one is still made if any of them asks for it. The phis of
an edge are one parallel copy, which runs on that edge alone. In the result every register is set in
an earlier block than those that use it, but for the targets of phis.
"""

from collections.abc import Callable
from typing import Final

from rvcc.analysis.frequency import edge_frequencies, estimate_frequencies
from rvcc.ir import nodes, ops
from rvcc.ir.cfg import count_uses, order_blocks
from rvcc.ir.module import Function
from rvcc.ir.nodes import MUST_TAIL, VOLATILE, Switch, Value
from rvcc.riscv import isa
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.mir.function import Copy, MachineFunction, block_before
from rvcc.riscv.mir.machine import Block, Instruction
from rvcc.riscv.select import arithmetic, calls, memory
from rvcc.riscv.select.bit_manipulation import patterns_for
from rvcc.riscv.select.branches import select_branch
from rvcc.riscv.select.indirect import select_indirect_jumps
from rvcc.riscv.select.inline_assembly import select_assembly
from rvcc.riscv.select.selector import Selector, register_of
from rvcc.riscv.select.selects import select_select
from rvcc.riscv.select.switches import select_switch
from rvcc.riscv.select.tail_calls import last_call


def _select_trap(selector: Selector, value: Value) -> None:
    selector.emit(isa.UNIMP, 0, 0)


_HANDLERS: Final[dict[ops.Op, Callable[[Selector, Value], None]]] = {
    **dict.fromkeys(arithmetic.ON_REGISTERS, arithmetic.select_binary),
    **dict.fromkeys(arithmetic.ON_FLOATS, arithmetic.select_float),
    **dict.fromkeys(memory.ACCESSES, memory.select_access),
    **dict.fromkeys(memory.ATOMICS, memory.select_atomic),
    **dict.fromkeys([ops.SUB, ops.SUB32], arithmetic.select_subtract),
    **dict.fromkeys([ops.SHR, ops.SAR], arithmetic.select_shift_right),
    **dict.fromkeys([ops.SEXT8, ops.SEXT16, ops.SEXT32], arithmetic.select_extend),
    **dict.fromkeys([ops.EQ, ops.NE], arithmetic.select_equality),
    **dict.fromkeys([ops.GE, ops.GEU], arithmetic.select_at_least),
    **dict.fromkeys([ops.CALL, ops.INVOKE], calls.select_call),
    **dict.fromkeys([ops.RESULT, ops.CAUGHT], calls.select_result),
    **dict.fromkeys([ops.UNREACHABLE, ops.TRAP], _select_trap),
    **dict.fromkeys([ops.MUL, ops.MUL32], arithmetic.select_multiply),
    ops.AND: arithmetic.select_and,
    ops.SHL: arithmetic.select_shift_left,
    ops.SELECT: select_select,
    ops.FMA: arithmetic.select_fused,
    ops.PTRADD: memory.select_address,
    ops.COMPARE_SWAP: memory.select_compare_swap,
    ops.FENCE: memory.select_fence,
    ops.ALLOCATE: memory.select_allocate,
    ops.STACK_SAVE: memory.select_stack_save,
    ops.STACK_RESTORE: memory.select_stack_restore,
    ops.FRAME_ADDRESS: memory.select_frame_address,
    ops.VARARGS: calls.select_varargs,
    ops.RETURN_ADDRESS: calls.select_return_address,
    ops.ASSEMBLY: select_assembly,
    ops.BRANCH: select_branch,
    ops.RETURN: calls.select_return,
}


def select(function: Function, context: CodegenContext) -> MachineFunction:
    if context.optimise:
        estimate_frequencies(function)
        count_uses(function)
    else:
        order_blocks(function)
    return _Walk(function, context).run()


class _Walk:
    """`groups` has, for each IR block, the block that begins it and then those for its exit."""

    __slots__ = ("edge_blocks", "edges", "function", "groups", "patterns", "selector")

    def __init__(self, function: Function, context: CodegenContext) -> None:
        self.function = function
        self.selector = Selector(function, context)
        self.patterns = patterns_for(function.target)
        self.groups: list[list[Block]] = []
        for source in function.blocks:
            block = Block(source.frequency, source.frequency)
            block.source = source
            self.groups.append([block])
        # For each IR block, where each of its edges leads first.
        self.edges: list[list[Block]] = [[] for _ in function.blocks]
        self.edge_blocks: dict[tuple[int, int], Block] = {}  # The blocks on edges, by their ends.

    def run(self) -> MachineFunction:
        function, selector = self.function, self.selector
        if selector.optimise:
            memory.find_biased(selector, function)
            self._find_reaches()
        for source in function.blocks:
            self._make_edges(source)
        for source in function.blocks:
            if source.phis:
                self._copy_phi_operands(source)
        predecessors = [source for source in function.blocks if source.exit.op is ops.INDIRECT]
        starts = [group[0] for group in self.groups] if predecessors else []
        shared = select_indirect_jumps(selector, predecessors, starts) if predecessors else []
        for source in reversed(function.blocks):
            self._select_block(source)
        entry = self.groups[0][0]
        selector.code = []
        selector.origin = function.origin
        calls.select_entry(selector, function)
        entry.code = selector.code + entry.code
        selected = selector.function
        for group in self.groups:
            selected.blocks.extend(group)
        selected.blocks += shared
        if selector.optimise:
            selected.remove_unreachable()
            selected.split_critical_edges()
        _label_blocks(selected)
        return selected

    def _find_reaches(self) -> None:
        for source in self.function.blocks:
            block = self.groups[source.order][0]
            loop = block.loop = source.loop
            if loop is None:
                block.reach = min(source.frequency, 1.0)
            elif loop.header is source:
                block.reach = self.groups[source.idom.order][0].reach
            else:
                block.reach = self.groups[loop.header.order][0].reach

    def _make_edges(self, source: nodes.Block) -> None:
        """Put a block on each edge that may have to carry moves, and cannot at either end."""
        group = self.groups[source.order]
        edges = [self.groups[succ.order][0] for succ in source.succs]
        self.edges[source.order] = edges
        if source.exit.op is ops.JUMP or source.exit.op is ops.INDIRECT:
            return
        optimise = self.selector.optimise
        frequencies = edge_frequencies(source) if optimise else [1.0] * len(edges)
        if len(edges) == 2:
            group[0].chance = frequencies[0] / (frequencies[0] + frequencies[1])
        for index, succ in enumerate(source.succs):
            if succ.phis or (optimise and len(succ.preds) > 1):
                edges[index] = block_before(edges[index], frequencies[index], group[0])
                group.append(edges[index])
                self.edge_blocks[source.order, succ.order] = edges[index]

    def _copy_phi_operands(self, source: nodes.Block) -> None:
        selector = self.selector
        for index, pred in enumerate(source.preds):
            if pred.exit.op is ops.INDIRECT:
                continue
            targets = [register_of(phi) for phi in source.phis]
            sources = [selector.use(phi.args[index]) for phi in source.phis]
            edge_block = self.edge_blocks.get(
                (pred.order, source.order), self.groups[pred.order][0]
            )
            edge_block.code.append(Copy(targets, sources, pred.exit.origin))

    def _select_block(self, source: nodes.Block) -> None:
        selector = self.selector
        block = self.groups[source.order][0]
        selector.hoists = block.loop is not None and not _has_call(source)
        selector.code = block.code
        last = self._select_exit(source, block)
        code = selector.code = block.code
        code.reverse()
        needed = selector.needed
        # Without optimisation a load stays even if it is unused, since it may fault.
        kept = ops.EFFECT if selector.optimise else ops.EFFECT | ops.LOADS
        body = source.body
        for index in range(last - 1, -1, -1):
            value = body[index]
            if needed[value.id] or value.op.traits & kept or value.flags & VOLATILE:
                start = len(code)
                selector.origin = value.origin
                if not (self.patterns and self._match(value)):
                    _HANDLERS[value.op](selector, value)
                if len(code) > start + 1:
                    _reverse_from(code, start)
        if selector.results:
            calls.copy_invoke_results(selector)
        code.reverse()

    def _match(self, value: Value) -> bool:
        return any(pattern(self.selector, value) for pattern in self.patterns.get(value.op, []))

    def _select_exit(self, source: nodes.Block, block: Block) -> int:
        """Emit the exit, and return how much of the body is left to select."""
        selector = self.selector
        terminator = source.exit
        op = terminator.op
        selector.origin = terminator.origin
        edges = self.edges[source.order]
        if isinstance(terminator, Switch):
            group = self.groups[source.order]
            group[1:1] = select_switch(selector, terminator, block, edges)
        elif op is not ops.INDIRECT:
            block.succs = edges
            if op is ops.RETURN and (last := last_call(source)) >= 0:
                call = source.body[last]
                if call.flags & MUST_TAIL:
                    selector.origin = call.origin
                    calls.select_tail_call(selector, call)
                    return last
            if op is not ops.JUMP:
                _HANDLERS[op](selector, terminator)
        return len(source.body)


def _has_call(block: nodes.Block) -> bool:
    for value in block.body:
        if value.op is ops.CALL:
            return True
    return False


def _reverse_from(code: list[Instruction], start: int) -> None:
    end = len(code) - 1
    while start < end:
        code[start], code[end] = code[end], code[start]
        start += 1
        end -= 1


def _label_blocks(selected: MachineFunction) -> None:
    """Place the labels that no indirect jump leads to: on their blocks, or else on the entry."""
    if not selected.source.labels:
        return
    placed = {label for block in selected.blocks for label in block.labels}
    owners = {block.source.label: block for block in selected.blocks if block.source is not None}
    for label in selected.source.labels:
        if label.name not in placed:
            owners.get(label, selected.blocks[0]).labels.append(label.name)
