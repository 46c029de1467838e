"""A value of the wrong type, and a type that no value can have."""

from rvcc.llvm.advice.wording import definition, written
from rvcc.llvm.model.datalayout import REGENERATE
from rvcc.llvm.model.input_limits import MAX_OBJECT_SIZE
from rvcc.llvm.model.syntax import Function, Global, Statement, Value
from rvcc.llvm.model.types import (
    ARRAY,
    FUNCTION,
    NO_TYPE,
    POINTER,
    SPECIAL,
    STRUCT,
    VECTOR,
    VOID,
    Type,
)
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.operations import CASTS, can_cast
from rvcc.llvm.parse.mistakes import Mistake


def wrong_type(at: Cursor, position: int, value: Value, wanted: Type) -> Mistake:
    word = at.words[position]
    target = pointee_of(value)
    if word[0] not in "%@":
        message = f"this expression is `{value.type}`, but `{wanted}` is needed"
        return at.error_since(position, message)
    if isinstance(value, Function) and wanted.kind != POINTER:
        message = f"`{word}` is a function, but `{wanted}` is needed"
        help = f"to get its result, call it: `%result = call {target.element} {word}(...)`"
    elif target is wanted and isinstance(at, FunctionScope):
        message = f"`{word}` is the address of {article(wanted)}, not its value"
        help = f"load it first: `%value = load {wanted}, {value.type} {word}`"
    elif target is wanted:
        message = f"`{word}` is the address of {article(wanted)}, not its value"
        help = "one global's value cannot begin as another's; repeat the constant"
    else:
        message = f"`{word}` is `{value.type}`, but is used as `{wanted}`"
        help = conversion(word, value, wanted)
    return at.error(position, message, help).also(definition(at, word, f"this is `{value.type}`"))


def pointee_of(value: Value) -> Type:
    """What is known to be at an address, even if its type is only `ptr`; else NO_TYPE."""
    if isinstance(value, Global):
        return value.value_type
    if value.type.kind == POINTER and value.type.element is not value.type:
        return value.type.element
    return value.subject if isinstance(value, Statement) and value.op == "alloca" else NO_TYPE


def article(type: Type) -> str:
    return f"{'an' if type.text[0] == 'i' else 'a'} `{type}`"


def conversion(word: str, value: Value, wanted: Type) -> str:
    """How to get `wanted` from the value that is written `word`."""
    have, target = value.type, pointee_of(value)
    if target.kind == ARRAY and wanted.kind == POINTER and target.element is wanted.element:
        if (
            isinstance(value, Statement)
            and value.op == "getelementptr"
            and len(value.operands) == 2
        ):
            return (
                f"with one index, `getelementptr` steps over whole arrays, so `{word}` points to "
                f"a whole `{target}`;\nto reach an element, put `i32 0` before that index"
            )
        address = f"getelementptr {target}, {have} {word}, i32 0, i32 0"
        return f"take the address of its first element: `%first = {address}`"
    if have.kind == POINTER and wanted.kind != POINTER:
        return "to get what it points to, use `load`"
    if wanted.kind == POINTER and have.kind != POINTER:
        return "only what is in memory has an address: make a slot with `alloca`, and `store` to it"
    if wanted.text == "i1" and have.text[0] == "i":
        return f"compare it with zero: `%test = icmp ne {have} {word}, 0`"
    op = cast_between(have, wanted)
    return f"convert it first: `%converted = {op} {have} {word} to {wanted}`" if op else ""


def cast_between(source: Type, target: Type) -> str:
    """The cast that keeps the value, taking integers to be signed and an `i1` to be 0 or 1."""
    unwanted = ("sext", "sitofp") if source.scalar.bits == 1 else ("zext",)
    for op in (*CASTS, "bitcast"):
        if op not in unwanted and can_cast(op, source, target):
            return op
    return ""


def unusable_type(at: Cursor, first: int, type: Type) -> Mistake:
    if type.kind == VOID:
        help = "write `()` for no parameters" if at.words[first - 1] == "(" else ""
        return at.error(
            first, "`void` is only for a function's result; no value has that type", help
        )
    if type.kind == FUNCTION:
        message = f"`{type}` is the type of a function, not of a value"
        return at.error_since(first, message, "for the address of a function, write `ptr`")
    culprit = _culprit(type)
    if culprit.opaque:
        if culprit.text in at.scope.broken:
            return Mistake()
        message = f"`{culprit}` is opaque, so its size is unknown"
        mistake = at.error(first, message, "give it fields, or use only pointers to it")
        return mistake.also(at.scope.definition(culprit.text, "defined here, without fields"))
    if culprit.kind == SPECIAL:
        return _special(at, first, culprit)
    if type.size <= MAX_OBJECT_SIZE and culprit.text == "x86_fp80":
        return at.unsupported(first, "`x86_fp80`, which is x86's `long double`", REGENERATE)
    message = f"`{written(at, first, at.position - 1)}` is over the limit of 2 GiB for one object"
    return at.error_since(first, message)


def _culprit(type: Type) -> Type:
    while type.kind in (VECTOR, ARRAY, STRUCT):
        parts = type.fields if type.kind == STRUCT else [type.element]
        faulty = [part for part in parts if not part.is_value and part.depth < type.depth]
        if not faulty:
            break
        type = next((part for part in faulty if not part.sized), faulty[0])
    return type


def _special(at: Cursor, first: int, type: Type) -> Mistake:
    if type.text == "label":
        return at.error(first, "a `label` can only be the target of a branch")
    if "vscale" in type.text:
        return at.unsupported(first, "scalable vectors", "compile without the V or SVE extension")
    return at.unsupported(first, f"values of type `{type}`")
