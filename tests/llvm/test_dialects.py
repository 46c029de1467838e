"""Every dialect is read, and is printed as something that LLVM 22 runs."""

import subprocess

import pytest
from front_end import diagnose, parse, sections

from rvcc.llvm.model import attributes
from rvcc.llvm.print.printer import print_module

PROGRAMS = sections("dialects.txt")


@pytest.mark.parametrize("title", PROGRAMS)
def test_lli_runs_what_is_printed(title, oracle):
    severities = {each.severity for each in diagnose(PROGRAMS[title])}
    assert severities == ({"warning"} if title == "attributes from the future" else set())
    text = print_module(parse(PROGRAMS[title]))
    assert diagnose(text) == []
    done = subprocess.run([oracle("lli-22")], input=text, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (42, ""), text


def statements(text, name="main"):
    blocks = parse(text).globals[name].body().blocks
    return {each.name: each for block in blocks for each in block.statements}


def test_hints_reach_the_statements():
    found = statements(PROGRAMS["today's flags, attributes and records"])
    assert found["v"].range == (0, 40)
    assert found["r"].numbers == [2000, 1]


@pytest.mark.parametrize(
    ("written", "flags"),
    [
        ("readnone", attributes.NO_READ | attributes.NO_WRITE),
        ("memory(read)", attributes.NO_WRITE),
        ("memory(argmem: write)", attributes.NO_READ | attributes.ARGUMENT_MEMORY_ONLY),
        ("memory(read, argmem: readwrite)", 0),
        ("memory(argmem: read, errnomem: write)", 0),
        ('"no-builtins"', attributes.NOBUILTIN),
        ('"no-builtin-memcpy"', attributes.NOBUILTIN),
        ('"disable-tail-calls"="true"', attributes.NO_TAIL_CALLS),
        ('"disable-tail-calls"="false"', 0),
    ],
)
def test_function_attributes(written, flags):
    module = parse(f"declare void @f() #1\nattributes #1 = {{ {written} }}")
    assert module.globals["f"].attributes.flags == flags


def test_access_tags_tell_types_and_fields_apart():
    tags = {"int": 10, "float": 11, "char": 12, "x": 13, "y": 14}
    loads = "".join(f"%{name} = load i8, ptr %p, !tbaa !{tag}\n" for name, tag in tags.items())
    found = statements(f"""define void @main(ptr %p) {{\n{loads}ret void\n}}
        !0 = !{{!"root"}}
        !1 = !{{!"char", !0, i64 0}}
        !2 = !{{!"int", !1, i64 0}}
        !3 = !{{!"float", !1, i64 0}}
        !4 = !{{!"point", !2, i64 0, !2, i64 4}}
        !10 = !{{!2, !2, i64 0}}
        !11 = !{{!3, !3, i64 0}}
        !12 = !{{!1, !1, i64 0}}
        !13 = !{{!4, !2, i64 0}}
        !14 = !{{!4, !2, i64 4}}""")
    read = {name: found[name].tbaa for name in tags}
    assert {name: (tag.path, tag.base, tag.offset) for name, tag in read.items()} == {
        "int": (("root", "char", "int"), "int", 0),
        "float": (("root", "char", "float"), "float", 0),
        "char": (("root", "char"), "char", 0),
        "x": (("root", "char", "int"), "point", 0),
        "y": (("root", "char", "int"), "point", 4),
    }


@pytest.mark.parametrize(
    ("constant", "bits"),
    [
        ("float -0.0", 0x8000_0000),
        ("float 0x36A0000000000000", 1),
        ("float 0x47EFFFFFE0000000", 0x7F7F_FFFF),
        ("float 0x7FF4000000000000", 0x7FA0_0000),
        ("half 65504.0", 0x7BFF),
        ("double 1.0e400", 0x7FF0 << 48),
        ("double -inf", 0xFFF0 << 48),
        ("fp128 1.5", 0x3FFF8 << 108),
        ("x86_fp80 0xK3FFF8000000000000000", 0x3FFF8 << 60),
    ],
)
def test_float_literals(constant, bits):
    assert parse(f"@x = global {constant}").globals["x"].initializer.bits == bits


def test_a_number_longer_than_python_converts_survives_printing():
    digits = "-" + "1234567890" * 1000
    assert f"i65536 {digits}\n" in print_module(parse(f"@x = global i65536 {digits}"))


@pytest.mark.parametrize(("layout", "offset"), [("", 8), ("e-i64:32", 4)])
def test_the_layout_of_the_file_is_honoured_and_printed(layout, offset):
    text = f'@s = global {{ i8, i64 }} zeroinitializer\ntarget datalayout = "{layout}"'
    for module in (parse(text), parse(print_module(parse(text)))):
        assert module.globals["s"].value_type.offsets == [0, offset]
