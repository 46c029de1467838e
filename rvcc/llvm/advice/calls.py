"""Calls that do not agree with their callee."""

from rvcc.diagnostics.errors import ERROR, Diagnostic
from rvcc.llvm.advice.names import undefined_global
from rvcc.llvm.advice.values import conversion, pointee_of
from rvcc.llvm.advice.wording import counted, definition, written
from rvcc.llvm.model.runtime_functions import checked_type
from rvcc.llvm.model.syntax import Integer, Real
from rvcc.llvm.model.types import FUNCTION, VOID, Type
from rvcc.llvm.parse.grammar.calls import Call
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.mistakes import Mistake


def undeclared_function(at: FunctionScope, call: Call, type: Type) -> Mistake:
    word = at.words[call.callee_at]
    parameters = ", ".join([field.text for field in type.fields] + ["..."] * type.variadic)
    declaration = f"declare {type.element} {word}({parameters})"
    if known := checked_type(word[1:], at.scope.types.word.bits):
        declaration = "declare " + known.replace(" (", f" {word}(")
        if at.scope.types.typed:
            declaration = declaration.replace("ptr", "i32*" if "array" in word else "i8*")
    return undefined_global(at, call.callee_at, declaration)


def wrong_call(at: FunctionScope, call: Call, type: Type) -> Mistake:
    word = at.words[call.callee_at]
    if type is call.spelled:
        return _difference(at, call, type, f"the type `{type}`")
    name = f"`{word}`" if word[0] in "%@" else "the callee"
    if type.kind != FUNCTION:
        help = "to call through a pointer that is kept in memory, `load` it first"
        mistake = at.error(call.callee_at, f"{name} points to `{type}`, not to a function", help)
    else:
        mistake = _difference(at, call, type, name)
    return mistake.also(definition(at, word, f"this is `{type}`"))


def _difference(at: FunctionScope, call: Call, type: Type, name: str) -> Mistake:
    given, wanted = len(call.arguments), len(type.fields)
    if given < wanted or (given > wanted and not type.variadic):
        takes = "at least " * type.variadic + counted(wanted, "argument")
        help = "if it takes any number, end its parameters with `...`"
        if given < wanted:
            help = f"add the missing `{type.fields[given]}`"
        elif "printf" not in name and "scanf" not in name:
            help = "remove the last " + ("one" if given == wanted + 1 else str(given - wanted))
        return at.error_since(call.callee_at, f"{name} takes {takes}, but is given {given}", help)
    for index, (argument, field) in enumerate(zip(call.arguments, type.fields, strict=False)):
        if argument.type is not field:
            return _wrong_argument(at, call, index, field, name)
    if call.result is not type.element:
        help = f"write `call {type.element}`" + ", without a name" * (type.element.kind == VOID)
        message = f"{name} returns `{type.element}`, but is called as returning `{call.result}`"
        return at.error(call.type_at, message, help)
    message = f"{name} is `{type}`, but is called as `{call.spelled}`"
    return at.error(call.type_at, message, f"write `call {type}`")


def _wrong_argument(at: FunctionScope, call: Call, index: int, wanted: Type, name: str) -> Mistake:
    argument, first, last = call.arguments[index], call.starts[index], call.starts[index + 1] - 2
    word = written(at, last, last)
    if pointee_of(argument) is wanted:
        help = f"load it first: `%value = load {wanted}, {argument.type} {word}`"
    elif isinstance(argument, Integer | Real):
        help = f"write a constant of type `{wanted}`"
    else:
        help = conversion(word, argument, wanted)
    message = f"argument {index + 1} of {name} must be `{wanted}`, not `{argument.type}`"
    return Mistake(Diagnostic(ERROR, message, at.tokens.span(first, last), help))
