"""Mistakes in how blocks end and how they join."""

from collections import Counter

from rvcc.diagnostics.errors import Span
from rvcc.llvm.advice.wording import counted, listed
from rvcc.llvm.check.cfg import differ
from rvcc.llvm.model.syntax import Block, Statement, Value
from rvcc.llvm.model.types import VOID
from rvcc.llvm.parse.grammar.function_scope import FunctionScope, Use
from rvcc.llvm.parse.lexer import END
from rvcc.llvm.parse.mistakes import Mistake


def unfinished(at: FunctionScope) -> Mistake:
    """A label, the closing brace or the end of the text has come too soon."""
    name, word = f"@{at.function.name}", at.peek()
    if word == END:
        message = f"the body of `{name}` is not closed with `}}`"
        mistake = at.error(at.position - 1, message, "add `}` after this line")
        return mistake.also(at.span(0, "it is opened here") if at.position > 1 else None)
    result = at.function.value_type.element
    returning = "ret void" if result.kind == VOID else f"ret {result} ..."
    if not at.blocks:
        help = f"add at least `{returning}`, or write `declare` and no braces"
        return at.error(at.position, f"the body of `{name}` is empty", help)
    block = at.block
    if block in at.strays[-1:] and block.statements:
        return after_terminator(at, block)
    if word == "}":
        help, label = (
            f"add `{returning}`, or `unreachable` if it never gets here",
            "the body ends here",
        )
    else:
        help = f"a block does not run on into the next; add `br label %{word}`"
        label = "the next block begins here"
    last = block.statements[-1].position if block.statements else block.position
    message = f"the block `%{block.name}` does not end in a terminator, such as `br` or `ret`"
    return at.error(last, message, help).also(at.span(at.position, label))


def after_terminator(at: FunctionScope, block: Block) -> Mistake:
    """For an unlabelled block of the instructions that follow a terminator."""
    first, earlier = block.statements[0], at.blocks[block.index - 1].statements
    if not earlier:  # Its statements had mistakes.
        return Mistake()
    end = at.span(earlier[-1].position, "the block ends here")
    message = (
        f"this `{first.op}` comes after the `{earlier[-1].op}` on line {end.line}, "
        "so nothing reaches it"
    )
    help = "remove it, move it above that line, or give it a label and jump to that"
    return at.error(first.position, message, help).also(end)


def _exit(at: FunctionScope, block: Block, label: str) -> Span:
    return at.span(block.statements[-1].position, label)


def jump_to_entry(at: FunctionScope, entry: Block) -> Mistake:
    name = at.function.name
    message = f"nothing may jump to `%{entry.name}`, the first block of `@{name}`"
    help = f"put a new block before it, such as `start:`, that holds just `br label %{entry.name}`"
    mistake = at.error(entry.preds[0].statements[-1].position, message, help)
    return mistake.also(at.span(entry.position, "the first block"))


def wrong_phi(at: FunctionScope, block: Block, phi: Statement) -> Mistake:
    edges, entries = Counter(block.preds), Counter(phi.blocks)
    names = [f"%{source.name}" for source in edges]
    for source in entries:
        if source not in edges:
            message = f"this `phi` names `%{source.name}`, which does not jump to `%{block.name}`"
            help = (
                f"name the block that control comes straight from: {listed(names)}" if names else ""
            )
            mistake = at.error(_entry_position(at, phi, source), message, help or "nothing does")
            return mistake.also(_exit(at, source, f"`%{source.name}` ends here"))
    for source, count in edges.items():
        name = f"%{source.name}"
        if source not in entries and source in at.strays and not source.preds:
            return after_terminator(at, source).also(
                at.span(phi.position, "this `phi` would need a value for it")
            )
        if source not in entries:
            message = f"this `phi` has no value for the predecessor `{name}`"
            help = f"add `[ VALUE, {name} ]`; it may be `poison` if it is never used"
        elif entries[source] != count:
            times = counted(entries[source], "time")
            message = f"this `phi` names `{name}` {times}, for {counted(count, 'jump')} from there"
            help = "give it one entry for each jump"
        else:
            continue
        mistake = at.error(phi.position, message, help)
        return mistake.also(_exit(at, source, f"`{name}` jumps to `%{block.name}` here"))
    chosen: dict[Block, Value] = {}
    pairs = zip(phi.blocks, phi.operands, strict=True)
    source = next(each for each, value in pairs if differ(chosen.setdefault(each, value), value))
    message = f"this `phi` has two different values for `%{source.name}`"
    return at.error(phi.position, message, "to choose by a condition, use `select`")


def _entry_position(at: FunctionScope, phi: Statement, source: Block) -> int:
    position = phi.position
    while at.words[position] != END:
        if at.labels.get(at.words[position]) is source:
            return position
        position += 1
    return phi.position


def not_dominated(at: FunctionScope, use: Use, value: Statement, home: Block) -> Mistake:
    word = at.words[use.position]
    if use.index == value.index:
        help = f"give the result a new name; in a loop, a `phi` carries `{word}` to the next trip"
        return at.error(use.position, f"`{word}` is used in its own definition", help)
    if value.op == "invoke":
        message = f"`{word}` exists only where the `invoke` is sure to have returned"
        help = "give the `invoke` a normal destination that nothing else jumps to"
    elif home is use.block:
        message = f"`{word}` is used before it is defined"
        help = "move the definition up; for its value from the loop's last trip, use a `phi`"
    elif use.successor is not None:
        message = f"`{word}` is not always defined when control comes from `%{use.block.name}`"
        help = "in `[ value, %block ]`, the value must be ready by the end of that block"
    else:
        message = f"`%{use.block.name}` can be reached without defining `{word}`"
        help = (
            "move the `alloca` to the function's first block"
            if value.op == "alloca"
            else "define it in a block that every path goes through, or join the paths with a `phi`"
        )
    defined = at.span(value.position, f"defined here, in `%{home.name}`")
    return at.error(use.position, message, help).also(defined)
