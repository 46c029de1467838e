"""Work goes only if LLVM IR promises that it ends, and that nothing can see it."""

import pytest

from rvcc import api

# `@walk` follows a list, and so ends only if something says so.
WALK = """
define {linkage} void @walk(ptr %first) {attributes} {{
entry:
  br label %loop
loop:
  %node = phi ptr [ %first, %entry ], [ %next, %loop ]
  %next = load {volatile} ptr, ptr %node
  %more = icmp ne ptr %next, null
  br i1 %more, label %loop, label %done {metadata}
done:
  ret void
}}
!0 = distinct !{{!0, !1}}
!1 = !{{!"llvm.loop.mustprogress"}}
!2 = distinct !{{!2, !3}}
!3 = !{{!"llvm.loop.unroll.disable"}}
"""


def assembly_of(text):
    return api.compile_text(text, api.Options(level=2), output="assembly").decode()


def walk(linkage="", attributes="", volatile="", metadata=""):
    return WALK.format(linkage=linkage, attributes=attributes, volatile=volatile, metadata=metadata)


@pytest.mark.parametrize(
    ("parts", "stays"),
    [
        ({}, True),
        ({"metadata": ", !llvm.loop !2"}, True),
        ({"metadata": ", !llvm.loop !0"}, False),
        ({"attributes": "mustprogress"}, False),
        ({"attributes": "mustprogress", "volatile": "volatile"}, True),
    ],
)
def test_loop_without_a_counter(parts, stays):
    assert ("ld" in assembly_of(walk(**parts)).split()) == stays


@pytest.mark.parametrize(("metadata", "stays"), [("", True), (", !llvm.loop !0", False)])
def test_unused_call(metadata, stays):
    caller = "define void @f(ptr %p) {\n  call void @walk(ptr %p)\n  ret void\n}"
    assert ("walk" in assembly_of(walk("internal", "noinline", "", metadata) + caller)) == stays


SPIN = """
define {linkage} i1 @is_set(ptr %p, ptr %q) {{
entry:
  br label %loop
loop:
  %flag = load i1, ptr %p
  br i1 %flag, label %done, label %other
other:
  %stop = load i1, ptr %q
  br i1 %stop, label %done, label %loop, !llvm.loop !0
done:
  ret i1 %flag
}}
define void @spin(ptr %p) {{
entry:
  br label %loop
loop:
  %set = call i1 @is_set(ptr %p, ptr @yes)
  br i1 %set, label %done, label %loop
done:
  ret void
}}
@yes = constant i1 true
!0 = distinct !{{!0, !1}}
!1 = !{{!"llvm.loop.mustprogress"}}
"""


@pytest.mark.parametrize("linkage", ["", "internal"])
def test_inner_promise_says_nothing_of_the_outer_loop(linkage):
    spin = assembly_of(SPIN.format(linkage=linkage)).partition("spin:")[2]
    assert {"lbu", "call"} & set(spin.split())


def test_side_effect_intrinsic_is_progress():
    text = walk(attributes="mustprogress").replace(
        "  %more =", "  call void @llvm.sideeffect()\n  %more ="
    )
    assert "ld" in assembly_of(text + "declare void @llvm.sideeffect()").split()


SHARED_LATCH = """
define void @f(ptr %first, ptr %stop) {
entry:
  br label %outer
outer:
  %is_set = load i1, ptr %stop
  br i1 %is_set, label %done, label %inner
inner:
  %node = phi ptr [ %first, %outer ], [ %next, %inner ]
  %next = load ptr, ptr %node
  %more = icmp ne ptr %next, %first
  br i1 %more, label %inner, label %outer, !llvm.loop !0
done:
  ret void
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
"""


def test_latch_of_two_loops_promises_only_for_the_inner():
    assert "lbu" in assembly_of(SHARED_LATCH).split()


HEAP = """
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @look(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define void @f(i64 %i) {{
  %block = call ptr @malloc(i64 80) {attributes}
  %place = getelementptr i8, ptr %block, i64 %i
  store {volatile} i8 1, ptr %place
  {use}
  call void @free(ptr %block)
  ret void
}}
"""


@pytest.mark.parametrize(
    ("attributes", "volatile", "use", "stays"),
    [
        ("", "", "", False),
        ("nobuiltin", "", "", True),
        ("", "volatile", "", True),
        ("", "", "call void @look(ptr %place)", True),
        ("", "", "call void @llvm.memset.p0.i64(ptr %block, i8 0, i64 %i, i1 false)", False),
        ("", "", "call void @llvm.memset.p0.i64(ptr %block, i8 0, i64 %i, i1 true)", True),
    ],
)
def test_heap_block(attributes, volatile, use, stays):
    text = HEAP.format(attributes=attributes, volatile=volatile, use=use)
    assert ("malloc" in assembly_of(text)) == stays


# Not among the miscompiled programs, since lli runs nothing in this section.
EARLY_READER = """
@ready = internal global i32 3
@hook = global ptr @early, section ".init_array"
declare void @putint(i32)
define internal void @early() {
  %first = load i32, ptr @ready
  call void @putint(i32 %first)
  ret void
}
define i32 @main() {
  store i32 7, ptr @ready
  %later = load i32, ptr @ready
  call void @putint(i32 %later)
  ret i32 0
}
"""


def test_first_value_that_is_read_before_main():
    assert api.run(api.compile_text(EARLY_READER, api.Options(level=2))).stdout == b"3\n7\n"


def test_strcpy_of_constant_text_is_a_copy_of_known_length():
    text = """
    @text = private constant [4 x i8] c"ab\\00c"
    declare ptr @strcpy(ptr, ptr)
    define i8 @f(ptr %target) {
      %same = call ptr @strcpy(ptr %target, ptr @text)
      %second = getelementptr i8, ptr %same, i64 1
      %byte = load i8, ptr %second
      ret i8 %byte
    }
    """
    assembly = assembly_of(text)
    assert "strcpy" not in assembly
    assert "a0, 98" in assembly
