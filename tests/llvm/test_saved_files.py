"""However a file was saved, it is the same program; and what is too large is refused."""

import subprocess
import sys

import pytest
from front_end import diagnose, parse

from rvcc.diagnostics.errors import CompileError
from rvcc.llvm.model import input_limits
from rvcc.llvm.parse.input_text import read_source
from rvcc.llvm.print.printer import print_module

TEXT = """; 表示
@text = constant [3 x i8] c"a b"
define i32 @main() { ; 能
  %x = add i32 1, 2
  ret i32 %x
}
"""
FORMS = {
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "CR twice": TEXT.replace("\n", "\r\r\n").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "two files joined": (TEXT.replace("define", "\ufeffdefine")).encode("utf-8-sig"),
    "PowerShell": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": TEXT.encode("utf-16-be"),
    "UTF-16 LE without a mark": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "GBK": TEXT.replace("  ", "\u3000").encode("gbk"),
    "Shift-JIS": TEXT.replace("  ", "\u3000").encode("shift_jis"),
    "no-break spaces": TEXT.replace("  ", "\xa0\u200b").replace(" @", "\xa0@").encode(),
    "Latin-1": TEXT.replace("  ", "\xa0").encode("latin-1", "replace"),
    "end-of-file mark": TEXT.encode() + b"\x1a",
    "no last line end": TEXT.rstrip().encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_gives_the_same_program(form):
    assert print_module(parse(FORMS[form])) == print_module(parse(TEXT))


@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_keeps_its_line_numbers(form):
    (statement, _) = parse(FORMS[form]).globals["main"].body().blocks[0].statements
    assert statement.origin == 4


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "shift_jis"])
def test_the_bytes_of_a_string_are_kept(encoding):
    data = "表\u3000示".encode(encoding)
    module = parse(b'@s = constant [%d x i8] c"%s"' % (len(data), data))
    assert module.globals["s"].initializer.data == data


def test_bitcode_is_known_by_its_contents(oracle):
    assembler = [oracle("llvm-as-22"), "-o", "-"]
    bitcode = subprocess.run(assembler, input=TEXT.encode(), capture_output=True).stdout
    assert print_module(parse(bitcode)) == print_module(parse(TEXT))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ([], "apt install llvm"),
        (["./no-such-tool"], "could not be run"),
        ([sys.executable, "-c", "exit('error: too new')"], "could not read this bitcode: too new"),
    ],
)
def test_bitcode_without_a_working_disassembler(command, reason, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CompileError) as raised:
        read_source("a.ll", b"BC\xc0\xde", 0, command)
    (error,) = raised.value.diagnostics
    assert reason in error.message + error.help


def nested_type(depth):
    return f"@g = global {'[1 x ' * depth}i8{']' * depth} zeroinitializer"


def nested_constant(depth):
    return f"@g = global i64 {'add (i64 1, i64 ' * depth}1{')' * depth}"


def chained_structs(depth):
    return "%0 = type { i8 }\n" + "".join(f"%{n + 1} = type {{ %{n} }}\n" for n in range(depth - 1))


@pytest.mark.parametrize(
    ("make", "largest"),
    [
        (nested_type, input_limits.MAX_NESTING - 1),
        (chained_structs, input_limits.MAX_NESTING - 1),
        (nested_constant, input_limits.MAX_NESTING),
        ("@g = global i{} 0".format, input_limits.MAX_INTEGER_BITS),
        ("@g = global <{} x i8> undef".format, input_limits.MAX_VECTOR_LANES),
        ("@g = global [{} x i8] undef".format, input_limits.MAX_OBJECT_SIZE),
    ],
)
def test_each_limit_is_exact(make, largest):
    assert diagnose(make(largest)) == []
    assert print_module(parse(make(largest)))
    (error,) = diagnose(make(largest + 1))
    assert error.line


@pytest.mark.parametrize(
    "text",
    [
        nested_type(20_000),
        nested_constant(20_000),
        "@g = global i32 " + "9" * 1_000_000,
        f"@g = global [{1 << 62} x i64] undef",
        "@a = alias i8, ptr @a",
        "@g = global i8 0, align 4294967296",
        "\0\1\2" * 1000,
    ],
    ids=["type", "constant", "number", "array", "alias", "alignment", "binary"],
)
def test_far_past_a_limit_there_is_one_error(text):
    assert [each.severity for each in diagnose(text)] == ["error"]
