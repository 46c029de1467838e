"""What every part of the grammar works on: a place among the tokens, and the file's names.

A mistake is raised where it is found, and caught at the end of its statement or top-level entity,
so one run reports many. Working out what the author meant is left to `Scope.explain`.
"""

from collections.abc import Callable
from typing import Final

from rvcc.diagnostics.errors import ERROR, WARNING, Diagnostic, Span
from rvcc.diagnostics.source import Source
from rvcc.llvm.model.attributes import CallAttributes
from rvcc.llvm.model.datalayout import RISCV, DataLayout
from rvcc.llvm.model.input_limits import MAX_ALIGNMENT, MAX_ERRORS, MAX_NESTING
from rvcc.llvm.model.syntax import BlockAddress, Global, Value
from rvcc.llvm.model.types import NO_TYPE, Type, TypeTable, differ_only_in_pointees
from rvcc.llvm.parse.lexer import END, Name, Tokens, is_number, string_text
from rvcc.llvm.parse.metadata import Metadata
from rvcc.llvm.parse.mistakes import Mistake, UndefinedName, Unexpected, WrongType

UNSUPPORTED: Final = "rvcc does not support "
OPENERS: Final = ("(", "[", "{", "<")
CLOSERS: Final = (")", "]", "}", ">")
_ALIGNMENTS: Final = {"0": 0} | {str(1 << power): 1 << power for power in range(33)}


class Scope:
    """What the top level of a file gives to all of its bodies. Keys are tokens, with their sigils.

    generated  the file names the compiler that made it, so it gets no warnings
    starred    it has typed pointers, such as `i8*`, and no `ptr`
    explain    words a mistake, as an error or not
    broken     names whose definitions had mistakes; their uses are not reported as well
    """

    def __init__(
        self,
        source: Source,
        text: str,
        explain: Callable[["Cursor", Mistake, bool], Diagnostic | None],
    ) -> None:
        self.explain = explain
        self.source = source
        self.text = text
        self.known_pieces: dict[str, list[str]] = {}
        self.top = Tokens(source, text, self.known_pieces)
        self.metadata = Metadata(self.top.words)
        self.types = TypeTable(DataLayout())
        self.host = RISCV
        self.generated = False
        self.starred = False
        self.type_names: dict[str, Type] = {}
        self.globals: dict[str, Global] = {}
        self.defined_at: dict[str, int] = {}  # positions in `top`
        self.headers: dict[Global, int] = {}  # likewise, of the name of each function with a body
        self.attribute_groups: dict[str, CallAttributes] = {}
        self.ungrouped: set[str] = set()  # comdats of which every copy is kept
        self.root_chain: Global | None = None  # if any function uses the shadow stack
        self.literals: dict[Type, dict[str, Value]] = {}
        self.broken: set[str] = set()
        self._names: dict[str, Name] = {}

    def name(self, word: str) -> Name:
        found = self._names.get(word)
        if found is None:
            found = self._names[word] = Name(word)
        return found

    def definition(self, word: str, label: str) -> Span | None:
        position = self.defined_at.get(word)
        return None if position is None else self.top.span(position, position, label)


class Cursor:
    """`depth` counts the open types and constants; `pointee` is what the last `*` followed."""

    def __init__(self, scope: Scope, tokens: Tokens) -> None:
        self.scope = scope
        self.tokens = tokens
        self.words = tokens.words
        self.position = 0
        self.start = 0  # of the statement or entity
        self.depth = 0
        self.pointee = NO_TYPE
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self.block_addresses: list[tuple[BlockAddress, int]] = []

    def operand(self, type: Type) -> Value:
        """Read a value whose type has been read."""
        raise NotImplementedError

    def peek(self) -> str:
        return self.words[self.position]

    def accept(self, word: str) -> bool:
        if self.words[self.position] == word:
            self.position += 1
            return True
        return False

    def expect(self, word: str) -> None:
        if self.words[self.position] != word:
            raise self.expected(f"`{word}`")
        self.position += 1

    def more_operands(self) -> bool:
        """Take a comma, unless it is the one before attached metadata."""
        if self.words[self.position] == "," and not self.words[self.position + 1].startswith("!"):
            self.position += 1
            return True
        return False

    def more_until(self, closer: str) -> bool:
        """After an item of a list: take its comma, or else its end."""
        word = self.words[self.position]
        if word != "," and word != closer:
            raise self.expected(f"`,` or `{closer}`")
        self.position += 1
        return word == ","

    def number(self, what: str) -> int:
        word = self.words[self.position]
        if not is_number(word):
            raise self.expected(what)
        self.position += 1
        return int(word)

    def alignment(self, allocated: bool) -> int:
        """Read an alignment. That of an `allocated` object must be met, so it has a limit. On an
        access it is only a hint, and is capped: LLVM gives `null` the largest possible.
        """
        align = _ALIGNMENTS.get(self.words[self.position], -1)
        if align < 0 or (allocated and align > MAX_ALIGNMENT):
            number = self.number("an alignment in bytes")
            problem = "over the limit of 2^28" if number > MAX_ALIGNMENT else "not a power of two"
            raise self.error(self.position - 1, f"the alignment {number} is {problem}")
        self.position += 1
        return min(align, MAX_ALIGNMENT)

    def string(self) -> str:
        word = self.words[self.position]
        if word[0] != '"' or len(word) < 2:
            raise self.expected("a string in double quotes")
        self.position += 1
        return string_text(word)

    def skip_group(self) -> None:
        """Pass over an opening bracket and everything up to its partner."""
        first, depth = self.position, 0
        if self.words[first] not in OPENERS:
            raise self.expected("`(`")
        while depth or self.position == first:
            word = self.words[self.position]
            if word == END:
                raise self.error(first, f"this `{self.words[first]}` is never closed")
            depth += (word in OPENERS) - (word in CLOSERS)
            self.position += 1

    def skip_metadata(self) -> None:
        """Pass over `!7`, `!"text"`, `!{...}` or `!DILocation(...)`."""
        word = self.words[self.position]
        if word[0] != "!":
            raise self.expected("metadata, such as `!0`")
        self.position += 1
        if word == "!" or self.words[self.position] == "(":
            self.skip_group()

    def metadata_text(self) -> str:
        """Like `skip_metadata`, and gives what it passed over."""
        first = self.position
        self.skip_metadata()
        return " ".join(self.words[first : self.position])

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(self.position, f"this is nested more than {MAX_NESTING} levels deep")

    def origin(self, position: int) -> int:
        return self.tokens.origin(self.tokens.row(position))

    def span(self, position: int, label: str = "") -> Span:
        return self.tokens.span(position, position, label)

    def error(self, position: int, message: str, help: str = "") -> Mistake:
        return Mistake(Diagnostic(ERROR, message, self.span(position), help))

    def error_since(self, first: int, message: str, help: str = "") -> Mistake:
        """An error that spans the tokens from `first` to the cursor."""
        return Mistake(Diagnostic(ERROR, message, self.tokens.span(first, self.position - 1), help))

    def unsupported(self, position: int, feature: str, help: str = "") -> Mistake:
        return self.error(position, UNSUPPORTED + feature, help)

    def expected(self, what: str) -> Mistake:
        return Unexpected(what)

    def mismatch(self, position: int, value: Value, wanted: Type) -> None:
        self.disagree(value.type, wanted, WrongType(position, value, wanted))

    def disagree(self, one: Type, other: Type, mistake: Mistake) -> None:
        """Raise the mistake of two types that differ, unless LLVM 22 sees no difference."""
        if not differ_only_in_pointees(one, other):
            raise mistake
        self.tolerate(mistake, ", which LLVM 14 and earlier refuse")

    def tolerate(self, mistake: Mistake, remark: str = "") -> None:
        """Report a mistake as a warning. Keep one a line: the rest likely share its cause."""
        warnings = self.warnings
        found = self.scope.explain(self, mistake, False) if len(warnings) <= MAX_ERRORS else None
        if found is not None and (not warnings or warnings[-1].line != found.line):
            message = found.message + remark
            warnings.append(Diagnostic(WARNING, message, found.span, found.help, found.related))

    def undefined(self, position: int, kind: str) -> Mistake:
        return UndefinedName(position, kind)

    def warn(self, first: int, last: int, message: str, help: str = "", about: str = "") -> None:
        """`about` names a global whose definition is to be shown as well."""
        if not self.scope.generated and len(self.warnings) <= MAX_ERRORS:
            definition = self.scope.definition(about, "defined here")
            span, related = self.tokens.span(first, last), [definition] if definition else []
            self.warnings.append(Diagnostic(WARNING, message, span, help, related))

    def report(self, mistake: Mistake) -> None:
        found = self.scope.explain(self, mistake, True)
        self.depth = 0
        if found is not None:
            self.errors.append(found)

    @property
    def exhausted(self) -> bool:
        """Whether there are so many errors that it is no use to go on."""
        return len(self.errors) > MAX_ERRORS
