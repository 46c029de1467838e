"""Operands that do not suit their instruction."""

from typing import Final

from rvcc.llvm.advice.tokens import shape, unexpected
from rvcc.llvm.advice.values import article, cast_between, conversion
from rvcc.llvm.advice.wording import counted, definition, header_of, listed, short, written
from rvcc.llvm.model.keywords import FLOAT_PREDICATES, INTEGER_PREDICATES
from rvcc.llvm.model.syntax import Integer, Statement, Value
from rvcc.llvm.model.types import ARRAY, FLOAT, INTEGER, POINTER, STRUCT, VOID, Type
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.operations import CASTS
from rvcc.llvm.parse.grammar.types import is_type_keyword
from rvcc.llvm.parse.mistakes import Mistake

_FOR_FLOATS: Final = {
    "add": "fadd", "sub": "fsub", "mul": "fmul", "sdiv": "fdiv", "udiv": "fdiv", "srem": "frem",
    "urem": "frem", "icmp": "fcmp",
}  # fmt: skip
_FOR_INTEGERS: Final = {real: whole for whole, real in reversed(_FOR_FLOATS.items())}
_RELATIONS: Final = {
    "=": "eq",
    "!": "ne",
    "<": "lt",
    ">": "gt",
    "neq": "ne",
    "lte": "le",
    "gte": "ge",
}
_KIND_NAMES: Final = {INTEGER: "an integer", FLOAT: "a float", POINTER: "a pointer"}


def wrong_operand_kind(at: Cursor, first: int, op: str, type: Type) -> Mistake:
    kind, for_floats = type.scalar.kind, op[0] == "f"
    meant = (_FOR_INTEGERS if for_floats else _FOR_FLOATS).get(op)
    if kind == POINTER:
        help = "to move a pointer, use `getelementptr`; to work on what it points to, `load` that"
    elif kind in (ARRAY, STRUCT):
        help = "work on its members, one at a time"
    elif op == "fneg":
        help = f"subtract from zero: `sub {type} 0, {short(at.peek())}`"
    else:
        help = f"write `{meant}`" if meant else "convert it to an integer first"
    takes = "floats" if for_floats else "integers and pointers" if op == "icmp" else "integers"
    return at.error_since(first, f"`{op}` works on {takes}, not on `{type}`", help)


def unknown_predicate(at: Cursor, op: str) -> Mistake:
    word = at.peek()
    known = INTEGER_PREDICATES if op == "icmp" else FLOAT_PREDICATES
    relation = _RELATIONS.get(word, word.lower())[-2:]
    if word in "<>" and at.words[at.position + 1] == "=":
        relation = relation[0] + "e"
    meant = [each for each in known if each[-2:] == relation]
    if len(meant) == 2 and op == "icmp":
        help = f"write `{meant[0]}` to compare as signed numbers, or `{meant[1]}` as unsigned"
    elif len(meant) == 2:
        help = (
            f"write `{meant[0]}`, which is false if either is NaN, or `{meant[1]}`, which is true"
        )
    else:
        help = f"write {listed(meant)}" if meant else f"the comparisons are {', '.join(known)}"
    if is_type_keyword(word):
        return at.error(at.position, f"`{op}` needs a comparison before the type", help)
    return at.error(at.position, f"`{op}` has no comparison `{short(word)}`", help)


def wrong_cast(at: Cursor, first: int, op: str, source: Type, target: Type) -> Mistake:
    meant = cast_between(source, target)
    help = f"write `{meant}`" + ", or `zext` if it is unsigned" * (meant == "sext") if meant else ""
    if source is target:
        help = "it has that type already, so use the value as it is"
    reason = "it keeps the bits, so it needs two pointers, or two other types of one size"
    if op in CASTS:
        takes, yields, direction = CASTS[op]
        other = ("a narrower one", _KIND_NAMES[yields], "a wider one")[direction + 1]
        reason = f"it turns {_KIND_NAMES[takes]} into {other}"
    return at.error_since(first, f"`{op}` cannot turn `{source}` into `{target}`: {reason}", help)


def wrong_condition(at: Cursor, first: int, op: str, condition: Value) -> Mistake:
    type, word = condition.type, short(at.words[at.position - 1])
    tests = {
        INTEGER: "icmp ne {} {}, 0",
        POINTER: "icmp ne {} {}, null",
        FLOAT: "fcmp une {} {}, 0.0",
    }
    help = ""
    if type.kind in tests:
        help = f"compare it first: `%test = {tests[type.kind].format(type, word)}`"
    return at.error_since(first, f"the condition of `{op}` must be `i1`, not `{type}`", help)


def wrong_return(at: FunctionScope, first: int, type: Type) -> Mistake:
    name, wanted = f"@{at.function.name}", at.function.value_type.element
    if wanted.kind == VOID:
        help = f"write `ret void`, or define `{name}` to return `{type}`"
    else:
        help = f"write `ret {wanted}` and a value of that type, or change what `{name}` returns"
    mistake = at.error_since(first, f"`{name}` returns `{wanted}`, but this returns `{type}`", help)
    for position in list(header_of(at).values())[:1]:
        mistake.also(at.scope.top.span(position - 1, position - 1, "declared here"))
    return mistake


def missing_pointee(at: Cursor, first: int, op: str, type: Type) -> Mistake:
    word = short(at.peek())
    if type.kind == POINTER and word[0] in "%@":
        message = f"`{op}` needs two types: of what is at the address, and of the pointer"
        return at.error_since(first, message, f"for example `{op} i32, {type} {word}`")
    if word[0] in "%@":
        pointer = at.scope.types.pointer_to(type)
        message = f"`{op}` needs the pointer's type as well"
        return at.error_since(first, message, f"write `{op} {type}, {pointer} {word}`")
    return unexpected(at, "`,`")


def wrong_pointer(at: Cursor, first: int, op: str, pointer: Value, wanted: Type) -> Mistake:
    type = pointer.type.scalar
    last = first if op in ("cmpxchg", "atomicrmw") else at.position - 1
    word = written(at, last, last)
    if type.kind != POINTER:
        help = conversion(word, pointer, at.scope.types.pointer_to(wanted))
        if op == "store" and wanted.kind == POINTER:
            help = "the value comes first, and then the address: `store i32 %v, ptr %p`"
        return at.error_since(first, f"`{op}` needs an address here, not `{pointer.type}`", help)
    target = type.element
    verb = {"load": "loads", "store": "stores", "getelementptr": "steps over"}.get(op, "works on")
    help = f"the two types must agree: `{wanted}` goes with `{wanted}*`"
    if target.kind in (ARRAY, STRUCT) and target.length and target.member(0) is wanted:
        address = f"getelementptr {target}, {type} {word}, i32 0, i32 0"
        help = f"take the address of one member first: `%member = {address}`"
    elif op == "store" and wanted.element is target is not wanted:
        help = "the first operand is an address; to store what is there, `load` it first"
    elif op == "store" and (cast := cast_between(wanted, target)):
        help = f"convert the value to `{target}` first, with `{cast}`"
    message = f"this {verb} {article(wanted)}, but `{word}` points to {article(target)}"
    return at.error_since(first, message, help).also(definition(at, word, f"this is `{type}`"))


def wrong_index(at: Cursor, first: int, reached: Type, index: Value) -> Mistake:
    if reached.kind != STRUCT:
        help = "remove it: the first index steps over the pointer, and each later one goes inside"
        if reached.kind == POINTER:
            help = "`getelementptr` never reads memory; `load` the pointer, then index from that"
        return at.error_since(first, f"one index too many: `{reached}` has no members", help)
    if not isinstance(index, Integer):
        help = "fields differ in type, so only an array can be indexed by a value"
        return at.error_since(first, "the number of a struct's field must be a constant", help)
    if index.type.bits != 32:
        message = f"the number of a struct's field must be `i32`, not `{index.type}`"
        return at.error_since(first, message, f"write `i32 {index.value & 0xFFFF_FFFF}`")
    message = f"`{reached}` has no field {index.signed}"
    help = f"it has {counted(reached.length, 'field')}, numbered from 0"
    mistake = at.error_since(first, message, help)
    return mistake.also(at.scope.definition(reached.text, "defined here"))


def extra_operand(at: Cursor, statement: Statement) -> Mistake:
    word = at.words[at.position + 1]
    if at.tokens.starts_line(at.position + 1):
        return at.error(at.position, "this line ends with a comma", "remove it")
    if word == "align":
        return at.error(at.position + 1, f"`{statement.op}` takes no alignment", "remove it")
    return at.error(at.position + 1, f"`{statement.op}` takes no more operands", shape(at))
