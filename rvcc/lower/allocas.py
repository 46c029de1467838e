"""Keep frames small: find promotable allocas, static allocas, and boxes to update in place."""

from rvcc.ir.variables import Variable
from rvcc.llvm.model import attributes, syntax
from rvcc.llvm.model.runtime_functions import NO_CAPTURE, runtime_function
from rvcc.llvm.model.syntax import Body, Statement
from rvcc.llvm.model.types import Type
from rvcc.lower.abi.calls import direct_callee
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.types.legal_types import is_scalar, kind_of, kinds_of, limits_of
from rvcc.target.target import Target


def find_variables(target: Target, body: Body) -> dict[int, list[Variable]]:
    """The allocas of one scalar that are only ever loaded and stored whole, by index.

    After a second return from `setjmp`, only memory still holds the latest values: then there are
    none.
    """
    allocas: dict[int, Type] = {}
    for block in body.order:
        for statement in block.statements:
            op = statement.op
            if op == "alloca" and not statement.operands:
                type = statement.subject
                if is_scalar(type) and type.bits <= 64:
                    allocas[statement.index] = type
            elif (op == "call" or op == "invoke") and _returns_twice(statement):
                return {}
    if allocas:
        for block in body.order:
            for statement in block.statements:
                _strike_misused(target, statement, allocas)
    return {
        index: [Variable(kind, *limits_of(target, type)) for kind in kinds_of(target, type)]
        for index, type in allocas.items()
    }


def _returns_twice(call: Statement) -> bool:
    callee = direct_callee(call)
    flags = call.call.flags
    if callee is not None:
        flags |= callee.attributes.flags
        if callee.name in known_functions.RETURN_TWICE:
            return True
    return bool(flags & attributes.RETURNS_TWICE)


def _strike_misused(target: Target, statement: Statement, allocas: dict[int, Type]) -> None:
    for position, operand in enumerate(statement.operands):
        if isinstance(operand, Statement):
            held = allocas.get(operand.index)
            if held is not None and not _is_whole_access(target, statement, position, held):
                del allocas[operand.index]


def _is_whole_access(target: Target, statement: Statement, position: int, held: Type) -> bool:
    if statement.op == "load":
        type = statement.type
    elif statement.op == "store" and position == 1:
        type = statement.operands[0].type
    else:
        return _intrinsic_of(statement).startswith("lifetime.")
    same = (
        is_scalar(type)
        and type.bits == held.bits
        and kind_of(target, type) == kind_of(target, held)
    )
    return same and not statement.flags & syntax.VOLATILE and not statement.ordering


def _intrinsic_of(statement: Statement) -> str:
    callee = statement.operands[0]
    return (
        callee.intrinsic if statement.op == "call" and isinstance(callee, syntax.Function) else ""
    )


def find_repeated(cx: Context, body: Body) -> set[int]:
    """The allocas that may run again while the address from an earlier execution is still live.

    Only these must take fresh memory each time. Simple front ends put allocas in loops freely.
    """
    owners: dict[int, int] = {}  # For each address made from an alloca in a loop, that alloca.
    for block in _blocks_in_cycles(body):
        for statement in block.statements:
            if statement.op == "alloca":
                owners[statement.index] = statement.index
    for block in body.order:
        for statement in block.statements:
            base = statement.operands[0] if _steps(statement) else None
            if isinstance(base, Statement) and base.index in owners:
                owners[statement.index] = owners[base.index]
    return {
        owners[operand.index]
        for block in body.order
        for statement in block.statements
        for position, operand in enumerate(statement.operands)
        if isinstance(operand, Statement)
        and operand.index in owners
        and _may_capture(cx, statement, position)
    }


def _steps(statement: Statement) -> bool:
    return statement.op == "getelementptr" or statement.op == "bitcast"


def _may_capture(cx: Context, statement: Statement, position: int) -> bool:
    if statement.op == "store":
        return position == 0
    if statement.op != "call":
        return not (statement.op == "load" or _steps(statement))
    callee = statement.operands[0]
    if not position or not isinstance(callee, syntax.Function):
        return True
    if callee.intrinsic:
        return not callee.intrinsic.startswith(("lifetime.", "mem"))
    declared = callee.attributes.parameters
    if position <= len(declared) and declared[position - 1].flags & attributes.NOCAPTURE:
        return False
    return not (
        bool(runtime_function(callee.name).flags & NO_CAPTURE)
        and cx.is_library_call(statement, callee)
    )


def find_spent(body: Body) -> set[syntax.Value]:
    """The insertions that are used just once, later in their block.

    A chain of them fills one box, where a box for each would take quadratic room and time.
    """
    uses: dict[syntax.Value, int] = {}
    nearby: list[syntax.Value] = []
    for block in body.order:
        insertions: set[syntax.Value] = set()
        for statement in block.statements:
            for operand in statement.operands:
                uses[operand] = uses.get(operand, 0) + 1
                if operand in insertions:
                    nearby.append(operand)
            if statement.op == "insertvalue" or statement.op == "insertelement":
                insertions.add(statement)
    return {each for each in nearby if uses[each] == 1}


def _blocks_in_cycles(body: Body) -> list[syntax.Block]:
    """The blocks that a back edge spans in reverse postorder: a superset of those in cycles."""
    places = {block: place for place, block in enumerate(body.order)}
    found: list[syntax.Block] = []
    open_until = -1
    for place, block in enumerate(body.order):
        for predecessor in block.preds:
            open_until = max(open_until, places.get(predecessor, -1))
        if open_until >= place:
            found.append(block)
    return found
