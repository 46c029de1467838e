"""`rvcc diff`, against a real lli."""

import re
from pathlib import Path

import pytest

import rvcc
from rvcc.config import shipped
from rvcc.grading.compare import Comparer, Program

ADDRESS = """\
declare void @putaddr(i64)
@g = global i32 0
define i32 @main() {
  call void @putaddr(i64 ptrtoint (ptr @g to i64))
  ret i32 0
}
"""
DIVISION = """\
declare i32 @getint()
declare void @putint(i32)
define i32 @main() {
  %zero = call i32 @getint()
  %q = sdiv i32 1, %zero
  call void @putint(i32 %q)
  ret i32 0
}
"""
OLD_DIALECT = """\
@g = global i32 7
define i32 @main() {
  %v = load i32* @g
  ret i32 %v
}
"""
FOR_RISCV = """\
target triple = "riscv64-unknown-linux-gnu"
define void @main() #0 { ret void }
attributes #0 = { "target-cpu"="generic-rv64" "target-features"="+64bit,+c" }
"""
COURSE_CALLS = """\
%a = alloca [4 x i32]
%1 = call i32 @getarray(ptr %a)     ; 2 5 6
call void @putarray(i32 %1, ptr %a)
%2 = call i32 @getfarray(ptr %a)    ; 1 0x1.8p0
call void @putfarray(i32 %2, ptr %a)
%3 = call float @getfloat()         ; 2.5
call void @putfloat(float %3)
call void @outputFloat(float %3)
%4 = call i32 @getch()              ;
call void @putch(i32 %4)
%5 = call i32 @input()              ; -8
call void @output(i32 %5)
%6 = call i32 @printnum(i32 %5)
call void @putint(i32 %6)
%7 = call i32 @getInt()             ; 9
%8 = call ptr @toString(i32 %7)
call void @print(ptr %8)
call void @putstr(ptr %8)
call void @printInt(i32 %7)
%9 = call ptr @getString()          ; a %d b
call void @println(ptr %9)
call void (ptr, ...) @putf(ptr %9, i32 3)
%10 = call i32 @getch()
%11 = call i32 @getch()
%12 = call i32 @getint()
call void @printlnInt(i32 %11)
call void @printlnInt(i32 %12)
call void @putaddr(i64 255)
call void @neg_idx_except()
"""


@pytest.fixture(autouse=True)
def lli(oracle):
    return oracle("lli-22")


def compare(text, stdin=b"", **options):
    return Comparer(rvcc.Options(**options)).compare(Program("a.ll", text.encode(), stdin))


def test_status_says_agree_differ_or_cannot_judge(cli, files, program):
    files({"good/a.ll": program("input", status=5), "good/a.in": "3", "good/old.ll": OLD_DIALECT})
    files({"address.ll": ADDRESS, "library.ll": "declare void @f()"})
    agreed = cli("diff", "good")
    assert (agreed.returncode, agreed.stdout.count("agree   good/")) == (0, 2)
    assert cli("diff", "library.ll").returncode == 2
    differed = cli("diff", "address.ll", "library.ll")
    assert differed.returncode == 1
    assert re.search(r"- 1 \| 0x\w+\n +\+ 1 \| 0x\w+\n", differed.stdout)


def test_without_lli_nothing_can_be_judged(cli, files, program):
    files({"a.ll": program()})
    done = cli("diff", "a.ll", env={"PATH": ""})
    assert done.returncode == 2
    assert "cannot find lli" in done.stderr


def test_undefined_behaviour_is_the_program_s_fault():
    comparison = compare(DIVISION)
    assert (comparison.verdict, comparison.level) == ("differ", None)
    assert re.search(r"the program is at fault.*zero.*\n.*a.ll:5", comparison.details)


def test_what_lli_leaves_to_chance_is_not_compared():
    assert compare(FOR_RISCV).verdict == "agree"


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("store volatile i32 1, ptr null", "null pointer"),
        ("store i32 1, ptr null", "null pointer"),
        ("%v = load i32, ptr null  %w = udiv i32 1, %v  store i32 %w, ptr null", "null pointer"),
        ("call void @abort()", "called abort"),
        ("call void @llvm.trap()", "llvm.trap"),
    ],
)
def test_a_program_that_crashes_under_both_cannot_be_judged(statement, words):
    comparison = compare(f"declare void @abort() define i32 @main() {{ {statement}  ret i32 0 }}")
    assert (comparison.verdict, comparison.level) == ("unjudged", None)
    assert words in comparison.details


def test_a_crash_of_lli_alone_is_no_difference(files, program, lli):
    files(
        {"crashing-lli": f'#!/bin/sh\n[ "$1" = --version ] && exec "{lli}" "$1"\nkill -SEGV $$\n'}
    )
    Path("crashing-lli").chmod(0o755)
    files({"my.toml": "[tools]\nlli = './crashing-lli'"})
    assert compare(program(1), config="my.toml").verdict == "unjudged"


def test_an_old_lli_reads_opaque_pointers(oracle, files):
    files({"my.toml": f"[tools]\nlli = '{oracle('lli-14', 'lli-22')}'"})
    assert compare(DIVISION, b"1", config="my.toml").verdict == "agree"


def public_functions(*paths):
    text = "".join(Path(path).read_text() for path in paths)
    return set(re.findall(r"(?m)^define weak [^@]*@(\w+)|^@(\w+) = weak [^@]*alias", text))


def test_lli_is_given_every_course_function():
    def names(folder, *libraries):
        found = public_functions(*(Path(folder, f"{name}.ll") for name in libraries))
        return {"".join(pair) for pair in found if not "".join(pair).startswith("__rvcc")}

    ours = names(shipped("runtime", "ir", "rv64"), "course", "tutorial")
    assert ours == names(Path(rvcc.__file__).parent / "grading", "host", "host_tutorial")


@pytest.mark.parametrize("runtime", ["default", "sysy", "buaa"])
def test_course_functions_behave_alike(runtime):
    calls = re.findall(r"call (\w+) (\(ptr, ...\) )?(@\w+)\((.*?)\)", COURSE_CALLS)
    declarations = {
        name: f"declare {result} {name}{variadic or '(' + re.sub(r' [%0-9]+a?', '', values) + ')'}"
        for result, variadic, name, values in calls
    }
    text = "\n".join([*declarations.values(), "define i32 @main() {", COURSE_CALLS, "ret i32 1 }"])
    stdin = "\n".join(re.findall(r"; (.+)", COURSE_CALLS)) + "\n"
    comparison = compare(text, stdin.encode(), runtime=runtime)
    assert comparison.verdict == "agree", comparison.report


def test_reduce_keeps_only_what_makes_the_difference(cli, files, program, lli, oracle):
    # This lli disagrees about one number, as a miscompile would.
    files({"wrong-lli": f"#!/bin/sh\n'{lli}' \"$@\" | sed s/^42$/41/\n"})
    Path("wrong-lli").chmod(0o755)
    reducer = (
        f"{oracle('llvm-reduce-22')} --delta-passes=arguments,instructions --max-pass-iterations=1"
    )
    files({"my.toml": f"[tools]\nlli = './wrong-lli'\nllvm_reduce = '{reducer}'"})
    files({"a.ll": program(1, 42, 3)})
    done = cli("diff", "a.ll", "--reduce", "--config", "my.toml")
    assert done.returncode == 1
    assert "may be a bug in rvcc" in done.stdout
    assert re.findall(r"call void @putint\(i32 (\d+)", Path("a.reduced.ll").read_text()) == ["42"]


POINTER_SIZE = """\
define i32 @main() {
  ret i32 ptrtoint (ptr getelementptr (ptr, ptr null, i32 1) to i32)
}
"""


@pytest.mark.parametrize(
    ("triple", "march"), [('target triple = "riscv32"\n', None), ("", "rv32im")]
)
def test_lli_cannot_judge_what_depends_on_32_bit_pointers(triple, march, oracle):
    oracle("lli-22")
    program = Program("a.ll", (triple + POINTER_SIZE).encode())
    comparison = Comparer(rvcc.Options(march=march)).compare(program)
    assert comparison.verdict == "unjudged"
    assert "it is for RV32" in comparison.summary


def test_a_miscompile_for_rv32_is_not_blamed_on_the_program(monkeypatch):
    def miscompile(text, options, **others):
        wrong = text.replace(b"i32 1)", b"i32 3)") if options.level == 2 else text
        return rvcc.compile_text(wrong, options, **others)

    monkeypatch.setattr("rvcc.grading.compare.compile_text", miscompile)
    comparison = compare(POINTER_SIZE, march="rv32im")
    assert (comparison.verdict, comparison.summary) == ("differ", "rvcc -O0 and rvcc -O2 differ")
    assert "may be a bug in rvcc" in comparison.details
