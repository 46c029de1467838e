"""What the optimiser must not assume of other objects, other threads or assembly."""

import rvcc

PRINT = r"""
    @format = private constant [4 x i8] c"%d \00"
    declare i32 @printf(ptr, ...)
"""


def test_a_weak_alias_may_name_the_memory_of_its_target(output_with_gcc):
    text = """
        @a = global i32 0
        @b = weak alias i32, ptr @a
        define void @set(i32 %x) noinline {
          store i32 %x, ptr @a
          ret void
        }
        define i32 @main() {
          store i32 1, ptr @b
          store i32 2, ptr @a
          %x = load i32, ptr @b
          store i32 3, ptr @b
          call void @set(i32 4)
          %y = load i32, ptr @b
          call i32 (ptr, ...) @printf(ptr @format, i32 %x)
          call i32 (ptr, ...) @printf(ptr @format, i32 %y)
          ret i32 0
        }
    """
    assert output_with_gcc(PRINT + text) == "2 4 "


def test_another_object_may_run_main_again(output_with_gcc, tmp_path):
    other = tmp_path / "other.c"
    other.write_text("int main(void); __attribute__((constructor)) void early(void) { main(); }")
    text = """
        @runs = internal global i32 0
        define i32 @main() {
          %old = load i32, ptr @runs
          %new = add i32 %old, 1
          store i32 %new, ptr @runs
          call i32 (ptr, ...) @printf(ptr @format, i32 %new)
          ret i32 0
        }
    """
    assert output_with_gcc(PRINT + text, other) == "1 2 "


def test_a_naked_function_may_jump_to_one_that_throws(options):
    text = """
        declare i32 @__gxx_personality_v0(...)
        declare void @caught()
        define internal void @trampoline() naked {
          call void asm sideeffect "tail thrower", ""()
          unreachable
        }
        define void @f() personality ptr @__gxx_personality_v0 {
          invoke void @trampoline() to label %done unwind label %pad
        pad:
          %error = landingpad { ptr, i32 } catch ptr null
          call void @caught()
          br label %done
        done:
          ret void
        }
    """
    assert b"caught" in rvcc.compile_text(text, options, output="assembly")


def test_a_lock_lets_other_threads_write_more_than_its_argument(output_with_gcc):
    """clang marks a lock `memory(argmem: readwrite)`, but not `nosync`."""
    text = """
        @turn = global i32 0
        @data = global i32 0
        declare i32 @pthread_create(ptr, ptr, ptr, ptr)
        define void @pass_and_wait(ptr %turn) noinline nounwind memory(argmem: readwrite) {
        entry:
          store atomic i32 1, ptr %turn release, align 4
          br label %wait
        wait:
          %now = load atomic i32, ptr %turn acquire, align 4
          %mine = icmp eq i32 %now, 2
          br i1 %mine, label %done, label %wait
        done:
          ret void
        }
        define ptr @worker(ptr %unused) {
        entry:
          br label %wait
        wait:
          %now = load atomic i32, ptr @turn acquire, align 4
          %mine = icmp eq i32 %now, 1
          br i1 %mine, label %work, label %wait
        work:
          %old = load i32, ptr @data
          %new = add i32 %old, 10
          store i32 %new, ptr @data
          store atomic i32 2, ptr @turn release, align 4
          ret ptr null
        }
        define i32 @main() {
          %thread = alloca i64
          call i32 @pthread_create(ptr %thread, ptr null, ptr @worker, ptr null)
          store i32 5, ptr @data
          call void @pass_and_wait(ptr @turn)
          %v = load i32, ptr @data
          call i32 (ptr, ...) @printf(ptr @format, i32 %v)
          ret i32 0
        }
    """
    assert output_with_gcc(PRINT + text, "-pthread") == "15 "


def test_a_constant_argument_may_be_an_address(output_with_gcc):
    """Then a function that hands it to a callee writes more than its own arguments."""
    text = """
        declare ptr @mmap(ptr, i64, i32, i32, i32, i64)
        @seen = global ptr null
        define void @bump(ptr %p) noinline {
          %v = load i32, ptr %p
          %w = add i32 %v, 1
          store i32 %w, ptr %p
          ret void
        }
        define void @bump_fixed() noinline {
          call void @bump(ptr inttoptr (i64 1342177280 to ptr))
          ret void
        }
        define i32 @main() {
          store volatile ptr @bump, ptr @seen
          %fixed = inttoptr i64 1342177280 to ptr
          %p = call ptr @mmap(ptr %fixed, i64 4096, i32 3, i32 50, i32 -1, i64 0)
          store i32 5, ptr %p
          call void @bump_fixed()
          %v = load i32, ptr %p
          call i32 (ptr, ...) @printf(ptr @format, i32 %v)
          ret i32 0
        }
    """
    assert output_with_gcc(PRINT + text) == "6 "
