"""`rvcc test`, as a student and as a teacher would use it."""

import json
import os
import pty
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import rvcc

ENDLESS = "define i32 @main() {\n  br label %again\nagain:\n  br label %again\n}\n"
CRASH = "define i32 @main() {\n  store volatile i32 1, ptr null\n  ret i32 0\n}\n"


def reasons(path="report.json"):
    tests = json.loads(Path(path).read_text(encoding="utf-8"))["tests"]
    return {test["name"]: test["reason"] or test["verdict"] for test in tests}


def test_every_way_to_fail_and_none_stops_the_rest(cli, files, program):
    programs = {
        "1-endless.ll": (ENDLESS, "", "timeout"),
        "2-crash.ll": (CRASH, "", "fault"),
        "3-typo.ll": ("define i32 @main() { rett i32 0 }", "", "compile-error"),
        "4-wrong.ll": (program(1, 2, 3), "1\n5\n3\n", "wrong-output"),
        "5-status.ll": (program(status=4), "", "wrong-status"),
        "6-cut.elf": (b"\x7fELF", "", "bad-executable"),
        "7-expected-crash.ll": ("; exit: 139\n" + CRASH, "", "passed"),
        "8-built.elf": (rvcc.compile_text(program(8)), "8\n", "passed"),
        "10-input.ll": (program("input", status=-1, comment="; exit: 255"), "42", "passed"),
        "deep/<作业 & 1>.ll": (program(1), "\x1b[2J\0\n", "wrong-output"),
    }
    for name, (text, expected, _) in programs.items():
        files({f"t/{name}": text, f"t/{name.rpartition('.')[0]}.out": expected})
    files({"t/10-input.in": "42", "t/library.ll": "", "t/gone.out": "", "t/._4-wrong.ll": "\0"})
    done = cli("test", "t", "--timeout", "0.5", "--json", "report.json", "--junit", "report.xml")

    assert done.returncode == 1
    expected = {f"t/{name}": reason for name, (_, _, reason) in programs.items()}
    assert reasons() == expected | {"t/library.ll": "no-expectation", "t/gone.ll": "missing"}
    assert list(reasons())[:9] == list(expected)[:9]
    assert re.search(r"ok +t/8-built.elf: [\d,]+ instructions\n", done.stdout)
    assert re.search(r"- 2 \| 5\n +\+ 2 \| 2\n", done.stdout)
    assert "--> t/2-crash.ll:2, in main" in done.stdout
    assert "t/3-typo.ll:1:22: error" in done.stdout
    assert "\x1b" not in done.stdout
    assert re.search(r"3 passed, 8 failed, 1 skipped in [\d.]+ s\n$", done.stdout)
    suite = ElementTree.parse("report.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("12", "8")
    assert [each.get("name") for each in suite.iter("testcase")] == list(reasons())
    assert len(list(suite.iter("failure"))) == 8


def test_update_writes_only_what_is_trustworthy(cli, files, program):
    files({"t/new.ll": program(1), "t/stale.ll": program(2), "t/stale.out": "9\n"})
    files({"t/right.ll": program(3), "t/right.out": "3\r\n"})
    files({"t/crash.ll": CRASH, "t/crash.out": "kept", "t/status.ll": program(status=2)})
    done = cli("test", "t", "--update")
    assert done.returncode == 1
    assert "add `; exit: 2`" in done.stdout
    written = {path.stem: path.read_bytes() for path in Path("t").glob("*.out")}
    assert written == {"new": b"1\n", "stale": b"2\n", "right": b"3\r\n", "crash": b"kept"}


def test_sysy_has_the_status_in_the_last_line(cli, files, program):
    files({"t/a.ll": program(1, 2, status=-1), "t/silent.ll": program(status=3)})
    assert cli("test", "t", "--runtime", "sysy", "--update").returncode == 0
    assert (Path("t/a.out").read_text(), Path("t/silent.out").read_text()) == ("12\n255\n", "3\n")
    files({"t/b.ll": program(1), "t/b.out": "1\r\n7", "t/c.ll": program(1), "t/c.out": "one\n"})
    cli("test", "t", "--runtime", "sysy", "--json", "report.json")
    assert list(reasons().values()) == ["passed", "wrong-status", "bad-file", "passed"]


def test_a_library_is_linked_and_a_failure_shows_the_compiler_s_notes(cli, files):
    caller = "declare void @putch(i32)\ndeclare i32 @f()\ndefine i32 @main() {\n"
    caller += "%c = call i32 @f()\ncall void @putch(i32 %c)\nret i32 0 }"
    files({"t/a.ll": caller, "t/a.out": "A", "t/b.ll": caller, "t/b.out": "A\n0\n"})
    files({"t/lib.ll": "define i32 @f() { ret i32 65 }"})
    done = cli("test", *sorted(Path("t").iterdir()), "--link", "t/lib.ll")
    assert "1 passed, 1 failed in" in done.stdout
    assert done.stdout.count("add `--runtime sysy`") == 1


def test_names_that_are_not_utf_8_stay_readable(cli, files, program):
    name = os.fsdecode("t/作业".encode("gbk"))
    files({f"{name}.ll": program(1), f"{name}.out": "1"})
    cli("test", "t", "--json", "report.json", "--junit", "report.xml")
    assert reasons() == {"t/作业.ll": "passed"}
    assert ElementTree.parse("report.xml").find(".//testcase").get("name") == "t/作业.ll"


def test_submissions_are_graded_by_the_teacher_s_files_alone(cli, files, program):
    solution = program("input", status=1, comment="; exit: 1")
    files({"key/q1.ll": solution, "key/q1.in": "5", "key/q1.out": "5\n", "key/q2.out": "2\n"})
    files({"s/a/q1.ll": solution, "s/a/q2.ll": program(2)})
    files(
        {"s/b/hw/Q1.LL": solution.encode("utf-16"), "s/b/__MACOSX/q2.ll": "", "s/b/q2.ll.txt": ""}
    )
    files(
        {"s/c/q1.ll": program(5, comment="; exit: 0"), "s/c/q2.ll": program(3), "s/c/q2.out": "3"}
    )
    files({"s/d/x/q2.ll": program(2), "s/d/y/q2.ll": program(2), "s/e.zip": "PK"})
    os.symlink("../../key/q1.ll", "s/d/q1.ll")
    done = cli("test", "--expected", "key", *sorted(Path("s").iterdir()))
    scores = "2/2  s/a\n1/2  s/b\n0/2  s/c\n0/2  s/d\n0/2  s/e.zip\n"
    assert scores in done.stdout
    for words in ("was s/b/q2.ll.txt meant?", "outside the submission", "unclear", "unpack it"):
        assert words in done.stdout


def test_a_submission_s_report_quotes_only_its_own_program(cli, files):
    files({"key/q.ll": "; the\n; secret\n", "key/q.out": "", "s/b/q.ll": CRASH})
    files({"s/a/q.elf": rvcc.compile_text(CRASH, name="key/q.ll")})
    done = cli("test", "--expected", "key", "s/a", "./s/../s/b")
    assert "key/q.ll:2" in done.stdout
    assert "secret" not in done.stdout
    assert "2 | store volatile" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["empty"], "no NAME.ll, NAME.s or NAME.elf"),
        (["absent"], "no such file or folder"),
        (["unchecked"], "no program has a NAME.out"),
        (["unchecked", "--json", "absent/report.json"], "its folder does not exist"),
        (["unchecked", "--json", "unchecked/a.ll"], "would overwrite"),
    ],
)
def test_nothing_to_grade_is_an_error(cli, files, program, arguments, words):
    files({"empty/notes.txt": "", "unchecked/a.ll": program()})
    done = cli("test", *arguments)
    assert done.returncode == 1
    assert words in done.stderr


def test_progress_bar_on_a_terminal(rvcc_command, files, program):
    files({"t/a.ll": program(1), "t/a.out": "1\n", "t/b.ll": program(2), "t/b.out": "2\n"})
    screen, terminal = pty.openpty()
    command, env = [*rvcc_command, "test", "t"], os.environ | {"TERM": "xterm"}
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, env=env)
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert done.returncode == 0
    assert b"[" + b"#" * 15 + b" " * 15 + b"] 1/2" in shown
    assert shown.endswith(b"\r\x1b[K")
