"""Cut the source into tokens, and hand them to the parser one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

KEYWORDS = ("int", "return", "if", "else", "while")

PATTERN = re.compile(
    r"""(?P<skip>   \s+ | //[^\n]* | /\*.*?\*/ )
      | (?P<open>   /\* )
      | (?P<number> \d\w* )
      | (?P<name>   [A-Za-z_]\w* )
      | (?P<symbol> [=!<>]= | && | \|\| | [-+*/%=!<>(){},;] )
      | (?P<stray>  . )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


@dataclass(frozen=True)
class Token:
    kind: str  # "number", "name", "end", or the text of a keyword or symbol
    text: str
    line: int
    column: int

    def __str__(self) -> str:
        return "the end of the file" if self.kind == "end" else f"'{self.text}'"


class SourceError(Exception):
    """A mistake in the program, and the token where it shows."""

    def __init__(self, token: Token, message: str) -> None:
        super().__init__(message)
        self.token = token


def tokenize(source: str) -> Iterator[Token]:
    line, line_start = 1, 0
    for match in PATTERN.finditer(source):
        kind, text = str(match.lastgroup), match.group()
        is_fixed = kind == "symbol" or text in KEYWORDS
        token = Token(text if is_fixed else kind, text, line, match.start() - line_start + 1)
        if kind == "open":
            raise SourceError(token, "this comment is never closed")
        if kind == "stray":
            raise SourceError(token, f"unexpected character {text!r}")
        if kind != "skip":
            yield token
        elif "\n" in text:
            line += text.count("\n")
            line_start = match.start() + text.rindex("\n") + 1
    yield Token("end", "", line, len(source) - line_start + 1)


class TokenStream:
    def __init__(self, source: str) -> None:
        self._tokens = list(tokenize(source))
        self._index = 0

    def peek(self) -> Token:
        return self._tokens[self._index]

    def accept(self, *kinds: str) -> Token | None:
        """Take the next token if it is of one of these kinds."""
        token = self.peek()
        if token.kind not in kinds:
            return None
        self._index += 1
        return token

    def expect(self, kind: str) -> Token:
        if token := self.accept(kind):
            return token
        wanted = "a name" if kind == "name" else f"'{kind}'"
        raise SourceError(self.peek(), f"expected {wanted}, but found {self.peek()}")
