"""Attributes, data and intrinsics that change what a function's code must be."""

import io
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

import rvcc

SOURCES = Path(__file__).parent / "sources"


def outcome(text, options):
    result = rvcc.run(rvcc.compile_text(text, options))
    return result.stdout.decode().split(), result.status


def assembly(text, options):
    return rvcc.compile_text(text, options, output="assembly").decode()


@pytest.mark.parametrize("sanitize", [False, True])
def test_a_collector_finds_every_root_on_the_shadow_stack(sanitize, options):
    options.sanitize = sanitize
    text = (SOURCES / "shadow_stack.ll").read_text()
    assert outcome(text, options) == (["2", "1", "30", "20", "1", "0", "10", "11", "0"], 0)


def test_a_landing_pad_takes_unwound_roots_off_the_chain(output_with_gcc):
    text = r"""
        @format = constant [3 x i8] c"%d\00"
        @llvm_gc_root_chain = external global ptr
        @_ZTIi = external constant ptr
        declare ptr @__cxa_allocate_exception(i64)
        declare void @__cxa_throw(ptr, ptr, ptr)
        declare i32 @__gxx_personality_v0(...)
        declare i32 @printf(ptr, ...)
        define void @thrower() gc "shadow-stack" {
          %root = alloca ptr
          call void @llvm.gcroot(ptr %root, ptr null)
          %error = call ptr @__cxa_allocate_exception(i64 4)
          call void @__cxa_throw(ptr %error, ptr @_ZTIi, ptr null)
          unreachable
        }
        define i32 @main() personality ptr @__gxx_personality_v0 {
          invoke void @thrower() to label %missed unwind label %caught
        caught:
          landingpad { ptr, i32 } catch ptr null
          %head = load ptr, ptr @llvm_gc_root_chain
          %empty = icmp eq ptr %head, null
          call i32 (ptr, ...) @printf(ptr @format, i1 zeroext %empty)
          ret i32 0
        missed:
          ret i32 1
        }"""
    assert output_with_gcc(text, "-lstdc++") == "1"


@pytest.mark.parametrize(
    ("call", "printed", "status"),
    [
        ("@llvm.debugtrap()", [], 133),
        ("@llvm.trap()", [], 132),
        ('@llvm.debugtrap() "trap-func-name"="note"', ["7", "8"], 0),
        ('@llvm.trap() "trap-func-name"="note"', ["7"], 132),
        ('@llvm.ubsantrap(i8 3) "trap-func-name"="putint"', ["3"], 132),
    ],
)
def test_traps(call, printed, status, options):
    text = f"""
        declare void @putint(i32)
        define void @note() {{ call void @putint(i32 7)  ret void }}
        define i32 @main() {{ call void {call}  call void @putint(i32 8)  ret i32 0 }}"""
    assert outcome(text, options) == (printed, status)


def test_inline_copies_and_fills_call_nothing(options):
    work = """
        define void @work(ptr %a, ptr %b, i64 %n) noinline {
          call void @llvm.memset.inline.p0.i64(ptr %a, i8 1, i64 300, i1 false)
          call void @llvm.memset.inline.p0.i64(ptr %a, i8 2, i64 %n, i1 false)
          call void @llvm.memcpy.inline.p0.p0.i64(ptr %b, ptr %a, i64 200, i1 false)
          ret void
        }"""
    elf = ELFFile(io.BytesIO(rvcc.compile_text(work, options, output="object")))
    symbols = elf.get_section_by_name(".symtab").iter_symbols()
    assert [each.name for each in symbols if each["st_shndx"] == "SHN_UNDEF"] == [""]
    main = """
        @a = global [300 x i8] zeroinitializer
        @b = global [300 x i8] zeroinitializer
        declare void @putint(i32)
        define i32 @main() {
          call void @work(ptr @a, ptr @b, i64 199)
          %end = load i32, ptr getelementptr (i8, ptr @b, i64 198)
          call void @putint(i32 %end)
          ret i32 0
        }"""
    assert outcome(work + main, options) == ([str(0x0102)], 0)


@pytest.mark.parametrize(
    ("marker", "attribute", "jumps"),
    [("tail", "", True), ("notail", "", False), ("tail", '"disable-tail-calls"="true"', False)],
)
def test_a_tail_call_can_be_forbidden(marker, attribute, jumps):
    text = f"declare void @g()\ndefine void @f() {attribute} {{ {marker} call void @g() ret void }}"
    assert ("tail\tg" in assembly(text, rvcc.Options(level=2))) == jumps


@pytest.mark.parametrize(("marker", "loops"), [("tail", True), ("notail", False)])
def test_a_forbidden_tail_call_does_not_become_a_loop(marker, loops):
    text = f"""
        declare void @g()
        define internal void @f() noinline {{ call void @g() {marker} call void @f() ret void }}
        @keep = global ptr @f"""
    assert ("call\tf" not in assembly(text, rvcc.Options(level=2))) == loops


def test_an_externally_initialised_constant_is_read(options):
    text = """
        @limit = internal externally_initialized constant i32 1234
        define i32 @f() { %x = load i32, ptr @limit  ret i32 %x }"""
    assert "\tlw\t" in assembly(text, options)


def test_the_constraint_x_names_a_function_but_loads_a_variable(options):
    text = """
        @v = global i32 0
        define void @f(double %x) {
          call void asm sideeffect "# $0 $1 $2", "X,X,X"(ptr @f, ptr @v, double %x)
          ret void
        }"""
    assert "# f a5 fa5" in assembly(text, options)


@pytest.mark.parametrize(
    ("triple", "hint"),
    [
        ("x86_64-linux-gnu", "@llvm.x86.sse2.pause()"),
        ("x86_64-linux-gnu", "@llvm.x86.sse2.mfence()"),
        ("x86_64-linux-gnu", 'asm sideeffect "rep; nop", "~{memory},~{dirflag}"()'),
        ("aarch64-linux-gnu", "@llvm.aarch64.isb(i32 15)"),
        ("arm64-apple-macos", 'asm sideeffect "yield", ""()'),
        ("riscv64-linux-gnu", "@llvm.riscv.pause()"),
        ("riscv64-linux-gnu", 'asm sideeffect ".insn i 0x0F, 0, x0, x0, 0x010", ""()'),
    ],
)
def test_a_hint_to_a_spinning_core_changes_nothing(triple, hint, options):
    text = f'target triple = "{triple}"\ndefine i32 @main() {{ call void {hint}  ret i32 6 }}'
    assert outcome(text, options) == ([], 6)


def test_a_call_that_differs_from_its_callee_passes_what_it_has(options):
    text = """
        define i64 @first(i64 %a, i64 %unused) { ret i64 %a }
        define i32 @main() {
          %few = call i32 @first(i32 40)
          %many = call i32 @first(i8 2, i64 0, double 1.0)
          %sum = add i32 %few, %many
          ret i32 %sum
        }"""
    assert outcome(text, options) == ([], 42)
    with pytest.raises(rvcc.CompileError, match="takes 2 arguments"):
        rvcc.compile_text(text, rvcc.Options(warnings="error"))
