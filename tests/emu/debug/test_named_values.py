"""Reports and traces of IR: values, inlined calls, and a front end's lines."""

import re

import pytest

import emu
import rvcc
from emu.debug.info import DebugInfo
from emu.debug.profile import format_profile
from emu.results import Quotable

each_width = pytest.mark.parametrize("march", ["rv64gc", "rv32im"])


def run(text, level=0, march="", debug_source=False, **flags):
    options = rvcc.Options(level=level, march=march, debug_source=debug_source)
    executable = rvcc.compile_text(text, options, name="a.ll")
    return emu.run(executable, sources={"a.ll": text.encode()}, **flags), executable


def arguments(report):
    return re.findall(r"(?m)^ +with (.*)", re.sub(r"0x\w+", "0x", re.sub(r",\n +", ", ", report)))


@each_width
def test_values_are_written_as_their_types(march):
    text = """@table = global [4 x i32] zeroinitializer
    define void @f(i1 %b, i8 %c, i64 %n, float %x, double %y, {i32, i8} %s, ptr %p, ptr %"a b") {
      %field = getelementptr i8, ptr %"a b", i32 24
      store i64 %n, ptr %field
      call void @f(i1 %b, i8 %c, i64 %n, float %x, double %y, {i32, i8} %s, ptr %p, ptr %p)
      ret void
    }
    define i32 @main() {
      %p = getelementptr i32, ptr @table, i32 2
      call void @f(i1 1, i8 -3, i64 -5000000000, float 0x3FB99999A0000000, double 0.1,
                   {i32, i8} {i32 -1, i8 2}, ptr %p, ptr null)
      ret i32 0
    }"""
    report = run(text, march=march)[0].report
    assert "= %n = -5000000000\n  = %field = 0x18 (24 bytes past null)\n" in report
    assert arguments(report) == [
        "%b = true, %c = -3, %n = -5000000000, %x = 0.1, %y = 0.1, %s = { -1, 2 }, "
        "%p = 0x (8 bytes into the global `table`), %a b = null"
    ]


@each_width
def test_every_caller_keeps_its_arguments(march):
    text = """define i32 @crash(i32 %passed) {
      %v = load volatile i32, ptr null
      ret i32 %passed
    }
    define i32 @through(i32 %handed, i32 %unused, i32 %constant) {
      %v = call i32 @crash(i32 %handed)
      ret i32 %v
    }
    define i32 @homes(i32 %kept, i32 %changed) {
      %a = alloca i32
      %b = alloca i32
      store i32 %kept, ptr %a
      store i32 %changed, ptr %b
      store i32 99, ptr %b
      %x = add i32 %kept, 10
      %y = add i32 %kept, 20
      %v = call i32 @through(i32 %x, i32 %y, i32 -7)
      ret i32 %v
    }
    define i32 @main(i32 %count) {
      %k = add i32 %count, 1
      %c = add i32 %count, 2
      %v = call i32 @homes(i32 %k, i32 %c)
      ret i32 %v
    }"""
    assert arguments(run(text, march=march)[0].report) == [
        "%passed = 12",
        "%handed = 12, %unused = 22, %constant = -7",
        "%kept = 2, %changed = 3",
        "%count = 1",
    ]


@each_width
def test_a_trace_gives_each_result_once_in_order(march):
    text = """define i32 @twice(i32 %x) {
      %y = add i32 %x, %x
      ret i32 %y
    }
    define i32 @main() {
    entry:
      %limit = add i32 2, 3
      br label %loop
    loop:
      %i = phi i32 [2, %entry], [%next, %loop]
      %next = call i32 @twice(i32 %i)
      %more = icmp slt i32 %next, %limit
      br i1 %more, label %loop, label %end
    end:
      %last = sub i32 2, 9
      ret i32 0
    }"""
    lines = []
    run(text, march=march, trace=lines.append)
    results = [it for line in lines for it in re.findall(r"%(\w+) = (\S+)", line.partition(";")[0])]
    assert " ".join(map("=".join, results)) == (
        "limit=5 i=2 x=2 y=4 next=4 more=true i=4 x=4 y=8 next=8 more=false last=-7"
    )


INLINED = """@cell = global ptr null
define internal i32 @inner(ptr %p) {
  %v = load volatile i32, ptr %p, !dbg !DILocation(line: 2, scope: !2)
  ret i32 %v
}
define internal i32 @outer(ptr %p) {
  %v = call i32 @inner(ptr %p)
  %w = add i32 %v, 1
  ret i32 %w
}
define i32 @main() !dbg !2 {
  %p = load volatile ptr, ptr @cell, !dbg !DILocation(line: 1, scope: !2)
  %v = call i32 @outer(ptr %p), !dbg !DILocation(line: 1, scope: !2)
  ret i32 %v
}
!1 = !DIFile(filename: "PATH")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1)
"""


@each_width
def test_inlined_calls_are_frames_without_values(march):
    report = run(INLINED, 2, march)[0].report
    frames = re.findall(r"(?m)^  (\w+) +a.ll:(\d+) +(inlined)?", report)
    assert frames == [("inner", "3", "inlined"), ("outer", "7", "inlined"), ("main", "13", "")]
    assert not arguments(report)


@pytest.mark.parametrize("level", [0, 2])
def test_the_front_end_s_lines_are_beside_the_ir_s(level, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.toy").write_text("outer(cell)\n  return *p\033\n")
    text, quotable = INLINED.replace("PATH", "a.toy"), Quotable(["."])
    result, executable = run(text, level, quotable=quotable, profile=True)
    assert " --> a.toy:2\n  |\n2 | return *p\\x1b\n" in result.report
    assert re.findall(r"from (.*)", result.report) == [
        "a.toy:2  return *p\\x1b",
        "a.toy:1  outer(cell)",
    ]
    assert run(text, level, debug_source=True, quotable=quotable)[0].report == result.report
    profile = format_profile(result.profile, DebugInfo(executable, None, quotable))
    assert re.search(r"line of source\n.*a.toy:1  outer\(cell\)", profile)


@pytest.mark.parametrize(
    ("path", "is_quoted"),
    [
        ("own.toy", True),
        ("../../key/q.c", False),
        ("{root}/key/q.c", False),
        ("link.toy", False),
        ("../ab/other.toy", False),
        (".hidden/own.toy", False),
        ("own.out", False),
    ],
)
def test_a_submission_shows_no_file_from_outside_itself(cli, tmp_path, path, is_quoted):
    for name in ("key/q.c", "s/ab/other.toy", "s/a/own.toy", "s/a/own.out", "s/a/.hidden/own.toy"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("secret\nsecret\n")
    (tmp_path / "key/q.out").write_text("")
    (tmp_path / "s/a/link.toy").symlink_to(tmp_path / "key/q.c")
    (tmp_path / "s/a/q.ll").write_text(INLINED.replace("PATH", path.format(root=tmp_path)))
    shown = cli("test", "--expected", "key", "s/a").stdout
    assert path.rpartition("/")[2] + ":2" in shown
    assert ("secret" in shown) == is_quoted
