"""Characters that are never part of LLVM IR. One on a faulty line is the likeliest cause."""

import re
from typing import Final

from rvcc.diagnostics.errors import ERROR, Diagnostic, Span
from rvcc.diagnostics.look_alikes import look_alike
from rvcc.diagnostics.source import readable

_STRAY: Final = re.compile(
    r'"[^"]*"|;.*|[\s\u200b\u2060\ufeff]|\udca0|\udca1\udca1|\udc81@'
    r"|(?P<stray>\x1b\[[0-9;]*m|&(?:nbsp|quot|lt|gt|amp|#[0-9]+);|```+\w*|~~~+"
    r"|//|/\*|#(?![0-9]|dbg_)|[\"'`]|[\udc80-\udcff]{1,2}|[^ -~])"
)
_COMMENT: Final = "a comment starts with `;`, and runs to the end of the line"


def stray_character(place: Span) -> Diagnostic | None:
    for found in _STRAY.finditer(place.text):
        stray = found["stray"]
        # A quote that seems unpaired may belong to a string of several lines.
        if stray and (stray != '"' or place.column <= found.end()):
            message, help = _explain(readable(stray), place.text[: found.start()])
            span = Span(place.file, place.line, found.start() + 1, len(stray), place.text)
            return Diagnostic(ERROR, message, span, help)
    return None


def _explain(stray: str, before: str) -> tuple[str, str]:
    if stray.startswith(("```", "~~~")):
        return "this is a Markdown code fence, not LLVM IR", "delete the fences around the code"
    if stray.startswith("\x1b["):
        return "this is a terminal's colour code", "save the program without colours"
    if stray[0] == "&":
        return f"`{stray}` is HTML, not LLVM IR", "copy the code from the page, not from its source"
    if stray in ("//", "#"):
        return f"a comment cannot start with `{stray}`", _COMMENT
    if stray == "/*":
        return "this comment is never closed with `*/`", _COMMENT
    if stray == '"':
        return 'this string is never closed with `"`', "inside a string, write a quote as `\\22`"
    if stray in "'`":
        help = 'write a character as its number (`i8 65` for A), and a string as `c"text\\00"`'
        return "LLVM IR has no single quotes", help
    return _explain_foreign(stray[0], before)


def _explain_foreign(character: str, before: str) -> tuple[str, str]:
    if explanation := look_alike(character):
        return explanation
    code = f"U+{ord(character):04X}"
    if character.isalpha() and re.search(r"[%@][-\w$.]*$", before[-100:]):
        help = f'put the name in quotes, as in `%"{character}"`'
        return f"a name without quotes cannot hold `{character}`", help
    if character == "\ufffd" or not character.isprintable():
        what = "a byte that is not text" if character == "\ufffd" else f"the invisible {code}"
        return f"there is {what} here", "delete it, or type the line again"
    return f"`{character}` ({code}) can only be in a comment or a string", _COMMENT
