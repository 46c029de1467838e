"""Programs that LLVM itself gets wrong or cannot compile."""

from pathlib import Path

SOURCES = Path(__file__).parent / "sources"


def test_intrinsics_do_not_call_the_programs_own_memset(output_of):
    assert output_of((SOURCES / "own_memset.ll").read_text()) == f"{2 * (0x01010101 + 1)}\n"


def test_musttail_with_a_result_in_memory_and_arguments_on_the_stack(output_of):
    first = 1_000_003 % 9 + 1
    assert output_of((SOURCES / "musttail_memory.ll").read_text()) == f"{first}\n{first - 1}\n"


def test_musttail_copies_each_byval_argument_before_it_overwrites_any(output_of):
    text = """
        declare void @putint(i32)
        @one = global i32 1
        @two = global i32 2
        define void @swap(i32 %n, ptr byval(i32) %a, ptr byval(i32) %b) noinline {
          %x = load i32, ptr %a
          call void @putint(i32 %x)
          %end = icmp eq i32 %n, 0
          br i1 %end, label %stop, label %go
        stop:
          ret void
        go:
          %m = sub i32 %n, 1
          musttail call void @swap(i32 %m, ptr byval(i32) %b, ptr byval(i32) %a)
          ret void
        }
        define void @main() {
          call void @swap(i32 3, ptr byval(i32) @one, ptr byval(i32) @two)
          %kept = load i32, ptr @one
          call void @putint(i32 %kept)
          ret void
        }"""
    assert output_of(text).split() == ["1", "2", "1", "2", "1"]


def test_a_va_list_that_is_one_pointer(output_of):
    printed = output_of((SOURCES / "call_va_arg.ll").read_text())
    assert printed == (SOURCES / "call_va_arg.out").read_text()


def test_the_intrinsics_of_vectorisers(output_of):
    printed = output_of((SOURCES / "vector_rearrangements.ll").read_text())
    assert printed.split() == ["3434", "2143", "17", "1230", "2", "4"]


def test_a_tail_call_may_read_the_callers_unnamed_arguments(output_of):
    text = r"""
        declare i32 @vprintf(ptr, ptr)
        @format = constant [9 x i8] c"%d %d %d\00"
        @list = global ptr null
        define void @say(i32 %unused, ...) noinline {
          tail call void @llvm.va_start(ptr @list)
          %list = load ptr, ptr @list
          tail call i32 @vprintf(ptr @format, ptr %list)
          ret void
        }
        define void @main() {
          call void (i32, ...) @say(i32 0, i32 1, i32 2, i32 3)
          ret void
        }"""
    assert output_of(text) == "1 2 3"


def test_an_integer_too_large_for_a_float_is_infinity(output_of):
    text = f"""
        declare void @putint(i32)
        @large = global i256 {3 << 200}
        define void @main() {{
          %x = load volatile i256, ptr @large
          %real = sitofp i256 %x to float
          %bits = bitcast float %real to i32
          call void @putint(i32 %bits)
          ret void
        }}"""
    assert output_of(text) == f"{0x7F800000}\n"


def test_odd_lanes_regrouped_as_doublewords(output_of):
    text = """
        declare void @putint(i32)
        define i32 @digest() noinline {
          %lanes = zext <4 x i8> <i8 133, i8 7, i8 20, i8 145> to <4 x i48>
          %whole = bitcast <4 x i48> %lanes to i192
          %limbs = bitcast i192 %whole to <3 x i64>
          %scaled = mul <3 x i64> %limbs, <i64 1, i64 3, i64 5>
          %sum = call i64 @llvm.vector.reduce.add.v3i64(<3 x i64> %scaled)
          %low = trunc i64 %sum to i32
          ret i32 %low
        }
        declare i64 @llvm.vector.reduce.add.v3i64(<3 x i64>)
        define void @main() {
          %digest = call i32 @digest()
          call void @putint(i32 %digest)
          ret void
        }"""
    assert output_of(text) == f"{133 + 5 * (145 << 16)}\n"
