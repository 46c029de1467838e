"""Each mistake is reported at its place, with what to do about it."""

from pathlib import Path

import pytest

import rvcc

TEXT = Path(__file__).with_name("mistakes.txt").read_text(encoding="utf-8")
CASES = [case.split("\n", 1) for case in TEXT.split("==== ")[1:]]


def errors(text, output="object", name="a.s"):
    with pytest.raises(rvcc.CompileError) as caught:
        rvcc.compile_text(text, output=output, name=name)
    return caught.value.diagnostics


@pytest.mark.parametrize(("title", "text"), CASES, ids=[title for title, _ in CASES])
def test_mistake(title, text):
    lines = dict(enumerate(text.split("\n"), 1))
    marks = {
        n: line.partition("# here")[2].strip() for n, line in lines.items() if "# here" in line
    }
    found = errors(text)
    assert [each.line for each in found] == list(marks), found
    for phrase in title.replace("\\n", "\n").split(" | "):
        assert phrase in f"{found[0].message}\n{found[0].help}"
    for span in (each.span for each in found if marks[each.line]):
        assert span.text[span.column - 1 :][: span.length] == marks[span.line]


def test_related_places():
    (error,) = errors(".macro m\nx: nop\n.endm\nx:\nm")
    assert [(it.line, it.label) for it in error.related] == [
        (4, "defined here"),
        (5, "in this use of a macro"),
    ]


def test_errors_stop_at_twenty():
    assert len(errors(".text\n" + "frob\n" * 1000)) == 20


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("main: ret", 1, "add `.globl main`"),
        ("nop\n_start: ecall", 2, "add `.globl _start`"),
        (".globl Main\nMain: ret", 2, "name it `main`"),
        (".globl main\nmain: j exit_blok\nexit_block: ret", 2, "did you mean `exit_block`?"),
        (".globl main\nmain:\ncall putInt", 3, "did you mean `putint`?"),
        (".globl main\nmain: la a0, a1", 2, "`a1` is a register"),
    ],
)
def test_what_only_the_link_shows(text, line, words):
    (error,) = errors(text, "executable")
    assert error.line == line
    assert words in error.help


def test_the_c_preprocessor_is_not_passed_over_in_silence():
    text = "#ifdef DEBUG\nebreak\n#endif\nret\n"
    assert "C preprocessor" in errors(text, name="a.S")[0].message
    assert rvcc.compile_text(text, output="object", name="a.s")


def test_warnings(tmp_path):
    (tmp_path / "a.s").write_text(
        '.data\nnop\nnop\n.text\nbeqz a0, done\n.warning "soon"\n.byte 256\n'
    )
    found = {
        each.line: (each.severity, each.message) for each in rvcc.check_files(tmp_path / "a.s")
    }
    assert found == {
        2: ("warning", "this instruction is in .data, where code cannot run"),
        5: ("warning", "there is no label `done` in this file"),
        6: ("warning", "soon"),
        7: ("warning", "`256` does not fit in 8 bits"),
    }
