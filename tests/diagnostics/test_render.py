"""How diagnostics look on a terminal, and as JSON."""

import json
import os

import pytest

from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.errors import ERROR, NOTE, Diagnostic, Span
from rvcc.diagnostics.render import render, to_json, wants_colour


def about(text, word, **more):
    span = Span("a.ll", 7, text.index(word) + 1, len(word), text)
    return Diagnostic(ERROR, "wrong", span, **more)


def excerpt(text, word):
    return [line[4:] for line in render([about(text, word)]).split("\n")[2:4]]


def test_the_whole_layout():
    near, far = Span("a.ll", 2, 1, 2, "%x = 1", "first"), Span("b.ll", 10, 1, 2, "@g", "other")
    assert render([about("  %x = 2", "%x", help="one\ntwo", related=[near, far])]) == (
        "a.ll:7:3: error: wrong\n"
        "   |\n"
        " 2 | %x = 1\n"
        "   | -- first\n"
        "   :\n"
        " 7 |   %x = 2\n"
        "   |   ^^\n"
        "   = help: one\n"
        "           two\n"
    ).replace("   = help", "   > b.ll:10:1\n   |\n10 | @g\n   | -- other\n   = help")


def test_a_diagnostic_without_a_place():
    assert render([Diagnostic(NOTE, "done")]) == "rvcc: note: done\n"


@pytest.mark.parametrize(
    ("text", "word", "lines"),
    [
        ('"变量" x', "x", ['"变量" x', "       ^"]),
        ("a 变量", "变量", ["a 变量", "  ^^^^"]),
        ("\tab\tx", "x", ["    ab  x", "        ^"]),
        ("e\u0301 x", "x", ["e\u0301 x", "  ^"]),
        (decode_text("变量 x".encode("gbk")), "x", ["变量 x", "     ^"]),
        ("\x1b[2J x", "x", ["\ufffd[2J x", "     ^"]),
    ],
)
def test_carets_stand_under_their_text(text, word, lines):
    assert excerpt(text, word) == lines


def test_a_long_line_is_shown_as_a_window():
    shown, carets = excerpt("a" * 100_000 + "XY" + "b" * 100_000, "XY")
    assert len(shown) < 120
    assert shown[:4] + shown[-4:] == "...ab..."
    assert carets == " " * shown.index("XY") + "^^"


def test_an_enormous_name_is_cut_short():
    assert len(render([Diagnostic(ERROR, f"`%{'x' * 100_000}` is not defined")])) < 200


def test_colour_is_for_terminals_only(monkeypatch, tmp_path):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    master, slave = os.openpty()
    with open(master, "w"), open(slave, "w") as terminal, open(tmp_path / "log", "w") as file:
        assert wants_colour(terminal)
        assert not wants_colour(file)
        monkeypatch.setenv("NO_COLOR", "1")
        assert not wants_colour(terminal)
    assert "\x1b[1;31m^" in render([about("x", "x")], colour=True)


def test_json():
    found = about("  %x = 2", "%x", help="fix", related=[Span("b.ll", 2, 1, 3, "abc", "first")])
    place = {"file": "a.ll", "line": 7, "column": 3, "end_column": 5, "label": None}
    related = {"file": "b.ll", "line": 2, "column": 1, "end_column": 4, "label": "first"}
    nowhere = {**dict.fromkeys(place), "help": None, "related": []}
    assert json.loads(to_json([found, Diagnostic(NOTE, "done")])) == [
        {"severity": "error", "message": "wrong", **place, "help": "fix", "related": [related]},
        {"severity": "note", "message": "done", **nowhere},
    ]
