"""`--sanitize` reports each kind of undefined behaviour at its line, and nothing else."""

import re
import subprocess
from pathlib import Path

import pytest

import rvcc

HERE = Path(__file__).parent

HEAD = r"""
declare void @putint(i32)
declare void @putfloat(float)
declare i32 @puts(ptr)
declare i32 @printf(ptr, ...)
declare i32 @scanf(ptr, ...)
declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare ptr @realloc(ptr, i64)
declare void @free(ptr)
declare ptr @strcpy(ptr, ptr)
@array = global [3 x i32] zeroinitializer
@input = global i32 0
@number = constant [3 x i8] c"%d\00"

define i32 @main() {
entry:
  %zero = load volatile i32, ptr @input
  %one = add i32 %zero, 1
  %max = add i32 %zero, 2147483647
"""


def cases(file):
    found = []
    for case in re.split(r"^== ", (HERE / file).read_text(), flags=re.M)[1:]:
        title, _, code = case.partition("\n")
        name, _, expected = title.partition(": ")
        body, _, functions = code.partition("--\n")
        found.append(pytest.param(f"{HEAD}{body}  ret i32 0\n}}\n{functions}", expected, id=name))
    return found


def sanitized(text, level, march="rv64gc"):
    if march.startswith("rv32"):  # An i64 may stand for a size only as the last argument.
        text = re.sub(r"@calloc\(i64([^,]*), i64", r"@calloc(i32\1, i32", text)
    options = rvcc.Options(level=level, sanitize=True, march=march)
    return rvcc.compile_text(text, options, name="case.ll")


def lines_marked(text, mark):
    return [number for number, line in enumerate(text.split("\n"), 1) if line.endswith(mark)]


@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize(("text", "words"), cases("faults.txt"))
def test_a_fault_is_reported_at_its_line(text, words, level, march):
    result = rvcc.run(sanitized(text, level, march))
    headline, _, rest = result.report.partition("\n")
    assert words in headline
    assert result.status > 128
    assert re.findall(r"case\.ll:(\d+)", rest)[0] == str(*lines_marked(text, "; here"))
    for line in lines_marked(text, "; also"):
        assert re.search(rf"case\.ll:{line}\b", headline)


@pytest.mark.parametrize("march", ["rv64gc", "rv32im"])
@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize(("text", "output"), cases("innocent.txt"))
def test_a_valid_program_is_left_alone(text, output, level, march):
    result = rvcc.run(sanitized(text, level, march))
    assert (result.report, result.status) == ("", 0)
    assert result.stdout.decode().split() == output.split()


@pytest.mark.parametrize("optimisation", ["-O0", "-O2"])
@pytest.mark.parametrize("source", ["library.c", "exceptions.cpp"])
def test_code_that_shares_memory_with_a_full_libc(source, optimisation, oracle):
    oracle("riscv64-linux-gnu-gcc")
    flags = ["--target=riscv64-linux-gnu", optimisation, "-S", "-emit-llvm", "-o", "-"]
    text = subprocess.check_output([oracle("clang-22"), *flags, HERE / source])
    result = rvcc.run(sanitized(text, 0))
    assert (result.report, result.stdout) == ("", b"fine\n")


def test_a_report_under_qemu_has_the_place_and_follows_the_output(oracle, tmp_path):
    text = HEAD + "call i32 (ptr, ...) @printf(ptr @number, i32 5)\nsdiv i32 1, %zero\nret i32 0 }"
    path = tmp_path / "a.elf"
    path.write_bytes(sanitized(text, 2))
    path.chmod(0o755)
    done = subprocess.run([oracle("qemu-riscv64"), path], capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (-8, b"5")
    line = text.count("\n")
    assert done.stderr.decode().startswith(f"case.ll:{line}: error: division by zero")


def test_objects_that_were_sanitized_apart_work_together(tmp_path):
    options = rvcc.Options(sanitize=True)
    library = "define i32 @fourth(ptr %a) {\n%p = getelementptr i32, ptr %a, i32 3\n"
    library += "%v = load i32, ptr %p\nret i32 %v }"
    (tmp_path / "library.o").write_bytes(rvcc.compile_text(library, options, output="object"))
    main = HEAD + "%v = call i32 @fourth(ptr @array)\nret i32 0 }\ndeclare i32 @fourth(ptr)"
    (tmp_path / "main.ll").write_text(main)
    executable = rvcc.compile_files([tmp_path / "main.ll", tmp_path / "library.o"], options)
    assert "offset 12 of the global `@array`" in rvcc.run(executable).report


@pytest.mark.parametrize("sanitize", [False, True])
def test_a_note_names_each_input_that_has_no_checks(tmp_path, sanitize):
    text, path, notes = "define i32 @main() { ret i32 0 }", tmp_path / "main.o", []
    path.write_bytes(rvcc.compile_text(text, rvcc.Options(sanitize=sanitize), output="object"))
    options = rvcc.Options(sanitize=True, warnings="error")
    rvcc.compile_files(path, options, on_warning=notes.append)
    assert [(note.severity, note.file) for note in notes] == [("note", str(path))] * (not sanitize)
