"""How output is compared, where the status is, and what a program is given."""

from pathlib import Path

import pytest

import emu
from rvcc.config import STATUS_PLACES
from rvcc.grading.expectation import Answer, format_answer
from rvcc.grading.judge import Convention, judge, same_output

ARGUMENTS = """
declare i32 @puts(ptr)
define i32 @main(i32 %count, ptr %words) {
  %at = getelementptr ptr, ptr %words, i32 2
  %second = load ptr, ptr %at
  call i32 @puts(ptr %second)
  ret i32 %count
}
"""


def judged(saved, printed, status=0, ending="exit", **convention):
    result = emu.Result(status, printed, b"", ending, "", (), 0, 0, 0, None)
    convention["status"] = convention.pop("place", "comment")
    return judge(result, Answer([saved], 0, "a.out"), Convention(**convention))


@pytest.mark.parametrize(
    ("printed", "accepted_by"),
    [
        (b"1 2\n3", "exact lines words"),
        (b"\n1 2 \t\r\n \n3\n\n", "lines words"),
        (b" 1 2\n3\n", "words"),
        (b"1\t\t2 3", "words"),
        (b"12\n3\n", ""),
        (b"1 2\n3\n0", ""),
    ],
)
def test_comparisons(printed, accepted_by):
    modes = [it for it in ("exact", "lines", "words") if same_output(b"1 2\n3\n", printed, it)]
    assert modes == accepted_by.split()


def test_long_runs_of_blank_lines_do_not_count():
    assert same_output(b"1\n2", b"1" + b"\n" * 300_000 + b"2", "lines")


@pytest.mark.parametrize(
    ("place", "saved", "printed", "status", "reason"),
    [
        ("appended", b"20\n", b"2", 0, ""),
        ("appended", b"20\n", b"", 20, ""),
        ("appended", b"2\n0\n", b"2\n", 0, ""),
        ("appended", b"1255", b"1", 255, ""),
        ("appended", b"20\n", b"2", 1, "wrong-status"),
        ("appended", b"100\n", b"1", 0, "wrong-output"),
        ("appended", b"two\n", b"two", 0, "bad-file"),
        ("last-line", b"2\n-1\n", b"2", 255, ""),
        ("last-line", b"20\n", b"2", 0, "wrong-output"),
        ("ignore", b"2\n", b"2", 9, ""),
        ("comment", b"2\n", b"2", 9, "wrong-status"),
    ],
)
def test_places_of_the_status(place, saved, printed, status, reason):
    assert judged(saved, printed, status, place=place).reason == reason


def test_a_crash_is_no_status_to_ignore():
    assert judged(b"", b"", 139, "fault", place="ignore").reason == "fault"


@pytest.mark.parametrize("place", STATUS_PLACES[1:])
@pytest.mark.parametrize("printed", [b"", b"1", b"1\n", b"a \n\n"])
def test_what_update_writes_passes(place, printed):
    assert judged(format_answer(printed, 7, place), printed, 7, place=place).verdict == "passed"


@pytest.mark.parametrize(
    ("saved", "printed", "status", "place", "flags"),
    [
        (b"1\n2\n", b"1 \n\n2", 0, "comment", "--compare lines"),
        (b"1\n2\n", b"1 2", 0, "comment", "--compare words"),
        (b"1\n2\n", b"1", 2, "comment", "--status last-line"),
        (b"12\n", b"1", 2, "last-line", "--status appended"),
        (b"one\n", b"one", 0, "last-line", "--status comment"),
        (b"1\n", b"1", 2, "comment", "--status ignore"),
        (b"1\n2\n", b"1 ", 2, "comment", "--compare lines --status last-line"),
        (b"1 2\n", b"12", 0, "comment", ""),
        (b"1\n2\n", b"1", 3, "last-line", ""),
    ],
)
def test_the_flag_that_would_pass_it_is_named(saved, printed, status, place, flags):
    details = judged(saved, printed, status, place=place).details
    assert details.endswith(f"`{flags}` would pass it") if flags else "would pass" not in details


def test_the_difference_shown_is_one_that_counts():
    details = judged(b"a\n" * 50 + b"old", b"a \n" * 50 + b"new", compare="lines").details
    assert "- 51 | old\n+ 51 | new" in details


def test_arguments(grade, reasons, files):
    for name, words in (("a", "one '二 and three'\r\n".encode("utf-16")), ("b", b"it's")):
        files({f"t/{name}.ll": "; exit: 3" + ARGUMENTS, f"t/{name}.args": words})
        files({f"t/{name}.out": "二 and three"})
    assert reasons(grade(*Path("t").iterdir())) == {"a": "passed", "b": "bad-file"}


def test_diff_gives_the_arguments_to_both_sides(cli, files, oracle):
    oracle("lli-22")
    files({"a.ll": ARGUMENTS, "a.args": "-O1 --help"})
    assert cli("diff", "a.ll").stdout.startswith("agree")


def test_sections_may_be_named_as_for_ravel(grade, files):
    code = ".globl main\nmain: lw a0, n\nsw a0, copy, t0\nsw a0, n, t0\nlw a0, seven\nret"
    data = ".section data\nn: .word 1\n.section rodata\nseven: .word 7\n.section bss\ncopy: .zero 4"
    files({"t/a.s": f"# exit: 7\n.section text\n{code}\n{data}\n", "t/a.out": ""})
    assert grade("t")["a"]["verdict"] == "passed"


def test_warnings_do_not_hide_why_a_program_is_refused(grade, files):
    files({"t/a.s": ".option odd\n" * 3 + "addi sp, sp, -4000\n", "t/a.out": ""})
    assert grade("t")["a"]["details"].startswith("t/a.s:4:14: error: ")
