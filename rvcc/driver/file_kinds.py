"""Tell the kinds of input apart by their contents."""

import re
from typing import Final, Literal

from rvcc.diagnostics.decoding import decode_text

FileKind = Literal["ir", "assembly", "object", "archive", "executable"]

_SAMPLE: Final = 1 << 16
_RELOCATABLE: Final = b"\x01\0"
_SPACE: Final = r"(?:[^!-~\n]|(?<=\udc81)@)"  # In any encoding.
_LINE: Final = rf"""(?mx) ^ {_SPACE}*+ (?:
    (?P<ir> de(?:fine|clare)\s[^@\n]*@ | [@%]\S+\ *= | target\ [dt] | source_filename | module\ asm)
  | (?:[\w.$]+:{_SPACE}*+)? (?:
        \.(?: text|data|bss|globa?l|section|file|attribute|option|macro|include|equ|eqv|set
            | (?:p2|b)?align|type|word|string|asci[iz] ) \b (?![:.]|\ *=)
      | [a-z][\w.]* {_SPACE}++ (?:f?[astx][0-9]+|sp|ra|zero) {_SPACE}*+ ,
      | (?:ret|ecall|nop) {_SPACE}*+ (?:\#|$) ) )"""


def kind_of(data: bytes, name: str = "") -> FileKind:
    """Text is of the language that its first telling line is in; bitcode counts as IR.

    Only where no line tells does `name` count. What is none of these is left to the parser of IR,
    which says what it is. So is a damaged or foreign ELF file left to its reader.
    """
    if data.startswith(b"\x7fELF"):
        return "object" if data[16:18] == _RELOCATABLE else "executable"
    if data.startswith((b"!<arch>\n", b"!<thin>\n")):
        return "archive"
    if data.startswith((b"BC\xc0\xde", b"\xde\xc0\x17\x0b", b"; ModuleID")):
        return "ir"
    if found := re.search(_LINE, decode_text(data[:_SAMPLE])):
        return "ir" if found["ir"] else "assembly"
    return "assembly" if name.endswith((".s", ".S")) else "ir"
