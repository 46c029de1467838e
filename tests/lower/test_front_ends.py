"""IR as clang and rustc write it, for RISC-V and for the hosts that people have."""

import subprocess
import sys
from pathlib import Path

import pytest

import rvcc

SOURCES = Path(__file__).parent / "sources"
HOSTS = [
    "riscv64-linux-gnu",
    "x86_64-linux-gnu",
    "aarch64-linux-gnu",
    "arm64-apple-macos",
    "x86_64-w64-mingw32",
]


@pytest.mark.parametrize("target", HOSTS)
def test_the_va_list_of_each_host_works(target, clang, output_of, options):
    text = clang(SOURCES / "variadic.c", f"-O{options.level}", target=target)
    assert output_of(text) == "22.5 0.5\n-7 2.5 2 3 5 6\ntext -3 0.75\n"


def test_the_va_list_of_another_host_is_refused(clang):
    text = clang(SOURCES / "variadic.c", target="powerpc64le-linux-gnu")
    with pytest.raises(rvcc.CompileError, match="`va_list` of this file's target") as caught:
        rvcc.compile_text(text)
    assert "--target=riscv64" in caught.value.diagnostics[0].help


def test_libstdcxx_unwinds_through_our_frames(clang, output_with_gcc, options):
    text = clang(SOURCES / "exceptions.cpp", "-std=c++14", f"-O{options.level}")
    expected = "~0 gave 42\n~1 base 2 derived\n~2 other\n~3 gave -1\n~9 "
    assert output_with_gcc(text, "-lstdc++") == expected


@pytest.mark.parametrize("rust_level", ["0", "3"])
def test_rust_without_std(rust_level, oracle, output_of, tmp_path):
    command = [oracle("rustc"), "--edition=2021", "--emit=llvm-ir", "-Cpanic=abort"]
    command += [f"-Copt-level={rust_level}", SOURCES / "bare.rs", "-o", tmp_path / "bare.ll"]
    subprocess.run(command, check=True)
    printed = output_of((tmp_path / "bare.ll").read_text())
    assert printed.split() == ["15", "220", "700", "109361473", "20", "-1", "2147483647", "2"]


def test_rust_with_std_needs_fat_lto_and_then_runs(oracle, tmp_path):
    oracle("riscv64-linux-gnu-gcc")

    def translate(*flags):
        command = [oracle("rustc"), "--edition=2021", "-O", *flags, SOURCES / "hosted.rs"]
        subprocess.run(command, check=True, cwd=tmp_path)
        return rvcc.compile_files(tmp_path / "hosted.ll", rvcc.Options(level=0))

    with pytest.raises(rvcc.CompileError) as caught:
        translate("--emit=llvm-ir")
    [error] = caught.value.diagnostics
    assert "-C lto=fat --emit=llvm-ir,link" in error.help
    result = rvcc.run(translate("-C", "lto=fat", "--emit=llvm-ir,link"))
    assert (result.stdout, result.status) == (b"Some(6) true\n", 0)


def test_zig_without_a_libc(tmp_path):
    pytest.importorskip("ziglang")
    command = [sys.executable, "-m", "ziglang", "build-exe", SOURCES / "alone.zig", "-fno-emit-bin"]
    command += ["-target", "riscv64-linux", "-OReleaseSmall", "-femit-llvm-ir=alone.ll"]
    subprocess.run(command, check=True, cwd=tmp_path)
    options = rvcc.Options(level=0, warnings="error")
    result = rvcc.run(rvcc.compile_files(tmp_path / "alone.ll", options))
    assert (result.stderr, result.status) == (b"{ 1, 2, 3 }\n", 0)


def test_zigs_name_for_widening_an_x87_number_is_in_the_runtime(output_of):
    text = """
        declare fp128 @__extendxftf2([2 x i64])
        declare void @putint(i32)
        define i32 @main() {
          %wide = call fp128 @__extendxftf2([2 x i64] [i64 u0xA800000000000000, i64 u0x77C004])
          %whole = fptosi fp128 %wide to i32
          call void @putint(i32 %whole)
          ret i32 0
        }"""
    assert output_of(text) == "-42\n"


@pytest.mark.parametrize(
    ("unused", "problem"),
    [
        ('call void asm "cpuid", ""()', None),
        ("call i64 @llvm.x86.rdtsc()", None),
        ("call void @missing()", None),
        ("addd i32 1, 2", "addd"),
    ],
)
def test_what_a_compiled_program_never_reaches_need_only_be_valid(unused, problem, options):
    text = f"""
        target triple = "x86_64-linux-gnu"
        @table = global ptr @"_Z in a table"
        declare void @missing()
        define void @_Z6unusedv() {{ {unused}  ret void }}
        define internal i32 @"_Z in a table"() {{ ret i32 42 }}
        define i32 @main() {{ %f = load ptr, ptr @"table"  %r = call i32 %f()  ret i32 %r }}
        !llvm.ident = !{{}}"""
    if problem is None:
        assert rvcc.run(rvcc.compile_text(text, options)).status == 42
    else:
        with pytest.raises(rvcc.CompileError, match=problem):
            rvcc.compile_text(text, options)


def test_a_function_that_only_lowering_calls_is_not_dropped(options):
    text = """
        define double @fmod(double %x, double %y) { ret double 42.0 }
        define void @_Z6unusedv() { ret void }
        define i32 @main() {
          %x = frem double 1.0, 2.0
          %r = fptosi double %x to i32
          ret i32 %r
        }
        !llvm.ident = !{}"""
    assert rvcc.run(rvcc.compile_text(text, options)).status == 42


def test_a_rust_panic_is_reported_at_its_call(options):
    text = """
        declare void @_ZN4core9panicking18panic_bounds_check17h0E(i64, i64) noreturn
        define i32 @main() {
          call void @_ZN4core9panicking18panic_bounds_check17h0E(i64 3, i64 2)
          unreachable
        }"""
    result = rvcc.run(rvcc.compile_text(text, options, name="bare.ll"))
    assert result.status == 134
    assert "the Rust program panicked" in result.report and "bare.ll:4" in result.report


def test_a_second_return_from_setjmp_sees_memory(output_with_gcc):
    text = r"""
        @format = constant [3 x i8] c"%d\00"
        @buffer = global [64 x i64] zeroinitializer
        declare i32 @_setjmp(ptr)
        declare void @longjmp(ptr, i32)
        declare i32 @printf(ptr, ...)
        define i32 @main(i32 %argc) {
          %count = alloca i32
          store i32 0, ptr %count
          %kept = mul i32 %argc, 100
          %round = call i32 @_setjmp(ptr @buffer)
          %old = load i32, ptr %count
          %new = add i32 %old, 10
          store i32 %new, ptr %count
          %again = icmp slt i32 %round, 3
          br i1 %again, label %jump, label %done
        jump:
          %next = add i32 %round, 1
          call void @longjmp(ptr @buffer, i32 %next)
          unreachable
        done:
          %sum = add i32 %new, %kept
          call i32 (ptr, ...) @printf(ptr @format, i32 %sum)
          ret i32 0
        }
    """
    assert output_with_gcc(text) == "140"
