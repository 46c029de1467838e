"""Names that are undefined, malformed or defined twice."""

from rvcc.llvm.advice.tokens import missing_type, unexpected
from rvcc.llvm.advice.wording import closest, definition, did_you_mean, listed
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.types import is_type_keyword
from rvcc.llvm.parse.lexer import MALFORMED, is_number
from rvcc.llvm.parse.mistakes import Mistake


def undefined_name(at: Cursor, position: int, kind: str) -> Mistake:
    word = at.words[position]
    if kind == "type":
        return _undefined_type(at, position, word)
    if kind == "global":
        return undefined_global(at, position, "")
    assert isinstance(at, FunctionScope)
    if kind == "block":
        return _undefined_block(at, position, word)
    return _undefined_value(at, position, word)


def undefined_global(at: Cursor, position: int, declaration: str) -> Mistake:
    word = at.words[position]
    local = "%" + word[1:]
    if isinstance(at, FunctionScope) and local in at.values:
        help = f"did you mean `{local}`? Globals begin with `@`, and a function's values with `%`"
    else:
        example = declaration or f"{word} = global i32 0"
        help = f"add `{example}` outside any function"
        if meant := closest(word, at.scope.globals):
            help = f"did you mean `{meant}`? If not, {help}"
    return at.error(position, f"`{word}` is not declared", help)


def _undefined_type(at: Cursor, position: int, word: str) -> Mistake:
    following = at.words[position + 1]
    if isinstance(at, FunctionScope) and word in at.values:
        return missing_type(at, position)
    if word in at.scope.broken or (isinstance(at, FunctionScope) and word in at.broken):
        return Mistake()
    if following == "=":
        at.position = position
        return unexpected(at, "a type")
    is_parameter = at.words[at.start] == "define" and (
        following in (",", ")") or is_type_keyword(following)
    )
    if is_parameter or at.words[position - 1] == "br":
        return missing_type(at, position)
    help = did_you_mean(word, at.scope.type_names) or f"define it: `{word} = type {{ i32, i32 }}`"
    return at.error(position, f"there is no type `{word}`", help)


def _undefined_block(at: FunctionScope, position: int, word: str) -> Mistake:
    if word in at.values:
        help = "in a `phi` the value comes first: `[ %value, %block ]`"
        in_phi = at.words[position - 1] != "label"
        mistake = at.error(position, f"`{word}` is a value, not a block", help * in_phi)
        return mistake.also(definition(at, word, "defined here"))
    defined = [name for name, block in at.labels.items() if block.index >= 0]
    meant = closest(word, defined)
    help = f"did you mean `{meant}`?" if meant else f"its blocks are {listed(defined or ['none'])}"
    if (
        not meant
        and at.blocks
        and at.words[position - 1] != "label"
        and at.blocks[0].name.isdigit()
    ):
        help = f"the first block has no label, so it is `%{at.blocks[0].name}`"
    elif not meant and defined:
        help = f"begin one with `{word[1:]}:`, or choose {listed(defined)}"
    mistake = at.error(position, f"there is no block `{word}` in `@{at.function.name}`", help)
    return mistake.also(definition(at, meant, "a block with a similar name") if meant else None)


def _undefined_value(at: FunctionScope, position: int, word: str) -> Mistake:
    block = at.labels.get(word)
    if block is not None and block.index >= 0:
        message = f"`{word}` is a block, not a value"
        help = "a block without a label takes the next number, as a value without a name does"
        mistake = at.error(position, message, help * is_number(word[1:]))
        return mistake.also(at.span(block.position, "the block begins here"))
    if "@" + word[1:] in at.scope.globals:
        help = f"did you mean the global `@{word[1:]}`?"
    else:
        help = did_you_mean(word, at.values) or (
            "a function sees only its own parameters, its own results, and globals"
        )
    return at.error(position, f"`{word}` is not defined in `@{at.function.name}`", help)


def unusable_name(at: FunctionScope, word: str) -> Mistake:
    """For the name of a value or a block that is being defined."""
    is_block = at.words[at.start + 1] == ":"
    if is_number(word[1:]):
        return _number_too_low(at, word, is_block)
    if at.scope.name(word).number == MALFORMED:
        return _malformed(at, at.start, word)
    earlier = definition(at, word, "first defined here")
    where = f" on line {earlier.line}" if earlier else ""
    if is_block or word not in at.values:
        help = "blocks and values share one set of names, and each needs its own"
    else:
        help = (
            f"a value is assigned only once, so use a new name, such as `{word}.1`;\n"
            "for a variable that changes, use `alloca`, `store` and `load`"
        )
    return at.error(at.start, f"`{word}` is already defined{where}", help).also(earlier)


def _number_too_low(at: FunctionScope, word: str, is_block: bool) -> Mistake:
    wanted = f"`{at.next_number}:`" if is_block else f"`%{at.next_number}`"
    help = "numbers must rise through the function; names such as `%sum` need no counting"
    block, earlier = at.labels.get(word), definition(at, word, "")
    if block is not None and block.index >= 0 and at.words[block.position + 1] != ":":
        which = "unnamed entry block" if block.index == 0 else "unlabelled block above"
        message = f"the {which} is `{word}`, so this must be {wanted}"
        help = "renumber from here on, or give that block a label, such as `entry:`"
        return at.error(at.start, message, help)
    if earlier is None:
        return at.error(at.start, f"`{word}` is out of order; the next number is {wanted}", help)
    unnamed = not earlier.text[earlier.column - 1 :].startswith((word, word[1:] + ":"))
    earlier.label = f"this unnamed result is `{word}`" if unnamed else "first defined here"
    message = f"`{word}` is already taken, so this must be {wanted}"
    return at.error(at.start, message, help).also(earlier)


def _malformed(at: Cursor, position: int, word: str) -> Mistake:
    if word[1:2].isdigit() and not word[1:].isdigit():
        message = f"`{word}` begins with a digit, but is not a number"
        return at.error(position, message, f"begin it with a letter: `{word[0]}v{word[1:]}`")
    help = "a name is made of letters, digits, `.`, `_`, `-` and `$`"
    return at.error(position, f"`{word}` cannot be a name", help)


def unusable_global_name(at: Cursor, position: int) -> Mistake:
    word = at.words[position]
    earlier = at.scope.definition(word, "first seen here")
    if earlier is None:
        return _malformed(at, position, word)
    help = "give each its own name"
    if "declare" in (at.words[at.start], earlier.text.lstrip()[:7]):
        help = "remove the `declare`: a function may be called before the line that defines it"
        if at.words[at.start] == earlier.text.lstrip()[:7]:
            help = "remove one of the two"
    message = f"`{word}` is already in this file, on line {earlier.line}"
    return at.error(position, message, help).also(earlier)
