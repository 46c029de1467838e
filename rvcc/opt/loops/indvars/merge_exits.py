"""Merge two counted tests at the top of a loop into one (LLVM: indvars, by the `umin` exit count).

`while (i < n && j >= 0)` runs as often as the lesser of its two gaps allows. With one test the loop
is counted, so it can be unrolled and its copies scheduled together.

Legal because: each test passes exactly while the iteration's number is below its gap, since its
stride is one and nothing wraps. Only pure values lie between the two, and both exits lead to one
block with the same operands for its phis, so it makes no difference which is taken.
Changes: the flow graph. Cost: linear.
"""

from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.linear import term_of
from rvcc.analysis.scev.trip_count import TripCount, exit_tests
from rvcc.ir import ops
from rvcc.ir.cfg import make_jump
from rvcc.ir.clone import operands_from
from rvcc.ir.module import Function
from rvcc.ir.nodes import Loop
from rvcc.opt.loops.support.canonical import prepare_loops
from rvcc.opt.loops.support.expander import Expander


def merge_exits(function: Function) -> bool:
    found = [tests for tests in map(_twin_tests, prepare_loops(function)) if tests]
    build = Expander(function)
    for first, second in found:
        loop, test = first.induction.loop, first.test
        gaps = [build.on_entry(loop, each.gap.times(each.stride)) for each in (first, second)]
        least = build.select(build.binary(ops.LT, gaps[0], gaps[1]), gaps[0], gaps[1])
        bound = build.expand(first.tested.start.plus(term_of(least), first.stride))
        test.inclusive = False
        build.retest(test, test.tested, bound, True, test.rising)
        make_jump(function, second.test.block, second.test.stay)
    return bool(found)


def _twin_tests(loop: Loop) -> list[TripCount]:
    """The tests of the header and of the block after it, if they can be merged."""
    tests = exit_tests(loop)[::-1][:2]
    if len(tests) < 2 or tests[0].block is not loop.header or tests[0].stay is not tests[1].block:
        return []
    first, second = tests
    if first.leave is not second.leave or len(second.block.preds) > 1:
        return []
    if operands_from(first.block, first.leave) != operands_from(second.block, first.leave):
        return []
    if not all(value.op.traits & ops.PURE for value in second.block.body):
        return []
    induction = Induction(loop)
    counts: list[TripCount] = []
    for test in tests:
        path = induction.recurrences.get(test.tested)
        if path is None or abs(path.stride()) != 1 or not path.start.is_small(loop.target):
            return []
        counts.append(TripCount(induction, test, path))
    are_short = all(each.monotonic and each.gap.is_small(loop.target) for each in counts)
    return counts if are_short else []
