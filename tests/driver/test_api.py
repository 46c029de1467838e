"""The public API."""

import gc
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import rvcc

LIBRARY = "define i32 @twice(i32 %x) {\n  %y = add i32 %x, %x\n  ret i32 %y\n}\n"
DOUBLER = """\
declare i32 @getint()
declare void @putint(i32)
declare i32 @twice(i32)
define i32 @main(i32 %argc, ptr %argv) {
  %n = call i32 @getint()
  %doubled = call i32 @twice(i32 %n)
  call void @putint(i32 %doubled)
  ret i32 %argc
}
"""
WRONG = "define i32 @main() {\n  ret i32 %missing\n}\n"
SUSPECT = "@c = constant i32 1\ndefine i32 @main() {\n  store i32 2, ptr @c\n  ret i32 0\n}\n"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.mark.parametrize("level", [0, 2])
def test_files_are_linked_and_run_with_input_and_arguments(write, level):
    paths = [write("main.ll", DOUBLER), write("library.ll", LIBRARY)]
    result = rvcc.run(rvcc.compile_files(paths, rvcc.Options(level=level)), ["a"], stdin=b"21")
    assert (result.stdout, result.stderr, result.status) == (b"42\n", b"", 2)


def test_an_object_can_be_linked_later(write, tmp_path):
    (tmp_path / "library.o").write_bytes(rvcc.compile_text(LIBRARY, output="object"))
    program = rvcc.compile_files([write("main.ll", DOUBLER), tmp_path / "library.o"])
    assert rvcc.run(program, stdin=b"-4").stdout == b"-8\n"


def test_text_outputs():
    assert b"twice:" in rvcc.compile_text(LIBRARY, output="assembly")
    assert b"define i32 @twice" in rvcc.compile_text(LIBRARY.encode("utf-16"), output="llvm")


def test_an_error_has_its_place_and_survives_pickling(capfd):
    with pytest.raises(rvcc.CompileError, match=r"wrong\.ll:2:11: error") as raised:
        rvcc.compile_text(WRONG, name="wrong.ll")
    [error] = pickle.loads(pickle.dumps(raised.value)).diagnostics
    assert (error.severity, error.file, error.line, error.column) == ("error", "wrong.ll", 2, 11)
    assert capfd.readouterr() == ("", "")


def test_an_undefined_symbol_is_reported_at_its_first_use():
    with pytest.raises(rvcc.CompileError) as raised:
        rvcc.compile_text(DOUBLER)
    [error] = raised.value.diagnostics
    assert error.line == 6
    assert "`@twice`" in error.message


@pytest.mark.parametrize("level", [0, 2])
def test_warnings_go_to_the_listener_or_become_errors(level):
    heard = []
    rvcc.compile_text(SUSPECT, rvcc.Options(level=level), on_warning=heard.append)
    rvcc.compile_text(
        SUSPECT, rvcc.Options(level=level, warnings="ignore"), on_warning=heard.append
    )
    assert [(each.severity, each.line) for each in heard] == [("warning", 3)]
    with pytest.raises(rvcc.CompileError, match="-Werror"):
        rvcc.compile_text(SUSPECT, rvcc.Options(level=level, warnings="error"))


def test_checking_returns_what_is_wrong_with_each_file(write, tmp_path):
    paths = [write("a.ll", WRONG), tmp_path / "absent.ll", write("b.ll", SUSPECT)]
    found = rvcc.check_files([*paths, write("c.ll", DOUBLER)])
    assert [each.file for each in found] == [str(path) for path in paths]
    assert [each.severity for each in found] == ["error", "error", "warning"]


def test_a_crash_and_a_limit_are_results():
    crash = rvcc.run(rvcc.compile_text(SUSPECT, rvcc.Options(level=0), name="suspect.ll"))
    assert (crash.status, crash.ending) == (139, "fault")
    assert "suspect.ll:3" in crash.report
    endless = rvcc.compile_text("define i32 @main() {\n br label %l\nl:\n br label %l\n}")
    stopped = rvcc.run(endless, limits=rvcc.Limits(max_instructions=5000))
    assert (stopped.ending, stopped.instructions) == ("instruction-limit", 5000)


def test_what_cannot_be_run_raises_the_same_family():
    with pytest.raises(rvcc.RvccError):
        rvcc.run(b"not an executable")


@pytest.mark.parametrize("wrong", [{"level": 1}, {"runtime": "c"}, {"jobs": -1}, {"warnings": 1}])
def test_a_wrong_option_is_the_callers_mistake(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        rvcc.Options(**wrong)


def test_the_collector_is_left_as_it_was():
    with pytest.raises(rvcc.CompileError):
        rvcc.compile_text(WRONG)
    assert gc.isenabled()


def test_one_compile_leaves_nothing_behind_for_the_next(first):
    before = rvcc.compile_files(first)
    rvcc.compile_text(DOUBLER.replace("declare i32 @twice(i32)\n", LIBRARY))
    assert rvcc.compile_files(first) == before


def test_threads_may_compile_at_once():
    text = DOUBLER.replace("declare i32 @twice(i32)\n", LIBRARY)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(rvcc.compile_text, [text] * 12)) == {rvcc.compile_text(text)}


@pytest.mark.parametrize("level", [0, 2])
def test_libstdcxx_calls_a_programs_own_operator_new(oracle, level):
    oracle("riscv64-linux-gnu-g++")
    text = """
        @calls = global i32 0
        declare ptr @malloc(i64)
        declare ptr @_Znam(i64)  ; The library's new[] calls new.
        define ptr @_Znwm(i64 %size) {
          store volatile i32 7, ptr @calls
          %block = call ptr @malloc(i64 %size)
          ret ptr %block
        }
        define i32 @main() {
          %array = call ptr @_Znam(i64 8)
          store volatile i8 0, ptr %array
          %calls = load volatile i32, ptr @calls
          ret i32 %calls
        }"""
    assert rvcc.run(rvcc.compile_text(text, rvcc.Options(level=level))).status == 7
