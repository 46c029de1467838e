"""Checks the invariants that every pass may assume. The tests run it after each one."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.cfg import find_dominators
from rvcc.ir.module import Function
from rvcc.ir.nodes import Block, Call, Switch, Value
from rvcc.target.target import Target

_FLOAT_BITS: Final = {ops.F32: 32, ops.F64: 64}
_ONLY_64: Final = (
    ops.SEXT32, ops.LOAD32U, ops.LOAD64, ops.STORE64,
    ops.I64_TO_FLOAT, ops.U64_TO_FLOAT, ops.FLOAT_TO_I64, ops.FLOAT_TO_U64,
)  # fmt: skip


class BrokenIRError(Exception):
    """A bug in the compiler, not in the program."""


def verify(function: Function) -> None:
    """Raise `BrokenIRError` unless the function is sound. The blocks keep their order."""
    blocks = function.blocks
    _require(not blocks[0].preds, "the entry has a predecessor", function)
    _check_edges(function)
    find_dominators(function)
    _require(len(function.blocks) == len(blocks), "a block is out of reach", function)
    places = dict.fromkeys(function.params, -1)
    for block in blocks:
        for place, value in enumerate(block.values()):
            _require(value.block is block, "it names the wrong block", function, value)
            _require(value not in places, "it is placed twice", function, value)
            places[value] = place
    numbers = {value.id for value in places if 0 <= value.id < function.value_count}
    _require(len(numbers) == len(places), "values share a number", function)
    for value, place in places.items():
        _check_shape(function, value)
        _check_target(function, value)
        for index, arg in enumerate(value.args):
            _require(arg.replacement is None, "an operand is unresolved", function, value)
            if arg.op.traits & ops.CONSTANT:
                continue
            _require(arg in places, f"its operand {arg!r} is in no block", function, value)
            if value.op is ops.PHI:
                defined = arg.block.dominates(value.block.preds[index])
            elif arg.block is value.block:
                defined = places[arg] < place
            else:
                defined = arg.block.dominates(value.block)
            _require(defined, f"its operand {arg!r} does not dominate it", function, value)
    function.blocks = blocks


def _require(holds: bool, problem: str, function: Function, value: Value | None = None) -> None:
    if not holds:
        where = "" if value is None else f", {value!r} in {value.block!r}"
        raise BrokenIRError(f"@{function.symbol.name}{where}: {problem}")


def _check_edges(function: Function) -> None:
    forwards = [(block, succ) for block in function.blocks for succ in block.succs]
    backwards = [(pred, block) for block in function.blocks for pred in block.preds]
    edges = set(forwards)
    _require(len(edges) == len(forwards), "two edges join the same blocks", function)
    agree = len(backwards) == len(edges) and set(backwards) == edges
    _require(agree, "predecessors and successors disagree", function)
    for block in function.blocks:
        _require(_exit_fits(block), "it has the wrong successors", function, block.exit)
        _require(all(phi.op is ops.PHI for phi in block.phis), "a stray among phis", function)
        for place, value in enumerate(block.body):
            stray = value.op is ops.PHI or value.op.traits & (ops.TERMINATES | ops.CONSTANT)
            _require(not stray, "it cannot be in a body", function, value)
            if value.op is ops.RESULT or value.op is ops.CAUGHT:
                before = block.body[place - 1] if place else block.preds[0].exit
                source = before.args[0] if before.op is value.op else before
                _require(source is value.args[0], "it has left its call", function, value)


def _exit_fits(block: Block) -> bool:
    terminator, count = block.exit, len(block.succs)
    op = terminator.op
    if isinstance(terminator, Switch):
        return {0, *terminator.cases.values()} == set(range(count))
    if op is ops.INVOKE:
        return count == 2 and all(len(succ.preds) == 1 and not succ.phis for succ in block.succs)
    expected = 1 if op is ops.JUMP else 2 if op is ops.BRANCH else 0
    return bool(op.traits & ops.TERMINATES) and (op is ops.INDIRECT or count == expected)


def _check_target(function: Function, value: Value) -> None:
    target = function.target
    _require(has_op(target, value), "the target lacks this op", function, value)
    numbers = list(value.cases) if isinstance(value, Switch) else [value.imm]
    for each in [value, *value.args]:
        has_type = _FLOAT_BITS.get(each.type, 0) <= target.flen
        _require(has_type, "the target lacks this type", function, value)
        if each.type == ops.INT:
            numbers += [each.low, each.high]
    fit = target.least <= min(numbers, default=0) and max(numbers, default=0) <= target.most
    _require(fit, "a constant or a bound does not fit in a register", function, value)


def has_op(target: Target, value: Value) -> bool:
    """Whether a target has the op of a value, for its types."""
    op = value.op
    if op is ops.COMPARE_SWAP or op.name.startswith("atomic"):
        return target.has("a") and value.imm <= target.word
    if op in ops.COUNTS or op is ops.BSWAP:
        return target.has("zbb")
    if target.has_spare_bits:
        return True
    if op is ops.FLOAT_TO_BITS or op is ops.BITS_TO_FLOAT:
        return ops.F64 not in (value.type, value.args[0].type)
    is_narrow_form = op.traits & ops.NARROW and value.type == ops.INT and not op.size
    return not is_narrow_form and op not in _ONLY_64


def _check_shape(function: Function, value: Value) -> None:
    op, kinds = value.op, [arg.type for arg in value.args]
    _require(value.replacement is None, "it has been replaced", function, value)
    _require(value.low <= value.high, "its bounds are empty", function, value)
    if op is ops.PHI:
        fits = kinds == [value.type] * len(value.block.preds)
    elif isinstance(value, Call):
        fits = len(kinds) == len(value.locations) + 1 and ops.VOID not in kinds
    elif op is ops.SELECT:
        fits = kinds == [ops.INT, value.type, value.type]
    elif op is ops.RETURN:
        fits = kinds == function.results
    elif op.traits & ops.PURE:
        fits = len(set(kinds)) == 1 and (kinds[0] != ops.INT) == op.name.startswith("f")
    elif op.traits & ops.STORES:
        fits = kinds[0] == ops.INT and (kinds[1] != ops.INT) == op.name.startswith("storef")
    else:
        fits = op is ops.RESULT or op is ops.CAUGHT or ops.VOID not in kinds
    _require(fits, "its operands have the wrong types", function, value)
