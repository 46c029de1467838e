"""NAME.in and NAME.out as they are really saved, and the diff of a failure."""

import pytest

from rvcc.grading.cases import Case
from rvcc.grading.difference import show_difference
from rvcc.grading.expectation import commented_status, read_answer, read_input
from rvcc.grading.judge import same_output

CASE = Case("a.ll", "a")
TEXT = "1 2\n和 3\n"
CRLF = TEXT.replace("\n", "\r\n")
SAVED = {
    "crlf": CRLF.encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "powershell": CRLF.encode("utf-16"),
    "utf-16-be": TEXT.encode("utf-16-be"),
}


def accepts(files, saved, output):
    files({"a.ll": "", "a.out": saved})
    return any(same_output(it, output, "exact") for it in read_answer(CASE).readings)


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_mean_the_same(files, form):
    files({"a.in": SAVED[form]})
    assert read_input(CASE) == TEXT.encode()
    assert accepts(files, SAVED[form], TEXT.encode())
    assert not accepts(files, SAVED[form], TEXT.replace("3", "4").encode())


@pytest.mark.parametrize(
    ("saved", "output", "accepted"),
    [
        (b"1", b"1\n", True),
        (b"1\r\n", b"1", True),
        (CRLF.encode("gbk"), TEXT.encode(), True),
        (CRLF.encode("gbk"), TEXT.encode("gbk"), True),
        ("1\xa02\n".encode(), b"1 2\n", True),
        ("1\xa02\n".encode(), "1\xa02\n".encode(), True),
        ("cafe\u0301\xa02\n".encode(), "caf\xe9 2\n".encode(), True),
        (b"\xff\xfe\0\r\n\1", b"\xff\xfe\0\r\n\1", True),
        (b"1\r\n2\r\n", b"1\r\n2\r\n", True),
        (b"1\n", b"1\r\n", False),
        (b"1\n", b"1 \n", False),
        (b"1\n", b"1\n\n", False),
        (b"", b"0", False),
    ],
)
def test_what_counts_as_the_same_output(files, saved, output, accepted):
    assert accepts(files, saved, output) == accepted


@pytest.mark.parametrize(
    ("saved", "given"),
    [
        ("1\xa02\u30003".encode(), b"1 2 3"),
        ("你\u3000好".encode(), "你\u3000好".encode()),
        (b"\x01\r\n\x02\x1a", b"\x01\r\n\x02\x1a"),
    ],
)
def test_input_is_mended_only_if_it_is_plainly_text(files, saved, given):
    files({"a.in": saved})
    assert read_input(CASE) == given


@pytest.mark.parametrize(
    ("text", "status"),
    [("; exit: 3", 3), ("x\r\n  ;EXIT：-1\r\n", 255), ("; exit: 3 or so", 3), ("ret ; exit: 3", 0)],
)
def test_status_comment(files, text, status):
    files({"a.ll": text.encode("utf-16")})
    assert commented_status(CASE) == status


def test_difference_is_numbered_and_shows_the_invisible():
    assert show_difference(b"a\nb\nc\nd\ne\n", b"a\nb\nc\nd \ne", "old", "new") == (
        "- old: 5 lines\n"
        "+ new: 5 lines, with no final newline\n"
        "  2 | b\n"
        "  3 | c\n"
        "- 4 | d\n"
        "+ 4 | d\\x20\n"
        "  5 | e\n"
        "  they differ only in spaces or line ends"
    )


def test_difference_stays_short_and_finds_the_place():
    lines = b"".join(b"%d\n" % number for number in range(1, 100_000))
    shown = show_difference(lines, lines[: lines.index(b"\n70000\n")] + b"\nx" * 9999, "old", "new")
    assert "- 70000 | 70000\n+ 70000 | x\n" in shown
    assert shown.count("\n") < 20
    shown = show_difference(b"a" * 9000 + b"OLD" + b"z" * 9000, b"a" * 9000 + b"NEW", "old", "new")
    assert "aOLDz" in shown
    assert "aNEW" in shown
    assert len(shown) < 400
