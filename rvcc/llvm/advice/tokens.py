"""Unexpected tokens."""

import re

from rvcc.diagnostics.errors import ERROR, Diagnostic
from rvcc.llvm.advice.phrasebook import (
    FOREIGN_INSTRUCTIONS,
    FOREIGN_TYPES,
    OPERATORS,
    SHAPES,
    SYNONYMS,
)
from rvcc.llvm.advice.values import pointee_of
from rvcc.llvm.advice.wording import begins_something, closest, did_you_mean, short, written
from rvcc.llvm.model.keywords import INSTRUCTIONS, LINKAGES
from rvcc.llvm.model.types import NO_TYPE
from rvcc.llvm.parse.cursor import CLOSERS, OPENERS, Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.types import is_type_keyword
from rvcc.llvm.parse.lexer import END
from rvcc.llvm.parse.mistakes import Mistake


def unexpected(at: Cursor, what: str) -> Mistake:
    special = None
    if what == "an instruction":
        special = _not_an_instruction(at)
    elif what == "a definition or a declaration":
        special = _outside_function(at)
    elif what == "a type":
        special = _not_a_type(at)
    if special is not None:
        return special
    help = _help(at, what) or shape(at)
    if at.position > 0 and begins_something(at, at.position):
        last = at.span(at.position - 1)
        last.column, last.length = last.column + last.length, 1
        message = f"expected {what} after `{short(at.words[at.position - 1])}`"
        return Mistake(Diagnostic(ERROR, message, last, help))
    return at.error(at.position, f"expected {what}, but found `{short(at.peek())}`", help)


def unknown_attribute(at: Cursor, known: list[str]) -> Mistake:
    message = f"`{at.peek()}` is not an attribute that LLVM 22 allows here, and is ignored"
    return at.error(at.position, message, did_you_mean(at.peek(), known))


def shape(at: Cursor) -> str:
    """An example of the kind of statement or entity that is being read."""
    first = at.words[at.start]
    op = at.words[at.start + 2] if at.words[at.start + 1] == "=" else first
    op = "global" if first[0] == "@" else op
    return f"the form is `{SHAPES[op]}`" if op in SHAPES else ""


def _help(at: Cursor, what: str) -> str:
    word, previous = at.peek(), at.words[at.position - 1]
    if what == "`label`" and word[0] == "%":
        return f"write `label {word}`"
    if what == "a label" and word[0] in "%@":
        return f"write `{word[1:]}:`; only the uses of a block have a `%`"
    if what == "`type`" and word in ("global", "constant"):
        return f"the name of a global begins with `@`: `@{at.words[at.start][1:]}`"
    if what == "`type`":
        return f"the form is `{SHAPES['type']}`"
    if what.startswith("a block") and _is_bare(word):
        return f"a block is defined as `{word}:`, and used as `%{word}`"
    if what.startswith("a function") and (_is_bare(word) or word[0] == "%"):
        return f"write `@{word.lstrip('%')}`"
    if what == "`global` or `constant`":
        return did_you_mean(word, ["global", "constant", *LINKAGES])
    if what == "`x`" or what == "the number of elements":
        if word[0] == "%":
            return f"a type's length is fixed; to allocate that many, `alloca i32, i32 {word}`"
        return "an array's type is written `[10 x i32]`"
    if what == "`{`" and word not in OPENERS:
        return "a body is enclosed in `{` and `}`; a function without one needs `declare`"
    if what.startswith("`,`") and word == "[" and previous[0] in "%@":
        return "to index an array, compute the element's address with `getelementptr`"
    return ""


def _is_bare(word: str) -> bool:
    return bool(re.fullmatch(r"[a-zA-Z_.$][-\w.$]*", word))


def _foreign_type(word: str) -> str:
    if found := re.fullmatch(r"(?:u?int|[uIs])([0-9]{1,3})(?:_t)?", word):
        return f"i{found[1]}"
    lower = word.lower()
    if lower != word and is_type_keyword(lower):
        return lower
    return FOREIGN_TYPES.get(lower) or closest(word, ["float", "double", "void", "ptr"])


def _not_a_type(at: Cursor) -> Mistake | None:
    # Where attributes may stand, an unknown word has already been passed over as one.
    for position in (at.position, at.position - 1):
        word = at.words[position]
        if not _is_bare(word) or is_type_keyword(word) or word in INSTRUCTIONS:
            continue
        if "%" + word in at.scope.type_names:
            return at.error(position, f"there is no type `{word}`", f"write `%{word}`")
        if meant := _foreign_type(word):
            signs = "; an integer has no sign until an instruction gives it one" * (word[0] == "u")
            return at.error(position, f"there is no type `{word}`", f"write `{meant}`{signs}")
    word, previous = at.peek(), at.words[at.position - 1]
    op_at = at.start + 2 * (at.words[at.start + 1] == "=")
    op, name = at.words[op_at : op_at + 2]
    if op in ("call", "define", "declare") and previous == ")" and _is_bare(name):
        message = "a function's name begins with `@`, and comes after the type of its result"
        return at.error(op_at + 1, message, f"for example `{op} void @{name}(...)`")
    if word[0] == "@" and previous in ("call", "define", "declare"):
        found = at.scope.globals.get(word)
        result = found.value_type.element if found else "i32"
        help = f"write `{previous} {result} {word}(...)`" + ", or `void` for no result" * (
            not found
        )
        return at.error(at.position, "the type of the result must come before the name", help)
    if word[0] == "@" or word in ("true", "false", "null") or re.match('-?[0-9]|c"', word):
        return missing_type(at, at.position)
    if previous == "ret" and isinstance(at, FunctionScope):
        result = at.function.value_type.element
        help = "write `ret void`" if result.text == "void" else f"write `ret {result}` and a value"
        return at.error(at.position - 1, "`ret` needs a type", help)
    if previous == "," and word in CLOSERS and not begins_something(at, at.position):
        return at.error(at.position - 1, "a list cannot end with a comma", "remove it")
    return None


def missing_type(at: Cursor, position: int) -> Mistake:
    """A value stands where its type should be."""
    word, previous = at.words[position], at.words[position - 1]
    known = at.values.get(word) if isinstance(at, FunctionScope) else None
    value = known or at.scope.globals.get(word)
    if value is not None and previous == "load":
        target = pointee_of(value)
        help = f"write `load {'i32' if target is NO_TYPE else target}, {value.type} {word}`"
    elif is_type_keyword(at.words[position + 1]) and not at.tokens.starts_line(position + 1):
        help = f"write `{at.words[position + 1]} {short(word)}`"
    elif value is not None:
        help = f"write `{value.type} {word}`"
    elif previous == "br" and word[0] == "%":
        help = f"write `br label {word}`"
    elif previous == "ret" and isinstance(at, FunctionScope):
        help = f"write `ret {at.function.value_type.element} {short(word)}`"
    elif word[0] == "c":
        help = 'a string is an array of bytes: `[3 x i8] c"hi\\00"`'
    else:
        guess = {"true": "i1", "false": "i1", "null": "ptr"}.get(word, "i32")
        help = f"for example `{'double' if re.match('-?[0-9]+[.]', word) else guess} {short(word)}`"
    return at.error(position, f"a type must come before `{short(word)}`", help)


def _not_an_instruction(at: Cursor) -> Mistake | None:
    position, word, following = at.position, at.peek(), at.words[at.position + 1]
    if word == END or begins_something(at, position):
        return None
    if position > at.start and (mistake := _not_a_definition(at)):
        return mistake
    if position == at.start and not at.tokens.starts_line(position) and position > 1:
        return _left_over(at)
    if word in ("define", "declare") or (word[0] == "@" and following == "="):
        help = "move it above the function; to change a global's value, use `store`"
        return at.error(position, "globals and functions are defined outside any function", help)
    if following == "=" and _is_bare(word):
        return at.error(position, f"the name `{word}` lacks its `%`", f"write `%{word} =`")
    if is_type_keyword(word) or word in FOREIGN_TYPES:
        help = "a variable is a slot, as in `%x = alloca i32`, that `store` writes and `load` reads"
        return at.error(position, "a statement cannot begin with a type", help)
    key = SYNONYMS.get(word, word)
    if key in FOREIGN_INSTRUCTIONS:
        return at.error(position, f"there is no instruction `{word}`", FOREIGN_INSTRUCTIONS[key])
    if following == "(" and (word[0] == "@" or _is_bare(word)):
        return _missing_call(at)
    if word[0] == "%" and following in INSTRUCTIONS and not at.tokens.starts_line(position + 1):
        return at.error(position, f"`=` is missing after `{word}`", f"write `{word} = {following}`")
    if word == "label" or (at.tokens.starts_line(position + 1) and re.fullmatch(r"[\w.]+", word)):
        name = following.lstrip("%") if word == "label" else word
        is_target = isinstance(at, FunctionScope) and "%" + name in at.labels
        help = "" if is_target else did_you_mean(word, INSTRUCTIONS)
        help = help or f"to begin a block, write `{name}:`"
        return at.error(position, f"`{word}` is neither an instruction nor a label", help)
    if _is_bare(word):
        help = did_you_mean(word, INSTRUCTIONS)
        return at.error(position, f"there is no instruction `{short(word)}`", help)
    return None


def _not_a_definition(at: Cursor) -> Mistake | None:
    """After `%x =`."""
    position, word, following = at.position, at.peek(), at.words[at.position + 1]
    typed = is_type_keyword(word) and not at.tokens.starts_line(position + 1)
    value_at = position + typed
    value = at.words[value_at]
    if not typed and (following == "(" or not re.match("[%@]|-?[0-9]|true$|false$", word)):
        return None
    last = at.tokens.ends[at.tokens.row(position)] - 1
    known = at.values.get(value) if isinstance(at, FunctionScope) else None
    type = word if typed else known.type.text if known else "i32"
    real = type in ("float", "double")
    operator = OPERATORS.get(at.words[value_at + 1]) if value_at + 1 < last else None
    if operator:
        operator = "f" + operator.lstrip("s") if real and " " not in operator else operator
        message = "LLVM IR has no operators; each operation is an instruction"
        help = f"write `{operator} {type} {value}, {at.words[last]}`"
    else:
        message = "there is no instruction that only copies a value"
        copy = f"fadd {type} {value}, 0.0" if real else f"add {type} {value}, 0"
        help = f"use `{value}` itself wherever `{at.words[at.start]}` is used, or write `{copy}`"
        if value[0] == "@":
            help = f"`{value}` is an address: use it as it is, or read what is there with `load`"
    return Mistake(Diagnostic(ERROR, message, at.tokens.span(position, last), help))


def _missing_call(at: Cursor) -> Mistake:
    name = "@" + at.peek().lstrip("@")
    found = at.scope.globals.get(name)
    help = f"write `call {found.value_type.element if found else 'i32'} {name}(...)`"
    return at.error(at.position, "a call begins with `call` and the type of its result", help)


def _left_over(at: Cursor) -> Mistake:
    word = at.peek()
    help = "put each instruction on a line of its own"
    if word == "align":
        help = "put a comma before `align`"
    elif word == "{":
        help = "only a function has braces; a block runs from its label to its terminator"
    elif word in OPERATORS or word[0] in "+-":
        help = "an operand is one name or one constant; compute it first, in its own instruction"
    elif word == "[":
        help = "to index an array, compute the element's address with `getelementptr`"
    elif is_type_keyword(word):
        help = "is a comma missing before it?"
    before = written(at, at.tokens.row_start(at.tokens.row(at.position)), at.position - 1)
    return at.error(at.position, f"`{short(word)}` is left over after `{before}`", help)


def _outside_function(at: Cursor) -> Mistake | None:
    position, word, following = at.position, at.peek(), at.words[at.position + 1]
    opener = at.words[at.start]
    if word == "{" and opener == "declare":
        return at.error(position, "a declaration has no body", "write `define` for `declare`")
    if not at.tokens.starts_line(position):
        help = "put a comma before it" if word in ("align", "section") else shape(at)
        if "external" in at.words[at.start : position] and opener[0] == "@":
            help = "`external` means that it is defined elsewhere; remove that, or the value"
        return at.error(position, f"`{short(word)}` is left over at the end of this line", help)
    if word in INSTRUCTIONS or following == ":" or (word[0] == "%" and following == "="):
        help = "put it between the braces of a function, such as `define i32 @main() { ... }`"
        return at.error(position, "this code is outside any function", help)
    if word[0] == "@" and following == "=":
        help = "outside a function only constants are defined: `@count = global i32 0`"
        return at.error(position + 2, "a global cannot be the result of an instruction", help)
    if word == "}":
        return at.error(position, "this `}` closes nothing", "remove it")
    if following == "=" and _is_bare(word):
        return at.error(position, f"the name `{word}` lacks its `@`", f"write `@{word} =`")
    help = did_you_mean(word, ["define", "declare"]) or (
        "a function begins with `define` or `declare`, and a global with `@name =`"
    )
    return at.error(position, f"a definition cannot begin with `{short(word)}`", help)
