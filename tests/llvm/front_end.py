"""Short ways into the front end, for its tests and its fuzzer."""

import re
from pathlib import Path

from rvcc.diagnostics.errors import CompileError
from rvcc.llvm.parse import parser
from rvcc.llvm.parse.input_text import read_source

HERE = Path(__file__).parent


def parse(text, name="a.ll", number=0):
    data = text if isinstance(text, bytes) else text.encode()
    return parser.parse(read_source(name, data, number, []))


def diagnose(text):
    try:
        return parser.check(parse(text))
    except CompileError as error:
        return error.diagnostics


def sections(file_name):
    """The cases of a file that parts them with `==== title` lines."""
    _, *parts = re.split(r"^==== (.*)\n", (HERE / file_name).read_text("utf-8"), flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def mistakes():
    """Each title in mistakes.txt, with the program and the pieces that its report must hold."""
    cases = {}
    for title, case in sections("mistakes.txt").items():
        pieces, _, text = case.partition("\n")
        if title.endswith("(whole file)") or re.search("^(define|declare|@)", text, re.M):
            program = text
        else:
            program = f"define i32 @f(i32 %a, float %x) {{\n{text}ret i32 0\n}}\n"
        cases[title] = program, pieces[2:].split(" | ")
    return cases
