"""Evaluate calls with constant arguments (GCC: constexpr evaluation; LLVM: inlining, `Evaluator`).

A small function that is not recursive is folded by inlining it. This runs the others, such as a
power by squaring, for as long as they only compute, branch and call their like.

Legal because: the run follows the exact definition, each op is folded as `ir.fold` defines it, and
anything else ends the attempt. So the call returns these results, and has no other effect.
Changes: bodies. Cost: linear, and `tuning.evaluated_steps` for the program.
"""

from typing import Final

from rvcc.analysis.call_graph import callee_of, calls_in
from rvcc.ir import ops
from rvcc.ir.cfg import resolve_all
from rvcc.ir.clone import duplicate, operands_from
from rvcc.ir.fold import fold
from rvcc.ir.module import Function, Module
from rvcc.ir.nodes import MUST_TAIL, Block, Call, Switch, Value
from rvcc.target.target import Target

_MAX_DEPTH: Final = 64


def fold_calls(module: Module) -> list[Function]:
    """Returns the functions that changed."""
    evaluator = _Evaluator(module.target, module.tuning.evaluated_steps)
    changed: list[Function] = []
    for function in module.functions():
        results: dict[Value, list[Value]] = {}
        for call in calls_in(function):
            if not call.flags & MUST_TAIL:
                evaluator.steps = function.tuning.evaluated_call
                if (found := evaluator.call(call, {}, 0)) is not None:
                    results[call] = found
        if results:
            _replace(function, results)
            changed.append(function)
    return changed


def _replace(function: Function, results: dict[Value, list[Value]]) -> None:
    for block in dict.fromkeys([call.block for call in results]):
        for value in block.body:
            if value.op is ops.RESULT and value.args[0] in results:
                value.replacement = results[value.args[0]][value.imm]
        block.body = [it for it in block.body if it.replacement is None and it not in results]
    resolve_all(function)


class _Evaluator:
    """`steps` are those left for the outermost call, and `total` for the program."""

    def __init__(self, target: Target, total: int) -> None:
        self.target = target
        self.total = total
        self.steps = 0

    def call(self, call: Call, known: dict[Value, Value], depth: int) -> list[Value] | None:
        """Its results, if they can be had."""
        callee = callee_of(call)
        args = [known.get(arg, arg) for arg in call.args[1:]]
        if callee is None or call.op is not ops.CALL or not all(map(_is_number, args)):
            return None
        if depth > _MAX_DEPTH or not callee.symbol.is_analysable():
            return None
        return self._run(callee, dict(zip(callee.params, args, strict=True)), depth)

    def _run(self, function: Function, known: dict[Value, Value], depth: int) -> list[Value] | None:
        block = function.blocks[0]
        while self._run_body(block, known, depth):
            operands = [known.get(arg, arg) for arg in block.exit.args]
            if not all(map(_is_number, operands)):
                return None
            if block.exit.op is ops.RETURN:
                return operands
            succ = _successor(block, operands)
            if succ is None:
                return None
            entering = [known.get(arg, arg) for arg in operands_from(block, succ)]
            known.update(zip(succ.phis, entering, strict=True))
            block = succ
        return None

    def _run_body(self, block: Block, known: dict[Value, Value], depth: int) -> bool:
        results: list[Value] = []
        for value in block.body:
            if not self._spend(1):
                return False
            if isinstance(value, Call):
                returned = self.call(value, known, depth + 1)
                if returned is None:
                    return False
                results = returned
            elif value.op is ops.RESULT:
                known[value] = results[value.imm]
            else:
                is_pure = value.op.traits & ops.PURE
                folded = fold(duplicate(value, known), self.target) if is_pure else None
                if folded is None:
                    return False
                known[value] = folded
        return self._spend(1 + len(block.phis))

    def _spend(self, count: int) -> bool:
        """Says whether any steps are left."""
        self.steps, self.total = self.steps - count, self.total - count
        return self.steps > 0 and self.total > 0


def _successor(block: Block, operands: list[Value]) -> Block | None:
    terminator = block.exit
    if isinstance(terminator, Switch):
        return block.succs[terminator.cases.get(operands[0].imm, 0)]
    if terminator.op is ops.BRANCH:
        return block.succs[0 if operands[0].imm else 1]
    return block.succs[0] if terminator.op is ops.JUMP else None


def _is_number(value: Value) -> bool:
    return value.op is ops.CONST or value.op is ops.FCONST
