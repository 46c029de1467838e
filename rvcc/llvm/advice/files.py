"""Files that are not LLVM IR at all."""

import re
from typing import Final

from rvcc.diagnostics.errors import ERROR, Diagnostic, Span
from rvcc.diagnostics.source import Source
from rvcc.llvm.model.datalayout import RISCV_TRIPLE

_SAMPLE: Final = 1 << 16
_IR: Final = r"define\s[^@\n]*@|declare\s[^@\n]*@|@\S+ *=|%\S+ *=|target (triple|datalayout)"
_CLANG: Final = f"--target={RISCV_TRIPLE} -S -emit-llvm"
_AS_TEXT: Final = "save the program as plain text"
# A line that gives the language away, its name, and how to get from there to IR.
_LANGUAGES: Final = (
    (
        r"#include *<[a-z_]+>|using namespace |template *<",
        "C++ source",
        f"turn it into IR first: `clang++ {_CLANG} FILE.cpp`",
    ),
    (
        r"#\s*(include|define|pragma)\b|(static |const |unsigned )*"
        r"(int|void|char|float|double|long)[ *]+\w+ *[(=;[]",
        "C source",
        f"turn it into IR first: `clang {_CLANG} FILE.c`",
    ),
    (r"(pub )?fn \w+|#!\[no_std\]", "Rust source", "turn it into IR first: `rustc --emit=llvm-ir`"),
    (r"(?i:<!doctype html|<html)", "a web page", "download the raw file, or copy just the code"),
    (r"\{\\rtf", "a rich text document", _AS_TEXT),
    (r"func\.func |llvm\.func ", "MLIR", "turn it into IR: `mlir-translate --mlir-to-llvmir`"),
)
_FORMATS: Final = (
    ("PK\x03\x04", "a ZIP archive or a Word document"),
    ("%PDF-", "a PDF document"),
    ("\x1f\udc8b", "compressed with gzip"),
)


def not_ir(source: Source) -> Diagnostic | None:
    """One error in place of the many that such a file would give."""
    text = source.text[:_SAMPLE]
    for magic, what in _FORMATS:
        if text.startswith(magic):
            return Diagnostic(
                ERROR, f"this file is {what}, not LLVM IR", Span(source.name), _AS_TEXT
            )
    if line := _first_line(r"[0-9]+[.:|]?[^\S\n]*de(fine|clare)\s", text):
        message = "the lines of this file begin with their numbers, as in a listing"
        return Diagnostic(ERROR, message, source.span(line), "copy the code without the numbers")
    if _first_line(_IR, text):
        return None
    if "\0" in text:
        return Diagnostic(ERROR, "this file is binary data, not LLVM IR", Span(source.name))
    for pattern, what, help in _LANGUAGES:
        if line := _first_line(pattern, text):
            return Diagnostic(ERROR, f"this file is {what}, not LLVM IR", source.span(line), help)
    return None


def _first_line(pattern: str, text: str) -> int:
    found = re.search(rf"^[^\S\n]*(?:{pattern})", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else 0
