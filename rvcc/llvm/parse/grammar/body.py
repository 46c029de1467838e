"""Read a function's body: labels and statements, up to the closing brace."""

import re
from typing import Final

from rvcc.diagnostics.errors import CompileError
from rvcc.llvm.check.cfg import check_flow
from rvcc.llvm.check.warnings import warn_about_body
from rvcc.llvm.model import keywords
from rvcc.llvm.model.keywords import INSTRUCTIONS
from rvcc.llvm.model.syntax import (
    MUSTTAIL,
    NO_BLOCKS,
    Body,
    Definition,
    Function,
    Global,
    Statement,
)
from rvcc.llvm.model.types import VOID
from rvcc.llvm.parse.cursor import Cursor, Scope
from rvcc.llvm.parse.grammar import control, memory
from rvcc.llvm.parse.grammar.calls import read_call
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.operations import read_operation, read_typed
from rvcc.llvm.parse.lexer import END, Tokens, spelled, string_text
from rvcc.llvm.parse.mistakes import Mistake, Unfinished
from rvcc.llvm.parse.outline import Extent

_NAME_CHARACTERS: Final = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-$._"

# The state of the block that is being read.
_CLOSED: Final = 0
_OPEN: Final = 1
_UNSURE: Final = 2  # Its last statement had a mistake, and may have been a terminator.


class Text(Definition):
    """A body that is still text. `parameters` are the tokens that name them."""

    __slots__ = ("_block_names", "_extent", "_function", "_parameters", "_scope")

    def __init__(
        self, scope: Scope, function: Function, parameters: list[str], extent: Extent
    ) -> None:
        self._scope = scope
        self._function = function
        self._parameters = parameters
        self._extent = extent
        self._block_names: list[str] = []

    def read(self) -> Body:
        at, body = self._read_statements()
        at.resolve()
        check_block_addresses(at)
        if not at.errors and not at.broken:
            check_flow(at, body)
        if at.errors or at.broken:
            raise CompileError(at.errors)
        if at.record_positions:
            from rvcc.llvm.parse.grammar.debug_records import read_debug_records

            body.debug_records = read_debug_records(at)
        if not self._scope.generated:
            warn_about_body(at, body)
        if self._scope.root_chain is not None:
            from rvcc.llvm.transform.shadow_stack import keep_shadow_stack

            keep_shadow_stack(at, body)
        body.warnings, body.debug_nodes = at.warnings, at.debug_nodes
        return body

    def mentions(self) -> list[Global]:
        scope = self._scope
        text = scope.text[self._extent.start : self._extent.end]
        words: list[str] = re.findall(r"@[-\w$.]+", text)
        words += [spelled("@", string_text(it)) for it in re.findall(r'(?=@("[^"]*"))', text)]
        for line in re.findall(r"\basm\s.*", text) if "asm" in text else []:
            words += ["@" + name for name in re.findall(r"[\w.$]+", re.sub(r"\\..", " ", line))]
        named = [scope.globals[word] for word in words if word in scope.globals]
        return named if scope.root_chain is None else [*named, scope.root_chain]

    def block_names(self) -> list[str]:
        if not self._block_names:
            self._read_statements()
        return self._block_names

    def _read_statements(self) -> tuple[FunctionScope, Body]:
        scope, extent = self._scope, self._extent
        tokens = Tokens(scope.source, scope.text, scope.known_pieces)
        tokens.add(extent.start - 1, extent.end, extent.line)
        tokens.finish()
        at = FunctionScope(scope, tokens, self._function)
        parameters = at.add_parameters(self._parameters)
        _read_blocks(at)
        self._block_names = [block.name for block in at.blocks]
        return at, Body(parameters, at.blocks, at.count)


def check_block_addresses(at: Cursor) -> None:
    known: dict[Function, set[str]] = {}
    for address, position in at.block_addresses:
        function, text = address.function, address.function.definition
        if not isinstance(text, Text) or at.exhausted:
            continue
        if function not in known:
            known[function] = set(text.block_names()[1:])
        if address.name not in known[function]:
            message = f"`@{function.name}` has no block `%{address.name}` that can be jumped to"
            at.report(at.error(position, message))


def _read_blocks(at: FunctionScope) -> None:
    words, ends = at.words, at.tokens.ends
    state, row = _CLOSED, 0
    at.position = 1
    while True:
        first = at.start = at.position
        word = words[first]
        if word == END or (word == "}" and words[first + 1] == END):
            break
        while ends[row] <= first:
            row += 1
        try:
            if words[first + 1] == ":":
                if state == _OPEN:
                    at.report(Unfinished())
                at.position += 2
                at.begin_block(_label_name(at, word))
                state = _OPEN
            elif word.startswith("#") or word == "uselistorder":
                _skip_record(at, word)
            else:
                if state == _CLOSED:
                    at.begin_block("")
                state = _read_statement(at, word, at.tokens.origin(row))
        except Mistake as mistake:
            at.report(mistake)
            state = _UNSURE
            _recover(at, row)
        if at.exhausted:
            return
    if state == _OPEN or word == END or not (at.blocks or at.broken):
        at.report(Unfinished())


def _label_name(at: FunctionScope, word: str) -> str:
    if word.startswith('"') and len(word) > 1:
        return spelled("%", string_text(word))
    if word.strip(_NAME_CHARACTERS):
        at.position = at.start
        raise at.expected("a label")
    return "%" + word


def _skip_record(at: FunctionScope, word: str) -> None:
    """`#dbg_value(...)` or `uselistorder i32 %x, { 1, 0 }`."""
    if word[0] == "#" and not word.startswith("#dbg_"):
        raise at.expected("an instruction")
    at.position += 1
    if word == "uselistorder":
        while at.peek() != END and (at.peek() != "{" or at.words[at.position - 1] != ","):
            at.position += 1
    else:
        at.record_positions.append((at.position - 1, at.count))
    at.skip_group()


def _read_statement(at: FunctionScope, name: str, origin: int) -> int:
    if at.words[at.position + 1] == "=" and name.startswith("%"):
        at.position += 2
    else:
        name = ""
    at.looked_ahead = False
    statement = _read_instruction(at, origin)
    if name and (statement is None or statement.type.kind == VOID):
        message = f"this instruction yields no value, so there is nothing to call `{name}`"
        raise at.error(at.start, message, f"remove `{name} =`")
    if statement is None:
        return _OPEN
    memory.read_attachments(at, statement)
    if statement.flags & MUSTTAIL:
        _require_return(at)
    at.append(statement, origin)
    if statement.type.kind != VOID:
        at.define(name, statement)
    return _OPEN if statement.blocks is NO_BLOCKS or statement.op == "phi" else _CLOSED


def _require_return(at: FunctionScope) -> None:
    """With typed pointers, a `bitcast` of the result may come between."""
    if at.peek() != "ret" and at.words[at.position + 2] != "bitcast" and at.peek()[0] != "#":
        raise at.error_since(at.start, "a `musttail` call must be followed at once by `ret`")


def _read_instruction(at: FunctionScope, origin: int) -> Statement | None:
    op = at.words[at.position]
    family = INSTRUCTIONS.get(op, 0)
    if not family:
        raise at.expected("an instruction")
    at.position += 1
    if family == keywords.LOAD:
        return memory.read_load(at)
    if family == keywords.BRANCH:
        return control.read_branch(at)
    if family == keywords.STORE:
        return memory.read_store(at)
    if family == keywords.CALL:
        return read_call(at, op)
    if family != keywords.OTHER:
        return read_operation(at, op, family)
    match op:
        case "alloca":
            return memory.read_alloca(at)
        case "phi":
            return control.read_phi(at)
        case "ret":
            return control.read_return(at)
        case "switch":
            return control.read_switch(at)
        case "unreachable":
            return control.terminator(op, [], [])
        case "resume":
            return control.terminator(op, [read_typed(at)], [])
        case "indirectbr":
            return control.read_indirect_branch(at)
        case "landingpad":
            return control.read_landing_pad(at)
        case "freeze":
            value = read_typed(at)
            return Statement(op, value.type, [value])
        case "va_arg":
            return memory.read_va_arg(at)
        case "fence":
            return memory.read_fence(at)
        case "cmpxchg":
            return memory.read_exchange(at, origin)
        case "atomicrmw":
            return memory.read_update(at)
    raise at.unsupported(at.position - 1, keywords.UNSUPPORTED_INSTRUCTIONS[op])


def _recover(at: FunctionScope, row: int) -> None:
    """Go to the next line that begins a statement, and mark the skipped names as broken."""
    words, ends = at.words, at.tokens.ends
    while at.uses and at.uses[-1].position >= at.start:
        at.uses.pop()
    position = at.start
    while True:
        at.broken.add("%" + words[position].lstrip("%"))
        for inside in range(position, ends[row] - 1):
            if words[inside + 1] in ("=", ":"):
                at.broken.add("%" + words[inside].lstrip("%"))
        position, row = ends[row], row + 1
        word = words[position]
        if word == END or word in INSTRUCTIONS or words[position + 1] in ("=", ":", END):
            break
    passed_closing_brace = word == END and words[position - 1] == "}"
    at.position = position - 1 if passed_closing_brace else position
