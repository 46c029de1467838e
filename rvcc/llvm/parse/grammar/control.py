"""Read terminators, phis and landing pads."""

from rvcc.llvm.model.syntax import CLEANUP, Block, Integer, Statement, Value
from rvcc.llvm.model.types import ARRAY, INTEGER, NO_TYPE, POINTER, VOID
from rvcc.llvm.parse.grammar.constants import read_constant
from rvcc.llvm.parse.grammar.function_scope import AT_END, FunctionScope, Use
from rvcc.llvm.parse.grammar.operations import read_flags, read_kind, read_typed, read_typed_as
from rvcc.llvm.parse.grammar.types import read_type, read_value_type
from rvcc.llvm.parse.mistakes import WrongCondition, WrongReturn


def terminator(op: str, operands: list[Value], targets: list[Block]) -> Statement:
    statement = Statement(op, NO_TYPE, operands)
    statement.blocks = targets
    return statement


def read_branch(at: FunctionScope) -> Statement:
    if at.words[at.position] == "label":
        return terminator("br", [], [at.label()])
    first = at.position
    condition = read_typed(at)
    if condition.type is not at.scope.types.i1:
        raise WrongCondition(first, "br", condition)
    at.expect(",")
    taken = at.label()
    at.expect(",")
    return terminator("br", [condition], [taken, at.label()])


def read_return(at: FunctionScope) -> Statement:
    first = at.position
    type = read_type(at)
    if type is not at.function.value_type.element:
        at.disagree(type, at.function.value_type.element, WrongReturn(first, type))
    return terminator("ret", [] if type.kind == VOID else [at.operand(type)], [])


def read_switch(at: FunctionScope) -> Statement:
    value = read_kind(at, INTEGER, "the value of a `switch`")
    at.expect(",")
    operands, targets = [value], [at.label()]
    seen: dict[int, int] = {}
    at.expect("[")
    while not at.accept("]"):
        first = at.position
        case = read_typed_as(at, value.type, "like the value, each case")
        if not isinstance(case, Integer):
            help = "compare with `icmp`, and branch with `br`"
            raise at.error_since(first, "a case must be an integer constant", help)
        if seen.setdefault(case.value, first) != first:
            earlier = at.tokens.span(seen[case.value], seen[case.value] + 1, "the first is here")
            raise at.error_since(first, "this `switch` has that case twice").also(earlier)
        at.expect(",")
        operands.append(case)
        targets.append(at.label())
    return terminator("switch", operands, targets)


def read_indirect_branch(at: FunctionScope) -> Statement:
    address = read_kind(at, POINTER, "the address")
    at.expect(",")
    at.expect("[")
    targets: list[Block] = []
    more = not at.accept("]")
    while more:
        targets.append(at.label())
        more = at.more_until("]")
    return terminator("indirectbr", [address], targets)


def read_phi(at: FunctionScope) -> Statement:
    _require_first(at, "phi")
    flags = read_flags(at, "phi")
    statement = Statement("phi", read_value_type(at), [])
    statement.flags = flags
    statement.blocks = []
    more = at.peek() == "[" or not at.tokens.starts_line(at.position)
    while more:
        at.expect("[")
        local = at.peek()[0] == "%"
        value = at.deferred(statement.type) if local else read_constant(at, statement.type)
        at.expect(",")
        source = at.block_name()
        at.expect("]")
        if isinstance(value, Use):
            value.block, value.index, value.successor = source, AT_END, at.block
        statement.operands.append(value)
        statement.blocks.append(source)
        more = at.more_operands()
    return statement


def read_landing_pad(at: FunctionScope) -> Statement:
    _require_first(at, "landingpad")
    statement = Statement("landingpad", read_value_type(at), [])
    if at.accept("personality"):  # Until LLVM 3.7 it stood here, not on the function.
        personality = read_constant(at, read_value_type(at))
        at.function.personality = at.function.personality or personality
    if at.function.personality is None:
        help = "add `personality ptr @__gxx_personality_v0` after the function's parameters"
        raise at.error_since(at.start, "a `landingpad` needs a function with a personality", help)
    while at.peek() in ("cleanup", "catch", "filter") and at.words[at.position + 1] != ":":
        first, word = at.position, at.peek()
        at.position += 1
        if word == "cleanup":
            statement.flags |= CLEANUP
            continue
        clause = read_constant(at, read_value_type(at))
        type = clause.type.element if clause.type.kind == ARRAY else clause.type
        if type.kind != POINTER or (word == "filter") != (clause.type.kind == ARRAY):
            raise at.error_since(first, "`catch` takes a pointer, and `filter` an array of them")
        statement.operands.append(clause)
    if not statement.operands and not statement.flags:
        raise at.expected("`cleanup`, `catch` or `filter`")
    return statement


def _require_first(at: FunctionScope, op: str) -> None:
    """Only phis may come before a phi or a landing pad."""
    earlier = at.block.statements
    if earlier and earlier[-1].op != "phi":
        other = next(each for each in earlier if each.op != "phi")
        message = f"a `{op}` must come before the other instructions of its block"
        mistake = at.error(at.position - 1, message, "move it up, to just after the label")
        raise mistake.also(at.span(other.position, "it must be above this"))
