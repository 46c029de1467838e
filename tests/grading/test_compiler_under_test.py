"""`rvcc test --compiler`. The sources here are shell scripts, so each plays its own compiler."""

import os
import shlex
from pathlib import Path

import pytest

import rvcc

SHELL = ("--sources", "*.src", "--compiler", "sh {source} {output}")
ASSEMBLY = ".globl main\nmain: li a0, 3\nret\n"
CALLER = "declare i32 @f()\ndefine i32 @main() {\n%r = call i32 @f()\nret i32 %r }"
LIBRARY = "define i32 @f() { ret i32 %d }"


def writes(text):
    return f'printf %s {shlex.quote(text)} >"$1"'


def test_the_program_is_known_by_its_contents_and_kept_apart(grade, reasons, files, program):
    text = program(status=3)
    made = {
        "a.ll": text,
        "b.s": ASSEMBLY,
        "c.o": rvcc.compile_text(text, output="object"),
        "deep/d.elf": rvcc.compile_text(text),
    }
    for name, contents in made.items():
        stem = name.partition(".")[0]
        files({f"t/{stem}.src": contents, f"t/{stem}.out": "3\n"})
    before = sorted(Path("t").rglob("*"))
    flags = ["t", "--sources", "*.src", "--status", "last-line", "--keep", "kept"]
    for command in ("cat", "cp {source} {output}", "cp {source} {output}.ll"):
        assert set(reasons(grade(*flags, "--compiler", command)).values()) == {"passed"}
    assert sorted(Path("t").rglob("*")) == before
    assert {str(it.relative_to("kept")) for it in Path("kept").rglob("*.*")} == set(made)


def test_any_file_name_is_safe(grade, reasons, files, program):
    names = ["-n", "a b; touch x", "$(touch x)'\"", "{output}", "作业\n"]
    for name in names:
        files({f"{name}.src": writes(program(1)), f"{name}.out": "1"})
    assert reasons(grade(".", *SHELL)) == dict.fromkeys(names, "passed")
    assert not Path("x").exists()


def test_every_way_for_a_compiler_to_end(grade, files, program):
    refuses = r"printf 'x.c:1: \033[1mno\033[0m  such\nname\n' >&2; exit 255"
    python = "echo 'Traceback (most recent call last):' >&2; exit 1"
    sources = {  # The script, its NAME.reject, the reason, and words of the report.
        "fails": ("echo sorry; exit 3", None, "compiler-failed", "status 3 sorry"),
        "silent": ("true", None, "compiler-failed", "wrote nothing to {output}"),
        "garbage": (writes("define i32 @main() { rett }"), None, "compile-error", " garbage.ll:1:"),
        "verbose": ("seq 99999 >&2; exit 1", None, "compiler-failed", "6\n...\n99994"),
        "sparse": ('truncate -s 1G "$1"', None, "compiler-failed", "wrote over 256 MiB"),
        "refuses": (refuses, "", "", "rejected"),
        "with-words": (refuses, "no such name\r\n".encode("utf-16"), "", "rejected"),
        "on-stdout": ("echo 未定义; exit 1", "未定义".encode("gbk"), "", "rejected"),
        "other-words": (refuses, "no such type", "not-rejected", "lacks `no such type` x.c:1: no"),
        "accepts": (writes(program()), "", "not-rejected", "accepted"),
        "crashes": ("kill -SEGV $$", "", "compiler-failed", "crashed (Segmentation fault)"),
        "child-crashes": ("sh -c 'kill -ABRT $$'; exit", "", "compiler-failed", "crashed (Abort"),
        "raises": (python, "", "compiler-failed", "crashed (an uncaught exception)"),
        "unbuilt": ("./absent", "", "compiler-failed", "status 127"),
    }
    for name, (script, rejection, _, _) in sources.items():
        answer = {f"t/{name}.out": ""} if rejection is None else {f"t/{name}.reject": rejection}
        files({f"t/{name}.src": script, **answer})
    files({"t/unanswered.src": "touch ran"})
    tests = grade("t", *SHELL)
    for name, (_, _, reason, words) in sources.items():
        assert tests[name]["reason"] == reason, name
        assert words in f"{tests[name]['summary']} {tests[name]['details']}"
    assert tests["unanswered"]["verdict"] == "skipped"
    assert not Path("ran").exists()


def test_an_mx_comment_needs_no_files(grade, reasons, files, program):
    comment = (
        "/*\n=== input ===\n7\n=== end ===\n=== output ===\n{}\n=== end ===\nExitCode: {}\n*/\n"
    )
    code = program("input", status=5)
    files({"t/a.mx": (comment.format("7 \n", 5) + code).replace("\n", "\r\n")})
    files({"t/b.mx": comment.format(8, 5) + code, "t/c.mx": comment.format(7, 0) + code})
    files({"t/d.mx": "=== output ===\n7\n"})
    flags = ["--compiler", r"sed '1,/^\*\//d'", "--compare", "lines", "--runtime", "sysy"]
    assert reasons(grade("t", "--sources", "*.mx", *flags)) == {
        "a": "passed",
        "b": "wrong-output",
        "c": "wrong-status",
        "d": "bad-file",
    }


def test_each_submission_brings_its_compiler_and_its_library(grade, reasons, files):
    files({"key/tests/q.src": CALLER, "key/answers/q.out": "4\n", "key/tests/unanswered.src": ""})
    for name in "abcd":
        files({f"s/{name}/cc": "#!/bin/sh\ncat"})
        os.chmod(f"s/{name}/cc", 0o755)
    files({"s/a/lib.ll": LIBRARY % 4, "s/b/lib.ll": LIBRARY % 5, "s/e/lib.ll": "", "s/f.zip": ""})
    os.symlink("../a/lib.ll", "s/d/lib.ll")
    flags = ["--expected", "key/tests", "--answers", "key/answers", "--status", "last-line"]
    flags += ["--sources", "*.src", "--compiler", "./cc", "--link", "lib.ll", "--keep", "kept"]
    assert reasons(grade(*sorted(Path("s").iterdir()), *flags)) == {
        "s/a/q": "passed",
        "s/b/q": "wrong-status",
        "s/c/q": "missing",
        "s/d/q": "missing",
        "s/e/q": "compiler-failed",
        "s/f.zip/q": "missing",
    }
    assert Path("kept/s/b/q.ll").read_text() == CALLER
    assert reasons(grade("s/c", *flags)) == {"s/c/q": "missing"}
    files({"lib.ll": LIBRARY % 5})
    assert reasons(grade("s/a", *flags)) == {"s/a/q": "wrong-status"}  # The teacher's file wins.


def test_the_settings_stand_for_the_flags(cli, files, program):
    files({"t/a.x": program(1, 2, status=3), "t/a.out": "1 23\n"})
    settings = """
        compile.as_written = true
        run.cost = "ravel"
        [test]
        sources = ["*.x", "*.y"]
        compiler = "cat"
        compare = "words"
        status = "appended"
        keep = "kept"
        json = "last.json"
        csv = "marks.csv"
    """
    files({"course.toml": settings})
    assert ", cost " in cli("test", "t", "--config", "course.toml").stdout
    assert all(map(os.path.exists, ["kept/a.ll", "last.json", "marks.csv"]))
    files({"course.toml": settings + "baseline = 'last.json'"})
    done = cli("test", "t", "--config", "course.toml", "--compare", "exact")
    assert "1 newly failing" in done.stdout


def test_sources_that_are_taken_for_programs_bring_a_note(cli, files):
    files({"t/a.sy": "", "t/a.out": ""})
    assert "give --sources and --compiler" in cli("test", "t").stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--compiler cat", "needs sources"),
        ("--sources *.src", "--sources needs a compiler"),
        ("--sources *.sy --compiler cat", "no file in this folder matches *.sy"),
        ("--sources t/a.src t/b.src --compiler cat", "put it in quotes"),
        ("--sources *.src --compiler 'cat {source} > {output}'", "not given to a shell"),
        ("--sources *.src --compiler 'cat {input}'", "unknown `{input}`"),
        ("--sources *.src --compiler 'cat \"a'", "quotes are balanced"),
        ("--sources *.src --compiler no-such-cc", "write ./no-such-cc"),
        ("--sources *.src --compiler cat --keep t/a.src", "needs a folder"),
        ("--sources *.src --compiler cat --csv t/a.src", "would overwrite"),
        ("--sources *.src --compiler cat --expected t --link lib.s .", "or in any submission"),
        ("--sources *.src --compiler ./cc --expected t .", "no executable `./cc` in any"),
    ],
)
def test_a_mistake_that_would_fail_every_test_is_refused_at_once(cli, files, flags, words):
    files({"t/a.src": "", "t/b.src": "", "t/a.out": ""})
    done = cli("test", *shlex.split(flags), "t")
    assert done.returncode in (1, 2)
    assert words in done.stderr
    assert done.stdout == ""
