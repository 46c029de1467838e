"""Decide which statements are assembled: macros, repeats, conditions and included files.

Each expansion is a frame on a stack. What a condition leaves out is skipped on the spot, so a
frame remembers only the conditions that it is inside the taken branch of.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from operator import eq, ge, gt, le, lt, ne
from typing import Final

from rvcc.asm import limits
from rvcc.asm.mistakes import AssemblyError, FatalError, padded
from rvcc.asm.text import expressions, macros
from rvcc.asm.text.includes import Files
from rvcc.asm.text.statements import NAME, WORD, Statement, split_operands, statements
from rvcc.asm.unit import Unit
from rvcc.diagnostics.locations import file_of, origin_at
from rvcc.diagnostics.source import Source
from rvcc.elf.model import name_from_bytes

_HEAD: Final = re.compile(rf"({NAME})\s*(:|==?)?\s*")
# In a body, a label may still hold a parameter.
_DIRECTIVE: Final = re.compile(rf"((?:[^\s:]++\s*:\s*)*+)(\.{WORD})\s*")
_COMPARISONS: Final[dict[str, Callable[[int, int], bool]]] = {
    ".if": ne, ".elseif": ne, ".ifne": ne, ".ifeq": eq,
    ".iflt": lt, ".ifle": le, ".ifgt": gt, ".ifge": ge,
}  # fmt: skip
_CONDITIONS: Final = frozenset(
    [
        *_COMPARISONS,
        *[".ifdef", ".ifndef", ".ifnotdef", ".ifb", ".ifnb", ".ifc", ".ifnc", ".ifeqs", ".ifnes"],
    ]
) - {".elseif"}
_REPEATS: Final = frozenset([".rept", ".rep", ".irp", ".irpc"])
_OPENERS: Final = {
    ".endm": ".macro", ".endmacro": ".macro", ".exitm": ".macro", ".endr": ".rept",
    ".else": ".if", ".elseif": ".if", ".endif": ".if",
}  # fmt: skip
CONTROLS: Final = frozenset(
    [*_CONDITIONS, *_REPEATS, *_OPENERS, ".macro", ".purgem", ".include", ".end"]
)
_COST_OF_FRAME: Final = 4  # In statements.


class _Frame:
    __slots__ = ("conditions", "is_macro", "statements")

    def __init__(self, contents: Iterable[Statement], is_macro: bool = False) -> None:
        self.statements = iter(contents)
        self.is_macro = is_macro
        self.conditions: list[tuple[Statement, bool]] = []  # Each `.if`, and if `.else` is past.


def source_statements(source: Source, call: int = 0) -> Iterator[Statement]:
    return statements(enumerate(source.text.split("\n"), origin_at(source.number, 1)), call)


class Reader:
    """Calls `define` with each label, and `assemble` with each other statement's name and rest."""

    def __init__(
        self,
        unit: Unit,
        files: Files,
        define: Callable[[str, bool], None],
        assemble: Callable[[str, str], None],
    ) -> None:
        self.macros: dict[str, macros.Macro] = {}
        self._unit = unit
        self._files = files
        self._define = define
        self._assemble = assemble
        self._frames: list[_Frame] = []
        self._uses = 0
        self._statements_left = limits.MAX_EXPANDED_STATEMENTS
        self._characters_left = limits.MAX_EXPANDED_CHARACTERS
        for source in files.sources:
            self._allow_for(source)

    def read(self, text: Iterable[Statement]) -> None:
        unit, frames = self._unit, self._frames
        frames.append(_Frame(text))
        while frames:
            statement = next(frames[-1].statements, None)
            if statement is None:
                for opener, _ in frames.pop().conditions:
                    unit.log.error(opener, AssemblyError("this `.if` has no `.endif`"))
                continue
            unit.statement = statement
            try:
                self._read_statement(statement.text)
            except AssemblyError as mistake:
                unit.log.error(unit.statement, mistake)

    def _read_statement(self, text: str) -> None:
        found = _HEAD.match(text)
        while found and found[2] == ":":
            self._define(expressions.name(found[1]), found[1].isdigit())  # `"1":` is a name.
            if found.end() == len(text):
                return
            found = _HEAD.match(text, found.end())
        if found is None:
            if text == "/*":
                raise AssemblyError("this comment is never closed with `*/`", text)
            raise AssemblyError("expected a label, an instruction or a directive")
        name, rest = found[1].lower(), text[found.end() :]
        if found[2]:
            self._assemble(".set" if found[2] == "=" else ".eqv", f"{found[1]},{rest}")
        elif name in CONTROLS:
            self._control(name, rest)
        elif name in self.macros:
            self._use(self.macros[name], rest)
        else:
            self._assemble(name, rest)

    def _control(self, name: str, rest: str) -> None:
        frames, statement = self._frames, self._unit.statement
        if name in _CONDITIONS:
            self._choose_branch(name, rest)
        elif name in _REPEATS:
            self._repeat(name, rest, self._body(_REPEATS, (".endr",)))
        elif name == ".macro":
            macro = macros.read_macro(rest, self._body([name], (".endm", ".endmacro")), statement)
            if earlier := self.macros.get(macro.name.lower()):
                message = f"the macro `{macro.name}` is already defined"
                raise AssemblyError(message, macro.name, "", earlier.definition)
            self.macros[macro.name.lower()] = macro
        elif name == ".purgem":
            if not self.macros.pop(rest.lower(), None):
                raise AssemblyError(f"there is no macro `{rest}`", rest)
        elif name == ".include":
            self._include(rest)
        elif name == ".end":
            frames.clear()
        elif name == ".exitm" and any(frame.is_macro for frame in frames):
            while not frames.pop().is_macro:
                pass
        elif _OPENERS[name] == ".if" and frames[-1].conditions:
            opener, is_past_else = frames[-1].conditions.pop()
            while name != ".endif":
                name, _ = self._skip_branch(opener)
                if is_past_else:
                    self._unit.log.error(statement, AssemblyError("this `.if` has had its `.else`"))
        else:
            raise AssemblyError(f"this `{name}` has no `{_OPENERS[name]}` before it", name)

    def _choose_branch(self, name: str, rest: str) -> None:
        unit, opener = self._unit, self._unit.statement
        while name != ".endif":
            with unit.log.blaming(unit.statement):
                if name == ".else" or self._holds(name, rest):
                    self._frames[-1].conditions.append((opener, name == ".else"))
                    return
            name, rest = self._skip_branch(opener)

    def _holds(self, name: str, rest: str) -> bool:
        unit = self._unit
        if name in _COMPARISONS:
            return _COMPARISONS[name](expressions.constant(rest, unit), 0)
        if name in (".ifb", ".ifnb"):
            holds = not rest
        elif name in (".ifdef", ".ifndef", ".ifnotdef"):
            label = unit.labels.get(expressions.name(rest))
            holds = label is not None and label.definition is not None
        else:
            left, right = padded(name, split_operands(rest) or [""], 2, 2)
            holds = left == right
        return holds != name.startswith(".ifn")

    def _skip_branch(self, opener: Statement) -> tuple[str, str]:
        """Go to the `.else`, `.elseif` or `.endif` that ends it, and give its name and rest."""
        depth = 0
        for statement in self._frames[-1].statements:
            found = _DIRECTIVE.match(statement.text)
            name = found[2].lower() if found else ""
            if found and depth == 0 and _OPENERS.get(name) == ".if":
                self._unit.statement = statement
                return name, statement.text[found.end() :]
            depth += (name in _CONDITIONS) - (name == ".endif")
        self._unit.statement = opener
        raise FatalError("this `.if` has no `.endif`")

    def _body(self, openers: Iterable[str], closers: tuple[str, ...]) -> list[Statement]:
        body: list[Statement] = []
        depth = 0
        for statement in self._frames[-1].statements:
            found = _DIRECTIVE.match(statement.text)
            name = found[2].lower() if found else ""
            if found and depth == 0 and name in closers:
                labels = [Statement(found[1].strip(), statement.origin)] if found[1] else []
                return body + labels
            depth += (name in openers) - (name in closers)
            body.append(statement)
        is_rars = any(each.text == ".end_macro" for each in body)
        help = "`.end_macro` is RARS's; rvcc reads the syntax of GNU as" if is_rars else ""
        raise FatalError(f"this `{_OPENERS[closers[0]]}` has no `{closers[0]}`", "", help)

    def _repeat(self, name: str, rest: str, body: list[Statement]) -> None:
        if name in (".rept", ".rep"):
            count = expressions.constant(rest, self._unit, 0)
            self._charge(body, count)
            self._push(_Frame(chain.from_iterable(repeat(body, count if body else 0))))
            return
        found = re.match(rf"({WORD})\s*,?\s*", rest)
        if found is None:
            raise AssemblyError(f"`{name}` needs the name of a parameter, and then its values")
        values = macros.values_of(rest[found.end() :])
        copies: list[Statement] = []
        for value in (values if name == ".irp" else "".join(values)) or [""]:
            copies += self._expanded(body, {found[1]: value}, 0)
        self._push(_Frame(copies))

    def _use(self, macro: macros.Macro, rest: str) -> None:
        statement = self._unit.statement
        values = {**macros.bind(macro, rest), "@": str(self._uses)}
        self._uses += 1
        self._spend(len(values), 0)
        body = self._expanded(macro.body, values, statement.call or statement.origin)
        self._push(_Frame(body, is_macro=True))

    def _expanded(
        self, body: list[Statement], values: dict[str, str], call: int
    ) -> list[Statement]:
        self._charge(body, 1)
        expanded = []
        for statement in macros.substitute(body, values, call):
            self._spend(0, len(statement.text))
            expanded.append(statement)
        self._spend(max(len(expanded) - len(body), 0), 0)
        return expanded

    def _include(self, rest: str) -> None:
        statement = self._unit.statement
        name = name_from_bytes(expressions.string(rest))
        source, is_new = self._files.include(self._files.find(name, file_of(statement.origin)))
        if is_new:
            self._allow_for(source)
        self._spend(source.text.count("\n") + 100, len(source.text))
        self._push(_Frame(source_statements(source, statement.call)))

    def _push(self, frame: _Frame) -> None:
        if len(self._frames) > limits.MAX_DEPTH:
            message = f"macros, repeats and included files are nested over {limits.MAX_DEPTH} deep"
            raise FatalError(message, help="one that uses itself needs an `.if` that ends it")
        self._frames.append(frame)

    def _allow_for(self, source: Source) -> None:
        self._statements_left += limits.EXPANSION_FACTOR * source.text.count("\n")
        self._characters_left += limits.EXPANSION_FACTOR * len(source.text)

    def _charge(self, body: list[Statement], count: int) -> None:
        size = sum([len(each.text) for each in body])
        self._spend(_COST_OF_FRAME + count * len(body), count * size)

    def _spend(self, count: int, characters: int) -> None:
        self._statements_left -= count
        self._characters_left -= characters
        if self._statements_left < 0 or self._characters_left < 0:
            what = f"{limits.MAX_EXPANDED_STATEMENTS:,} statements"
            if self._statements_left >= 0:
                what = f"{limits.MAX_EXPANDED_CHARACTERS >> 20} MiB of text"
            help = "`.zero` and `.fill` make large arrays without repeating a statement"
            raise FatalError(f"macros and repeats make over {what}", help=help)
