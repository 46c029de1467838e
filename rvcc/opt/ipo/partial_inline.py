"""Split a recursive function into a guard with its base case, and the rest (LLVM: partial-inliner).

Half the calls of a tree recursion, or more, end at the first test. Once the guard is inlined, its
callers make that test themselves and call only if there is work to do.

Legal because: the test has no side effects and uses no slot, so the rest would compute the same
outcome again, and may assume it. The guard is the rest's only caller.
Changes: adds functions. Cost: linear.
"""

from rvcc.analysis.call_graph import CallGraph
from rvcc.analysis.ranges import has_back_edge
from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import find_dominators, make_jump, order_blocks
from rvcc.ir.clone import Repair, can_copy, copy_blocks, copy_for, duplicate, redirect
from rvcc.ir.module import (
    ALWAYS_INLINE,
    HIDDEN,
    INTERNAL,
    KEEP,
    NO_INLINE,
    Function,
    Module,
    new_symbol,
)
from rvcc.ir.nodes import FIRST_STACK, VOLATILE, Block, Value
from rvcc.opt.ipo.inline import can_inline
from rvcc.opt.scalar.simplify_cfg import simplify_cfg


def split_base_cases(module: Module) -> list[Function]:
    """Returns the guards and the new functions that hold the rest."""
    graph = CallGraph(module)
    names = {symbol.name for symbol in module.symbols}
    changed: list[Function] = []
    for function in module.functions():
        name = f"{function.symbol.name}.rest"
        if function not in graph.callees[function] or name in names or not can_inline(function):
            continue
        if function.symbol.comdat or any(each >= FIRST_STACK for each in function.locations):
            continue
        find_dominators(function)
        test, size = _first_test(function), function.tuning.base_case_size
        if test is not None and _base_case_edge(test, size) >= 0:
            _copy_to_entry(test, function)
            find_dominators(function)
            changed.append(function)
            base = _base_case_edge(function.blocks[0], size)
            if base >= 0:
                changed.append(_split(function, base, name))
                module.symbols.append(changed[-1].symbol)
    return changed


def _first_test(function: Function) -> Block | None:
    """The first conditional branch's block, if the guard and the rest can both run it."""
    entry = function.blocks[0]
    test = entry.succs[0] if entry.exit.op is ops.JUMP and not entry.body else entry
    repeatable = all(
        value.op.traits & (ops.PURE | ops.LOADS) and not value.flags & VOLATILE
        for value in test.body
    )
    if any(arg.op is ops.SLOT for value in test.values() for arg in value.args):
        return None
    return test if repeatable and test.exit.op is ops.BRANCH and can_copy(test) else None


def _copy_to_entry(test: Block, function: Function) -> None:
    """Tail recursion may have made the test the top of a loop: give the entry its own copy."""
    if test.preds:
        repair = Repair(function)
        copy_for([function.blocks[0]], test, repair)
        repair.finish()
        simplify_cfg(function)


def _base_case_edge(test: Block, size: int) -> int:
    """The index of the successor that is a base case of at most `size` values, or -1."""
    if test.exit.op is ops.BRANCH:
        for base in range(2):
            if _region(test.succs[base], size - len(test.body)):
                return base
    return -1


def _region(start: Block, size: int) -> list[Block]:
    """The blocks from `start` on, in order, if they are small and neither loop nor call."""
    blocks = [start]
    for block in blocks:  # The list grows.
        size -= len(block.body) + 1
        calls = any(value.op.traits & ops.BARRIER for value in block.body)
        if size < 0 or calls or has_back_edge(block) or not can_copy(block):
            return []
        blocks += [succ for succ in block.succs if succ not in blocks]
    return sorted(blocks, key=lambda block: block.order)


def _split(guard: Function, base: int, name: str) -> Function:
    """Move the body of `guard` to a new function, and leave a copy of its test and base case."""
    symbol = new_symbol(guard.target, name, INTERNAL)
    symbol.traits = guard.symbol.traits & ~(KEEP | HIDDEN | ALWAYS_INLINE)
    rest = symbol.function = Function(symbol, guard.target, guard.tuning)
    rest.origin, rest.locations, rest.results = guard.origin, guard.locations, guard.results
    rest.value_count, rest.block_count = guard.value_count, guard.block_count
    rest.blocks, rest.params, rest.helpers = guard.blocks, guard.params, guard.helpers
    test = rest.blocks[0]

    guard.blocks = [Block(0)]
    copies: dict[Value, Value] = {
        param: guard.adopt(duplicate(param, {}), guard.blocks[0]) for param in rest.params
    }
    guard.params = list(copies.values())
    build = Builder(guard)
    slow = test.succs[1 - base]
    quick = _region(test.succs[base], guard.tuning.base_case_size)
    twin = copy_blocks(guard, [test, *quick], copies)[test]
    build.jump(twin)
    build.block = build.new_block()
    redirect(twin, slow, build.block, [])
    build.origin = test.exit.origin
    call = build.call(symbol, guard.params, guard.locations, guard.results)
    call.traits = NO_INLINE
    build.ret(build.results(call, guard.results))
    order_blocks(guard)
    guard.symbol.traits |= ALWAYS_INLINE

    make_jump(rest, test, slow)
    order_blocks(rest)
    return rest
