"""Warn of what is valid but surely wrong. A file that names its compiler is left alone."""

from rvcc.llvm.model.input_limits import MAX_ERRORS
from rvcc.llvm.model.runtime_functions import can_work, checked_type, parse_type
from rvcc.llvm.model.syntax import Body, Expression, Function, Integer, Statement, Value, Variable
from rvcc.llvm.model.types import ARRAY, STRUCT
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.mistakes import AfterTerminator
from rvcc.support.graph import nodes_in_cycles


def warn_about_declaration(at: Cursor, position: int, function: Function) -> None:
    types = at.scope.types
    known = checked_type(function.name, types.word.bits)
    if known and not can_work(function.value_type, parse_type(known, types), types.word.bits):
        message = f"`@{function.name}` is `{known}`, so calls through this declaration cannot work"
        help = "declare it as `declare " + known.replace(" (", f" @{function.name}(") + "`"
        at.warn(position, position, message, help)


def warn_about_body(at: FunctionScope, body: Body) -> None:
    for block in body.order:
        for statement in block.statements:
            op = statement.op
            if op == "getelementptr":
                _check_indices(at, statement, statement, False)
            elif op == "load":
                _check_access(at, statement, statement.operands[0])
            elif op == "store":
                _check_access(at, statement, statement.operands[1])
                _check_writable(at, statement, statement.operands[1])
    _check_allocas(at, body)
    _check_strays(at)


def _warn(
    at: FunctionScope, statement: Statement, message: str, help: str, about: str = ""
) -> None:
    end = at.tokens.ends[at.tokens.row(statement.position)]
    at.warn(statement.position, end - 1, message, help, about)


def maker_of(value: Value) -> Statement | None:
    if isinstance(value, Expression):
        return value.statement
    return value if isinstance(value, Statement) else None


def _check_writable(at: FunctionScope, store: Statement, address: Value) -> None:
    for _ in range(8):  # Far enough for any address written by hand, and never quadratic.
        maker = maker_of(address)
        if maker is None or maker.op not in ("getelementptr", "bitcast"):
            break
        address = maker.operands[0]
    if isinstance(address, Variable) and address.constant:
        word = f"@{address.name}"
        message = f"this stores to `{word}`, which is constant, so the program will crash"
        _warn(at, store, message, f"define `{word}` with `global`, not `constant`", word)


def _check_access(at: FunctionScope, access: Statement, address: Value) -> None:
    maker = maker_of(address)
    if maker is not None and maker.op == "getelementptr":
        _check_indices(at, access, maker, True)


def _check_indices(at: FunctionScope, user: Statement, address: Statement, accessed: bool) -> None:
    """The address just past an array's end may be computed, but not accessed."""
    reached, trailing = address.subject, False
    for index in address.operands[2:]:
        number = index.signed if isinstance(index, Integer) else 0
        # A short array at the end of a struct is C's way to spell one of any length.
        if reached.kind == ARRAY and reached.count > trailing and index.type.bits <= 64:
            outside = not 0 <= number <= reached.count
            if outside and accessed and address.index >= 0:
                return  # It has had its warning where it was computed.
            if outside or (accessed and number == reached.count):
                message = f"the index {number} is outside `{reached}`"
                _warn(at, user, message, f"its elements are numbered 0 to {reached.count - 1}")
                return
        trailing = reached.kind == STRUCT and number == len(reached.fields) - 1
        reached = reached.member(number)


def _check_allocas(at: FunctionScope, body: Body) -> None:
    late = [
        (block, statement)
        for block in body.order[1:]
        for statement in block.statements
        if statement.op == "alloca" and not statement.operands
    ]
    if not late or any(_restores_stack(each) for block in body.order for each in block.statements):
        return
    cyclic = nodes_in_cycles(body.order)
    for block, statement in late:
        if block in cyclic:
            message = "this `alloca` is in a loop, so every trip takes more of the stack"
            _warn(at, statement, message, "move it to the function's first block")


def _restores_stack(statement: Statement) -> bool:
    callee = statement.operands[0] if statement.op == "call" else None
    return isinstance(callee, Function) and callee.intrinsic == "stackrestore"


def _check_strays(at: FunctionScope) -> None:
    """A lone jump or `ret` after a terminator is how simple front ends close every construct."""
    for block in at.strays:
        does_work = len(block.statements) > 1 or len(block.successors) > 1
        if does_work and not block.preds and len(at.warnings) <= MAX_ERRORS:
            at.tolerate(AfterTerminator(block))
